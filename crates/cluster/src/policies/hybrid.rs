//! The paper's future work: coalitions while there are heavy partitions to share and idle cores to share
//! them with, and auctions otherwise.

use crate::scenario::{Policy, Tuning};
use crate::workload::Stage;

/// The weight of the newest stage in the running means.
const NEWEST: f64 = 0.25;

#[derive(Default)]
pub struct Hybrid {
    /// The largest partition over the mean one, as stages become ready.
    pub skew: f64,
    /// The share of the cores that were busy at those moments.
    pub load: f64,
    has_looked: bool,
    cooperates: bool,
}

impl Hybrid {
    pub fn observe(&mut self, stage: &Stage, load: f64, tuning: &Tuning) {
        let skew = if stage.mean_duration > 0.0 { stage.longest_duration / stage.mean_duration } else { 1.0 };
        let weight = if self.has_looked { NEWEST } else { 1.0 };
        self.skew += weight * (skew - self.skew);
        self.load += weight * (load - self.load);
        self.has_looked = true;
        self.cooperates = self.skew >= tuning.hybrid_skew && self.load <= tuning.hybrid_load;
    }

    pub fn choice(&self) -> Policy {
        if self.cooperates { Policy::Shapley } else { Policy::Auction }
    }
}
