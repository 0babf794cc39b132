//! Table 2 of Blyakherov and Petrova (2025), to set beside what the model gives. Nothing is computed from it.

use schemars::JsonSchema;
use serde::Serialize;

use crate::measures::Measure;
use crate::scenario::Policy;

/// A figure as the paper prints it, with percentages as shares.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Printed {
    pub measure: Measure,
    pub policy: Policy,
    pub mean: f64,
    /// What follows the ±. The paper does not say what it is.
    pub spread: f64,
}

const POLICIES: [Policy; 3] = [Policy::Fifo, Policy::Auction, Policy::Shapley];
const TABLE: [(Measure, [(f64, f64); 3]); 4] = [
    (Measure::MeanTaskTime, [(195.4, 18.9), (168.7, 15.8), (145.2, 12.3)]),
    (Measure::Cpu, [(0.728, 0.064), (0.653, 0.071), (0.785, 0.052)]),
    (Measure::Memory, [(0.763, 0.058), (0.716, 0.063), (0.821, 0.047)]),
    (Measure::Imbalance, [(0.35, 0.05), (0.42, 0.07), (0.18, 0.03)]),
];

pub fn table() -> Vec<Printed> {
    let line = |(measure, figures): (Measure, [(f64, f64); 3])| {
        POLICIES.into_iter().zip(figures).map(move |(policy, (mean, spread))| Printed {
            measure,
            policy,
            mean,
            spread,
        })
    };
    TABLE.into_iter().flat_map(line).collect()
}
