//! An algorithm's reasons, put into words only when somebody asks.

use std::ops::Range;

use schemars::JsonSchema;
use serde::Serialize;

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Move {
    /// The index of the job that is placed.
    pub job: usize,
    pub reason: String,
}

pub struct Commentary {
    jobs: Range<usize>,
    /// In the order in which they were made.
    pub moves: Vec<Move>,
}

impl Commentary {
    pub fn on(jobs: Range<usize>) -> Self {
        Self { jobs, moves: Vec::new() }
    }

    pub fn silent() -> Self {
        Self::on(0..0)
    }

    pub fn is_silent(&self) -> bool {
        self.jobs.is_empty()
    }

    pub fn say(&mut self, job: usize, reason: impl FnOnce() -> String) {
        if self.jobs.contains(&job) {
            self.moves.push(Move { job, reason: reason() });
        }
    }
}
