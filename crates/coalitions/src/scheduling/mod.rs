//! Executors that share one piece of work, in plain floating point, for this lab and for simulations.
//!
//! A coalition S takes T(S) = work / Σw + overhead · (|S| − 1), and is worth v(S) = 1 / T(S).
//! These functions check nothing: capacities and work must be positive, and the overhead not negative.
//!
//! ```
//! use allot_coalitions::scheduling::{finishing_time, shapley, split};
//!
//! let capacities = [4.0, 2.0, 1.0, 1.0];
//! assert_eq!(finishing_time(&capacities, 100.0, 0.5), 14.0);
//! assert_eq!(split(100.0, &capacities), [50.0, 25.0, 12.5, 12.5]);
//! let values = shapley(&capacities, 100.0, 0.5);
//! assert!((values.iter().sum::<f64>() - 1.0 / 14.0).abs() < 1e-15);
//! ```

mod integral;

use crate::Scenario;
use crate::coalition::{size, sums_by_member, totals};
use crate::power::shapley_divisors;
use crate::scenario::Game;

/// Up to here, listing every coalition is quicker than the integral.
const FEW: usize = 11;

/// T(S), for the coalition of all these executors.
pub fn finishing_time(capacities: &[f64], work: f64, overhead: f64) -> f64 {
    time(capacities.iter().sum(), capacities.len(), work, overhead)
}

pub(crate) fn time(capacity: f64, members: usize, work: f64, overhead: f64) -> f64 {
    work / capacity + overhead * members.saturating_sub(1) as f64
}

/// v(S), from the coalition's total capacity and its size.
pub(crate) fn value(capacity: f64, members: usize, work: f64, overhead: f64) -> f64 {
    if members == 0 { 0.0 } else { 1.0 / time(capacity, members, work, overhead) }
}

/// A partition's parts, in proportion to capacity, so that all of them finish together.
pub fn split(partition: f64, capacities: &[f64]) -> Vec<f64> {
    let capacity: f64 = capacities.iter().sum();
    capacities.iter().map(|own| partition * own / capacity).collect()
}

/// Each executor's Shapley value, with no sampling, for up to 200 executors. The values sum to v(N).
/// One is negative when its executor costs more in overhead than it brings in capacity.
pub fn shapley(capacities: &[f64], work: f64, overhead: f64) -> Vec<f64> {
    let leads = if capacities.len() <= FEW { by_listing } else { integral::leads };
    let mut values = leads(capacities, work, overhead);
    let whole = value(capacities.iter().sum(), capacities.len(), work, overhead);
    let shift = (whole - values.iter().sum::<f64>()) / capacities.len() as f64;
    values.iter_mut().for_each(|value| *value += shift);
    values
}

/// The Shapley values plus a constant.
fn by_listing(capacities: &[f64], work: f64, overhead: f64) -> Vec<f64> {
    let n = capacities.len();
    let weights: Vec<f64> =
        shapley_divisors(n).map(|divisor| divisor.map_or(0.0, |by| 1.0 / by as f64)).collect();
    let capacity = totals::<f64>(capacities);
    sums_by_member(n, |s| weights[size(s)] * value(capacity[s], size(s), work, overhead)).0
}

/// The same game as a scenario of the coalitions lab. With no `names` the executors are A, B and so on.
pub fn scenario(names: Vec<String>, capacities: &[f64], work: f64, overhead: f64) -> Scenario {
    let game = Game::Executors { capacities: capacities.to_vec(), work, overhead };
    Scenario { players: names, ..Scenario::new(game) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_integral_agrees_with_the_listing() {
        let capacities: Vec<f64> = (1..=13).map(|i| f64::from(i * i % 17) + 0.3).collect();
        for work in [1e-6, 1.0, 100.0, 1e9] {
            for overhead in [0.0, 1e-300, 1e-9, 0.01, 0.5, 1e6] {
                let listed = by_listing(&capacities, work, overhead);
                let scale = listed.iter().fold(0.0, |most: f64, lead| most.max(*lead));
                for (lead, value) in integral::leads(&capacities, work, overhead).iter().zip(&listed) {
                    assert!((lead - (value - listed[0])).abs() < 1e-12 * scale, "{work}, {overhead}");
                }
            }
        }
    }
}
