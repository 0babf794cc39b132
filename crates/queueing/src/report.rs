use allot_exact::float;
use allot_lab::{Headline, Result};
use allot_sim::Estimate;
use schemars::JsonSchema;
use serde::Serialize;

use crate::design::{Design, design};
use crate::grid::{Grid, Kind, ROOT};
use crate::headline;
use crate::healing::Incident;
use crate::load::{self, Basis, State};
use crate::rules::{Rule, rules};
use crate::scenario::{Mode, Scenario};
use crate::simulation::Tell;
use crate::simulation::measure::Accounts;
use crate::study::{Study, is_replaced};
use crate::tree::Tree;

const LONGEST_QUEUES: usize = 8;

#[derive(Default, Serialize, JsonSchema)]
pub struct Report {
    pub headline: Headline,
    /// What the rules give for the target load, whatever tree the scenario has.
    pub design: Option<Design>,
    /// Why `design` is null.
    pub no_design: Option<String>,
    pub rules: Vec<Rule>,
    /// The designed tree, when the scenario gives none.
    pub designed_tree: Option<Tree>,
    /// Depth first, a parent before its children. Empty when there is no tree.
    pub managers: Vec<Queue>,
    /// The modules' queues, in the order of their managers. Their numbers follow on from the managers'.
    pub clusters: Vec<Queue>,
    /// The number of the queue with the highest load.
    pub bottleneck: Option<usize>,
    /// The arrival rate at which the tree becomes critical. Null in the decentralised mode.
    pub capacity: Option<f64>,
    /// Seconds from a job's arrival to its end, by formulas that assume Poisson arrivals at every queue.
    /// Null unless every queue is stable and the routing is cyclic or random.
    pub predicted_response: Option<f64>,
    pub prediction_is_exact: bool,
    /// An approximation that allows for smoother or burstier arrivals.
    pub refined_response: Option<f64>,
    /// The same time, simulated. Null unless every queue is stable and no manager fails.
    pub mean_response: Option<Estimate>,
    pub run: Option<Run>,
}

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "QueueReport")]
pub struct Queue {
    pub name: String,
    pub kind: Kind,
    /// The queue that passes jobs down to this one.
    pub above: Option<usize>,
    /// A manager's children, or its cluster.
    pub below: Vec<usize>,
    /// In this cluster, or in all those below this manager.
    pub modules: u32,
    pub clusters: u32,
    /// Jobs a second that reach it.
    pub flow: f64,
    /// Jobs a second that it can do.
    pub capacity: f64,
    pub utilisation: f64,
    pub basis: Basis,
    pub state: State,
    /// The worst state here or anywhere below.
    pub worst: State,
    /// Whether its manager has been replaced by the end of the run.
    pub failed: bool,
    /// Mean seconds of waiting and service, by formula.
    pub predicted_stay: Option<f64>,
    pub prediction_is_exact: bool,
    pub measured_utilisation: f64,
    /// Null unless the queue is stable.
    pub measured_stay: Option<f64>,
    /// When the last job arrives.
    pub waiting_at_end: u32,
}

#[derive(Serialize, JsonSchema)]
pub struct Run {
    /// The moments at which jobs were counted, in seconds. The last is when the last job arrives.
    pub times: Vec<f64>,
    /// Waiting or in service, at each moment.
    pub in_grid: Vec<i32>,
    /// From the root down to the clusters.
    pub tiers: Vec<Tier>,
    /// The queues that were longest on average, in the order of their numbers.
    pub longest: Vec<Series>,
    pub accounts: Accounts,
    pub incidents: Vec<Incident>,
    /// The first jobs, which met an emptier grid and are left out of the estimates.
    pub warm_up_jobs: u32,
    /// When the run is too short for its intervals to be trusted, about how many jobs would do.
    pub jobs_needed: Option<f64>,
    pub little: Option<Little>,
}

#[derive(Serialize, JsonSchema)]
pub struct Tier {
    pub name: String,
    /// In all its queues, at each moment.
    pub waiting: Vec<i32>,
    /// The seconds that an average job spends in it.
    pub predicted: Option<f64>,
    pub measured: Option<Estimate>,
}

#[derive(Serialize, JsonSchema)]
pub struct Series {
    pub name: String,
    pub waiting: Vec<i32>,
}

/// The two sides of Little's law, L = λW, measured apart.
#[derive(Serialize, JsonSchema)]
pub struct Little {
    /// L, from head counts.
    pub counted: Estimate,
    /// λW, from the jobs' own times.
    pub implied: Estimate,
    pub finding: String,
    pub why: allot_lab::Why,
}

impl Report {
    pub(crate) fn new(scenario: &Scenario, tell: Tell) -> Result<Self> {
        let design = design(scenario);
        let rules = rules(scenario, &design);
        let no_design = design.as_ref().err().map(|obstacle| obstacle.reason(scenario));
        let design = design.ok();
        let designed_tree =
            design.as_ref().filter(|_| scenario.tree.is_none()).map(|design| design.tree.clone());
        let Some(tree) = scenario.tree.as_ref().or(designed_tree.as_ref()) else {
            let headline = headline::without_a_tree(scenario, no_design.clone().unwrap_or_default(), &rules);
            return Ok(Self { headline, no_design, rules, ..Self::default() });
        };
        let grid = Grid::new(scenario, tree)?;
        let study = Study::of(&grid, tell)?;
        let capacity = (scenario.mode == Mode::Centralised).then(|| float(&load::limits(&grid)[ROOT]));
        let mut managers = queues(&grid, &study);
        let clusters = managers.split_off(grid.managers.len());
        Ok(Self {
            headline: headline::of(
                &grid,
                &study,
                capacity,
                design.as_ref().filter(|_| scenario.tree.is_none()),
                &rules,
            ),
            design,
            no_design,
            rules,
            designed_tree,
            managers,
            clusters,
            bottleneck: Some(load::bottleneck(&study.loads)),
            capacity,
            predicted_response: study.prediction.as_ref().map(|prediction| prediction.response),
            prediction_is_exact: study.prediction.as_ref().is_some_and(|prediction| prediction.exact),
            refined_response: study.prediction.as_ref().map(|prediction| prediction.refined),
            mean_response: study.steady.as_ref().map(|steady| steady.response),
            run: Some(run(&grid, study)),
        })
    }
}

fn queues(grid: &Grid, study: &Study) -> Vec<Queue> {
    let describe = |(index, queue): (usize, &crate::grid::Queue)| {
        let (load, stay, totals) = (study.loads[index], study.stays[index], study.measured.queues[index]);
        let manager = &grid.managers[queue.manager];
        Queue {
            name: queue.name.clone(),
            kind: queue.kind,
            above: grid.above(index),
            below: if queue.kind == Kind::Cluster { Vec::new() } else { grid.below(index).to_vec() },
            modules: manager.modules,
            clusters: manager.clusters,
            flow: load.flow,
            capacity: float(&queue.capacity),
            utilisation: load.utilisation,
            basis: load.basis,
            state: load.state,
            worst: load.state,
            failed: is_replaced(&study.incidents, queue.manager),
            predicted_stay: stay.map(|stay| stay.plain),
            prediction_is_exact: stay.is_some_and(|stay| stay.exact),
            measured_utilisation: study.measured.utilisation(index, queue.servers),
            measured_stay: (load.state == State::Stable && totals.served > 0)
                .then(|| totals.stay / f64::from(totals.served)),
            waiting_at_end: totals.waiting_at_end,
        }
    };
    let mut queues: Vec<Queue> = grid.queues.iter().enumerate().map(describe).collect();
    for index in (0..queues.len()).rev() {
        if let Some(above) = queues[index].above {
            queues[above].worst = queues[above].worst.max(queues[index].worst);
        }
    }
    queues
}

fn run(grid: &Grid, Study { measured, prediction, steady, incidents, .. }: Study) -> Run {
    let (census, times) = (&measured.census, measured.census.times());
    let tier = |tier: usize| Tier {
        name: grid.tier_name(tier),
        waiting: vec![0; times.len()],
        predicted: prediction.as_ref().map(|prediction| prediction.tiers[tier]),
        measured: steady.as_ref().map(|steady| measured.stay(tier, steady.batches)),
    };
    let mut tiers: Vec<Tier> = (0..grid.tiers()).map(tier).collect();
    let mut lengths = Vec::new();
    for (index, queue) in grid.queues.iter().enumerate() {
        let counts = census.counts(index);
        tiers[queue.tier].waiting.iter_mut().zip(&counts).for_each(|(sum, count)| *sum += count);
        lengths.push((-counts.iter().map(|&count| i64::from(count)).sum::<i64>(), index));
    }
    lengths.sort_unstable();
    lengths.truncate(LONGEST_QUEUES);
    let is_long = |index: &usize| lengths.iter().any(|(_, long)| long == index);
    let series =
        |index: usize| Series { name: grid.queues[index].name.clone(), waiting: census.counts(index) };
    Run {
        in_grid: census.counts(grid.queues.len()),
        longest: (0..grid.queues.len()).filter(is_long).map(series).collect(),
        accounts: measured.accounts,
        warm_up_jobs: measured.warm_up_jobs(),
        jobs_needed: steady.as_ref().and_then(|steady| steady.jobs_needed),
        little: steady.as_ref().map(|steady| crate::explain::little(grid, &measured, steady)),
        times,
        tiers,
        incidents,
    }
}
