//! Reputations over time, and the map of where releasing is the best reply.

use allot_lab::words::{counted, number, percent};
use allot_lab::{Error, Figure, Headline, Result, Table, Why};
use allot_sim::{Estimate, Tally, stream};
use schemars::JsonSchema;
use serde::Serialize;

use super::{is_shown, tex, with_interval};
use crate::payoffs::{Move, Payoffs};
use crate::play::PAIRING_STREAMS;
use crate::quotas::{Cluster, Executor, Habit, cost_of_a_hold, strictness_needed};
use crate::report::Scene;
use crate::reputation::Rule;
use crate::scenario::Scenario;

const FOLLOWED_OF_A_HABIT: u32 = 4;
const MAX_TASKS_RUN: f64 = 2e8;

#[derive(Serialize, JsonSchema)]
pub struct Reputations {
    /// The numbers of the tasks that are shown, from 0 for the start.
    pub tasks: Vec<u32>,
    pub groups: Vec<Group>,
    /// Forgetting factors from 0 to 1, for the map.
    pub forgetting: Vec<f64>,
    /// At each, the least strictness that makes releasing a best reply to releasers. 1 where none up to 1 does.
    pub among_releasers: Vec<f64>,
    /// The same for a best reply to anyone, hoarders included.
    pub among_anyone: Vec<f64>,
}

/// The executors of one habit.
#[derive(Serialize, JsonSchema)]
pub struct Group {
    pub habit: Habit,
    pub name: &'static str,
    pub count: u32,
    /// Points a task for one executor, over all repetitions.
    pub earnings: Estimate,
    /// The mean reputation after each task shown, over all repetitions.
    pub reputation: Vec<f64>,
    /// For each task shown, up to four members in the first repetition.
    pub followed: Vec<Vec<Glimpse>>,
}

#[derive(Serialize, JsonSchema)]
pub struct Glimpse {
    pub reputation: f64,
    pub quota: f64,
    pub played: Option<Move>,
}

pub fn stage(scenario: &Scenario, tell: &mut dyn FnMut(f64)) -> Result<(Headline, Scene)> {
    let points = scenario.payoffs.points();
    if let Some(at) = points.0.iter().position(|&payoff| payoff < 0.0) {
        let message =
            "A quota scales a payoff, so reputations need payoffs of 0 or more. Raise all four alike.";
        return Err(Error::at(format_args!("payoffs.{}", Payoffs::NAMES[at]), message));
    }
    let last = scenario.executors.tasks;
    if f64::from(scenario.executors.count() * last) * f64::from(scenario.repetitions) > MAX_TASKS_RUN {
        let message =
            format!("Executors times tasks times repetitions may be {} at most.", number(MAX_TASKS_RUN));
        return Err(Error::at("repetitions", message));
    }
    let tasks: Vec<u32> = (0..=last).filter(|&task| is_shown(task, last)).collect();
    let groups = simulate(scenario, &tasks, tell);

    let forgetting: Vec<f64> = (0..=200).map(|step| f64::from(step) / 200.0).collect();
    let border = |partners: &[Move]| -> Vec<f64> {
        let needed = |forgetting, partners| {
            strictness_needed(
                &Rule { forgetting, ..scenario.reputation },
                scenario.discount,
                points,
                partners,
            )
        };
        let most = |&beta: &f64| partners.iter().map(|&partners| needed(beta, partners)).fold(0.0, f64::max);
        forgetting.iter().map(|beta| most(beta).min(1.0)).collect()
    };
    let (among_releasers, among_anyone) = (border(&[Move::C]), border(&[Move::C, Move::D]));
    let headline = headline(scenario, &groups);
    Ok((
        headline,
        Scene::Reputation(Reputations { tasks, groups, forgetting, among_releasers, among_anyone }),
    ))
}

fn simulate(scenario: &Scenario, shown: &[u32], tell: &mut dyn FnMut(f64)) -> Vec<Group> {
    let (rule, terms, last) = (&scenario.reputation, scenario.terms(), scenario.executors.tasks);
    let group = |(habit, count): (Habit, u32)| Group {
        habit,
        name: habit.plural(),
        count,
        earnings: Estimate::certain(0.0),
        reputation: vec![0.0; shown.len()],
        followed: Vec::new(),
    };
    let mut groups: Vec<_> =
        scenario.executors.by_habit().into_iter().filter(|habit| habit.1 > 0).map(group).collect();
    let mut earnings = vec![Tally::default(); groups.len()];
    let glimpse = |&Executor { reputation, played, .. }: &Executor| Glimpse {
        reputation,
        quota: rule.quota(reputation),
        played,
    };
    for repetition in 0..terms.repetitions {
        let mut random = stream(terms.seed, PAIRING_STREAMS + repetition);
        let mut cluster = Cluster::new(&scenario.executors, rule);
        let mut done = 0;
        for (frame, &task) in shown.iter().enumerate() {
            (done..task).for_each(|_| cluster.run_task(rule, &terms, &mut random));
            done = task;
            for ((group, earnings), members) in groups.iter_mut().zip(&mut earnings).zip(cluster.by_habit()) {
                let mean =
                    |of: fn(&Executor) -> f64| members.iter().map(of).sum::<f64>() / members.len() as f64;
                group.reputation[frame] += mean(|member| member.reputation) / f64::from(terms.repetitions);
                if repetition == 0 {
                    group
                        .followed
                        .push(members.iter().take(FOLLOWED_OF_A_HABIT as usize).map(glimpse).collect());
                }
                if task == last {
                    earnings.add(mean(|member| member.earned) / f64::from(last));
                }
            }
        }
        tell(f64::from(repetition) / f64::from(terms.repetitions));
    }
    groups.iter_mut().zip(earnings).for_each(|(group, tally)| group.earnings = tally.estimate());
    groups
}

fn headline(scenario: &Scenario, groups: &[Group]) -> Headline {
    let (rule, discount, points) = (&scenario.reputation, scenario.discount, scenario.payoffs.points());
    let needed = strictness_needed(rule, discount, points, Move::C);
    let is_reachable = needed <= 1.0 + 1e-12;
    let (reward, temptation) = (points.of([Move::C; 2]), points.of([Move::D, Move::C]));
    let cost = rule.strictness * reward * cost_of_a_hold(rule, discount);
    let trade =
        format!("a hold gains {} now and costs {} in later quota", number(temptation - reward), number(cost));
    let finding = match needed {
        0.0 => "Holding gains nothing among releasers, so releasing needs no quota.".into(),
        _ if rule.strictness + 1e-12 >= needed => {
            format!("Among releasers, releasing is the best reply: {trade}.")
        }
        _ if is_reachable => format!("The quota is too gentle: {trade}."),
        _ => format!("No quota is strict enough here: {trade}."),
    };

    let [s, r, alpha, spotless, delta, beta] =
        [rule.strictness, reward, rule.release_weight, rule.spotless(), discount, rule.forgetting].map(tex);
    let why_cost = Why::new("One hold takes (1 − β)·α off a reputation. The dent shrinks by β with each task, and each task counts δ times as much as the one before. At strictness s, the lost quota adds up to")
        .formula(format!(
            r"s\,R\,\frac{{\alpha}}{{\alpha + \gamma}}\,\frac{{\delta\,(1 - \beta)}}{{1 - \delta\beta}} = {s} \cdot {r} \cdot \frac{{{alpha}}}{{{spotless}}} \cdot \frac{{{delta}\,(1 - {beta})}}{{1 - {delta} \cdot {beta}}} = {}",
            tex(cost)
        ));
    let written = |needed: f64| if needed <= 1.0 + 1e-12 { percent(needed) } else { "over 100%".into() };
    let why_needed = Why::new(format!(
        "Among releasers a hold gains T − R = {} at once. Its cost grows in step with the strictness, and at 100% is {}.",
        number(temptation - reward),
        number(reward * cost_of_a_hold(rule, discount)),
    ))
    .text("A hold gains most on a full quota, and costs the same at any reputation. So if one hold does not pay a spotless executor, no plan of holds does. Noise is left out.")
    .text(format!(
        "Among hoarders a hold gains P − S and only S is at stake, so the strictness needed there is {}.",
        written(strictness_needed(rule, discount, points, Move::D))
    ));
    let richest = groups
        .iter()
        .fold(&groups[0], |best, group| if group.earnings.mean > best.earnings.mean { group } else { best });
    let row = |group: &Group| {
        let reputation = group.reputation[group.reputation.len() - 1];
        vec![
            group.name.into(),
            number(reputation),
            percent(rule.quota(reputation)),
            with_interval(group.earnings),
        ]
    };
    let why_richest = Why::new(format!(
        "Each payoff is scaled by the executor’s quota. These are plain means over {}, with no discount, in this mixed population.",
        counted(scenario.executors.tasks as usize, "task", "tasks")
    ))
    .table(Table::new(["Habit", "Last reputation", "Last quota", "Points a task"], groups.iter().map(row)));
    let figures = vec![
        Figure::new("Strictness needed", written(needed), why_needed),
        Figure::new("One hold costs", number(cost), why_cost),
        Figure::new("Who earns most", richest.name, why_richest),
    ];
    Headline { finding, figures }
}
