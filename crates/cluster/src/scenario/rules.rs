//! The rules of a run, and changes to them in mid-run.

use allot_lab::{Result, Within, check};
use allot_tournament::reputation;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Policy {
    /// The earliest job with a ready task takes each free core.
    Fifo,
    /// The job with the fewest running tasks takes it.
    Fair,
    /// The job with the least dominant share takes it.
    Drf,
    /// Tasks bid for scarce room, and executors bid for tasks.
    Auction,
    /// Work follows the executors' Shapley values, and coalitions share heavy partitions.
    Shapley,
    /// `shapley` while the skew is high and the load low, and otherwise `auction`.
    Hybrid,
}

impl Policy {
    pub const ALL: [Self; 6] =
        [Self::Fifo, Self::Fair, Self::Drf, Self::Auction, Self::Shapley, Self::Hybrid];

    pub fn label(self) -> &'static str {
        match self {
            Self::Fifo => "FIFO",
            Self::Fair => "Fair",
            Self::Drf => "DRF",
            Self::Auction => "Auction",
            Self::Shapley => "Shapley",
            Self::Hybrid => "Hybrid",
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Splitting {
    /// None, not even `shapley`.
    Never,
    /// Only `shapley`, and `hybrid` while it acts as `shapley`.
    #[default]
    Shapley,
    /// All of them.
    Always,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Bid {
    /// The paper's formula, from free cores and memory.
    #[default]
    Paper,
    /// The time at which the executor expects to finish.
    LoadAware,
}

/// The paper gives none of these numbers, so the defaults are ours.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Tuning {
    /// The largest cache that an executor keeps, as a share of its memory.
    pub cache_share: f64,
    /// How much faster an executor would be with a cache as large as its memory: 0.5 is 50%.
    pub cache_gain: f64,
    /// How much longer a task takes if all its data spills to disk: 3 is 300%.
    pub spill_cost: f64,
    /// A task that gets less than this share of the memory it needs runs out of memory half-way.
    pub least_memory: f64,
    /// A partition is heavy when it is more than this many times its stage's mean.
    pub heavy: f64,
    /// The seconds that each further member of a coalition adds to every piece of a split partition.
    pub split_cost: f64,
    /// α, the weight of memory in the paper's bid.
    pub alpha: f64,
    /// `hybrid` acts as `shapley` only while the largest partition is at least this many times the mean.
    pub hybrid_skew: f64,
    /// `hybrid` acts as `shapley` only while at most this share of the cores is busy.
    pub hybrid_load: f64,
    /// How reputations move, and how strictly quotas follow them.
    pub reputation: reputation::Rule,
}

impl Default for Tuning {
    fn default() -> Self {
        Self {
            cache_share: 0.6,
            cache_gain: 0.5,
            spill_cost: 2.0,
            least_memory: 0.25,
            heavy: 2.0,
            split_cost: 1.0,
            alpha: 1.0,
            hybrid_skew: 2.0,
            hybrid_load: 0.8,
            reputation: reputation::Rule::default(),
        }
    }
}

impl Tuning {
    pub(super) fn check(&self) -> Result<()> {
        check::between("cache_share", "The cache’s share", self.cache_share, 0.0..=0.95)?;
        check::between("cache_gain", "The cache’s gain", self.cache_gain, 0.0..=100.0)?;
        check::between("spill_cost", "The cost of spilling", self.spill_cost, 0.0..=100.0)?;
        check::between("least_memory", "The least share of memory", self.least_memory, 0.0..=1.0)?;
        check::between("heavy", "The size that counts as heavy", self.heavy, 1.0..=1000.0)?;
        check::between("split_cost", "The cost of splitting", self.split_cost, 0.0..=1e6)?;
        check::between("alpha", "The weight of memory", self.alpha, 0.0..=1000.0)?;
        check::between("hybrid_skew", "The hybrid’s skew", self.hybrid_skew, 1.0..=1000.0)?;
        check::between("hybrid_load", "The hybrid’s load", self.hybrid_load, 0.0..=1.0)?;
        self.reputation.check().within("reputation")
    }
}

/// What is in force at one moment of a run.
#[derive(Clone, Copy, Debug)]
pub struct Rules {
    pub policy: Policy,
    pub hoarding: bool,
    pub reputation: bool,
    pub quotas: bool,
    pub splitting: Splitting,
    pub bid: Bid,
    pub tuning: Tuning,
}

/// A change in mid-run. What it leaves out stays as it was, and running tasks carry on.
#[derive(Clone, Debug, Default, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Switch {
    /// When, in seconds.
    pub at: f64,
    #[serde(default)]
    pub policy: Option<Policy>,
    #[serde(default)]
    pub hoarding: Option<bool>,
    #[serde(default)]
    pub reputation: Option<bool>,
    #[serde(default)]
    pub quotas: Option<bool>,
    #[serde(default)]
    pub splitting: Option<Splitting>,
    #[serde(default)]
    pub bid: Option<Bid>,
    /// Replaces all of the tuning.
    #[serde(default)]
    pub tuning: Option<Tuning>,
}

impl Rules {
    pub fn after(self, switch: &Switch) -> Self {
        Self {
            policy: switch.policy.unwrap_or(self.policy),
            hoarding: switch.hoarding.unwrap_or(self.hoarding),
            reputation: switch.reputation.unwrap_or(self.reputation),
            quotas: switch.quotas.unwrap_or(self.quotas),
            splitting: switch.splitting.unwrap_or(self.splitting),
            bid: switch.bid.unwrap_or(self.bid),
            tuning: switch.tuning.unwrap_or(self.tuning),
        }
    }
}
