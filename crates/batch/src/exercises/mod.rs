mod backfill;
mod classes;
mod schedules;
mod weights;

use allot_lab::exercise::unsuitable;
use allot_lab::exercise::until;
use allot_lab::words::number;
use allot_lab::{Exercise, Result, Table, Why};

use crate::cluster::Cluster;
use crate::job::Job;
use crate::pool::Pool;
use crate::scenario::Scenario;
use crate::time::{Time, seconds};

pub const ALL: &[Exercise<Scenario>] = &[
    Exercise { name: "fcfs-wait", draw: schedules::draw, pose: schedules::fcfs_wait },
    Exercise { name: "reservation", draw: backfill::draw, pose: backfill::reservation },
    Exercise { name: "backfill", draw: backfill::draw, pose: backfill::candidate },
    Exercise { name: "easy-schedule", draw: schedules::draw, pose: schedules::easy },
    Exercise { name: "short-schedule", draw: schedules::draw, pose: schedules::short },
    Exercise { name: "job-class", draw: classes::draw, pose: classes::pose },
    Exercise { name: "weights", draw: weights::draw, pose: weights::pose },
];

const MAX_ON_PAPER: usize = 12;

/// Each job is its submit time, run time and processors. They are named A, B, C and so on.
fn on_one_cluster(processors: u32, jobs: &[[u32; 3]]) -> Scenario {
    let job = |(&[submit, runtime, processors], letter): (&[u32; 3], char)| Job {
        submit: submit.into(),
        runtime: runtime.into(),
        processors,
        name: Some(letter.to_string().into()),
        ..Job::default()
    };
    Scenario {
        clusters: vec![Cluster::of(processors)],
        jobs: jobs.iter().zip('A'..).map(job).collect(),
        ..Scenario::default()
    }
}

/// A pool of which a short table says everything.
fn plain_pool(scenario: &Scenario) -> Result<Pool<'_>> {
    let is_plain = |job: &Job| {
        job.estimate.is_none_or(|estimate| estimate == job.runtime) && job.input.or(job.output).is_none()
    };
    let is_small = (2..=MAX_ON_PAPER).contains(&scenario.jobs.len()) && scenario.workload.is_none();
    let has_one_cluster = matches!(&scenario.clusters[..], [only] if only.speed == 1.0);
    if !(is_small && has_one_cluster && scenario.jobs.iter().all(is_plain)) {
        return Err(unsuitable(
            "one cluster of speed 1, and 2 to 12 listed jobs with exact estimates and no data",
        ));
    }
    Some(Pool::of(scenario)?)
        .filter(|pool| pool.arrivals.len() == pool.jobs.len())
        .ok_or_else(|| unsuitable("jobs that all fit"))
}

fn written(time: Time) -> String {
    number(seconds(time))
}

fn prompt(pool: &Pool, question: &str) -> Why {
    let line = |job: usize| {
        let request = &pool.jobs[job];
        vec![
            pool.name(job),
            written(request.submit),
            written(request.estimate),
            request.processors.to_string(),
        ]
    };
    Why::new(format!(
        "A cluster has {} processors. Each job runs exactly as long as its estimate.",
        pool.processors()
    ))
    .table(Table::new(
        ["Job", "Submitted at (s)", "Runs for (s)", "Processors"],
        (0..pool.jobs.len()).map(line),
    ))
    .text(question)
}
