//! How much a time varies about its mean.

use allot_sim::{Random, stream};
use rand::RngExt;
use rand_distr::Exp1;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::scenario::Scenario;

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Times {
    /// Memoryless, as the paper assumes.
    #[default]
    Exponential,
    /// Always the mean.
    Constant,
    /// Mostly short and now and then very long: a mix of two exponentials.
    Bursty,
}

impl Times {
    /// The variance over the squared mean, which queueing formulas call c².
    pub fn variability(self, scenario: &Scenario) -> f64 {
        match self {
            Self::Exponential => 1.0,
            Self::Constant => 0.0,
            Self::Bursty => scenario.burstiness,
        }
    }

    pub fn source(self, scenario: &Scenario, number: u32) -> Source {
        let c2 = scenario.burstiness;
        let short = (1.0 + ((c2 - 1.0) / (c2 + 1.0)).sqrt()) / 2.0;
        Source { times: self, short, random: stream(scenario.seed, number) }
    }
}

/// Draws times whose mean is 1.
pub struct Source {
    times: Times,
    /// The chance that a bursty time is of the short kind. Each kind makes up half of the mean.
    short: f64,
    random: Random,
}

impl Source {
    #[inline(always)]
    pub fn draw(&mut self) -> f64 {
        let mean = match self.times {
            Times::Constant => return 1.0,
            Times::Exponential => 1.0,
            Times::Bursty if self.random.random::<f64>() < self.short => 0.5 / self.short,
            Times::Bursty => 0.5 / (1.0 - self.short),
        };
        mean * self.random.sample::<f64, _>(Exp1)
    }
}
