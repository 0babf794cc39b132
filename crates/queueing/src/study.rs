//! One tree, by formula and by simulation.

use allot_exact::{Ratio, float};
use allot_lab::Result;
use allot_sim::Estimate;

use crate::formulas::{self, Prediction, Stay};
use crate::grid::{Grid, Kind, Queue};
use crate::healing::{Change, Incident, incidents};
use crate::load::{self, Basis, Load, State};
use crate::scenario::Mode;
use crate::simulation::Tell;
use crate::simulation::measure::{BATCH_COUNTS, Measured, measure};

/// A batch must outlast the grid's memory this many times over to be nearly independent of the next.
const MEMORIES_IN_A_BATCH: f64 = 25.0;
/// In a shorter run even the fewest batches, and the warm-up, are too short.
const MEMORIES_IN_A_RUN: f64 = 30.0;

pub struct Study {
    /// Those that happen before the last job arrives.
    pub incidents: Vec<Incident>,
    pub measured: Measured,
    pub loads: Vec<Load>,
    pub stays: Vec<Option<Stay>>,
    pub prediction: Option<Prediction>,
    /// `None` when there is no steady state to estimate.
    pub steady: Option<Steady>,
}

pub struct Steady {
    pub response: Estimate,
    pub batches: usize,
    /// When the run is too short for its interval to be trusted, about how many jobs would do.
    pub jobs_needed: Option<f64>,
}

impl Study {
    pub fn of(grid: &Grid, tell: Tell) -> Result<Self> {
        let mut incidents = incidents(grid);
        let measured = measure(grid, &incidents, tell)?;
        incidents.retain(|incident| incident.time <= measured.end);
        let loads = match grid.scenario.mode {
            Mode::Centralised => corrected(grid, load::loads(grid), &measured),
            Mode::Decentralised => measured_loads(grid, &measured, &incidents),
        };
        let stays = formulas::stays(grid, &loads);
        let prediction = formulas::predict(grid, &loads, &stays);
        let steady =
            (load::all_stable(&loads) && incidents.is_empty()).then(|| steady(grid, &loads, &measured));
        Ok(Self { incidents, measured, loads, stays, prediction, steady })
    }
}

/// The loads alone, which need a simulation only where managers look at the queues.
pub fn loads(grid: &Grid, tell: Tell) -> Result<Vec<Load>> {
    Ok(if grid.scenario.routes_blindly() { load::loads(grid) } else { Study::of(grid, tell)?.loads })
}

/// Fair shares tell whether shortest-queue routing is stable, but it keeps small branches busier than that.
fn corrected(grid: &Grid, mut loads: Vec<Load>, measured: &Measured) -> Vec<Load> {
    for (index, (load, queue)) in loads.iter_mut().zip(&grid.queues).enumerate() {
        if load.basis == Basis::Estimated && load.state == State::Stable {
            load.utilisation = measured.utilisation(index, queue.servers).min(1.0);
            load.flow = load.utilisation * float(&queue.capacity);
        }
    }
    loads
}

fn steady(grid: &Grid, loads: &[Load], measured: &Measured) -> Steady {
    let memory = formulas::memory(grid, loads) * grid.scenario.arrival_rate.to_float();
    let counted = f64::from(grid.scenario.jobs - measured.warm_up_jobs());
    let fitting =
        BATCH_COUNTS.into_iter().find(|&batches| batches as f64 * MEMORIES_IN_A_BATCH * memory <= counted);
    let batches = fitting.unwrap_or(BATCH_COUNTS[BATCH_COUNTS.len() - 1]);
    let jobs_needed =
        (counted < MEMORIES_IN_A_RUN * memory).then(|| rounded_up(MEMORIES_IN_A_RUN * memory / 0.9));
    Steady { response: measured.response(batches), batches, jobs_needed }
}

/// To one significant digit.
fn rounded_up(count: f64) -> f64 {
    let unit = libm::pow(10.0, libm::log10(count).floor());
    (count / unit).ceil() * unit
}

pub fn is_replaced(incidents: &[Incident], manager: usize) -> bool {
    incidents
        .iter()
        .any(|incident| incident.manager == manager && matches!(incident.change, Change::ReplacedBy(_)))
}

/// The load on all the modules that are still within reach, taken together.
pub fn pooled(grid: &Grid, incidents: &[Incident]) -> Load {
    let clusters =
        grid.queues[grid.managers.len()..].iter().filter(|queue| !is_replaced(incidents, queue.manager));
    let capacity = clusters.fold(Ratio::ZERO, |sum, queue| sum + &queue.capacity);
    Load::of(&grid.scenario.arrival_rate, &capacity, Basis::Exact)
}

/// How many jobs go up depends on chance, so in the decentralised mode loads are read from the run.
fn measured_loads(grid: &Grid, measured: &Measured, incidents: &[Incident]) -> Vec<Load> {
    let (pool, seconds) = (pooled(grid, incidents), measured.end - measured.since);
    let load = |(index, queue): (usize, &Queue)| {
        let served = f64::from(measured.queues[index].served);
        let utilisation = measured.utilisation(index, queue.servers);
        // Two standard errors of the work that arrived.
        let doubt = (3.0 / served.sqrt()).min(0.1);
        let (state, spare) = match queue.kind {
            _ if is_replaced(incidents, queue.manager) => (State::Stable, 1.0),
            // A full cluster sends jobs away, so the clusters can run short only all together.
            Kind::Cluster => (pool.state, pool.spare),
            _ if utilisation > 1.0 + doubt => (State::Overloaded, 0.0),
            _ if utilisation > 1.0 - doubt => (State::Critical, 0.0),
            _ => (State::Stable, 1.0 - utilisation),
        };
        // Work is counted when it arrives, so a cluster that is kept full can seem a shade over.
        let is_kept_full = queue.kind == Kind::Cluster && state != State::Overloaded;
        let utilisation = if is_kept_full { utilisation.min(1.0) } else { utilisation };
        Load { flow: served / seconds, utilisation, spare, state, basis: Basis::Measured }
    };
    grid.queues.iter().enumerate().map(load).collect()
}
