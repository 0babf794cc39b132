//! Bidders for one item whose values are independent and uniform from 0 to 1: how they bid, and what theory expects.

pub mod play;
pub mod revenue;

use crate::award::{Direction, award};
use crate::scenario::{Bots, Rule};
use crate::single::price;

/// A rule and a reserve, with the bots who face them.
pub struct Table {
    rule: Rule,
    reserve: f64,
    bidders: i32,
    honest: bool,
    /// The least value with which a bot bids at all.
    cutoff: f64,
}

impl Table {
    pub fn new(bots: &Bots, rule: Rule, reserve: f64) -> Self {
        // Under all-pay the reserve is lost unless the bid wins, which for the least value v has the chance v^(n − 1).
        let wary = rule == Rule::AllPay && !bots.honest;
        let cutoff = if wary { libm::pow(reserve, 1.0 / f64::from(bots.bidders)) } else { reserve };
        Self { rule, reserve, bidders: bots.bidders as i32, honest: bots.honest, cutoff }
    }

    /// The symmetric equilibrium. With no reserve, a first-price bid is (n − 1)/n of the value.
    pub fn bid(&self, value: f64) -> Option<f64> {
        let (n, r) = (f64::from(self.bidders), self.reserve);
        let bid = || match self.rule {
            _ if self.honest || !self.rule.charges_own_bid() || value == 0.0 => value,
            Rule::AllPay => r + (n - 1.0) / n * (value.powi(self.bidders) - r),
            _ => value * (n - 1.0 + (r / value).powi(self.bidders)) / n,
        };
        (value >= self.cutoff).then(|| bid().max(r))
    }

    /// The winner and its price. Under all-pay the other bids are paid too.
    pub fn settle(&self, bids: &[Option<f64>]) -> Option<(usize, f64)> {
        let award = award(Direction::Sell, bids.iter().copied())?;
        Some((award.winner, price(self.rule, Direction::Sell, Some(self.reserve), &award)))
    }

    /// In equilibrium this depends only on the cutoff, whatever the rule: revenue equivalence.
    pub fn expected_revenue(&self) -> f64 {
        let (n, above) = (f64::from(self.bidders), |power: i32| 1.0 - self.cutoff.powi(power));
        match self.rule {
            Rule::AllPay if self.honest => n * above(2) / 2.0,
            rule if self.honest && rule.charges_own_bid() => n / (n + 1.0) * above(self.bidders + 1),
            _ => 2.0 * n / (n + 1.0) * above(self.bidders + 1) - above(self.bidders),
        }
    }

    /// Bids rise with values, so the keenest bidder wins unless even it stays out.
    pub fn expected_efficiency(&self) -> f64 {
        1.0 - self.cutoff.powi(self.bidders)
    }
}
