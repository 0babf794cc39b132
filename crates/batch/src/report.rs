use allot_lab::{Headline, Result};
use schemars::JsonSchema;
use serde::Serialize;

use crate::headline;
use crate::outcome::{Outcome, makespan_bound};
use crate::pool::Pool;
use crate::ranking::{Ranked, rank};
use crate::simulation::{Tell, simulate};

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Report {
    pub headline: Headline,
    /// One for each policy, in the scenario's order.
    pub results: Vec<Outcome>,
    /// The policies and any typed plans, best first.
    pub ranking: Vec<Ranked>,
    /// How many jobs the pool holds, listed and drawn.
    pub jobs: usize,
    /// How many of them no cluster can run.
    pub refused: usize,
    /// How many are ended at their estimates.
    pub cut_short: usize,
    /// No schedule of this pool takes fewer seconds.
    pub makespan_bound: f64,
}

impl Report {
    pub(crate) fn of(pool: &Pool, tell: Tell) -> Result<Self> {
        let scenario = pool.scenario;
        let policies = if pool.jobs.is_empty() { &[][..] } else { &scenario.policies };
        let mut results = Vec::new();
        for (done, &policy) in policies.iter().enumerate() {
            let passages =
                simulate(pool, policy, &mut |share| tell((done as f64 + share) / policies.len() as f64))?;
            results.push(Outcome::of(pool, policy, &passages));
        }
        let simulated = results.iter().map(|outcome| (outcome.plan(), Some(outcome.policy)));
        let plans: Vec<_> = simulated.chain(scenario.plans.iter().map(|plan| (plan.clone(), None))).collect();
        let mut report = Self {
            headline: Headline::default(),
            results,
            ranking: rank(&plans, scenario),
            jobs: pool.jobs.len(),
            refused: pool.jobs.len() - pool.arrivals.len(),
            cut_short: pool
                .arrivals
                .iter()
                .filter(|&&job| pool.runtimes[job] > pool.jobs[job].estimate)
                .count(),
            makespan_bound: makespan_bound(pool),
        };
        report.headline = headline::of(&report);
        Ok(report)
    }
}
