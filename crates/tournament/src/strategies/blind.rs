//! Strategies that pay no attention to the other player.

use super::Strategy;
use crate::machine::{Mood, cooperate, defect, toss};

pub const ALWAYS_COOPERATE: Strategy = Strategy {
    key: "always-cooperate",
    name: "Always cooperate",
    rule: "Cooperates, whatever happens.",
    source: "Axelrod (1984)",
    build: |_| Some(vec![cooperate("trusts everybody")]),
};

pub const ALWAYS_DEFECT: Strategy = Strategy {
    key: "always-defect",
    name: "Always defect",
    rule: "Defects, whatever happens.",
    source: "Axelrod (1984)",
    build: |_| Some(vec![defect("trusts nobody")]),
};

pub const ALTERNATOR: Strategy = Strategy {
    key: "alternator",
    name: "Alternator",
    rule: "Cooperates first, then does the opposite of its own last move.",
    source: "Axelrod (1984)",
    build: |_| {
        let next = [1, 1, 0, 0];
        Some(vec![
            Mood { next, ..cooperate("is due to be kind") },
            Mood { next, ..defect("is due to be mean") },
        ])
    },
};

pub const RANDOM: Strategy = Strategy {
    key: "random",
    name: "Random",
    rule: "Tosses a fair coin in every round.",
    source: "Axelrod (1980)",
    build: |_| Some(vec![toss(0.5, "tosses a coin")]),
};
