//! The load on every queue when jobs enter at the root. It is worked out in fractions, so that a load of
//! exactly 1 is never rounded to one side.

use std::cmp::Ordering;

use allot_exact::{Ratio, float};
use allot_lab::words::percent;
use schemars::JsonSchema;
use serde::Serialize;

use crate::grid::{Grid, ROOT};
use crate::simulation::Routing;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum State {
    /// The load is below 1, and the queue keeps returning to empty.
    Stable,
    /// The load is exactly 1. The queue grows like the square root of time, and has no mean.
    Critical,
    /// The load is above 1, and the queue grows steadily.
    Overloaded,
}

#[derive(Clone, Copy, Debug)]
pub struct Load {
    /// Jobs a second that reach the queue.
    pub flow: f64,
    pub utilisation: f64,
    /// 1 − utilisation, kept apart because near 1 the subtraction would lose every digit. Clusters that
    /// share their work also share what they have to spare.
    pub spare: f64,
    pub state: State,
    pub basis: Basis,
}

/// Where a load comes from.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Basis {
    Exact,
    /// Shortest-queue routing among unlike children has no formula. The state follows from fair shares, and
    /// a stable queue's load is read from the simulation.
    Estimated,
    /// In the decentralised mode the flows are read from the simulation.
    Measured,
}

impl Load {
    pub fn of(flow: &Ratio, capacity: &Ratio, basis: Basis) -> Self {
        let state = match flow.cmp(capacity) {
            Ordering::Less => State::Stable,
            Ordering::Equal => State::Critical,
            Ordering::Greater => State::Overloaded,
        };
        let utilisation = flow / capacity;
        let spare = float(&(Ratio::ONE - &utilisation)).max(1e-100);
        Self { flow: float(flow), utilisation: float(&utilisation), spare, state, basis }
    }

    /// As a percentage, which reads 100% only for a critical queue.
    pub fn written(&self) -> String {
        match (percent(self.utilisation), self.state) {
            (full, State::Stable) if full == "100%" => "just under 100%".into(),
            (full, State::Overloaded) if full == "100%" => "just over 100%".into(),
            (share, _) => share,
        }
    }
}

pub fn loads(grid: &Grid) -> Vec<Load> {
    let flows = flows(grid);
    grid.queues
        .iter()
        .zip(&flows)
        .map(|(queue, (flow, basis))| Load::of(flow, &queue.capacity, *basis))
        .collect()
}

/// The jobs a second that reach each queue. A manager passes on no more than it can handle.
pub fn flows(grid: &Grid) -> Vec<(Ratio, Basis)> {
    let limits = (grid.scenario.routing == Routing::ShortestQueue).then(|| limits(grid));
    let mut flows = vec![(grid.scenario.arrival_rate.0.clone(), Basis::Exact); grid.queues.len()];
    for manager in 0..grid.managers.len() {
        let (flow, basis) = flows[manager].clone();
        let passed = flow.min(grid.queues[manager].capacity.clone());
        let below = grid.below(manager);
        let count = Ratio::from(below.len());
        match &limits {
            Some(limits) if !below.iter().all(|&child| alike(grid, below[0], child)) => {
                // Children fill up together, and any excess makes their backlogs grow at the same speed.
                let total = sum(below, limits);
                let excess = (&passed - &total).max(Ratio::ZERO) / count;
                let fill = (passed / total).min(Ratio::ONE);
                for &child in below {
                    flows[child] = (&limits[child] * &fill + &excess, Basis::Estimated);
                }
            }
            _ => {
                let share = passed / count;
                below.iter().for_each(|&child| flows[child] = (share.clone(), basis));
            }
        }
    }
    flows
}

/// For each queue, the flow at which it or some queue below it becomes critical.
pub fn limits(grid: &Grid) -> Vec<Ratio> {
    let mut limits: Vec<Ratio> = grid.queues.iter().map(|queue| queue.capacity.clone()).collect();
    for manager in (0..grid.managers.len()).rev() {
        let below = grid.below(manager);
        let carried = if grid.scenario.routing == Routing::ShortestQueue {
            sum(below, &limits)
        } else {
            let weakest = below.iter().map(|&child| &limits[child]).min().unwrap_or(&limits[manager]);
            weakest * Ratio::from(below.len())
        };
        limits[manager] = carried.min(limits[manager].clone());
    }
    limits
}

fn sum(queues: &[usize], limits: &[Ratio]) -> Ratio {
    queues.iter().fold(Ratio::ZERO, |total, &queue| total + &limits[queue])
}

fn alike(grid: &Grid, one: usize, other: usize) -> bool {
    one == other || {
        let (first, second) = (&grid.managers[one], &grid.managers[other]);
        first.modules == second.modules
            && first.children.len() == second.children.len()
            && first.children.iter().zip(&second.children).all(|(&one, &other)| alike(grid, one, other))
    }
}

/// The queue with the least to spare. Among equals it is the first: managers come before clusters.
pub fn bottleneck(loads: &[Load]) -> usize {
    let rank = |queue: usize| (loads[queue].state, -loads[queue].spare, loads[queue].utilisation);
    (0..loads.len()).fold(ROOT, |worst, queue| if rank(queue) > rank(worst) { queue } else { worst })
}

pub fn all_stable(loads: &[Load]) -> bool {
    loads.iter().all(|load| load.state == State::Stable)
}
