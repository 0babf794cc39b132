//! Sends jobs through a grid, and tells an observer of every stop that they make.

mod census;
mod centralised;
mod decentralised;
pub mod film;
pub mod measure;
mod modules;
mod routing;

use allot_lab::words::number;
use allot_lab::{Error, Result};
pub use routing::Routing;

use crate::grid::Grid;
use crate::scenario::{Mode, Scenario};

// Each source of chance has its own stream, so that every tree and routing meets the same jobs.
const ARRIVALS: u32 = 0;
const RUNS: u32 = 1;
const HANDLING: u32 = 2;
const CHOICES: u32 = 3;

const JOBS_BETWEEN_NEWS: u32 = 1 << 13;
/// Jobs times children, where managers look before they choose.
const MAX_LOOKS: f64 = 2e9;
/// Jobs that must be kept in memory at once.
const MAX_BACKLOG: usize = 2_000_000;

/// Hears what share of the work is done.
pub type Tell<'a> = &'a mut dyn FnMut(f64);

/// One job's stop at one queue. Times are in seconds.
#[derive(Clone, Copy)]
pub struct Visit {
    pub job: u32,
    pub queue: usize,
    /// The queue that it came from, which is this one when it enters the grid or is held here.
    pub from: usize,
    pub came: f64,
    pub started: f64,
    pub left: f64,
    /// False for a stop that is all waiting: a job that is held, or whose manager has failed.
    pub served: bool,
}

/// Visits are not told in order of time.
pub trait Observer {
    fn visit(&mut self, visit: Visit);
    fn finish(&mut self, job: u32, entered: f64, finished: f64);
}

/// Follows the first `jobs` jobs until every one of them has finished.
pub fn simulate(grid: &Grid, jobs: u32, observer: &mut impl Observer, tell: Tell) -> Result<()> {
    let widest = grid.managers.iter().map(|manager| manager.children.len()).max().unwrap_or(0) as f64;
    if !grid.scenario.routes_blindly() && widest * f64::from(jobs) > MAX_LOOKS {
        let (children, most) = (number(widest), number((MAX_LOOKS / widest).floor()));
        let message =
            format!("A manager compares {children} children for each job. Simulate at most {most} jobs.");
        return Err(Error::at("jobs", message));
    }
    let arrivals = (0..jobs).zip(arrivals(grid.scenario)).inspect(|(job, _)| {
        if job % JOBS_BETWEEN_NEWS == 0 {
            tell(f64::from(*job) / f64::from(jobs));
        }
    });
    match grid.scenario.mode {
        Mode::Centralised => centralised::run(grid, arrivals, observer),
        Mode::Decentralised => decentralised::run(grid, arrivals, observer),
    }
}

fn check_backlog(jobs: usize) -> Result<()> {
    if jobs <= MAX_BACKLOG {
        return Ok(());
    }
    let most = number(MAX_BACKLOG as f64);
    Err(Error::at("jobs", format!("More than {most} jobs pile up. Simulate fewer, or lighten the load.")))
}

/// The times at which the scenario's jobs arrive.
fn arrivals(scenario: &Scenario) -> impl Iterator<Item = f64> + use<> {
    let (mut gaps, mean) =
        (scenario.arrival_times.source(scenario, ARRIVALS), 1.0 / scenario.arrival_rate.to_float());
    let mut now = 0.0;
    (0..scenario.jobs).map(move |_| {
        now += mean * gaps.draw();
        now
    })
}
