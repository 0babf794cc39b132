//! One item and sealed bids: who wins, and which bid would set a second price (Vickrey, 1961).

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Direction {
    /// The highest bid wins, and pays.
    #[default]
    Sell,
    /// The lowest bid wins, and is paid.
    Buy,
}

impl Direction {
    pub(crate) fn beats<N: PartialOrd>(self, bid: &N, other: &N) -> bool {
        match self {
            Self::Sell => bid > other,
            Self::Buy => bid < other,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Award<N> {
    /// The winner's place among the bids. Equal bids go to the one listed first.
    pub winner: usize,
    pub bid: N,
    /// The best of the other bids, with its place.
    pub runner_up: Option<(usize, N)>,
    /// How many made the winning bid, the winner included. Past 1, the tie rule decided.
    pub tied: usize,
}

impl<N: Clone> Award<N> {
    /// The runner-up's bid, or the winner's own when nobody else bid.
    pub fn second_price(&self) -> N {
        self.runner_up.as_ref().map_or(&self.bid, |(_, bid)| bid).clone()
    }
}

/// A bid of `None` abstains. There is no award when all do.
pub fn award<N: PartialOrd>(
    direction: Direction,
    bids: impl IntoIterator<Item = Option<N>>,
) -> Option<Award<N>> {
    let mut bids = bids.into_iter().enumerate().filter_map(|(place, bid)| Some((place, bid?)));
    let (winner, bid) = bids.next()?;
    let mut best = Award { winner, bid, runner_up: None, tied: 1 };
    for (place, bid) in bids {
        if direction.beats(&bid, &best.bid) {
            best = Award { winner: place, bid, runner_up: Some((best.winner, best.bid)), tied: 1 };
            continue;
        }
        best.tied += usize::from(bid == best.bid);
        if best.runner_up.as_ref().is_none_or(|(_, second)| direction.beats(&bid, second)) {
            best.runner_up = Some((place, bid));
        }
    }
    Some(best)
}
