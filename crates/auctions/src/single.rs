//! One item. The clocks are the sealed rules in motion: English ends at the second price, and Dutch at the first.

use allot_exact::Ratio;

use crate::auction::Auction;
use crate::award::{Award, Direction, award};
use crate::scenario::Rule;

impl Rule {
    pub(crate) fn charges_own_bid(self) -> bool {
        matches!(self, Self::FirstPrice | Self::Dutch | Self::AllPay)
    }
}

/// The winner's price, from an award among the bids that meet the reserve.
pub fn price<N: Clone + From<u8>>(
    rule: Rule,
    direction: Direction,
    reserve: Option<N>,
    award: &Award<N>,
) -> N {
    match (&award.runner_up, reserve) {
        _ if rule.charges_own_bid() => award.bid.clone(),
        (None, Some(reserve)) => reserve,
        (None, None) if direction == Direction::Sell => N::from(0),
        _ => award.second_price(),
    }
}

impl Auction {
    /// Of a bidder's alternatives for the one item, only the keenest counts.
    pub fn keenest(&self, bidder: usize, profile: &[Ratio]) -> Option<usize> {
        let own = self.bids_of(bidder);
        let award = award(self.direction, profile[own.clone()].iter().map(Some))?;
        Some(own.start + award.winner)
    }

    /// The bidder's keenest bid, if it meets the reserve.
    pub fn accepted(&self, bidder: usize, profile: &[Ratio]) -> Option<usize> {
        self.keenest(bidder, profile).filter(|&bid| self.meets_reserve(bid, &profile[bid]))
    }

    /// Places in the award are bidders.
    pub fn award(&self, profile: &[Ratio]) -> Option<Award<Ratio>> {
        let bid = |bidder| self.accepted(bidder, profile).map(|bid| profile[bid].clone());
        award(self.direction, (0..self.names.len()).map(bid))
    }

    pub fn price(&self, award: &Award<Ratio>) -> Ratio {
        price(self.rule, self.direction, self.reserve.clone(), award)
    }
}
