//! Ways to look inside one run. Each replays the first workload under a watcher.

pub mod dashboard;
mod explain;
mod lanes;
pub mod log;
pub mod openmetrics;
mod summary;

use allot_lab::{Error, Result};

use crate::scenario::{Run, Scenario};
use crate::sim::{Outcome, Ready, Watcher, simulate};
use crate::workload::Workload;
pub use explain::{Explanation, explain};
pub use lanes::Span;

pub struct Replay<'a> {
    pub scenario: &'a Scenario,
    pub run: Run<'a>,
    pub workload: Workload,
}

/// `run` is a place in the report's `results`.
fn run_of(scenario: &Scenario, run: u32) -> Result<Run<'_>> {
    let runs = scenario.runs();
    let missing = || format!("The runs go from 0 to {}, so there is no {run}.", runs.len() - 1);
    runs.get(run as usize).copied().ok_or_else(|| Error::at("question.run", missing()))
}

impl<'a> Replay<'a> {
    pub fn new(scenario: &'a Scenario, run: u32) -> Result<Self> {
        Ok(Self {
            scenario,
            run: run_of(scenario, run)?,
            workload: Workload::draw(scenario, scenario.skew, 0),
        })
    }

    fn play(&self, watcher: &mut dyn Watcher, tick: &mut dyn FnMut(f64)) -> Outcome {
        simulate(&self.scenario.executors, &self.workload, self.run, watcher, tick)
    }

    fn job(&self, job: usize) -> String {
        self.workload.job_name(self.scenario, job)
    }

    fn executor(&self, executor: usize) -> String {
        self.scenario.executor_name(executor)
    }

    /// The task's stage in its job, and its place in that stage, both from 1.
    fn position(&self, ready: &Ready) -> (usize, usize) {
        let stage = ready.stage - self.workload.jobs[ready.job].stages.start;
        (stage + 1, ready.task - self.workload.stages[ready.stage].tasks.start + 1)
    }

    fn task(&self, ready: &Ready) -> String {
        let (stage, task) = self.position(ready);
        format!("{}, stage {stage}, task {task}", self.job(ready.job))
    }
}
