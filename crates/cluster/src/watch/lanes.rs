//! Gives each attempt a place on a chart that has one lane for each core.

use schemars::JsonSchema;
use serde::Serialize;

use super::Replay;
use crate::sim::Attempt;

/// An attempt at a task on neighbouring cores. One whose cores lie apart makes several.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Span {
    pub start: f64,
    pub end: f64,
    pub executor: usize,
    /// The first of its cores on that executor, from 0, and how many.
    pub core: usize,
    pub cores: usize,
    /// The job's place in order of arrival.
    pub job: usize,
    pub job_name: String,
    /// The stage's place in its job and the task's in its stage, both from 1.
    pub stage: usize,
    pub task: usize,
    /// The work, in seconds at speed 1.
    pub work: f64,
    /// The memory that it really got, in GiB.
    pub memory: f64,
    /// A part of a split partition.
    pub split: bool,
    pub spills: bool,
    /// It ran out of memory, and was tried again.
    pub fails: bool,
    /// The number of the decision that placed it.
    pub decision: u32,
}

pub struct Lanes {
    /// For each core of each executor.
    free_from: Vec<Vec<f64>>,
    pub spans: Vec<Span>,
}

impl Lanes {
    pub fn new(replay: &Replay) -> Self {
        let cores = replay.scenario.executors.iter().map(|executor| vec![0.0; executor.cores as usize]);
        Self { free_from: cores.collect(), spans: Vec::new() }
    }

    pub fn add(&mut self, replay: &Replay, attempt: &Attempt, now: f64) {
        let Attempt { piece, executor, end, .. } = *attempt;
        let (stage, task) = replay.position(&piece.of);
        let lanes = &mut self.free_from[executor];
        let free: Vec<usize> =
            (0..lanes.len()).filter(|&core| lanes[core] <= now).take(piece.need.cores as usize).collect();
        for cores in free.chunk_by(|a, b| a + 1 == *b) {
            lanes[cores[0]..][..cores.len()].fill(end);
            self.spans.push(Span {
                start: now,
                end,
                executor,
                core: cores[0],
                cores: cores.len(),
                job: piece.of.job,
                job_name: replay.job(piece.of.job),
                stage,
                task,
                work: piece.work,
                memory: crate::room::gib(attempt.granted) * cores.len() as f64 / free.len() as f64,
                split: piece.is_part,
                spills: attempt.spills(),
                fails: attempt.fails,
                decision: piece.decision,
            });
        }
    }
}
