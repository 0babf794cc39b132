//! What a run tells those who watch it: the dashboard, the log and the "Why?" of one decision.

use super::{Attempt, Cluster, Ready};
use crate::policies::{Round, Sale, Split};
use crate::scenario::Switch;

pub enum Decision<'a> {
    /// The first job in line that fits takes a core.
    Turn {
        ready: Ready,
        executor: usize,
    },
    /// Executors bid for a task.
    Auction(&'a Sale),
    /// Tasks bid for an executor's free room.
    Vcg(&'a Round),
    Split(&'a Split),
    /// The Shapley values and coalitions were worked out afresh.
    Values,
    /// The hybrid changed its mind.
    Mode,
    Switch(&'a Switch),
    OutOfMemory(&'a Attempt),
}

/// A watcher sees everything and changes nothing, so a watched run is the run that was measured.
pub trait Watcher {
    /// The cluster stays as it is until then.
    fn elapse(&mut self, _: &Cluster, _until: f64) {}

    /// The cluster is still as the decision found it. `cluster.decisions` is the decision's number.
    fn decision(&mut self, _: &Cluster, _: &Decision) {}

    fn start(&mut self, _: &Cluster, _: &Attempt) {}

    fn close(&mut self, _: &Cluster) {}

    /// Whether to keep Shapley values up to date under policies that have no use for them.
    fn wants_values(&self) -> bool {
        false
    }

    fn has_enough(&self) -> bool {
        false
    }
}

pub struct Nobody;

impl Watcher for Nobody {}
