//! The pool on its way out: a schedule as CSV, or rectangles for the packing lab.

use allot_lab::{Error, Result, check};
use allot_tables::write_csv;
use schemars::JsonSchema;
use serde::Serialize;

use crate::policies::Policy;
use crate::pool::Pool;
use crate::simulation::{Tell, simulate};
use crate::time::{Time, seconds};

const MAX_PACKED: usize = 1000;
/// No browser holds a much longer text.
const MAX_BYTES: usize = 400 << 20;
const ROWS_AT_A_TIME: usize = 4096;
const HEADINGS: [&str; 12] = [
    "number",
    "name",
    "user",
    "submit",
    "runtime",
    "processors",
    "estimate",
    "cluster",
    "start",
    "end",
    "wait",
    "outcome",
];

pub fn csv(pool: &Pool, policy: Policy, tell: Tell) -> Result<String> {
    let passages = simulate(pool, policy, tell)?;
    let row = |job: usize| {
        let (request, passage) = (&pool.jobs[job], &passages[job]);
        let time = |time: Time| seconds(time).to_string();
        let if_it_ran = |value: Time| if passage.site.is_empty() { String::new() } else { time(value) };
        let outcome = match pool.runtimes[job] > request.estimate {
            _ if passage.site.is_empty() => "refused",
            true => "ended at its estimate",
            false => "completed",
        };
        vec![
            request.number.to_string(),
            pool.given_name(job).unwrap_or_default().into(),
            request.user.map_or(String::new(), |user| user.to_string()),
            time(request.submit),
            time(pool.runtimes[job]),
            request.processors.to_string(),
            time(request.estimate),
            pool.site_name(passage.site),
            if_it_ran(passage.start),
            if_it_ran(passage.end),
            if_it_ran(passage.start - request.submit),
            outcome.into(),
        ]
    };
    let mut text = write_csv(&[HEADINGS.map(String::from).to_vec()]);
    // A million rows of separate cells would take far more memory than their text.
    for first in (0..pool.jobs.len()).step_by(ROWS_AT_A_TIME) {
        let rows: Vec<_> = (first..pool.jobs.len()).take(ROWS_AT_A_TIME).map(row).collect();
        text += write_csv(&rows).trim_start_matches('\u{feff}');
        if text.len() > MAX_BYTES {
            let message = format!(
                "This schedule would take over {} MB. Use fewer jobs or shorter names.",
                MAX_BYTES >> 20
            );
            return Err(Error::at("jobs", message));
        }
    }
    Ok(text)
}

#[derive(Serialize, JsonSchema)]
pub struct Packing {
    /// Of the widest cluster.
    processors: u32,
    jobs: Vec<Rectangle>,
}

#[derive(Serialize, JsonSchema)]
pub struct Rectangle {
    /// The run time, rounded up to whole seconds.
    time: u32,
    processors: u32,
}

/// Packing knows one machine and no arrivals, so it gets the jobs that the widest cluster could hold.
pub fn packing(pool: &Pool) -> Result<Packing> {
    check::count("jobs", "jobs for the packing lab", pool.jobs.len(), 1..=MAX_PACKED)?;
    let processors = pool.clusters.iter().map(|cluster| cluster.processors).max().unwrap_or(1);
    let sizes = pool.jobs.iter().zip(&pool.runtimes).filter(|(job, _)| job.processors <= processors);
    let jobs: Vec<_> = sizes
        .map(|(job, &runtime)| Rectangle { time: seconds(runtime).ceil() as u32, processors: job.processors })
        .collect();
    if jobs.is_empty() {
        return Err(Error::at("jobs", "No job fits on one cluster, so there is nothing to pack."));
    }
    Ok(Packing { processors, jobs })
}
