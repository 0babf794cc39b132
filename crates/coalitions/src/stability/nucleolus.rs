//! The nucleolus makes the largest excess as small as it can be, then the next largest, and so on.
//!
//! Each round settles only the coalitions that are tight in all its optimal solutions. Settling all those
//! tight in one of them is the mistake that Guajardo and Jörnsten (2015) found in published results.

use allot_exact::Ratio;

use super::basis::{Basis, Constraint};
use super::gains::CLOSED;
use super::least_excess::least_excess;
use super::{Gains, Round};
use crate::coalition::{everyone, totals};

pub struct Nucleolus {
    pub shares: Vec<Ratio>,
    pub rounds: Vec<Round>,
}

fn sharing_the_whole(gains: &Gains) -> Basis {
    let mut settled = Basis::new(gains.players);
    settled.add(Constraint::Settled(everyone(gains.players)), gains.whole());
    settled
}

/// The first round, with no floor under anybody's share. The core is empty when its level is above 0.
/// A lone player has nobody to walk out on, and so no least core.
pub fn least_core(gains: &Gains) -> Option<Round> {
    least_excess(gains, &sharing_the_whole(gains), &gains.open(), false)
}

/// `None` when the players cannot all have what they could get alone.
pub fn nucleolus(gains: &Gains, tell: &mut dyn FnMut(f64)) -> Option<Nucleolus> {
    let n = gains.players;
    if gains.surplus() < Ratio::ZERO {
        return None;
    }
    let (mut settled, mut open, mut rounds) = (sharing_the_whole(gains), gains.open(), Vec::new());
    while let Some(round) = least_excess(gains, &settled, &open, true) {
        for &(coalition, _) in &round.binding {
            settled.add(Constraint::Settled(coalition), &(&gains.exact[coalition] - &round.level));
        }
        for &player in &round.floored {
            settled.add(Constraint::Settled(1 << player), gains.alone(player));
        }
        close_what_cannot_move(&settled, &mut open, n);
        rounds.push(round);
        tell(1.0 - settled.spare_edges().count() as f64 / n as f64);
    }
    settled.point.truncate(n);
    Some(Nucleolus { shares: settled.point, rounds })
}

/// Once x(A) and x(B) are settled, so is x(A + B): no direction that is left changes it.
fn close_what_cannot_move(settled: &Basis, open: &mut [f64], players: usize) {
    let mut moves = vec![0; open.len()];
    for (_, edge) in settled.spare_edges() {
        moves.iter_mut().zip(totals::<i64>(&edge[..players])).for_each(|(moves, slope)| *moves |= slope);
    }
    open.iter_mut().zip(moves).filter(|&(_, moves)| moves == 0).for_each(|(value, _)| *value = CLOSED);
}
