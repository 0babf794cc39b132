//! Running an auction on a profile: who wins, and then what each pays.

use allot_exact::Ratio;
use allot_lab::Result;

use crate::auction::{Auction, Goods};
use crate::award::Award;
use crate::market::Market;
use crate::scenario::Rule;
use crate::search::{Allocation, Effort, harm};

/// What comparing one bid for a single item counts for.
const STEPS_A_BID: usize = 10;

pub struct Sale<'a> {
    pub auction: &'a Auction,
    profile: &'a [Ratio],
    /// The winning bids.
    pub winners: Vec<usize>,
    pub decided: Decided,
}

pub enum Decided {
    Alone(Option<Award<Ratio>>),
    Together(Market, Allocation<i128>),
}

/// What a winner costs the others. Totals count each bid's margin over the reserve.
pub struct Harm {
    pub with: Ratio,
    pub without: Ratio,
    /// The bids that would win without it.
    pub instead: Vec<usize>,
}

#[derive(Default)]
pub struct Bill {
    pub won: Option<usize>,
    /// Paid by the bidder, or when buying paid to it.
    pub payment: Ratio,
    pub harm: Option<Harm>,
}

impl<'a> Sale<'a> {
    pub fn new(auction: &'a Auction, profile: &'a [Ratio], effort: &mut Effort) -> Result<Self> {
        let (winners, decided) = if auction.goods == Goods::One {
            effort.spend(STEPS_A_BID * (profile.len() + auction.names.len()))?;
            let award = auction.award(profile);
            let winner = award.as_ref().and_then(|award| auction.keenest(award.winner, profile));
            (winner.into_iter().collect(), Decided::Alone(award))
        } else {
            let market = Market::new(auction, profile, effort)?;
            let allocation = market.allocate(effort)?;
            (allocation.winners.clone(), Decided::Together(market, allocation))
        };
        Ok(Self { auction, profile, winners, decided })
    }

    pub fn bill(&self, bidder: usize, effort: &mut Effort) -> Result<Bill> {
        let Self { auction, profile, .. } = self;
        let won = auction.won_by(bidder, &self.winners);
        let plain = |payment| Ok(Bill { won, payment, harm: None });
        match (&self.decided, won) {
            (_, None) if auction.rule == Rule::AllPay => {
                plain(auction.accepted(bidder, profile).map_or(Ratio::ZERO, |bid| profile[bid].clone()))
            }
            (Decided::Alone(Some(award)), Some(_)) => plain(auction.price(award)),
            (_, Some(bid)) if auction.rule.charges_own_bid() => plain(profile[bid].clone()),
            (Decided::Together(market, best), Some(bid)) if let Some(offer) = market.offer(bid) => {
                let (harm, without) = harm(&market.offers, best, offer, |others| {
                    market.solve(market.capacity, others, effort)
                })?;
                let payment = auction.at_margin(bid, market.ratio(harm));
                let with = market.ratio(best.total - offer.amount);
                Ok(Bill {
                    won,
                    payment,
                    harm: Some(Harm { with, without: market.ratio(without.total), instead: without.winners }),
                })
            }
            _ => plain(Ratio::ZERO),
        }
    }

    pub fn bills(&self, effort: &mut Effort) -> Result<Vec<Bill>> {
        (0..self.auction.names.len()).map(|bidder| self.bill(bidder, effort)).collect()
    }
}

impl Auction {
    /// One bidder's bill and true gain under a profile.
    pub fn trial(&self, bidder: usize, profile: &[Ratio], effort: &mut Effort) -> Result<(Bill, Ratio)> {
        let bill = Sale::new(self, profile, effort)?.bill(bidder, effort)?;
        let gain = self.gain(bill.won, &bill.payment);
        Ok((bill, gain))
    }
}
