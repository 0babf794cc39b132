//! The built-in strategies. A new one is a [`Strategy`] in one of these files and an entry in [`ALL`].

mod blind;
mod extortioner;
mod gradual;
pub mod memory_one;
mod prober;
mod reciprocal;

use crate::machine::Machine;
use crate::payoffs::Points;

pub struct Strategy {
    /// What a scenario calls it.
    pub key: &'static str,
    pub name: &'static str,
    pub rule: &'static str,
    pub source: &'static str,
    /// Gives `None` if the rule makes sense only in a prisoner's dilemma and the payoffs are not one.
    pub build: fn(Setting) -> Option<Machine>,
}

/// What a strategy may know before a match.
#[derive(Clone, Copy)]
pub struct Setting {
    pub points: Points,
    /// A machine that counts needs moods for this many rounds.
    pub rounds: usize,
}

pub const ALL: &[Strategy] = &[
    blind::ALWAYS_COOPERATE,
    blind::ALWAYS_DEFECT,
    reciprocal::TIT_FOR_TAT,
    reciprocal::GRUDGER,
    prober::PROBER,
    memory_one::WIN_STAY_LOSE_SHIFT,
    reciprocal::GENEROUS_TIT_FOR_TAT,
    reciprocal::TIT_FOR_TWO_TATS,
    reciprocal::TWO_TITS_FOR_TAT,
    reciprocal::SUSPICIOUS_TIT_FOR_TAT,
    gradual::GRADUAL,
    extortioner::EXTORTIONER,
    blind::ALTERNATOR,
    blind::RANDOM,
];
