//! Schedules as columns of numbers, ready to draw. Entry i of a column belongs to job `first` + i.

use std::ops::Range;

use allot_lab::Result;
use schemars::JsonSchema;
use serde::Serialize;

use super::curves::{self, Curves};
use super::floor::{Floor, by_start};
use crate::machine::Passage;
use crate::policies::Policy;
use crate::pool::{Pool, Request};
use crate::simulation::{Tell, simulate};
use crate::time::{NEVER, Seconds, Time};

const MAX_DRAWN: usize = 120_000;
/// On a very wide machine a job can break into thousands of pieces. Drawing stops here.
const MAX_PIECES: usize = 600_000;

#[derive(Serialize, JsonSchema)]
pub struct Charts {
    first: usize,
    /// The times that the curves span, over every job and policy.
    during: [Seconds; 2],
    clusters: Vec<Band>,
    /// Null for a job with no name. It ends with the last job that has one.
    names: Vec<Option<String>>,
    numbers: Vec<u32>,
    users: Vec<Option<u32>>,
    submits: Vec<Seconds>,
    processors: Vec<u32>,
    schedules: Vec<Schedule>,
}

/// The processors of one cluster on a chart's upright axis.
#[derive(Serialize, JsonSchema)]
pub struct Band {
    name: String,
    low: u32,
    high: u32,
}

#[derive(Serialize, JsonSchema)]
pub struct Schedule {
    policy: Policy,
    /// Null for a refused job.
    starts: Vec<Option<Seconds>>,
    /// How long each job held its processors.
    stays: Vec<Seconds>,
    /// How much of that went on moving its input. Empty if no job has data.
    inputs: Vec<Seconds>,
    /// Likewise for its output.
    outputs: Vec<Seconds>,
    /// The start that a job's first reservation promised. Empty if the policy made none.
    promises: Vec<Option<Seconds>>,
    pieces: Pieces,
    /// Whether drawing stopped early, for too many pieces.
    partial: bool,
    curves: Curves,
}

/// Piece i gives the processors from `low[i]` to `high[i]` to the job at `entry[i]` of the other columns.
#[derive(Default, Serialize, JsonSchema)]
pub struct Pieces {
    entry: Vec<usize>,
    low: Vec<u32>,
    high: Vec<u32>,
}

pub fn bands(pool: &Pool) -> Vec<Band> {
    let mut high = 0;
    let band = |at: usize| {
        let low = high;
        high += pool.clusters[at].processors;
        Band { name: pool.cluster_name(at), low, high }
    };
    (0..pool.clusters.len()).map(band).collect()
}

pub fn of(pool: &Pool, policies: &[Policy], first: usize, tell: Tell) -> Result<Charts> {
    let drawn = first..pool.jobs.len().min(first + MAX_DRAWN);
    let mut runs = Vec::new();
    for (done, &policy) in policies.iter().enumerate() {
        runs.push(simulate(pool, policy, &mut |share| tell((done as f64 + share) / policies.len() as f64))?);
    }
    let ends = runs.iter().flat_map(|passages| pool.arrivals.iter().map(|&job| passages[job].end));
    let during = [pool.first_submit(), ends.max().unwrap_or(pool.first_submit() + 1)];
    let named = drawn.clone().rfind(|&job| pool.given_name(job).is_some()).map_or(first, |last| last + 1);
    let requests: &[Request] = &pool.jobs[drawn.clone()];
    let schedule =
        |(&policy, passages): (_, &Vec<_>)| schedule(pool, policy, passages, drawn.clone(), during);
    Ok(Charts {
        first,
        during: during.map(Seconds),
        clusters: bands(pool),
        names: (first..named).map(|job| pool.given_name(job).map(str::to_owned)).collect(),
        numbers: requests.iter().map(|job| job.number).collect(),
        users: requests.iter().map(|job| job.user).collect(),
        submits: requests.iter().map(|job| Seconds(job.submit)).collect(),
        processors: requests.iter().map(|job| job.processors).collect(),
        schedules: policies.iter().zip(&runs).map(schedule).collect(),
    })
}

fn schedule(
    pool: &Pool,
    policy: Policy,
    passages: &[Passage],
    drawn: Range<usize>,
    during: [Time; 2],
) -> Schedule {
    let (mut floor, mut pieces) = (Floor::of(pool, passages), Pieces::default());
    let mut partial = false;
    for slot in by_start(passages, drawn.clone()) {
        partial = pieces.entry.len() > MAX_PIECES;
        if partial {
            break;
        }
        floor.place(pool, slot, |piece| {
            pieces.entry.push(slot.job - drawn.start);
            pieces.low.push(piece.low);
            pieces.high.push(piece.high);
        });
    }
    let known = |time: Time| (time != NEVER).then_some(Seconds(time));
    let shown = &passages[drawn.clone()];
    let has_data = pool.jobs[drawn.clone()].iter().any(|job| job.input + job.output > 0.0);
    let phases = || drawn.clone().filter(|_| has_data).map(|job| pool.actual(job, passages[job].site));
    let has_promises = shown.iter().any(|passage| passage.promised != NEVER);
    Schedule {
        policy,
        starts: shown.iter().map(|passage| known(passage.start)).collect(),
        stays: shown.iter().map(|passage| Seconds(passage.end - passage.start)).collect(),
        inputs: phases().map(|phases| Seconds(phases.input)).collect(),
        outputs: phases().map(|phases| Seconds(phases.output)).collect(),
        promises: shown.iter().filter(|_| has_promises).map(|passage| known(passage.promised)).collect(),
        pieces,
        partial,
        curves: curves::of(pool, passages, during),
    }
}
