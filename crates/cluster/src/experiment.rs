//! Runs side by side on the same workloads, so that their differences can be paired.

use allot_sim::Estimate;

use crate::measures::Measure;
use crate::scenario::{Run, Scenario};
use crate::sim::{Nobody, Outcome, simulate};
use crate::workload::Workload;

/// One run's outcome on each workload.
pub struct Trials(pub Vec<Outcome>);

/// `tick` hears how much is done, from 0 to 1.
pub fn compare(scenario: &Scenario, skew: f64, runs: &[Run], tick: &mut dyn FnMut(f64)) -> Vec<Trials> {
    let mut trials: Vec<Trials> = runs.iter().map(|_| Trials(Vec::new())).collect();
    let (draws, mut finished) = (scenario.draws(), 0.0);
    let all = f64::from(draws) * runs.len() as f64;
    for replication in 0..draws {
        let workload = Workload::draw(scenario, skew, replication);
        for (&run, Trials(outcomes)) in runs.iter().zip(&mut trials) {
            let mut tick = |done| tick((finished + done) / all);
            outcomes.push(simulate(&scenario.executors, &workload, run, &mut Nobody, &mut tick));
            tick(1.0);
            finished += 1.0;
        }
    }
    trials
}

impl Trials {
    pub fn values(&self, measure: Measure) -> impl Iterator<Item = f64> {
        self.0.iter().map(move |outcome| outcome.sample.get(measure))
    }

    pub fn mean(&self, measure: Measure) -> f64 {
        self.values(measure).sum::<f64>() / self.0.len() as f64
    }

    pub fn estimate(&self, measure: Measure) -> Estimate {
        Estimate::of(self.values(measure))
    }

    /// This run less the other, workload by workload. The luck that both met cancels out.
    pub fn less(&self, other: &Self, measure: Measure) -> Estimate {
        // The same times added up in another order differ in their last bits, which is no difference.
        let gap = |(a, b): (f64, f64)| if (a - b).abs() <= 1e-9 * a.abs() { 0.0 } else { a - b };
        Estimate::of(self.values(measure).zip(other.values(measure)).map(gap))
    }
}

/// The run with the lowest mean, or the first of several.
pub fn lowest(trials: &[Trials], measure: Measure) -> usize {
    let is_lower = |a: usize, b: usize| trials[a].less(&trials[b], measure).mean < 0.0;
    (0..trials.len()).reduce(|best, next| if is_lower(next, best) { next } else { best }).unwrap_or(0)
}
