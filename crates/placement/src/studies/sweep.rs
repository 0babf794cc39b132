//! One job's key configurations against its number of processes: the paper's charts.

use schemars::JsonSchema;
use serde::Serialize;

use crate::keys::{Key, Keys};
use crate::limits::MAX_JOB_PROCESSES;
use crate::performance::Reading;
use crate::scenario::{Job, Scenario};

#[derive(Debug, Serialize, JsonSchema)]
pub struct Sweep {
    pub finding: String,
    pub points: Vec<SweepPoint>,
}

#[derive(Debug, Serialize, JsonSchema)]
pub struct SweepPoint {
    pub processes: usize,
    /// K1, K2 and K3 by the model, or null where one is impossible.
    pub readings: Vec<Option<Reading>>,
    pub highest_phi: Option<Key>,
    pub fastest: Option<Key>,
}

pub fn of(scenario: &Scenario, job: usize) -> Sweep {
    let most = scenario.cores().max(scenario.jobs[job].processes).min(MAX_JOB_PROCESSES);
    let unmeasured = Job { measured: Vec::new(), ..scenario.jobs[job].clone() };
    let mut alone =
        Scenario { model: scenario.model, ..Scenario::new(scenario.hosts.clone(), vec![unmeasured]) };
    let (mut points, mut choices, mut misled) = (Vec::new(), 0, Vec::new());
    for processes in (2..=most).step_by(2) {
        alone.jobs[0].processes = processes;
        let keys = Keys::measure(&alone, 0);
        let highest_phi = keys.best_by(|reading| reading.phi).map(|gauge| gauge.key);
        let fastest = keys.best_by(|reading| reading.throughput).map(|gauge| gauge.key);
        choices += usize::from(keys.possible().any(|a| keys.possible().any(|b| a.machines != b.machines)));
        misled.extend((highest_phi != fastest).then_some(processes));
        let readings = Key::ALL.map(|key| keys.get(key).map(|gauge| gauge.reading)).to_vec();
        points.push(SweepPoint { processes, readings, highest_phi, fastest });
    }
    let agreed = format!(
        "φ picks the fastest configuration at {} of the {choices} sizes that offer a choice",
        choices - misled.len()
    );
    let finding = match misled.len() {
        _ if choices == 0 => "At no number of processes is there a choice of key configurations.".into(),
        0 => "φ picks the fastest configuration wherever there is a choice.".into(),
        1..=6 => format!("{agreed}. It is wrong at {} processes.", allot_lab::words::listed(misled)),
        _ => format!("{agreed}."),
    };
    Sweep { finding, points }
}
