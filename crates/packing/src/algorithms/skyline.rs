//! Skyline packing: with no columns, a job may start as soon as the one before it ends.

use super::winner_tree::WinnerTree;
use super::{Commentary, Entry, Method};
use crate::outline::Outline;
use crate::packing::{Corner, Packing};
use crate::pool::{Pool, in_full};
use crate::scenario::MAX_JOBS;

pub const ENTRY: Entry = Entry {
    name: "Skyline",
    rule: "Skyline finds the processors that come free first, and gives them the longest waiting job that fits. \
           If none fits, they stay idle until their neighbours come free too.",
    most_jobs: MAX_JOBS,
    method: Method::Strip(pack),
};

fn pack(pool: &Pool, height: u64, commentary: &mut Commentary) -> Packing {
    // The tree finds large entries, so a job is entered by how slim it is. A placed job is entered as 0.
    let slimness = |processors: u64| height + 1 - processors;
    let mut waiting = WinnerTree::zeros(pool.jobs.len());
    for (rank, (_, job)) in pool.longest_first().enumerate() {
        waiting.set(rank, slimness(job.height));
    }
    let mut corners = vec![Corner::default(); pool.jobs.len()];
    let mut outline = Outline::default();
    outline.reset(height);
    while let Some(gap) = outline.earliest_gap() {
        let Some(rank) = waiting.first_at_least(slimness(gap.height)) else {
            outline.abandon(gap);
            continue;
        };
        waiting.set(rank, 0);
        let index = pool.order[rank];
        corners[index] = outline.fill(gap, pool.jobs[index]);
        commentary.say(index, || {
            let start = in_full(pool.time(gap.start));
            format!(
                "At time {start} a gap {} high is free, and this is the longest job that fits.",
                gap.height
            )
        });
    }
    Packing::new(pool, corners)
}
