//! Choosing the weights so that a given plan wins.

use allot_exact::float;
use allot_lab::exercise::{Expects, Task, numbers};
use allot_lab::words::{number, percent};
use allot_lab::{Result, Table, Why};
use allot_sim::Random;
use rand::RngExt;

use super::{MAX_ON_PAPER, unsuitable, until};
use crate::ranking::{Plan, Weights, largest, scores};
use crate::scenario::Scenario;

pub fn draw(random: &mut Random) -> Scenario {
    let three_plans = |random: &mut Random| {
        let plan = |name: &str| Plan {
            name: name.into(),
            makespan: f64::from(100 * random.random_range(4..=10)),
            mean_wait: f64::from(10 * random.random_range(2..=10)),
            idle_share: f64::from(random.random_range(2..=10)) / 20.0,
            printed: None,
        };
        Scenario { plans: ["A", "B", "C"].map(plan).to_vec(), ..Scenario::default() }
    };
    let loses_as_it_stands = |scenario: &Scenario| {
        let Weights { makespan, mean_wait, idle_share } = scenario.weights;
        rival(&scenario.plans, [makespan, mean_wait, idle_share]).is_some() && pose(scenario).is_ok()
    };
    until(random, three_plans, loses_as_it_stands)
}

fn values(plans: &[Plan]) -> Vec<[f64; 3]> {
    plans.iter().map(Plan::values).collect()
}

/// What keeps the first plan from winning outright.
fn rival(plans: &[Plan], weights: [f64; 3]) -> Option<String> {
    let scores = scores(&values(plans), weights);
    let rival = (1..plans.len()).find(|&other| scores[other] <= scores[0])?;
    let [ours, theirs] = [0, rival].map(|at| format!("{} scores {}", plans[at].name, number(scores[at])));
    Some(format!("With those weights {ours} and {theirs}. The least score wins."))
}

pub fn pose(scenario: &Scenario) -> Result<Task> {
    scenario.check()?;
    let plans = scenario.plans.clone();
    if !(2..=MAX_ON_PAPER).contains(&plans.len()) {
        return Err(unsuitable("2 to 12 plans"));
    }
    let tenths = || {
        (1..=8).flat_map(|a| (1..10 - a).map(move |b| [a, b, 10 - a - b].map(|part| f64::from(part) / 10.0)))
    };
    let found = |wins: bool| tenths().find(|&weights| rival(&plans, weights).is_none() == wins);
    let (solution, spoiled) = found(true)
        .zip(found(false))
        .ok_or_else(|| unsuitable("a first plan that wins under some weights only"))?;

    let line = |plan: &Plan| {
        vec![plan.name.clone(), number(plan.makespan), number(plan.mean_wait), percent(plan.idle_share)]
    };
    let prompt = Why::new("A plan’s score is the sum, over three criteria, of weight × value / the largest value in that column. The least score wins.")
        .table(Table::new(["Plan", "Total time (s)", "Mean wait (s)", "Idle share"], plans.iter().map(line)))
        .text(format!("Find weights with which {} wins outright. Each must be at least 0.1, and they must add up to 1.", plans[0].name));
    let (largest, scores) = (largest(&values(&plans)), scores(&values(&plans), solution));
    let scaled = |(plan, &score): (&Plan, &f64)| {
        let shares = plan
            .values()
            .into_iter()
            .zip(largest)
            .map(|(value, largest)| if largest > 0.0 { value / largest } else { 0.0 });
        [plan.name.clone()].into_iter().chain(shares.chain([score]).map(number)).collect()
    };
    let list = |weights: [f64; 3]| weights.map(number).join("; ");
    let working = Why::new(format!(
        "Divide each column by its largest value. The weights {} then give these scores; others work too.",
        list(solution)
    ))
    .table(Table::new(
        ["Plan", "Total time", "Mean wait", "Idle share", "Score"],
        plans.iter().zip(&scores).map(scaled),
    ));
    let check = move |answer: &str| {
        let given = numbers(answer, 3)?;
        let weights = [0, 1, 2].map(|at| float(&given[at]));
        if weights.iter().any(|&weight| weight < 0.1) || (weights.iter().sum::<f64>() - 1.0).abs() > 0.0101 {
            return Err("Each weight must be at least 0.1, and the three must add up to 1.".into());
        }
        rival(&plans, weights).map_or(Ok(()), Err)
    };
    Ok(Task {
        prompt,
        expects: Expects::Construction {
            format: "Give the weights of total time, mean wait and idle share, in that order. Their sum may be 0.01 off.".into(),
            solution: list(solution),
            spoiled: list(spoiled),
            check: Box::new(check),
        },
        hint: "Divide each column by its largest value, and put the weight where your plan’s lead is greatest.".into(),
        working,
    })
}
