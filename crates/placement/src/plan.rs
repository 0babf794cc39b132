//! From today's configuration to another, without overfilling a host on the way.
//!
//! Machines that can move do so first, while everything still runs. Then those that change size shut down,
//! which frees memory for more moves. If the rest still block each other, one is saved to disk to make room.

use allot_lab::words::{counted, listed, number};
use allot_lab::{Error, Result, Why};
use schemars::JsonSchema;
use serde::Serialize;

use crate::film::{Fate, Pose, Power, Scene, named};
use crate::performance::GIB;
use crate::room::Room;
use crate::scenario::{Machine, Migration, Model, Scenario};
use crate::today;

#[derive(Debug, Serialize, JsonSchema)]
pub struct Plan {
    pub finding: String,
    pub why: Why,
    /// One for each machine that changes.
    pub operations: Vec<Operation>,
    /// The first sets out today's machines.
    pub scenes: Vec<Scene>,
}

#[derive(Debug, Serialize, JsonSchema)]
pub struct Operation {
    pub label: String,
    pub action: Action,
    pub from: Option<Machine>,
    pub to: Option<Machine>,
    /// The seconds for which the machine does not run.
    pub downtime: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Action {
    Live,
    Quick,
    Restart,
    Create,
    Remove,
}

impl Model {
    /// The seconds that it takes to move this many GiB of memory to another host.
    pub(crate) fn migration_time(&self, memory: f64, migration: Migration) -> f64 {
        let once = 8.0 * memory * GIB / self.network_speed;
        match migration {
            Migration::Quick => once,
            Migration::Live => once / (1.0 - self.recopied),
        }
    }
}

struct Move<'a> {
    fate: &'a Fate,
    from: Machine,
    to: Machine,
    /// When it was saved to disk.
    saved: Option<f64>,
}

struct Planner<'a> {
    scenario: &'a Scenario,
    used: Vec<f64>,
    waiting: Vec<Move<'a>>,
    clock: f64,
    operations: Vec<Operation>,
    scenes: Vec<Scene>,
}

pub fn to(room: &Room, target: &[Machine]) -> Result<Plan> {
    let (scenario, today) = (room.scenario, today::machines(room));
    if let Some(fault) = scenario.overflow(target) {
        return Err(Error::at("machines", fault));
    }
    let fates = Fate::of_all(&today, target);
    let moves = fates.iter().filter(|fate| !fate.needs_restart() && fate.from != fate.to);
    let mut planner = Planner {
        scenario,
        used: scenario.memory_used(&today),
        waiting: moves
            .filter_map(|fate| Some(Move { fate, from: fate.from?, to: fate.to?, saved: None }))
            .collect(),
        clock: 0.0,
        operations: Vec::new(),
        scenes: Vec::new(),
    };
    let start = fates.iter().filter_map(|fate| Some(fate.pose(fate.from?, Power::Running)));
    planner.show("Today", "The machines as they stand.".into(), start.collect());
    let restarts: Vec<&Fate> = fates.iter().filter(|fate| fate.needs_restart()).collect();

    while planner.migrate_one() {}
    let stopped_at = planner.clock;
    planner.shut_down(&restarts);
    while planner.migrate_one() || planner.save_one() {}
    planner.start_up(&restarts, stopped_at);

    let Planner { operations, scenes, clock, .. } = planner;
    Ok(Plan { finding: finding(&operations, clock), why: why(&scenario.model), operations, scenes })
}

impl Planner<'_> {
    fn show(&mut self, title: &str, text: String, changes: Vec<Pose>) {
        if !changes.is_empty() || self.scenes.is_empty() {
            self.scenes.push(Scene { title: title.into(), text, clock: self.clock, changes });
        }
    }

    fn record(&mut self, fate: &Fate, action: Action, downtime: f64) {
        self.operations.push(Operation {
            label: fate.label.clone(),
            action,
            from: fate.from,
            to: fate.to,
            downtime,
        });
    }

    /// Moves the first machine whose new host has room for it, if there is one.
    fn migrate_one(&mut self) -> bool {
        let scenario = self.scenario;
        let has_room =
            |to: &Machine| scenario.holds(to.host, self.used[to.host] + scenario.machine_memory(to));
        let Some(place) = self.waiting.iter().position(|waiting| has_room(&waiting.to)) else { return false };
        let Move { fate, from, to, saved } = self.waiting.remove(place);
        let memory = scenario.machine_memory(&to);
        let migration = if saved.is_some() { Migration::Quick } else { scenario.migration };
        let (began, time) = (self.clock, scenario.model.migration_time(memory, migration));
        self.clock += time;
        self.used[to.host] += memory;
        self.used[from.host] -= if saved.is_some() { 0.0 } else { memory };
        let downtime = self.clock - saved.unwrap_or(began);
        let (title, action, downtime, cost) = match migration {
            Migration::Live => ("Live migration", Action::Live, 0.0, "It never stops.".into()),
            Migration::Quick => (
                "Quick migration",
                Action::Quick,
                downtime,
                format!("It is paused for {} s.", number(downtime)),
            ),
        };
        let text = format!(
            "{} takes {} GiB from host {} to host {} in {} s. {cost}",
            fate.label,
            number(memory),
            from.host + 1,
            to.host + 1,
            number(time)
        );
        self.show(title, text, vec![fate.pose(to, Power::Running)]);
        self.record(fate, action, downtime);
        true
    }

    /// Breaks a deadlock, by saving a machine that stands where another wants to be.
    fn save_one(&mut self) -> bool {
        let is_wanted = |host| self.waiting.iter().any(|other| other.to.host == host);
        let blocker =
            self.waiting.iter().position(|waiting| waiting.saved.is_none() && is_wanted(waiting.from.host));
        let Some(place) = blocker else { return false };
        self.waiting[place].saved = Some(self.clock);
        let Move { fate, from, .. } = self.waiting[place];
        self.used[from.host] -= self.scenario.machine_memory(&from);
        let text = format!(
            "No machine has room to move, so {} is paused and saved to disk. It cannot migrate live.",
            fate.label
        );
        self.show("Make room", text, vec![fate.pose(from, Power::Paused)]);
        true
    }

    fn shut_down(&mut self, restarts: &[&Fate]) {
        let poses: Vec<Pose> =
            restarts.iter().filter_map(|fate| Some(fate.pose(fate.from?, Power::Off))).collect();
        for Pose { machine, .. } in &poses {
            self.used[machine.host] -= self.scenario.machine_memory(machine);
        }
        self.show(
            "Shut down",
            format!(
                "To change size or be removed, {} must stop. The jobs there lose their progress.",
                named(&poses)
            ),
            poses,
        );
    }

    fn start_up(&mut self, restarts: &[&Fate], stopped_at: f64) {
        let boot_time = self.scenario.model.boot_time;
        self.clock += if restarts.is_empty() { 0.0 } else { boot_time };
        let (mut started, mut removed) = (Vec::new(), Vec::new());
        for fate in restarts {
            started.extend(fate.to.map(|to| fate.pose(to, Power::Running)));
            removed
                .extend(fate.from.filter(|_| fate.to.is_none()).map(|from| fate.pose(from, Power::Absent)));
            match (fate.from, fate.to) {
                (None, _) => self.record(fate, Action::Create, 0.0),
                (_, None) => self.record(fate, Action::Remove, 0.0),
                _ => self.record(fate, Action::Restart, self.clock - stopped_at),
            }
        }
        let text = format!(
            "After {} s the cluster has {} at the new size and place, and those jobs begin again.",
            number(boot_time),
            named(&started)
        );
        self.show("Start up", text, [started, removed].concat());
    }
}

fn finding(operations: &[Operation], seconds: f64) -> String {
    if operations.is_empty() {
        return "Today’s machines are already where they should be.".into();
    }
    let kinds = [
        (Action::Live, "live migration", "live migrations"),
        (Action::Quick, "quick migration", "quick migrations"),
        (Action::Restart, "restart", "restarts"),
        (Action::Create, "new machine", "new machines"),
        (Action::Remove, "removal", "removals"),
    ];
    let counts = kinds.into_iter().filter_map(|(action, one, many)| {
        let count = operations.iter().filter(|operation| operation.action == action).count();
        (count > 0).then(|| counted(count, one, many))
    });
    let longest = operations.iter().map(|operation| operation.downtime).fold(0.0, f64::max);
    let downtime = if longest > 0.0 {
        format!("The longest downtime is {} s", number(longest))
    } else {
        "No machine stops".into()
    };
    format!("It takes {}, and {} s in all. {downtime}.", listed(counts), number(seconds))
}

fn why(model: &Model) -> Why {
    let time = |migration| number(model.migration_time(1.0, migration));
    Why::new("Each of today’s machines is paired with one of its job’s new ones: unchanged if possible, then of the same size, then on the same host.")
        .text(format!(
            "A quick migration pauses the machine and copies its memory once, at {} s a GiB. A live one lets it run, and copies again what \
             it changes meanwhile, at {} s a GiB. Machines migrate one at a time, each when its new host has room.",
            time(Migration::Quick),
            time(Migration::Live)
        ))
        .text(format!(
            "Virtual processors change only while a machine is off. It is down from the shutdown, through any migrations still to come, and for the {} s that it takes to start.",
            number(model.boot_time)
        ))
}
