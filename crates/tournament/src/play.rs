//! One match, round by round.

use allot_sim::stream;
use rand::RngExt;

use crate::cast::Player;
use crate::machine::{Mood, cooperate, defect};
use crate::payoffs::{Move, Outcome, Points, mirrored};

/// Matches draw from one stream for each repetition, so the other uses of chance count on from these.
pub const STRANGER_STREAM: u32 = 1 << 20;
pub const MORAN_STREAMS: u32 = 2 << 20;
pub const PAIRING_STREAMS: u32 = 3 << 20;

/// What all the matches of a tournament share.
#[derive(Clone, Copy, Debug)]
pub struct Terms {
    pub rounds: u32,
    pub noise: f64,
    pub repetitions: u32,
    pub seed: u32,
    pub points: Points,
}

/// All that chance does to one seat in one round.
#[derive(Clone, Copy, Debug)]
pub struct Luck {
    /// From 0 to 1, for a mood that tosses a coin.
    coin: f64,
    pub slips: bool,
}

impl Terms {
    /// Every pair meets the same luck in a repetition, so no entrant wins by having had fewer slips.
    pub fn luck(&self, repetition: u32) -> Vec<[Luck; 2]> {
        let mut random = stream(self.seed, repetition);
        let mut draw = || Luck { coin: random.random(), slips: random.random::<f64>() < self.noise };
        (0..self.rounds).map(|_| [draw(), draw()]).collect()
    }

    pub fn rounds_played(&self, entrants: usize) -> f64 {
        (entrants * (entrants + 1) / 2) as f64 * f64::from(self.rounds) * f64::from(self.repetitions)
    }

    pub fn leaves_to_chance(&self, pair: [&Player; 2]) -> bool {
        self.noise > 0.0 || !pair.into_iter().all(Player::is_certain)
    }
}

/// One player's part in a round.
#[derive(Clone, Copy, Debug)]
pub struct Turn {
    pub reason: &'static str,
    pub slipped: bool,
    pub played: Move,
}

impl Turn {
    pub fn of(mood: &Mood, luck: Luck) -> Self {
        let means_to_defect = luck.coin >= mood.cooperates;
        Self {
            reason: mood.reason,
            slipped: luck.slips,
            played: Move::defect_if(means_to_defect != luck.slips),
        }
    }

    pub fn meant(&self) -> Move {
        Move::defect_if((self.played == Move::D) != self.slipped)
    }
}

pub fn outcome([first, second]: [Turn; 2]) -> Outcome {
    [first.played, second.played]
}

/// The rounds of a match, one for each draw of luck.
pub fn rounds<'a>(
    [first, second]: [&'a Player; 2],
    luck: &'a [[Luck; 2]],
) -> impl Iterator<Item = [Turn; 2]> {
    let seat = usize::from(first.number > second.number);
    let mut moods = [&first.moods[0], &second.moods[0]];
    luck.iter().map(move |luck| {
        let turns = [Turn::of(moods[0], luck[seat]), Turn::of(moods[1], luck[1 - seat])];
        let outcome = outcome(turns);
        moods = [&first.moods[moods[0].after(outcome)], &second.moods[moods[1].after(mirrored(outcome))]];
        turns
    })
}

/// The rounds of a match in which the first player's moves are given.
pub fn against<'a>(
    moves: &'a [Move],
    opponent: &'a Player,
    luck: &'a [[Luck; 2]],
) -> impl Iterator<Item = [Turn; 2]> {
    let mut mood = &opponent.moods[0];
    moves.iter().zip(luck).map(move |(&chosen, luck)| {
        let resolve = if chosen == Move::C { cooperate("") } else { defect("") };
        let turns = [Turn::of(&resolve, luck[0]), Turn::of(mood, luck[1])];
        mood = &opponent.moods[mood.after(mirrored(outcome(turns)))];
        turns
    })
}
