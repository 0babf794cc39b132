//! Traces and tables into a scenario.

mod dates;
mod swf;
mod table;

use allot_lab::{File, Import, Result};

use crate::job::Job;
use crate::scenario::Scenario;

/// With more jobs than this, the policies go back to the three that are quick on any trace.
const LARGE_POOL: usize = 2000;

pub fn read(file: &File, current: Scenario) -> Result<Import<Scenario>> {
    // Settings that are half edited must not stand in the way of the file.
    let current = Scenario { jobs: vec![one_job()], workload: None, plans: Vec::new(), ..current };
    let settings = if current.check().is_ok() { current } else { Scenario::default() };
    let Import { mut scenario, mut notes } =
        if swf::recognises(file) { swf::read(file, settings) } else { table::read(file.text()?, settings) }?;
    let usual = Scenario::default().policies;
    if scenario.jobs.len() > LARGE_POOL && scenario.policies != usual {
        notes.push(
            "A pool this large opens under FCFS, EASY and conservative. Tick others to add them.".into(),
        );
        scenario.policies = usual;
    }
    scenario.check()?;
    Ok(Import { scenario, notes })
}

fn one_job() -> Job {
    Job { runtime: 1.0, processors: 1, ..Job::default() }
}

/// Leaves out each number that follows from the one before, which in a log is nearly all of them.
fn drop_plain_numbers(jobs: &mut [Job]) {
    let mut expected = 1_u32;
    for job in jobs {
        let number = job.number.unwrap_or(expected);
        job.number = job.number.filter(|_| number != expected);
        expected = number.wrapping_add(1);
    }
}
