//! The one sentence that states the result.

use allot_exact::{Ratio, float};
use allot_lab::words::{listed, number, percent};

use crate::model::{Model, Rule, sum};
use crate::pictures::Split;
use crate::solve::Solved;

/// Up to this many players, the headline gives everybody's share.
pub const FEW: usize = 4;

/// A vote is always worth 1, which is no news.
pub fn is_divided(model: &Model) -> bool {
    !matches!(model.rule, Rule::Voting { .. })
}

/// The first of the largest.
pub fn largest(values: impl Iterator<Item = f64>) -> usize {
    values.enumerate().min_by(|a, b| b.1.total_cmp(&a.1)).map_or(0, |(player, _)| player)
}

pub fn finding(model: &Model, solved: &Solved, split: Option<&Split>) -> String {
    if let (Some(split), Some(shares)) = (split, &solved.shapley) {
        return team(model, split, shares);
    }
    let core = solved.core.as_ref();
    let stability = match core.and_then(|core| Some((core, core.shapley.as_ref()?))) {
        Some((core, _)) if core.is_empty() => {
            ", but whatever the shares, some coalition would walk out".into()
        }
        Some((_, verdict)) if verdict.in_core => ", and nobody would walk out".into(),
        Some((_, verdict)) if verdict.walks_out.len() <= FEW => {
            format!(
                ", but {} would walk out",
                listed(verdict.walks_out.iter().map(|&player| &model.names[player]))
            )
        }
        Some((_, verdict)) => format!(", but {} of the players would walk out", verdict.walks_out.len()),
        None => String::new(),
    };
    let rough: Option<Vec<f64>> = match (&solved.shapley, &solved.sampled) {
        (Some(shares), _) => Some(shares.iter().map(float).collect()),
        (_, sampled) => {
            sampled.as_ref().map(|estimates| estimates.iter().map(|estimate| estimate.mean).collect())
        }
    };
    let gives = model.say("gives", "charges");
    match (&solved.shapley, rough, &solved.nucleolus) {
        (_, Some(power), _) if !is_divided(model) => vote(model, &power, solved.shapley.as_deref()),
        (Some(shares), ..) => {
            format!("The Shapley value {gives} {}{stability}.", who_gets_what(model, shares))
        }
        (_, Some(means), _) => {
            let top = largest(means.iter().copied());
            format!("The Shapley value {gives} {} the most, about {}.", model.names[top], number(means[top]))
        }
        (_, _, Some(Some(found))) => {
            let shares = model.all_signed(&found.shares);
            format!("The nucleolus {gives} {}.", who_gets_what(model, &shares))
        }
        _ => match core {
            Some(core) if core.is_empty() => "Whatever the shares, some coalition would walk out.".into(),
            Some(_) => "There are shares on which nobody would walk out.".into(),
            None => format!(
                "The players have {} to {}.",
                model.written(&model.whole()),
                model.say("share", "pay")
            ),
        },
    }
}

fn who_gets_what(model: &Model, shares: &[Ratio]) -> String {
    let gets = |player: usize| format!("{} to {}", model.written(&shares[player]), model.names[player]);
    if shares.len() <= FEW {
        return listed((0..shares.len()).map(gets));
    }
    let [top, bottom] = [1.0, -1.0].map(|sign| largest(shares.iter().map(|share| sign * float(share))));
    if top == bottom {
        return format!("everybody {}", model.written(&shares[0]));
    }
    let [most, least] = [top, bottom].map(|player| (&model.names[player], model.written(&shares[player])));
    format!("{} the most, {}, and {} the least, {}", most.0, most.1, least.0, least.1)
}

fn team(model: &Model, split: &Split, shares: &[Ratio]) -> String {
    let opening = format!("Split by capacity, the partition takes {} s", number(split.together));
    let [top, bottom] = [1.0, -1.0].map(|sign| largest(shares.iter().map(|share| sign * float(share))));
    if shares[bottom] < Ratio::ZERO {
        return format!(
            "{opening}, and {} slows a team down on average: its Shapley value is negative.",
            model.names[bottom]
        );
    }
    let credit = percent(float(&shares[top]) * split.together);
    format!("{opening}, and the Shapley value credits {} with {credit} of that speed.", model.names[top])
}

fn vote(model: &Model, power: &[f64], exact: Option<&[Ratio]>) -> String {
    if model.whole().is_zero() {
        return "Even all the votes together fall short of the quota, so nobody has any power.".into();
    }
    let (weights, votes) = (model.rough_holdings(), float(&sum(&model.holdings)));
    let [top, bottom] = [1.0, -1.0].map(|sign| largest(weights.iter().map(|weight| sign * weight)));
    if top == bottom {
        return format!("Equal votes give equal power: {} each.", percent(1.0 / weights.len() as f64));
    }
    let about = if exact.is_some() { "" } else { "about " };
    let has = |voter: usize| {
        let share = match power[voter] {
            0.0 if exact.is_some() => "none".into(),
            ..0.001 => "under 0.1%".into(),
            share => format!("{about}{}", percent(share)),
        };
        (&model.names[voter], percent(weights[voter] / votes), share)
    };
    let (top, bottom) = (has(top), has(bottom));
    format!(
        "{} has {} of the votes and {} of the power, while {} has {} of the votes and {} of the power.",
        top.0, top.1, top.2, bottom.0, bottom.1, bottom.2
    )
}
