//! Would anybody walk out on these shares?

use allot_exact::{Exact, Ratio, float};
use allot_lab::{Result, Table, Why, check};
use schemars::JsonSchema;
use serde::Serialize;

use super::Gains;
use super::gains::{CLOSED, DOUBT, roughly_unhappiest};
use crate::coalition::{Coalition, Totals, members, size};
use crate::model::{Amount, Model, sum};
use crate::scenario::check_digits;

/// How many of the unhappiest coalitions the working lists.
const SHOWN: usize = 8;

#[derive(Serialize, JsonSchema)]
pub struct Verdict {
    pub shares: Vec<Amount>,
    /// The same, as the finding writes them.
    pub written: Vec<String>,
    pub in_core: bool,
    /// The players of the coalition that gains most by walking out, if any does.
    pub walks_out: Vec<usize>,
    pub finding: String,
    pub why: Why,
}

/// Checks typed shares, and gives the last player the rest if their share is left out.
pub fn allocation(model: &Model, typed: &[Exact]) -> Result<Vec<Ratio>> {
    let n = model.players();
    check::count("shares", "shares", typed.len(), n - 1..=n)?;
    check_digits(typed, |player| format!("shares[{player}]"))?;
    let mut shares: Vec<Ratio> = typed.iter().map(|share| share.0.clone()).collect();
    if shares.len() < n {
        shares.push(model.whole() - sum(&shares));
    }
    Ok(shares)
}

/// `shares` are in the game's own terms: what each gets, or what each pays.
pub fn examine(model: &Model, gains: &Gains, shares: &[Ratio]) -> Verdict {
    let gained = model.all_signed(shares);
    let rough: Vec<f64> = gained.iter().map(float).collect();
    // Executors' shares have been through floating point, so a difference of a rounding error is none.
    let rounding =
        if model.is_exact() { 0.0 } else { DOUBT * rough.iter().map(|share| share.abs()).sum::<f64>() };
    let rounding = Ratio::try_from(rounding).unwrap_or_default();
    // Whoever types 2.3 and 3.4 expects to read 5.7, not 57/10.
    let is_decimal = |value: &Ratio| (value * Ratio::from(1000)).is_int() && float(value).abs() < 1e9;
    let in_decimals = shares.iter().all(is_decimal);
    let written = |value: &Ratio| match in_decimals && is_decimal(value) && !value.is_int() {
        true => float(value).to_string().replace('-', "−"),
        false => model.written(value),
    };
    let held = |coalition: Coalition| written(&sum(members(coalition).map(|player| &shares[player])));
    let alone = |coalition: Coalition| written(&model.signed(gains.exact[coalition].clone()));

    let mut open = gains.open();
    let blocking = gains.unhappiest(&open, &gained, &rounding);
    let adds_up = (-&rounding..=rounding).contains(&(sum(&gained) - gains.whole()));
    let finding = match blocking {
        _ if !adds_up => {
            format!("These shares add up to {}, not {}.", written(&sum(shares)), written(&model.whole()))
        }
        None => "Nobody would walk out: these shares are in the core.".into(),
        Some(coalition) => format!(
            "{} would walk out, to {} {} {} instead of {} here.",
            model.named(coalition),
            model.say("get", "pay"),
            alone(coalition),
            if size(coalition) == 1 { "alone" } else { "on their own" },
            held(coalition),
        ),
    };

    let rough = Totals::<f64>::new(&rough);
    let rows = std::iter::from_fn(|| {
        let (coalition, _) = roughly_unhappiest(&open, &rough)?;
        open[coalition] = CLOSED;
        let excess = written(&gains.excess(coalition, &gained));
        Some(vec![model.label(coalition), alone(coalition), held(coalition), excess])
    });
    let why = Why::new(&finding)
        .text("A coalition’s excess is how much better it would do on its own, and it walks out if that is above 0. These have the largest.")
        .table(Table::new(["Coalition", "On its own", model.say("Gets here", "Pays here"), "Excess"], rows.take(SHOWN)));
    let walks_out = members(blocking.unwrap_or(0)).collect();
    Verdict {
        shares: model.amounts(shares),
        written: shares.iter().map(written).collect(),
        in_core: adds_up && blocking.is_none(),
        walks_out,
        finding,
        why,
    }
}
