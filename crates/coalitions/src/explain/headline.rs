use allot_exact::{Ratio, float};
use allot_lab::words::{listed, number, percent};
use allot_lab::{Figure, Headline, Table, Why};

use super::{power, stability};
use crate::model::{Model, Rule, sum};
use crate::solve::Solved;

/// Up to this many players, the headline gives everybody's share.
const FEW: usize = 4;

pub fn headline(model: &Model, solved: &Solved) -> Headline {
    let mut figures = Vec::new();
    if let Some(shares) = &solved.shapley {
        figures.push(figure(model, "Shapley value", shares, power::shapley(model, shares)));
    }
    if let Some(estimates) = &solved.sampled {
        let top = &estimates[largest(estimates.iter().map(|estimate| estimate.mean))];
        let value = format!("{} ± {}", number(top.mean), number(top.high - top.mean));
        figures.push(Figure::new("Largest Shapley value", value, power::sampled()));
    }
    match &solved.nucleolus {
        Some(Some(found)) => {
            let shares: Vec<Ratio> = found.shares.iter().map(|gain| model.signed(gain.clone())).collect();
            figures.push(figure(model, "Nucleolus", &shares, stability::nucleolus(model, found)));
        }
        Some(None) => figures.push(Figure::new("Nucleolus", "None", stability::no_nucleolus(model))),
        None => {}
    }
    if let Some(core) = &solved.core {
        let value = if core.is_empty() { "Empty" } else { "Not empty" };
        figures.push(Figure::new("Core", value, stability::core(model, core)));
    }
    if let Some(raw) = solved.raw_banzhaf.as_ref().filter(|_| figures.len() < 3) {
        let why = power::banzhaf(model, raw);
        figures.push(match crate::power::normalised(raw) {
            Some(shares) => figure(model, "Banzhaf value", &shares, why),
            None => Figure::new("Banzhaf value", "None", why),
        });
    }
    if figures.len() < 2 || figures.len() < 3 && is_divided(model) {
        figures.insert(0, together(model));
    }
    Headline { finding: finding(model, solved), figures }
}

/// A vote is always worth 1, which is no news.
fn is_divided(model: &Model) -> bool {
    !matches!(model.rule, Rule::Voting { .. })
}

/// The first of the largest.
fn largest(values: impl Iterator<Item = f64>) -> usize {
    values.enumerate().min_by(|a, b| b.1.total_cmp(&a.1)).map_or(0, |(player, _)| player)
}

fn figure(model: &Model, label: &str, shares: &[Ratio], why: Why) -> Figure {
    let all = shares.iter().take(FEW).map(|share| model.written(share)).collect::<Vec<_>>().join(", ");
    if shares.len() <= FEW && all.chars().count() <= 22 {
        return Figure::new(label, all, why);
    }
    let ends = [shares.iter().min(), shares.iter().max()].map(|end| number(end.map_or(0.0, float)));
    Figure::new(label, if ends[0] == ends[1] { format!("{} each", ends[0]) } else { ends.join(" to ") }, why)
}

fn together(model: &Model) -> Figure {
    let alone: Vec<Ratio> = (0..model.players()).map(|player| model.value([player])).collect();
    let rule = match model.rule {
        Rule::Listed { .. } => "Each coalition has the value that the table gives it.",
        Rule::Voting { .. } => "A coalition is worth 1 when its weights reach the quota, and otherwise 0.",
        Rule::Airport => "A coalition builds the longest runway that any of its members needs.",
        Rule::Bankruptcy { .. } => {
            "A coalition is sure of what is left once everyone outside it is paid in full."
        }
        Rule::Executors { .. } => {
            "A coalition that takes T seconds over the partition is worth 1/T partitions a second."
        }
    };
    let (whole, apart) = (model.written(&model.whole()), model.written(&sum(&alone)));
    let rows = model.names.iter().zip(&alone).map(|(name, value)| vec![name.clone(), model.written(value)]);
    let why = Why::new(rule)
        .text(format!("All together the players have {whole}. One by one they would have {apart} in all."))
        .table(Table::new(["Player", "Alone"], rows));
    Figure::new(model.say("To share", "To pay"), whole, why)
}

fn finding(model: &Model, solved: &Solved) -> String {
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
            let shares: Vec<Ratio> = found.shares.iter().map(|gain| model.signed(gain.clone())).collect();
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
