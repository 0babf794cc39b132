//! Head counts at evenly spaced moments, gathered from stays that come in any order.

pub struct Census {
    start: f64,
    step: f64,
    per_second: f64,
    moments: usize,
    /// For each lane, how the count changes just before each moment, and after the last.
    changes: Vec<i32>,
}

impl Census {
    /// The first moment is `start` and the last is `end`.
    pub fn new(lanes: usize, moments: usize, start: f64, end: f64) -> Self {
        let step = (end - start) / (moments - 1) as f64;
        Self { start, step, per_second: 1.0 / step, moments, changes: vec![0; lanes * (moments + 1)] }
    }

    pub fn times(&self) -> Vec<f64> {
        (0..self.moments).map(|moment| self.start + self.step * moment as f64).collect()
    }

    /// The first moment after `time`, or one past the last.
    #[inline(always)]
    pub fn moment_after(&self, time: f64) -> usize {
        (((time - self.start) * self.per_second + 1.0) as i32).clamp(0, self.moments as i32) as usize
    }

    #[inline(always)]
    pub fn add(&mut self, lane: usize, from: f64, to: f64) {
        let (first, last) = (self.moment_after(from), self.moment_after(to));
        if first != last {
            let row = lane * (self.moments + 1);
            self.changes[row + first] += 1;
            self.changes[row + last] -= 1;
        }
    }

    pub fn counts(&self, lane: usize) -> Vec<i32> {
        let mut count = 0;
        let running = |change: &i32| {
            count += change;
            count
        };
        self.changes[lane * (self.moments + 1)..][..self.moments].iter().map(running).collect()
    }
}
