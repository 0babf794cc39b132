//! What a student describes: the cluster, its work and the rules to compare.

mod check;
mod rules;
mod work;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use check::{MAX_EXECUTORS, MAX_STREAMS};
pub(crate) use check::{check_job_terms, check_task};
pub use rules::{Bid, Policy, Rules, Splitting, Switch, Tuning};
pub use work::{Job, Stage, Stream, StreamStage, Task, parents_of};

#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Scenario {
    /// The workers that run tasks.
    pub executors: Vec<Executor>,
    /// Jobs given task by task.
    #[serde(default)]
    pub jobs: Vec<Job>,
    /// Jobs drawn at random. They run alongside those in `jobs`.
    #[serde(default)]
    pub streams: Vec<Stream>,
    /// Zipf's exponent s for the streams: a stage's k-th largest partition has a size in proportion to 1/kˢ.
    #[serde(default)]
    pub skew: f64,
    /// The policies to compare. Differences are taken from the first.
    #[serde(default = "every_policy")]
    pub policies: Vec<Policy>,
    /// Whether executors keep the memory of finished tasks as a cache.
    #[serde(default)]
    pub hoarding: bool,
    /// Whether an executor's reputation counts towards its priority.
    #[serde(default)]
    pub reputation: bool,
    /// Whether the cache that an executor may keep follows its reputation.
    #[serde(default)]
    pub quotas: bool,
    /// Which policies split heavy partitions.
    #[serde(default)]
    pub splitting: Splitting,
    /// How executors bid for a task.
    #[serde(default)]
    pub bid: Bid,
    /// The numbers behind the rules above.
    #[serde(default)]
    pub tuning: Tuning,
    /// Changes made in mid-run. They add one run to the comparison and leave the others alone.
    #[serde(default)]
    pub switches: Vec<Switch>,
    /// The policy with which that run starts. By default the first of `policies`.
    #[serde(default)]
    pub switch_from: Option<Policy>,
    /// How many workloads to draw from the streams. By default 10, or as few as 2 when they are large.
    #[serde(default)]
    pub replications: Option<u32>,
    /// Fixes the streams' random numbers.
    #[serde(default = "allot_sim::default_seed")]
    pub seed: u32,
}

#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Executor {
    /// By default its number.
    #[serde(default)]
    pub name: String,
    pub cores: u32,
    /// In GiB.
    pub memory: f64,
    /// A core of speed 2 does a task in half its duration.
    #[serde(default = "one")]
    pub speed: f64,
    /// Whether it hoards when `hoarding` is on.
    #[serde(default = "yes")]
    pub hoards: bool,
}

fn every_policy() -> Vec<Policy> {
    Policy::ALL.to_vec()
}

fn one() -> f64 {
    1.0
}

fn yes() -> bool {
    true
}

impl Executor {
    pub fn new(cores: u32, memory: f64) -> Self {
        Self { name: String::new(), cores, memory, speed: 1.0, hoards: true }
    }

    /// The paper's cluster.
    pub fn two_workers() -> Vec<Self> {
        vec![Self::new(2, 2.0); 2]
    }
}

/// One line of the comparison: the rules it starts under, and how they change.
#[derive(Clone, Copy)]
pub struct Run<'a> {
    pub rules: Rules,
    pub switches: &'a [Switch],
}

impl Run<'_> {
    /// The policies in the order in which they take over.
    pub fn policies(&self) -> Vec<Policy> {
        let mut takeovers = allot_sim::Calendar::default();
        for switch in self.switches {
            takeovers.schedule(switch.at, switch.policy);
        }
        let later = std::iter::from_fn(|| takeovers.pop()).filter_map(|(_, policy)| policy);
        let mut policies: Vec<Policy> = [self.rules.policy].into_iter().chain(later).collect();
        policies.dedup();
        policies
    }

    pub fn label(&self) -> String {
        match self.policies()[..] {
            [only] if self.switches.is_empty() => only.label().into(),
            [first, second] => format!("{} → {}", first.label(), second.label()),
            _ if self.switches.len() == 1 => format!("{} with a switch", self.rules.policy.label()),
            _ => format!("{} with switches", self.rules.policy.label()),
        }
    }
}

impl Scenario {
    pub fn new(executors: Vec<Executor>, jobs: Vec<Job>) -> Self {
        Self {
            executors,
            jobs,
            streams: Vec::new(),
            skew: 0.0,
            policies: every_policy(),
            hoarding: false,
            reputation: false,
            quotas: false,
            splitting: Splitting::default(),
            bid: Bid::default(),
            tuning: Tuning::default(),
            switches: Vec::new(),
            switch_from: None,
            replications: None,
            seed: allot_sim::default_seed(),
        }
    }

    pub(crate) fn steady_run(&self, policy: Policy) -> Run<'_> {
        let &Self { hoarding, reputation, quotas, splitting, bid, tuning, .. } = self;
        Run { rules: Rules { policy, hoarding, reputation, quotas, splitting, bid, tuning }, switches: &[] }
    }

    /// A run for each policy, then the switched run if there is one.
    pub(crate) fn runs(&self) -> Vec<Run<'_>> {
        let start = self.switch_from.or(self.policies.first().copied()).filter(|_| !self.switches.is_empty());
        let switched = start.map(|policy| Run { switches: &self.switches, ..self.steady_run(policy) });
        self.policies.iter().map(|&policy| self.steady_run(policy)).chain(switched).collect()
    }

    pub(crate) fn task_count(&self) -> u64 {
        let listed = self.jobs.iter().flat_map(|job| &job.stages).map(|stage| stage.tasks.len() as u64);
        listed.chain(self.streams.iter().map(Stream::task_count)).sum()
    }

    /// How many workloads each run meets. Without streams there is only one.
    pub(crate) fn draws(&self) -> u32 {
        let automatic = || (200_000 / self.task_count().max(1)).clamp(2, 10) as u32;
        if self.streams.is_empty() { 1 } else { self.replications.unwrap_or_else(automatic) }
    }

    pub(crate) fn executor_name(&self, index: usize) -> String {
        named(&self.executors[index].name, "Executor", index)
    }

    pub(crate) fn executor_names(&self) -> Vec<String> {
        (0..self.executors.len()).map(|index| self.executor_name(index)).collect()
    }
}

/// The name given, or else the thing's number.
pub fn named(name: &str, noun: &str, index: usize) -> String {
    if name.trim().is_empty() { format!("{noun} {}", index + 1) } else { name.into() }
}
