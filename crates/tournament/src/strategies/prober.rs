//! Tests the other player, and exploits one that does not hit back.

use super::Strategy;
use crate::machine::{cooperate, defect};

const UNPUNISHED: usize = 2;
const PUNISHED: usize = 3;
const EXPLOITING: usize = 4;
const FRIENDLY: usize = 5;
const PAYING_BACK: usize = 6;

pub const PROBER: Strategy = Strategy {
    key: "prober",
    name: "Prober",
    rule: "Opens D, C, C. If the other cooperated in rounds 2 and 3 it defects for ever; if not, it \
           plays tit for tat.",
    source: "Li, Hingston and Kendall (2011)",
    build: |_| {
        Some(vec![
            defect("tests the water").then(1),
            cooperate("waits to see what comes back").watch(UNPUNISHED, PUNISHED),
            cooperate("has got away with it so far").watch(EXPLOITING, PAYING_BACK),
            cooperate("was hit back, and makes peace").watch(FRIENDLY, PAYING_BACK),
            defect("has found a pushover").then(EXPLOITING),
            cooperate("returns the last favour").watch(FRIENDLY, PAYING_BACK),
            defect("pays back the last defection").watch(FRIENDLY, PAYING_BACK),
        ])
    },
};
