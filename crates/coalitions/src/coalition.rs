//! A coalition is a bit mask, the first player in bit 0, so it is also its own place in a table of values.

use std::ops::{Add, AddAssign};

pub type Coalition = usize;

pub fn everyone(players: usize) -> Coalition {
    (1 << players) - 1
}

pub fn size(coalition: Coalition) -> usize {
    coalition.count_ones() as usize
}

pub fn members(mut coalition: Coalition) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let first = (coalition != 0).then(|| coalition.trailing_zeros() as usize)?;
        coalition &= coalition - 1;
        Some(first)
    })
}

/// What the members of each coalition hold between them, at one addition a coalition.
pub fn totals<T: Clone + Default>(holdings: &[T]) -> Vec<T>
where
    for<'a> &'a T: Add<Output = T>,
{
    let mut totals = vec![T::default(); 1 << holdings.len()];
    for (player, holding) in holdings.iter().enumerate() {
        let (without, with) = totals.split_at_mut(1 << player);
        with.iter_mut().zip(&*without).for_each(|(with, without)| *with = without + holding);
    }
    totals
}

/// The same totals from two short tables, one for each half of the players.
pub struct Totals<T> {
    pub low: Vec<T>,
    pub high: Vec<T>,
}

impl<T: Clone + Default> Totals<T>
where
    for<'a> &'a T: Add<Output = T>,
{
    pub fn new(holdings: &[T]) -> Self {
        let (low, high) = holdings.split_at(holdings.len().div_ceil(2));
        Self { low: totals::<T>(low), high: totals::<T>(high) }
    }

    pub fn of(&self, coalition: Coalition) -> T {
        &self.low[coalition & (self.low.len() - 1)] + &self.high[coalition >> self.low.len().ilog2()]
    }
}

/// Every coalition but the empty one, the smallest first, as a textbook lists them.
pub fn by_size(players: usize) -> impl Iterator<Item = Coalition> {
    let mirrored =
        move |coalition: Coalition| coalition.reverse_bits() >> (Coalition::BITS as usize - players);
    let of_size =
        move |wanted| (1..=everyone(players)).rev().map(mirrored).filter(move |&s| size(s) == wanted);
    (1..=players).flat_map(of_size)
}

/// The ways to choose `some` of `all`, for the small numbers at which coalitions can be listed.
pub fn choose(all: usize, some: usize) -> usize {
    (0..some).fold(1, |ways, chosen| ways * (all - chosen) / (chosen + 1))
}

/// For each player, the sum of `term` over the coalitions that hold the player; then its sum over all.
/// Halving the table player by player takes two additions a coalition, where the plain way takes n/2.
pub fn sums_by_member<T>(players: usize, term: impl Fn(Coalition) -> T) -> (Vec<T>, T)
where
    T: Clone + Default + for<'a> AddAssign<&'a T>,
{
    let mut sums = vec![T::default(); players];
    // A few players at a time, so that the table in hand stays small enough for the processor's cache.
    let (inner, outer) = sums.split_at_mut(players / 2);
    let first = inner.len();
    let block =
        |high: Coalition| halve((0..1 << first).map(|low| term(high << first | low)).collect(), inner);
    let all = halve((0..1 << outer.len()).map(block).collect(), outer);
    (sums, all)
}

/// Folds the half of the table that holds the last player onto the half that does not, until one sum is left.
fn halve<T: Default + for<'a> AddAssign<&'a T>>(mut table: Vec<T>, sums: &mut [T]) -> T {
    for (player, sum) in sums.iter_mut().enumerate().rev() {
        let (without, with) = table[..2 << player].split_at_mut(1 << player);
        let mut total = T::default();
        for (without, with) in without.iter_mut().zip(&*with) {
            total += with;
            *without += with;
        }
        *sum += &total;
    }
    table.swap_remove(0)
}
