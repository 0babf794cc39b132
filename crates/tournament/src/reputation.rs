//! Reputation, and the quota that follows it (Blyakherov and Petrova, 2025, equation 5).
//!
//! ```
//! use allot_tournament::reputation::Rule;
//!
//! let rule = Rule { forgetting: 0.5, release_weight: 0.75, deadline_weight: 0.25, strictness: 0.8 };
//! // An executor with a spotless name holds its memory, but meets its deadline.
//! let reputation = rule.update(rule.spotless(), 0.0, 1.0);
//! assert_eq!((reputation, rule.quota(reputation)), (0.625, 0.7));
//! ```

use allot_lab::{Error, Result, check};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// How reputations move and what they are worth. The paper gives no values, so the defaults are ours.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(rename = "ReputationRule")]
pub struct Rule {
    /// β, the share of a reputation that outlives a task: 0 remembers the last task only, and 1 never changes.
    pub forgetting: f64,
    /// α, the weight of releasing resources.
    pub release_weight: f64,
    /// γ, the weight of meeting the deadline.
    pub deadline_weight: f64,
    /// The share of its quota that an executor with no reputation loses: 0 turns quotas off.
    pub strictness: f64,
}

impl Default for Rule {
    fn default() -> Self {
        Self { forgetting: 0.8, release_weight: 0.8, deadline_weight: 0.2, strictness: 0.8 }
    }
}

impl Rule {
    /// Paths are relative to the rule: add its own with `Within`.
    pub fn check(&self) -> Result<()> {
        check::between("forgetting", "The forgetting factor", self.forgetting, 0.0..=1.0)?;
        check::between("release_weight", "The weight of releasing", self.release_weight, 0.0..=1.0)?;
        check::between("deadline_weight", "The weight of the deadline", self.deadline_weight, 0.0..=1.0)?;
        check::between("strictness", "The strictness", self.strictness, 0.0..=1.0)?;
        if self.spotless() < 0.001 {
            return Err(Error::at("release_weight", "The two weights must add up to at least 0.001."));
        }
        Ok(())
    }

    /// The highest reputation, α + γ, with which every executor starts.
    pub fn spotless(&self) -> f64 {
        self.release_weight + self.deadline_weight
    }

    /// The reputation after one task: r ← β·r + (1 − β)·(α·C + γ·A). `released` is C and `on_time` is A,
    /// each from 0 to 1.
    pub fn update(&self, reputation: f64, released: f64, on_time: f64) -> f64 {
        let conduct = self.release_weight * released + self.deadline_weight * on_time;
        self.forgetting * reputation + (1.0 - self.forgetting) * conduct
    }

    /// The share of a full quota that a reputation earns: 1 when spotless, falling in a straight line to
    /// 1 − strictness.
    pub fn quota(&self, reputation: f64) -> f64 {
        1.0 - self.strictness * (1.0 - reputation / self.spotless())
    }
}
