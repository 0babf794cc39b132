//! Executors' Shapley values in O(n²) steps for each of about 100 points, in place of 2ⁿ coalitions.
//!
//! With a = overhead · (|S| − 1) and m = work / a, a coalition of capacity c is worth
//!
//! ```text
//! c / (work + a·c) = (1/a) ∫ m·exp(−u·m) · (1 − exp(−u·c)) du,   for u from 0 to ∞.
//! ```
//!
//! exp(−u·c) is a product with one factor for each member, so its sum over all the coalitions of one size
//! is a coefficient of the polynomial Π (1 + factor·z). The trapezium rule in ln u does the rest.

use libm::{exp, expm1, sqrt};

/// The step in ln u. The rule's error is about exp(−π² / STEP), which is as small as rounding.
const STEP: f64 = 0.28;
const NEGLIGIBLE: f64 = 1e-14;

/// How far each Shapley value is above the first executor's: the mean, over sizes and then over coalitions S
/// of the other executors, of v(S ∪ {i}) − v(S ∪ {first}).
pub fn leads(capacities: &[f64], work: f64, overhead: f64) -> Vec<f64> {
    let (first, rest) = (capacities[0], &capacities[1..]);
    let capacity: f64 = capacities.iter().sum();
    let sizes = rest.len() as f64;
    let mut leads: Vec<f64> = capacities.iter().map(|own| (own - first) / work).collect();
    if overhead * sizes * capacity <= NEGLIGIBLE * work {
        return leads;
    }
    let steepest = work / overhead;
    let mut u = f64::max(NEGLIGIBLE / steepest, sqrt(NEGLIGIBLE / steepest / (steepest + capacity)));
    let mut products = vec![0.0; rest.len() * rest.len()];
    while u * steepest / sizes < 40.0 {
        let drops: Vec<f64> = rest.iter().map(|own| expm1(-u * own)).collect();
        let first_drop = expm1(-u * first);
        let sums = sums_without_each(&drops, weights(u, rest.len(), work, overhead), &mut products);
        for ((lead, sum), drop) in leads[1..].iter_mut().zip(sums).zip(drops) {
            *lead += (first_drop - drop) * sum;
        }
        u *= exp(STEP);
    }
    leads.iter().map(|lead| lead / sizes).collect()
}

/// The weight at this point of one coalition S of each size. The empty one needs no integral.
fn weights(u: f64, sizes: usize, work: f64, overhead: f64) -> Vec<f64> {
    let mut weights = vec![0.0; sizes];
    let mut coalitions = 1.0;
    for (size, weight) in weights.iter_mut().enumerate().skip(1) {
        coalitions *= (sizes - size) as f64 / size as f64;
        let delay = overhead * size as f64;
        let decay = u * work / delay;
        *weight = STEP * decay * exp(-decay) / (delay * coalitions);
    }
    weights
}

/// For each executor, the sum over coalitions S without it of weights[|S|] · Π (1 + drop). Row i of
/// `products` is the polynomial of the executors before i, and those after i are folded into the weights.
fn sums_without_each(drops: &[f64], mut weights: Vec<f64>, products: &mut [f64]) -> Vec<f64> {
    let n = drops.len();
    products[0] = 1.0;
    for i in 1..n {
        let (before, row) = products[(i - 1) * n..].split_at_mut(n);
        row[0] = 1.0;
        for ((entry, without), with) in row[1..=i].iter_mut().zip(&before[1..]).zip(&*before) {
            *entry = without + (1.0 + drops[i - 1]) * with;
        }
    }
    let mut sums = vec![0.0; n];
    for i in (0..n).rev() {
        sums[i] =
            products[i * n..][..=i].iter().zip(&weights).map(|(product, weight)| product * weight).sum();
        for size in 0..i {
            weights[size] += (1.0 + drops[i]) * weights[size + 1];
        }
    }
    sums
}
