//! The simulation. At each moment it applies switches, ends tasks and admits jobs, in that order, and only
//! then lets the policy fill the free cores.

mod cluster;
mod commons;
mod decision;
mod line;
mod meter;
mod worker;

use crate::policies;
use crate::scenario::{Executor, Run};
use crate::workload::Workload;
use cluster::Event;
pub use cluster::{Attempt, Cluster, Piece};
pub use decision::{Decision, Nobody, Watcher};
pub use line::{LOOKAHEAD, Ready};
pub use meter::{Integrals, Outcome};
pub use worker::Worker;

const MOMENTS_BETWEEN_TICKS: u32 = 4096;

/// `tick` hears the share of the tasks that are done.
pub fn simulate(
    executors: &[Executor],
    workload: &Workload,
    run: Run,
    watcher: &mut dyn Watcher,
    tick: &mut dyn FnMut(f64),
) -> Outcome {
    let mut cluster = Cluster::new(executors, workload, run);
    let (mut arrived, mut moments) = (0, 0_u32);
    while cluster.meter.jobs_done < workload.jobs.len() && !watcher.has_enough() {
        let arrival = workload.jobs.get(arrived).map(|job| job.submit);
        let Some(now) = arrival.into_iter().chain(cluster.calendar.next_time()).reduce(f64::min) else {
            break;
        };
        watcher.elapse(&cluster, now);
        cluster.advance(now);
        while let Some(event) = cluster.next_event() {
            match event {
                Event::Switch(index) => cluster.switch(&run.switches[index], watcher),
                Event::End(attempt) => cluster.end(attempt, watcher),
            }
        }
        while workload.jobs.get(arrived).is_some_and(|job| job.submit == now) {
            cluster.admit(arrived, watcher);
            arrived += 1;
        }
        policies::dispatch(&mut cluster, watcher);
        moments += 1;
        if moments.is_multiple_of(MOMENTS_BETWEEN_TICKS) {
            tick(cluster.meter.tasks_done() as f64 / workload.tasks.len() as f64);
        }
    }
    watcher.close(&cluster);
    cluster.outcome()
}
