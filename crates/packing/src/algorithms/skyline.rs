//! Skyline packing: with no columns, a job may start as soon as the one before it ends.

use super::winner_tree::WinnerTree;
use super::{Commentary, Entry, Method};
use crate::outline::Outline;
use crate::packing::{Corner, Packing};
use crate::pool::{Pool, in_full, largest_first};
use crate::scenario::MAX_JOBS;

pub const ENTRY: Entry = Entry {
    name: "Skyline",
    rule: "Skyline finds the gap that comes free first. It takes the longest waiting job that fills the gap’s height \
           exactly, or else the longest that fits. If none fits, the gap stays idle until a neighbour comes free.",
    most_jobs: MAX_JOBS,
    method: Method::Strip(pack),
};

fn pack(pool: &Pool, height: u64, commentary: &mut Commentary) -> Packing {
    let mut corners = vec![Corner::default(); pool.jobs.len()];
    let (mut waiting, mut outline) = (Waiting::new(pool), Outline::default());
    outline.reset(height);
    while let Some(gap) = outline.earliest_gap() {
        let Some(index) = waiting.take_exactly(gap.height).or_else(|| waiting.take_within(gap.height)) else {
            outline.abandon(gap);
            continue;
        };
        corners[index] = outline.fill(gap, pool.jobs[index]);
        commentary.say(index, || {
            let fit = if pool.jobs[index].height == gap.height { "fills it exactly" } else { "fits" };
            let start = in_full(pool.time(gap.start));
            format!(
                "At time {start} a gap {} high is free, and this is the longest job that {fit}.",
                gap.height
            )
        });
    }
    Packing::new(pool, corners)
}

/// The jobs not yet placed, indexed for both of the skyline's questions.
struct Waiting<'a> {
    pool: &'a Pool,
    /// Tallest first. Each height has its jobs' places in the pool's order, the longest last.
    by_height: Vec<(u64, Vec<usize>)>,
    /// In the pool's order. The tree finds large entries, so it holds each height's complement, or 0 once placed.
    slimness: WinnerTree,
}

impl<'a> Waiting<'a> {
    fn new(pool: &'a Pool) -> Self {
        let jobs: Vec<_> = pool.longest_first().map(|(_, job)| job).collect();
        let mut slimness = WinnerTree::zeros(jobs.len());
        for (rank, job) in jobs.iter().enumerate() {
            slimness.set(rank, !job.height);
        }
        let ranks = largest_first(&jobs, |job| job.height.into());
        let groups = ranks.chunk_by(|&a, &b| jobs[a].height == jobs[b].height);
        let by_height =
            groups.map(|group| (jobs[group[0]].height, group.iter().rev().copied().collect())).collect();
        Self { pool, by_height, slimness }
    }

    fn take_exactly(&mut self, height: u64) -> Option<usize> {
        let group = self.by_height.binary_search_by(|(other, _)| height.cmp(other)).ok()?;
        let rank = self.by_height[group].1.pop()?;
        self.slimness.set(rank, 0);
        Some(self.pool.order[rank])
    }

    fn take_within(&mut self, height: u64) -> Option<usize> {
        let longest = self.pool.order[self.slimness.first_at_least(!height)?];
        // The longest job that fits is also the longest of its own height.
        self.take_exactly(self.pool.jobs[longest].height)
    }
}
