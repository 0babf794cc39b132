//! Several goods: a profile in whole numbers, ready for the searches.

use std::cmp::Reverse;

use allot_exact::{IBig, Ratio};
use allot_lab::{Error, Result};

use crate::auction::{Auction, Goods};
use crate::executor::Resources;
use crate::scenario::Rule;
use crate::search::{Allocation, Effort, Offer, Searched, bundles, greedy, knapsack};

/// What bringing one bid to whole numbers counts for.
const STEPS_A_BID: usize = 20;

pub struct Market {
    /// The bids that meet the reserve and could fit, each worth its margin over the reserve.
    pub offers: Vec<Offer<i128>>,
    /// What 1 stands for in an offer's amount.
    unit: Ratio,
    pub capacity: Option<Resources<i128>>,
    pub greedy: bool,
}

impl Market {
    pub fn new(auction: &Auction, profile: &[Ratio], effort: &mut Effort) -> Result<Self> {
        effort.spend(STEPS_A_BID * profile.len())?;
        let greedy = auction.rule == Rule::Greedy;
        let mut bids: Vec<usize> = (0..profile.len())
            .filter(|&bid| auction.meets_reserve(bid, &profile[bid]) && auction.can_fit(bid))
            .collect();
        if greedy {
            effort.spend(STEPS_A_BID * profile.len())?;
            bids.sort_by_cached_key(|&bid| Reverse(auction.score(bid, &profile[bid])));
        }
        let (unit, amounts) = whole(bids.iter().map(|&bid| auction.margin(bid, &profile[bid])).collect())?;
        let offer = |(&id, amount): (&usize, i128)| {
            let bid = &auction.bids[id];
            Offer { id, bidder: bid.bidder, amount, items: bid.items, need: Resources::default() }
        };
        let mut market =
            Self { offers: bids.iter().zip(amounts).map(offer).collect(), unit, capacity: None, greedy };
        if let Goods::Capacity(capacity) = &auction.goods {
            let sizes = || bids.iter().map(|&bid| &auction.bids[bid].need).chain([capacity]);
            let (_, cpus) = whole(sizes().map(|size| size.cpu.clone()).collect())?;
            let (_, memories) = whole(sizes().map(|size| size.memory.clone()).collect())?;
            let mut sizes = cpus.into_iter().zip(memories).map(|(cpu, memory)| Resources { cpu, memory });
            market.capacity = sizes.next_back();
            market.offers.iter_mut().zip(sizes).for_each(|(offer, need)| offer.need = need);
        }
        Ok(market)
    }

    pub fn ratio(&self, amount: i128) -> Ratio {
        Ratio::from(amount) * &self.unit
    }

    pub fn offer(&self, bid: usize) -> Option<&Offer<i128>> {
        self.offers.iter().find(|offer| offer.id == bid)
    }

    /// The rule's allocation, ties included.
    pub fn allocate(&self, effort: &mut Effort) -> Searched<Allocation<i128>> {
        match self.capacity {
            None if !self.greedy => bundles::first_best(&self.offers, effort),
            room => self.solve(room, &self.offers, effort),
        }
    }

    /// The rule's total for some of the offers, where it does not matter who wins a tie.
    pub fn solve(
        &self,
        room: Option<Resources<i128>>,
        offers: &[Offer<i128>],
        effort: &mut Effort,
    ) -> Searched<Allocation<i128>> {
        match room {
            _ if self.greedy => greedy::take(room.unwrap_or_default(), offers, effort),
            Some(room) => knapsack::best(room, offers, effort),
            None => bundles::best(offers, effort),
        }
    }
}

/// The largest unit that measures all the quantities, and each of them in that unit.
fn whole(quantities: Vec<Ratio>) -> Result<(Ratio, Vec<i128>)> {
    // Thousands of numbers this large still add up within 128 bits.
    let most = IBig::from(10).pow(34);
    let too_fine = || {
        Error::at(
            "bidders",
            "Over a common denominator these numbers need more than 34 digits. Round them to fewer decimals.",
        )
    };
    let mut unit = quantities.iter().max().filter(|most| !most.is_zero()).cloned().unwrap_or(Ratio::ONE);
    let largest = unit.clone();
    for quantity in &quantities {
        let times = quantity / &unit;
        if !times.denominator().is_one() {
            unit /= Ratio::from(times.denominator().clone());
            if *(&largest / &unit).numerator() > most {
                return Err(too_fine());
            }
        }
    }
    let count = |quantity: &Ratio| i128::try_from((quantity / &unit).numerator()).map_err(|_| too_fine());
    let counts = quantities.iter().map(count).collect::<Result<_>>()?;
    Ok((unit, counts))
}
