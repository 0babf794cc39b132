//! The skyline of a packing that grows to the right: when each run of processors comes free.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::packing::Corner;
use crate::pool::Size;

/// When the strip's two edges come free.
const NEVER: u64 = u64::MAX;
/// The run that stands for both edges.
const EDGE: usize = 0;

/// Neighbouring processors that come free together, linked to the runs on either side.
#[derive(Clone, Copy)]
struct Run {
    free_at: u64,
    bottom: u64,
    height: u64,
    below: usize,
    above: usize,
}

#[derive(Default)]
pub struct Outline {
    runs: Vec<Run>,
    /// Earliest first, then lowest first.
    queue: BinaryHeap<Reverse<(u64, u64, usize)>>,
}

/// The run that comes free first. It must be filled or abandoned before the next is asked for.
#[derive(Clone, Copy)]
pub struct Gap {
    run: usize,
    pub start: u64,
    pub height: u64,
    /// When the neighbours come free.
    pub below: u64,
    pub above: u64,
}

impl Outline {
    pub fn reset(&mut self, height: u64) {
        let whole = Run { free_at: 0, bottom: 0, height, below: EDGE, above: EDGE };
        self.runs.clear();
        self.runs.extend([Run { free_at: NEVER, ..whole }, whole]);
        self.queue.clear();
        self.release(1, 0);
    }

    pub fn earliest_gap(&mut self) -> Option<Gap> {
        let run = loop {
            let Reverse((free_at, _, run)) = self.queue.pop().filter(|next| next.0.0 != NEVER)?;
            if self.runs[run].free_at == free_at {
                break run;
            }
        };
        let start = self.runs[run].free_at;
        // Runs above that come free at the same moment become part of it.
        while self.runs[self.runs[run].above].free_at == start {
            let swallowed = self.runs[run].above;
            self.runs[run].height += self.runs[swallowed].height;
            self.runs[swallowed].free_at = NEVER;
            self.link(run, self.runs[swallowed].above);
        }
        let Run { height, below, above, .. } = self.runs[run];
        Some(Gap { run, start, height, below: self.runs[below].free_at, above: self.runs[above].free_at })
    }

    /// Puts a job in the gap, against a neighbour that ends with it, or else the one that ends later.
    pub fn fill(&mut self, gap: Gap, job: Size) -> Corner {
        let (end, spare) = (gap.start + job.length, gap.height - job.height);
        let Run { bottom, above, .. } = self.runs[gap.run];
        if spare == 0 {
            self.release(gap.run, end);
            return Corner { x: gap.start, y: bottom };
        }
        let at_top = end != gap.below && (end == gap.above || gap.above > gap.below);
        let (lower, upper) = (gap.run, self.runs.len());
        let split = if at_top { spare } else { job.height };
        self.runs[lower].height = split;
        self.runs.push(Run { bottom: bottom + split, height: gap.height - split, ..self.runs[lower] });
        self.link(lower, upper);
        self.link(upper, above);
        let (taken, left) = if at_top { (upper, lower) } else { (lower, upper) };
        self.release(taken, end);
        self.release(left, gap.start);
        Corner { x: gap.start, y: self.runs[taken].bottom }
    }

    /// Leaves the gap idle until a neighbour comes free, and says when that is.
    pub fn abandon(&mut self, gap: Gap) -> u64 {
        let until = gap.below.min(gap.above);
        self.release(gap.run, until);
        until
    }

    fn release(&mut self, run: usize, at: u64) {
        self.runs[run].free_at = at;
        self.queue.push(Reverse((at, self.runs[run].bottom, run)));
    }

    fn link(&mut self, lower: usize, upper: usize) {
        self.runs[lower].above = upper;
        self.runs[upper].below = lower;
    }
}
