//! Voting power by counting coalitions of each size and weight, never listing them.
//!
//! A voter swings a coalition that loses without them and wins with them. Banzhaf's value counts the
//! swings, and Shapley's weights a swing of k others by the k!(n − 1 − k)! orders in which it happens.

use allot_exact::{Ratio, UBig};

use super::Power;
use crate::model::sum;

/// The size of the table of counts, which takes 32 bytes an entry.
pub const MAX_VOTERS_BY_QUOTA: usize = 2_000_000;

/// `None` when the table would be too large. The weights and the quota are whole numbers.
pub fn power(weights: &[Ratio], quota: &Ratio, tell: &mut dyn FnMut(f64)) -> Option<Power> {
    let n = weights.len();
    // The power to block is the power to pass, and blocking may need fewer votes.
    let to_block = sum(weights) - quota + Ratio::ONE;
    let quota = quota.min(&to_block);
    if *quota < Ratio::ONE {
        return Some(Power { shapley: Some(vec![Ratio::ZERO; n]), raw_banzhaf: Some(vec![Ratio::ZERO; n]) });
    }
    let small = |votes: &Ratio| usize::try_from(votes.min(quota).trunc()).ok();
    let weights: Vec<usize> = weights.iter().map(small).collect::<Option<_>>()?;
    let quota = small(quota).filter(|&quota| quota <= MAX_VOTERS_BY_QUOTA / n)?;
    let losers = Losers::count(&weights, quota, tell);

    let mut factorials = vec![UBig::ONE];
    for k in 1..=n {
        factorials.push(&factorials[k - 1] * k);
    }
    let orders: Vec<UBig> = (0..n).map(|k| &factorials[k] * &factorials[n - 1 - k]).collect();
    let (mut shapley, mut banzhaf) = (Vec::<Ratio>::new(), Vec::<Ratio>::new());
    for (voter, &weight) in weights.iter().enumerate() {
        if let Some(twin) = weights[..voter].iter().position(|&other| other == weight) {
            shapley.push(shapley[twin].clone());
            banzhaf.push(banzhaf[twin].clone());
            continue;
        }
        let swings: Vec<UBig> = (0..n).map(|others| losers.swings(others, weight)).collect();
        let pivots: UBig = swings.iter().zip(&orders).map(|(swings, orders)| swings * orders).sum();
        shapley.push(Ratio::from_parts(pivots.into(), factorials[n].clone()));
        banzhaf.push(Ratio::from_parts(swings.iter().sum::<UBig>().into(), UBig::ONE << (n - 1)));
    }
    Some(Power { shapley: Some(shapley), raw_banzhaf: Some(banzhaf) })
}

/// `up_to[k][t]` coalitions have k members and a weight of at most t, for each t below the quota.
struct Losers {
    up_to: Vec<Vec<Count>>,
}

impl Losers {
    fn count(weights: &[usize], quota: usize, tell: &mut dyn FnMut(f64)) -> Self {
        let n = weights.len();
        let mut counts = vec![vec![Count::default(); quota]; n + 1];
        counts[0][0].low = 1;
        // The lightest and heaviest coalition of each size so far, between which the counts lie.
        let mut bands = vec![(quota, 0); n + 1];
        bands[0] = (0, 0);
        for (voter, &weight) in weights.iter().enumerate() {
            for k in (0..=voter).rev() {
                let (least, most) = (bands[k].0 + weight, (bands[k].1 + weight).min(quota - 1));
                if least <= most {
                    let (without, with) = counts.split_at_mut(k + 1);
                    for (count, joined) in with[0][least..=most].iter_mut().zip(&without[k][least - weight..])
                    {
                        *count = count.plus(*joined);
                    }
                    bands[k + 1] = (bands[k + 1].0.min(least), bands[k + 1].1.max(most));
                }
            }
            tell((voter * voter) as f64 / (n * n) as f64);
        }
        for row in &mut counts {
            for t in 1..quota {
                row[t] = row[t].plus(row[t - 1]);
            }
        }
        Self { up_to: counts }
    }

    /// The coalitions of k members that weigh less than `limit` and lack one voter of this weight: all of
    /// them, less those that hold the voter, which are the same question with one member fewer.
    fn without(&self, k: usize, limit: usize, weight: usize) -> Count {
        let terms = limit.div_ceil(weight).min(k + 1);
        (0..terms)
            .rev()
            .fold(Count::default(), |holding, j| self.up_to[k - j][limit - 1 - j * weight].minus(holding))
    }

    fn swings(&self, others: usize, weight: usize) -> UBig {
        if weight == 0 {
            return UBig::ZERO;
        }
        let quota = self.up_to[0].len();
        let swings = self.without(others, quota, weight).minus(self.without(others, quota - weight, weight));
        (UBig::from(swings.high) << 128) + swings.low
    }
}

/// 256 bits, which hold the 2²⁰⁰ coalitions of 200 voters without an allocation for each count.
#[derive(Clone, Copy, Default)]
struct Count {
    low: u128,
    high: u128,
}

impl Count {
    fn plus(self, other: Self) -> Self {
        let (low, carry) = self.low.overflowing_add(other.low);
        Self { low, high: self.high + other.high + u128::from(carry) }
    }

    fn minus(self, other: Self) -> Self {
        let (low, borrow) = self.low.overflowing_sub(other.low);
        Self { low, high: self.high - other.high - u128::from(borrow) }
    }
}
