//! Submit times that an accounting tool gives as dates.

use allot_lab::Result;
use allot_tables::Cell;
use time::{Date, Month};

/// `2026-10-01T09:30:00`, with a space or a T. The order of day and month in other forms cannot be known.
pub fn is_dated(cell: &Cell) -> bool {
    matches!(cell.text.as_bytes(), [_, _, _, _, b'-', _, _, b'-', _, _, b'T' | b' ', ..])
}

/// Seconds since the start of the Julian calendar, by the clock on the wall.
pub fn seconds(cell: Cell) -> Result<f64> {
    let day = || {
        let (date, clock) = cell.text.split_once(['T', ' '])?;
        let mut parts = date.split('-');
        let (year, month, day) =
            (parts.next()?.parse().ok()?, parts.next()?.parse::<u8>().ok()?, parts.next()?);
        let date = Date::from_calendar_date(year, Month::try_from(month).ok()?, day.parse().ok()?).ok()?;
        let clock = clock.contains(':').then(|| cell.part(clock.trim_end_matches('Z')).float().ok())??;
        Some(f64::from(date.to_julian_day()) * 86_400.0 + clock)
    };
    day()
        .ok_or_else(|| cell.error(format_args!("write {cell} as a date and time, like 2026-10-01 09:30:00.")))
}
