//! The best bids under a capacity of CPU and memory: a knapsack with two sizes, by branch and bound.
//!
//! Bidders are decided in order, winning before losing, so of equal totals the first found is the one that
//! favours earlier bidders. The bound comes from putting a price on each resource: no allocation is worth more
//! than the free room at those prices, plus what each bidder still to come would have left after paying them.

use super::{Allocation, Effort, MARGIN, Offer, Quantity, Searched};
use crate::executor::Resources;

/// Up to here, finding prices takes longer than it saves.
const FEW_OFFERS: usize = 14;
/// What a visit to one partial allocation counts for.
const STEPS_A_VISIT: usize = 4;

pub fn best<N: Quantity>(
    capacity: Resources<N>,
    offers: &[Offer<N>],
    effort: &mut Effort,
) -> Searched<Allocation<N>> {
    let few = offers.len() <= FEW_OFFERS;
    let prices = if few { Resources::default() } else { tightest_prices(capacity, offers, effort)? };
    let mut surplus_from = vec![0.0; offers.len() + 1];
    let mut end = offers.len();
    for own in offers.chunk_by(|a, b| a.bidder == b.bidder).rev() {
        let most =
            own.iter().map(|offer| offer.amount.rough() - cost(prices, offer.need)).fold(0.0, f64::max);
        surplus_from[end - own.len()] = surplus_from[end] + most;
        end -= own.len();
    }
    let ceiling = cost(prices, capacity) + surplus_from[0];
    let slots = if offers.len() < 7 { 0 } else { offers.len().min(32).pow(3).next_power_of_two() };
    let mut search = Search {
        offers,
        prices,
        surplus_from,
        margin: MARGIN * ceiling,
        floor: 0.0,
        seen: vec![None; slots],
        chosen: Vec::new(),
        best: None,
    };
    // The best total is usually just under the ceiling, and a search that expects as much prunes far sooner.
    let mut shortfall: f64 = if few { 1.0 } else { 1.0 / 4096.0 };
    loop {
        search.floor = ceiling * (1.0 - shortfall).max(0.0);
        search.visit(0, capacity, N::default(), effort)?;
        if let Some(best) = search.best {
            return Ok(best);
        }
        effort.spend(slots)?;
        search.seen.fill(None);
        shortfall *= 2.0;
    }
}

struct Search<'a, N> {
    offers: &'a [Offer<N>],
    prices: Resources<f64>,
    /// At the first offer of each bidder: what it and all later bidders have left after paying the prices.
    surplus_from: Vec<f64>,
    margin: f64,
    /// Totals below this are of no interest.
    floor: f64,
    /// A hash table of the next offer, the room and the total. It stops equal tasks being tried in every order.
    seen: Vec<Option<(usize, Resources<N>, N)>>,
    chosen: Vec<usize>,
    best: Option<Allocation<N>>,
}

impl<N: Quantity> Search<'_, N> {
    fn visit(&mut self, mut next: usize, room: Resources<N>, total: N, effort: &mut Effort) -> Searched<()> {
        let reach = total.rough() + cost(self.prices, room) + self.margin;
        while let Some(first) = self.offers.get(next) {
            effort.spend(STEPS_A_VISIT)?;
            if reach + self.surplus_from[next] < self.floor || self.has_done_as_well(next, room, total) {
                return Ok(());
            }
            let own = self.offers[next..].iter().take_while(|offer| offer.bidder == first.bidder);
            next += own.clone().count();
            for offer in own.filter(|offer| room.holds(&offer.need)) {
                self.chosen.push(offer.id);
                self.visit(next, room.less(offer.need), total + offer.amount, effort)?;
                self.chosen.pop();
            }
        }
        if self.best.as_ref().map_or(total.rough() >= self.floor, |best| total > best.total) {
            let best = self.best.get_or_insert_default();
            best.winners.clone_from(&self.chosen);
            best.total = total;
            self.floor = total.rough() + N::GRAIN;
        }
        Ok(())
    }

    fn has_done_as_well(&mut self, next: usize, room: Resources<N>, total: N) -> bool {
        if self.seen.is_empty() {
            return false;
        }
        let mix = |hash: u64, part: N| {
            (hash ^ part.rough().to_bits()).rotate_left(29).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        };
        let slot = (mix(mix(next as u64, room.cpu), room.memory) >> 40) as usize & (self.seen.len() - 1);
        let known = self.seen[slot].is_some_and(|seen| (seen.0, seen.1) == (next, room) && seen.2 >= total);
        if !known {
            self.seen[slot] = Some((next, room, total));
        }
        known
    }
}

fn cost<N: Quantity>(prices: Resources<f64>, need: Resources<N>) -> f64 {
    prices.cpu * need.cpu.rough() + prices.memory * need.memory.rough()
}

/// The bound is convex in the two prices, so one ternary search inside another finds its lowest point.
fn tightest_prices<N: Quantity>(
    capacity: Resources<N>,
    offers: &[Offer<N>],
    effort: &mut Effort,
) -> Searched<Resources<f64>> {
    const CUTS: usize = 16;
    effort.spend(CUTS * CUTS * offers.len())?;
    let capacity = capacity.map(|size| size.rough());
    let rough: Vec<_> = offers
        .iter()
        .map(|offer| (offer.bidder, offer.amount.rough(), offer.need.map(|size| size.rough())))
        .collect();
    let bound = |prices: Resources<f64>| {
        let surplus = |own: &[(usize, f64, Resources<f64>)]| {
            own.iter().map(|&(_, amount, need)| amount - cost(prices, need)).fold(0.0, f64::max)
        };
        cost(prices, capacity) + rough.chunk_by(|a, b| a.0 == b.0).map(surplus).sum::<f64>()
    };
    let lowest = |size: f64, at: &dyn Fn(f64) -> f64| {
        // At a higher price the capacity alone would cost more than the bound at no price.
        let (mut low, mut high) = (0.0, if size > 0.0 { bound(Resources::default()) / size } else { 0.0 });
        for _ in 0..CUTS {
            let (left, right) = (low + 0.49 * (high - low), low + 0.51 * (high - low));
            if at(left) <= at(right) { high = right } else { low = left }
        }
        low
    };
    let with_cpu_at =
        |cpu| Resources { cpu, memory: lowest(capacity.memory, &|memory| bound(Resources { cpu, memory })) };
    Ok(with_cpu_at(lowest(capacity.cpu, &|cpu| bound(with_cpu_at(cpu)))))
}
