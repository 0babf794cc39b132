//! The two ways to describe work: task by task, or as a stream to draw from.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::one;

#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Job {
    /// By default its number.
    #[serde(default)]
    pub name: String,
    /// When it arrives, in seconds.
    #[serde(default)]
    pub submit: f64,
    /// What each of its tasks bids in an auction. Only `auction` and `hybrid` heed it.
    #[serde(default = "one")]
    pub priority: f64,
    /// Seconds after `submit` by which it should be done.
    #[serde(default)]
    pub deadline: Option<f64>,
    pub stages: Vec<Stage>,
}

#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Stage {
    /// The stages that it waits for, by their place in the job, from 0. By default the one before it.
    #[serde(default)]
    pub parents: Option<Vec<u32>>,
    /// One for each partition, started in this order.
    pub tasks: Vec<Task>,
}

#[derive(Clone, Copy, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Task {
    /// In seconds, at speed 1.
    pub duration: f64,
    #[serde(default = "one_core")]
    pub cores: u32,
    /// In GiB.
    #[serde(default)]
    pub memory: f64,
}

/// Jobs of one shape that arrive at random.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Stream {
    /// By default its number.
    #[serde(default)]
    pub name: String,
    /// How many arrive.
    pub jobs: u32,
    /// The mean time from one arrival to the next, in seconds. The gaps are exponential.
    pub gap: f64,
    /// When the first arrives, in seconds.
    #[serde(default)]
    pub start: f64,
    /// Each job's durations are scaled by a factor drawn evenly from 1 − spread to 1 + spread.
    #[serde(default = "half")]
    pub spread: f64,
    /// What each task bids in an auction. Only `auction` and `hybrid` heed it.
    #[serde(default = "one")]
    pub priority: f64,
    /// Seconds after its arrival by which a job should be done.
    #[serde(default)]
    pub deadline: Option<f64>,
    pub stages: Vec<StreamStage>,
}

#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct StreamStage {
    /// The stages that it waits for, by their place in the job, from 0. By default the one before it.
    #[serde(default)]
    pub parents: Option<Vec<u32>>,
    /// How many partitions it has.
    pub tasks: u32,
    /// The mean task's duration in seconds, at speed 1. `skew` spreads the tasks around it.
    pub duration: f64,
    /// What each task takes.
    #[serde(default = "one_core")]
    pub cores: u32,
    /// What each task needs, in GiB.
    #[serde(default)]
    pub memory: f64,
}

fn one_core() -> u32 {
    1
}

fn half() -> f64 {
    0.5
}

/// The stages that stage `index` waits for.
pub fn parents_of(index: usize, named: Option<&[u32]>) -> impl Iterator<Item = usize> {
    let before = index.checked_sub(1).filter(|_| named.is_none());
    named.unwrap_or_default().iter().map(|&parent| parent as usize).chain(before)
}

impl Job {
    pub fn new(submit: f64, stages: Vec<Stage>) -> Self {
        Self { name: String::new(), submit, priority: 1.0, deadline: None, stages }
    }
}

impl Task {
    pub fn new(duration: f64) -> Self {
        Self { duration, cores: 1, memory: 0.0 }
    }
}

impl Stream {
    pub(crate) fn task_count(&self) -> u64 {
        u64::from(self.jobs) * self.stages.iter().map(|stage| u64::from(stage.tasks)).sum::<u64>()
    }
}

impl StreamStage {
    pub(crate) fn mean_task(&self) -> Task {
        Task { duration: self.duration, cores: self.cores, memory: self.memory }
    }
}
