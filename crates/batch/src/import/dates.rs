//! Submit times that an accounting tool gives as dates.

use std::ops::Range;

use allot_lab::{Error, Result};
use allot_tables::Cell;
use time::{Date, Month};

use crate::job::Job;

/// The years 2000 to 2099, as a spreadsheet counts days.
const SERIAL_DAYS: Range<f64> = 36_526.0..73_051.0;

/// Three numbers and then a time of day, whichever marks part the numbers.
pub fn is_dated(cell: &Cell) -> bool {
    let parts = cell.text.split_once(['T', ' ']);
    parts.is_some_and(|(date, clock)| date.matches(['-', '/', '.']).count() == 2 && clock.contains(':'))
}

/// A date that has lost its format is a number of days. Seconds would not all lie there and be finer than the clock.
pub fn refuse_serial_days(jobs: &[Job]) -> Result<()> {
    let is_finer = |job: &Job| (0.001..0.999).contains(&(job.submit * 1000.0).fract());
    if jobs.iter().all(|job| SERIAL_DAYS.contains(&job.submit)) && jobs.iter().any(is_finer) {
        return Err(Error::new(
            "The submit times look like days, as a spreadsheet counts dates. Format them like \
             2026-10-01 09:30:00 or, if they are seconds, round them to three decimals.",
        ));
    }
    Ok(())
}

/// Seconds since the start of the Julian calendar, by the clock on the wall. Only `2026-10-01` is read as a date,
/// since the order of day and month in other forms cannot be known.
pub fn seconds(cell: Cell) -> Result<f64> {
    let day = || {
        let (date, clock) = cell.text.split_once(['T', ' '])?;
        let mut parts = date.split('-');
        let (year, month, day) = (
            parts.next().filter(|year| year.len() == 4)?.parse().ok()?,
            parts.next()?.parse::<u8>().ok()?,
            parts.next()?,
        );
        let date = Date::from_calendar_date(year, Month::try_from(month).ok()?, day.parse().ok()?).ok()?;
        let clock = clock.contains(':').then(|| cell.part(clock.trim_end_matches('Z')).float().ok())??;
        Some(f64::from(date.to_julian_day()) * 86_400.0 + clock)
    };
    day()
        .ok_or_else(|| cell.error(format_args!("write {cell} as a date and time, like 2026-10-01 09:30:00.")))
}
