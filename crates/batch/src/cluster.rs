use std::ops::RangeInclusive;

use allot_lab::{Result, check};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::scenario::{check_amount, check_text};

pub const PROCESSORS: RangeInclusive<f64> = 1.0..=10_000_000.0;

/// What a cluster leaves unsaid rules no job out.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Cluster {
    /// By default its number.
    #[serde(default)]
    pub name: Option<Box<str>>,
    /// How many it has, all alike.
    pub processors: u32,
    /// At speed 2 a job computes in half its run time.
    #[serde(default = "usual_speed")]
    pub speed: f64,
    /// Compared with a job's, in any letter case.
    #[serde(default)]
    pub architecture: Option<Box<str>>,
    /// The operating system, compared likewise.
    #[serde(default)]
    pub os: Option<Box<str>>,
    /// For each processor, in GB.
    #[serde(default)]
    pub memory: Option<f64>,
    /// For each processor, in GB.
    #[serde(default)]
    pub disk: Option<f64>,
    /// Of its link to the users, in MB/s. By default there is no limit.
    #[serde(default)]
    pub bandwidth: Option<f64>,
    /// Added to each transfer, in seconds.
    #[serde(default)]
    pub latency: f64,
}

fn usual_speed() -> f64 {
    1.0
}

impl Cluster {
    pub fn of(processors: u32) -> Self {
        Self {
            name: None,
            processors,
            speed: usual_speed(),
            architecture: None,
            os: None,
            memory: None,
            disk: None,
            bandwidth: None,
            latency: 0.0,
        }
    }

    /// The seconds that it takes to move this many MB.
    pub(crate) fn transfer(&self, size: f64) -> f64 {
        self.latency + self.bandwidth.map_or(0.0, |bandwidth| size / bandwidth)
    }

    pub(crate) fn check(&self) -> Result<()> {
        check::between("processors", "The number of processors", self.processors, PROCESSORS)?;
        check::between("speed", "The speed", self.speed, 0.001..=1000.0)?;
        check::between("bandwidth", "The bandwidth", self.bandwidth.unwrap_or(1.0), 0.001..=1e9)?;
        check::between("latency", "The latency", self.latency, 0.0..=1e6)?;
        check_text("name", self.name.as_deref())?;
        check_text("architecture", self.architecture.as_deref())?;
        check_text("os", self.os.as_deref())?;
        check_amount("memory", "The memory", self.memory)?;
        check_amount("disk", "The disk space", self.disk)
    }
}
