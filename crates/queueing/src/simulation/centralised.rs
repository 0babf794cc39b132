//! Jobs that enter at the root, by Lindley's recursion.
//!
//! A manager takes one job at a time in order of arrival, so on the way down no job overtakes another,
//! and nothing that a later job does can touch an earlier one. Each job can therefore be followed to its
//! end before the next is looked at. That needs no calendar of events and keeps no queue in memory.

use allot_lab::Result;

use super::modules::{Modules, later};
use super::routing::Router;
use super::{HANDLING, Observer, RUNS, Visit};
use crate::grid::{Grid, Queue, ROOT};

pub fn run(
    grid: &Grid,
    arrivals: impl Iterator<Item = (u32, f64)>,
    observer: &mut impl Observer,
) -> Result<()> {
    let (scenario, managers) = (grid.scenario, grid.managers.len());
    let mut handling = scenario.handling_times.source(scenario, HANDLING);
    let mut runs = scenario.run_times.source(scenario, RUNS);
    let mut router = Router::new(grid);
    let means: Vec<f64> = grid.queues.iter().map(Queue::service_time).collect();
    let mut free_at = vec![0.0; managers];
    let mut clusters: Vec<Modules> =
        grid.queues[managers..].iter().map(|queue| Modules::new(queue.servers)).collect();

    for (job, entered) in arrivals {
        let (mut manager, mut from, mut now) = (ROOT, ROOT, entered);
        let cluster = loop {
            let started = later(now, free_at[manager]);
            let left = started + means[manager] * handling.draw();
            observer.visit(Visit { job, queue: manager, from, came: now, started, left, served: true });
            (free_at[manager], from, now) = (left, manager, left);
            match grid.managers[manager].cluster {
                Some(cluster) => break cluster,
                None => manager = router.choose(manager, now),
            }
        };
        let run_time = means[cluster] * runs.draw();
        let started = clusters[cluster - managers].start(now, run_time);
        let left = started + run_time;
        observer.visit(Visit { job, queue: cluster, from, came: now, started, left, served: true });
        observer.finish(job, entered, left);
        router.expect(manager, left)?;
    }
    Ok(())
}
