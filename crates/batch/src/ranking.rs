//! The plan finder: three criteria, a weighted score, and the plans that nothing beats outright.

use allot_lab::words::{duration, listed, number, percent};
use allot_lab::{Result, Table, Why, check};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::policies::Policy;
use crate::scenario::{Scenario, check_amount};
use crate::time::{in_order, key};

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Criterion {
    Makespan,
    MeanWait,
    IdleShare,
}

impl Criterion {
    pub const ALL: [Self; 3] = [Self::Makespan, Self::MeanWait, Self::IdleShare];

    pub fn name(self) -> &'static str {
        ["total time", "mean wait", "idle share"][self as usize]
    }

    pub fn written(self, value: f64) -> String {
        if self == Self::IdleShare { percent(value) } else { duration(value) }
    }
}

#[derive(Clone, Copy, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Weights {
    /// Of the pool's total time.
    pub makespan: f64,
    /// Of the mean wait.
    pub mean_wait: f64,
    /// Of the share of processor time that is idle.
    pub idle_share: f64,
}

impl Default for Weights {
    fn default() -> Self {
        Self { makespan: 0.4, mean_wait: 0.3, idle_share: 0.3 }
    }
}

impl Weights {
    pub(crate) fn of(self, criterion: Criterion) -> f64 {
        [self.makespan, self.mean_wait, self.idle_share][criterion as usize]
    }

    pub(crate) fn check(self) -> Result<()> {
        let mut fields = ["makespan", "mean_wait", "idle_share"].into_iter().zip(Criterion::ALL);
        fields.try_for_each(|(path, criterion)| {
            check::between(path, "A weight", self.of(criterion), 0.0..=1000.0)
        })
    }
}

/// How a pool fared under some way of scheduling it.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Plan {
    /// What the ranking calls it.
    pub name: String,
    /// The pool's total time, in seconds.
    pub makespan: f64,
    /// In seconds.
    pub mean_wait: f64,
    /// From 0 to 1.
    pub idle_share: f64,
    /// The score that its source printed, to show beside ours.
    #[serde(default)]
    pub printed: Option<f64>,
}

impl Plan {
    pub(crate) fn values(&self) -> [f64; 3] {
        [self.makespan, self.mean_wait, self.idle_share]
    }

    pub(crate) fn check(&self) -> Result<()> {
        check_amount("makespan", "The total time", Some(self.makespan))?;
        check_amount("mean_wait", "The mean wait", Some(self.mean_wait))?;
        check_amount("printed", "The printed score", self.printed)?;
        check::between("idle_share", "The idle share", self.idle_share, 0.0..=1.0)
    }
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Ranked {
    pub plan: Plan,
    /// Absent for a plan that was typed in.
    pub policy: Option<Policy>,
    /// From 1. Equal scores share a place.
    pub place: usize,
    /// The least wins.
    pub score: f64,
    /// What each criterion adds to the score.
    pub terms: [f64; 3],
    /// A plan that is no worse by any chosen criterion and better by one. Absent on the Pareto front.
    pub beaten_by: Option<String>,
    pub why: Why,
}

pub fn largest(plans: &[[f64; 3]]) -> [f64; 3] {
    [0, 1, 2].map(|at| plans.iter().map(|values| values[at]).fold(0.0, f64::max))
}

fn terms(values: [f64; 3], largest: [f64; 3], weights: [f64; 3]) -> [f64; 3] {
    [0, 1, 2].map(|at| if largest[at] > 0.0 { weights[at] * (values[at] / largest[at]) } else { 0.0 })
}

/// Σ weight × value / the largest value among the plans. Rounded, so that the order of a sum settles no tie.
pub fn scores(plans: &[[f64; 3]], weights: [f64; 3]) -> Vec<f64> {
    let largest = largest(plans);
    plans
        .iter()
        .map(|&values| (terms(values, largest, weights).iter().sum::<f64>() * 1e12).round() / 1e12)
        .collect()
}

/// Best first.
pub fn rank(plans: &[(Plan, Option<Policy>)], scenario: &Scenario) -> Vec<Ranked> {
    let values: Vec<_> = plans.iter().map(|(plan, _)| plan.values()).collect();
    let (weights, largest) = (scenario.chosen_weights(), largest(&values));
    let scores = scores(&values, weights);
    let order = in_order(scores.iter().enumerate().map(|(at, &score)| (key(score), at)));
    let chosen = || Criterion::ALL.into_iter().filter(|criterion| scenario.criteria.contains(criterion));
    let no_worse = |a: usize, b: usize| chosen().all(|by| values[a][by as usize] <= values[b][by as usize]);

    let ranked = |&at: &usize| {
        let (plan, policy) = plans[at].clone();
        let terms = terms(values[at], largest, weights);
        let rival = order.iter().find(|&&other| no_worse(other, at) && !no_worse(at, other));
        let beaten_by = rival.map(|&other| plans[other].0.name.clone());
        let line = |by: Criterion| {
            let index = by as usize;
            let [value, largest] = [values[at][index], largest[index]].map(|value| by.written(value));
            vec![by.name().into(), value, largest, number(weights[index]), number(terms[index])]
        };
        let criteria = listed(chosen().map(Criterion::name));
        let why = policy
            .map_or_else(Why::default, |policy| Why::new(policy.rule()))
            .text("Each value is divided by the largest among the plans compared, and weighted. The least sum wins.")
            .table(Table::new(["Criterion", &plan.name, "Largest", "Weight", "Adds"], chosen().map(line)))
            .formula(format!(
                r"\text{{score}} = \sum \text{{weight}} \times \frac{{\text{{value}}}}{{\text{{largest}}}} = {:.4}",
                scores[at]
            ))
            .text(match &beaten_by {
                Some(rival) => format!("{rival} is at least as good by {criteria}, and not just equal, so no weights put {} ahead of it.", plan.name),
                None => format!("It is on the Pareto front: judged by {criteria}, no plan is better in one way and no worse in the rest."),
            });
        let place = 1 + scores.iter().filter(|&&other| other < scores[at]).count();
        Ranked { plan, policy, place, score: scores[at], terms, beaten_by, why }
    };
    order.iter().map(ranked).collect()
}
