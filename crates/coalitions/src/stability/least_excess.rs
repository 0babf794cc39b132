//! The linear programme behind the least core and the nucleolus: make the largest excess ε as small as it can be.
//!
//! The dual simplex method keeps n + 1 constraints tight, and swaps in the unhappiest coalition until none has
//! an excess above ε. The other 2ⁿ constraints are searched and never stored.

use std::cmp::Ordering;

use allot_exact::{Ratio, fraction};

use super::Gains;
use super::basis::{Basis, Constraint};
use super::gains::CLOSED;
use crate::coalition::{Coalition, everyone};
use crate::model::sum;

pub struct Round {
    /// The least possible largest excess.
    pub level: Ratio,
    pub shares: Vec<Ratio>,
    /// The coalitions with a positive dual value, and that value. By complementary slackness they have the
    /// excess `level` in every optimal solution, which a coalition that is merely tight in this one need not.
    pub binding: Vec<(Coalition, Ratio)>,
    /// The players who, for the same reason, get just what they could get alone.
    pub floored: Vec<usize>,
}

impl Round {
    /// In a least core the dual values give each player the same total. Here that total is 1.
    pub fn balanced(&self) -> Vec<(Coalition, Ratio)> {
        let total =
            sum(self.binding.iter().filter(|(coalition, _)| coalition & 1 == 1).map(|(_, dual)| dual));
        self.binding.iter().map(|(coalition, dual)| (*coalition, dual / &total)).collect()
    }
}

/// `None` when no player's share is open. With `floors`, nobody gets less than they could alone.
pub fn least_excess(gains: &Gains, settled: &Basis, open: &[f64], floors: bool) -> Option<Round> {
    let n = gains.players;
    // A player and the rest hold ε from both sides, which gives a start that is dual feasible.
    let singles = (0..n).map(|player| 1 << player).filter(|&single: &Coalition| open[single] > CLOSED);
    let first = singles.clone().next()?;
    let mut basis = settled.clone();
    for coalition in [first, everyone(n) ^ first].into_iter().chain(singles) {
        basis.add(Constraint::Excess(coalition), &gains.exact[coalition]);
    }
    let start = basis.constraints.clone();
    loop {
        let (shares, level) = (&basis.point[..n], &basis.point[n]);
        let (entering, bound) = match (0..n).find(|&player| floors && shares[player] < *gains.alone(player)) {
            Some(player) => (Constraint::Floor(player), gains.alone(player)),
            None => match gains.unhappiest(open, shares, level) {
                Some(coalition) => (Constraint::Excess(coalition), &gains.exact[coalition]),
                None => return Some(round(basis)),
            },
        };
        basis.swap(leaving(&basis, entering, &start)?, entering, bound);
    }
}

/// Of the edges that mend the broken constraint, the one that raises ε least. Ties go by the slopes of the
/// starting constraints in turn: this lexicographic rule never returns to a basis, so the method ends.
fn leaving(basis: &Basis, entering: Constraint, start: &[Constraint]) -> Option<usize> {
    let mends = |&k: &usize| {
        !matches!(basis.constraints[k], Constraint::Settled(_)) && entering.slope(&basis.edges[k]) > 0
    };
    let level = Constraint::Excess(0);
    (0..basis.edges.len()).filter(mends).min_by(|&a, &b| {
        let (a, b) = (&basis.edges[a], &basis.edges[b]);
        let (rise_a, rise_b) = (entering.slope(a), entering.slope(b));
        let compare = |measure: &Constraint| (measure.slope(a) * rise_b).cmp(&(measure.slope(b) * rise_a));
        [level].iter().chain(start).map(compare).find(|order| order.is_ne()).unwrap_or(Ordering::Equal)
    })
}

fn round(Basis { constraints, edges, determinant, point: mut shares }: Basis) -> Round {
    let level = shares.pop().unwrap_or_default();
    let (mut binding, mut floored) = (Vec::new(), Vec::new());
    for (constraint, edge) in constraints.into_iter().zip(edges) {
        match (constraint, edge[shares.len()]) {
            (Constraint::Excess(coalition), dual @ 1..) => {
                binding.push((coalition, fraction(dual, determinant)))
            }
            (Constraint::Floor(player), 1..) => floored.push(player),
            _ => {}
        }
    }
    Round { level, shares, binding, floored }
}
