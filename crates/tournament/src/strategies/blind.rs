//! Strategies that pay no attention to the other player.

use super::Strategy;
use crate::machine::{cooperate, defect, toss};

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
    rule: "Cooperates in odd rounds and defects in even ones.",
    source: "Axelrod (1984)",
    build: |_| Some(vec![cooperate("is kind in odd rounds").then(1), defect("is mean in even rounds")]),
};

pub const RANDOM: Strategy = Strategy {
    key: "random",
    name: "Random",
    rule: "Tosses a fair coin in every round.",
    source: "Axelrod (1980)",
    build: |_| Some(vec![toss(0.5, "tosses a coin")]),
};
