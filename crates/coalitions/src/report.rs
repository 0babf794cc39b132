use allot_exact::{Exact, Ratio, float};
use allot_lab::{Headline, Why};
use allot_sim::Estimate;
use schemars::JsonSchema;
use serde::Serialize;

use crate::coalition::members;
use crate::model::{Amount, Model, Rule, sum};
use crate::pictures::{Split, Triangle};
use crate::scenario::Goal;
use crate::solve::{Core, Solved};
use crate::{explain, power};

/// Every list is in the order of `players`. What was not worked out is null.
#[derive(Serialize, JsonSchema)]
pub struct Report {
    pub headline: Headline,
    pub players: Vec<String>,
    pub goal: Goal,
    /// The value of all the players together.
    pub together: Amount,
    /// The value of each player alone.
    pub alone: Vec<Amount>,
    /// In a vote, each voter's share of all the votes.
    pub vote_shares: Option<Vec<f64>>,
    /// What each player adds, averaged over all orders of arrival.
    pub shapley: Option<Vec<Amount>>,
    /// Stands in for `shapley` when the game is too large for it.
    pub sampled_shapley: Option<Vec<Estimate>>,
    /// Scaled to sum to 1. Null too when the raw values sum to 0.
    pub banzhaf: Option<Vec<Amount>>,
    /// Null too when the game has no imputation.
    pub nucleolus: Option<Vec<Amount>>,
    pub core_is_empty: Option<bool>,
    pub shapley_is_in_core: Option<bool>,
    pub least_core: Option<LeastCore>,
    /// For three players who have something to gain from each other.
    pub triangle: Option<Triangle>,
    /// For executors: the partition, split among them all.
    pub split: Option<Split>,
    /// What the game's size left out.
    pub notes: Vec<String>,
}

#[derive(Serialize, JsonSchema)]
pub struct LeastCore {
    /// The least that the largest excess can be. The core is empty when it is above 0.
    pub epsilon: Amount,
    /// One allocation that attains it.
    pub shares: Vec<Amount>,
    /// Coalitions that prove that no allocation does better. Each player's weights sum to 1.
    pub proof: Vec<Weighted>,
    pub why: Why,
}

#[derive(Serialize, JsonSchema)]
pub struct Weighted {
    pub members: Vec<usize>,
    pub weight: Exact,
}

impl Report {
    pub(crate) fn new(model: &Model, solved: Solved) -> Self {
        let (core, split) = (solved.core.as_ref(), Split::of(model));
        let banzhaf = solved.raw_banzhaf.as_deref().and_then(power::normalised);
        let nucleolus = solved.nucleolus.as_ref().and_then(Option::as_ref);
        let votes = matches!(model.rule, Rule::Voting { .. }).then(|| sum(&model.holdings));
        let vote_shares = |votes: Ratio| model.holdings.iter().map(|own| float(&(own / &votes))).collect();
        Self {
            headline: explain::headline(model, &solved, split.as_ref()),
            players: model.names.clone(),
            goal: model.goal,
            together: model.amount(&model.whole()),
            alone: model.amounts(&model.alone()),
            vote_shares: votes.filter(|votes| !votes.is_zero()).map(vote_shares),
            shapley: solved.shapley.map(|shares| model.amounts(&shares)),
            sampled_shapley: solved.sampled,
            banzhaf: banzhaf.map(|shares| model.amounts(&shares)),
            nucleolus: nucleolus.map(|found| model.amounts_of_gains(&found.shares)),
            core_is_empty: core.map(Core::is_empty),
            shapley_is_in_core: core.and_then(|core| Some(core.shapley.as_ref()?.in_core)),
            least_core: core.and_then(|core| least_core(model, core)),
            triangle: core.and_then(|core| Triangle::of(model, &core.gains)),
            split,
            notes: solved.notes,
        }
    }
}

fn least_core(model: &Model, core: &Core) -> Option<LeastCore> {
    let least = core.least.as_ref()?;
    let weighted = |(coalition, weight): (_, Ratio)| Weighted {
        members: members(coalition).collect(),
        weight: weight.into(),
    };
    Some(LeastCore {
        epsilon: model.amount(&least.level),
        shares: model.amounts_of_gains(&least.shares),
        proof: least.balanced().into_iter().map(weighted).collect(),
        why: explain::core(model, core),
    })
}
