//! Tables of measurements, of jobs or of hosts. The header tells which it is.

use allot_lab::words::counted;
use allot_lab::{Error, Import, Result};
use allot_tables::{Cell, Column, Record, Records, Sheet, Unit};

use crate::keys::Key;
use crate::limits;
use crate::scenario::{Basis, Host, Job, Measurement, Pattern, Scenario, letter};

const KEY: Column = Column::required(&["key", "configuration", "keyconfiguration"]);
const PROCESSES: &[&str] = &["processes", "procs", "ranks"];
const CORES: Column = Column::required(&["cores", "cpus"]);
const MEMORY: Column = Column::required(&["memory", "ram"]).in_unit(Unit::Gigabytes);
const MEASUREMENTS: [Column; 5] = [
    KEY,
    Column::required(&["phi", "φ", "load", "cpuload"]).in_unit(Unit::Share),
    Column::optional(&["job", "name"]).of_text(),
    Column::optional(&["throughput", "gflops"]),
    Column::optional(PROCESSES),
];
const JOBS: [Column; 4] = [
    Column::required(PROCESSES),
    MEMORY,
    Column::optional(&["name", "job"]).of_text(),
    Column::optional(&["messages", "pattern"]),
];

pub fn read(text: &str, current: Option<Scenario>) -> Result<Import<Scenario>> {
    let sheet = Sheet::read(text)?;
    let mut notes = Vec::new();
    let mut scenario = current.unwrap_or_else(|| {
        notes.push("What the table does not give is assumed: 8 hosts of 4 cores and 8 GiB, and a job of 8 processes and 1.9 GiB.".into());
        Scenario::new(vec![Host { cores: 4, memory: 8.0 }; 8], vec![Job::new(8, 1.9)])
    });
    let records = if sheet.names(KEY) {
        let records = sheet.records(&MEASUREMENTS)?;
        measurements(&records, &mut scenario, &mut notes)?;
        records
    } else if sheet.names(CORES) && !sheet.names(JOBS[0]) {
        let records = sheet.records(&[CORES, MEMORY])?;
        let host = |row: Record| {
            let host =
                Host { cores: row.cell("cores")?.whole()? as usize, memory: row.cell("memory")?.float()? };
            limits::host(&host).map(|()| host).map_err(|error| Error::on_line(row.line(), error.message))
        };
        scenario.hosts = records.iter().map(host).collect::<Result<_>>()?;
        scenario.machines.clear();
        records
    } else {
        let records = sheet.records(&JOBS).map_err(|error| match sheet.names(MEMORY) {
            true => error,
            false => Error::new(format!("{} A table of hosts has “cores” and “memory”, and one of measurements “job”, “key” and “phi”.", error.message)),
        })?;
        scenario.jobs = records.iter().map(job).collect::<Result<_>>()?;
        scenario.machines.clear();
        records
    };
    notes.extend(records.notes());
    limits::scenario(&scenario)?;
    Ok(Import { scenario, notes })
}

fn job(row: Record) -> Result<Job> {
    let pattern = |cell: Cell| match cell.text.to_lowercase().replace(['-', ' ', '_'], "").as_str() {
        "ring" => Ok(Pattern::Ring),
        "alltoall" => Ok(Pattern::AllToAll),
        "none" => Ok(Pattern::None),
        _ => Err(cell.error("write ring, all-to-all or none.")),
    };
    let job = Job {
        name: row.optional("name").map(|cell| cell.text.into()).unwrap_or_default(),
        messages: row.optional("messages").map(pattern).transpose()?.unwrap_or_default(),
        ..Job::new(row.cell("processes")?.whole()? as usize, row.cell("memory")?.float()?)
    };
    limits::job(&job).map_err(|error| Error::on_line(row.line(), error.message))?;
    Ok(job)
}

fn measurements(records: &Records, scenario: &mut Scenario, notes: &mut Vec<String>) -> Result<()> {
    limits::scenario(scenario)?;
    let phis = records.shares("phi", notes)?;
    let (mut replaced, mut skipped) = (vec![false; scenario.jobs.len()], 0);
    for (row, phi) in records.iter().zip(phis) {
        let index = job_meant(&row, scenario)?;
        let job = &mut scenario.jobs[index];
        if row
            .optional("processes")
            .map(|cell| cell.whole())
            .transpose()?
            .is_some_and(|count| count as usize != job.processes)
        {
            skipped += 1;
            continue;
        }
        if !std::mem::replace(&mut replaced[index], true) {
            job.measured.clear();
        }
        job.measured.push(Measurement {
            key: key(row.cell("key")?)?,
            phi,
            throughput: row.optional("throughput").map(|cell| cell.float()).transpose()?,
        });
        limits::job(job).map_err(|error| Error::on_line(row.line(), error.message))?;
    }
    if !replaced.contains(&true) {
        return Err(Error::new("No row measures a job with the number of processes that it has here."));
    }
    if skipped > 0 {
        notes
            .push(format!("Left out: {} with another number of processes.", counted(skipped, "row", "rows")));
    }
    if scenario.basis == Basis::Model {
        scenario.basis = Basis::default();
        notes.push(
            "The fitness is now predicted from the key configurations, so that the measurements count."
                .into(),
        );
    }
    Ok(())
}

/// A job goes by its name, its letter or its number. With one job there is no need to say.
fn job_meant(row: &Record, scenario: &Scenario) -> Result<usize> {
    if scenario.jobs.len() == 1 && row.optional("job").is_none() {
        return Ok(0);
    }
    let cell = row.cell("job")?;
    let spellings: [&dyn Fn(usize) -> String; 3] =
        [&|job| scenario.job_name(job), &letter, &|job| (job + 1).to_string()];
    let wanted = cell.text.to_lowercase();
    let found = spellings
        .iter()
        .find_map(|spell| (0..scenario.jobs.len()).find(|&job| spell(job).to_lowercase() == wanted));
    found.ok_or_else(|| {
        cell.error(format_args!("there is no job {cell}. Give a job’s name, letter or number."))
    })
}

/// The paper writes its K in Cyrillic, which looks just the same.
fn key(cell: Cell) -> Result<Key> {
    match cell.text.trim_start_matches(['K', 'k', 'К', 'к']) {
        "1" => Ok(Key::K1),
        "2" => Ok(Key::K2),
        "3" => Ok(Key::K3),
        _ => Err(cell.error("write K1, K2 or K3.")),
    }
}
