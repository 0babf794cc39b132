//! The test of an equilibrium: can either player gain by changing alone?

use allot_exact::{Exact, Ratio};
use allot_lab::{Error, Result, Table, Why, check};
use schemars::JsonSchema;
use serde::Serialize;

use crate::game::{Game, Mix, expected};

#[derive(Serialize, JsonSchema)]
pub struct Verdict {
    pub is_equilibrium: bool,
    /// What the row player and the column player expect to earn.
    pub payoffs: [Exact; 2],
    pub finding: String,
    pub why: Why,
}

/// Scales each player's weights to probabilities.
pub fn mixes(game: &Game, weights: [&[Exact]; 2]) -> Result<[Mix; 2]> {
    let mix = |side: usize| {
        let (weights, count, path) =
            (weights[side], game.0[side].count(), ["question.row", "question.column"][side]);
        check::count(path, "weights", weights.len(), count..=count)?;
        let total = weights.iter().fold(Ratio::ZERO, |sum, weight| sum + &weight.0);
        if total.is_zero() || weights.iter().any(|weight| weight.0 < Ratio::ZERO) {
            return Err(Error::at(path, "No weight may be negative, and one must be above zero."));
        }
        Ok(weights.iter().map(|weight| &weight.0 / &total).collect())
    };
    Ok([mix(0)?, mix(1)?])
}

pub fn examine(game: &Game, mixes: &[Mix; 2]) -> Verdict {
    let earnings = [0, 1].map(|side| game.0[side].earnings(&mixes[1 - side]));
    let payoffs = [0, 1].map(|side| expected(&mixes[side], &earnings[side]));
    let deviation = |side: usize| {
        let (player, now) = (&game.0[side], &payoffs[side]);
        let (best, earns) = earnings[side].iter().enumerate().rev().max_by_key(|&(_, earns)| earns)?;
        (earns > now).then(|| {
            format!(
                "{} would get {earns} instead of {now} by switching to {}.",
                player.name, player.strategies[best]
            )
        })
    };
    let deviations: Vec<String> = (0..2).filter_map(deviation).collect();
    let profile = game.describe([&mixes[0], &mixes[1]]);
    let finding = match deviations.is_empty() {
        true => format!("{profile} is an equilibrium: neither player gains by switching alone."),
        false => format!("{profile} is not an equilibrium. {}", deviations.join(" ")),
    };
    let why = (0..2).fold(Why::new(&finding), |why, side| {
        let (player, other) = (&game.0[side], &game.0[1 - side]);
        let line = |own: usize| {
            let earns = &earnings[side][own];
            vec![
                player.strategies[own].clone(),
                mixes[side][own].to_string(),
                earns.to_string(),
                (earns - &payoffs[side]).to_string(),
            ]
        };
        why.text(format!(
            "While {} plays {}, {} expects {}:",
            other.name,
            other.describe(&mixes[1 - side]),
            player.name,
            payoffs[side]
        ))
        .table(Table::new(
            ["Strategy", "Played with chance", "Earns", "Gain from switching"],
            (0..player.count()).map(line),
        ))
    });
    Verdict { is_equilibrium: deviations.is_empty(), payoffs: payoffs.map(Exact), finding, why }
}
