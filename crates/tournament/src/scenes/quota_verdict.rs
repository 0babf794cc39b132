//! Whether a quota is strict enough, in words and with its working.

use allot_lab::words::{counted, number, percent};
use allot_lab::{Figure, Headline, Table, Why};

use super::reputation::Group;
use super::{term, with_interval};
use crate::payoffs::Move;
use crate::quotas::{cost_of_a_hold, strictness_needed};
use crate::scenario::Scenario;

const ROUNDING: f64 = 1e-12;

pub fn headline(scenario: &Scenario, groups: &[Group]) -> Headline {
    let (rule, discount, points) = (&scenario.reputation, scenario.discount, scenario.payoffs.points());
    let needed = |partners| strictness_needed(rule, discount, points, partners);
    let reward = points.of([Move::C; 2]);
    let gain = number(points.of([Move::D, Move::C]) - reward);
    let full_cost = reward * cost_of_a_hold(rule, discount);
    let cost = rule.strictness * full_cost;

    let trade = format!("a hold gains {gain} now and costs {} in later quota", number(cost));
    let finding = match needed(Move::C) {
        0.0 => "Holding gains nothing among releasers, so releasing needs no quota.".into(),
        least if least <= rule.strictness + ROUNDING => {
            format!("Among releasers, releasing is the best reply: {trade}.")
        }
        least if least <= 1.0 + ROUNDING => format!("The quota is too gentle: {trade}."),
        _ => format!("No quota is strict enough here: {trade}."),
    };

    let written = |partners| match needed(partners) {
        least if least <= 1.0 + ROUNDING => percent(least),
        _ => "over 100%".into(),
    };
    let why = Why::new(format!(
        "Among releasers a hold gains T − R = {gain} at once. Its cost grows in step with the \
         strictness, and at 100% is {}.",
        number(full_cost),
    ))
    .text(
        "A hold gains most on a full quota, and costs the same at any reputation. So if one hold \
         does not pay a spotless executor, no plan of holds does. Noise is left out.",
    )
    .text(format!(
        "Among hoarders a hold gains P − S and only S is at stake, so the strictness needed there is {}.",
        written(Move::D)
    ));
    let needed = Figure::new("Strictness needed", written(Move::C), why);
    Headline { finding, figures: vec![needed, one_hold(scenario, reward, cost), richest(scenario, groups)] }
}

fn one_hold(scenario: &Scenario, reward: f64, cost: f64) -> Figure {
    let rule = &scenario.reputation;
    let [s, r, alpha, spotless, delta, beta] =
        [rule.strictness, reward, rule.release_weight, rule.spotless(), scenario.discount, rule.forgetting]
            .map(term);
    let symbols = r"s\,R\,\frac{\alpha}{\alpha + \gamma}\,\frac{\delta\,(1 - \beta)}{1 - \delta\beta}";
    let fading = format!(r"\frac{{{delta}\,(1 - {beta})}}{{1 - {delta} \cdot {beta}}}");
    let figures = format!(r"{s} \cdot {r} \cdot \frac{{{alpha}}}{{{spotless}}} \cdot {fading}");
    let why = Why::new(
        "One hold takes (1 − β)·α off a reputation. The dent shrinks by β with each task, and \
         each task counts δ times as much as the one before. At strictness s, the lost quota adds \
         up to",
    )
    .formula(format!("{symbols} = {figures} = {}", term(cost)));
    Figure::new("One hold costs", number(cost), why)
}

fn richest(scenario: &Scenario, groups: &[Group]) -> Figure {
    let floor = groups.iter().map(|group| group.earnings.low).fold(0.0, f64::max);
    let contenders: Vec<_> =
        groups.iter().filter(|group| group.earnings.high >= floor).map(|group| group.name).collect();
    let row = |group: &Group| {
        let last = group.reputation[group.reputation.len() - 1];
        vec![
            group.name.into(),
            number(last),
            percent(scenario.reputation.quota(last)),
            with_interval(group.earnings),
        ]
    };
    let tasks = counted(scenario.executors.tasks as usize, "task", "tasks");
    let why = Why::new(format!(
        "Each payoff is scaled by the executor’s quota. These are plain means over {tasks}, with \
         no discount, in this mixed population. Habits whose intervals overlap are too close to \
         call."
    ))
    .table(Table::new(["Habit", "Last reputation", "Last quota", "Points a task"], groups.iter().map(row)));
    let richest = if let [only] = contenders[..] { only } else { "Too close to call" };
    Figure::new("Who earns most", richest, why)
}
