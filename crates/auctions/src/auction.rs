//! An auction once its scenario has been checked: goods, bidders and one flat list of bids.

use allot_exact::Ratio;

use crate::award::Direction;
use crate::executor::Resources;
use crate::scenario::Rule;
use crate::search::{Items, members};

pub struct Auction {
    pub rule: Rule,
    pub direction: Direction,
    pub reserve: Option<Ratio>,
    pub goods: Goods,
    pub items: Vec<String>,
    pub names: Vec<String>,
    /// Each bidder's together, in the order that breaks ties.
    pub bids: Vec<Entry>,
}

#[derive(PartialEq)]
pub enum Goods {
    One,
    Bundles,
    Capacity(Resources<Ratio>),
}

pub struct Entry {
    pub bidder: usize,
    pub amount: Ratio,
    pub value: Ratio,
    pub items: Items,
    pub need: Resources<Ratio>,
}

/// An amount for every bid. Trying a lie is running the same auction on another profile.
pub type Profile = Vec<Ratio>;

impl Auction {
    pub fn stated(&self) -> Profile {
        self.bids.iter().map(|bid| bid.amount.clone()).collect()
    }

    pub fn bids_of(&self, bidder: usize) -> std::ops::Range<usize> {
        let before = |bidder| self.bids.partition_point(|bid| bid.bidder < bidder);
        before(bidder)..before(bidder + 1)
    }

    pub fn won_by(&self, bidder: usize, winners: &[usize]) -> Option<usize> {
        winners.iter().copied().find(|&bid| self.bids[bid].bidder == bidder)
    }

    pub fn name_on(&self, bid: usize) -> &str {
        &self.names[self.bids[bid].bidder]
    }

    pub fn items_in(&self, bid: usize) -> Vec<String> {
        members(self.bids[bid].items).map(|item| self.items[item as usize].clone()).collect()
    }

    pub fn sells(&self) -> bool {
        self.direction == Direction::Sell
    }

    /// Buying is selling with every difference turned round.
    pub fn signed(&self, difference: Ratio) -> Ratio {
        if self.sells() { difference } else { -difference }
    }

    /// The reserve on all that a bid asks for.
    pub fn reserve_on(&self, bid: usize) -> Ratio {
        let count = self.bids[bid].items.count_ones().max(1);
        self.reserve.as_ref().map_or(Ratio::ZERO, |reserve| reserve * Ratio::from(count))
    }

    /// How far an amount is on the right side of the reserve.
    pub fn margin(&self, bid: usize, amount: &Ratio) -> Ratio {
        self.signed(amount - self.reserve_on(bid))
    }

    /// The amount that has this margin.
    pub fn at_margin(&self, bid: usize, margin: Ratio) -> Ratio {
        self.reserve_on(bid) + self.signed(margin)
    }

    pub fn meets_reserve(&self, bid: usize, amount: &Ratio) -> bool {
        self.reserve.is_none() || self.margin(bid, amount) >= Ratio::ZERO
    }

    pub fn can_fit(&self, bid: usize) -> bool {
        !matches!(&self.goods, Goods::Capacity(capacity) if !capacity.holds(&self.bids[bid].need))
    }

    /// What the greedy rule divides by: the number of items, or the larger share of the capacity.
    pub fn size(&self, bid: usize) -> Ratio {
        let Entry { items, need, .. } = &self.bids[bid];
        let Goods::Capacity(capacity) = &self.goods else { return items.count_ones().into() };
        let share = |need: &Ratio, all: &Ratio| if all.is_zero() { Ratio::ZERO } else { need / all };
        share(&need.cpu, &capacity.cpu).max(share(&need.memory, &capacity.memory))
    }

    /// What the greedy rule ranks by, for a bid that can fit.
    pub fn score(&self, bid: usize, amount: &Ratio) -> Ratio {
        self.margin(bid, amount) / self.size(bid)
    }

    /// A bidder's true value for what it won, less what it paid. When buying, the reverse.
    pub fn gain(&self, won: Option<usize>, payment: &Ratio) -> Ratio {
        self.signed(won.map_or(Ratio::ZERO, |bid| self.bids[bid].value.clone()) - payment)
    }

    pub fn total(&self, winners: &[usize]) -> Ratio {
        winners.iter().fold(Ratio::ZERO, |sum, &bid| sum + &self.bids[bid].amount)
    }
}
