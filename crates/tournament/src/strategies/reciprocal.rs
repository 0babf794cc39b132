//! Strategies that pay back what they are given, some more readily than others.

use super::{Setting, Strategy};
use crate::machine::{Machine, cooperate, defect, toss};

pub const TIT_FOR_TAT: Strategy = Strategy {
    key: "tit-for-tat",
    name: "Tit for tat",
    rule: "Cooperates first, then copies the other’s last move.",
    source: "Rapoport, in Axelrod (1980)",
    build: |_| {
        Some(vec![
            cooperate("has nothing to pay back").watch(0, 1),
            defect("pays back the last defection").watch(0, 1),
        ])
    },
};

pub const SUSPICIOUS_TIT_FOR_TAT: Strategy = Strategy {
    key: "suspicious-tit-for-tat",
    name: "Suspicious tit for tat",
    rule: "Defects first, then copies the other’s last move.",
    source: "Beaufils, Delahaye and Mathieu (1997)",
    build: |_| {
        Some(vec![
            defect("waits for a kind move").watch(1, 0),
            cooperate("returns the last favour").watch(1, 0),
        ])
    },
};

pub const TIT_FOR_TWO_TATS: Strategy = Strategy {
    key: "tit-for-two-tats",
    name: "Tit for two tats",
    rule: "Defects only when the other’s last two moves were both defections.",
    source: "Axelrod (1984)",
    build: |_| {
        Some(vec![
            cooperate("has nothing to pay back").watch(0, 1),
            cooperate("lets one defection pass").watch(0, 2),
            defect("has seen two defections in a row").watch(0, 2),
        ])
    },
};

pub const TWO_TITS_FOR_TAT: Strategy = Strategy {
    key: "two-tits-for-tat",
    name: "Two tits for tat",
    rule: "Defects when either of the other’s last two moves was a defection.",
    source: "Axelrod (1984)",
    build: |_| {
        Some(vec![
            cooperate("has nothing to pay back").watch(0, 1),
            defect("pays back the last defection").watch(2, 1),
            defect("pays back a second time").watch(0, 1),
        ])
    },
};

pub const GRUDGER: Strategy = Strategy {
    key: "grudger",
    name: "Grudger",
    rule: "Cooperates until the other’s first defection, then defects for ever.",
    source: "Friedman, in Axelrod (1980)",
    build: |_| Some(vec![cooperate("has never been crossed").watch(0, 1), defect("never forgives").then(1)]),
};

pub const GENEROUS_TIT_FOR_TAT: Strategy = Strategy {
    key: "generous-tit-for-tat",
    name: "Generous tit for tat",
    rule: "Plays tit for tat, but forgives a defection as often as it can without rewarding cheats.",
    source: "Nowak and Sigmund (1993)",
    build: generous,
};

/// Any more forgiving, and either an alternator or a steady defector would earn more than a cooperator.
fn generous(Setting { points, .. }: Setting) -> Option<Machine> {
    let [r, s, t, p] = points.is_dilemma().then_some(points.0)?;
    let generosity = f64::min(1.0 - (t - r) / (r - s), (r - p) / (t - p)).max(0.0);
    Some(vec![
        cooperate("has nothing to pay back").watch(0, 1),
        toss(generosity, "leaves it to chance whether to forgive").watch(0, 1),
    ])
}
