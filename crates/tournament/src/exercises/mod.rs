//! What the exercises share. Each is small enough to work on paper.

mod matches;
mod populations;

use allot_exact::Ratio;
use allot_lab::exercise::unsuitable;
use allot_lab::words::fraction;
use allot_lab::{Error, Exercise, Why};
use allot_sim::Random;
use rand::RngExt;

use crate::payoffs::Payoffs;
use crate::scenario::Scenario;

pub const ALL: &[Exercise<Scenario>] = &[
    Exercise { name: "match-score", draw: matches::draw_pair, pose: matches::score },
    Exercise { name: "best-plan", draw: matches::draw_opponent, pose: matches::best_plan },
    Exercise { name: "tell-apart", draw: matches::draw_lookalikes, pose: matches::tell_apart },
    Exercise { name: "noise", draw: populations::draw_noise, pose: populations::noise },
    Exercise { name: "replicator", draw: populations::draw_shares, pose: populations::replicator },
    Exercise { name: "discount", draw: dilemma, pose: populations::discount },
    Exercise { name: "reputation", draw: populations::draw_record, pose: populations::reputation },
];

/// Small whole payoffs with T > R > P > S, where taking turns to cheat pays less than cooperating.
fn dilemma(random: &mut Random) -> Scenario {
    let sucker = random.random_range(0..=2);
    let punishment = sucker + random.random_range(1..=3);
    let reward = punishment + random.random_range(1..=4);
    let temptation: i64 = reward + random.random_range(1..reward - sucker);
    let [temptation, reward, punishment, sucker] = [temptation, reward, punishment, sucker].map(Into::into);
    Scenario {
        strategies: vec!["tit-for-tat".into(), "always-defect".into()],
        payoffs: Payoffs { temptation, reward, punishment, sucker },
        ..Scenario::default()
    }
}

fn one_of<T: Copy>(options: &[T], random: &mut Random) -> T {
    options[random.random_range(0..options.len() as u32) as usize]
}

fn payoffs_in_words(payoffs: &Payoffs) -> Why {
    let [reward, sucker, temptation, punishment] = payoffs.exact().map(fraction);
    Why::new(format!(
        "In each round, two who cooperate (C) get {reward} each, and two who defect (D) get \
         {punishment} each. If only one defects, it gets {temptation} and the other gets \
         {sucker}."
    ))
}

/// The decimal that a checked field was written as.
fn exactly(value: f64) -> allot_lab::Result<Ratio> {
    allot_exact::Exact::from_float(value).map(|exact| exact.0).map_err(|error| Error::new(error.to_string()))
}
