//! The most that can be earned against a known machine: over a set number of rounds by backward induction,
//! and in an endless discounted match by policy iteration.

use crate::machine::Mood;
use crate::payoffs::{Move, Points};

const MOVES: [Move; 2] = [Move::C, Move::D];

/// What can follow a choice in a mood: the chance, the points and the machine's next mood.
fn branches(mood: Mood, chosen: Move, points: Points) -> [(f64, f64, usize); 2] {
    MOVES.map(|theirs| {
        (theirs.chance(mood.cooperates), points.of([chosen, theirs]), mood.after([theirs, chosen]))
    })
}

/// This round's points, plus what the mood that follows is worth.
fn worth(mood: Mood, chosen: Move, points: Points, discount: f64, later: &[f64]) -> f64 {
    let branches = branches(mood, chosen, points);
    branches.into_iter().map(|(chance, now, next)| chance * (now + discount * later[next])).sum()
}

/// The best expected total without noise, and moves that earn it from a machine that tosses no coins.
/// Of two moves that earn the same, C is taken.
pub fn over_rounds(moods: &[Mood], points: Points, rounds: usize) -> (f64, Vec<Move>) {
    let mut values = vec![0.0; moods.len()];
    let mut choices: Vec<Vec<Move>> = Vec::new();
    for _ in 0..rounds {
        let best = |&mood: &Mood| {
            let [kind, mean] = MOVES.map(|chosen| worth(mood, chosen, points, 1.0, &values));
            (kind.max(mean), Move::defect_if(mean > kind))
        };
        let (earlier, chosen) = moods.iter().map(best).unzip();
        values = earlier;
        choices.push(chosen);
    }
    let mut at = 0;
    let plan = choices.iter().rev().map(|choices| {
        let (mood, chosen) = (moods[at], choices[at]);
        at = mood.after([Move::defect_if(mood.cooperates < 0.5), chosen]);
        chosen
    });
    (values[0], plan.collect())
}

/// A way to play an endless match.
pub struct Plan<'a> {
    moods: &'a [Mood],
    points: Points,
    first: Move,
    /// From the second round on, the move against each mood.
    policy: Vec<Move>,
    /// The discounted total.
    pub value: f64,
}

impl<'a> Plan<'a> {
    pub fn cooperate(moods: &'a [Mood], points: Points, discount: f64) -> Self {
        let policy = vec![Move::C; moods.len()];
        Self { moods, points, first: Move::C, value: values_of(&policy, moods, points, discount)[0], policy }
    }

    /// Defects in the first round, and plays as well as possible ever after.
    pub fn cheat(moods: &'a [Mood], points: Points, discount: f64) -> Self {
        let mut policy = vec![Move::C; moods.len()];
        let mut values = Vec::new();
        // Each pass improves the policy, and a handful settle it. The bound only guards against rounding.
        for _ in 0..100 {
            values = values_of(&policy, moods, points, discount);
            let improved = |(&mood, &current): (&Mood, &Move)| {
                let [kind, mean] = MOVES.map(|chosen| worth(mood, chosen, points, discount, &values));
                if (mean - kind).abs() <= points.rounding() { current } else { Move::defect_if(mean > kind) }
            };
            let better: Vec<Move> = moods.iter().zip(&policy).map(improved).collect();
            if better == policy {
                break;
            }
            policy = better;
        }
        Self {
            moods,
            points,
            first: Move::D,
            policy,
            value: worth(moods[0], Move::D, points, discount, &values),
        }
    }

    /// For each of the first rounds, the likelier move and the expected points.
    pub fn opening(&self, rounds: usize) -> Vec<(Move, f64)> {
        let mut chances = vec![0.0; self.moods.len()];
        chances[0] = 1.0;
        let round = |number: usize| {
            let (mut defects, mut earned, mut following) = (0.0, 0.0, vec![0.0; chances.len()]);
            for ((&mood, &best), &here) in self.moods.iter().zip(&self.policy).zip(&chances) {
                let chosen = if number == 0 { self.first } else { best };
                defects += if chosen == Move::D { here } else { 0.0 };
                for (chance, now, next) in branches(mood, chosen, self.points) {
                    earned += here * chance * now;
                    following[next] += here * chance;
                }
            }
            chances = following;
            (Move::defect_if(defects > 0.5), earned)
        };
        (0..rounds).map(round).collect()
    }
}

/// Solves v = points + δ·(chances of the next mood)·v. The diagonal dominates, so no pivot is zero.
fn values_of(policy: &[Move], moods: &[Mood], points: Points, discount: f64) -> Vec<f64> {
    let size = moods.len();
    let mut rows = vec![vec![0.0; size + 1]; size];
    for (at, row) in rows.iter_mut().enumerate() {
        row[at] = 1.0;
        for (chance, now, next) in branches(moods[at], policy[at], points) {
            row[next] -= discount * chance;
            row[size] += chance * now;
        }
    }
    for at in 0..size {
        let pivot = std::mem::take(&mut rows[at]);
        for row in rows.iter_mut().filter(|row| row.get(at).is_some_and(|&entry| entry != 0.0)) {
            let factor = row[at] / pivot[at];
            row.iter_mut().zip(&pivot).for_each(|(entry, above)| *entry -= factor * above);
        }
        rows[at] = pivot;
    }
    rows.iter().enumerate().map(|(at, row)| row[size] / row[at]).collect()
}
