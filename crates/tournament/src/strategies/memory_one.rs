//! Strategies that look at the last round only, among them the student's own.

use allot_lab::words::percent;
use allot_lab::{Result, check};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Strategy;
use crate::machine::{Machine, Mood, cooperate, defect};

pub const WIN_STAY_LOSE_SHIFT: Strategy = Strategy {
    key: "win-stay-lose-shift",
    name: "Win-stay, lose-shift",
    rule: "Cooperates first, then whenever both made the same move in the last round.",
    source: "Nowak and Sigmund (1993)",
    build: |_| {
        let next = [0, 1, 1, 0];
        Some(vec![
            Mood { next, ..cooperate("sees both in step") },
            Mood { next, ..defect("saw the last two moves differ") },
        ])
    },
};

/// From the chances of cooperating at first, and after CC, CD, DC and DD.
pub fn machine(opening: f64, [cc, cd, dc, dd]: [f64; 4]) -> Machine {
    let mood = |cooperates, reason| Mood { cooperates, reason, next: [1, 2, 3, 4] };
    vec![
        mood(opening, "makes its opening move"),
        mood(cc, "recalls that both cooperated"),
        mood(cd, "recalls being cheated"),
        mood(dc, "recalls cheating"),
        mood(dd, "recalls that both defected"),
    ]
}

/// A memory-one strategy: five chances of cooperating, each from 0 to 1.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct OwnRule {
    pub name: String,
    /// In the first round.
    #[serde(default = "certain")]
    pub opening: f64,
    /// After both cooperated.
    pub cc: f64,
    /// After it cooperated and the other defected.
    pub cd: f64,
    /// After it defected and the other cooperated.
    pub dc: f64,
    /// After both defected.
    pub dd: f64,
}

fn certain() -> f64 {
    1.0
}

impl OwnRule {
    fn chances(&self) -> [f64; 5] {
        [self.opening, self.cc, self.cd, self.dc, self.dd]
    }

    pub fn check(&self) -> Result<()> {
        let mut named = ["opening", "cc", "cd", "dc", "dd"].into_iter().zip(self.chances());
        named.try_for_each(|(path, chance)| check::between(path, "A chance", chance, 0.0..=1.0))
    }

    pub fn machine(&self) -> Machine {
        machine(self.opening, [self.cc, self.cd, self.dc, self.dd])
    }

    pub fn in_words(&self) -> String {
        let [opening, cc, cd, dc, dd] = self.chances().map(percent);
        format!(
            "Cooperates with a chance of {opening} at first, {cc} after both cooperated, {cd} after \
             being cheated, {dc} after cheating and {dd} after both defected."
        )
    }
}
