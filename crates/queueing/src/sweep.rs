//! The same grid with one quantity changed, step by step.

use allot_exact::{Ratio, float, fraction};
use allot_lab::words::number;
use allot_lab::{Error, Result};
use allot_sim::Estimate;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::formulas;
use crate::grid::{Grid, Kind, ROOT};
use crate::load;
use crate::scenario::{Mode, Scenario};
use crate::simulation::Tell;
use crate::study::{Study, pooled};
use crate::tree::{MAX_MANAGERS, Tree};

const STEPS: u32 = 40;
const STEPS_BETWEEN_RUNS: u32 = 4;
const MOST_JOBS: u32 = 200_000;
const MOST_FAN_OUTS: u32 = 16;

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Quantity {
    ArrivalRate,
    C2,
    /// The children of every upper manager. The levels stay, and the same modules are dealt out evenly.
    FanOut,
}

#[derive(Serialize, JsonSchema)]
pub struct Sweep {
    pub over: Quantity,
    pub finding: String,
    pub points: Vec<Point>,
}

#[derive(Serialize, JsonSchema)]
pub struct Point {
    pub value: f64,
    /// The highest load among upper managers, among first-level managers and among clusters. In the
    /// decentralised mode the last is the load on all the clusters together.
    pub loads: [f64; 3],
    pub stable: bool,
    pub predicted: Option<f64>,
    pub refined: Option<f64>,
    /// Only some points are simulated.
    pub simulated: Option<Estimate>,
    /// Whether that run was too short for its interval to be trusted.
    pub short: bool,
}

struct Variant {
    value: f64,
    scenario: Scenario,
    /// In place of the grid's own.
    tree: Option<Tree>,
    simulated: bool,
}

pub fn sweep(grid: &Grid, tree: &Tree, over: Quantity, tell: Tell) -> Result<Sweep> {
    if over != Quantity::ArrivalRate && grid.levels == 0 {
        return Err(Error::new("This tree has no upper manager, so neither C nor the fan-out plays a part."));
    }
    let base = Scenario { tree: None, jobs: grid.scenario.jobs.min(MOST_JOBS), ..grid.scenario.clone() };
    let mut variants = match over {
        Quantity::ArrivalRate => arrival_rates(grid, &base),
        Quantity::C2 => constants(grid, &base),
        Quantity::FanOut => fan_outs(grid, &base),
    };
    variants.retain(|variant| variant.simulated || base.mode == Mode::Centralised);
    let (sound, mut points) = (without_failures(tree), Vec::new());
    for (step, variant) in variants.iter().enumerate() {
        let tell = &mut |done| tell((step as f64 + done) / variants.len() as f64);
        points.push(point(
            &Grid::new(&variant.scenario, variant.tree.as_ref().unwrap_or(&sound))?,
            variant,
            tell,
        )?);
    }
    Ok(Sweep { over, finding: finding(over, &points), points })
}

fn without_failures(tree: &Tree) -> Tree {
    let children = tree.children.as_ref().map(|children| children.iter().map(without_failures).collect());
    Tree { children, modules: tree.modules, demand: tree.demand, ..Tree::default() }
}

/// Up to the rate at which the tree is critical.
fn arrival_rates(grid: &Grid, base: &Scenario) -> Vec<Variant> {
    let limit = match base.mode {
        Mode::Centralised => load::limits(grid).swap_remove(ROOT),
        Mode::Decentralised => &base.module_rate.0 * Ratio::from(grid.managers[ROOT].modules),
    };
    let variant = |step: u32| {
        let rate = &limit * fraction(step, STEPS);
        let scenario = Scenario { arrival_rate: rate.clone().into(), ..base.clone() };
        let simulated = step.is_multiple_of(STEPS_BETWEEN_RUNS) || step == STEPS - 2;
        Variant { value: float(&rate), scenario, tree: None, simulated }
    };
    // The last step before the limit would dwarf the rest of the curve.
    (1..=STEPS).filter(|&step| step != STEPS - 1).map(variant).collect()
}

/// From half to three times the C at which the root would be critical if every job passed through it.
fn constants(grid: &Grid, base: &Scenario) -> Vec<Variant> {
    let critical = &base.arrival_rate.0 * Ratio::from(grid.managers[ROOT].children.len());
    let variant = |step: u32| {
        let c2 = &critical * fraction(8 + step, 16);
        let scenario = Scenario { c2: c2.clone().into(), ..base.clone() };
        Variant {
            value: float(&c2),
            scenario,
            tree: None,
            simulated: step.is_multiple_of(STEPS_BETWEEN_RUNS),
        }
    };
    (0..=STEPS).map(variant).collect()
}

/// Around the root's own fan-out.
fn fan_outs(grid: &Grid, base: &Scenario) -> Vec<Variant> {
    let (own, modules) = (grid.managers[ROOT].children.len() as u32, grid.managers[ROOT].modules);
    let variant = |fan_out: u32| {
        let clusters = fan_out
            .checked_pow(grid.levels as u32)
            .filter(|&count| count <= modules.min(MAX_MANAGERS as u32 / 2))?;
        let mut sizes = (0..clusters).map(|cluster| (modules + cluster) / clusters);
        let tree = Tree::regular(&vec![fan_out; grid.levels], &mut || sizes.next().unwrap_or(1));
        Some(Variant { value: fan_out.into(), scenario: base.clone(), tree: Some(tree), simulated: true })
    };
    let first = own.saturating_sub(MOST_FAN_OUTS / 2).max(2);
    (first..=(2 * own + 2).min(first + MOST_FAN_OUTS - 1)).filter_map(variant).collect()
}

fn point(grid: &Grid, variant: &Variant, tell: Tell) -> Result<Point> {
    let exact = (grid.scenario.mode == Mode::Centralised).then(|| load::loads(grid));
    let (loads, steady) = match exact {
        Some(loads) if !variant.simulated || !load::all_stable(&loads) => (loads, None),
        _ => {
            let study = Study::of(grid, tell)?;
            (exact.unwrap_or(study.loads), study.steady)
        }
    };
    let highest = |kind: Kind| {
        if kind == Kind::Cluster && grid.scenario.mode == Mode::Decentralised {
            return pooled(grid, &[]).utilisation;
        }
        let of_kind = grid.queues.iter().zip(&loads).filter(|(queue, _)| queue.kind == kind);
        of_kind.map(|(_, load)| load.utilisation).fold(0.0, f64::max)
    };
    let prediction = formulas::predict(grid, &loads, &formulas::stays(grid, &loads));
    Ok(Point {
        value: variant.value,
        loads: [Kind::Upper, Kind::FirstLevel, Kind::Cluster].map(highest),
        stable: load::all_stable(&loads),
        predicted: prediction.as_ref().map(|prediction| prediction.response),
        refined: prediction.filter(|prediction| !prediction.exact).map(|prediction| prediction.refined),
        simulated: steady.as_ref().map(|steady| steady.response),
        short: steady.is_some_and(|steady| steady.jobs_needed.is_some()),
    })
}

fn finding(over: Quantity, points: &[Point]) -> String {
    let time = |point: &Point| point.simulated.map_or(f64::INFINITY, |estimate| estimate.mean);
    let best =
        points.iter().filter(|point| point.stable).min_by(|one, other| time(one).total_cmp(&time(other)));
    let Some(best) = best else {
        return "No value in this range makes every queue stable, so only the loads are shown.".into();
    };
    let unstable = || points.iter().filter(|point| !point.stable).map(|point| number(point.value));
    match over {
        Quantity::ArrivalRate => match unstable().next() {
            Some(limit) => format!("At {limit} jobs a second the tree is no longer stable."),
            None => "The tree is stable at every rate tried.".into(),
        },
        Quantity::C2 => match unstable().next_back() {
            Some(limit) => format!(
                "The tree is not stable at C = {limit}. Well above that, faster upper managers gain little."
            ),
            None => "The tree is stable at every C tried.".into(),
        },
        Quantity::FanOut => format!(
            "More children slow the upper managers, and fewer make the clusters too large for theirs. Here {} each {}.",
            number(best.value),
            if unstable().count() + 1 == points.len() { "is the only stable choice" } else { "does best" }
        ),
    }
}
