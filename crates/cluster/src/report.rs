use allot_lab::Headline;
use schemars::JsonSchema;
use serde::Serialize;

use crate::experiment::Trials;
use crate::measures::{Definition, Estimates, Measure};
use crate::scenario::{Policy, Scenario};
use crate::{headline, paper};

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Report {
    pub headline: Headline,
    /// One for each of `policies`, then one for the switched run if there are `switches`.
    pub results: Vec<RunResult>,
    /// How many workloads each run met. With only one there are no intervals.
    pub replications: u32,
    /// Whether chance played a part.
    pub is_random: bool,
    /// When the slowest run finished the first workload, which is the one that dashboards and logs show.
    pub horizon: f64,
    /// The executors' names.
    pub executors: Vec<String>,
    /// What each measure means.
    pub definitions: Vec<Definition>,
    /// The paper's own figures, from a workload that it does not publish.
    pub paper: Vec<paper::Printed>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct RunResult {
    /// For the switched run, the policy that it starts with.
    pub policy: Policy,
    pub label: String,
    pub switched: bool,
    /// In one workload.
    pub tasks_completed: usize,
    #[serde(flatten)]
    pub estimates: Estimates,
    /// This run less the first, paired by workload.
    pub difference: Estimates,
}

impl Report {
    pub(crate) fn new(scenario: &Scenario, trials: &[Trials]) -> Self {
        let runs = scenario.runs();
        let result = |(index, own): (usize, &Trials)| RunResult {
            policy: runs[index].rules.policy,
            label: runs[index].label(),
            switched: !runs[index].switches.is_empty(),
            tasks_completed: own.0[0].tasks_completed,
            estimates: Estimates::of(&|measure| own.estimate(measure)),
            difference: Estimates::of(&|measure| own.less(&trials[0], measure)),
        };
        Self {
            headline: headline::of(scenario, trials),
            results: trials.iter().enumerate().map(result).collect(),
            replications: scenario.draws(),
            is_random: !scenario.streams.is_empty(),
            horizon: trials.iter().map(|own| own.0[0].end).fold(0.0, f64::max),
            executors: scenario.executor_names(),
            definitions: Measure::ALL.map(Measure::definition).into(),
            paper: paper::table(),
        }
    }
}
