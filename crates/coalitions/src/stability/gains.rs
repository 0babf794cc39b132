//! Every coalition's gain, and the search for the coalition with the largest excess.
//! Floating point finds it, and fractions settle whatever is too close to call.

use allot_exact::{Ratio, float};
use allot_lab::Result;

use crate::coalition::{Coalition, Totals, everyone, members};
use crate::model::{Model, sum};

pub const MAX_PLAYERS: usize = 14;
/// Hundreds of times the rounding error of a sum of fifteen terms, as a share of their sizes.
pub const DOUBT: f64 = 1e-12;
/// In a list of rough values, marks a coalition that a search is to pass over.
pub const CLOSED: f64 = f64::NEG_INFINITY;

pub struct Gains {
    pub players: usize,
    pub exact: Vec<Ratio>,
    pub rough: Vec<f64>,
}

impl Gains {
    pub fn of(model: &Model) -> Result<Self> {
        model.at_most(MAX_PLAYERS, "game", "Every coalition is tested")?;
        let exact: Vec<Ratio> = model.table().into_iter().map(|value| model.signed(value)).collect();
        Ok(Self { players: model.players(), rough: exact.iter().map(float).collect(), exact })
    }

    pub fn whole(&self) -> &Ratio {
        &self.exact[everyone(self.players)]
    }

    pub fn alone(&self, player: usize) -> &Ratio {
        &self.exact[1 << player]
    }

    /// What is left once everyone has what they could get alone.
    pub fn surplus(&self) -> Ratio {
        self.whole() - sum((0..self.players).map(|player| self.alone(player)))
    }

    pub fn excess(&self, coalition: Coalition, shares: &[Ratio]) -> Ratio {
        &self.exact[coalition] - sum(members(coalition).map(|player| &shares[player]))
    }

    /// The rough values of the coalitions that could walk out, which are all but nobody and everybody.
    pub fn open(&self) -> Vec<f64> {
        let mut open = self.rough.clone();
        (open[0], open[everyone(self.players)]) = (CLOSED, CLOSED);
        open
    }

    /// An open coalition whose excess is above `level`, if there is one: the largest, to within rounding.
    pub fn unhappiest(&self, open: &[f64], shares: &[Ratio], level: &Ratio) -> Option<Coalition> {
        let (rough_shares, rough_level): (Vec<f64>, _) = (shares.iter().map(float).collect(), float(level));
        let doubt = DOUBT * rough_shares.iter().fold(rough_level.abs(), |size, share| size + share.abs());
        let rough = Totals::<f64>::new(&rough_shares);
        let (worst, excess) = roughly_unhappiest(open, &rough)?;
        if excess > rough_level + doubt {
            return Some(worst);
        }
        let exact = Totals::<Ratio>::new(shares);
        let mut worst = (None, level.clone());
        for coalition in (0..open.len()).filter(|&s| open[s] - rough.of(s) >= rough_level - doubt) {
            let excess = &self.exact[coalition] - exact.of(coalition);
            if excess > worst.1 {
                worst = (Some(coalition), excess);
            }
        }
        worst.0
    }
}

/// Of coalitions that tie, the one with the lowest bit mask.
pub fn roughly_unhappiest(open: &[f64], shares: &Totals<f64>) -> Option<(Coalition, f64)> {
    let mut worst = (0, CLOSED);
    for (block, (values, high)) in open.chunks(shares.low.len()).zip(&shares.high).enumerate() {
        for (place, (value, low)) in values.iter().zip(&shares.low).enumerate() {
            let excess = value - low - high;
            if excess > worst.1 {
                worst = (block * values.len() + place, excess);
            }
        }
    }
    (worst.1 > CLOSED).then_some(worst)
}
