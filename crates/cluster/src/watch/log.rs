//! The decision log: one line for each thing that the scheduler settled, with its reason.

use allot_lab::{Result, check};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Replay;
use crate::sim::{Cluster, Decision, Ready, Watcher};

const MOST_ENTRIES: f64 = 100_000.0;

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    /// The first job in line took a core.
    Turn,
    /// Executors bid for a task.
    Auction,
    /// Tasks bid for room.
    Vcg,
    /// A heavy partition was split.
    Split,
    /// Shapley values and coalitions were worked out.
    Coalitions,
    /// The rules changed, or the hybrid changed its mind.
    Switch,
    OutOfMemory,
}

impl Kind {
    fn of(decision: &Decision) -> Self {
        match decision {
            Decision::Turn { .. } => Self::Turn,
            Decision::Auction(_) => Self::Auction,
            Decision::Vcg(_) => Self::Vcg,
            Decision::Split(_) => Self::Split,
            Decision::Values => Self::Coalitions,
            Decision::Mode | Decision::Switch(_) => Self::Switch,
            Decision::OutOfMemory(_) => Self::OutOfMemory,
        }
    }
}

/// What is left out lets everything through.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Filter {
    pub kind: Option<Kind>,
    /// An executor's place, from 0.
    pub executor: Option<u32>,
    /// Any part of a job's name, in any letter case.
    pub job: String,
    /// No decision earlier than this, in seconds.
    pub from: f64,
}

#[derive(Serialize, JsonSchema)]
pub struct Log {
    pub entries: Vec<Entry>,
    /// How many decisions pass the filter, listed or not.
    pub matching: u32,
}

#[derive(Serialize, JsonSchema)]
pub struct Entry {
    /// Counted from 1 over the whole run.
    pub number: u32,
    pub time: f64,
    pub kind: Kind,
    pub what: String,
    pub reason: String,
}

struct Scribe<'a> {
    replay: &'a Replay<'a>,
    filter: &'a Filter,
    /// Whether each job's name passes the filter. Empty when no name is asked for.
    jobs: Vec<bool>,
    limit: usize,
    log: Log,
}

pub fn log(replay: &Replay, filter: &Filter, limit: u32, tick: &mut dyn FnMut(f64)) -> Result<Log> {
    check::between("question.limit", "The number of decisions", limit, 0.0..=MOST_ENTRIES)?;
    let sought = filter.job.trim().to_lowercase();
    let named = 0..if sought.is_empty() { 0 } else { replay.workload.jobs.len() };
    let jobs = named.map(|job| replay.job(job).to_lowercase().contains(&sought)).collect();
    let mut scribe =
        Scribe { replay, filter, jobs, limit: limit as usize, log: Log { entries: Vec::new(), matching: 0 } };
    replay.play(&mut scribe, tick);
    Ok(scribe.log)
}

impl Log {
    pub fn csv(self) -> String {
        let line = |entry: Entry| {
            let kind = serde_json::json!(entry.kind).as_str().unwrap_or_default().into();
            vec![entry.number.to_string(), entry.time.to_string(), kind, entry.what, entry.reason]
        };
        let heading = ["Number", "Time (s)", "Kind", "Decision", "Reason"].map(String::from).into();
        allot_tables::write_csv(
            &[heading].into_iter().chain(self.entries.into_iter().map(line)).collect::<Vec<_>>(),
        )
    }
}

impl Scribe<'_> {
    fn passes(&self, decision: &Decision) -> bool {
        let (tasks, executors): (&[Ready], &[usize]) = match decision {
            Decision::Turn { ready, executor } => (&[*ready], &[*executor]),
            Decision::Auction(sale) => (&[sale.ready], &[sale.winner]),
            Decision::Vcg(round) => (&round.rivals, &[round.executor]),
            Decision::Split(split) => (&[split.ready], &split.team.members),
            Decision::OutOfMemory(attempt) => (&[attempt.piece.of], &[attempt.executor]),
            Decision::Values | Decision::Mode | Decision::Switch(_) => (&[], &[]),
        };
        self.filter.kind.is_none_or(|kind| kind == Kind::of(decision))
            && self.filter.executor.is_none_or(|executor| executors.contains(&(executor as usize)))
            && (self.jobs.is_empty() || tasks.iter().any(|ready| self.jobs[ready.job]))
    }
}

impl Watcher for Scribe<'_> {
    fn decision(&mut self, cluster: &Cluster, decision: &Decision) {
        if cluster.now < self.filter.from || !self.passes(decision) {
            return;
        }
        self.log.matching += 1;
        if self.log.entries.len() < self.limit {
            let (what, reason) = self.replay.summary(cluster, decision);
            let (number, time, kind) = (cluster.decisions, cluster.now, Kind::of(decision));
            self.log.entries.push(Entry { number, time, kind, what, reason });
        }
    }
}
