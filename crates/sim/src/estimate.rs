use schemars::JsonSchema;
use serde::Serialize;
use statrs::distribution::{ContinuousCDF, StudentsT};

/// A simulated mean with its 95% interval.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, JsonSchema)]
pub struct Estimate {
    pub mean: f64,
    pub low: f64,
    pub high: f64,
}

impl Estimate {
    /// A figure that chance played no part in.
    pub fn certain(value: f64) -> Self {
        Self { mean: value, low: value, high: value }
    }

    /// From independent observations: replications, batch means or paired differences.
    pub fn of(observations: impl IntoIterator<Item = f64>) -> Self {
        let mut tally = Tally::default();
        observations.into_iter().for_each(|value| tally.add(value));
        tally.estimate()
    }

    pub fn covers(&self, value: f64) -> bool {
        (self.low..=self.high).contains(&value)
    }
}

/// A running mean and variance in constant memory (Welford, 1962).
#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    count: f64,
    mean: f64,
    squares: f64,
}

impl Tally {
    pub fn add(&mut self, value: f64) {
        self.count += 1.0;
        let step = value - self.mean;
        self.mean += step / self.count;
        self.squares += step * (value - self.mean);
    }

    pub fn mean(&self) -> f64 {
        self.mean
    }

    pub fn variance(&self) -> f64 {
        if self.count < 2.0 { 0.0 } else { self.squares / (self.count - 1.0) }
    }

    /// Student's interval. One observation gives no interval, so take two or more where chance is involved.
    pub fn estimate(&self) -> Estimate {
        // The quantile has settled to four digits by here, and statrs is slow to find it far beyond.
        let freedom = (self.count - 1.0).min(10_000.0);
        let quantile = StudentsT::new(0.0, 1.0, freedom).map_or(0.0, |student| student.inverse_cdf(0.975));
        let reach = quantile * (self.variance() / self.count.max(1.0)).sqrt();
        Estimate { mean: self.mean, low: self.mean - reach, high: self.mean + reach }
    }
}
