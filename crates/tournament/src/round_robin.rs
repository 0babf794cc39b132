//! Everyone plays everyone, and a copy of themselves (Axelrod, 1980).

use allot_sim::{Estimate, Tally};

use crate::cast::Player;
use crate::payoffs::{Move, OUTCOMES, mirrored, place};
use crate::play::{self, Luck, Terms};

/// How many rounds ended CC, CD, DC and DD for one player.
pub type Counts = [f64; 4];

/// Rounds between two calls to `tell`.
const QUIET_ROUNDS: u32 = 200_000;

pub struct RoundRobin<'a> {
    pub entrants: &'a [Player],
    pub terms: Terms,
    /// `counts[i][j]` is for i in a mean match against j.
    pub counts: Vec<Vec<Counts>>,
    /// Each entrant's points a round in each repetition, over all its matches.
    averages: Vec<Vec<f64>>,
}

pub fn count(pair: [&Player; 2], luck: &[[Luck; 2]]) -> Counts {
    let mut counts = [0_u32; 4];
    play::rounds(pair, luck).for_each(|turns| counts[place(play::outcome(turns))] += 1);
    counts.map(f64::from)
}

/// Against its copy a strategy fills both seats, and gets the mean of the two.
fn fair_count(pair: [&Player; 2], luck: &[[Luck; 2]]) -> Counts {
    let counts = count(pair, luck);
    if pair[0].number != pair[1].number {
        return counts;
    }
    std::array::from_fn(|at| counts[at].midpoint(for_the_other(counts)[at]))
}

/// The same rounds, as the other player saw them.
pub fn for_the_other(counts: Counts) -> Counts {
    OUTCOMES.map(|outcome| counts[place(mirrored(outcome))])
}

pub fn total(counts: Counts, terms: &Terms) -> f64 {
    counts.iter().zip(terms.points.0).map(|(count, points)| count * points).sum()
}

/// One pair's part of the round robin, with the intervals that are too many to keep for every pair.
pub struct Meeting {
    /// For the first player, in a mean match.
    pub counts: Counts,
    pub totals: [Estimate; 2],
}

impl Meeting {
    pub fn of(pair: [&Player; 2], terms: &Terms, tell: &mut dyn FnMut(f64)) -> Self {
        let repetitions = if terms.leaves_to_chance(pair) { terms.repetitions } else { 1 };
        let (mut sums, mut totals) = ([0.0; 4], [Tally::default(); 2]);
        for repetition in 0..repetitions {
            let counts = fair_count(pair, &terms.luck(repetition));
            sums = std::array::from_fn(|at| sums[at] + counts[at]);
            totals[0].add(total(counts, terms));
            totals[1].add(total(for_the_other(counts), terms));
            tell(f64::from(repetition) / f64::from(repetitions));
        }
        Self {
            counts: sums.map(|sum| sum / f64::from(repetitions)),
            totals: totals.map(|tally| tally.estimate()),
        }
    }
}

impl<'a> RoundRobin<'a> {
    pub fn play(entrants: &'a [Player], terms: Terms, tell: &mut dyn FnMut(f64)) -> Self {
        let size = entrants.len();
        let is_chancy = entrants.iter().any(|entrant| terms.leaves_to_chance([entrant; 2]));
        let repetitions = if is_chancy { terms.repetitions } else { 1 };
        let terms = Terms { repetitions, ..terms };
        let mut counts = vec![vec![[0.0; 4]; size]; size];
        let mut averages = vec![vec![0.0; repetitions as usize]; size];
        let (mut played, mut untold) = (0.0, 0);
        for repetition in 0..repetitions {
            let luck = terms.luck(repetition);
            for (i, j) in (0..size).flat_map(|i| (i..size).map(move |j| (i, j))) {
                let first = fair_count([&entrants[i], &entrants[j]], &luck);
                let sides = [(i, j, first), (j, i, for_the_other(first))];
                for (own, other, seen) in sides.into_iter().take(if i == j { 1 } else { 2 }) {
                    counts[own][other].iter_mut().zip(seen).for_each(|(sum, count)| *sum += count);
                    averages[own][repetition as usize] += total(seen, &terms);
                }
                untold += terms.rounds;
                if untold >= QUIET_ROUNDS {
                    played += f64::from(std::mem::take(&mut untold));
                    tell(played / terms.rounds_played(size));
                }
            }
        }
        counts.iter_mut().flatten().flatten().for_each(|sum| *sum /= f64::from(repetitions));
        averages.iter_mut().flatten().for_each(|sum| *sum /= size as f64 * f64::from(terms.rounds));
        Self { entrants, terms, counts, averages }
    }

    /// The mean total of `own` in one match against `other`.
    pub fn score(&self, own: usize, other: usize) -> f64 {
        total(self.counts[own][other], &self.terms)
    }

    pub fn scores(&self) -> Vec<Vec<f64>> {
        let everyone = || 0..self.entrants.len();
        everyone().map(|own| everyone().map(|other| self.score(own, other)).collect()).collect()
    }

    /// Points a round, over all of an entrant's matches.
    pub fn average(&self, entrant: usize) -> Estimate {
        Estimate::of(self.averages[entrant].iter().copied())
    }

    /// The two met the same luck, so the difference is taken within each repetition.
    pub fn lead(&self, ahead: usize, behind: usize) -> Estimate {
        Estimate::of(self.averages[ahead].iter().zip(&self.averages[behind]).map(|(more, less)| more - less))
    }

    /// The share of an entrant's moves that were C.
    pub fn cooperation(&self, entrant: usize) -> f64 {
        let kind = |counts: &Counts| counts[place([Move::C, Move::C])] + counts[place([Move::C, Move::D])];
        self.counts[entrant].iter().map(kind).sum::<f64>()
            / (self.entrants.len() as f64 * f64::from(self.terms.rounds))
    }
}
