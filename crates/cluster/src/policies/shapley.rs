//! The paper's cooperative model. The game is to finish a stage's largest partition, with v(S) = 1/T(S) at the
//! speeds seen so far. Ordinary tasks follow the Shapley values, and heavy ones go to coalitions of equal value.

use allot_coalitions::scheduling::{finishing_time, shapley};

use super::first_best;
use crate::scenario::{Policy, Run};
use crate::sim::{Cluster, Decision, Watcher, Worker};
use crate::workload::Stage;

/// The values are worked out again once the finished tasks have grown by a quarter, or by this many.
const FEWEST_TASKS_BETWEEN_REVIEWS: usize = 4;

#[derive(Default)]
pub struct Coalitions {
    /// The game at the last review: each executor's speed, the partition and the cost of each further member.
    pub speeds: Vec<f64>,
    pub work: f64,
    pub overhead: f64,
    /// Each executor's Shapley value over the sum of them all.
    pub shares: Vec<f64>,
    pub members: Vec<Vec<usize>>,
    are_used: bool,
    next_review: usize,
    stages_seen: f64,
    longest_partitions: f64,
}

impl Coalitions {
    pub fn new(run: &Run) -> Self {
        let are_used = run.policies().iter().any(|policy| matches!(policy, Policy::Shapley | Policy::Hybrid));
        Self { are_used, ..Self::default() }
    }

    pub fn observe(&mut self, stage: &Stage) {
        self.stages_seen += 1.0;
        self.longest_partitions += stage.longest_duration;
    }

    /// Makes the next review come at once.
    pub fn doubt(&mut self) {
        self.next_review = 0;
    }

    /// Deals the executors, most valuable first, each to the coalition with the least value so far. There are
    /// as many coalitions as there is room for at the quickest size. An executor of no value joins none.
    fn form(&mut self) {
        let mut ranked: Vec<usize> =
            (0..self.shares.len()).filter(|&index| self.shares[index] > 0.0).collect();
        super::sort_by_key(&mut ranked, &|index| -self.shares[index]);
        let speeds: Vec<f64> = ranked.iter().map(|&index| self.speeds[index]).collect();
        let time = |size: usize| finishing_time(&speeds[..size], self.work, self.overhead);
        let size = first_best((1..=ranked.len()).map(|size| (size, -time(size)))).unwrap_or(1);
        self.members = vec![Vec::new(); ranked.len() / size];
        let mut totals = vec![0.0; self.members.len()];
        for executor in ranked {
            let poorest = first_best(totals.iter().map(|total: &f64| -total).enumerate()).unwrap_or(0);
            totals[poorest] += self.shares[executor];
            self.members[poorest].push(executor);
        }
    }
}

pub fn review(cluster: &mut Cluster, watcher: &mut dyn Watcher) {
    let (game, seen) = (&mut cluster.coalitions, cluster.meter.tasks_done());
    if seen < game.next_review || game.stages_seen == 0.0 || !(game.are_used || watcher.wants_values()) {
        return;
    }
    game.next_review = seen + FEWEST_TASKS_BETWEEN_REVIEWS.max(seen / 4);
    game.speeds = cluster.workers.iter().map(Worker::observed_speed).collect();
    game.work = (game.longest_partitions / game.stages_seen * 1e3).round().max(1.0) / 1e3;
    game.overhead = cluster.rules.tuning.split_cost;
    let values = shapley(&game.speeds, game.work, game.overhead);
    let whole = finishing_time(&game.speeds, game.work, game.overhead).recip();
    // Rounded, so that like executors tie.
    game.shares = values.iter().map(|value| (value / whole * 1e6).round() / 1e6).collect();
    game.form();
    if game.are_used {
        cluster.record(&Decision::Values, watcher);
    }
}

/// An executor's Shapley share over the load that one more task would give it. Handing each task to the
/// highest claim keeps the loads in proportion to the shares, as d’Hondt's rule does with seats.
pub fn claim(cluster: &Cluster, executor: usize) -> f64 {
    let worker = &cluster.workers[executor];
    let load = f64::from(worker.busy_cores() + 1) / f64::from(worker.size.cores);
    cluster.coalitions.shares[executor].max(0.0) / load
}
