//! Shapley values estimated from random orders of arrival, as the paper does for its ten tasks.

use allot_exact::float;
use allot_sim::{Estimate, Random, Tally, stream};
use rand::RngExt;
use schemars::JsonSchema;
use serde::Serialize;

use crate::model::{Model, Rule};
use crate::{Scenario, scheduling};

#[derive(Serialize, JsonSchema)]
pub struct Convergence {
    pub player: String,
    /// How many orders had been drawn at each estimate.
    pub orders: Vec<u32>,
    pub estimates: Vec<Estimate>,
}

pub fn shapley(model: &Model, scenario: &Scenario, tell: &mut dyn FnMut(f64)) -> Vec<Estimate> {
    sample(model, scenario, tell, &mut |_, _| ()).iter().map(Tally::estimate).collect()
}

pub fn convergence(
    model: &Model,
    scenario: &Scenario,
    player: usize,
    tell: &mut dyn FnMut(f64),
) -> Convergence {
    let (mut orders, mut estimates, mut next) = (Vec::new(), Vec::new(), 10);
    sample(model, scenario, tell, &mut |drawn, tallies| {
        if drawn == next || drawn == scenario.samples {
            orders.push(drawn);
            estimates.push(tallies[player].estimate());
            next += next / 8;
        }
    });
    Convergence { player: model.names[player].clone(), orders, estimates }
}

/// Fisher and Yates's shuffle. Drawing `u32`s keeps it the same on 32-bit and 64-bit machines.
pub fn shuffle(order: &mut [usize], random: &mut Random) {
    for last in 1..order.len() {
        order.swap(last, random.random_range(0..=last as u32) as usize);
    }
}

fn sample(
    model: &Model,
    scenario: &Scenario,
    tell: &mut dyn FnMut(f64),
    watch: &mut dyn FnMut(u32, &[Tally]),
) -> Vec<Tally> {
    let (holdings, worth) = (model.rough_holdings(), rough_rule(model));
    let mut random = stream(scenario.seed, 0);
    let mut order: Vec<usize> = (0..model.players()).collect();
    let mut tallies = vec![Tally::default(); order.len()];
    for drawn in 1..=scenario.samples {
        shuffle(&mut order, &mut random);
        let (mut pool, mut before) = (0.0, 0.0);
        for (place, &player) in order.iter().enumerate() {
            let own = holdings[player];
            pool = if matches!(model.rule, Rule::Airport) { own.max(pool) } else { own + pool };
            let after = worth(pool, place + 1);
            tallies[player].add(after - before);
            before = after;
        }
        watch(drawn, &tallies);
        if drawn % 1024 == 0 {
            tell(f64::from(drawn) / f64::from(scenario.samples));
        }
    }
    tallies
}

/// The model's rule in floating point, from a coalition's pool and size.
fn rough_rule<'a>(model: &'a Model) -> Box<dyn Fn(f64, usize) -> f64 + 'a> {
    match &model.rule {
        Rule::Listed { values, .. } => Box::new(|pool, _| values[pool as usize].to_float()),
        Rule::Airport => Box::new(|pool, _| pool),
        Rule::Voting { quota } => {
            let quota = float(quota);
            Box::new(move |pool, _| f64::from(pool >= quota))
        }
        Rule::Bankruptcy { shortfall, .. } => {
            let shortfall = float(shortfall);
            Box::new(move |pool, _| (pool - shortfall).max(0.0))
        }
        Rule::Executors { work, overhead } => {
            let (work, overhead) = (float(work), float(overhead));
            Box::new(move |pool, members| scheduling::value(pool, members, work, overhead))
        }
    }
}
