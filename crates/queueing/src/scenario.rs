use allot_exact::{Exact, Ratio, fraction};
use allot_lab::{Error, Result, Within, check};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize, Serializer};

use crate::simulation::Routing;
use crate::times::Times;
use crate::tree::Tree;

const RATES: std::ops::RangeInclusive<f64> = 1e-6..=1e12;
const MAX_JOBS: u32 = 100_000_000;
/// The longest run, counted in jobs' run times, at whose end a float still gives a job's time to three digits.
const MAX_RUN_TIMES: f64 = 1e12;

#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Scenario {
    /// λ: the jobs that reach the grid each second.
    #[serde(serialize_with = "as_decimal")]
    pub arrival_rate: Exact,
    /// v: the jobs that one module finishes each second.
    #[serde(serialize_with = "as_decimal")]
    pub module_rate: Exact,
    /// C₁: a first-level manager with m modules handles C₁/m jobs a second.
    #[serde(serialize_with = "as_decimal")]
    pub c1: Exact,
    /// C: an upper manager with k children handles C/k jobs a second.
    #[serde(serialize_with = "as_decimal")]
    pub c2: Exact,
    /// The tree to study. When it is left out, the lab designs one.
    #[serde(default)]
    pub tree: Option<Tree>,
    /// The highest load that a designed tree may put on any queue, up to 1.
    #[serde(default = "default_target", serialize_with = "as_decimal")]
    pub target_utilisation: Exact,
    /// Where jobs enter the tree.
    #[serde(default)]
    pub mode: Mode,
    /// How an upper manager chooses a child, in the centralised mode.
    #[serde(default)]
    pub routing: Routing,
    /// The gaps between arrivals.
    #[serde(default)]
    pub arrival_times: Times,
    /// The time that a manager takes over a job.
    #[serde(default)]
    pub handling_times: Times,
    /// The time that a job runs on its module.
    #[serde(default)]
    pub run_times: Times,
    /// The variance of bursty times over their squared mean. For exponential times it is 1.
    #[serde(default = "default_burstiness")]
    pub burstiness: f64,
    /// In the decentralised mode, a cluster is busy once its modules are taken and this many jobs wait.
    #[serde(default = "default_allowed_queue")]
    pub allowed_queue: u32,
    /// In the decentralised mode, the seconds from a manager's failure until its neighbours notice.
    #[serde(default = "default_healing_time")]
    pub healing_time: f64,
    /// How many jobs to simulate in all, the warm-up included.
    #[serde(default = "default_jobs")]
    pub jobs: u32,
    /// The same seed gives the same jobs, whatever the tree and the routing.
    #[serde(default = "allot_sim::default_seed")]
    pub seed: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Mode {
    /// Every job enters at the root and is passed down.
    #[default]
    Centralised,
    /// Jobs enter at the first-level managers, and go up only when their own cluster is busy.
    Decentralised,
}

/// Rates and loads are thought of as decimals, so 4/5 is written 0.8. A fraction that would lose by it stays.
fn as_decimal<S: Serializer>(value: &Exact, serializer: S) -> std::result::Result<S::Ok, S::Error> {
    let decimal = value.to_float();
    if Exact::from_float(decimal).is_ok_and(|read| read.0 == value.0) {
        serializer.collect_str(&decimal)
    } else {
        value.serialize(serializer)
    }
}

fn default_target() -> Exact {
    fraction(4, 5).into()
}

fn default_burstiness() -> f64 {
    4.0
}

fn default_allowed_queue() -> u32 {
    5
}

fn default_healing_time() -> f64 {
    1.0
}

fn default_jobs() -> u32 {
    50_000
}

impl Scenario {
    /// From λ, v, C₁ and C.
    pub fn new(rates: [impl Into<Exact>; 4]) -> Self {
        let [arrival_rate, module_rate, c1, c2] = rates.map(Into::into);
        Self {
            arrival_rate,
            module_rate,
            c1,
            c2,
            tree: None,
            target_utilisation: default_target(),
            mode: Mode::default(),
            routing: Routing::default(),
            arrival_times: Times::default(),
            handling_times: Times::default(),
            run_times: Times::default(),
            burstiness: default_burstiness(),
            allowed_queue: default_allowed_queue(),
            healing_time: default_healing_time(),
            jobs: default_jobs(),
            seed: allot_sim::default_seed(),
        }
    }

    pub(crate) fn check(&self) -> Result<()> {
        for (path, what, rate) in [
            ("arrival_rate", "The arrival rate", &self.arrival_rate),
            ("module_rate", "A module’s rate", &self.module_rate),
            ("c1", "C₁", &self.c1),
            ("c2", "C", &self.c2),
        ] {
            if rate.0 <= Ratio::ZERO {
                return Err(Error::at(path, format!("{what} must be above 0.")));
            }
            check::between(path, what, rate.to_float().min(f64::MAX), RATES)?;
        }
        if !(fraction(1, 100)..=Ratio::ONE).contains(&self.target_utilisation.0) {
            let message = "The target load must be from 0.01 to 1. For 80%, write 0.8.";
            return Err(Error::at("target_utilisation", message));
        }
        check::between("burstiness", "The burstiness", self.burstiness, 1.0..=100.0)?;
        check::between("allowed_queue", "The allowed queue", self.allowed_queue, 0.0..=10_000.0)?;
        check::between("healing_time", "The healing time", self.healing_time, 0.0..=1e9)?;
        check::between("jobs", "The number of jobs", self.jobs, 100.0..=MAX_JOBS.into())?;
        if f64::from(self.jobs) * self.module_rate.to_float() / self.arrival_rate.to_float() > MAX_RUN_TIMES {
            let message = "Jobs come so seldom, and are so short, that the clock cannot time them. Raise the arrival rate.";
            return Err(Error::at("arrival_rate", message));
        }
        self.tree.as_ref().map_or(Ok(()), Tree::check).within("tree")
    }

    /// Whether a job's way down is fixed without a look at the queues, as the formulas assume.
    pub(crate) fn routes_blindly(&self) -> bool {
        self.mode == Mode::Centralised && self.routing != Routing::ShortestQueue
    }
}
