//! Cores and memory: what an executor has, and what a task takes.

/// Memory is counted in thousandths of a GiB, so that twenty tasks of 0.1 GiB fill 2 GiB exactly.
const UNITS_IN_A_GIB: f64 = 1000.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Room {
    pub cores: u32,
    pub memory: u32,
}

impl Room {
    pub fn new(cores: u32, gib: f64) -> Self {
        Self { cores, memory: (gib * UNITS_IN_A_GIB).round() as u32 }
    }

    /// How many such tasks it holds.
    pub fn times(self, need: Self) -> usize {
        (self.cores / need.cores).min(self.memory.checked_div(need.memory).unwrap_or(u32::MAX)) as usize
    }

    pub fn holds(self, need: Self) -> bool {
        need.cores <= self.cores && need.memory <= self.memory
    }
}

pub fn gib(memory: impl Into<f64>) -> f64 {
    memory.into() / UNITS_IN_A_GIB
}

/// `part / whole`, where a share of nothing is 0.
pub fn share(part: f64, whole: f64) -> f64 {
    if whole > 0.0 { part / whole } else { 0.0 }
}
