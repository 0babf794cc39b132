//! A table of jobs, or of plans to rank.

use std::collections::BTreeMap;

use allot_lab::words::{counted, number};
use allot_lab::{Error, Import, Result, check};
use allot_tables::{Cell, Column, Record, Records, Sheet, Unit};

use super::drop_plain_numbers;
use crate::cluster::Cluster;
use crate::job::Job;
use crate::matching::sites;
use crate::ranking::Plan;
use crate::scenario::{MAX_JOBS, Scenario};

const JOB_COLUMNS: [Column; 16] = [
    Column::required(&["submit", "submit time", "submitted", "submission time", "arrival", "arrival time"])
        .in_unit(Unit::Seconds),
    Column::required(&["runtime", "duration", "execution time"]).in_unit(Unit::Seconds),
    Column::required(&["processors", "procs", "cpus", "cores", "width"]),
    Column::optional(&["estimate", "walltime", "requested time", "time limit"]).in_unit(Unit::Seconds),
    Column::optional(&["name", "job", "job name"]),
    Column::optional(&["number", "id", "job id", "job number"]),
    Column::optional(&["user", "user id"]),
    Column::optional(&["priority"]),
    Column::optional(&["architecture", "arch"]),
    Column::optional(&["os", "operating system"]),
    Column::optional(&["speed", "least speed"]),
    Column::optional(&["memory"]).in_unit(Unit::Gigabytes),
    Column::optional(&["disk"]).in_unit(Unit::Gigabytes),
    Column::optional(&["coupling"]),
    Column::optional(&["input", "input size"]).in_unit(Unit::Megabytes),
    Column::optional(&["output", "output size"]).in_unit(Unit::Megabytes),
];

const MEAN_WAIT: Column = Column::required(&["mean wait"]).in_unit(Unit::Seconds);
const PLAN_COLUMNS: [Column; 4] = [
    Column::required(&["name", "plan", "policy"]),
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
    let (mut jobs, mut users, mut empty) = (Vec::new(), BTreeMap::new(), 0);
    let has_named_users =
        records.iter().filter_map(|record| record.optional("user")).any(|cell| cell.whole().is_err());
    for record in records.iter() {
        let mut job = job(&record)?;
        job.user = record.optional("user").and_then(|cell| {
            let next = users.len() as u32 + 1;
            if has_named_users { Some(*users.entry(cell.text).or_insert(next)) } else { cell.whole().ok() }
        });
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
    drop_plain_numbers(&mut jobs);

    let mut notes = vec![format!("Read {}.", counted(jobs.len(), "job", "jobs"))];
    if empty > 0 {
        notes.push(format!(
            "{} left out for a run time or a width of 0.",
            counted(empty, "row was", "rows were")
        ));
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

fn job(record: &Record) -> Result<Job> {
    let amount = |name| record.optional(name).map(|cell| cell.float()).transpose();
    let text = |name| record.optional(name).map(|cell| Box::from(cell.text));
    let number = record.optional("number").and_then(|cell| cell.whole().ok());
    Ok(Job {
        submit: record.cell("submit")?.float()?,
        runtime: record.cell("runtime")?.float()?,
        processors: record.cell("processors")?.whole()?,
        estimate: amount("estimate")?,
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
    let plans = records.iter().zip(idle_shares).map(plan).collect::<Result<Vec<_>>>()?;
    check::count("", "plans", plans.len(), 1..=usize::MAX)?;
    for (plan, record) in plans.iter().zip(records.iter()) {
        plan.check().map_err(|error| Error::on_line(record.line(), error.message))?;
    }
    Ok(Import { scenario: Scenario { jobs: Vec::new(), plans, ..settings }, notes })
}
