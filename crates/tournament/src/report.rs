use allot_lab::{Headline, Result};
use schemars::JsonSchema;
use serde::Serialize;

use crate::cast::Profile;
use crate::round_robin::RoundRobin;
use crate::scenario::{Scenario, View};
use crate::scenes::{discount, evolution, hand, ranking, replay, reputation};

#[derive(Serialize, JsonSchema)]
pub struct Report {
    pub headline: Headline,
    /// Every strategy that could play, entered or not.
    pub cast: Vec<Profile>,
    /// The entrants' places in `cast`, in the order of `scores`.
    pub entrants: Vec<usize>,
    /// The mean total of strategy i in one match against strategy j. The diagonal is a match against a copy.
    pub scores: Vec<Vec<f64>>,
    /// The best first.
    pub ranking: Vec<ranking::Standing>,
    pub scene: Scene,
}

/// What the scenario's `view` asked for.
#[derive(Serialize, JsonSchema)]
#[serde(tag = "view", rename_all = "kebab-case")]
pub enum Scene {
    Play(hand::Sitting),
    Replay(replay::Replay),
    RoundRobin,
    Evolution(evolution::History),
    Discount(discount::Patience),
    Reputation(reputation::Reputations),
}

impl Report {
    pub(crate) fn of(scenario: &Scenario, tell: &mut dyn FnMut(f64)) -> Result<Self> {
        let entrants = scenario.entrants()?;
        let first_part = if scenario.view == View::RoundRobin { 1.0 } else { 0.5 };
        let played = RoundRobin::play(&entrants, scenario.terms(), &mut |done| tell(done * first_part));
        let tell = &mut |done| tell(first_part + done * (1.0 - first_part));
        let ranking = ranking::rank(&played);
        let (headline, scene) = match scenario.view {
            View::Play => hand::stage(scenario)?,
            View::Replay => replay::stage(scenario, tell)?,
            View::RoundRobin => (ranking::headline(&played, &ranking)?, Scene::RoundRobin),
            View::Evolution => evolution::stage(scenario, &played, tell)?,
            View::Discount => discount::stage(scenario)?,
            View::Reputation => reputation::stage(scenario, tell)?,
        };
        let (scores, entrants) = (played.scores(), entrants.iter().map(|entrant| entrant.number).collect());
        Ok(Self { headline, cast: scenario.cast(), entrants, scores, ranking, scene })
    }
}
