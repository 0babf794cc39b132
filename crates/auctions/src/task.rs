//! Executors bidding for a task: both formulas, side by side.

use allot_exact::{Exact, Ratio};
use schemars::JsonSchema;
use serde::Serialize;

use crate::award::{Direction, award};
use crate::executor::{Formula, Resources, load_aware_bid, paper_bid};
use crate::scenario::{Executor, Task};

impl Task {
    pub(crate) fn need(&self) -> Resources<Ratio> {
        Resources { cpu: self.cpu.0.clone(), memory: self.memory.0.clone() }
    }
}

impl Executor {
    pub(crate) fn free(&self) -> Resources<Ratio> {
        Resources { cpu: self.cpu.0.clone(), memory: self.memory.0.clone() }
    }

    pub(crate) fn bid(&self, task: &Task, formula: Formula) -> Option<Ratio> {
        let (free, need) = (self.free(), task.need());
        match formula {
            Formula::Paper => paper_bid(free, need, task.alpha.0.clone()),
            Formula::LoadAware => {
                load_aware_bid(free, need, task.work.0.clone(), self.backlog.0.clone(), self.speed.0.clone())
            }
        }
    }
}

#[derive(Serialize, JsonSchema)]
pub struct Tender {
    pub need: Resources<f64>,
    pub free: Vec<Resources<f64>>,
    /// Whether each executor has all that the task needs.
    pub holds: Vec<bool>,
    pub paper: Bidding,
    pub load_aware: Bidding,
}

#[derive(Serialize, JsonSchema)]
pub struct Bidding {
    /// For each executor, or null where it abstains.
    pub bids: Vec<Option<Exact>>,
    /// The executors with the lowest bid. The first of them wins, if it meets the reserve.
    pub lowest: Vec<usize>,
}

impl Tender {
    pub(crate) fn new(task: &Task, executors: &[Executor]) -> Self {
        let bidding = |formula| {
            let bids: Vec<_> = executors.iter().map(|executor| executor.bid(task, formula)).collect();
            let least = award(Direction::Buy, bids.iter().cloned()).map(|award| award.bid);
            let lowest = (0..bids.len()).filter(|&at| least.is_some() && bids[at] == least).collect();
            Bidding { bids: bids.into_iter().map(|bid| bid.map(Exact)).collect(), lowest }
        };
        Self {
            need: task.need().map(allot_exact::float),
            free: executors.iter().map(|executor| executor.free().map(allot_exact::float)).collect(),
            holds: executors.iter().map(|executor| executor.free().holds(&task.need())).collect(),
            paper: bidding(Formula::Paper),
            load_aware: bidding(Formula::LoadAware),
        }
    }
}
