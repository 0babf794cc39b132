//! A table with a row for each task. Jobs and their stages come in the order in which they first appear.

use std::collections::BTreeMap;

use allot_lab::Result;
use allot_tables::{Column, Sheet, Unit};

use crate::scenario::{Job, Scenario, Stage, Task};

/// Replaces the scenario's jobs, and gives the notes.
pub fn read(text: &str, scenario: &mut Scenario) -> Result<Vec<String>> {
    let columns = [
        Column::required(&["duration", "time", "seconds"]).in_unit(Unit::Seconds),
        Column::optional(&["job", "name"]),
        Column::optional(&["stage"]),
        Column::optional(&["submit", "arrival"]).in_unit(Unit::Seconds),
        Column::optional(&["priority"]),
        Column::optional(&["deadline"]).in_unit(Unit::Seconds),
        Column::optional(&["cores", "cpu", "cpus"]),
        Column::optional(&["memory"]).in_unit(Unit::Gigabytes),
    ];
    let sheet = Sheet::read(text)?;
    let records = sheet.records(&columns)?;
    // The place of each job, under its name and no stage, and of each stage in its job.
    let mut places: BTreeMap<(&str, Option<&str>), usize> = BTreeMap::new();
    let mut jobs: Vec<Job> = Vec::new();
    for record in records.iter() {
        let label = |column| record.optional(column).map_or("", |cell| cell.text);
        let number = |column| record.optional(column).map(|cell| cell.float()).transpose();
        let name = label("job");
        let place = *places.entry((name, None)).or_insert(jobs.len());
        if place == jobs.len() {
            jobs.push(Job { name: name.into(), ..Job::new(0.0, Vec::new()) });
        }
        let job = &mut jobs[place];
        job.submit = number("submit")?.unwrap_or(job.submit);
        job.priority = number("priority")?.unwrap_or(job.priority);
        job.deadline = number("deadline")?.or(job.deadline);
        let place = *places.entry((name, Some(label("stage")))).or_insert(job.stages.len());
        if place == job.stages.len() {
            job.stages.push(Stage { parents: None, tasks: Vec::new() });
        }
        job.stages[place].tasks.push(Task {
            duration: record.cell("duration")?.float()?,
            cores: record.optional("cores").map_or(Ok(1), |cell| cell.whole())?,
            memory: number("memory")?.unwrap_or(0.0),
        });
    }
    scenario.jobs = jobs;
    Ok(records.notes())
}
