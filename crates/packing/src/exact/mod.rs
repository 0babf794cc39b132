//! The best packing, with proof: every frame that would beat the best so far is either filled or
//! shown to be too small.
//!
//! One frame is settled in two stages, after Huang and Korf (2012). `spans` fixes where each job lies
//! along one side, as if jobs could be sliced across the other; `stacking` then tries to stack them whole.

mod budget;
mod spans;
mod stacking;
mod sums;

use crate::algorithms::{Effort, Entry, Method};
use crate::packing::{Corner, Outcome, Packing, Watch};
use crate::pool::{Goal, Pool, Size, largest_first};
use crate::{bound, search};
use budget::{Budget, Spent};
use sums::subset_sums;

pub const ENTRY: Entry = Entry {
    name: "Exact",
    rule: "The exact method starts from a short search, then takes every enclosure that would be better, and either \
           fills it or proves that it cannot be filled.",
    most_jobs: search::ENTRY.most_jobs,
    method: Method::Improving(solve),
};

/// The work at the usual effort, counted in looks at a slice.
const WORK: f64 = 4e9;
/// The opening search's share of the effort.
const OPENING: f64 = 0.05;
/// With more jobs no proof would end, so all the effort goes to the search.
const MOST_JOBS_TO_PROVE: usize = 60;
/// Tight frames are the quickest to settle, so the aim is loosened from the bound in this many stages.
const STAGES: u128 = 4;
/// Slicing the longer side prunes best, unless that makes more slices than this.
const MANY_SLICES: usize = 300;

fn solve(pool: &Pool, effort: Effort, watch: Watch) -> Outcome {
    if pool.jobs.len() > MOST_JOBS_TO_PROVE {
        return search::improve(pool, effort, watch);
    }
    let opening = Effort { amount: OPENING * effort.amount, ..effort };
    let mut best = search::improve(pool, opening, &mut |done, best| watch(0.02 * done, best));
    let work = (WORK * effort.amount) as u64;
    best.proven = prove(pool, &mut best, work, &mut |done, best| watch(0.02 + 0.78 * done, best)).is_ok();
    if !best.proven {
        // Proving is a poor way to find good packings, so a full search has the last word.
        let searched = search::improve(pool, effort, &mut |done, _| watch(0.8 + 0.2 * done, &best));
        best.tries += searched.tries;
        best.offer(pool, searched.packing);
    }
    best
}

fn prove(pool: &Pool, best: &mut Outcome, work: u64, watch: Watch) -> Result<(), Spent> {
    let (floor, opening) = (bound::least_cost(pool), best.cost(pool));
    if opening == floor {
        return Ok(());
    }
    let heights = match pool.goal {
        Goal::Length { limit } => vec![limit],
        _ => subset_sums(pool.jobs.iter().map(|job| job.height), pool.total.height).ok_or(Spent)?,
    };
    // Where the jobs look the same with the axes swapped, so does a proof.
    let is_symmetric = pool.jobs.iter().all(|job| job.length == job.height);
    let mut too_small: Vec<Size> = Vec::new();
    let mut spent = 0;
    for stage in 1..=STAGES {
        let aim = floor + (opening - floor) * stage / STAGES;
        for &height in heights.iter().rev() {
            while let Some(frame) = pool.frame(height, aim.min(best.cost(pool) - 1))
                && !too_small
                    .iter()
                    .any(|known| known.holds(frame) || is_symmetric && known.holds(frame.turned()))
            {
                let mut tell = |done| watch(done, best);
                let filled = fill(pool, frame, &mut Budget::new(&mut spent, work, &mut tell))?;
                best.tries += 1;
                match filled {
                    Some(corners) => best.offer(pool, Packing::new(pool, corners)),
                    None => too_small.push(frame),
                }
            }
        }
    }
    Ok(())
}

/// A packing inside the frame, if there is one.
fn fill(pool: &Pool, frame: Size, budget: &mut Budget) -> Result<Option<Vec<Corner>>, Spent> {
    let lengths = subset_sums(pool.jobs.iter().map(|job| job.length), frame.length);
    let heights = subset_sums(pool.jobs.iter().map(|job| job.height), frame.height);
    let count = |sums: &Option<Vec<u64>>| sums.as_ref().map_or(sums::MOST + 1, Vec::len);
    let (along_time, along_processors) = (count(&lengths), count(&heights));
    budget.spend(4 * pool.jobs.len() * (along_time + along_processors))?;
    let is_fine = along_time.max(along_processors) > MANY_SLICES;
    let turn = if is_fine { along_processors < along_time } else { along_processors > along_time };

    let (cuts, across, capacity) =
        if turn { (heights, lengths, frame.length) } else { (lengths, heights, frame.height) };
    // Room past the highest stack that fits is of no use.
    let capacity = across.and_then(|mut sums| sums.pop()).unwrap_or(capacity);
    let jobs: Vec<Size> = pool.jobs.iter().map(|&job| if turn { job.turned() } else { job }).collect();
    let order = largest_first(&jobs, |job| u128::from(job.height) << 64 | u128::from(job.length));
    let tallest_first: Vec<Size> = order.iter().map(|&index| jobs[index]).collect();
    let Some(found) = spans::pack(&tallest_first, &cuts.ok_or(Spent)?, capacity, budget)? else {
        return Ok(None);
    };
    let mut corners = vec![Corner::default(); jobs.len()];
    for (&index, Corner { x, y }) in order.iter().zip(found) {
        corners[index] = if turn { Corner { x: y, y: x } } else { Corner { x, y } };
    }
    Ok(Some(corners))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scenario::Job;

    /// With no search to find the packing first, a flaw in the pruning would show as a refusal.
    #[test]
    fn a_square_cut_into_21_different_squares_is_put_back_together() {
        let sides = [50, 42, 37, 35, 33, 29, 27, 25, 24, 19, 18, 17, 16, 15, 11, 9, 8, 7, 6, 4, 2];
        let pool = Pool::new(&sides.map(|side| Job::new(side, side)), 1, Goal::Area, None);
        let frame = Size { length: 112, height: 112 };
        assert_eq!(frame.area(), pool.area);
        let filled = fill(&pool, frame, &mut Budget::new(&mut 0, WORK as u64, &mut |_| ()));
        assert_eq!(filled.ok().flatten().map(|corners| Packing::new(&pool, corners).enclosure), Some(frame));
    }
}
