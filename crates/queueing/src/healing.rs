//! What becomes of the tree when managers fail. It does not depend on the jobs, so it is worked out first.

use allot_lab::words::counted;
use allot_sim::Calendar;
use schemars::JsonSchema;
use serde::Serialize;

use crate::grid::{Grid, ROOT};
use crate::scenario::Mode;

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Incident {
    /// In seconds.
    pub time: f64,
    pub manager: usize,
    pub change: Change,
    pub story: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Change {
    /// It stops, but its neighbours go on sending it jobs.
    Fails,
    /// Nobody can stand in for it, so it starts again.
    Restarts,
    /// This manager takes over its jobs and its children.
    ReplacedBy(usize),
}

/// Who is linked to whom at the moment.
pub struct Links {
    pub parent: Vec<Option<usize>>,
    pub children: Vec<Vec<usize>>,
    pub heir: Vec<Option<usize>>,
}

impl Links {
    pub fn of(grid: &Grid) -> Self {
        Self {
            parent: grid.managers.iter().map(|manager| manager.parent).collect(),
            children: grid.managers.iter().map(|manager| manager.children.clone()).collect(),
            heir: vec![None; grid.managers.len()],
        }
    }

    /// The heir is the manager's parent or, for the root, one of its children.
    pub fn replace(&mut self, manager: usize, heir: usize) {
        self.heir[manager] = Some(heir);
        self.children[heir].retain(|&child| child != manager);
        self.parent[manager] = None;
        for child in std::mem::take(&mut self.children[manager]) {
            self.parent[child] = (child != heir).then_some(heir);
            self.children[heir].extend((child != heir).then_some(child));
        }
    }

    /// The manager itself, or whoever now does its work.
    pub fn acting_for(&self, manager: usize) -> usize {
        self.heir[manager].map_or(manager, |heir| self.acting_for(heir))
    }
}

/// In order of time.
pub fn incidents(grid: &Grid) -> Vec<Incident> {
    let mut calendar = Calendar::default();
    if grid.scenario.mode == Mode::Decentralised {
        for (manager, time) in
            grid.managers.iter().enumerate().filter_map(|(at, one)| Some((at, one.fails_at?)))
        {
            calendar.schedule(time, (manager, false));
            calendar.schedule(time + grid.scenario.healing_time, (manager, true));
        }
    }
    let name = |manager: usize| &grid.queues[manager].name;
    let is_upper = |manager: usize| grid.managers[manager].cluster.is_none();
    let (mut links, mut clusters, mut incidents) =
        (Links::of(grid), grid.managers[ROOT].clusters, Vec::new());
    while let Some((time, (manager, noticed))) = calendar.pop() {
        let mut note = |manager, change, story| incidents.push(Incident { time, manager, change, story });
        if links.heir[manager].is_some() {
            continue;
        }
        if !noticed {
            note(manager, Change::Fails, format!("{} fails, and jobs pile up at its door.", name(manager)));
            continue;
        }
        let heir = match links.parent[manager] {
            Some(parent) => (is_upper(manager) || clusters > 1).then_some(parent),
            None => links.children[manager].iter().copied().find(|&child| is_upper(child)),
        };
        let Some(mut heir) = heir else {
            note(
                manager,
                Change::Restarts,
                format!("Nobody can stand in for {}, so it is restarted.", name(manager)),
            );
            continue;
        };
        let (gone, taker) = (name(manager), name(heir));
        let story = if !is_upper(manager) {
            clusters -= 1;
            format!(
                "{taker} takes the jobs and the users of {gone}, whose cluster finishes what it has and goes idle."
            )
        } else if links.parent[manager].is_none() {
            format!("{taker} becomes the root, and takes the jobs and the other children of {gone}.")
        } else {
            let children = counted(links.children[manager].len(), "child", "children");
            format!("{taker} takes the jobs of {gone} and adopts its {children}.")
        };
        note(manager, Change::ReplacedBy(heir), story);
        links.replace(manager, heir);
        while let Some(parent) = links.parent[heir].filter(|_| links.children[heir].is_empty()) {
            let story =
                format!("{} has no children left, and hands its jobs to {}.", name(heir), name(parent));
            note(heir, Change::ReplacedBy(parent), story);
            links.replace(heir, parent);
            heir = parent;
        }
    }
    incidents
}
