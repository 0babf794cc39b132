//! Sharing a heavy partition among executors, in proportion to their speeds (the paper's formula 3).

use allot_coalitions::scheduling::{finishing_time, split};

use super::{first_best, sort_by_key};
use crate::room::Room;
use crate::scenario::{Policy, Splitting};
use crate::sim::{Cluster, Decision, Piece, Ready, Watcher};

pub struct Split {
    pub ready: Ready,
    pub team: Team,
    /// Each member's work, in seconds at speed 1.
    pub parts: Vec<f64>,
    /// The executor that would otherwise have run it whole, and how long that would have taken.
    pub instead: usize,
    pub whole_time: f64,
}

#[derive(Default)]
pub struct Team {
    pub members: Vec<usize>,
    pub speeds: Vec<f64>,
    /// A guess at how long until the last member has room.
    pub wait: f64,
}

impl Team {
    pub fn time(&self, work: f64, overhead: f64) -> f64 {
        self.wait + finishing_time(&self.speeds, work, overhead)
    }

    fn add(&mut self, cluster: &Cluster, executor: usize, need: Room) {
        self.members.push(executor);
        self.speeds.push(believed_speed(cluster, executor));
        self.wait = self.wait.max(cluster.workers[executor].wait(need, cluster.now));
    }
}

/// Only the Shapley policy has watched how fast the executors really are.
fn believed_speed(cluster: &Cluster, executor: usize) -> f64 {
    match cluster.acting() {
        Policy::Shapley => cluster.coalitions.speeds[executor],
        _ => cluster.workers[executor].speed,
    }
}

/// Splits the task if it is heavy, and a team should finish it sooner than `instead` would alone.
pub fn try_split(cluster: &mut Cluster, ready: Ready, instead: usize, watcher: &mut dyn Watcher) -> bool {
    let tuning = &cluster.rules.tuning;
    if ready.duration <= tuning.heavy * cluster.workload.stages[ready.stage].mean_duration {
        return false;
    }
    let team = match (cluster.rules.splitting, cluster.acting()) {
        (Splitting::Shapley | Splitting::Always, Policy::Shapley) => soonest_coalition(cluster, &ready),
        (Splitting::Always, _) => soonest_executors(cluster, &ready),
        _ => return false,
    };
    let whole_time = ready.duration / believed_speed(cluster, instead);
    if team.members.len() < 2 || team.time(ready.duration, tuning.split_cost) >= whole_time {
        return false;
    }
    let overhead = tuning.split_cost * (team.members.len() - 1) as f64;
    let chosen = Split { ready, parts: split(ready.duration, &team.speeds), team, instead, whole_time };
    cluster.record(&Decision::Split(&chosen), watcher);
    cluster.meter.splits += 1;
    cluster.take(ready, chosen.parts.len());
    for (&executor, &work) in chosen.team.members.iter().zip(&chosen.parts) {
        let memory = (f64::from(ready.need.memory) * work / ready.duration).round() as u32;
        let need = Room { memory, ..ready.need };
        cluster.pin(Piece { work, overhead, need, is_part: true, ..cluster.whole(ready) }, executor, watcher);
    }
    true
}

/// Of the standing coalitions, the one that should finish first. Members too small for the task sit out.
fn soonest_coalition(cluster: &Cluster, ready: &Ready) -> Team {
    let team = |members: &Vec<usize>| {
        let mut team = Team::default();
        for &executor in members.iter().filter(|&&index| cluster.workers[index].size.holds(ready.need)) {
            team.add(cluster, executor, ready.need);
        }
        team
    };
    let coalitions = &cluster.coalitions.members;
    let teams = coalitions.iter().map(team).enumerate().filter(|(_, team)| team.members.len() > 1);
    let times =
        teams.map(|(index, team)| (index, -team.time(ready.duration, cluster.rules.tuning.split_cost)));
    first_best(times).map(|index| team(&coalitions[index])).unwrap_or_default()
}

/// With no game theory: takes on executors, the soonest free first, for as long as each one saves time.
fn soonest_executors(cluster: &Cluster, ready: &Ready) -> Team {
    let workers = &cluster.workers;
    let waits: Vec<f64> = workers.iter().map(|worker| worker.wait(ready.need, cluster.now)).collect();
    let mut able: Vec<usize> =
        (0..workers.len()).filter(|&index| workers[index].size.holds(ready.need)).collect();
    sort_by_key(&mut able, &|index| waits[index]);
    let (mut team, mut best) = (Team::default(), f64::INFINITY);
    for executor in able {
        let speeds = [&team.speeds[..], &[believed_speed(cluster, executor)]].concat();
        let time = waits[executor] + finishing_time(&speeds, ready.duration, cluster.rules.tuning.split_cost);
        if time >= best {
            break;
        }
        best = time;
        team.add(cluster, executor, ready.need);
    }
    team
}
