//! An executor in the course of a run.

use std::collections::VecDeque;

use super::{Attempt, Piece};
use crate::room::Room;
use crate::scenario::Executor;

pub struct Worker {
    pub size: Room,
    /// What the scheduler has not promised to running tasks. It knows nothing of caches.
    pub free: Room,
    pub speed: f64,
    pub hoards: bool,
    /// The memory that running tasks really hold, which is less than promised when they spill.
    pub granted: u32,
    /// The cache that it keeps in the cluster's memory.
    pub hoard: u32,
    pub reputation: f64,
    /// What it has been paid in auctions.
    pub payments: f64,
    /// Pieces of split partitions. They start before any other task may.
    pub pinned: VecDeque<Piece>,
    /// Core-seconds, counted in full when a task starts.
    busy: f64,
    /// The core-seconds that its pinned pieces will take.
    pub pinned_seconds: f64,
    /// The sum over its busy cores of the time at which each comes free.
    ends: f64,
    /// The work it has finished, in seconds at speed 1, and the seconds which that took.
    work_done: f64,
    time_taken: f64,
}

impl Worker {
    pub fn new(executor: &Executor, reputation: f64) -> Self {
        let size = Room::new(executor.cores, executor.memory);
        Self {
            size,
            free: size,
            speed: executor.speed,
            hoards: executor.hoards,
            granted: 0,
            hoard: 0,
            reputation,
            payments: 0.0,
            pinned: VecDeque::new(),
            busy: 0.0,
            pinned_seconds: 0.0,
            ends: 0.0,
            work_done: 0.0,
            time_taken: 0.0,
        }
    }

    pub fn can_start(&self, need: Room) -> bool {
        self.free.holds(need) && self.pinned.is_empty()
    }

    pub fn occupy(&mut self, attempt: &Attempt, now: f64) {
        let need = attempt.piece.need;
        self.free = Room { cores: self.free.cores - need.cores, memory: self.free.memory - need.memory };
        self.granted += attempt.granted;
        self.busy += f64::from(need.cores) * (attempt.end - now);
        self.ends += f64::from(need.cores) * attempt.end;
    }

    pub fn vacate(&mut self, attempt: &Attempt) {
        let need = attempt.piece.need;
        self.free = Room { cores: self.free.cores + need.cores, memory: self.free.memory + need.memory };
        self.granted -= attempt.granted;
        self.ends =
            if self.busy_cores() == 0 { 0.0 } else { self.ends - f64::from(need.cores) * attempt.end };
        self.work_done += if attempt.fails { 0.0 } else { attempt.piece.work };
        self.time_taken += attempt.seconds;
    }

    pub fn busy_cores(&self) -> u32 {
        self.size.cores - self.free.cores
    }

    /// The core-seconds that it has spent on tasks so far.
    pub fn spent(&self, now: f64) -> f64 {
        self.busy - self.remaining(now)
    }

    /// The core-seconds that its running tasks still need.
    fn remaining(&self, now: f64) -> f64 {
        (self.ends - f64::from(self.busy_cores()) * now).max(0.0)
    }

    /// The seconds it would take to clear its work, were that spread evenly over its cores.
    pub fn backlog(&self, now: f64) -> f64 {
        (self.remaining(now) + self.pinned_seconds) / f64::from(self.size.cores)
    }

    /// A guess at how long a new task would wait here.
    pub fn wait(&self, need: Room, now: f64) -> f64 {
        if self.can_start(need) { 0.0 } else { self.backlog(now) }
    }

    /// Its speed as its tasks have shown it, with caches, spills and failures. Rounded, so that like
    /// executors tie.
    pub fn observed_speed(&self) -> f64 {
        let speed = if self.time_taken > 1e-9 { self.work_done / self.time_taken } else { self.speed };
        (speed * 1e4).round().max(1.0) / 1e4
    }
}
