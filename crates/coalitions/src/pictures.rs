//! What the views draw besides the solutions themselves.

use allot_exact::{Ratio, float};
use allot_lab::words::number;
use allot_lab::{Result, Why};
use schemars::JsonSchema;
use serde::Serialize;

use crate::model::{Amount, Model, Rule};
use crate::scheduling::{finishing_time, split};
use crate::stability::{Gains, MAX_PLAYERS};

#[derive(Serialize, JsonSchema)]
pub struct Valued {
    pub coalition: String,
    pub value: Amount,
}

pub fn values(model: &Model) -> Result<Vec<Valued>> {
    model.at_most(MAX_PLAYERS, "game", "Every coalition is written out")?;
    let valued =
        |(coalition, value)| Valued { coalition: model.label(coalition), value: model.amount(value) };
    Ok(model.table().iter().enumerate().map(valued).collect())
}

/// The allocations in which each of three players does at least as well as alone.
#[derive(Serialize, JsonSchema)]
pub struct Triangle {
    /// For each player, the best share that the other two will stand for.
    pub limits: Vec<Amount>,
    /// The corners of the core, in order round it.
    pub core: Vec<Vec<Amount>>,
}

impl Triangle {
    pub fn of(model: &Model, gains: &Gains) -> Option<Self> {
        let surplus = Some(gains.surplus()).filter(|surplus| gains.players == 3 && *surplus > Ratio::ZERO)?;
        let corner = |lucky| {
            (0..3)
                .map(|player| gains.alone(player) + &surplus * Ratio::from(u8::from(player == lucky)))
                .collect()
        };
        let limits: Vec<Ratio> =
            (0..3).map(|player| gains.whole() - &gains.exact[0b111 ^ 1 << player]).collect();
        let core = (0..3)
            .fold((0..3).map(corner).collect(), |left: Vec<_>, player| cut(&left, player, &limits[player]));
        let core = core.iter().map(|shares| model.amounts_of_gains(shares)).collect();
        Some(Self { limits: model.amounts_of_gains(&limits), core })
    }
}

/// The part of a polygon in which the player gets no more than the limit (Sutherland and Hodgman's clipping).
fn cut(corners: &[Vec<Ratio>], player: usize, limit: &Ratio) -> Vec<Vec<Ratio>> {
    let mut kept: Vec<Vec<Ratio>> = Vec::new();
    for (from, to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
        let crossing = ((from[player] <= *limit) != (to[player] <= *limit)).then(|| {
            let part = (limit - &from[player]) / (&to[player] - &from[player]);
            from.iter().zip(to).map(|(from, to)| from + (to - from) * &part).collect()
        });
        for corner in (from[player] <= *limit).then(|| from.clone()).into_iter().chain(crossing) {
            if !kept.contains(&corner) {
                kept.push(corner);
            }
        }
    }
    kept
}

/// Times are in seconds, and those of a split include its overhead.
#[derive(Serialize, JsonSchema)]
pub struct Split {
    /// Each executor's part of the partition, in proportion to its capacity.
    pub parts: Vec<f64>,
    /// When each would finish the whole partition alone.
    pub alone: Vec<f64>,
    /// When each would finish an equal part.
    pub equally: Vec<f64>,
    /// When all finish their parts by capacity.
    pub together: f64,
    /// How much of that is overhead.
    pub overhead: f64,
    pub finding: String,
    pub why: Why,
}

impl Split {
    pub fn of(model: &Model) -> Option<Self> {
        let Rule::Executors { work, overhead } = &model.rule else { return None };
        let (capacities, work, each) = (model.rough_holdings(), float(work), float(overhead));
        let n = capacities.len();
        let (together, overhead) = (finishing_time(&capacities, work, each), each * (n - 1) as f64);
        let alone: Vec<f64> = capacities.iter().map(|capacity| work / capacity).collect();
        let equally: Vec<f64> = alone.iter().map(|time| time / n as f64 + overhead).collect();
        let slowest = |times: &[f64]| number(times.iter().copied().fold(0.0, f64::max));
        let mut finding = format!(
            "The partition takes {} s on the slowest executor, {} s in equal parts, and {} s split by capacity.",
            slowest(&alone),
            slowest(&equally),
            number(together)
        );
        let (team, time) = quickest_team(capacities.clone(), work, each);
        if team < n && time < together {
            let who = if team == 1 { "fastest executor".into() } else { format!("{team} fastest") };
            finding += &format!(" The {who} would take only {} s without the rest.", number(time));
        }
        let why = Why::new("Each executor takes a part of the partition D in proportion to its capacity w.")
            .formula(r"d_i = D \cdot \frac{w_i}{\sum_j w_j}")
            .text("Every part then takes the same time, so nobody waits. Each executor after the first adds the overhead h.")
            .formula(r"T = \frac{D}{\sum_j w_j} + h\,(n - 1)")
            .text(format!("Here that is {} s of work and {} s of overhead.", number(together - overhead), number(overhead)));
        Some(Self { parts: split(work, &capacities), alone, equally, together, overhead, finding, why })
    }
}

/// The size and time of the quickest coalition, which is always some number of the fastest executors.
fn quickest_team(mut capacities: Vec<f64>, work: f64, overhead: f64) -> (usize, f64) {
    capacities.sort_unstable_by(|a, b| b.total_cmp(a));
    let teams =
        (1..=capacities.len()).map(|size| (size, finishing_time(&capacities[..size], work, overhead)));
    teams.min_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or_default()
}
