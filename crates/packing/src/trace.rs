//! Why each job went where it did.

use allot_lab::{Error, Result, Why, check};
use schemars::JsonSchema;
use serde::Serialize;

use crate::algorithms::{Algorithm, Commentary, Move};
use crate::pool::{Pool, in_full};

const MOST_JOBS: usize = 2000;

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Trace {
    pub algorithm: Algorithm,
    pub moves: Vec<Move>,
}

/// Leaves out the algorithms that do not place one job after another.
pub fn all(pool: &Pool, algorithms: &[Algorithm]) -> Result<Vec<Trace>> {
    check::count("jobs", "jobs to step through", pool.jobs.len(), 1..=MOST_JOBS)?;
    let trace = |&algorithm: &Algorithm| {
        let mut commentary = Commentary::on(0..pool.jobs.len());
        algorithm.build(pool, &mut commentary).map(|_| Trace { algorithm, moves: commentary.moves })
    };
    Ok(algorithms.iter().filter_map(trace).collect())
}

pub fn one(pool: &Pool, algorithm: Algorithm, job: usize) -> Result<Why> {
    if job >= pool.jobs.len() {
        return Err(Error::at("job", format!("The jobs are counted from 0 to {}.", pool.jobs.len() - 1)));
    }
    let (rule, mut commentary) = (Why::new(algorithm.entry().rule), Commentary::on(job..job + 1));
    let Some(outcome) = algorithm.build(pool, &mut commentary) else {
        return Ok(rule.text("No one rule placed this job: it is where the best of many tries left it."));
    };
    let corner = outcome.packing.corners[job];
    let reason = commentary.moves.pop().map(|made| made.reason).unwrap_or_default();
    Ok(rule.text(format!("Now for {}. {reason}", pool.name(job))).text(format!(
        "So it starts at time {}, at a height of {}.",
        in_full(pool.time(corner.x)),
        corner.y
    )))
}
