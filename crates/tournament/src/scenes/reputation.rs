//! Reputations over time, and the map of where releasing is the best reply.

use allot_lab::words::number;
use allot_lab::{Error, Headline, Result};
use allot_sim::{Estimate, Tally, stream};
use schemars::JsonSchema;
use serde::Serialize;

use super::{is_shown, quota_verdict};
use crate::payoffs::{Move, Payoffs};
use crate::play::PAIRING_STREAMS;
use crate::quotas::{Cluster, Executor, Habit, strictness_needed};
use crate::report::Scene;
use crate::reputation::Rule;
use crate::scenario::Scenario;

const FOLLOWED_OF_A_HABIT: u32 = 4;
const MAX_TASKS_RUN: f64 = 2e8;

#[derive(Serialize, JsonSchema)]
#[schemars(inline)]
pub struct Reputations {
    /// The numbers of the tasks that are shown, from 0 for the start.
    pub tasks: Vec<u32>,
    pub groups: Vec<Group>,
    /// Forgetting factors from 0 to 1, for the map.
    pub forgetting: Vec<f64>,
    /// At each, the least strictness that makes releasing a best reply to releasers. It stops at 1.
    pub among_releasers: Vec<f64>,
    /// The same for a best reply to anyone, hoarders included.
    pub among_anyone: Vec<f64>,
}

/// The executors of one habit.
#[derive(Serialize, JsonSchema)]
pub struct Group {
    pub habit: Habit,
    pub name: &'static str,
    pub rule: String,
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
    let headline = quota_verdict::headline(scenario, &groups);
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
        rule: habit.rule(),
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
