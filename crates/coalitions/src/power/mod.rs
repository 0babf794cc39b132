//! Shapley and Banzhaf values, each by the quickest exact way that the kind of game allows.
//!
//! Both average what a player adds, v(S ∪ {i}) − v(S): Shapley (1953) over all orders of arrival, and
//! Banzhaf over all coalitions S.

pub mod airport;
mod counting;
mod listing;
pub mod sampling;

use allot_exact::{Ratio, float};

pub use counting::MAX_VOTERS_BY_QUOTA;
pub use listing::shapley_divisors;

use crate::model::{Model, Rule, sum};
use crate::scheduling;

/// Either list is `None` when the game is too large for it, and may be when it was not wanted.
#[derive(Default)]
pub struct Power {
    pub shapley: Option<Vec<Ratio>>,
    /// Not yet scaled to sum to 1.
    pub raw_banzhaf: Option<Vec<Ratio>>,
}

pub fn of(model: &Model, wants_banzhaf: bool, tell: &mut dyn FnMut(f64)) -> Power {
    match &model.rule {
        Rule::Airport => airport::power(&model.holdings),
        Rule::Voting { quota } => counting::power(&model.holdings, quota, tell)
            .unwrap_or_else(|| listing::power(model, wants_banzhaf)),
        Rule::Executors { work, overhead } => {
            let (capacities, work, overhead) = (model.rough_holdings(), float(work), float(overhead));
            let ratios = |values: Vec<f64>| {
                values.into_iter().map(|value| value.try_into().unwrap_or_default()).collect()
            };
            let banzhaf = wants_banzhaf.then(|| listing::banzhaf_of_executors(&capacities, work, overhead));
            let shapley = scheduling::shapley(&capacities, work, overhead);
            Power { shapley: Some(ratios(shapley)), raw_banzhaf: banzhaf.flatten().map(ratios) }
        }
        Rule::Listed { .. } | Rule::Bankruptcy { .. } => listing::power(model, wants_banzhaf),
    }
}

/// Scaled to sum to 1, if they can be.
pub fn normalised(raw: &[Ratio]) -> Option<Vec<Ratio>> {
    let total = sum(raw);
    (!total.is_zero()).then(|| raw.iter().map(|value| value / &total).collect())
}
