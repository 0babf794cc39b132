//! Whether a policy's lead survives other draws of the workload. Every policy meets the same draws.

use allot_lab::{Error, Result};
use allot_sim::{Estimate, Tally};
use schemars::JsonSchema;
use serde::Serialize;

use crate::policies::Policy;
use crate::pool::Pool;
use crate::report::Report;
use crate::scenario::Scenario;
use crate::simulation::Tell;

const DRAWS: u32 = 10;

#[derive(Serialize, JsonSchema)]
pub struct Spread {
    policy: Policy,
    /// In how many of the draws it came first, alone or not.
    wins: u32,
    makespan: Estimate,
    mean_wait: Estimate,
    idle_share: Estimate,
}

pub fn of(scenario: &Scenario, tell: Tell) -> Result<Vec<Spread>> {
    if scenario.workload.is_none() {
        return Err(Error::at(
            "workload",
            "Chance plays no part in a list of jobs. Generate a workload first.",
        ));
    }
    let mut tallies = vec![(0, [Tally::default(); 3]); scenario.policies.len()];
    for draw in 0..DRAWS {
        let pool = Pool::with_seed(scenario, scenario.seed.wrapping_add(draw))?;
        let report = Report::of(&pool, &mut |done| tell((f64::from(draw) + done) / f64::from(DRAWS)))?;
        for ((wins, tallies), outcome) in tallies.iter_mut().zip(&report.results) {
            let is_first = report
                .ranking
                .iter()
                .any(|ranked| ranked.place == 1 && ranked.policy == Some(outcome.policy));
            *wins += u32::from(is_first);
            tallies.iter_mut().zip(outcome.plan().values()).for_each(|(tally, value)| tally.add(value));
        }
    }
    let spread = |(&policy, (wins, tallies)): (&Policy, (u32, [Tally; 3]))| {
        let [makespan, mean_wait, idle_share] = tallies.map(|tally| tally.estimate());
        Spread { policy, wins, makespan, mean_wait, idle_share }
    };
    Ok(scenario.policies.iter().zip(tallies).map(spread).collect())
}
