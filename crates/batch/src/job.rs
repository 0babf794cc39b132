use std::ops::RangeInclusive;

use allot_lab::{Result, check};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::cluster::PROCESSORS;
use crate::scenario::{check_amount, check_text};

/// From one tick of the clock to about thirty years.
pub const RUNTIMES: RangeInclusive<f64> = 0.001..=1e9;

// What is left out stays out when a job is saved, since a trace holds very many.
#[derive(Clone, Debug, Default, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Job {
    /// When it joins the queue, in seconds.
    pub submit: f64,
    /// How long it really computes at speed 1, in seconds. No policy sees this.
    pub runtime: f64,
    /// How many processors it needs, all at once.
    pub processors: u32,
    /// The run time that its user declares, at which it is ended. By default the true run time.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub estimate: Option<f64>,
    /// What the charts call it. By default its number.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<Box<str>>,
    /// Its number in a log. By default one more than that of the job before.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub number: Option<u32>,
    /// The number of its user.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub user: Option<u32>,
    /// The `priority` policy serves the highest first. By default 0.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub priority: Option<i32>,
    /// The architecture that it needs. By default any.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub architecture: Option<Box<str>>,
    /// The operating system that it needs. By default any.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub os: Option<Box<str>>,
    /// The least processor speed that it accepts.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub speed: Option<f64>,
    /// The memory that it needs for each processor, in GB.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub memory: Option<f64>,
    /// The disk space that it needs for each processor, in GB.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub disk: Option<f64>,
    /// How tightly its parts talk, from 0 to 1. Split, it runs 1 + coupling times as long. Left out, it is never split.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub coupling: Option<f64>,
    /// The data to move in before it computes, in MB.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub input: Option<f64>,
    /// The data to move out afterwards, in MB.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub output: Option<f64>,
}

impl Job {
    pub(crate) fn check(&self) -> Result<()> {
        check::between("submit", "The submit time", self.submit, 0.0..=1e11)?;
        check::between("runtime", "The run time", self.runtime, RUNTIMES)?;
        check::between("processors", "The number of processors", self.processors, PROCESSORS)?;
        check::between("estimate", "The estimate", self.estimate.unwrap_or(self.runtime), RUNTIMES)?;
        check::between("coupling", "The coupling", self.coupling.unwrap_or(1.0), 0.0..=1.0)?;
        check_text("name", self.name.as_deref())?;
        check_text("architecture", self.architecture.as_deref())?;
        check_text("os", self.os.as_deref())?;
        check_amount("speed", "The least speed", self.speed)?;
        check_amount("memory", "The memory", self.memory)?;
        check_amount("disk", "The disk space", self.disk)?;
        check_amount("input", "The input", self.input)?;
        check_amount("output", "The output", self.output)
    }
}
