//! A table with a row for each task. Jobs and their stages come in the order in which they first appear.

use allot_lab::{Error, Result};
use allot_tables::{Column, Names, Record, Sheet, Unit};

use crate::scenario::{Job, Scenario, Stage, Task, check_job_terms, check_task};

const COLUMNS: [Column; 8] = [
    Column::required(&["duration", "time", "seconds"]).in_unit(Unit::Seconds),
    Column::optional(&["job", "name"]).of_text(),
    Column::optional(&["stage"]).of_text(),
    Column::optional(&["submit", "arrival"]).in_unit(Unit::Seconds),
    Column::optional(&["priority"]),
    Column::optional(&["deadline"]).in_unit(Unit::Seconds),
    Column::optional(&["cores", "cpu", "cpus"]),
    Column::optional(&["memory"]).in_unit(Unit::Gigabytes),
];
/// What belongs to a job, and so may stand in any one of its rows.
const TERMS: [&str; 3] = ["submit", "priority", "deadline"];

/// What a job's rows have said so far.
#[derive(Default)]
struct Said {
    terms: [Option<f64>; 3],
    names_stages: bool,
}

/// Replaces the scenario's jobs, and gives the notes.
pub fn read(text: &str, scenario: &mut Scenario) -> Result<Vec<String>> {
    let sheet = Sheet::read(text)?;
    let records = sheet.records(&COLUMNS)?;
    let names_jobs = records.iter().any(|record| record.optional("job").is_some());
    let (mut job_names, mut stage_names) = (Names::default(), Names::default());
    let mut jobs: Vec<(Job, Said)> = Vec::new();
    for record in records.iter() {
        // Merged cells leave names empty, and those rows must not become a job or a stage of their own.
        let name = names_jobs.then(|| record.cell("job")).transpose()?;
        let place = name.map_or(Ok(0), |name| job_names.place(name))?;
        if place == jobs.len() {
            let job = Job { name: name.map_or("", |name| name.text).into(), ..Job::new(0.0, Vec::new()) };
            jobs.push((job, Said { names_stages: record.optional("stage").is_some(), ..Said::default() }));
        }
        let (job, said) = &mut jobs[place];
        if said.names_stages != record.optional("stage").is_some() {
            let message = "only some of this job’s rows name their stage. Name it in every row.";
            return Err(Error::on_line(record.line(), message));
        }
        hear_terms(&record, job, said)?;
        let stage = record.optional("stage").map_or(Ok(0), |name| stage_names.place_in(place, name))?;
        if stage == job.stages.len() {
            // Room for four of each would be most of the memory that a table of small jobs takes.
            job.stages.reserve_exact(usize::from(stage == 0));
            job.stages.push(Stage { parents: None, tasks: Vec::with_capacity(1) });
        }
        let task = Task {
            duration: record.cell("duration")?.float()?,
            cores: record.optional("cores").map_or(Ok(1), |cell| cell.whole())?,
            memory: record.optional("memory").map_or(Ok(0.0), |cell| cell.float())?,
        };
        check_job_terms(job)
            .and(check_task(&task, &scenario.executors))
            .map_err(|error| Error::on_line(record.line(), error.message))?;
        job.stages[stage].tasks.push(task);
    }
    scenario.jobs = jobs.into_iter().map(|(job, _)| job).collect();
    Ok(records.notes())
}

fn hear_terms(record: &Record, job: &mut Job, said: &mut Said) -> Result<()> {
    for (term, earlier) in TERMS.into_iter().zip(&mut said.terms) {
        let Some(cell) = record.optional(term) else { continue };
        let value = cell.float()?;
        if *earlier.get_or_insert(value) != value {
            return Err(cell.error(format_args!(
                "an earlier row of this job has another {term}. Make them agree, or name the jobs apart under “job”."
            )));
        }
    }
    let [submit, priority, deadline] = said.terms;
    (job.submit, job.priority, job.deadline) =
        (submit.unwrap_or(0.0), priority.unwrap_or(job.priority), deadline);
    Ok(())
}
