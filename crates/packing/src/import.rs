//! Jobs from a table.

use allot_lab::words::counted;
use allot_lab::{Import, Result, check};
use allot_tables::{Column, Row, Sheet};

use crate::algorithms::Algorithm;
use crate::scenario::{FINEST_TICKS, Job, MAX_JOBS, Scenario, is_on_tick};

const COLUMNS: [Column; 2] = [
    Column::required(&["time", "run time", "duration", "length", "a", "время"]),
    Column::required(&["processors", "procs", "cpus", "cores", "nodes", "height", "b", "процессоры"]),
];

pub fn read(text: &str, current: Option<Scenario>) -> Result<Import<Scenario>> {
    let sheet = Sheet::read(text)?;
    let (records, mut notes) = match first_bare_row(&sheet) {
        Some(first) => {
            let note =
                "There is no header, so the first column was read as time and the second as processors.";
            (sheet.unheaded(first, &COLUMNS)?, vec![note.into()])
        }
        None => (sheet.records(&COLUMNS)?, Vec::new()),
    };
    check::count("jobs", "jobs", records.iter().len(), 1..=MAX_JOBS)?;
    let (mut jobs, mut rounded) = (Vec::with_capacity(records.iter().len()), 0);
    for record in records.iter() {
        let (time, processors) = (record.cell("time")?, record.cell("processors")?);
        let mut job = Job { time: time.float()?, processors: processors.whole()? };
        if job.time > 0.0 && !is_on_tick(job.time, FINEST_TICKS) {
            job.time = (job.time * FINEST_TICKS as f64).ceil() / FINEST_TICKS as f64;
            rounded += 1;
        }
        job.check()
            .map_err(|error| if error.path == "time" { time } else { processors }.error(error.message))?;
        jobs.push(job);
    }
    notes.extend(records.notes());
    if rounded > 0 {
        notes.push(format!("{} rounded up to three decimals.", counted(rounded, "time was", "times were")));
    }
    let scenario = settle(jobs, current.unwrap_or_else(|| Scenario::new(Vec::new())), &mut notes);
    scenario.pool()?;
    Ok(Import { scenario, notes })
}

/// Only titles may stand above it. A row of words straight above is a header, even if its words are not known.
fn first_bare_row(sheet: &Sheet) -> Option<Row<'_>> {
    let first = sheet.rows().find(|row| row.cell(0).is_number())?;
    let is_title = |row: Row| row.width() == 1 || row.line + 1 < first.line;
    let is_bare = !COLUMNS.iter().any(|&column| sheet.names(column))
        && sheet.rows().take_while(|row| row.line < first.line).last().is_none_or(is_title);
    (is_bare && first.width() == 2).then_some(first)
}

/// Keeps the settings on screen, except those that the new jobs rule out.
fn settle(jobs: Vec<Job>, current: Scenario, notes: &mut Vec<String>) -> Scenario {
    let mut scenario = Scenario { jobs, generator: None, level: None, hand: None, ..current };
    if let Some(limit) =
        scenario.processors.take_if(|limit| scenario.jobs.iter().any(|job| job.processors > *limit))
    {
        notes.push(format!("The limit of {limit} processors was lifted, since a job needs more."));
    }
    for dropped in
        scenario.algorithms.extract_if(.., |algorithm| algorithm.entry().most_jobs < scenario.jobs.len())
    {
        notes.push(format!("{} was turned off, since it cannot take so many jobs.", dropped.entry().name));
    }
    if scenario.algorithms.is_empty() {
        scenario.algorithms = Algorithm::levels();
    }
    scenario
}
