//! The same packing problem, many times over with one number changed.

use allot_lab::words::listed;
use schemars::JsonSchema;
use serde::Serialize;

use crate::algorithms::{Algorithm, Commentary, Effort, Method, levels};
use crate::generator::squares;
use crate::pool::{Goal, Pool};
use crate::published;

const SQUARES: std::ops::RangeInclusive<u32> = 10..=40;
/// The search's effort for each number of squares.
const BRIEF: f64 = 0.05;
const MOST_LEVELS: u64 = 150;

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Curve {
    pub algorithm: Algorithm,
    pub name: &'static str,
    pub values: Vec<f64>,
    /// What Saak (2015) prints at each point, if anything.
    pub printed: Vec<Option<f64>>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct SquaresSweep {
    pub finding: String,
    /// Each k, for the squares of side k, k − 1, ..., 1.
    pub counts: Vec<u32>,
    pub curves: Vec<Curve>,
    /// The measure that the published smallest area would have as a square, which no packing can beat.
    pub published: Vec<Option<f64>>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct LevelSweep {
    pub levels: Vec<u64>,
    pub curves: Vec<Curve>,
}

/// The paper's experiment.
pub fn over_squares(with_search: bool, seed: u32, tell: &mut dyn FnMut(f64)) -> SquaresSweep {
    let counts: Vec<u32> = SQUARES.collect();
    let pools: Vec<Pool> = counts.iter().map(|&k| Pool::new(&squares(k), 1, Goal::Measure, None)).collect();
    let curve = |algorithm: Algorithm| {
        let measure = |(index, pool): (usize, &Pool)| {
            let mut watch = |done, _: &_| tell((index as f64 + done) / pools.len() as f64);
            pool.measure(algorithm.run(pool, Effort { amount: BRIEF, seed }, &mut watch).packing.enclosure)
        };
        Curve {
            algorithm,
            name: algorithm.entry().name,
            values: pools.iter().enumerate().map(measure).collect(),
            printed: counts.iter().map(|&k| published::printed_measure(algorithm, k)).collect(),
        }
    };
    let algorithms = Algorithm::levels().into_iter().chain(with_search.then_some(Algorithm::Search));
    let curves: Vec<Curve> = algorithms.map(curve).collect();
    let floor = |pool: &Pool| Some(f64::from(published::area_for(pool)?) / (2.0 * pool.work()));
    SquaresSweep {
        finding: comparison(&counts, &curves),
        published: pools.iter().map(floor).collect(),
        counts,
        curves,
    }
}

fn comparison(counts: &[u32], curves: &[Curve]) -> String {
    let printed_at =
        |curve: &Curve| (0..counts.len()).filter(|&at| curve.printed[at].is_some()).collect::<Vec<_>>();
    let mut sentences = Vec::new();
    for curve in curves.iter().filter(|curve| !printed_at(curve).is_empty()) {
        let differs =
            |&at: &usize| curve.printed[at].is_some_and(|printed| (printed - curve.values[at]).abs() > 0.005);
        let (name, all) = (curve.name, printed_at(curve).len());
        let odd: Vec<u32> = (0..counts.len()).filter(differs).map(|at| counts[at]).collect();
        sentences.push(if odd.is_empty() {
            format!("{name} gives all {all} of the paper’s figures.")
        } else {
            format!(
                "{name} gives {} of {all}. It differs at k = {}, perhaps because the paper rounds or breaks a tie \
                 in a way that it does not state.",
                all - odd.len(),
                listed(odd)
            )
        });
    }
    if let [deficit, _, wave, ..] = curves {
        let upsets = printed_at(wave)
            .into_iter()
            .filter(|&at| counts[at] >= 22 && deficit.values[at] < wave.values[at]);
        let upsets = listed(upsets.map(|at| counts[at]));
        sentences
            .push(format!("The paper finds wave best from k = 22 on, but deficit beats it at {upsets}."));
    }
    sentences.join(" ")
}

/// The level algorithms at levels from a quarter below the usual one to a third above it.
pub fn over_levels(pool: &Pool, tell: &mut dyn FnMut(f64)) -> LevelSweep {
    let usual = pool.square_side().min(pool.limit());
    let (low, high) = (usual - usual / 4, (usual + usual.div_ceil(3)).min(pool.limit()));
    let steps = (high - low).clamp(1, MOST_LEVELS);
    let mut levels: Vec<u64> = (0..=steps).map(|step| low + (high - low) * step / steps).collect();
    levels.dedup();
    let (mut curves, runs) = (Vec::new(), Algorithm::levels().len() * levels.len());
    for algorithm in Algorithm::ALL {
        let Method::Level(rule) = algorithm.entry().method else { continue };
        let value = |(index, &level): (usize, &u64)| {
            tell((curves.len() * levels.len() + index) as f64 / runs as f64);
            pool.value(pool.cost(levels::pack(pool, rule, level, &mut Commentary::silent()).enclosure))
        };
        let values = levels.iter().enumerate().map(value).collect();
        curves.push(Curve { algorithm, name: algorithm.entry().name, values, printed: Vec::new() });
    }
    LevelSweep { levels, curves }
}
