//! Every strategy is a small machine. Its mood sets its move, and each round's outcome sets its next mood.
//! So one loop plays them all, and a best reply to any of them can be worked out, not guessed.

use crate::payoffs::{Outcome, place};

#[derive(Clone, Copy, Debug)]
pub struct Mood {
    /// The chance of cooperating.
    pub cooperates: f64,
    /// Follows the strategy's name in a sentence: "never forgives".
    pub reason: &'static str,
    /// The next mood after CC, CD, DC and DD, own move first.
    pub next: [usize; 4],
}

/// A machine starts in its first mood.
pub type Machine = Vec<Mood>;

pub fn cooperate(reason: &'static str) -> Mood {
    toss(1.0, reason)
}

pub fn defect(reason: &'static str) -> Mood {
    toss(0.0, reason)
}

/// A mood leads back to the first one unless it says otherwise.
pub fn toss(cooperates: f64, reason: &'static str) -> Mood {
    Mood { cooperates, reason, next: [0; 4] }
}

impl Mood {
    /// Goes to one mood if the other player cooperated, and to another if they defected.
    pub fn watch(self, after_c: usize, after_d: usize) -> Self {
        Self { next: [after_c, after_d, after_c, after_d], ..self }
    }

    /// Goes to that mood whatever happened.
    pub fn then(self, next: usize) -> Self {
        self.watch(next, next)
    }

    pub fn after(&self, outcome: Outcome) -> usize {
        self.next[place(outcome)]
    }

    pub fn is_certain(&self) -> bool {
        self.cooperates == 0.0 || self.cooperates == 1.0
    }
}
