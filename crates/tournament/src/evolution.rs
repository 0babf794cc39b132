//! Strategies that earn more leave more copies: in an endless population (the replicator equation), or in a
//! finite one where luck has a say (the Moran process).

use std::collections::BTreeMap;

use allot_lab::{Error, Result, check};
use allot_sim::Random;
use rand::RngExt;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::round_robin::RoundRobin;

#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Evolution {
    pub process: Process,
    pub generations: u32,
    /// How many individuals the Moran process has. A generation is that many births.
    pub population: u32,
    /// The chance that a child takes one of the entered strategies at random.
    pub mutation: f64,
    /// Each strategy's weight in the first generation, by key. Those left out weigh 1.
    pub start: BTreeMap<String, Option<f64>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Process {
    Replicator,
    Moran,
}

impl Default for Evolution {
    fn default() -> Self {
        Self {
            process: Process::Replicator,
            generations: 100,
            population: 60,
            mutation: 0.0,
            start: [].into(),
        }
    }
}

impl Evolution {
    pub fn check(&self) -> Result<()> {
        check::between("generations", "The number of generations", self.generations, 1.0..=10_000.0)?;
        check::between("population", "The population", self.population, 2.0..=1000.0)?;
        check::between("mutation", "The chance of a mutation", self.mutation, 0.0..=1.0)?;
        self.start.iter().try_for_each(|(key, weight)| {
            check::between(format_args!("start.{key:.40}"), "A weight", weight.unwrap_or(1.0), 0.0..=1e6)
        })
    }

    pub fn first_shares(&self, played: &RoundRobin) -> Result<Vec<f64>> {
        let weight = |key| self.start.get(key).copied().flatten().unwrap_or(1.0);
        let weights: Vec<f64> = played.entrants.iter().map(|entrant| weight(&entrant.profile.key)).collect();
        let sum: f64 = weights.iter().sum();
        if sum == 0.0 {
            return Err(Error::at("evolution.start", "Give at least one strategy a weight above 0."));
        }
        Ok(weights.iter().map(|weight| weight / sum).collect())
    }
}

/// `fitness[i][j]`: points a round of i against j, raised if need be so that no payoff is negative.
pub struct Fitness(Vec<Vec<f64>>);

impl Fitness {
    pub fn from(played: &RoundRobin) -> Self {
        let (rounds, floor) = (f64::from(played.terms.rounds), played.terms.points.lowest().min(0.0));
        let mut table = played.scores();
        table.iter_mut().flatten().for_each(|score| *score = (*score / rounds - floor).max(0.0));
        Self(table)
    }

    /// Of each strategy, in a population with these shares or head counts.
    pub fn among(&self, shares: &[f64]) -> Vec<f64> {
        self.0.iter().map(|row| row.iter().zip(shares).map(|(points, share)| points * share).sum()).collect()
    }

    /// One generation: each share is multiplied by its fitness over the population's mean fitness.
    pub fn replicate(&self, shares: &mut [f64], mutation: f64) {
        let fitness = self.among(shares);
        let mean: f64 = shares.iter().zip(&fitness).map(|(share, fitness)| share * fitness).sum();
        let stray = mutation / shares.len() as f64;
        for (share, fitness) in shares.iter_mut().zip(fitness) {
            let children = if mean > 0.0 { *share * fitness / mean } else { *share };
            *share = (1.0 - mutation) * children + stray;
        }
    }

    /// One generation of births. A parent is chosen by its points against all the others, and its child
    /// replaces someone chosen at random.
    pub fn moran(&self, heads: &mut [f64], mutation: f64, random: &mut Random) {
        let population: f64 = heads.iter().sum();
        if mutation == 0.0 && heads.contains(&population) {
            return;
        }
        let mut totals = self.among(heads);
        let mut claims = vec![0.0; heads.len()];
        for _ in 0..population as u32 {
            for (kind, claim) in claims.iter_mut().enumerate() {
                *claim = heads[kind] * (totals[kind] - self.0[kind][kind]).max(0.0);
            }
            let born = match random.random::<f64>() < mutation {
                true => Some(random.random_range(0..heads.len() as u32) as usize),
                false => choose(&claims, random).or_else(|| choose(heads, random)),
            };
            let (Some(born), Some(dead)) = (born, choose(heads, random)) else { return };
            heads[born] += 1.0;
            heads[dead] -= 1.0;
            totals.iter_mut().zip(&self.0).for_each(|(total, row)| *total += row[born] - row[dead]);
        }
    }
}

/// An index, with a chance in proportion to its weight. `None` if all weigh nothing.
fn choose(weights: &[f64], random: &mut Random) -> Option<usize> {
    let mut left = random.random::<f64>() * weights.iter().sum::<f64>();
    let found = weights.iter().position(|weight| {
        left -= weight;
        left < 0.0
    });
    found.or_else(|| weights.iter().rposition(|&weight| weight > 0.0))
}

/// Whole individuals in proportion to the shares. Those left over go to the largest remainders.
pub fn apportion(shares: &[f64], population: u32) -> Vec<u32> {
    let due = |kind: usize| shares[kind] * f64::from(population);
    let mut heads: Vec<u32> = (0..shares.len()).map(|kind| due(kind) as u32).collect();
    for _ in heads.iter().sum()..population {
        let remainders: Vec<f64> = (0..shares.len()).map(|kind| due(kind) - f64::from(heads[kind])).collect();
        heads[largest(&remainders)] += 1;
    }
    heads
}

/// The index of the largest value, and the first of several.
pub fn largest(values: &[f64]) -> usize {
    (0..values.len()).fold(0, |best, at| if values[at] > values[best] { at } else { best })
}
