//! Iterated dominance: strike out a strategy that another always beats, and look again at what is left.

use allot_exact::Ratio;
use schemars::JsonSchema;
use serde::Serialize;

use crate::equilibria;
use crate::game::{Game, Mix, Player};

#[derive(Clone, Copy, PartialEq)]
pub enum Dominance {
    /// Worse against everything than another strategy, or than a mix of others.
    Strict,
    /// Never better than one other strategy, and sometimes worse.
    Weak,
}

#[derive(Serialize, JsonSchema)]
pub struct Elimination {
    /// 0 for the row player, 1 for the column player.
    pub player: usize,
    pub strategy: usize,
    pub reason: String,
    /// No single strategy beats it.
    #[serde(skip)]
    pub by_a_mix: bool,
}

/// One strategy at a time, the row player's first. Under weak dominance another order may leave others.
pub fn eliminate(game: &Game, dominance: Dominance) -> Vec<Elimination> {
    let mut left = game.0.each_ref().map(|player| (0..player.count()).collect::<Vec<_>>());
    let mut steps = Vec::new();
    while let Some(step) = next(game, &left, dominance) {
        left[step.player].retain(|&strategy| strategy != step.strategy);
        steps.push(step);
    }
    steps
}

fn next(game: &Game, left: &[Vec<usize>; 2], dominance: Dominance) -> Option<Elimination> {
    let candidates = || (0..2).flat_map(|side| left[side].iter().map(move |&strategy| (side, strategy)));
    let by_one = candidates().find_map(|(side, strategy)| {
        let (player, other) = (&game.0[side], &game.0[1 - side]);
        let orders = |rival: usize| {
            left[1 - side]
                .iter()
                .map(move |&reply| player.payoffs[rival][reply].cmp(&player.payoffs[strategy][reply]))
        };
        let strictly = |rival: usize| orders(rival).all(|order| order.is_gt());
        let weakly = |rival: usize| {
            orders(rival).all(|order| order.is_ge()) && orders(rival).any(|order| order.is_gt())
        };
        let rival = *left[side]
            .iter()
            .find(|&&rival| strictly(rival) || dominance == Dominance::Weak && weakly(rival))?;
        let pays = if strictly(rival) { "more" } else { "at least as much, and sometimes more," };
        Some((
            side,
            strategy,
            format!("{} pays {pays} whatever {} still might do", player.strategies[rival], other.name),
        ))
    });
    let by_a_mix = by_one.is_none();
    let (side, strategy, cause) = by_one.or_else(|| {
        candidates().find_map(|(side, strategy)| {
            let mix = beating_mix(&game.0[side], strategy, &left[side], &left[1 - side])?;
            let (mix, other) = (game.0[side].describe(&mix), &game.0[1 - side].name);
            Some((side, strategy, format!("the mix of {mix} pays more whatever {other} still might do")))
        })
    })?;
    let reason = format!("{} drops {}: {cause}.", game.0[side].name, game.0[side].strategies[strategy]);
    Some(Elimination { player: side, strategy, reason, by_a_mix })
}

/// Let the player choose a rival strategy and an opponent choose a reply, with the rival's lead as the
/// stake. If that zero-sum game is worth more than nothing, its solution is a mix that always leads.
fn beating_mix(player: &Player, strategy: usize, own: &[usize], replies: &[usize]) -> Option<Mix> {
    let rivals: Vec<usize> = own.iter().copied().filter(|&rival| rival != strategy).collect();
    let lead = |rival: usize, reply: usize| &player.payoffs[rival][reply] - &player.payoffs[strategy][reply];
    if replies.iter().any(|&reply| rivals.iter().all(|&rival| lead(rival, reply) <= Ratio::ZERO)) {
        return None;
    }
    let nameless = |payoffs: Vec<Vec<Ratio>>| Player {
        name: String::new(),
        strategies: vec![String::new(); payoffs.len()],
        payoffs,
    };
    let contest = Game([
        nameless(
            rivals.iter().map(|&rival| replies.iter().map(|&reply| lead(rival, reply)).collect()).collect(),
        ),
        nameless(
            replies.iter().map(|&reply| rivals.iter().map(|&rival| -lead(rival, reply)).collect()).collect(),
        ),
    ]);
    let [weights, _] = equilibria::any(&contest)?;
    let always_leads = contest.0[1].earnings(&weights).iter().all(|loss| *loss < Ratio::ZERO);
    let weight =
        |own| rivals.iter().position(|&rival| rival == own).map_or(Ratio::ZERO, |at| weights[at].clone());
    always_leads.then(|| (0..player.count()).map(weight).collect())
}
