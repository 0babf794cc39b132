//! The best bids for bundles of items: weighted set packing, by branch and bound.
//!
//! The bound comes from a price on each item. Whatever the prices, no allocation is worth more than all the items
//! at those prices plus what each bidder would have left after buying its favourite bundle. Raising the price of
//! what several want, and lowering that of what nobody wants, tightens it (a Lagrangian bound, by subgradient steps).

use super::{Allocation, Effort, Items, MARGIN, Offer, Quantity, Searched, members};

/// Rounds of price changes at the start, and after each decision.
const FIRST_ROUNDS: usize = 80;
const LATER_ROUNDS: usize = 12;

/// Any allocation with the best total.
pub fn best(offers: &[Offer<i128>], effort: &mut Effort) -> Searched<Allocation<i128>> {
    let mut search = Search::new(offers, effort);
    search.solve()?;
    Ok(search.allocation())
}

/// Of the allocations with the best total, the one that favours earlier offers.
pub fn first_best(offers: &[Offer<i128>], effort: &mut Effort) -> Searched<Allocation<i128>> {
    let mut search = Search::new(offers, effort);
    let prices = search.solve()?;
    let (most, mut total) = (search.best_total, 0);
    let mut open: Vec<usize> = (0..offers.len()).collect();
    while !open.is_empty() {
        let first = open.remove(0);
        let rest = search.compatible(&open, first);
        search.chosen.push(first);
        if !search.best.contains(&first) {
            search.best_total = most - 1;
            search.visit(rest.clone(), total + offers[first].amount, &mut prices.clone(), LATER_ROUNDS)?;
        }
        if search.best.contains(&first) {
            (open, total) = (rest, total + offers[first].amount);
        } else {
            search.chosen.pop();
        }
    }
    search.best_total = most;
    Ok(search.allocation())
}

struct Search<'a, 'e> {
    offers: &'a [Offer<i128>],
    /// Each offer's amount as a float, and its items as a list.
    rough: Vec<(f64, Vec<u8>)>,
    effort: &'a mut Effort<'e>,
    margin: f64,
    chosen: Vec<usize>,
    best: Vec<usize>,
    best_total: i128,
}

impl<'a, 'e> Search<'a, 'e> {
    fn new(offers: &'a [Offer<i128>], effort: &'a mut Effort<'e>) -> Self {
        let rough: Vec<_> =
            offers.iter().map(|offer| (offer.amount.rough(), members(offer.items).collect())).collect();
        let margin = MARGIN * rough.iter().map(|(amount, _)| amount).sum::<f64>();
        Self { offers, rough, effort, margin, chosen: Vec::new(), best: Vec::new(), best_total: 0 }
    }

    /// Gives the prices that it started from, which suit any later search of the same offers.
    fn solve(&mut self) -> Searched<Vec<f64>> {
        let all = self.offers.iter().fold(0, |all, offer| all | offer.items);
        let mut prices = vec![0.0_f64; (Items::BITS - all.leading_zeros()) as usize];
        for (amount, items) in &self.rough {
            for &item in items {
                prices[item as usize] = prices[item as usize].max(0.8 * amount / items.len() as f64);
            }
        }
        let mut open: Vec<usize> = (0..self.offers.len()).collect();
        self.haggle(&mut open, 0, &mut prices, FIRST_ROUNDS)?;
        self.visit(open, 0, &mut prices.clone(), LATER_ROUNDS)?;
        Ok(prices)
    }

    fn allocation(&self) -> Allocation<i128> {
        let winners = self.offers.iter().enumerate().filter(|(at, _)| self.best.contains(at));
        Allocation { winners: winners.map(|(_, offer)| offer.id).collect(), total: self.best_total }
    }

    fn compatible(&self, open: &[usize], taken: usize) -> Vec<usize> {
        let Offer { bidder, items, .. } = self.offers[taken];
        open.iter()
            .copied()
            .filter(|&at| self.offers[at].bidder != bidder && self.offers[at].items & items == 0)
            .collect()
    }

    /// Tries the most promising open offer as a winner, and then does without it.
    fn visit(
        &mut self,
        mut open: Vec<usize>,
        total: i128,
        prices: &mut [f64],
        rounds: usize,
    ) -> Searched<()> {
        if total > self.best_total {
            self.best_total = total;
            self.best.clone_from(&self.chosen);
        }
        while let Some(next) = self.haggle(&mut open, total, prices, rounds)? {
            open.retain(|&at| at != next);
            self.chosen.push(next);
            let rest = self.compatible(&open, next);
            self.visit(rest, total + self.offers[next].amount, &mut prices.to_vec(), rounds)?;
            self.chosen.pop();
        }
        Ok(())
    }

    /// Adjusts the prices, and closes the offers that they show cannot be part of a better allocation.
    /// Gives the open offer that was most in favour, or `None` when nothing better can be reached from here.
    fn haggle(
        &mut self,
        open: &mut Vec<usize>,
        total: i128,
        prices: &mut [f64],
        rounds: usize,
    ) -> Searched<Option<usize>> {
        let needed = (self.best_total + 1 - total).rough() - self.margin;
        let mut favour = vec![0.0; self.offers.len()];
        // For each open offer, how much its bidder would lose by taking it in place of its favourite.
        let mut regrets = Vec::with_capacity(open.len());
        let mut excess = vec![0.0; prices.len()];
        let (mut stride, mut lowest) = (1.5, f64::INFINITY);
        for _ in 0..rounds {
            self.effort.spend(open.len() + prices.len() / 4)?;
            let mut bound = 0.0;
            excess.fill(0.0);
            for item in members(open.iter().fold(0, |all, &at| all | self.offers[at].items)) {
                bound += prices[item as usize];
                excess[item as usize] = -1.0;
            }
            regrets.clear();
            for own in open.chunk_by(|&a, &b| self.offers[a].bidder == self.offers[b].bidder) {
                let (mut favourite, mut most, from) = (None, 0.0, regrets.len());
                for &at in own {
                    let (amount, items) = &self.rough[at];
                    let surplus = amount - items.iter().map(|&item| prices[item as usize]).sum::<f64>();
                    regrets.push(-surplus);
                    if surplus > most {
                        (favourite, most) = (Some(at), surplus);
                    }
                }
                regrets[from..].iter_mut().for_each(|regret| *regret += most);
                bound += most;
                if let Some(at) = favourite {
                    favour[at] += self.rough[at].0;
                    self.rough[at].1.iter().for_each(|&item| excess[item as usize] += 1.0);
                }
            }
            let mut regret = regrets.iter();
            open.retain(|_| regret.next().is_some_and(|regret| bound - regret >= needed));
            if open.is_empty() {
                return Ok(None);
            }
            if bound >= lowest {
                stride *= 0.9;
            }
            lowest = lowest.min(bound);
            let movable = prices.iter().zip(&excess).filter(|&(&price, &excess)| price > 0.0 || excess > 0.0);
            let spread = movable.map(|(_, excess)| excess * excess).sum::<f64>().max(1.0);
            let step = stride * (bound - (0.98 * needed).max(0.9 * lowest)) / spread;
            for (price, excess) in prices.iter_mut().zip(&excess) {
                *price = (*price + step * excess).max(0.0);
            }
        }
        Ok(open.iter().copied().max_by(|&a, &b| favour[a].total_cmp(&favour[b])))
    }
}
