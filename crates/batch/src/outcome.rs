//! The measures of one policy's schedule. Means are over the jobs that ran.

use schemars::JsonSchema;
use serde::Serialize;

use crate::machine::Passage;
use crate::policies::Policy;
use crate::pool::Pool;
use crate::ranking::Plan;
use crate::time::{SECOND, Seconds, Time, seconds};

/// A job shorter than this counts as this long, so that a blink that waits a minute does not swamp the mean.
const SLOWDOWN_BOUND: Time = 10 * SECOND;

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Outcome {
    pub policy: Policy,
    /// When each job got its processors, in job order. Null for a refused job.
    pub starts: Vec<Option<Seconds>>,
    /// From the first submission to the last completion, in seconds.
    pub makespan: f64,
    pub mean_wait: f64,
    pub longest_wait: f64,
    /// The share of processor time not spent computing. Processors are idle while data moves.
    pub idle_share: f64,
    pub mean_bounded_slowdown: f64,
    /// How many jobs started the moment they arrived.
    pub at_once: usize,
    /// How many had to wait.
    pub waited: usize,
    /// How many ran on several clusters.
    pub split: usize,
}

pub fn bounded_slowdown(submit: Time, passage: &Passage) -> f64 {
    ((passage.end - submit) as f64 / (passage.end - passage.start).max(SLOWDOWN_BOUND) as f64).max(1.0)
}

impl Outcome {
    pub fn of(pool: &Pool, policy: Policy, passages: &[Passage]) -> Self {
        let first = pool.first_submit();
        let (mut last, mut longest, mut waited, mut split) = (first, 0, 0, 0);
        let (mut waits, mut slowdowns, mut busy) = (0.0, 0.0, 0.0);
        for &job in &pool.arrivals {
            let (request, passage) = (&pool.jobs[job], &passages[job]);
            let wait = passage.start - request.submit;
            last = last.max(passage.end);
            longest = longest.max(wait);
            waited += usize::from(wait > 0);
            split += usize::from(passage.site.is_split());
            waits += wait as f64;
            slowdowns += bounded_slowdown(request.submit, passage);
            busy += pool.actual(job, passage.site).compute as f64 * f64::from(request.processors);
        }
        let count = pool.arrivals.len().max(1) as f64;
        let offered = (last - first).max(1) as f64 * f64::from(pool.processors());
        Self {
            policy,
            starts: passages
                .iter()
                .map(|passage| (!passage.site.is_empty()).then_some(Seconds(passage.start)))
                .collect(),
            makespan: seconds(last - first),
            mean_wait: waits / count / SECOND as f64,
            longest_wait: seconds(longest),
            idle_share: ((offered - busy) / offered).max(0.0),
            mean_bounded_slowdown: (slowdowns / count).max(1.0),
            at_once: pool.arrivals.len() - waited,
            waited,
            split,
        }
    }

    pub fn plan(&self) -> Plan {
        let Self { makespan, mean_wait, idle_share, .. } = *self;
        Plan { name: self.policy.name().into(), makespan, mean_wait, idle_share, printed: None }
    }
}

/// No schedule is shorter. From any job's arrival there remain that job itself, and the work of all that come later.
pub fn makespan_bound(pool: &Pool) -> f64 {
    let (mut work, mut last, first) = (0.0, 0.0_f64, pool.first_submit());
    let processors = f64::from(pool.processors());
    for &job in pool.arrivals.iter().rev() {
        let request = &pool.jobs[job];
        let quickest = request.sites.map(|site| pool.actual(job, site).total()).min().unwrap_or(0) as f64;
        work += quickest * f64::from(request.processors);
        last = last.max((request.submit - first) as f64 + quickest.max(work / processors));
    }
    last / SECOND as f64
}
