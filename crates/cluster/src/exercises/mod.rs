mod formulas;
mod queues;
mod sharing;

use allot_exact::{Exact, Ratio};
use allot_lab::{Error, Exercise, Result};

use crate::scenario::{Job, Scenario, Stage, Task};

pub const ALL: &[Exercise<Scenario>] = &[
    Exercise { name: "fair-job-time", draw: queues::two_jobs, pose: queues::fair_job_time },
    Exercise { name: "dominant-shares", draw: queues::two_appetites, pose: queues::dominant_shares },
    Exercise { name: "largest-partition", draw: formulas::skewed_stage, pose: formulas::largest_partition },
    Exercise { name: "quota", draw: formulas::hoarder, pose: formulas::quota },
    Exercise { name: "schedule", draw: sharing::awkward_stage, pose: sharing::schedule },
    Exercise { name: "split", draw: sharing::heavy_partition, pose: sharing::split_in_time },
];

/// A job of one stage that arrives at time 0.
fn job_of(tasks: impl IntoIterator<Item = Task>) -> Job {
    Job::new(0.0, vec![Stage { parents: None, tasks: tasks.into_iter().collect() }])
}

/// Checks a scenario that may have come from a file, and gives the tasks of each of its jobs.
fn small_jobs(scenario: &Scenario, jobs: usize) -> Result<Vec<&[Task]>> {
    scenario.check()?;
    let is_plain = |job: &Job| job.submit == 0.0 && job.stages.len() == 1 && job.stages[0].tasks.len() <= 24;
    let suits =
        scenario.jobs.len() == jobs && scenario.jobs.iter().all(is_plain) && scenario.streams.is_empty();
    require(
        suits && scenario.executors.len() <= 8,
        "a few executors, and jobs of one short stage that arrive at time 0",
    )?;
    Ok(scenario.jobs.iter().map(|job| &job.stages[0].tasks[..]).collect())
}

fn require(suits: bool, needs: &str) -> Result<()> {
    if suits { Ok(()) } else { Err(Error::new(format!("This exercise needs {needs}."))) }
}

/// To six decimals, which is far closer than any exercise asks.
fn ratio(value: f64) -> Ratio {
    Exact::from_float((value * 1e6).round() / 1e6).unwrap_or_default().0
}
