//! The geometry behind the two diagrams. It is found exactly and rounded only at the end.

use allot_exact::{Ratio, float};
use schemars::JsonSchema;
use serde::Serialize;

use crate::game::{Game, Player};

type Point = [f64; 2];

/// The pairs of payoffs that the players can reach if they may toss a coin together.
#[derive(Serialize, JsonSchema)]
pub struct Region {
    pub hull: Vec<Point>,
    /// The part of the hull where one gains only at the other's cost, from right to left.
    pub frontier: Vec<Point>,
}

/// Andrew's monotone chain.
pub fn region(game: &Game) -> Region {
    let mut points: Vec<[&Ratio; 2]> = game.cells().map(|cell| game.payoffs(cell)).collect();
    points.sort();
    points.dedup();
    let lower = left_turns(points.iter().copied());
    let upper = left_turns(points.iter().rev().copied());
    let rising = 1 + upper.windows(2).take_while(|pair| pair[1][1] > pair[0][1]).count();
    let rounded = |point: &[&Ratio; 2]| point.map(float);
    Region {
        hull: lower.iter().chain(&upper[1..]).map(rounded).collect(),
        frontier: upper[..rising].iter().map(rounded).collect(),
    }
}

fn left_turns<'a>(points: impl Iterator<Item = [&'a Ratio; 2]>) -> Vec<[&'a Ratio; 2]> {
    let mut chain: Vec<[&Ratio; 2]> = Vec::new();
    for c in points {
        while let [.., a, b] = chain[..]
            && (b[0] - a[0]) * (c[1] - a[1]) <= (b[1] - a[1]) * (c[0] - a[0])
        {
            chain.pop();
        }
        chain.push(c);
    }
    chain
}

/// In a 2 × 2 game, a player's best replies as a path of points [the other's chance of their first
/// strategy, the own chance of the first]. Empty when every mix is a best reply to every other.
pub fn best_reply_path(player: &Player) -> Vec<Point> {
    let lead = |other: usize| &player.payoffs[0][other] - &player.payoffs[1][other];
    let (at_zero, at_one) = (lead(1), lead(0));
    let choice = |lead: &Ratio| f64::from(*lead > Ratio::ZERO);
    let (start, end) = match (at_zero.is_zero(), at_one.is_zero()) {
        (true, true) => return Vec::new(),
        (true, false) => (1.0 - choice(&at_one), choice(&at_one)),
        (false, true) => (choice(&at_zero), 1.0 - choice(&at_zero)),
        (false, false) => (choice(&at_zero), choice(&at_one)),
    };
    if start == end {
        return vec![[0.0, start], [1.0, end]];
    }
    let indifferent = float(&(&at_zero / (&at_zero - &at_one)));
    vec![[0.0, start], [indifferent, start], [indifferent, end], [1.0, end]]
}
