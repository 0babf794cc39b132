//! A match told round by round.

use allot_lab::words::number;
use allot_lab::{Table, Why};
use schemars::JsonSchema;
use serde::Serialize;

use crate::payoffs::{Move, Outcome, Points, mirrored};
use crate::play::{Turn, outcome};
use crate::round_robin::Counts;

/// Each list has the first player's entry, then the second's.
#[derive(Serialize, JsonSchema)]
pub struct Round {
    /// After any slip.
    pub moves: Outcome,
    pub slipped: [bool; 2],
    pub points: [f64; 2],
    pub totals: [f64; 2],
    pub story: String,
}

/// `sentence` says what the player in that seat did.
pub fn tell(
    turns: impl Iterator<Item = [Turn; 2]>,
    payoffs: Points,
    sentence: impl Fn(usize, &Turn) -> String,
) -> Vec<Round> {
    let mut totals = [0.0; 2];
    let round = |turns: [Turn; 2]| {
        let moves = outcome(turns);
        let points = [payoffs.of(moves), payoffs.of(mirrored(moves))];
        totals = [totals[0] + points[0], totals[1] + points[1]];
        let [first, second] = points.map(number);
        let result = match moves {
            [Move::C, Move::C] => format!("Each gets the reward, {first}."),
            [Move::D, Move::D] => format!("Each gets the punishment, {first}."),
            [Move::C, Move::D] => cheated(&second, &first),
            [Move::D, Move::C] => cheated(&first, &second),
        };
        let story = format!("{} {} {result}", sentence(0, &turns[0]), sentence(1, &turns[1]));
        Round { moves, slipped: turns.map(|turn| turn.slipped), points, totals, story }
    };
    turns.map(round).collect()
}

fn cheated(temptation: &str, sucker: &str) -> String {
    format!("The cheat gets the temptation, {temptation}, and the sucker gets {sucker}.")
}

/// "Grudger never forgives: it defects."
pub fn reasoned(name: &str, turn: &Turn) -> String {
    let (meant, played) = (turn.meant().verb(), turn.played.verb());
    match turn.slipped {
        true => format!("{name} {}: it means to {meant}, but slips and {played}s.", turn.reason),
        false => format!("{name} {}: it {played}s.", turn.reason),
    }
}

/// A total, as rounds of each kind times their payoff.
pub fn sum_up(opening: String, counts: Counts, points: Points) -> Why {
    let kinds = ["Both cooperated", "Was cheated", "Cheated", "Both defected"];
    let row = |at: usize| {
        let figures = [counts[at], points.0[at], counts[at] * points.0[at]].map(number);
        [kinds[at].to_owned()].into_iter().chain(figures).collect()
    };
    Why::new(opening).table(Table::new(["Outcome", "Rounds", "Each pays", "Points"], (0..4).map(row)))
}
