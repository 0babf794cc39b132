//! Continua of equilibria. When each of some row mixes forms an equilibrium with each of some column
//! mixes, so does every blend of them. The largest such groups cover all the equilibria of the game.

use std::collections::{BTreeSet, VecDeque};

use super::Found;

/// More would be no use to read.
pub const MAX_SETS: usize = 500;

/// For each player, places in [`Found::mixes`].
pub type ConvexSet = [Vec<usize>; 2];

/// The maximal sets with more than one equilibrium in them, and whether those are all.
pub fn convex_sets(found: &Found) -> (Vec<ConvexSet>, bool) {
    let mut partners = found.mixes.each_ref().map(|mixes| vec![BTreeSet::new(); mixes.len()]);
    for &[row, column] in &found.pairs {
        partners[0][row].insert(column);
        partners[1][column].insert(row);
    }
    // A set's column mixes are the partners that its row mixes have in common, so close under intersection.
    let mut seen = BTreeSet::new();
    let mut waiting: VecDeque<_> =
        partners[0].iter().filter(|&columns| seen.insert(columns.clone())).cloned().collect();
    let mut sets = Vec::new();
    while let Some(columns) = waiting.pop_front() {
        let touching: BTreeSet<usize> =
            columns.iter().flat_map(|&column| partners[1][column].iter().copied()).collect();
        let (rows, others): (Vec<_>, Vec<_>) =
            touching.into_iter().partition(|&row| partners[0][row].is_superset(&columns));
        waiting.extend(
            others
                .iter()
                .map(|&row| &partners[0][row] & &columns)
                .filter(|common| seen.insert(common.clone())),
        );
        if rows.len() * columns.len() > 1 {
            if sets.len() == MAX_SETS {
                return (sets, false);
            }
            sets.push([rows, columns.into_iter().collect()]);
        }
    }
    (sets, true)
}
