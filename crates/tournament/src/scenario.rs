use allot_lab::words::number;
use allot_lab::{Error, Result, Within, check};
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Serialize};

use crate::evolution::Evolution;
use crate::payoffs::Payoffs;
use crate::play::Terms;
use crate::quotas::Executors;
use crate::reputation::Rule;
use crate::scenes::hand::Hand;
use crate::strategies::{self, memory_one::OwnRule};

pub const MAX_OWN: usize = 100;
/// Some seconds of work.
pub const MAX_ROUNDS_PLAYED: f64 = 2e9;
pub const MAX_DISCOUNT: f64 = 0.999;

#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Scenario {
    /// What the headline and the report's `scene` are about. The round robin is played in any case.
    pub view: View,
    /// The built-in strategies that enter.
    #[schemars(schema_with = "built_in_keys")]
    pub strategies: Vec<String>,
    /// Memory-one strategies, which enter after those. Other fields call them `own-1`, `own-2` and so on.
    pub own: Vec<OwnRule>,
    /// The length of a match.
    pub rounds: u32,
    /// The chance that a move is flipped. Both players see the flipped move.
    pub noise: f64,
    /// How often whatever involves chance is repeated. Intervals need at least 2.
    pub repetitions: u32,
    pub payoffs: Payoffs,
    pub seed: u32,
    /// The match played by hand.
    pub hand: Hand,
    /// The two strategies whose match is replayed.
    pub pair: [String; 2],
    pub evolution: Evolution,
    /// δ, what a point in the next round is worth now. The discount and reputation views use it.
    pub discount: f64,
    /// The strategy that a cheat faces in the discount view.
    pub guard: String,
    pub reputation: Rule,
    /// The population whose reputations are followed.
    pub executors: Executors,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum View {
    Play,
    Replay,
    RoundRobin,
    Evolution,
    Discount,
    Reputation,
}

fn built_in_keys(_: &mut SchemaGenerator) -> Schema {
    let keys: Vec<_> = strategies::ALL.iter().map(|strategy| strategy.key).collect();
    json_schema!({ "type": "array", "items": { "type": "string", "enum": keys } })
}

impl Default for Scenario {
    fn default() -> Self {
        Self {
            view: View::RoundRobin,
            strategies: Vec::new(),
            own: Vec::new(),
            rounds: 200,
            noise: 0.0,
            repetitions: 20,
            payoffs: Payoffs::default(),
            seed: allot_sim::default_seed(),
            hand: Hand::default(),
            pair: ["tit-for-tat", "prober"].map(String::from),
            evolution: Evolution::default(),
            discount: 0.9,
            guard: "grudger".into(),
            reputation: Rule::default(),
            executors: Executors::default(),
        }
    }
}

impl Scenario {
    pub(crate) fn check(&self) -> Result<()> {
        check::count("own", "strategies of your own", self.own.len(), 0..=MAX_OWN)?;
        let entrants = self.strategies.len() + self.own.len();
        check::count("strategies", "strategies", entrants, 1..=MAX_OWN + strategies::ALL.len())?;
        check::names(self.own.iter().map(|own| own.name.as_str()), |at| format!("own[{at}].name"))?;
        for (at, own) in self.own.iter().enumerate() {
            own.check().within(format_args!("own[{at}]"))?;
        }
        check::between("rounds", "The number of rounds", self.rounds, 1.0..=100_000.0)?;
        check::between("noise", "The noise", self.noise, 0.0..=1.0)?;
        check::between("repetitions", "The number of repetitions", self.repetitions, 1.0..=10_000.0)?;
        check::between("discount", "The discount factor", self.discount, 0.0..=MAX_DISCOUNT)?;
        self.payoffs.check().within("payoffs")?;
        self.hand.check().within("hand")?;
        self.evolution.check().within("evolution")?;
        self.reputation.check().within("reputation")?;
        self.executors.check().within("executors")?;
        self.check_keys()?;

        let work = self.terms().rounds_played(entrants);
        if work > MAX_ROUNDS_PLAYED {
            let (work, most) = (number(work), number(MAX_ROUNDS_PLAYED));
            let cure = "Use fewer repetitions, rounds or strategies.";
            let message = format!("That makes {work} rounds in all, where the limit is {most}. {cure}");
            return Err(Error::at("repetitions", message));
        }
        Ok(())
    }

    fn check_keys(&self) -> Result<()> {
        let [first, second] = &self.pair;
        let named = [
            ("pair[0]", Some(first)),
            ("pair[1]", Some(second)),
            ("guard", Some(&self.guard)),
            ("hand.opponent", self.hand.opponent.as_ref()),
            ("hand.guess", self.hand.guess.as_ref()),
        ];
        for (at, key) in self.strategies.iter().enumerate() {
            if self.find(key, format_args!("strategies[{at}]"))? >= strategies::ALL.len() {
                let message = "Your own strategies enter by themselves. List only built-in ones here.";
                return Err(Error::at(format_args!("strategies[{at}]"), message));
            }
        }
        let starting = self.evolution.start.keys().map(|key| ("evolution.start", Some(key)));
        for (path, key) in named.into_iter().chain(starting) {
            key.map(|key| self.find(key, path)).transpose()?;
        }
        Ok(())
    }

    pub(crate) fn terms(&self) -> Terms {
        let Self { rounds, noise, repetitions, seed, .. } = *self;
        Terms { rounds, noise, repetitions, seed, points: self.payoffs.points() }
    }
}
