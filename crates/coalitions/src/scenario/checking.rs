//! From a scenario to a [`Model`], or to the reason why there is none.

pub use allot_lab::words::letter;
use std::borrow::Cow;
use std::fmt::Display;

use allot_exact::{Exact, IBig, Ratio, UBig};
use allot_lab::words::{fraction, number};
use allot_lab::{Error, Result, check};

use super::{Game, Goal, Scenario, table};
use crate::model::{Model, Rule, common_unit, sum};

pub const MAX_PLAYERS: usize = 200;
/// The most players whose coalitions are all visited.
pub const MAX_LISTED: usize = 20;
/// Above or below a fraction's line. It keeps every sum and square well inside floating point.
const MAX_DIGITS: usize = 40;

impl Scenario {
    pub(crate) fn model(&self) -> Result<Model<'_>> {
        check::between("samples", "The number of orders", self.samples, 100.0..=1e6)?;
        check::count("players", "names", self.players.len(), 0..=MAX_PLAYERS)?;
        let usual = if matches!(self.game, Game::Airport { .. }) { Goal::Cost } else { Goal::Gain };
        let mut given = Cow::Borrowed(&self.players);
        let (rule, holdings) = match &self.game {
            Game::Table { values } => {
                if given.is_empty() {
                    given = Cow::Owned(table::names_in(values));
                }
                check::count("game.values", "players", given.len(), 1..=MAX_LISTED)?;
                listed(table::in_order(values, &names(&given, given.len())?)?.into())?
            }
            Game::Vector { values } => vector(values)?,
            Game::Voting { quota, weights } => voting(quota, holdings("weights", weights)?)?,
            Game::Airport { costs } => (Rule::Airport, holdings("costs", costs)?),
            Game::Bankruptcy { estate, claims } => bankruptcy(estate, holdings("claims", claims)?)?,
            Game::Executors { capacities, work, overhead } => executors(capacities, *work, *overhead)?,
        };
        Ok(Model { names: names(&given, holdings.len())?, goal: self.goal.unwrap_or(usual), rule, holdings })
    }
}

fn names(given: &[String], players: usize) -> Result<Vec<String>> {
    check::count("players", "names", given.len(), 0..=players)?;
    let typed = |player: usize| given.get(player).map(|name| name.trim()).filter(|name| !name.is_empty());
    let names: Vec<String> =
        (0..players).map(|player| typed(player).map_or_else(|| letter(player), From::from)).collect();
    check::names(names.iter().map(String::as_str), |player| format!("players[{player}]"))?;
    Ok(names)
}

pub fn check_digits<'a>(
    values: impl IntoIterator<Item = &'a Exact>,
    path: impl Fn(usize) -> String,
) -> Result<()> {
    let most = UBig::from(10_u8).pow(MAX_DIGITS);
    let range = -IBig::from(most.clone())..IBig::from(most.clone());
    match values
        .into_iter()
        .position(|value| !range.contains(value.numerator()) || *value.denominator() > most)
    {
        Some(index) => {
            Err(Error::at(path(index), format!("Round this number to {MAX_DIGITS} digits or fewer.")))
        }
        None => Ok(()),
    }
}

fn amount(path: impl Display, value: &Exact) -> Result<Ratio> {
    check_digits([value], |_| path.to_string())?;
    if value.0 < Ratio::ZERO {
        return Err(Error::at(path, "This cannot be negative."));
    }
    Ok(value.0.clone())
}

fn holdings(field: &str, values: &[Exact]) -> Result<Vec<Ratio>> {
    check::count(format_args!("game.{field}"), "players", values.len(), 1..=MAX_PLAYERS)?;
    values
        .iter()
        .enumerate()
        .map(|(index, value)| amount(format_args!("game.{field}[{index}]"), value))
        .collect()
}

type Checked<'a> = Result<(Rule<'a>, Vec<Ratio>)>;

fn vector(values: &[Exact]) -> Checked<'_> {
    check::count("game.values", "values", values.len(), 2..=1 << MAX_LISTED)?;
    if !values.len().is_power_of_two() {
        let (count, more) = (values.len(), values.len().next_power_of_two());
        let [count, fewer, more] = [count, more / 2, more].map(|count| number(count as f64));
        let message = format!(
            "n players need 2ⁿ values, the first a 0 for nobody. Give {fewer} or {more}, not {count}."
        );
        return Err(Error::at("game.values", message));
    }
    if !values[0].is_zero() {
        return Err(Error::at("game.values[0]", "The first value is that of nobody, so it must be 0."));
    }
    check_digits(values, |index| format!("game.values[{index}]"))?;
    listed(values.into())
}

fn listed(values: Cow<'_, [Exact]>) -> Checked<'_> {
    let players = values.len().ilog2() as usize;
    // Every value is brought over this denominator, so its length times their number is the work.
    let longest = UBig::ONE << ((1 << 28) / values.len()).min(1 << 14);
    let mut denominator = UBig::ONE;
    for value in values.iter().filter(|value| !value.is_int()) {
        if (&denominator % value.denominator()).is_zero() {
            continue;
        }
        denominator *=
            Ratio::from_parts(denominator.clone().into(), value.denominator().clone()).denominator();
        if denominator > longest {
            let message = "These fractions have too long a common denominator. Round them to decimals.";
            return Err(Error::at("game.values", message));
        }
    }
    Ok((
        Rule::Listed { values, denominator },
        (0..players).map(|player| Ratio::from(1_u32 << player)).collect(),
    ))
}

/// The same vote in the smallest whole numbers.
fn voting(quota: &Exact, weights: Vec<Ratio>) -> Checked<'static> {
    if amount("game.quota", quota)?.is_zero() {
        return Err(Error::at(
            "game.quota",
            "The quota must be above 0, or a vote would pass with no votes.",
        ));
    }
    let unit = common_unit("game.weights", &weights)?;
    let quota = (&quota.0 / &unit).ceil().into();
    Ok((Rule::Voting { quota }, weights.iter().map(|weight| weight / &unit).collect()))
}

fn bankruptcy(estate: &Exact, claims: Vec<Ratio>) -> Checked<'static> {
    let owed = sum(&claims);
    let shortfall = &owed - amount("game.estate", estate)?;
    if shortfall < Ratio::ZERO {
        let message =
            format!("The claims come to only {}, so nobody is bankrupt. Lower the estate.", fraction(&owed));
        return Err(Error::at("game.estate", message));
    }
    let unit = common_unit("game.claims", claims.iter().chain([&shortfall]))?;
    Ok((Rule::Bankruptcy { shortfall, unit }, claims))
}

fn executors(capacities: &[f64], work: f64, overhead: f64) -> Checked<'static> {
    let read = |path: String, what: &str, value: f64, range| {
        check::between(&path, what, value, range)?;
        amount(&path, &Exact::from_float(value).map_err(|error| Error::at(&path, error.to_string()))?)
    };
    check::count("game.capacities", "executors", capacities.len(), 1..=MAX_PLAYERS)?;
    let capacity =
        |(index, &capacity)| read(format!("game.capacities[{index}]"), "A capacity", capacity, 1e-6..=1e12);
    let capacities = capacities.iter().enumerate().map(capacity).collect::<Result<_>>()?;
    let work = read("game.work".into(), "The work", work, 1e-6..=1e15)?;
    let overhead = read("game.overhead".into(), "The overhead", overhead, 0.0..=1e9)?;
    Ok((Rule::Executors { work, overhead }, capacities))
}
