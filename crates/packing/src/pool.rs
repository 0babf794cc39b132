//! The jobs, once checked, with time counted in whole ticks.

use std::cmp::Reverse;

use allot_lab::words::number;

use crate::scenario::Job;

/// A job, or an enclosure around jobs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Size {
    pub length: u64,
    pub height: u64,
}

impl Size {
    pub fn area(self) -> u128 {
        u128::from(self.length) * u128::from(self.height)
    }

    pub fn holds(self, other: Self) -> bool {
        other.length <= self.length && other.height <= self.height
    }

    pub fn turned(self) -> Self {
        Self { length: self.height, height: self.length }
    }

    /// The smallest size that holds both.
    pub fn around(self, other: Self) -> Self {
        Self { length: self.length.max(other.length), height: self.height.max(other.height) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Goal {
    Measure,
    Area,
    Length { limit: u64 },
}

#[derive(Clone, Debug)]
pub struct Pool {
    pub jobs: Vec<Size>,
    /// Longest first, then most processors first, then as listed.
    pub order: Vec<usize>,
    /// Ticks in one unit of time.
    pub ticks: u64,
    pub area: u128,
    /// The longest time and the most processors of any job.
    pub largest: Size,
    /// All the times, and all the processors, added up.
    pub total: Size,
    pub goal: Goal,
    pub level: u64,
}

impl Pool {
    pub fn new(jobs: &[Job], ticks: u64, goal: Goal, level: Option<u32>) -> Self {
        let size = |job: &Job| Size {
            length: (job.time * ticks as f64).round() as u64,
            height: job.processors.into(),
        };
        let jobs: Vec<Size> = jobs.iter().map(size).collect();
        let sum = |side: fn(&Size) -> u64| jobs.iter().map(side).sum();
        let mut pool = Self {
            order: largest_first(&jobs, |job| u128::from(job.length) << 64 | u128::from(job.height)),
            area: jobs.iter().map(|job| job.area()).sum(),
            largest: jobs.iter().copied().fold(Size::default(), Size::around),
            total: Size { length: sum(|job| job.length), height: sum(|job| job.height) },
            level: 0,
            jobs,
            ticks,
            goal,
        };
        pool.level = level.map_or(pool.square_side(), u64::from).min(pool.limit());
        pool
    }

    /// The side of a square with the jobs' area, to the nearest whole number.
    pub fn square_side(&self) -> u64 {
        (self.work().sqrt().round() as u64).max(1)
    }

    pub fn limit(&self) -> u64 {
        if let Goal::Length { limit } = self.goal { limit } else { u64::MAX }
    }

    /// Each job with its index, longest first.
    pub fn longest_first(&self) -> impl Iterator<Item = (usize, Size)> {
        self.order.iter().map(|&index| (index, self.jobs[index]))
    }

    /// Σab, in the scenario's units.
    pub fn work(&self) -> f64 {
        self.area as f64 / self.ticks as f64
    }

    /// Ticks as a time in the scenario's unit.
    pub fn time(&self, ticks: u64) -> f64 {
        ticks as f64 / self.ticks as f64
    }

    /// "120 × 115".
    pub fn sides(&self, size: Size) -> String {
        format!("{} × {}", in_full(self.time(size.length)), in_full(size.height as f64))
    }

    /// "job 3 (30 × 30)".
    pub fn name(&self, job: usize) -> String {
        format!("job {} ({})", job + 1, self.sides(self.jobs[job]))
    }
}

/// A time with all its decimals, since rounding would hide why two edges do not meet.
pub fn in_full(value: f64) -> String {
    if value.fract() == 0.0 { number(value) } else { value.to_string() }
}

/// The jobs' indices by falling `key`. Ties keep their order.
pub fn largest_first(jobs: &[Size], key: fn(Size) -> u128) -> Vec<usize> {
    let mut keyed: Vec<_> = jobs.iter().enumerate().map(|(index, &job)| (Reverse(key(job)), index)).collect();
    keyed.sort_unstable();
    keyed.into_iter().map(|(_, index)| index).collect()
}
