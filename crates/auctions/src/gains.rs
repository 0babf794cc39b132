//! A bidder's gain against the amount of one of its bids.

use allot_exact::{Ratio, float, fraction};
use allot_lab::Result;
use schemars::JsonSchema;
use serde::Serialize;

use crate::auction::Auction;
use crate::search::Effort;
use crate::thresholds;

#[derive(Serialize, JsonSchema)]
pub struct Curve {
    /// From a bid of 0 upwards.
    pub stretches: Vec<Stretch>,
    /// The bid as it stands, and its gain.
    pub stated: [f64; 2],
    /// The true value, and the gain from bidding it.
    pub honest: [f64; 2],
}

/// A range of amounts over which the gain is a straight line.
#[derive(Serialize, JsonSchema)]
pub struct Stretch {
    pub amounts: [f64; 2],
    pub gains: [f64; 2],
    /// Whether this bid is a winner here.
    pub wins: bool,
}

pub fn curve(auction: &Auction, bid: usize, effort: &mut Effort) -> Result<Curve> {
    let entry = &auction.bids[bid];
    let mut profile = auction.stated();
    let mut ends = thresholds::of(auction, bid, &profile, effort)?;
    let furthest = ends.iter().chain([&entry.value, &entry.amount]).max().filter(|most| !most.is_zero());
    ends.push(furthest.map_or(Ratio::ONE, |most| most * fraction(5, 4)));
    ends.insert(0, Ratio::ZERO);
    ends.dedup();

    let mut trial = |amount: &Ratio| {
        profile[bid] = amount.clone();
        auction.trial(entry.bidder, &profile, effort)
    };
    let mut stretches = Vec::new();
    for (from, to) in ends.iter().zip(&ends[1..]) {
        // The ends themselves are ties, so the line is drawn through two points inside.
        let quarter = (to - from) * fraction(1, 4);
        let ((bill, near), (_, far)) = (trial(&(from + &quarter))?, trial(&(to - &quarter))?);
        let rise = (&far - &near) * fraction(1, 2);
        stretches.push(Stretch {
            amounts: [float(from), float(to)],
            gains: [float(&(near - &rise)), float(&(far + rise))],
            wins: bill.won == Some(bid),
        });
    }
    let mut point = |amount: &Ratio| trial(amount).map(|(_, gain)| [float(amount), float(&gain)]);
    Ok(Curve { stretches, stated: point(&entry.amount)?, honest: point(&entry.value)? })
}
