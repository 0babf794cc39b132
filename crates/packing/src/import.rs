//! Jobs from a table.

use allot_lab::words::counted;
use allot_lab::{Import, Result, check};
use allot_tables::{Cell, Column, Sheet};

use crate::algorithms::Algorithm;
use crate::scenario::{FINEST_TICKS, Job, MAX_JOBS, Scenario, is_on_tick};

const COLUMNS: [Column; 2] = [
    Column::required(&["time", "run time", "duration", "length", "a", "время"]),
    Column::required(&["processors", "procs", "cpus", "cores", "nodes", "height", "b", "процессоры"]),
];

pub fn read(text: &str, current: Option<Scenario>) -> Result<Import<Scenario>> {
    let sheet = Sheet::read(text)?;
    let (mut jobs, mut notes, mut rounded) = (Vec::new(), Vec::new(), 0);
    let mut add = |time: Cell, processors: Cell| -> Result<()> {
        let mut job = Job { time: time.float()?, processors: processors.whole()? };
        if job.time > 0.0 && !is_on_tick(job.time, FINEST_TICKS) {
            job.time = (job.time * FINEST_TICKS as f64).ceil() / FINEST_TICKS as f64;
            rounded += 1;
        }
        job.check()
            .map_err(|error| if error.path == "time" { time } else { processors }.error(error.message))?;
        jobs.push(job);
        check::count("jobs", "jobs", jobs.len(), 1..=MAX_JOBS)
    };
    let is_figure = |cell: Cell| cell.text.starts_with(|first: char| first.is_ascii_digit());
    if sheet.rows().next().is_some_and(|row| row.width() == 2 && row.cells().all(is_figure)) {
        for row in sheet.rows() {
            if row.width() > 2 {
                return Err(row.cell(2).error("with no header, a row holds only a time and its processors."));
            }
            add(row.cell(0), row.cell(1))?;
        }
        notes.push(
            "There is no header, so the first column was read as time and the second as processors.".into(),
        );
    } else {
        let records = sheet.records(&COLUMNS)?;
        for record in records.iter() {
            add(record.cell("time")?, record.cell("processors")?)?;
        }
        notes = records.notes();
    }
    if rounded > 0 {
        notes.push(format!("{} rounded up to three decimals.", counted(rounded, "time was", "times were")));
    }
    let scenario = settle(jobs, current.unwrap_or_else(|| Scenario::new(Vec::new())), &mut notes);
    scenario.pool()?;
    Ok(Import { scenario, notes })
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
