//! Memory as a commons. A cache speeds up only the executor that keeps it, but its blocks lie all over
//! the cluster, where they crowd out everybody's tasks.

use super::{Piece, Worker};
use crate::room::share;
use crate::scenario::Rules;

pub struct Commons {
    pub memory: f64,
    /// The sum of all executors' caches.
    pub hoarded: f64,
}

/// How an attempt at a task will go.
pub struct Prospect {
    pub granted: u32,
    pub seconds: f64,
    pub fails: bool,
}

impl Commons {
    /// The part of an executor's memory that everybody's caches fill. Running tasks are never displaced.
    pub fn cached_on(&self, worker: &Worker) -> u32 {
        let spread = share(self.hoarded * f64::from(worker.size.memory), self.memory);
        (spread as u32).min(worker.size.memory - worker.granted)
    }

    /// The memory that a new task would really find there.
    pub fn really_free(&self, worker: &Worker) -> u32 {
        worker.size.memory - worker.granted - self.cached_on(worker)
    }

    pub fn prospect(&self, worker: &Worker, piece: &Piece, rules: &Rules) -> Prospect {
        let tuning = &rules.tuning;
        let need = f64::from(piece.need.memory);
        let granted = piece.need.memory.min(self.really_free(worker));
        let spilt = share(need - f64::from(granted), need);
        let warmth = share(worker.hoard.into(), worker.size.memory.into());
        let seconds = piece.work / (worker.speed * (1.0 + tuning.cache_gain * warmth));
        // A retry knows to spill from the start, so every task ends.
        let fails = !piece.is_retry && f64::from(granted) < tuning.least_memory * need;
        let stretch = if fails { 0.5 } else { 1.0 + tuning.spill_cost * spilt };
        Prospect { granted, seconds: seconds * stretch, fails }
    }

    /// After a task, the executor keeps or releases its memory, and its reputation follows.
    pub fn settle(&mut self, worker: &mut Worker, memory: u32, on_time: bool, rules: &Rules) {
        let rule = &rules.tuning.reputation;
        let hoards = rules.hoarding && worker.hoards;
        let released = !hoards || memory == 0;
        worker.reputation = rule.update(worker.reputation, f64::from(released), f64::from(on_time));
        let quota = if rules.quotas { rule.quota(worker.reputation).min(1.0) } else { 1.0 };
        let allowed = (quota * rules.tuning.cache_share * f64::from(worker.size.memory)).round() as u32;
        self.keep(worker, if hoards { allowed.min(worker.hoard + memory) } else { 0 });
    }

    pub fn keep(&mut self, worker: &mut Worker, hoard: u32) {
        self.hoarded += f64::from(hoard) - f64::from(worker.hoard);
        worker.hoard = hoard;
    }
}
