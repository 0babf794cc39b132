//! The working behind Shapley and Banzhaf values.

use allot_exact::{Ratio, float, fraction};
use allot_lab::words::{self, number};
use allot_lab::{Table, Why};

use crate::coalition::{Coalition, by_size, choose, size};
use crate::model::{Model, Rule, sum};
use crate::power::{self, airport};
use crate::stability::MAX_PLAYERS;

/// Up to this many players, the working has a line for each coalition.
const FEW: usize = 5;
const FORMULA: &str =
    r"\varphi_i = \sum_{S \not\ni i} \frac{|S|!\,(n - |S| - 1)!}{n!}\,\bigl(v(S \cup \{i\}) - v(S)\bigr)";
const ARRIVALS: &str = "Let the players arrive one by one, and credit each with what they add to those already \
    there. A player’s Shapley value is the average of that over every order of arrival.";

pub fn shapley(model: &Model, shares: &[Ratio]) -> Why {
    let rows = model.names.iter().zip(shares).map(|(name, share)| vec![name.clone(), model.written(share)]);
    Why::new(ARRIVALS)
        .formula(FORMULA)
        .text("The fraction is the share of the orders in which i finds exactly the coalition S waiting.")
        .table(Table::new(["Player", "Shapley value"], rows))
        .text(format!(
            "The values add up to {}. “Why?” beside a player gives their own sum.",
            model.written(&model.whole())
        ))
}

pub fn sampled() -> Why {
    Why::new(ARRIVALS)
        .text("This game has too many coalitions to visit, so the lab averages over random orders instead.")
        .text("The 95% interval halves when you draw four times as many. Do not trust it for a player who adds something in only a handful of them.")
}

pub fn banzhaf(model: &Model, raw: &[Ratio]) -> Why {
    let rows = model.names.iter().zip(raw).map(|(name, value)| vec![name.clone(), model.written(value)]);
    let total = sum(raw);
    Why::new(
        "Banzhaf’s value averages what a player adds over all coalitions of the others, each counted once.",
    )
    .formula(r"\beta_i = \frac{1}{2^{n-1}} \sum_{S \not\ni i} \bigl(v(S \cup \{i\}) - v(S)\bigr)")
    .table(Table::new(["Player", "Raw value"], rows))
    .text(if total.is_zero() {
        "These add up to 0, so they cannot be scaled to add up to 1.".into()
    } else {
        format!("Each is then divided by their total, {}, so that they add up to 1.", model.written(&total))
    })
}

pub fn player(model: &Model, player: usize, tell: &mut dyn FnMut(f64)) -> Why {
    let power = power::of(model, true, tell);
    let Some(shapley) = power.shapley else { return sampled() };
    let mut why = shapley_working(model, player, &shapley[player]);
    why.steps
        .extend(power.raw_banzhaf.into_iter().flat_map(|raw| banzhaf_working(model, player, &raw).steps));
    why
}

pub fn shapley_working(model: &Model, player: usize, value: &Ratio) -> Why {
    let name = &model.names[player];
    let why = match model.rule {
        Rule::Airport => by_stretch(model, player),
        _ if model.players() <= FEW => by_coalition(model, player),
        _ if model.players() <= MAX_PLAYERS => by_place(model, player),
        Rule::Voting { .. } => Why::new(format!(
            "{name} adds 1 on joining a coalition that loses without them and wins with them. The lab counts those \
             coalitions size by size, and gives each the share of the orders in which it is the one waiting."
        ))
        .formula(FORMULA),
        _ => Why::new(ARRIVALS).formula(FORMULA),
    };
    why.text(format!("So the Shapley value of {name} is {}.", model.written(value)))
}

pub fn banzhaf_working(model: &Model, player: usize, raw: &[Ratio]) -> Why {
    let (name, total) = (&model.names[player], sum(raw));
    let coalitions = number(libm::exp2(model.players() as f64 - 1.0));
    let mean = model.written(&raw[player]);
    let why = Why::new(format!(
        "Counting each of the {coalitions} coalitions of the others once, {name} adds {mean} on average."
    ));
    if total.is_zero() {
        return why;
    }
    let share = model.written(&(&raw[player] / &total));
    why.text(format!(
        "Those averages add up to {} over all players, so the Banzhaf value of {name} is {share}.",
        model.written(&total)
    ))
}

fn without(model: &Model, player: usize) -> impl Iterator<Item = Coalition> {
    [0].into_iter().chain(by_size(model.players())).filter(move |coalition| coalition & 1 << player == 0)
}

fn by_coalition(model: &Model, player: usize) -> Why {
    let (n, v) = (model.players(), model.table());
    let row = |waiting: Coalition| {
        let (before, after) = (&v[waiting], &v[waiting | 1 << player]);
        let (added, weight) = (after - before, fraction(1, n * choose(n - 1, size(waiting))));
        let [before, after, product, added] =
            [before, after, &(&added * &weight), &added].map(|x| model.written(x));
        vec![model.label(waiting), format!("{before} → {after}"), added, words::fraction(&weight), product]
    };
    Why::new(format!(
        "Whoever is waiting when {} arrives, note what is added, and weight it by the share of the orders in which \
         that happens. Then add up the last column.",
        model.names[player]
    ))
    .table(Table::new(["Waiting", "Value", "Added", "Share of orders", "Product"], without(model, player).map(row)))
}

fn by_place(model: &Model, player: usize) -> Why {
    let (n, v) = (model.players(), model.table());
    let mut added = vec![Ratio::ZERO; n];
    for waiting in without(model, player) {
        let step = &v[waiting | 1 << player] - &v[waiting];
        // Executors' values have thousands of different denominators, which an exact sum would multiply.
        added[size(waiting)] +=
            if model.is_exact() { step } else { float(&step).try_into().unwrap_or_default() };
    }
    let row = |(others, added): (usize, &Ratio)| {
        let coalitions = choose(n - 1, others);
        vec![
            (others + 1).to_string(),
            number(coalitions as f64),
            model.written(&(added / Ratio::from(coalitions))),
        ]
    };
    Why::new(format!(
        "{} is equally likely to arrive in each place, so take the average of the last column.",
        model.names[player]
    ))
    .table(Table::new(
        ["Place", "Coalitions that may be waiting", "Added on average"],
        added.iter().enumerate().map(row),
    ))
}

fn by_stretch(model: &Model, player: usize) -> Why {
    let used = airport::stretches(&model.holdings)
        .into_iter()
        .filter(|stretch| stretch.end <= model.holdings[player]);
    let row = |airport::Stretch { end, cost, users }| {
        let span = format!("{} to {}", model.written(&(&end - &cost)), model.written(&end));
        vec![span, model.written(&cost), users.to_string(), model.written(&(&cost / Ratio::from(users)))]
    };
    Why::new(format!(
        "Each stretch of runway is paid for by the first to arrive of those who need it, and that is each of them \
         equally often. {} needs these stretches.",
        model.names[player]
    ))
    .table(Table::new(["Stretch", "Cost", "Users", "Each pays"], used.map(row)))
}
