//! One run may be luck, so the methods are run again from many seeds.

use allot_lab::{Error, Result, check};
use allot_sim::Estimate;
use schemars::JsonSchema;
use serde::Serialize;

use crate::limits::{MAX_WORK, evaluation_cost};
use crate::room::Room;
use crate::search::{Method, Tell};

#[derive(Debug, Serialize, JsonSchema)]
pub struct Seeds {
    pub finding: String,
    pub methods: Vec<Runs>,
}

#[derive(Debug, Serialize, JsonSchema)]
pub struct Runs {
    pub method: Method,
    /// From the scenario's seed and those after it.
    pub fitnesses: Vec<f64>,
    pub mean: Estimate,
    /// How many runs equal the best that any method found.
    pub hits: usize,
}

pub fn of(room: &Room, count: u32, tell: Tell) -> Result<Seeds> {
    let scenario = room.scenario;
    check::between("count", "The number of seeds", count, 2.0..=200.0)?;
    if f64::from(count) * Method::Genetic.evaluations(room) * evaluation_cost(scenario) > MAX_WORK {
        return Err(Error::at(
            "count",
            "That many runs would take too long. Use fewer seeds or fewer generations.",
        ));
    }
    let mut all = Vec::new();
    for (place, &method) in scenario.methods.iter().enumerate() {
        let mut run = |turn: u32| {
            let done = |share| {
                (place as f64 + (f64::from(turn) + share) / f64::from(count)) / scenario.methods.len() as f64
            };
            method
                .search(room, scenario.seed.wrapping_add(turn), &mut |share| tell(done(share)))
                .score
                .fitness
        };
        let fitnesses: Vec<f64> = match method {
            Method::Genetic | Method::Random => (0..count).map(run).collect(),
            Method::FirstFit | Method::Exhaustive => vec![run(0); count as usize],
        };
        all.push(Runs { method, mean: Estimate::of(fitnesses.iter().copied()), fitnesses, hits: 0 });
    }
    let best = all.iter().flat_map(|runs| &runs.fitnesses).copied().fold(0.0, f64::max);
    for runs in &mut all {
        runs.hits = runs.fitnesses.iter().filter(|&&fitness| fitness >= best).count();
    }
    Ok(Seeds { finding: finding(&all, count), methods: all })
}

fn finding(all: &[Runs], count: u32) -> String {
    let Some(genetic) = all.iter().find(|runs| runs.method == Method::Genetic) else {
        return format!("Each method was run from {count} seeds.");
    };
    let against = |rival: &Runs| {
        let pairs = || genetic.fitnesses.iter().zip(&rival.fitnesses);
        let (wins, losses) = (
            pairs().filter(|(ours, theirs)| ours > theirs).count(),
            pairs().filter(|(ours, theirs)| ours < theirs).count(),
        );
        match rival.method {
            Method::Genetic => None,
            Method::Exhaustive => Some(format!(" It finds the optimum in {}.", genetic.hits)),
            method => Some(format!(
                " Against {} it wins {wins}, ties {} and loses {losses}.",
                method.name(),
                count as usize - wins - losses
            )),
        }
    };
    format!("The genetic search was run {count} times.{}", all.iter().filter_map(against).collect::<String>())
}
