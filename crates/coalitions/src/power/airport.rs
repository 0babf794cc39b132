//! An airport's runway is built stretch by stretch, and each stretch is a small game of its own among the m
//! players who need it. One of them pays for it if they arrive first of the m (1 order in m), or if none of
//! the others is in the coalition (1 coalition in 2^(m−1)).

use allot_exact::{Ratio, UBig};

use super::Power;

pub struct Stretch {
    /// The cost of the runway up to this stretch's far end.
    pub end: Ratio,
    pub cost: Ratio,
    pub users: usize,
}

pub fn stretches(costs: &[Ratio]) -> Vec<Stretch> {
    let mut stretches = Vec::new();
    let mut built = &Ratio::ZERO;
    while let Some(end) = costs.iter().filter(|&cost| cost > built).min() {
        let users = costs.iter().filter(|&cost| cost >= end).count();
        stretches.push(Stretch { end: end.clone(), cost: end - built, users });
        built = end;
    }
    stretches
}

pub fn power(costs: &[Ratio]) -> Power {
    let stretches = stretches(costs);
    let bills = |one_in: fn(usize) -> UBig| {
        let mut bills = vec![Ratio::ZERO];
        for (index, stretch) in stretches.iter().enumerate() {
            bills.push(&bills[index] + &stretch.cost / Ratio::from(one_in(stretch.users)));
        }
        let used = |cost: &Ratio| stretches.partition_point(|stretch| stretch.end <= *cost);
        Some(costs.iter().map(|cost| bills[used(cost)].clone()).collect())
    };
    Power { shapley: bills(UBig::from), raw_banzhaf: bills(|users| UBig::ONE << (users - 1)) }
}
