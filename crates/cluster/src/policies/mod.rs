//! Who runs next, and where. The order of the jobs is kept by the line, in `sim/line.rs`.

mod auction;
mod hybrid;
mod shapley;
mod splitting;

use crate::room::Room;
use crate::scenario::Policy;
use crate::sim::{Cluster, Decision, Ready, Watcher, Worker};
pub use auction::{Round, Sale, resources};
pub use hybrid::Hybrid;
pub use shapley::{Coalitions, claim};
pub use splitting::Split;

/// Starts tasks until none of those at the front of the line fits anywhere.
pub fn dispatch(cluster: &mut Cluster, watcher: &mut dyn Watcher) {
    shapley::review(cluster, watcher);
    while cluster.line.waiting > 0 && cluster.busy_share() < 1.0 {
        let decided = match cluster.acting() {
            Policy::Fifo | Policy::Fair | Policy::Drf => take_turn(cluster, free_cores, watcher),
            Policy::Shapley => take_turn(cluster, shapley::claim, watcher),
            Policy::Auction | Policy::Hybrid => auction::hold(cluster, watcher),
        };
        if !decided {
            return;
        }
    }
}

/// Spreads tasks over the executors, as Spark does.
fn free_cores(cluster: &Cluster, executor: usize) -> f64 {
    cluster.workers[executor].free.cores.into()
}

/// The first job in line whose next task fits starts it. Of the executors with room, it goes to the one
/// with the highest priority, then the best `claim`, then to the one listed first.
fn take_turn(cluster: &mut Cluster, claim: fn(&Cluster, usize) -> f64, watcher: &mut dyn Watcher) -> bool {
    let host = |need: Room| {
        let score = |(index, worker)| (index, (cluster.priority(worker), claim(cluster, index)));
        first_best(hosts(cluster, need).map(score))
    };
    let Some((ready, executor)) = first_fit(cluster, host) else { return false };
    if !splitting::try_split(cluster, ready, executor, watcher) {
        cluster.record(&Decision::Turn { ready, executor }, watcher);
        cluster.place(ready, executor, watcher);
    }
    true
}

/// The first task in line for which `host` finds an executor.
fn first_fit(cluster: &Cluster, host: impl Fn(Room) -> Option<usize>) -> Option<(Ready, usize)> {
    let mut refused = None;
    for ready in cluster.line.heads() {
        // What needs no less than a task just refused cannot fit either.
        if refused.is_some_and(|refused| ready.need.holds(refused)) {
            continue;
        }
        match host(ready.need) {
            Some(executor) => return Some((ready, executor)),
            None => refused = Some(ready.need),
        }
    }
    None
}

/// The index with the highest score. Unlike `max_by`, a tie goes to the first.
fn first_best<Score: PartialOrd>(scored: impl Iterator<Item = (usize, Score)>) -> Option<usize> {
    scored.reduce(|best, next| if next.1 > best.1 { next } else { best }).map(|(index, _)| index)
}

/// The executors that could start such a task now.
pub fn hosts<'a>(cluster: &'a Cluster, need: Room) -> impl Iterator<Item = (usize, &'a Worker)> {
    cluster.workers.iter().enumerate().filter(move |(_, worker)| worker.can_start(need))
}

/// Smallest key first, and equal keys in their present order.
pub fn sort_by_key(indices: &mut [usize], key: &dyn Fn(usize) -> f64) {
    indices.sort_by(|&a, &b| key(a).total_cmp(&key(b)));
}
