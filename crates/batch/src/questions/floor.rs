//! Gives running jobs particular processors, for the charts alone: the model only counts them.
//! Processors are numbered through all the clusters, and a job that finds no gap wide enough is drawn in pieces.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::machine::Slot;
use crate::pool::Pool;
use crate::time::Time;

/// Some neighbouring processors, from `low` up to but not including `high`, and the job that has them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Piece {
    pub job: usize,
    pub cluster: usize,
    pub low: u32,
    pub high: u32,
}

#[derive(Clone)]
pub struct Floor {
    /// On each cluster, the free stretches from the lowest up.
    gaps: Vec<Vec<(u32, u32)>>,
    /// By the time at which each is given back.
    taken: BinaryHeap<Reverse<(Time, Piece)>>,
}

impl Floor {
    pub fn of(pool: &Pool) -> Self {
        let mut high = 0;
        let whole = |processors: u32| {
            high += processors;
            vec![(high - processors, high)]
        };
        Self {
            gaps: pool.clusters.iter().map(|cluster| cluster.processors).map(whole).collect(),
            taken: BinaryHeap::new(),
        }
    }

    /// Slots must come in order of their starts.
    pub fn place(&mut self, pool: &Pool, slot: Slot, mut draw: impl FnMut(Piece)) {
        self.clear_until(slot.start);
        for (cluster, mut needed) in pool.parts(pool.jobs[slot.job].processors, slot.site) {
            let gaps = &mut self.gaps[cluster];
            while needed > 0 {
                // The lowest gap that is wide enough, or else the widest.
                let usable = |at: &usize| Reverse((gaps[*at].1 - gaps[*at].0).min(needed));
                let Some(at) = (0..gaps.len()).min_by_key(usable) else { break };
                let (low, top) = gaps[at];
                let piece = Piece { job: slot.job, cluster, low, high: top.min(low + needed) };
                needed -= piece.high - low;
                gaps[at].0 = piece.high;
                if piece.high == top {
                    gaps.remove(at);
                }
                self.taken.push(Reverse((slot.end, piece)));
                draw(piece);
            }
        }
    }

    pub fn clear_until(&mut self, time: Time) {
        while let Some(&Reverse((_, Piece { cluster, low, high, .. }))) =
            self.taken.peek().filter(|next| next.0.0 <= time)
        {
            self.taken.pop();
            let gaps = &mut self.gaps[cluster];
            let at = gaps.partition_point(|gap| gap.0 < low);
            let high =
                if gaps.get(at).is_some_and(|above| above.0 == high) { gaps.remove(at).1 } else { high };
            match gaps[..at].last_mut().filter(|below| below.1 == low) {
                Some(below) => below.1 = high,
                None => gaps.insert(at, (low, high)),
            }
        }
    }

    pub fn pieces(&self) -> impl Iterator<Item = Piece> {
        self.taken.iter().map(|&Reverse((_, piece))| piece)
    }

    /// The same floor, with each job leaving at another time.
    pub fn retimed(&self, end: impl Fn(usize) -> Time) -> Self {
        Self {
            gaps: self.gaps.clone(),
            taken: self.pieces().map(|piece| Reverse((end(piece.job), piece))).collect(),
        }
    }
}
