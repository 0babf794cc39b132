//! The four families of symmetric 2 × 2 games. Call the strategy that is better for both to share
//! "cooperate". Greed is temptation above reward; fear is the sucker's payoff below punishment.

use std::cmp::Ordering::{Equal, Greater, Less};

use allot_exact::{float, tex};
use allot_lab::Why;
use schemars::JsonSchema;
use serde::Serialize;

use crate::game::Game;

#[derive(Serialize, JsonSchema)]
pub struct Family {
    pub name: &'static str,
    /// On the scale where punishment is 0 and reward is 1.
    pub temptation: f64,
    pub sucker: f64,
    pub why: Why,
}

/// `None` unless the game is symmetric, 2 × 2, and one of the two shared choices is the better.
pub fn family(game: &Game) -> Option<Family> {
    let [player, other] = &game.0;
    let payoffs = &player.payoffs;
    if player.count() != 2 || *payoffs != other.payoffs || payoffs[0][0] == payoffs[1][1] {
        return None;
    }
    let (cooperate, defect) = if payoffs[0][0] > payoffs[1][1] { (0, 1) } else { (1, 0) };
    let (reward, sucker) = (&payoffs[cooperate][cooperate], &payoffs[cooperate][defect]);
    let (temptation, punishment) = (&payoffs[defect][cooperate], &payoffs[defect][defect]);
    let (greed, fear) = (temptation.cmp(reward), sucker.cmp(punishment));
    let (name, motive) = match (greed, fear) {
        (Greater, Less) => ("Prisoner’s dilemma", "Greed and fear both push a player to defect."),
        (Less, Less) => {
            ("Stag hunt", "Nobody gains by betrayal, but each fears being the only one to cooperate.")
        }
        (Greater, Greater) => {
            ("Chicken", "Each would like to exploit the other, but both defecting is worst of all.")
        }
        (Less, Greater) => ("Harmony", "There is neither greed nor fear: cooperating is always better."),
        (Equal, _) | (_, Equal) => ("Borderline", "A tie puts this game on the line between two families."),
    };
    let sign = |order| ["<", "=", ">"][(order as i8 + 1) as usize];
    let why = Why::new(format!(
        "Take {} as cooperating. T is the temptation to defect alone, R the reward when both cooperate, \
         S the payoff for cooperating alone, and P the punishment when both defect.",
        player.strategies[cooperate]
    ))
    .formula(format!("T = {} {} R = {}", tex(temptation), sign(greed), tex(reward)))
    .formula(format!("S = {} {} P = {}", tex(sucker), sign(fear), tex(punishment)))
    .text(motive);
    let scaled = |payoff| float(&((payoff - punishment) / (reward - punishment)));
    Some(Family { name, temptation: scaled(temptation), sucker: scaled(sucker), why })
}
