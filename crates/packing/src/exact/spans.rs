//! The first stage: where each job lies along the frame, so that no slice of it is overloaded.
//!
//! Each job has a range of possible spans, which the search halves again and again. Long before a
//! range is down to one span, all its spans share a *core* of slices, where the job is sure to be.

use std::ops::Range;

use super::budget::{Budget, Spent};
use super::stacking;
use crate::packing::Corner;
use crate::pool::Size;

struct Problem<'a> {
    /// Tallest first, with equal jobs together.
    jobs: &'a [Size],
    /// Slice i runs from cut i to cut i + 1.
    cuts: &'a [u64],
    capacity: u64,
    /// The slices that each job might cover, from left to right.
    spans: Vec<Vec<Range<usize>>>,
}

#[derive(Clone)]
struct State {
    /// The first and last span still open to each job.
    open: Vec<(usize, usize)>,
    /// What the cores leave of each slice.
    free: Vec<u64>,
}

pub fn pack(
    jobs: &[Size],
    cuts: &[u64],
    capacity: u64,
    budget: &mut Budget,
) -> Result<Option<Vec<Corner>>, Spent> {
    let spans_of = |job: &Size| {
        let span = |(start, cut): (usize, &u64)| Some(start..cuts.binary_search(&(cut + job.length)).ok()?);
        cuts.iter().enumerate().filter_map(span).collect()
    };
    let mut problem = Problem { jobs, cuts, capacity, spans: jobs.iter().map(spans_of).collect() };
    // A packing's mirror image is a packing too, so the first job may as well be in the left half.
    problem.spans[0].retain(|span| cuts[span.start] + cuts[span.end] <= cuts[cuts.len() - 1]);

    let open = problem.spans.iter().map(|spans| (0, spans.len() - 1)).collect();
    let mut state = State { open, free: vec![capacity; cuts.len() - 1] };
    for job in 0..jobs.len() {
        let core = problem.core(&state, job);
        if problem.claim(&mut state, job, core).is_none() {
            return Ok(None);
        }
    }
    problem.search(state, budget)
}

impl Problem<'_> {
    fn search(&self, mut state: State, budget: &mut Budget) -> Result<Option<Vec<Corner>>, Spent> {
        budget.spend(self.jobs.len() * (30 + self.cuts.len() / 2))?;
        if self.propagate(&mut state).is_none() || !self.has_room(&state) {
            return Ok(None);
        }
        let undecided = (0..self.jobs.len()).filter(|&job| state.open[job].0 < state.open[job].1);
        let Some(job) = undecided.rev().max_by_key(|&job| self.urgency(&state, job)) else {
            return self.stack(&state, budget);
        };
        let (first, last) = state.open[job];
        let middle = first.midpoint(last);
        for (mut branch, half) in [(state.clone(), (first, middle)), (state, (middle + 1, last))] {
            if self.narrow(&mut branch, job, half).is_some()
                && let Some(corners) = self.search(branch, budget)?
            {
                return Ok(Some(corners));
            }
        }
        Ok(None)
    }

    fn stack(&self, state: &State, budget: &mut Budget) -> Result<Option<Vec<Corner>>, Spent> {
        let spans: Vec<_> = (0..self.jobs.len()).map(|job| self.core(state, job)).collect();
        let bottoms = stacking::stack(self.jobs, &spans, &state.free, self.capacity, budget)?;
        let corner = |(span, y): (&Range<usize>, u64)| Corner { x: self.cuts[span.start], y };
        Ok(bottoms.map(|bottoms| spans.iter().zip(bottoms).map(corner).collect()))
    }

    /// The slices that every open span of the job covers. There may be none.
    fn core(&self, state: &State, job: usize) -> Range<usize> {
        let (first, last) = state.open[job];
        let start = self.spans[job][last].start;
        start..self.spans[job][first].end.max(start)
    }

    /// The job's length outside its core.
    fn loose_length(&self, state: &State, job: usize) -> u64 {
        let core = self.core(state, job);
        self.jobs[job].length - (self.cuts[core.end] - self.cuts[core.start])
    }

    /// Large jobs with small cores tell the most when they are pinned down.
    fn urgency(&self, state: &State, job: usize) -> u64 {
        (self.loose_length(state, job) as f64 * self.jobs[job].height as f64).to_bits()
    }

    /// Here and below, `None` is a dead end.
    fn claim(&self, state: &mut State, job: usize, slices: Range<usize>) -> Option<()> {
        for free in &mut state.free[slices] {
            *free = free.checked_sub(self.jobs[job].height)?;
        }
        Some(())
    }

    fn narrow(&self, state: &mut State, job: usize, open: (usize, usize)) -> Option<()> {
        let old = self.core(state, job);
        state.open[job] = open;
        let new = self.core(state, job);
        if old.is_empty() {
            return self.claim(state, job, new);
        }
        self.claim(state, job, new.start..old.start)?;
        self.claim(state, job, old.end..new.end)
    }

    /// Trims from each range the end spans that no longer fit, until none is left to trim.
    fn propagate(&self, state: &mut State) -> Option<()> {
        let (mut job, mut unchanged) = (0, 0);
        while unchanged < self.jobs.len() {
            let open = self.trimmed(state, job)?;
            unchanged = if open == state.open[job] { unchanged + 1 } else { 1 };
            if open != state.open[job] {
                self.narrow(state, job, open)?;
            }
            job = if job + 1 == self.jobs.len() { 0 } else { job + 1 };
        }
        Some(())
    }

    fn trimmed(&self, state: &State, job: usize) -> Option<(usize, usize)> {
        let (spans, core, (mut first, mut last)) = (&self.spans[job], self.core(state, job), state.open[job]);
        // Equal jobs can trade places, so they may as well come in order.
        if job > 0 && self.jobs[job - 1] == self.jobs[job] {
            first = Some(first.max(state.open[job - 1].0)).filter(|&first| first <= last)?;
        }
        let blocks = |slice: &usize| state.free[*slice] < self.jobs[job].height && !core.contains(slice);
        while let Some(blocked) = spans[first].clone().rfind(blocks) {
            first = (first..=last).find(|&span| spans[span].start > blocked)?;
        }
        while let Some(blocked) = spans[last].clone().find(blocks) {
            last = (first..=last).rfind(|&span| spans[span].end <= blocked)?;
        }
        Some((first, last))
    }

    /// Even melted down, a job can only flow into slices that have its full height free.
    fn has_room(&self, state: &State) -> bool {
        // Entry i is the room that job i is the tallest to reach.
        let mut rooms = [0.0; super::MOST_JOBS_TO_PROVE + 1];
        let (mut last_free, mut tallest) = (0, self.jobs.len());
        for (&free, cut) in state.free.iter().zip(self.cuts.windows(2)) {
            if free != last_free {
                (last_free, tallest) = (free, self.jobs.partition_point(|job| job.height > free));
            }
            rooms[tallest] += free as f64 * (cut[1] - cut[0]) as f64;
        }
        let (mut room, mut needed) = (0.0, 0.0);
        (0..self.jobs.len()).all(|job| {
            room += rooms[job];
            needed += self.loose_length(state, job) as f64 * self.jobs[job].height as f64;
            // The margin keeps rounding from ever ruling out a packing.
            needed <= room * (1.0 + 1e-11)
        })
    }
}
