//! The figures above the picture.

use allot_exact::{Ratio, float};
use allot_lab::words::{interval, number, percent};
use allot_lab::{Figure, Headline, Table, Why};

use super::finding::{FEW, finding, is_divided, largest};
use super::{power, stability};
use crate::model::{Model, Rule, sum};
use crate::pictures::Split;
use crate::solve::Solved;

pub fn headline(model: &Model, solved: &Solved, split: Option<&Split>) -> Headline {
    let time = |split: &Split| {
        Figure::new("Split by capacity", format!("{} s", number(split.together)), split.why.clone())
    };
    let mut figures: Vec<Figure> = split.map(time).into_iter().collect();
    if let Some(shares) = &solved.shapley {
        figures.push(figure(model, "Shapley value", shares, power::shapley(model, shares)));
    }
    if let Some(estimates) = &solved.sampled {
        let top = &estimates[largest(estimates.iter().map(|estimate| estimate.mean))];
        let value = interval(top.mean, top.high, &number);
        figures.push(Figure::new("Largest Shapley value", value, power::sampled()));
    }
    match &solved.nucleolus {
        Some(Some(found)) => {
            let shares = model.all_signed(&found.shares);
            figures.push(figure(model, "Nucleolus", &shares, stability::nucleolus(model, found)));
        }
        Some(None) if figures.len() < 2 => {
            figures.push(Figure::new("Nucleolus", "None", stability::no_nucleolus(model)))
        }
        _ => {}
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
    Headline { finding: finding(model, solved, split), figures }
}

fn figure(model: &Model, label: &str, shares: &[Ratio], why: Why) -> Figure {
    let all = shares.iter().take(FEW).map(|share| model.written(share)).collect::<Vec<_>>().join(", ");
    if shares.len() <= FEW && all.chars().count() <= 22 {
        return Figure::new(label, all, why);
    }
    let write = if is_divided(model) { number } else { percent };
    let ends = [shares.iter().min(), shares.iter().max()].map(|end| write(end.map_or(0.0, float)));
    Figure::new(label, if ends[0] == ends[1] { format!("{} each", ends[0]) } else { ends.join(" to ") }, why)
}

fn together(model: &Model) -> Figure {
    let alone = model.alone();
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
    Figure::new(
        if is_divided(model) { model.say("To share", "To pay") } else { "Power to share" },
        whole,
        why,
    )
}
