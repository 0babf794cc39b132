//! Semenov and Korneev's design rules, and the shallowest tree that keeps every load within a target.

use allot_exact::{Ratio, float};
use allot_lab::words::{number, percent};
use schemars::JsonSchema;
use serde::Serialize;

use crate::scenario::Scenario;
use crate::tree::{MAX_MANAGERS, MAX_MODULES, Tree};

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Design {
    /// Rule 1: the fewest modules in all.
    pub modules: u32,
    /// Rule 2: the most of those modules that one first-level manager can feed.
    pub cluster_size: u32,
    /// How many clusters those two figures make.
    pub clusters: u32,
    /// The levels of upper managers that the paper's rule 4 asks for.
    pub levels_by_rule: usize,
    /// The levels of upper managers that are really needed.
    pub fewest_levels: usize,
    /// The designed tree's children for each manager, level by level from the root.
    pub fan_outs: Vec<u32>,
    /// The designed tree's modules in each cluster.
    pub modules_each: u32,
    #[serde(skip)]
    pub tree: Tree,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Obstacle {
    SlowRoot,
    TooLarge,
}

impl Obstacle {
    pub fn reason(self, scenario: &Scenario) -> String {
        let (stream, target) = (scenario.arrival_rate.to_float(), scenario.target_utilisation.to_float());
        match self {
            Self::SlowRoot => format!(
                "No tree carries {} jobs a second at a load of {}: one cluster is not enough, and a root with just two \
                 children needs C of at least {}.",
                number(stream),
                percent(target),
                number(2.0 * stream / target)
            ),
            Self::TooLarge => format!(
                "This stream needs a tree beyond the lab’s limits of {} managers and {} modules.",
                number(MAX_MANAGERS as f64),
                number(MAX_MODULES.into())
            ),
        }
    }
}

/// The paper's four constants, with v, C₁ and C cut down to the target load.
pub struct Rates {
    pub stream: Ratio,
    pub module: Ratio,
    pub c1: Ratio,
    pub c2: Ratio,
}

impl Rates {
    pub fn of(scenario: &Scenario) -> Self {
        let [module, c1, c2] = [&scenario.module_rate, &scenario.c1, &scenario.c2]
            .map(|rate| &rate.0 * &scenario.target_utilisation.0);
        Self { stream: scenario.arrival_rate.0.clone(), module, c1, c2 }
    }

    /// Rule 1, for each of so many equal clusters.
    pub fn modules(&self, clusters: u32) -> u32 {
        ceiling(&(&self.stream / Ratio::from(clusters) / &self.module))
    }

    /// Rule 2. It gives 0 when a manager is slower than one module.
    pub fn cluster_size(&self, modules: u32) -> u32 {
        root(&(&self.c1 * Ratio::from(modules) / &self.stream)).min(modules)
    }

    /// Rule 3, for each of so many managers that share the stream.
    pub fn fan_out(&self, managers: u32) -> u32 {
        floor(&(&self.c2 * Ratio::from(managers) / &self.stream))
    }

    /// The left side of rule 4.
    pub fn clusters_by_rule(&self, cluster_size: u32) -> Ratio {
        &self.stream * Ratio::from(cluster_size) / &self.c1
    }

    /// Rule 4. Rule 3 must hold, or the squares never grow.
    fn levels_by_rule(&self, cluster_size: u32) -> usize {
        let needed = self.clusters_by_rule(cluster_size);
        let bounds = std::iter::successors(Some(&self.c2 / &self.stream), |bound| Some(bound * bound));
        1 + bounds.take_while(|bound| *bound < needed).count()
    }

    /// The fewest clusters of any size. A cluster carries the most where its manager and its modules
    /// are equally fast, at √(C₁/v) modules, so the best size is the whole number on either side of that.
    pub fn fewest_clusters(&self) -> u32 {
        let carried = |size: u32| (&self.module * Ratio::from(size)).min(&self.c1 / Ratio::from(size));
        let size = root(&(&self.c1 / &self.module)).max(1);
        ceiling(&(&self.stream / carried(size).max(carried(size + 1))))
    }

    /// How many branches each level can end in, from 1 for no level, until there are enough.
    pub fn reaches(&self, clusters: u32) -> Vec<u32> {
        let next = |&reach: &u32| (reach < clusters).then(|| reach.saturating_mul(self.fan_out(reach)));
        std::iter::successors(Some(1), next).collect()
    }

    /// The fan-outs below `managers` branches that reach enough clusters with the fewest further managers.
    fn leanest(&self, managers: u32, levels: usize, clusters: u32) -> Option<(u32, Vec<u32>)> {
        let enough = clusters.div_ceil(managers);
        let choices = match levels {
            0 => return (enough == 1).then(|| (0, Vec::new())),
            1 => enough..=enough.min(self.fan_out(managers)),
            _ => 2..=enough.min(self.fan_out(managers)),
        };
        let plan = |fan_out: u32| {
            let (further, mut fan_outs) = self.leanest(managers * fan_out, levels - 1, clusters)?;
            fan_outs.insert(0, fan_out);
            Some((managers * fan_out + further, fan_outs))
        };
        choices.filter_map(plan).min()
    }
}

pub fn design(scenario: &Scenario) -> Result<Design, Obstacle> {
    let rates = Rates::of(scenario);
    let (modules, needed) = (rates.modules(1), rates.fewest_clusters());
    if modules > MAX_MODULES {
        return Err(Obstacle::TooLarge);
    }
    if needed > 1 && rates.fan_out(1) < 2 {
        return Err(Obstacle::SlowRoot);
    }
    if needed > MAX_MANAGERS as u32 {
        return Err(Obstacle::TooLarge);
    }
    let cluster_size = rates.cluster_size(modules).max(1);
    let clusters = modules.div_ceil(cluster_size).max(needed);
    let fewest_levels = rates.reaches(needed).len() - 1;
    // The rules' own count of clusters, unless fewer and larger ones save a level.
    let (managers, fan_outs) = [clusters, needed]
        .into_iter()
        .find_map(|clusters| rates.leanest(1, fewest_levels, clusters))
        .ok_or(Obstacle::TooLarge)?;
    let built: u32 = fan_outs.iter().product();
    let modules_each = rates.modules(built);
    if managers >= MAX_MANAGERS as u32 || built.saturating_mul(modules_each) > MAX_MODULES {
        return Err(Obstacle::TooLarge);
    }
    Ok(Design {
        modules,
        cluster_size,
        clusters,
        levels_by_rule: if clusters == 1 { 0 } else { rates.levels_by_rule(cluster_size) },
        fewest_levels,
        tree: Tree::regular(&fan_outs, &mut || modules_each),
        fan_outs,
        modules_each,
    })
}

/// Counts too large for a `u32` are far past the limits, so they may stop at its end.
fn floor(ratio: &Ratio) -> u32 {
    u32::try_from(ratio.floor()).unwrap_or(u32::MAX)
}

fn ceiling(ratio: &Ratio) -> u32 {
    u32::try_from(ratio.ceil()).unwrap_or(u32::MAX)
}

/// The square root, rounded down, and at most the limit on modules.
fn root(ratio: &Ratio) -> u32 {
    let whole = float(&Ratio::from(ratio.floor()));
    whole.sqrt().min(MAX_MODULES.into()) as u32
}
