//! The working behind the core and the nucleolus.

use allot_exact::Ratio;
use allot_lab::words::{fraction, listed};
use allot_lab::{Table, Why};

use crate::coalition::members;
use crate::model::{Model, Rule, sum};
use crate::scenario::Goal;
use crate::solve::Core;
use crate::stability::{Nucleolus, Round};

pub fn core(model: &Model, core: &Core) -> Why {
    let why = Why::new("The core holds the allocations on which no coalition would do better on its own.");
    let Some(least) = &core.least else { return why.text("A lone player has nobody to walk out on.") };
    if core.is_empty() {
        return with_caveat(model, proof(model, least, why));
    }
    let share =
        |(name, gain): (&String, &Ratio)| vec![name.clone(), model.written(&model.signed(gain.clone()))];
    let why = why
        .text("Here is one.")
        .table(Table::new(["Player", "Share"], model.names.iter().zip(&least.shares).map(share)));
    let tightest = listed(least.binding.iter().map(|&(coalition, _)| model.label(coalition)));
    why.text(if least.level.is_zero() {
        format!("The least core has ε = 0: in every stable allocation, {tightest} do just as well as on their own.")
    } else {
        format!(
            "Every coalition would lose at least {} by leaving it. No allocation gives more to all of {tightest}, so the least core has ε = {}.",
            model.written(&-&least.level),
            model.written(&least.level)
        )
    })
}

/// Bondareva and Shapley's test: a balanced family of coalitions that asks for more than there is.
fn proof(model: &Model, least: &Round, why: Why) -> Why {
    let (mut rows, mut demand) = (Vec::new(), Ratio::ZERO);
    for (coalition, weight) in least.balanced() {
        let value = model.value(members(coalition));
        let product = &value * &weight;
        rows.push(vec![
            model.label(coalition),
            model.written(&value),
            fraction(&weight),
            model.written(&product),
        ]);
        demand += product;
    }
    let (demand, whole) = (model.written(&demand), model.written(&model.whole()));
    why.text("These coalitions prove that there is none. Their weights count every player exactly once.")
        .table(Table::new(["Coalition", "On its own", "Weight", "Product"], rows))
        .text(model.say(
            format!("To keep them all, the shares would have to add up to at least {demand}, and there is only {whole}."),
            format!("To keep them all, the shares could add up to at most {demand}, and {whole} must be paid."),
        ))
        .text(format!("If walking out cost a coalition ε = {}, some allocation would just hold. That is the least core.", model.written(&least.level)))
}

pub fn nucleolus(model: &Model, found: &Nucleolus) -> Why {
    let row = |(index, round): (usize, &Round)| {
        let binding = round.binding.iter().map(|&(coalition, _)| model.label(coalition));
        let floored =
            round.floored.iter().map(|&player| format!("{} (as well off as alone)", model.names[player]));
        vec![
            (index + 1).to_string(),
            model.written(&round.level),
            binding.chain(floored).collect::<Vec<_>>().join("; "),
        ]
    };
    Why::new("A coalition’s excess is how much better it would do on its own.")
        .formula(model.say(r"e(S) = v(S) - \sum_{i \in S} x_i", r"e(S) = \sum_{i \in S} x_i - v(S)"))
        .text(
            "The nucleolus makes the largest excess as small as it can be, while every player does at least as well as \
             alone. It settles the coalitions that are stuck at that excess in every such allocation, and starts again \
             with the rest, until one allocation is left.",
        )
        .table(Table::new(["Round", "Largest excess", "Settled"], found.rounds.iter().enumerate().map(row)))
}

pub fn no_nucleolus(model: &Model) -> Why {
    let alone = model.alone();
    let why = Why::new("The nucleolus is chosen among the imputations: the allocations in which every player does at least as well as alone.")
        .text(format!(
            "There are none. One by one the players {verb} {} in all, and together they {verb} {}.",
            model.written(&sum(&alone)),
            model.written(&model.whole()),
            verb = model.say("get", "pay"),
        ));
    with_caveat(model, why)
}

fn with_caveat(model: &Model, why: Why) -> Why {
    if !matches!(model.rule, Rule::Executors { .. }) || model.goal == Goal::Cost {
        return why;
    }
    why.text(
        "Any overhead does this to executors. Each on a partition of its own, they finish more partitions a second \
         than as a team. A team is for finishing one partition sooner.",
    )
}
