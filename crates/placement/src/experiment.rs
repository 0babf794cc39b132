//! The submission filter's experiment: before a job enters the queue, measure it in each key configuration.

use allot_lab::words::{counted, listed, number, percent};
use schemars::JsonSchema;
use serde::Serialize;

use crate::film::{Fate, Pose, Power, Scene, named};
use crate::keys::{Gauge, Key};
use crate::machines::labels;
use crate::room::Room;
use crate::scenario::{Machine, Scenario};
use crate::today;

/// How long the counters are read in each configuration, in seconds.
const MEASURING_TIME: f64 = 120.0;

#[derive(Debug, Serialize, JsonSchema)]
pub struct Experiment {
    pub scenes: Vec<Scene>,
    /// What the filter returns. 0 leaves the job unchanged, 1 says that it was modified, and 2 cancels it.
    pub exit_code: u8,
}

struct Filter<'a> {
    scenario: &'a Scenario,
    machines: Vec<Machine>,
    clock: f64,
    scenes: Vec<Scene>,
}

pub fn on(room: &Room, job: usize) -> Experiment {
    let (scenario, keys) = (room.scenario, &room.keys[job]);
    let machines = today::machines(room).into_iter().filter(|machine| machine.job == job).collect();
    let mut filter = Filter { scenario, machines, clock: 0.0, scenes: Vec::new() };
    let taken = format!(
        "{} is submitted, with {} processes and {} GiB. A submission filter sees it now, while it can still be changed. An activation filter comes too late: it can only delay or refuse.",
        scenario.job_name(job),
        scenario.jobs[job].processes,
        number(scenario.jobs[job].memory)
    );
    filter.show("Take the job", taken, filter.all(Power::Idle));
    let verdicts = Key::ALL.into_iter().zip(&keys.0).map(|(key, found)| match found {
        Ok(_) => format!("{key:?} is possible: {}.", key.rule()),
        Err(reason) => format!("{key:?} is impossible. {reason}"),
    });
    filter.show("Build the key configurations", verdicts.collect::<Vec<_>>().join(" "), Vec::new());
    keys.possible().for_each(|gauge| filter.try_out(gauge));

    let readings =
        listed(keys.possible().map(|gauge| format!("{} in {:?}", percent(gauge.reading.phi), gauge.key)));
    let (exit_code, verdict) = match keys.best_by(|reading| reading.phi).map(|gauge| gauge.key) {
        Some(Key::K3) => {
            (0, format!("φ was {readings}. The standard K3 is best, so the job goes on unchanged."))
        }
        Some(key) => (1, format!("φ was {readings}. The job is modified to ask for the nodes of {key:?}.")),
        None => (2, "No key configuration is possible. Anything but 0 or 1 cancels the job.".into()),
    };
    filter.show(&format!("Return {exit_code}"), verdict, filter.all(Power::Idle));
    Experiment { scenes: filter.scenes, exit_code }
}

impl Filter<'_> {
    fn show(&mut self, title: &str, text: String, changes: Vec<Pose>) {
        self.scenes.push(Scene { title: title.into(), text, clock: self.clock, changes });
    }

    fn all(&self, power: Power) -> Vec<Pose> {
        self.machines
            .iter()
            .zip(labels(&self.machines))
            .map(|(&machine, label)| Pose { label, machine, power })
            .collect()
    }

    fn try_out(&mut self, gauge: &Gauge) {
        let (scenario, model) = (self.scenario, &self.scenario.model);
        let title = |action: &str| format!("{:?}: {action}", gauge.key);
        let fates = Fate::of_all(&self.machines, &gauge.machines);

        let moved = fates.iter().filter_map(|fate| {
            let (from, host) = (fate.from?, fate.to?.host);
            (from.host != host).then(|| fate.pose(Machine { host, ..from }, Power::Idle))
        });
        let moved: Vec<Pose> = moved.collect();
        // An idle machine holds only its reserve.
        self.clock += moved.len() as f64 * model.migration_time(model.machine_reserve, scenario.migration);
        let text = if moved.is_empty() {
            "No machine has to move.".into()
        } else {
            format!("The filter migrates {}.", named(&moved))
        };
        self.show(&title("migrate"), text, moved);

        let resized = fates.iter().filter(|fate| fate.needs_restart()).filter_map(|fate| match fate.to {
            Some(to) => Some(fate.pose(to, Power::Off)),
            None => Some(fate.pose(fate.from?, Power::Absent)),
        });
        let resized: Vec<Pose> = resized.collect();
        let (wait, text) = match resized.is_empty() {
            true => (0.0, "Every machine has the right number of virtual processors.".into()),
            false => (
                model.boot_time,
                format!("It resizes, makes or removes {}, which needs the power off.", named(&resized)),
            ),
        };
        self.show(&title("resize"), text, resized);

        // The nodes that join are numbered afresh.
        let leaving = fates.iter().filter_map(|fate| Some(fate.pose(fate.to?, Power::Absent)));
        self.machines = gauge.machines.clone();
        self.clock += wait;
        let nodes = counted(self.machines.len(), "node", "nodes");
        let text = format!("After {} s the cluster is in touch with {nodes}.", number(wait));
        self.show(&title("wait for the nodes"), text, leaving.chain(self.all(Power::Idle)).collect());

        self.show(
            &title("submit"),
            format!("A copy of the job is sent to exactly {nodes}, and starts."),
            self.all(Power::Running),
        );

        self.clock += MEASURING_TIME;
        let text = format!(
            "The counters are read for {MEASURING_TIME} s: φ = {}, at {} Gflop/s{}. Then the copy is stopped.",
            percent(gauge.reading.phi),
            number(gauge.reading.throughput),
            if gauge.is_own { ", by your own measurement" } else { "" }
        );
        self.show(&title("measure"), text, self.all(Power::Idle));
    }
}
