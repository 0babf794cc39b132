//! FCFS, LIFO, priority and SJF: keep the queue in one order, and start from its head until a job does not fit.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use allot_lab::Result;

use super::{Hindrance, News, Scheduler};
use crate::machine::Machine;
use crate::pool::Request;
use crate::time::Time;

pub struct Strict {
    key: fn(&Request) -> Time,
    queue: BinaryHeap<Reverse<(Time, usize)>>,
}

impl Strict {
    /// The job with the least key is the head.
    pub fn by(key: fn(&Request) -> Time) -> Self {
        Self { key, queue: BinaryHeap::new() }
    }

    fn head(&self) -> Option<usize> {
        self.queue.peek().map(|&Reverse((_, job))| job)
    }
}

impl Scheduler for Strict {
    fn schedule(&mut self, machine: &mut Machine, news: News) -> Result<()> {
        for &job in news.arrived {
            self.queue.push(Reverse(((self.key)(&machine.pool.jobs[job]), job)));
        }
        while let Some(slot) = self.head().and_then(|head| machine.openings(head).next()) {
            machine.start(slot)?;
            self.queue.pop();
        }
        Ok(())
    }

    fn hindrance(&self, _: &Machine, job: usize) -> Hindrance {
        Hindrance::Behind(self.head().unwrap_or(job))
    }
}
