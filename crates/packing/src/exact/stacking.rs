//! The second stage: jobs whose spans are fixed are dropped into the frame, lowest first.

use std::ops::Range;

use super::budget::{Budget, Spent};
use crate::pool::Size;

struct Stack<'a> {
    jobs: &'a [Size],
    spans: &'a [Range<usize>],
    capacity: u64,
    bottoms: Vec<Option<u64>>,
}

#[derive(Clone, Copy)]
struct Slice {
    top: u64,
    /// The height of the jobs that have yet to land on it.
    to_come: u64,
}

/// Each job's bottom, if they can all be stacked. `free` is what the jobs leave of each slice.
pub fn stack(
    jobs: &[Size],
    spans: &[Range<usize>],
    free: &[u64],
    capacity: u64,
    budget: &mut Budget,
) -> Result<Option<Vec<u64>>, Spent> {
    let slices: Vec<_> = free.iter().map(|free| Slice { top: 0, to_come: capacity - free }).collect();
    let mut stack = Stack { jobs, spans, capacity, bottoms: vec![None; jobs.len()] };
    Ok(stack.complete(&slices, (0, 0), budget)?.then(|| stack.bottoms.into_iter().flatten().collect()))
}

impl Stack<'_> {
    /// Jobs land in order of bottom and then index, from `next` on, so that no packing is built twice.
    fn complete(&mut self, slices: &[Slice], next: (u64, usize), budget: &mut Budget) -> Result<bool, Spent> {
        budget.spend(self.jobs.len() * (10 + slices.len() / 4))?;
        let landing = |job: usize| slices[self.spans[job].clone()].iter().map(|slice| slice.top).max();
        let waiting = (0..self.jobs.len()).filter(|&job| self.bottoms[job].is_none());
        let landings: Vec<(u64, usize)> = waiting.map(|job| (landing(job).unwrap_or(0), job)).collect();
        // No job need land so high that another would have fitted wholly beneath it.
        let Some(ceiling) = landings.iter().map(|&(bottom, job)| bottom + self.jobs[job].height).min() else {
            return Ok(true);
        };
        let heaviest = slices.iter().map(|slice| slice.to_come).max().unwrap_or(0);
        for (bottom, job) in landings {
            if (bottom, job) < next || bottom >= ceiling || bottom + heaviest > self.capacity {
                continue;
            }
            let (mut after, height) = (slices.to_vec(), self.jobs[job].height);
            for slice in &mut after[self.spans[job].clone()] {
                *slice = Slice { top: bottom + height, to_come: slice.to_come - height };
            }
            self.bottoms[job] = Some(bottom);
            if self.complete(&after, (bottom, job), budget)? {
                return Ok(true);
            }
            self.bottoms[job] = None;
        }
        Ok(false)
    }
}
