//! Who can play: the built-in strategies and the student's own, each found by its key.

use std::fmt::Display;
use std::rc::Rc;

use allot_lab::{Error, Result};
use schemars::JsonSchema;
use serde::Serialize;

use crate::machine::Mood;
use crate::scenario::Scenario;
use crate::strategies::{self, Setting};

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Profile {
    pub key: String,
    pub name: String,
    pub rule: String,
    pub source: String,
}

#[derive(Clone, Debug)]
pub struct Player {
    pub profile: Profile,
    pub moods: Rc<[Mood]>,
    /// Its place in the cast. The lower takes the first seat, so a pair's luck is the same wherever it meets.
    pub number: usize,
}

impl Player {
    pub fn name(&self) -> &str {
        &self.profile.name
    }

    pub fn is_certain(&self) -> bool {
        self.moods.iter().all(Mood::is_certain)
    }
}

pub fn own_key(index: usize) -> String {
    format!("own-{}", index + 1)
}

impl Scenario {
    /// Everyone who could play, entered or not.
    pub(crate) fn cast(&self) -> Vec<Profile> {
        (0..).map_while(|number| self.profile(number)).collect()
    }

    fn profile(&self, number: usize) -> Option<Profile> {
        let [key, name, rule, source] = match number.checked_sub(strategies::ALL.len()) {
            None => {
                let known = &strategies::ALL[number];
                [known.key, known.name, known.rule, known.source].map(String::from)
            }
            Some(index) => {
                let own = self.own.get(index)?;
                [own_key(index), own.name.clone(), own.in_words(), "Your own".into()]
            }
        };
        Some(Profile { key, name, rule, source })
    }

    pub(crate) fn find(&self, key: &str, path: impl Display) -> Result<usize> {
        let built_in = || strategies::ALL.iter().map(|strategy| strategy.key.to_owned());
        let keys = || built_in().chain((0..self.own.len()).map(own_key));
        keys().position(|known| known == key).ok_or_else(|| {
            let choices = keys().collect::<Vec<_>>().join(", ");
            Error::at(path, format!("There is no strategy “{key:.40}”. Choose from {choices}."))
        })
    }

    /// The strategy of that key, ready for a match of so many rounds.
    pub(crate) fn player(&self, key: &str, rounds: u32, path: impl Display) -> Result<Player> {
        let number = self.find(key, path)?;
        let profile = self.profile(number).expect("a key that is found has a profile");
        let moods = match strategies::ALL.get(number) {
            Some(known) => (known.build)(Setting { points: self.payoffs.points(), rounds: rounds as usize }),
            None => Some(self.own[number - strategies::ALL.len()].machine()),
        };
        let needs = "needs temptation > reward > punishment > sucker. Change the payoffs, or leave it out.";
        let moods = moods.ok_or_else(|| Error::at("payoffs", format!("{} {needs}", profile.name)))?;
        Ok(Player { profile, moods: moods.into(), number })
    }

    /// Those in `strategies`, then all the student's own.
    pub(crate) fn entrants_for(&self, rounds: u32) -> Result<Vec<Player>> {
        let keys = self.strategies.iter().cloned().chain((0..self.own.len()).map(own_key));
        let mut entrants: Vec<Player> = Vec::new();
        for (at, key) in keys.enumerate() {
            // A machine can be megabytes, so a strategy that enters twice shares one.
            let earlier = entrants.iter().find(|entrant| entrant.profile.key == key).cloned();
            entrants.push(
                earlier.map_or_else(|| self.player(&key, rounds, format_args!("strategies[{at}]")), Ok)?,
            );
        }
        Ok(entrants)
    }

    pub(crate) fn entrants(&self) -> Result<Vec<Player>> {
        self.entrants_for(self.rounds)
    }
}
