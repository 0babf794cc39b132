//! The figures by which runs are compared, each with its definition.

use allot_lab::Why;
use allot_lab::words::{number, percent};
use allot_sim::Estimate;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Measure {
    MeanTaskTime,
    TailTaskTime,
    MeanJobTime,
    Makespan,
    Cpu,
    Memory,
    Imbalance,
    Fairness,
    Stranded,
    Late,
    Spills,
    OutOfMemory,
    Splits,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Unit {
    Seconds,
    /// From 0 to 1.
    Share,
    Plain,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Better {
    Lower,
    Higher,
    Neither,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Definition {
    pub measure: Measure,
    pub label: &'static str,
    pub unit: Unit,
    pub better: Better,
    pub why: Why,
}

impl Measure {
    pub const ALL: [Self; 13] = {
        use Measure::*;
        [
            MeanTaskTime,
            TailTaskTime,
            MeanJobTime,
            Makespan,
            Cpu,
            Memory,
            Imbalance,
            Fairness,
            Stranded,
            Late,
            Spills,
            OutOfMemory,
            Splits,
        ]
    };

    pub fn definition(self) -> Definition {
        use Better::*;
        use Unit::*;
        let (label, unit, better, meaning) = match self {
            Self::MeanTaskTime => (
                "Mean task time",
                Seconds,
                Lower,
                "A task’s time runs from the moment its stage is ready until the task is done, so it \
                 includes the wait for a core.",
            ),
            Self::TailTaskTime => (
                "Tail task time",
                Seconds,
                Lower,
                "The 95th percentile: 19 tasks in 20 take no longer than this, from ready to done.",
            ),
            Self::MeanJobTime => (
                "Mean job time",
                Seconds,
                Lower,
                "A job’s time runs from its arrival until its last task is done. One straggler holds up \
                 a whole stage, so skew shows here more than in the mean task time.",
            ),
            Self::Makespan => (
                "Length of the run",
                Seconds,
                Lower,
                "From the first job’s arrival until the last job is done.",
            ),
            Self::Cpu => (
                "CPU in use",
                Share,
                Neither,
                "The share of all cores that are busy, averaged over the run. More is not always better: \
                 spills, retries and the cost of splitting keep cores busy too.",
            ),
            Self::Memory => (
                "Memory in use",
                Share,
                Neither,
                "The share of all memory that tasks and caches hold, averaged over the run.",
            ),
            Self::Imbalance => (
                "Load imbalance",
                Plain,
                Lower,
                "An executor’s load is the share of its cores that are busy. The imbalance is the \
                 standard deviation of the loads over their mean, averaged over the time when anything \
                 runs. It is 0 when all are equally busy, and 1 when one of two does everything.",
            ),
            Self::Fairness => (
                "Jain’s fairness",
                Plain,
                Higher,
                "Take the cores x that each of the n unfinished jobs holds. Jain’s index is 1 when all \
                 hold the same, and 1/n when one holds everything. It is averaged over the time when \
                 anything runs.",
            ),
            Self::Stranded => (
                "Stranded cores",
                Share,
                Lower,
                "The share of all cores that stand idle while a task waits, averaged over the run. It \
                 happens when the free cores and the free memory are too few in any one place.",
            ),
            Self::Late => (
                "Late jobs",
                Share,
                Lower,
                "The share of all jobs that finish after their deadline. A job without one is never late.",
            ),
            Self::Spills => (
                "Spills",
                Plain,
                Lower,
                "The tasks that found part of their memory filled by caches, wrote to disk instead, and \
                 so ran slower.",
            ),
            Self::OutOfMemory => (
                "Out-of-memory retries",
                Plain,
                Lower,
                "The attempts that found so little memory that they died half-way, and had to start again.",
            ),
            Self::Splits => (
                "Partitions split",
                Plain,
                Neither,
                "The heavy partitions that were shared among several executors.",
            ),
        };
        let why = match self {
            Self::Fairness => Why::new(meaning).formula(r"J = \frac{(\sum x)^2}{n \sum x^2}"),
            _ => Why::new(meaning),
        };
        Definition { measure: self, label, unit, better, why }
    }
}

impl Unit {
    pub fn write(self, value: f64) -> String {
        match self {
            Self::Seconds => format!("{} s", number(value)),
            Self::Share => percent(value),
            Self::Plain => number((value * 1000.0).round() / 1000.0),
        }
    }
}

/// Every measure of one run on one workload.
#[derive(Clone, Copy)]
pub struct Sample([f64; Measure::ALL.len()]);

impl Sample {
    pub fn of(value: impl Fn(Measure) -> f64) -> Self {
        Self(Measure::ALL.map(value))
    }

    pub fn get(&self, measure: Measure) -> f64 {
        self.0[measure as usize]
    }
}

/// Times are in seconds and shares run from 0 to 1. The report's `definitions` say what each means.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Estimates {
    pub mean_task_time: Estimate,
    pub tail_task_time: Estimate,
    pub mean_job_time: Estimate,
    pub makespan: Estimate,
    pub cpu: Estimate,
    pub memory: Estimate,
    pub imbalance: Estimate,
    pub fairness: Estimate,
    pub stranded: Estimate,
    pub late: Estimate,
    pub spills: Estimate,
    pub out_of_memory: Estimate,
    pub splits: Estimate,
}

impl Estimates {
    pub(crate) fn of(estimate: &dyn Fn(Measure) -> Estimate) -> Self {
        Self {
            mean_task_time: estimate(Measure::MeanTaskTime),
            tail_task_time: estimate(Measure::TailTaskTime),
            mean_job_time: estimate(Measure::MeanJobTime),
            makespan: estimate(Measure::Makespan),
            cpu: estimate(Measure::Cpu),
            memory: estimate(Measure::Memory),
            imbalance: estimate(Measure::Imbalance),
            fairness: estimate(Measure::Fairness),
            stranded: estimate(Measure::Stranded),
            late: estimate(Measure::Late),
            spills: estimate(Measure::Spills),
            out_of_memory: estimate(Measure::OutOfMemory),
            splits: estimate(Measure::Splits),
        }
    }
}
