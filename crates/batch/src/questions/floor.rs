//! Gives running jobs particular processors, for the charts alone: the model only counts them.
//! Processors are numbered through all the clusters, and a job that finds no gap wide enough is drawn in pieces.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::machine::{Passage, Slot};
use crate::pool::Pool;
use crate::time::{Time, in_order};

const MAX_TRIES: u32 = 1500;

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
    /// A bit for each job of a small pool: whether it fills the floor from the top down.
    from_top: u64,
}

impl Floor {
    pub fn of(pool: &Pool, passages: &[Passage]) -> Self {
        let mut high = 0;
        let whole = |processors: u32| {
            high += processors;
            vec![(high - processors, high)]
        };
        let gaps = pool.clusters.iter().map(|cluster| cluster.processors).map(whole).collect();
        let floor = Self { gaps, taken: BinaryHeap::new(), from_top: 0 };
        if passages.len() > u64::BITS as usize {
            return floor;
        }
        let mut search = Search { tries: MAX_TRIES, fewest: usize::MAX, from_top: 0 };
        search.go_on(pool, &floor, &by_start(passages, 0..passages.len()), 0);
        Self { from_top: search.from_top, ..floor }
    }

    /// Slots must come in order of their starts.
    pub fn place(&mut self, pool: &Pool, slot: Slot, mut draw: impl FnMut(Piece)) {
        self.clear_until(slot.start);
        let from_top = self.from_top.unbounded_shr(slot.job as u32) & 1 == 1;
        for (cluster, mut needed) in pool.parts(pool.jobs[slot.job].processors, slot.site) {
            let gaps = &mut self.gaps[cluster];
            while needed > 0 {
                // The lowest (or highest) gap that is wide enough, or else the widest.
                let usable = |at: &usize| (gaps[*at].1 - gaps[*at].0).min(needed);
                let places = 0..gaps.len();
                let widest =
                    if from_top { places.max_by_key(usable) } else { places.rev().max_by_key(usable) };
                let Some(at) = widest else { break };
                let (width, (low, high)) = (usable(&at), gaps[at]);
                let low = if from_top { high - width } else { low };
                gaps[at] = if from_top { (gaps[at].0, low) } else { (low + width, high) };
                if gaps[at].0 == gaps[at].1 {
                    gaps.remove(at);
                }
                needed -= width;
                let piece = Piece { job: slot.job, cluster, low, high: low + width };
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

    /// The same floor, with each job leaving at another time.
    pub fn retimed(&self, end: impl Fn(usize) -> Time) -> Self {
        let taken = self.taken.iter().map(|&Reverse((_, piece))| Reverse((end(piece.job), piece))).collect();
        Self { gaps: self.gaps.clone(), taken, from_top: self.from_top }
    }
}

/// The true stays of those of these jobs that ran, in the order in which a floor takes them.
pub fn by_start(passages: &[Passage], jobs: impl Iterator<Item = usize>) -> Vec<Slot> {
    let ran = jobs.filter(|&job| !passages[job].site.is_empty());
    let stay = |job: usize| {
        let Passage { site, start, end, .. } = passages[job];
        Slot { job, site, start, end }
    };
    in_order(ran.map(|job| (passages[job].start, job))).into_iter().map(stay).collect()
}

/// Branch and bound over top or bottom for each job, since a job in one piece is far easier to read.
struct Search {
    tries: u32,
    fewest: usize,
    from_top: u64,
}

impl Search {
    fn go_on(&mut self, pool: &Pool, floor: &Floor, slots: &[Slot], pieces: usize) {
        let Some((&slot, rest)) = slots.split_first() else {
            (self.fewest, self.from_top) = (pieces, floor.from_top);
            return;
        };
        for side in [0, 1 << slot.job] {
            let (mut floor, mut pieces) =
                (Floor { from_top: floor.from_top | side, ..floor.clone() }, pieces);
            floor.place(pool, slot, |_| pieces += 1);
            if self.tries > 0 && pieces + rest.len() < self.fewest {
                self.tries -= 1;
                self.go_on(pool, &floor, rest, pieces);
            }
        }
    }
}
