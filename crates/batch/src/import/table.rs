//! A table of jobs, or of plans to rank.

use std::collections::HashMap;

use allot_lab::words::{counted, number};
use allot_lab::{Error, Import, Result, check};
use allot_tables::{Cell, Column, Record, Records, Sheet, Unit};

use super::{dates, drop_plain_numbers};
use crate::cluster::Cluster;
use crate::job::Job;
use crate::matching::sites;
use crate::ranking::Plan;
use crate::scenario::{MAX_JOBS, MAX_PLANS, Scenario};

const JOB_COLUMNS: [Column; 16] = [
    Column::required(&["submit", "submit time", "submitted", "submission time", "arrival", "arrival time"])
        .in_unit(Unit::Seconds),
    Column::required(&["runtime", "duration", "execution time", "elapsed", "elapsed raw"])
        .in_unit(Unit::Seconds),
    Column::required(&["processors", "procs", "cpus", "cores", "width", "ncpus", "alloc cpus"]),
    Column::optional(&["estimate", "walltime", "requested time", "time limit"]).in_unit(Unit::Seconds),
    Column::optional(&["name", "job", "job name"]).of_text(),
    Column::optional(&["number", "id", "job id", "job number"]).of_text(),
    Column::optional(&["user", "user id"]).of_text(),
    Column::optional(&["priority"]),
    Column::optional(&["architecture", "arch"]).of_text(),
    Column::optional(&["os", "operating system"]).of_text(),
    Column::optional(&["speed", "least speed"]),
    Column::optional(&["memory"]).in_unit(Unit::Gigabytes),
    Column::optional(&["disk"]).in_unit(Unit::Gigabytes),
    Column::optional(&["coupling"]),
    Column::optional(&["input", "input size"]).in_unit(Unit::Megabytes),
    Column::optional(&["output", "output size"]).in_unit(Unit::Megabytes),
];

const MEAN_WAIT: Column = Column::required(&["mean wait"]).in_unit(Unit::Seconds);
const PLAN_COLUMNS: [Column; 4] = [
    Column::required(&["name", "plan", "policy"]).of_text(),
    Column::required(&["makespan", "total time"]).in_unit(Unit::Seconds),
    MEAN_WAIT,
    Column::required(&["idle share", "idle"]).in_unit(Unit::Share),
];

pub fn read(text: &str, settings: Scenario) -> Result<Import<Scenario>> {
    let sheet = Sheet::read(text)?;
    if sheet.names(MEAN_WAIT) {
        plans(&sheet.records(&PLAN_COLUMNS)?, settings)
    } else {
        jobs(&sheet.records(&JOB_COLUMNS)?, settings)
    }
}

fn jobs(records: &Records, mut settings: Scenario) -> Result<Import<Scenario>> {
    let (mut jobs, mut users) = (Vec::with_capacity(records.iter().len().min(MAX_JOBS)), HashMap::new());
    let (mut empty, mut steps, mut last_id) = (0, 0, None);
    let has_named_users =
        records.iter().filter_map(|record| record.optional("user")).any(|cell| cell.whole().is_err());
    let submits = || records.iter().map(|record| record.cell("submit"));
    let is_dated = submits().next().is_some_and(|cell| cell.is_ok_and(|cell| dates::is_dated(&cell)));
    let earliest = |earliest: f64, cell: Result<Cell>| Ok(earliest.min(dates::seconds(cell?)?));
    let origin = is_dated.then(|| submits().try_fold(f64::INFINITY, earliest)).transpose()?;
    for record in records.iter() {
        if last_id.is_some_and(|id| is_step(&record, id)) {
            steps += 1;
            continue;
        }
        last_id = record.optional("number").map(|id| id.text);
        let submit = record.cell("submit")?;
        let submit = origin.map_or_else(|| submit.float(), |origin| Ok(dates::seconds(submit)? - origin))?;
        let mut job = job(&record, submit)?;
        if let Some(user) = record.optional("user") {
            // A login is exact, so `Ann` and `ann` are two users.
            let next = users.len() as u32 + 1;
            job.user =
                Some(if has_named_users { *users.entry(user.text).or_insert(next) } else { user.whole()? });
        }
        if job.runtime == 0.0 || job.processors == 0 {
            empty += 1;
            continue;
        }
        job.check().map_err(|error| Error::on_line(record.line(), error.message))?;
        jobs.push(job);
        check::count("", "jobs", jobs.len(), 0..=MAX_JOBS)?;
    }
    let widest = jobs.iter().map(|job| job.processors).max();
    let widest = widest.ok_or_else(|| Error::new("The table has no job with a run time and processors."))?;
    dates::refuse_serial_days(&jobs)?;
    drop_plain_numbers(&mut jobs);

    let mut notes = vec![format!("Read {}.", counted(jobs.len(), "job", "jobs"))];
    if empty > 0 {
        notes.push(format!(
            "{} left out for a run time or a width of 0.",
            counted(empty, "row was", "rows were")
        ));
    }
    if steps > 0 {
        notes.push(format!("{} left out.", counted(steps, "step of a job was", "steps of jobs were")));
    }
    if is_dated {
        notes.push(
            "Submit times count from the earliest. A change to or from summer time is not allowed for."
                .into(),
        );
    }
    if has_named_users {
        notes.push("Users were numbered in the order in which they appear.".into());
    }
    if settings.clusters.is_empty() {
        settings.clusters.push(Cluster::of(widest));
        notes.push(format!(
            "The table names no machine, so one of {} processors is assumed.",
            number(widest.into())
        ));
    }
    let refused =
        jobs.iter().filter(|job| sites(job, &settings.clusters, settings.split_limit).is_empty()).count();
    if refused > 0 {
        notes.push(format!(
            "The clusters were kept as they were, and {} none of them.",
            counted(refused, "job fits", "jobs fit")
        ));
    }
    notes.extend(records.notes());
    Ok(Import { scenario: Scenario { jobs, ..settings }, notes })
}

/// Slurm lists the steps of job 101 below it, as 101.batch and 101.0.
fn is_step(record: &Record, job: &str) -> bool {
    let rest = record.optional("number").and_then(|id| id.text.strip_prefix(job));
    rest.is_some_and(|rest| rest.starts_with('.'))
}

fn job(record: &Record, submit: f64) -> Result<Job> {
    let amount = |name| record.optional(name).map(|cell| cell.float()).transpose();
    let text = |name| record.optional(name).map(|cell| Box::from(cell.text));
    let number = record.optional("number").filter(Cell::is_number).and_then(|cell| cell.whole().ok());
    let is_limited = |cell: &Cell| !["UNLIMITED", "Partition_Limit", "-1"].contains(&cell.text);
    Ok(Job {
        submit,
        runtime: record.cell("runtime")?.float()?,
        processors: record.cell("processors")?.whole()?,
        estimate: record.optional("estimate").filter(is_limited).map(|cell| cell.float()).transpose()?,
        name: text("name").or_else(|| text("number").filter(|_| number.is_none())),
        number,
        user: None,
        priority: record.optional("priority").map(priority).transpose()?,
        architecture: text("architecture"),
        os: text("os"),
        speed: amount("speed")?,
        memory: amount("memory")?,
        disk: amount("disk")?,
        coupling: amount("coupling")?,
        input: amount("input")?,
        output: amount("output")?,
    })
}

fn priority(cell: Cell) -> Result<i32> {
    let value = cell.float()?;
    if f64::from(value as i32) != value {
        return Err(cell.error("A priority must be a whole number, between −2 billion and 2 billion."));
    }
    Ok(value as i32)
}

fn plans(records: &Records, settings: Scenario) -> Result<Import<Scenario>> {
    let mut notes = records.notes();
    let idle_shares = records.shares("idle share", &mut notes)?;
    let plan = |(record, idle_share): (Record, f64)| {
        Ok(Plan {
            name: record.cell("name")?.text.into(),
            makespan: record.cell("makespan")?.float()?,
            mean_wait: record.cell("mean wait")?.float()?,
            idle_share,
            printed: None,
        })
    };
    check::count("", "plans", records.iter().len(), 1..=MAX_PLANS)?;
    let plans = records.iter().zip(idle_shares).map(plan).collect::<Result<Vec<_>>>()?;
    for (plan, record) in plans.iter().zip(records.iter()) {
        plan.check().map_err(|error| Error::on_line(record.line(), error.message))?;
    }
    Ok(Import { scenario: Scenario { jobs: Vec::new(), plans, ..settings }, notes })
}
