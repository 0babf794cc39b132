//! Mean times by formula. Each queue is taken alone, as M/M/1 or M/M/m, which Jackson's theorem allows
//! when routing is random and every time is exponential.

use crate::grid::{Grid, ROOT};
use crate::load::{Load, State};
use crate::simulation::Routing;
use crate::times::Times;

#[derive(Clone, Copy)]
pub struct Stay {
    /// Seconds of waiting and service, were the arrivals a Poisson stream.
    pub plain: f64,
    /// The same, allowing for how smooth or bursty the arrivals really are.
    pub refined: f64,
    /// Whether `plain` is exact.
    pub exact: bool,
}

/// What the formulas need to know about the arrivals at a queue.
#[derive(Clone, Copy)]
struct Stream {
    variability: f64,
    poisson: bool,
}

/// Erlang's C formula: the chance that a job finds every server taken.
pub fn chance_of_waiting(servers: u32, load: &Load) -> f64 {
    let offered = load.utilisation * f64::from(servers);
    let blocked = (1..=servers)
        .fold(1.0, |blocked, server| offered * blocked / (f64::from(server) + offered * blocked));
    blocked / (load.spare + load.utilisation * blocked)
}

/// A job's mean stay at each queue, or `None` where the queue is not stable or no formula applies.
pub fn stays(grid: &Grid, loads: &[Load]) -> Vec<Option<Stay>> {
    let scenario = grid.scenario;
    if !scenario.routes_blindly() {
        return vec![None; loads.len()];
    }
    let arrivals = scenario.arrival_times;
    let entering =
        Stream { variability: arrivals.variability(scenario), poisson: arrivals == Times::Exponential };
    let mut streams = vec![entering; loads.len()];
    for manager in 0..grid.managers.len() {
        let passed = passed_on(grid, manager, streams[manager], &loads[manager]);
        grid.below(manager).iter().for_each(|&child| streams[child] = passed);
    }
    let stay = |index: usize| {
        let (queue, load, stream, times) =
            (&grid.queues[index], &loads[index], streams[index], grid.times(index));
        let service = queue.service_time();
        let wait = chance_of_waiting(queue.servers, load) * service / (f64::from(queue.servers) * load.spare);
        // Allen and Cunneen's factor. For one server and Poisson arrivals it is Pollaczek and Khinchine's.
        let given = |arrivals: f64| service + wait * (arrivals + times.variability(scenario)) / 2.0;
        let exact = stream.poisson && (queue.servers == 1 || times == Times::Exponential);
        Stay { plain: given(1.0), refined: given(stream.variability), exact }
    };
    (0..loads.len()).map(|index| (loads[index].state == State::Stable).then(|| stay(index))).collect()
}

fn passed_on(grid: &Grid, manager: usize, arriving: Stream, load: &Load) -> Stream {
    let (scenario, children) = (grid.scenario, grid.below(manager).len() as f64);
    // The busier a manager is, the more its own handling times set the rhythm of what leaves it.
    let busy = (load.utilisation * load.utilisation).min(1.0);
    let leaving = busy * scenario.handling_times.variability(scenario) + (1.0 - busy) * arriving.variability;
    let poisson =
        scenario.handling_times == Times::Exponential && (arriving.poisson || load.state != State::Stable);
    match scenario.routing {
        Routing::Random => Stream { variability: 1.0 + (leaving - 1.0) / children, poisson },
        _ => Stream { variability: leaving / children, poisson: poisson && children == 1.0 },
    }
}

/// The formulas' view of a whole journey, from the root to the end of the job's run.
pub struct Prediction {
    /// The seconds that an average job spends in each tier.
    pub tiers: Vec<f64>,
    pub response: f64,
    pub refined: f64,
    pub exact: bool,
}

pub fn predict(grid: &Grid, loads: &[Load], stays: &[Option<Stay>]) -> Option<Prediction> {
    let mut prediction =
        Prediction { tiers: vec![0.0; grid.tiers()], response: 0.0, refined: 0.0, exact: true };
    for ((queue, load), stay) in grid.queues.iter().zip(loads).zip(stays) {
        let (stay, share) = ((*stay)?, load.flow / loads[ROOT].flow);
        prediction.tiers[queue.tier] += share * stay.plain;
        prediction.response += share * stay.plain;
        prediction.refined += share * stay.refined;
        prediction.exact &= stay.exact;
    }
    Some(prediction)
}

/// Roughly how many seconds the slowest queue takes to forget where it started: its relaxation time.
pub fn memory(grid: &Grid, loads: &[Load]) -> f64 {
    let scenario = grid.scenario;
    let of_queue = |(index, load): (usize, &Load)| {
        let queue = &grid.queues[index];
        let variability =
            grid.times(index).variability(scenario).max(scenario.arrival_times.variability(scenario));
        let gap = load.spare / (1.0 + (1.0 - load.spare).max(0.0).sqrt());
        variability.max(1.0) * queue.service_time() * (1.0 + 1.0 / (f64::from(queue.servers) * gap * gap))
    };
    loads.iter().enumerate().map(of_queue).fold(0.0, f64::max)
}
