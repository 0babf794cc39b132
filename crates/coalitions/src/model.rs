//! A checked game. Each player holds a number, and a rule values a coalition by what its members pool.

use std::borrow::Cow;

use allot_exact::{Exact, Ratio, UBig, float};
use allot_lab::words::{fraction, listed, number};
use allot_lab::{Error, Result};
use schemars::JsonSchema;
use serde::Serialize;

use crate::coalition::{Coalition, members, size};
use crate::scenario::Goal;

pub struct Model<'a> {
    pub names: Vec<String>,
    pub goal: Goal,
    pub rule: Rule<'a>,
    /// Each player's weight, cost, claim or capacity. In a listed game it is the player's bit.
    pub holdings: Vec<Ratio>,
}

pub enum Rule<'a> {
    /// `denominator` is common to all the values.
    Listed {
        values: Cow<'a, [Exact]>,
        denominator: UBig,
    },
    /// The quota and the weights are whole numbers.
    Voting {
        quota: Ratio,
    },
    Airport,
    /// The claims exceed the estate by `shortfall`. It and they are whole multiples of `unit`.
    Bankruptcy {
        shortfall: Ratio,
        unit: Ratio,
    },
    Executors {
        work: Ratio,
        overhead: Ratio,
    },
}

/// A fraction in lowest terms, or a floating-point number in a game of executors.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(untagged)]
pub enum Amount {
    Exact(Exact),
    Float(f64),
}

impl Model<'_> {
    pub fn players(&self) -> usize {
        self.names.len()
    }

    fn pooled(&self, pool: &Ratio, player: usize) -> Ratio {
        let own = &self.holdings[player];
        if matches!(self.rule, Rule::Airport) { pool.max(own).clone() } else { pool + own }
    }

    fn worth(&self, pool: &Ratio, members: usize) -> Ratio {
        match &self.rule {
            _ if members == 0 => Ratio::ZERO,
            Rule::Listed { values, .. } => values[float(pool) as Coalition].0.clone(),
            Rule::Voting { quota } => u8::from(pool >= quota).into(),
            Rule::Airport => pool.clone(),
            Rule::Bankruptcy { shortfall, .. } => (pool - shortfall).max(Ratio::ZERO),
            Rule::Executors { work, overhead } => pool / (work + overhead * pool * Ratio::from(members - 1)),
        }
    }

    pub fn value(&self, players: impl IntoIterator<Item = usize>) -> Ratio {
        let join = |(pool, count), player| (self.pooled(&pool, player), count + 1);
        let (pool, count) = players.into_iter().fold((Ratio::ZERO, 0), join);
        self.worth(&pool, count)
    }

    /// v(N).
    pub fn whole(&self) -> Ratio {
        self.value(0..self.players())
    }

    /// The value of each player alone.
    pub fn alone(&self) -> Vec<Ratio> {
        (0..self.players()).map(|player| self.value([player])).collect()
    }

    /// The value of every coalition. The caller sees to it that the players are few.
    pub fn table(&self) -> Vec<Ratio> {
        if let Rule::Listed { values, .. } = &self.rule {
            return values.iter().map(|value| value.0.clone()).collect();
        }
        let mut pools = vec![Ratio::ZERO];
        for player in 0..self.players() {
            for without in 0..pools.len() {
                pools.push(self.pooled(&pools[without], player));
            }
        }
        pools.iter().enumerate().map(|(coalition, pool)| self.worth(pool, size(coalition))).collect()
    }

    pub fn rough_holdings(&self) -> Vec<f64> {
        self.holdings.iter().map(float).collect()
    }

    /// Refuses `what` to a game of more than `most` players.
    pub fn at_most(&self, most: usize, path: &str, what: &str) -> Result<()> {
        if self.players() <= most {
            return Ok(());
        }
        Err(Error::at(
            path,
            format!("{what} for up to {most} players, and this game has {}.", self.players()),
        ))
    }

    pub fn is_exact(&self) -> bool {
        !matches!(self.rule, Rule::Executors { .. })
    }

    pub fn amount(&self, value: &Ratio) -> Amount {
        if self.is_exact() { Amount::Exact(value.clone().into()) } else { Amount::Float(float(value)) }
    }

    pub fn amounts(&self, values: &[Ratio]) -> Vec<Amount> {
        values.iter().map(|value| self.amount(value)).collect()
    }

    pub fn written(&self, value: &Ratio) -> String {
        if self.is_exact() { fraction(value) } else { number(float(value)) }
    }

    /// "A + C", for tables.
    pub fn label(&self, coalition: Coalition) -> String {
        let names: Vec<&str> = members(coalition).map(|player| self.names[player].as_str()).collect();
        if names.is_empty() { "nobody".into() } else { names.join(" + ") }
    }

    /// "A and C", for sentences.
    pub fn named(&self, coalition: Coalition) -> String {
        listed(members(coalition).map(|player| &self.names[player]))
    }

    /// The wording that suits the goal.
    pub fn say<T>(&self, of_gains: T, of_costs: T) -> T {
        if self.goal == Goal::Gain { of_gains } else { of_costs }
    }

    /// A cost is a negative gain. This turns the game's own numbers into gains, and back.
    pub fn signed(&self, value: Ratio) -> Ratio {
        if self.goal == Goal::Gain { value } else { -value }
    }

    pub fn all_signed(&self, values: &[Ratio]) -> Vec<Ratio> {
        values.iter().map(|value| self.signed(value.clone())).collect()
    }

    pub fn amounts_of_gains(&self, gains: &[Ratio]) -> Vec<Amount> {
        self.amounts(&self.all_signed(gains))
    }
}

pub fn sum<'a>(values: impl IntoIterator<Item = &'a Ratio>) -> Ratio {
    values.into_iter().fold(Ratio::ZERO, |sum, value| sum + value)
}

/// Refuses a unit too fine to count in.
pub fn common_unit<'a>(path: &str, values: impl IntoIterator<Item = &'a Ratio>) -> Result<Ratio> {
    let unit = allot_exact::common_unit(values);
    if *unit.denominator() > UBig::ONE << 512 {
        return Err(Error::at(
            path,
            "These fractions have too long a common denominator. Round them to decimals.",
        ));
    }
    Ok(unit)
}
