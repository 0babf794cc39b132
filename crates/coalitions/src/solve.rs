//! Works out the solutions that a scenario asks for, or else all that its size allows.

use allot_exact::Ratio;
use allot_lab::words::number;
use allot_lab::{Error, Result};
use allot_sim::Estimate;

use crate::Scenario;
use crate::model::{Model, Rule};
use crate::power::{self, MAX_VOTERS_BY_QUOTA, Power, sampling};
use crate::scenario::{MAX_LISTED, Solution};
use crate::stability::{self, Gains, Nucleolus, Round, Verdict};

/// What was not worked out is `None`.
#[derive(Default)]
pub struct Solved {
    pub shapley: Option<Vec<Ratio>>,
    pub sampled: Option<Vec<Estimate>>,
    pub raw_banzhaf: Option<Vec<Ratio>>,
    /// Holds `None` for a game that has no nucleolus.
    pub nucleolus: Option<Option<Nucleolus>>,
    pub core: Option<Core>,
    pub notes: Vec<String>,
}

pub struct Core {
    pub gains: Gains,
    pub least: Option<Round>,
    /// Whether the Shapley value lies in it.
    pub shapley: Option<Verdict>,
}

impl Core {
    pub fn is_empty(&self) -> bool {
        self.least.as_ref().is_some_and(|least| least.level > Ratio::ZERO)
    }
}

pub fn solve(scenario: &Scenario, model: &Model, tell: &mut dyn FnMut(f64)) -> Result<Solved> {
    let wants = |solution| scenario.solutions.as_ref().is_none_or(|wanted| wanted.contains(&solution));
    let mut solved = Solved::default();
    // What was asked for by name is refused when it cannot be had. The rest is left out with a note.
    let mut leave_out = |reason: String| match scenario.solutions {
        Some(_) => Err(Error::at("solutions", reason)),
        None => {
            solved.notes.push(reason);
            Ok(())
        }
    };

    let mut gains = None;
    if wants(Solution::Nucleolus) || wants(Solution::Core) {
        match model.at_most(stability::MAX_PLAYERS, "", "The core and the nucleolus are worked out") {
            Ok(()) => gains = Some(Gains::of(model)?),
            Err(error) => leave_out(error.message)?,
        }
    }
    let wants_power = wants(Solution::Shapley) || wants(Solution::Banzhaf);
    let power = if wants_power { power::of(model, wants(Solution::Banzhaf), tell) } else { Power::default() };
    if wants(Solution::Banzhaf) {
        if power.raw_banzhaf.is_none() {
            leave_out(format!("Banzhaf values are worked out {}.", reach(model)))?;
        }
        solved.raw_banzhaf = power.raw_banzhaf;
    }
    if wants(Solution::Shapley) {
        if power.shapley.is_none() {
            let orders = number(scenario.samples.into());
            solved.notes.push(format!(
                "Shapley values are exact {}. These come from {orders} random orders.",
                reach(model)
            ));
            solved.sampled = Some(sampling::shapley(model, scenario, tell));
        }
        solved.shapley = power.shapley;
    }
    if let Some(gains) = gains {
        solved.nucleolus = wants(Solution::Nucleolus).then(|| stability::nucleolus(&gains, tell));
        solved.core = wants(Solution::Core).then(|| Core {
            least: stability::least_core(&gains),
            shapley: solved.shapley.as_ref().map(|shares| stability::examine(model, &gains, shares)),
            gains,
        });
    }
    Ok(solved)
}

fn reach(model: &Model) -> String {
    let limit = number(MAX_VOTERS_BY_QUOTA as f64);
    match model.rule {
        Rule::Voting { .. } => {
            format!(
                "for up to {MAX_LISTED} voters, or while voters × quota is at most {limit} in whole votes"
            )
        }
        _ => format!("for up to {MAX_LISTED} players"),
    }
}
