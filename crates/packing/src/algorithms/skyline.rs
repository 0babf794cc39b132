//! Skyline packing: with no columns, a job may start as soon as the one before it ends.

use std::ops::RangeInclusive;

use super::winner_tree::WinnerTree;
use super::{Commentary, Entry, Method};
use crate::outline::{Gap, Outline};
use crate::packing::{Corner, Packing};
use crate::pool::{Pool, Size, in_full, largest_first};
use crate::scenario::MAX_JOBS;

pub const ENTRY: Entry = Entry {
    name: "Skyline",
    rule: "Skyline finds the gap that comes free first. It looks for a job of just that height: one that ends together \
           with a neighbour, or else the longest. Failing that it takes the longest job that fits. If none fits, the \
           gap stays idle until a neighbour comes free.",
    most_jobs: MAX_JOBS,
    method: Method::Strip(pack),
};

fn pack(pool: &Pool, height: u64, commentary: &mut Commentary) -> Packing {
    let mut corners = vec![Corner::default(); pool.jobs.len()];
    let (mut waiting, mut outline) = (Waiting::new(pool), Outline::default());
    outline.reset(height);
    while let Some(gap) = outline.earliest_gap() {
        let Some((slot, merit)) = waiting.best_for(gap) else {
            outline.abandon(gap);
            continue;
        };
        let index = waiting.take(slot);
        corners[index] = outline.fill(gap, pool.jobs[index]);
        commentary.say(index, || {
            format!(
                "At time {} a gap {} high is free, and this {merit}.",
                in_full(pool.time(gap.start)),
                gap.height
            )
        });
    }
    Packing::new(pool, corners)
}

/// The jobs not yet placed, indexed for both of the skyline's questions.
struct Waiting<'a> {
    pool: &'a Pool,
    /// Every job, tallest first and then longest first, with its rank in the pool's order.
    slots: Vec<(Size, usize)>,
    /// Each slot points to itself while its job waits, and afterwards to a later slot.
    onward: Vec<usize>,
    /// By rank. The tree finds large entries, so it holds each height's complement, or 0 once placed.
    slimness: WinnerTree,
}

impl<'a> Waiting<'a> {
    fn new(pool: &'a Pool) -> Self {
        let jobs: Vec<Size> = pool.longest_first().map(|(_, job)| job).collect();
        let ranks = largest_first(&jobs, |job| job.height.into());
        Self {
            pool,
            slots: ranks.into_iter().map(|rank| (jobs[rank], rank)).collect(),
            onward: (0..=jobs.len()).collect(),
            slimness: WinnerTree::new(jobs.iter().map(|job| !job.height)),
        }
    }

    fn best_for(&mut self, gap: Gap) -> Option<(usize, &'static str)> {
        let Some(longest) = self.longest(gap.height, 0..=u64::MAX) else {
            let fitting = self.pool.jobs[self.pool.order[self.slimness.first_at_least(!gap.height)?]];
            return Some((self.longest(fitting.height, 0..=u64::MAX)?, "is the longest job that fits"));
        };
        let lengths = [gap.below.max(gap.above), gap.below.min(gap.above)].map(|end| end - gap.start);
        Some(match lengths.into_iter().find_map(|length| self.longest(gap.height, length..=length)) {
            Some(flush) => (flush, "job fills it and ends together with a neighbour"),
            None => (longest, "is the longest job of just that height"),
        })
    }

    /// The slot of the longest waiting job with this height and one of these lengths.
    fn longest(&mut self, height: u64, lengths: RangeInclusive<u64>) -> Option<usize> {
        let mut slot =
            self.slots.partition_point(|(job, _)| (job.height, job.length) > (height, *lengths.end()));
        while self.onward[slot] != slot {
            // Shortening the path on the way keeps later walks short.
            self.onward[slot] = self.onward[self.onward[slot]];
            slot = self.onward[slot];
        }
        let (job, _) = self.slots.get(slot)?;
        (job.height == height && lengths.contains(&job.length)).then_some(slot)
    }

    /// Gives the job's index.
    fn take(&mut self, slot: usize) -> usize {
        let (_, rank) = self.slots[slot];
        self.onward[slot] = slot + 1;
        self.slimness.set(rank, 0);
        self.pool.order[rank]
    }
}
