//! The two moves, and what a round of them pays.

use allot_exact::{Exact, Ratio};
use allot_lab::{Result, check};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// To cooperate is to release memory, and to defect is to hold it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, JsonSchema)]
pub enum Move {
    C,
    D,
}

/// A round as one player sees it: their own move, then the other's.
pub type Outcome = [Move; 2];

pub const OUTCOMES: [Outcome; 4] =
    [[Move::C, Move::C], [Move::C, Move::D], [Move::D, Move::C], [Move::D, Move::D]];

/// An outcome's place in [`OUTCOMES`], and in every other list of four.
pub fn place([own, other]: Outcome) -> usize {
    2 * own as usize + other as usize
}

pub fn mirrored([own, other]: Outcome) -> Outcome {
    [other, own]
}

impl Move {
    pub fn defect_if(defects: bool) -> Self {
        if defects { Self::D } else { Self::C }
    }

    pub fn verb(self) -> &'static str {
        ["cooperate", "defect"][self as usize]
    }

    pub fn past(self) -> &'static str {
        ["cooperated", "defected"][self as usize]
    }

    /// The chance of this move from a player who cooperates with the given chance.
    pub fn chance(self, cooperates: f64) -> f64 {
        [cooperates, 1.0 - cooperates][self as usize]
    }

    /// `CCD`, `c, c, d` and the like. Cyrillic С looks the same as C, so it counts as one.
    pub fn read_all(text: &str) -> std::result::Result<Vec<Self>, String> {
        let letters = text.chars().filter(|letter| !letter.is_whitespace() && !",;".contains(*letter));
        letters
            .map(|letter| match letter {
                'C' | 'c' | 'С' | 'с' => Ok(Self::C),
                'D' | 'd' => Ok(Self::D),
                _ => Err(format!("“{letter}” is not a move. Write C to cooperate and D to defect.")),
            })
            .collect()
    }

    pub fn write_all(moves: impl IntoIterator<Item = Self>) -> String {
        moves.into_iter().map(|chosen| ['C', 'D'][chosen as usize]).collect()
    }
}

#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Payoffs {
    /// T, for defecting against a cooperator.
    pub temptation: Exact,
    /// R, to each when both cooperate.
    pub reward: Exact,
    /// P, to each when both defect.
    pub punishment: Exact,
    /// S, for cooperating with a defector.
    pub sucker: Exact,
}

impl Default for Payoffs {
    fn default() -> Self {
        Self { temptation: 4.into(), reward: 3.into(), punishment: 2.into(), sucker: 1.into() }
    }
}

impl Payoffs {
    pub const NAMES: [&str; 4] = ["reward", "sucker", "temptation", "punishment"];

    pub fn check(&self) -> Result<()> {
        let mut named = Self::NAMES.iter().zip(self.points().0);
        named.try_for_each(|(name, points)| check::between(name, "A payoff", points, -1e6..=1e6))
    }

    /// R, S, T and P.
    pub fn exact(&self) -> [&Ratio; 4] {
        [&self.reward, &self.sucker, &self.temptation, &self.punishment]
    }

    pub fn points(&self) -> Points {
        Points(self.exact().map(allot_exact::float))
    }
}

/// The payoffs R, S, T and P as floats, for simulation.
#[derive(Clone, Copy, Debug)]
pub struct Points(pub [f64; 4]);

impl Points {
    pub fn of(&self, outcome: Outcome) -> f64 {
        self.0[place(outcome)]
    }

    pub fn lowest(&self) -> f64 {
        self.0.into_iter().fold(f64::INFINITY, f64::min)
    }

    /// Scores closer than this differ only by rounding.
    pub fn rounding(&self) -> f64 {
        1e-11 * self.0.into_iter().map(f64::abs).fold(0.0, f64::max)
    }

    pub fn is_dilemma(&self) -> bool {
        let [reward, sucker, temptation, punishment] = self.0;
        temptation > reward && reward > punishment && punishment > sucker
    }
}
