//! The allocation with the largest total, and what the others would reach without each winner.
//!
//! Floats only steer and bound the search, always with a margin. Totals are added and compared in the
//! offers' own type, so with whole numbers the result is exact.

pub mod bundles;
pub mod greedy;
pub mod knapsack;

use std::iter::successors;
use std::ops::{Add, Sub};

use allot_lab::Error;

use crate::executor::Resources;

/// A set of items, one bit for each.
pub type Items = u128;

pub fn members(items: Items) -> impl Iterator<Item = u8> {
    let rests = successors(Some(items), |rest| Some(rest & rest.wrapping_sub(1)));
    rests.take_while(|&rest| rest != 0).map(|rest| rest.trailing_zeros() as u8)
}

/// Far more than the rounding error of a bound, as a share of the amounts that went into it.
const MARGIN: f64 = 1e-12;

pub trait Quantity: Copy + Default + PartialOrd + Add<Output = Self> + Sub<Output = Self> {
    /// The least by which two totals can differ.
    const GRAIN: f64;
    fn rough(self) -> f64;
}

impl Quantity for f64 {
    const GRAIN: f64 = 0.0;
    fn rough(self) -> f64 {
        self
    }
}

impl Quantity for i128 {
    const GRAIN: f64 = 1.0;
    fn rough(self) -> f64 {
        i64::try_from(self).map_or_else(|_| self as f64, |small| small as f64)
    }
}

/// A bid as the search sees it. Lists of offers keep each bidder's together, in the order that breaks ties.
#[derive(Clone, Copy, Debug)]
pub struct Offer<N> {
    pub id: usize,
    pub bidder: usize,
    /// Never negative.
    pub amount: N,
    pub items: Items,
    pub need: Resources<N>,
}

#[derive(Clone, Debug, Default)]
pub struct Allocation<N> {
    /// The ids of the winning offers, in their order.
    pub winners: Vec<usize>,
    pub total: N,
}

#[derive(Clone, Copy, Debug)]
pub struct OutOfSteps;

impl From<OutOfSteps> for Error {
    fn from(_: OutOfSteps) -> Self {
        Self::at(
            "budget",
            "The exact search ran out of steps. Raise the budget, use fewer bids, or choose the greedy rule.",
        )
    }
}

pub type Searched<T> = Result<T, OutOfSteps>;

/// Bounds the work by a count, so that a scenario is solved or refused alike on every machine.
pub struct Effort<'a> {
    spent: u64,
    budget: u64,
    tell: &'a mut dyn FnMut(f64),
}

impl<'a> Effort<'a> {
    pub fn new(budget: u64, tell: &'a mut dyn FnMut(f64)) -> Self {
        Self { spent: 0, budget, tell }
    }

    pub fn spend(&mut self, steps: usize) -> Searched<()> {
        let before = self.spent;
        self.spent += steps as u64;
        if self.spent >> 18 != before >> 18 {
            (self.tell)((self.spent as f64 / self.budget as f64).min(1.0));
        }
        if self.spent > self.budget { Err(OutOfSteps) } else { Ok(()) }
    }
}

/// The heart of VCG: the others' best allocation without `winner`, and how much less they get with it.
pub fn harm<N: Quantity>(
    offers: &[Offer<N>],
    best: &Allocation<N>,
    winner: &Offer<N>,
    solve: impl FnOnce(&[Offer<N>]) -> Searched<Allocation<N>>,
) -> Searched<(N, Allocation<N>)> {
    let others: Vec<Offer<N>> =
        offers.iter().filter(|offer| offer.bidder != winner.bidder).copied().collect();
    let without = solve(&others)?;
    Ok((without.total - (best.total - winner.amount), without))
}
