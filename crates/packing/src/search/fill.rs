//! One try of the search: an order of preference is turned into a packing inside a frame.

use crate::outline::{Gap, Outline};
use crate::packing::Corner;
use crate::pool::{Pool, Size};

/// What a step along the outline costs, counted in looks at a waiting job.
const GAP_WORK: u64 = 40;

/// Keeps its memory from one try to the next.
pub struct Filler<'a> {
    pool: &'a Pool,
    outline: Outline,
    waiting: Vec<(Size, usize)>,
    /// A packing, after a try that left nothing out.
    pub corners: Vec<Corner>,
    pub work: u64,
}

fn area(size: Size) -> f64 {
    size.length as f64 * size.height as f64
}

impl<'a> Filler<'a> {
    pub fn new(pool: &'a Pool) -> Self {
        let corners = vec![Corner::default(); pool.jobs.len()];
        Self { pool, outline: Outline::default(), waiting: Vec::new(), corners, work: 0 }
    }

    /// The area of the jobs that do not get in, or `None` as soon as that is sure to pass `tolerated`.
    pub fn left_out(&mut self, order: &[usize], frame: Size, tolerated: f64) -> Option<f64> {
        self.waiting.clear();
        self.waiting.extend(order.iter().map(|&index| (self.pool.jobs[index], index)));
        self.outline.reset(frame.height);
        let mut may_waste = area(frame) - self.pool.area as f64 + tolerated;
        while !self.waiting.is_empty()
            && let Some(gap) = self.outline.earliest_gap().filter(|gap| gap.start < frame.length)
        {
            self.work += GAP_WORK + self.waiting.len() as u64;
            if let Some(place) = self.snuggest(gap, frame.length) {
                let (job, index) = self.waiting.remove(place);
                self.corners[index] = self.outline.fill(gap, job);
            } else {
                let until = self.outline.abandon(gap).min(frame.length);
                may_waste -= area(Size { length: until - gap.start, height: gap.height });
                if may_waste < 0.0 {
                    return None;
                }
            }
        }
        Some(self.waiting.iter().map(|&(job, _)| area(job)).sum()).filter(|&left_out| left_out <= tolerated)
    }

    /// The waiting job that leaves the smoothest outline. In a tie, the first in the order.
    fn snuggest(&self, gap: Gap, deadline: u64) -> Option<usize> {
        let room = Size { length: deadline - gap.start, height: gap.height };
        let [below, above] = [gap.below, gap.above].map(|end| end.min(deadline) - gap.start);
        let (mut best, mut best_score) = (None, 0);
        for (place, &(job, _)) in self.waiting.iter().enumerate() {
            let (meets_below, meets_above) = (job.length == below, job.length == above);
            let score = if job.height == gap.height {
                3 + u8::from(meets_below) + u8::from(meets_above)
            } else {
                1 + u8::from(meets_below | meets_above)
            };
            // Multiplying spares a branch that the processor cannot predict.
            let score = score * u8::from((job.length <= room.length) & (job.height <= room.height));
            if score > best_score {
                (best, best_score) = (Some(place), score);
            }
        }
        best
    }
}
