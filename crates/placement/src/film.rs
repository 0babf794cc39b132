//! A change of configuration told step by step. Each step lists only the machines that it changes.

use schemars::JsonSchema;
use serde::Serialize;

use crate::machines::labels;
use crate::scenario::{Machine, letter};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Power {
    Running,
    /// On, but with no job to run.
    Idle,
    Paused,
    Off,
    /// Removed, or not yet made.
    Absent,
}

/// One machine at one moment. Its label stays with it throughout.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Pose {
    pub label: String,
    pub machine: Machine,
    pub power: Power,
}

#[derive(Debug, Serialize, JsonSchema)]
pub struct Scene {
    pub title: String,
    pub text: String,
    /// The seconds gone by when the step ends.
    pub clock: f64,
    pub changes: Vec<Pose>,
}

/// What becomes of one machine. A new one has no `from`, and one that goes has no `to`.
pub struct Fate {
    pub label: String,
    pub from: Option<Machine>,
    pub to: Option<Machine>,
}

impl Fate {
    /// Pairs each job's machines, the cheapest changes first: none, a move, a new size, then both.
    pub fn of_all(before: &[Machine], after: &[Machine]) -> Vec<Self> {
        let fate = |(&machine, label)| Self { label, from: Some(machine), to: None };
        let mut fates: Vec<Self> = before.iter().zip(labels(before)).map(fate).collect();
        let mut wanted = after.to_vec();
        let likenesses: [fn(&Machine, &Machine) -> bool; 4] =
            [|a, b| a == b, |a, b| a.processors == b.processors, |a, b| a.host == b.host, |_, _| true];
        for alike in likenesses {
            for (fate, from) in fates.iter_mut().zip(before).filter(|(fate, _)| fate.to.is_none()) {
                let found = wanted.iter().position(|to| to.job == from.job && alike(from, to));
                fate.to = found.map(|place| wanted.remove(place));
            }
        }
        for machine in wanted {
            let siblings = fates.iter().filter(|fate| fate.job() == machine.job).count();
            fates.push(Self {
                label: format!("{}{}", letter(machine.job), siblings + 1),
                from: None,
                to: Some(machine),
            });
        }
        fates
    }

    pub fn job(&self) -> usize {
        self.from.or(self.to).map_or(0, |machine| machine.job)
    }

    /// A running machine cannot gain or lose virtual processors.
    pub fn needs_restart(&self) -> bool {
        self.from.map(|machine| machine.processors) != self.to.map(|machine| machine.processors)
    }

    pub fn pose(&self, machine: Machine, power: Power) -> Pose {
        Pose { label: self.label.clone(), machine, power }
    }
}

/// The labels of a few machines, or the number of many.
pub fn named(poses: &[Pose]) -> String {
    match poses.len() {
        ..=8 => allot_lab::words::listed(poses.iter().map(|pose| &pose.label)),
        many => format!("{many} machines"),
    }
}
