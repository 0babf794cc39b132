//! Exercises on designing a tree.

use allot_exact::{Ratio, float, fraction};
use allot_lab::exercise::{Expects, Task, Verdict};
use allot_lab::words::{counted, number, percent};
use allot_lab::{Result, Why};
use allot_sim::Random;
use rand::RngExt;

use super::{plain, setting, unsuitable};
use crate::brackets;
use crate::design::{Design, design};
use crate::grid::Grid;
use crate::load::{self, State};
use crate::rules::{levels, rules};
use crate::scenario::Scenario;

fn until(random: &mut Random, target: Ratio, suits: fn(&Design) -> bool) -> Scenario {
    loop {
        let (stream, size): (i64, i64) = (100 * random.random_range(1..=8), 5 * random.random_range(2..=10));
        let rates = [stream, 2, 2 * size * size, stream * random.random_range(4..=9) / 2];
        let scenario = Scenario { target_utilisation: target.clone().into(), ..Scenario::new(rates) };
        if design(&scenario).is_ok_and(|design| suits(&design)) {
            return scenario;
        }
    }
}

pub fn rule_four_errs(random: &mut Random) -> Scenario {
    until(random, Ratio::ONE, |design| design.levels_by_rule != design.fewest_levels)
}

pub fn needs_two_levels(random: &mut Random) -> Scenario {
    until(random, fraction(19, 20), |design| {
        design.fewest_levels == 2 && design.fan_outs.iter().product::<u32>() <= 9
    })
}

fn designed(scenario: &Scenario) -> Result<(Scenario, Design)> {
    let plain = plain(scenario)?;
    let design = design(&plain).ok().filter(|design| design.fewest_levels > 0);
    Ok((plain, design.ok_or_else(|| unsuitable("a stream that takes a tree to carry"))?))
}

pub fn fewest_levels(scenario: &Scenario) -> Result<Task> {
    let (plain, design) = designed(scenario)?;
    let mut working = Why::default();
    for rule in rules(&plain, &Ok(design.clone())) {
        working = working.text(format!("{}. {}.", rule.title, rule.answer)).formula(rule.formula);
    }
    let slip =
        "That is rule 4’s answer, but a tree reaches the product of its fan-outs, each a whole number.";
    Ok(Task {
        prompt: setting(&plain).text(format!(
            "No load may be above {}. What is the least number of levels of upper managers, counting the root as one?",
            percent(plain.target_utilisation.to_float())
        )),
        expects: Expects::Number {
            value: design.fewest_levels.into(),
            within: 0.0,
            slips: vec![(design.levels_by_rule.into(), slip.into())],
        },
        hint: "Find how many clusters are needed. Then give the root all the children it can feed, and do the same for them.".into(),
        working,
    })
}

pub fn stable_tree(scenario: &Scenario) -> Result<Task> {
    let (plain, design) = designed(scenario)?;
    let (solution, grid) = (brackets::write(&design.tree), Grid::new(&plain, &design.tree)?);
    let most = grid.managers.len();
    if most > 100 || !load::all_stable(&load::loads(&grid)) {
        return Err(unsuitable("a target load below 1, and a tree of at most 100 managers"));
    }
    let mut working = Why::new(format!(
        "One answer has {}: {solution}. Its loads, from the top:",
        levels(design.fewest_levels)
    ));
    for (queue, load) in grid.queues.iter().zip(load::loads(&grid)).take(grid.levels + 1) {
        let (flow, capacity) = (number(load.flow), number(float(&queue.capacity)));
        working = working.text(format!(
            "{}: {flow} jobs a second arrive and {capacity} can be handled.",
            grid.tier_name(queue.tier)
        ));
    }
    let cluster = &grid.queues[most];
    let working =
        working.text(format!("Each cluster can finish {} a second.", number(float(&cluster.capacity))));
    Ok(Task {
        prompt: setting(&plain).text(format!("Build a tree in which every load is below 1, with at most {most} managers of both kinds together.")),
        expects: Expects::Construction {
            format: "Write a cluster as its number of modules, and an upper manager as brackets round its children: ((20 20) (15 15 15)).".into(),
            spoiled: design.modules.to_string(),
            solution,
            check: Box::new(move |answer| is_stable(&plain, answer, most)),
        },
        hint: "Start at the root: how many children can it feed? Then split until a first-level manager can keep up with enough modules.".into(),
        working,
    })
}

fn is_stable(scenario: &Scenario, answer: &str, most: usize) -> Verdict {
    let grid = Grid::new(scenario, &brackets::read(answer)?).map_err(|error| error.message)?;
    let loads = load::loads(&grid);
    let worst = load::bottleneck(&loads);
    if loads[worst].state != State::Stable {
        return Err(format!(
            "{} gets {} jobs a second and can do {}, so its load is not below 1.",
            grid.queues[worst].name,
            number(loads[worst].flow),
            number(float(&grid.queues[worst].capacity))
        ));
    }
    match grid.managers.len() {
        count if count > most => {
            Err(format!("It is stable, but it has {}.", counted(count, "manager", "managers")))
        }
        _ => Ok(()),
    }
}
