//! Experiments that change one thing and keep the random numbers: the skew, the splitting, the hoarding.

use allot_lab::words::{number, percent};
use allot_lab::{Error, Result, Why};
use allot_sim::Estimate;
use schemars::JsonSchema;
use serde::Serialize;

use crate::experiment::{Trials, compare, lowest};
use crate::measures::Measure;
use crate::room::share;
use crate::scenario::{Policy, Rules, Run, Scenario, Splitting};

const SKEWS: [f64; 9] = [0.0, 0.25, 0.5, 0.75, 1.0, 1.25, 1.5, 1.75, 2.0];

#[derive(Serialize, JsonSchema)]
pub struct Sweep {
    pub measure: Measure,
    pub labels: Vec<String>,
    pub points: Vec<SweepPoint>,
    pub finding: String,
    pub why: Why,
}

#[derive(Serialize, JsonSchema)]
pub struct SweepPoint {
    pub skew: f64,
    /// One for each run.
    pub values: Vec<Estimate>,
    /// Each run less the first, paired by workload.
    pub differences: Vec<Estimate>,
    /// The run with the lowest mean, if it is clearly below the first run's, and otherwise the first.
    pub winner: usize,
}

pub fn sweep(scenario: &Scenario, measure: Measure, tick: &mut dyn FnMut(f64)) -> Result<Sweep> {
    if scenario.streams.is_empty() {
        return Err(Error::at(
            "streams",
            "Skew shapes only the jobs that are drawn at random. Add a stream of them.",
        ));
    }
    let runs = scenario.runs();
    scenario.check_effort(runs.len() * SKEWS.len())?;
    let point = |(index, skew): (usize, f64)| {
        let trials =
            compare(scenario, skew, &runs, &mut |done| tick((index as f64 + done) / SKEWS.len() as f64));
        let lowest = lowest(&trials, measure);
        let is_clear = trials[lowest].less(&trials[0], measure).high < 0.0;
        SweepPoint {
            skew,
            values: trials.iter().map(|own| own.estimate(measure)).collect(),
            differences: trials.iter().map(|own| own.less(&trials[0], measure)).collect(),
            winner: if is_clear { lowest } else { 0 },
        }
    };
    let points: Vec<SweepPoint> = SKEWS.into_iter().enumerate().map(point).collect();
    let labels: Vec<String> = runs.iter().map(Run::label).collect();
    let reign = |points: &[SweepPoint]| {
        let skews = match points {
            [first, .., last] => format!("From skew {} to {}", number(first.skew), number(last.skew)),
            _ => format!("At skew {}", number(points[0].skew)),
        };
        match points[0].winner {
            0 => format!("{skews}, nothing is clearly below {}.", labels[0]),
            winner => format!("{skews}, {} is lowest.", labels[winner]),
        }
    };
    let finding = points.chunk_by(|a, b| a.winner == b.winner).map(reign).collect::<Vec<_>>().join(" ");
    let why = measure.definition().why.text(
        "At each skew every run meets the same arrivals and the same total work. Only the way in which a \
         stage’s work is shared among its partitions changes. A run is named only where its paired \
         difference from the first is clear of chance.",
    );
    Ok(Sweep { measure, labels, points, finding, why })
}

/// A few variants of one scenario, compared on mean job time.
#[derive(Serialize, JsonSchema)]
pub struct Variants {
    pub variants: Vec<Variant>,
    pub finding: String,
    pub why: Why,
}

#[derive(Serialize, JsonSchema)]
pub struct Variant {
    pub label: &'static str,
    pub mean_job_time: Estimate,
    /// Less the first variant's, paired by workload.
    pub difference: Estimate,
    pub spills: f64,
    pub out_of_memory: f64,
    pub splits: f64,
    /// The work that the first executor did for each second that it spent on tasks.
    pub first_speed: f64,
    /// The mean of the same for the others.
    pub others_speed: f64,
}

impl Variant {
    fn new(label: &'static str, own: &Trials, first: &Trials) -> Self {
        let mean_speed = |of: &dyn Fn(&[f64]) -> f64| {
            own.0.iter().map(|outcome| of(&outcome.speeds)).sum::<f64>() / own.0.len() as f64
        };
        Self {
            label,
            mean_job_time: own.estimate(Measure::MeanJobTime),
            difference: own.less(first, Measure::MeanJobTime),
            spills: own.mean(Measure::Spills),
            out_of_memory: own.mean(Measure::OutOfMemory),
            splits: own.mean(Measure::Splits),
            first_speed: mean_speed(&|speeds| speeds[0]),
            others_speed: mean_speed(&|speeds| share(speeds[1..].iter().sum(), (speeds.len() - 1) as f64)),
        }
    }

    /// "12% shorter", against the first variant.
    fn change(&self) -> String {
        let change = share(self.difference.mean, self.mean_job_time.mean - self.difference.mean);
        match self.difference {
            gap if gap.covers(0.0) => "not clearly longer or shorter".into(),
            _ => format!("{} {}", percent(change.abs()), if change < 0.0 { "shorter" } else { "longer" }),
        }
    }
}

/// How much of the Shapley policy's gain over FIFO is the value's doing, and how much is plain splitting.
pub fn credit(scenario: &Scenario, tick: &mut dyn FnMut(f64)) -> Result<Variants> {
    let cases = [
        ("FIFO", Policy::Fifo, Splitting::Never),
        ("Shapley values alone", Policy::Shapley, Splitting::Never),
        ("Splitting alone", Policy::Fifo, Splitting::Always),
        ("Both", Policy::Shapley, Splitting::Always),
    ];
    scenario.check_effort(cases.len())?;
    let runs = cases.map(|(_, policy, splitting)| {
        let run = scenario.steady_run(policy);
        Run { rules: Rules { splitting, ..run.rules }, ..run }
    });
    let trials = compare(scenario, scenario.skew, &runs, tick);
    let variants: Vec<Variant> =
        cases.iter().zip(&trials).map(|(case, own)| Variant::new(case.0, own, &trials[0])).collect();
    let [values, splitting, both] = [1, 2, 3].map(|case| variants[case].change());
    let finding = format!(
        "Against FIFO, a job’s time is {values} with Shapley values alone, {splitting} with splitting \
         alone, and {both} with both."
    );
    let why = Why::new(
        "The Shapley policy does two things at once, so the same workloads are run with neither, with \
         each, and with both.",
    )
    .text(
        "The values steer tasks towards the executors that have proved fastest. Where all are alike, \
             that changes nothing.",
    )
    .text(
        "Splitting shares a heavy partition among several executors. FIFO can do that too, with \
             whichever are soonest free.",
    );
    Ok(Variants { variants, finding, why })
}

/// The hoarding game between the first executor and all the others, played out under the first policy.
pub fn dilemma(scenario: &Scenario, tick: &mut dyn FnMut(f64)) -> Result<Variants> {
    if scenario.executors.len() < 2 {
        return Err(Error::at("executors", "It takes two executors to make a dilemma. Add another."));
    }
    let cases = [
        ("All release", false, false),
        ("Only the first hoards", true, false),
        ("All but the first hoard", false, true),
        ("All hoard", true, true),
    ];
    scenario.check_effort(cases.len())?;
    let mut played = Scenario { hoarding: true, ..scenario.clone() };
    let mut trials = Vec::new();
    for (turn, (_, first, others)) in cases.into_iter().enumerate() {
        for (index, executor) in played.executors.iter_mut().enumerate() {
            executor.hoards = if index == 0 { first } else { others };
        }
        let run = played.steady_run(played.policies[0]);
        trials.extend(compare(&played, played.skew, &[run], &mut |done| tick((turn as f64 + done) / 4.0)));
    }
    let variants: Vec<Variant> =
        cases.iter().zip(&trials).map(|(case, own)| Variant::new(case.0, own, &trials[0])).collect();
    let [reward, temptation, sucker, punishment] = [0, 1, 2, 3].map(|case| variants[case].first_speed);
    let name = scenario.executor_name(0);
    let motive = match (temptation > reward, punishment > sucker) {
        (true, true) => format!("Hoarding makes {name} faster whatever the others do"),
        (true, false) => format!("Hoarding makes {name} faster only while the others release"),
        (false, true) => format!("Hoarding makes {name} faster only once the others hoard"),
        (false, false) => format!("Hoarding never makes {name} faster"),
    };
    let tragic = temptation > reward && punishment > sucker && punishment < reward;
    let verdict = if tragic { " That is a prisoner’s dilemma: a tragedy of the commons." } else { "" };
    let finding = format!(
        "{motive}. When all hoard, a job’s time is {} than when all release.{verdict}",
        variants[3].change()
    );
    let why = Why::new(
        "The same workloads are run four times. An executor’s payoff is its speed: the work it gets done \
         for each second that it spends on tasks, spills and failed attempts included.",
    )
    .text(format!(
        "While the others release, hoarding takes {name} from {} to {}. While they hoard, it takes \
             it from {} to {}.",
        number(reward),
        number(temptation),
        number(sucker),
        number(punishment)
    ))
    .text(
        "It is a prisoner’s dilemma if hoarding gains in both cases, and yet all hoarding is worse \
             than all releasing.",
    );
    Ok(Variants { variants, finding, why })
}
