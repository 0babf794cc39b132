//! A tree laid out flat, as the network of queues that it is.

use allot_lab::words::letter;
use std::fmt::Display;

use allot_exact::{Ratio, float};
use allot_lab::{Error, Result, Within};
use schemars::JsonSchema;
use serde::Serialize;

use crate::scenario::Scenario;
use crate::times::Times;
use crate::tree::Tree;

pub const ROOT: usize = 0;

pub struct Grid<'a> {
    pub scenario: &'a Scenario,
    /// Depth first, a parent before its children.
    pub managers: Vec<Manager>,
    /// Each manager's queue under the manager's own number, and then the clusters' queues.
    pub queues: Vec<Queue>,
    /// Levels of upper managers.
    pub levels: usize,
}

pub struct Manager {
    pub parent: Option<usize>,
    pub children: Vec<usize>,
    /// The queue of a first-level manager's cluster.
    pub cluster: Option<usize>,
    /// In all the clusters below it.
    pub modules: u32,
    pub clusters: u32,
    pub demand: f64,
    pub fails_at: Option<f64>,
}

pub struct Queue {
    pub name: String,
    pub kind: Kind,
    /// The manager whose queue or cluster this is.
    pub manager: usize,
    /// One tier for each level of upper managers, one for the first-level managers, one for the clusters.
    pub tier: usize,
    pub servers: u32,
    /// The jobs a second that all its servers can do together.
    pub capacity: Ratio,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    Upper,
    FirstLevel,
    Cluster,
}

impl Queue {
    /// The seconds that one server spends on one job, on average.
    pub fn service_time(&self) -> f64 {
        f64::from(self.servers) / float(&self.capacity)
    }
}

impl<'a> Grid<'a> {
    pub fn new(scenario: &'a Scenario, tree: &Tree) -> Result<Self> {
        tree.check().within("tree")?;
        let mut grid = Self { scenario, managers: Vec::new(), queues: Vec::new(), levels: levels(tree) };
        let mut clusters = Vec::new();
        grid.add(tree, None, 0, &mut clusters);
        for cluster in clusters {
            grid.managers[cluster.manager].cluster = Some(grid.queues.len());
            grid.queues.push(cluster);
        }
        Ok(grid)
    }

    fn add(&mut self, tree: &Tree, parent: Option<usize>, depth: usize, clusters: &mut Vec<Queue>) -> usize {
        let Scenario { c1, c2, module_rate, .. } = self.scenario;
        let manager = self.managers.len();
        let given = tree.name.as_deref().map(str::trim).filter(|name| !name.is_empty());
        let (label, kind, tier, capacity) = match tree.modules {
            None => {
                let label = (manager - clusters.len()).checked_sub(1).map(letter).unwrap_or_default();
                (label, Kind::Upper, depth, &c2.0 / Ratio::from(tree.children().len()))
            }
            Some(modules) => {
                let label = (clusters.len() + 1).to_string();
                clusters.push(Queue {
                    name: given.map_or_else(|| format!("Cluster {label}"), |name| format!("{name} cluster")),
                    kind: Kind::Cluster,
                    manager,
                    tier: self.levels + 1,
                    servers: modules,
                    capacity: &module_rate.0 * Ratio::from(modules),
                });
                (label, Kind::FirstLevel, self.levels, &c1.0 / Ratio::from(modules))
            }
        };
        let name = match given {
            Some(name) => name.into(),
            None if label.is_empty() => "Root".into(),
            None => format!("Manager {label}"),
        };
        self.queues.push(Queue { name, kind, manager, tier, servers: 1, capacity });
        self.managers.push(Manager {
            parent,
            children: Vec::new(),
            cluster: None,
            modules: tree.modules.unwrap_or(0),
            clusters: tree.modules.is_some().into(),
            demand: tree.modules.map_or(0.0, |_| tree.demand.unwrap_or(1.0)),
            fails_at: tree.fails_at,
        });
        for child in tree.children() {
            let child = self.add(child, Some(manager), depth + 1, clusters);
            self.managers[manager].modules += self.managers[child].modules;
            self.managers[manager].clusters += self.managers[child].clusters;
            self.managers[manager].children.push(child);
        }
        manager
    }

    /// The queues that a manager passes jobs down to.
    pub fn below(&self, manager: usize) -> &[usize] {
        let Manager { children, cluster, .. } = &self.managers[manager];
        if cluster.is_some() { cluster.as_slice() } else { children }
    }

    /// The queue that passes jobs down to this one.
    pub fn above(&self, queue: usize) -> Option<usize> {
        self.managers.get(queue).map_or(Some(self.queues[queue].manager), |manager| manager.parent)
    }

    pub fn times(&self, queue: usize) -> Times {
        if queue < self.managers.len() { self.scenario.handling_times } else { self.scenario.run_times }
    }

    pub fn tiers(&self) -> usize {
        self.levels + 2
    }

    pub fn tier_name(&self, tier: usize) -> String {
        match tier {
            _ if tier > self.levels => "Clusters".into(),
            _ if tier == self.levels => "First-level managers".into(),
            0 => self.queues[ROOT].name.clone(),
            _ => format!("Upper managers, level {}", tier + 1),
        }
    }

    pub fn check_queue(&self, path: impl Display, queue: usize) -> Result<()> {
        if queue < self.queues.len() {
            return Ok(());
        }
        Err(Error::at(path, format!("The queues are numbered from 0 to {}.", self.queues.len() - 1)))
    }
}

fn levels(tree: &Tree) -> usize {
    tree.children().iter().map(|child| levels(child) + 1).max().unwrap_or(0)
}
