//! Exercises on Shapley values, voting power and splitting by capacity.

use allot_exact::{Ratio, float, fraction};
use allot_lab::exercise::{Expects, Task, numbers};
use allot_lab::words::{listed, number};
use allot_lab::{Result, Table, Why};

use super::{WITHIN, small, table_of_players, table_of_values, tabled, unsuitable};
use crate::coalition::{by_size, members};
use crate::explain::{banzhaf_working, shapley_working};
use crate::model::{Model, Rule, sum};
use crate::power::{self, normalised};
use crate::scenario::{Game, Scenario};

/// The Shapley values and the raw Banzhaf values.
fn values(model: &Model) -> (Vec<Ratio>, Vec<Ratio>) {
    let power = power::of(model, true, &mut |_| ());
    (power.shapley.unwrap_or_default(), power.raw_banzhaf.unwrap_or_default())
}

pub fn shapley(scenario: &Scenario) -> Result<Task> {
    let model = tabled(scenario)?;
    let (n, name, (shapley, raw)) = (model.players(), &model.names[0], values(&model));
    let (coalitions, orders) = (1_usize << (n - 1), (1..=n).product::<usize>());
    let slips = vec![
        (
            &raw[0] * fraction(coalitions, orders),
            format!(
                "That gives every coalition the weight 1/{orders}, as the paper does. But {name} arrives first in more than one order, and last in more than one too."
            ),
        ),
        (
            raw[0].clone(),
            format!(
                "That is the plain average over the {coalitions} coalitions. Average over the {orders} orders of arrival."
            ),
        ),
        (
            model.whole() / Ratio::from(n),
            "That is an equal share, which takes no notice of what each player adds.".into(),
        ),
    ];
    Ok(Task {
        prompt: table_of_values(&model).text(format!("What is the Shapley value of {name}?")),
        expects: Expects::Number { value: shapley[0].clone(), within: WITHIN, slips },
        hint: format!(
            "Write out all {orders} orders of arrival. In each, note how much the value rises when {name} comes in."
        ),
        working: shapley_working(&model, 0, &shapley[0]),
    })
}

pub fn airport(scenario: &Scenario) -> Result<Task> {
    let model = small(scenario)?;
    if !matches!(model.rule, Rule::Airport) || model.whole().is_zero() {
        return Err(unsuitable("an airport"));
    }
    let (player, (shapley, _)) = (model.players() - 2, values(&model));
    let slips = vec![
        (model.whole() / Ratio::from(model.players()), "That is an equal share, which makes small aircraft pay for runway that they never use.".into()),
        (
            model.whole() * &model.holdings[player] / sum(&model.holdings),
            "That shares the cost in proportion to need. The Shapley value shares each stretch equally among its users.".into(),
        ),
    ];
    Ok(Task {
        prompt: Why::new("These aircraft share one runway, which must be long enough for them all.")
            .table(table_of_players(&model, "Cost of the runway it needs", &model.holdings))
            .text(format!("What does {} pay under the Shapley value?", model.names[player])),
        expects: Expects::Number { value: shapley[player].clone(), within: WITHIN, slips },
        hint:
            "Cut the runway where each aircraft’s need ends. Who uses the first stretch? Who uses the second?"
                .into(),
        working: shapley_working(&model, player, &shapley[player]),
    })
}

pub fn voting_power(scenario: &Scenario) -> Result<Task> {
    let model = small(scenario)?;
    let (name, (shapley, raw)) = (&model.names[0], values(&model));
    let (Game::Voting { quota, weights }, Some(banzhaf)) = (&scenario.game, normalised(&raw)) else {
        return Err(unsuitable("a vote that can be won"));
    };
    let slips = vec![
        (
            &model.holdings[0] / sum(&model.holdings),
            "That is the share of the votes. Power comes from swings.".into(),
        ),
        (
            raw[0].clone(),
            "That is the raw value. Divide by all the voters’ swings, not by the number of coalitions."
                .into(),
        ),
        (
            shapley[0].clone(),
            "That is the Shapley value, which counts orders. Banzhaf’s counts coalitions.".into(),
        ),
    ];
    let wins = model.table();
    let row = |winners: usize| {
        let swings = members(winners).filter(|voter| wins[winners ^ 1 << voter].is_zero());
        vec![model.label(winners), listed(swings.map(|voter| &model.names[voter]))]
    };
    let winning = by_size(model.players()).filter(|&coalition| !wins[coalition].is_zero());
    let mut working =
        Why::default().table(Table::new(["Winning coalition", "Loses without"], winning.map(row)));
    working.steps.extend(banzhaf_working(&model, 0, &raw).steps);
    Ok(Task {
        prompt: Why::new(format!("A motion passes with {quota} votes or more."))
            .table(table_of_players(&model, "Votes", weights))
            .text(format!("A voter swings a winning coalition if it would lose without them. What share of all the swings, from 0 to 1, belongs to {name}? This is the Banzhaf value.")),
        expects: Expects::Number { value: banzhaf[0].clone(), within: WITHIN, slips },
        hint: "List the winning coalitions, and in each one underline the voters that it cannot do without.".into(),
        working,
    })
}

pub fn heavy_partition(scenario: &Scenario) -> Result<Task> {
    let model = small(scenario)?;
    let Rule::Executors { work, overhead } = &model.rule else { return Err(unsuitable("executors")) };
    let (n, names, capacities) = (model.players(), model.names.clone(), model.rough_holdings());
    let (size, delay) = (float(work), float(overhead) * (n - 1) as f64);
    let shortest = size / capacities.iter().sum::<f64>();
    let deadline = (shortest + delay).floor() + 1.0;
    let parts: Vec<Ratio> =
        model.holdings.iter().map(|capacity| work * capacity / sum(&model.holdings)).collect();
    let written = |parts: &[Ratio]| parts.iter().map(Ratio::to_string).collect::<Vec<_>>().join("; ");
    let prompt = Why::new(format!(
        "A partition of {size} MB is to be split over these executors, which work at the same time. Gathering the results \
         takes {} s more at the end.",
        number(delay)
    ))
    .table(table_of_players(&model, "MB a second", &capacities))
    .text(format!("Split it so that all is done within {deadline} s."));
    let working =
        Why::new("Give each executor a part in proportion to its capacity, so that none waits for another.")
            .table(table_of_players(&model, "Part (MB)", &parts))
            .text(format!(
                "Each part takes {} s, and all is done after {} s.",
                number(shortest),
                number(shortest + delay)
            ));
    let check = move |answer: &str| {
        let parts: Vec<f64> = numbers(answer, n)?.iter().map(float).collect();
        let total: f64 = parts.iter().sum();
        if parts.iter().any(|&part| part < 0.0) {
            return Err("A part cannot be negative.".into());
        }
        if (total - size).abs() > WITHIN * n as f64 {
            return Err(format!("Those parts add up to {total:.2} MB, not {size}."));
        }
        let Some(late) =
            (0..n).find(|&executor| (parts[executor] - WITHIN) / capacities[executor] + delay > deadline)
        else {
            return Ok(());
        };
        let time = parts[late] / capacities[late];
        Err(format!(
            "{} needs {} s for its part, so all is done only after {} s.",
            names[late],
            number(time),
            number(time + delay)
        ))
    };
    Ok(Task {
        prompt,
        expects: Expects::Construction {
            format: format!(
                "Give the parts of {} in MB, parted by semicolons, as fractions or to two decimals.",
                listed(&model.names)
            ),
            solution: written(&parts),
            spoiled: written(&vec![work / Ratio::from(n); n]),
            check: Box::new(check),
        },
        hint: "The work ends when the slowest part does. What parts would make them all end together?".into(),
        working,
    })
}
