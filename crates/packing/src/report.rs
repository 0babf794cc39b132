use allot_lab::words::{number, percent};
use allot_lab::{Headline, Why};
use schemars::JsonSchema;
use serde::Serialize;

use crate::algorithms::Algorithm;
use crate::hand::{Hand, Judgement};
use crate::packing::{Outcome, Packing};
use crate::pool::{Goal, Pool, Size};
use crate::scenario::{Job, Placement, Scenario};
use crate::{bound, headline, published};

/// With more jobs, a search's earlier records come without their placements.
const MOST_JOBS_TO_REPLAY: usize = 200;

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Report {
    pub headline: Headline,
    /// What `value` and `lower_bound` are: "measure", "area" or "length".
    pub goal: &'static str,
    /// The jobs, if the generator made them.
    pub generated: Option<Vec<Job>>,
    /// Σab.
    pub job_area: f64,
    /// The level in use.
    pub level: u64,
    /// The step in which times are counted: 1, 0.1, 0.01 or 0.001.
    pub tick: f64,
    /// One for each algorithm, in the scenario's order.
    pub results: Vec<Packed>,
    /// The index of the best result; in a tie, the first.
    pub best: usize,
    /// The smallest enclosing area in the literature, if the jobs are the squares 1 to N and there is no limit.
    pub published_area: Option<u32>,
    /// The verdict on the packing made by hand.
    pub hand: Option<Judgement>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Packed {
    pub algorithm: Algorithm,
    pub name: &'static str,
    pub length: f64,
    pub height: u64,
    pub measure: f64,
    /// The share of the enclosure that is empty.
    pub waste: f64,
    /// The measure, area or length, whichever is the goal.
    pub value: f64,
    /// No packing has a smaller value. It is the optimum itself once `exact` has proved that.
    pub lower_bound: f64,
    /// value / lower_bound − 1.
    pub gap: f64,
    pub proven_optimal: bool,
    /// Whether the algorithm aims its columns at the level.
    pub follows_level: bool,
    /// In the order of the jobs.
    pub placements: Vec<Placement>,
    /// For `search` and `exact`, each packing that was the best so far. The other algorithms have a trace.
    pub records: Vec<Record>,
    pub why: Why,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Record {
    /// How many packings had been tried.
    pub tries: u64,
    pub length: f64,
    pub height: u64,
    pub value: f64,
    /// Empty for a large pool.
    pub placements: Vec<Placement>,
}

impl Report {
    /// `outcomes` may be those of only the first few algorithms, while the rest are still to run.
    pub(crate) fn new(scenario: &Scenario, pool: &Pool, outcomes: &[&Outcome], hand: Option<&Hand>) -> Self {
        let proof = outcomes.iter().find(|outcome| outcome.proven);
        let floor = proof.map_or_else(|| bound::least_cost(pool), |outcome| outcome.cost(pool));
        let packed =
            |(&algorithm, outcome): (&Algorithm, &&Outcome)| Packed::new(pool, algorithm, outcome, floor);
        let results: Vec<Packed> = scenario.algorithms.iter().zip(outcomes).map(packed).collect();
        let best = (0..results.len()).min_by_key(|&index| outcomes[index].cost(pool)).unwrap_or(0);
        let enclosure = outcomes[best].packing.enclosure;
        let hand = hand.map(|hand| hand.judge(pool, &results, enclosure));
        let job = |job: &Size| Job { time: pool.time(job.length), processors: job.height as u32 };
        Self {
            headline: headline::of(pool, &results, (best, enclosure), proof.is_some(), hand.as_ref()),
            goal: pool.goal.noun(),
            generated: scenario.generator_in_use().map(|_| pool.jobs.iter().map(job).collect()),
            job_area: pool.work(),
            level: pool.level,
            tick: pool.time(1),
            published_area: published::area_for(pool),
            results,
            best,
            hand,
        }
    }
}

fn placements(pool: &Pool, packing: &Packing) -> Vec<Placement> {
    packing.corners.iter().map(|corner| Placement { x: pool.time(corner.x), y: corner.y }).collect()
}

impl Packed {
    fn new(pool: &Pool, algorithm: Algorithm, outcome: &Outcome, floor: u128) -> Self {
        let (enclosure, cost) = (outcome.packing.enclosure, outcome.cost(pool));
        let gap = (cost - floor) as f64 / floor as f64;
        let record = |(tries, packing): &(u64, Packing)| Record {
            tries: *tries,
            length: pool.time(packing.enclosure.length),
            height: packing.enclosure.height,
            value: pool.value(pool.cost(packing.enclosure)),
            placements: if pool.jobs.len() <= MOST_JOBS_TO_REPLAY {
                placements(pool, packing)
            } else {
                Vec::new()
            },
        };
        let mut why = method(pool, algorithm, outcome);
        why.steps.extend(headline::value_working(pool, enclosure).steps);
        Self {
            algorithm,
            name: algorithm.entry().name,
            length: pool.time(enclosure.length),
            height: enclosure.height,
            measure: pool.measure(enclosure),
            waste: (enclosure.area() - pool.area) as f64 / enclosure.area() as f64,
            value: pool.value(cost),
            lower_bound: pool.value(floor),
            gap,
            proven_optimal: cost == floor,
            follows_level: algorithm.follows_level(),
            placements: placements(pool, &outcome.packing),
            records: outcome.records.iter().map(record).collect(),
            why: why.text(if cost == floor {
                "No packing can do better.".into()
            } else {
                format!("That is {} above the lower bound of {}.", percent(gap), number(pool.value(floor)))
            }),
        }
    }
}

fn method(pool: &Pool, algorithm: Algorithm, outcome: &Outcome) -> Why {
    let (enclosure, why) = (outcome.packing.enclosure, Why::new(algorithm.entry().rule));
    let is_oblong = pool.padded(Size { length: enclosure.length - 1, ..enclosure }) == enclosure
        || pool.padded(Size { height: enclosure.height - 1, ..enclosure }) == enclosure;
    let why = match outcome.strip {
        Some(_) if matches!(pool.goal, Goal::Length { .. }) => why,
        Some(height) => {
            why.text(format!("Of the heights tried around the level, a strip {height} high did best."))
        }
        None if algorithm.follows_level() => why.text(format!(
            "The level is {}. A square with the jobs’ area of {} would have a side of {}.",
            number(pool.level as f64),
            number(pool.work()),
            number(pool.work().sqrt())
        )),
        None if algorithm == Algorithm::Exact && !outcome.proven => why
            .text("It could not finish the proof, so this is the best that it found. More effort may help."),
        None => why.text(format!("It made {} tries.", number(outcome.tries as f64))),
    };
    if is_oblong && !outcome.records.is_empty() {
        return why.text(
            "A job may stand apart. The measure punishes an oblong so hard that empty space improves it, until the \
             short side is half the long one. For these jobs, area or a processor limit is the better goal.",
        );
    }
    why
}
