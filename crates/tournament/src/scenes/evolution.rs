//! The population, generation by generation.

use allot_lab::words::{counted, number, percent};
use allot_lab::{Figure, Headline, Result, Table, Why};
use allot_sim::{Estimate, Tally, stream};
use schemars::JsonSchema;
use serde::Serialize;

use super::is_shown;

use crate::evolution::{Evolution, Fitness, Process, apportion, largest};
use crate::payoffs::{Move, place};
use crate::play::MORAN_STREAMS;
use crate::report::Scene;
use crate::round_robin::RoundRobin;
use crate::scenario::Scenario;

/// The most faces that the picture draws.
const CROWD: u32 = 60;
/// Births times strategies: about a second of work.
const TAKEOVER_BUDGET: f64 = 2e8;

#[derive(Serialize, JsonSchema)]
#[schemars(inline)]
pub struct History {
    /// Every generation, or about 200 spread evenly.
    pub generations: Vec<Generation>,
}

/// Lists are in the order of `scores`.
#[derive(Serialize, JsonSchema)]
pub struct Generation {
    pub number: u32,
    pub shares: Vec<f64>,
    /// The shares in whole individuals, 60 at most.
    pub crowd: Vec<u32>,
    pub story: String,
}

/// Calls `visit` with the shares of each generation, from 0.
fn evolve(
    scenario: &Scenario,
    fitness: &Fitness,
    mut shares: Vec<f64>,
    run: u32,
    visit: &mut dyn FnMut(u32, &[f64]),
) {
    let Evolution { process, generations, population, mutation, .. } = scenario.evolution;
    let mut heads: Vec<f64> = apportion(&shares, population).into_iter().map(f64::from).collect();
    let mut random = stream(scenario.seed, MORAN_STREAMS + run);
    for generation in 0..=generations {
        match process {
            Process::Replicator => {
                visit(generation, &shares);
                fitness.replicate(&mut shares, mutation);
            }
            Process::Moran => {
                shares
                    .iter_mut()
                    .zip(&heads)
                    .for_each(|(share, heads)| *share = heads / f64::from(population));
                visit(generation, &shares);
                fitness.moran(&mut heads, mutation, &mut random);
            }
        }
    }
}

pub fn stage(
    scenario: &Scenario,
    played: &RoundRobin,
    tell: &mut dyn FnMut(f64),
) -> Result<(Headline, Scene)> {
    let Evolution { process, generations: last, population, .. } = scenario.evolution;
    let crowd = if process == Process::Moran { population.min(CROWD) } else { CROWD };
    let fitness = Fitness::from(played);
    let mut generations = Vec::new();
    evolve(scenario, &fitness, scenario.evolution.first_shares(played)?, 0, &mut |number, shares| {
        if is_shown(number, last) {
            let story = story(played, &fitness, shares);
            generations.push(Generation {
                number,
                shares: shares.into(),
                crowd: apportion(shares, crowd),
                story,
            });
            tell(f64::from(number) / f64::from(last));
        }
    });
    Ok((headline(played, &scenario.evolution, &generations), Scene::Evolution(History { generations })))
}

/// A mean over everyone that an entrant may meet, a round.
fn facing(played: &RoundRobin, shares: &[f64], in_a_match: impl Fn(usize) -> f64) -> f64 {
    shares.iter().enumerate().map(|(other, share)| share * in_a_match(other)).sum::<f64>()
        / f64::from(played.terms.rounds)
}

fn earnings(played: &RoundRobin, shares: &[f64], entrant: usize) -> f64 {
    facing(played, shares, |other| played.score(entrant, other))
}

fn peace(played: &RoundRobin, shares: &[f64]) -> f64 {
    let own =
        |entrant: usize| facing(played, shares, |other| played.counts[entrant][other][place([Move::C; 2])]);
    shares.iter().enumerate().map(|(entrant, share)| share * own(entrant)).sum()
}

fn story(played: &RoundRobin, fitness: &Fitness, shares: &[f64]) -> String {
    let name = |entrant: usize| played.entrants[entrant].name();
    let fitness = fitness.among(shares);
    let seen = |entrant: &usize| shares[*entrant] >= 0.001;
    let among_seen = |sign: f64| {
        let signed = |entrant| if seen(&entrant) { sign * fitness[entrant] } else { f64::NEG_INFINITY };
        largest(&(0..shares.len()).map(signed).collect::<Vec<_>>())
    };
    let (best, worst) = (among_seen(1.0), among_seen(-1.0));
    let [most, least] = [best, worst].map(|entrant| number(earnings(played, shares, entrant)));
    match (0..shares.len()).filter(seen).count() {
        1 => format!("{} has the field to itself, and earns {most} a round.", name(best)),
        _ if most == least => format!("All who are left earn {most} a round, so none has an edge."),
        _ => format!(
            "In this crowd {} earns most, {most} a round, and {} least, {least}.",
            name(best),
            name(worst)
        ),
    }
}

fn headline(played: &RoundRobin, evolution: &Evolution, generations: &[Generation]) -> Headline {
    let name = |entrant: usize| played.entrants[entrant].name();
    let (first, last) = (&generations[0].shares, &generations[generations.len() - 1].shares);
    let leader = largest(last);
    let span = counted(evolution.generations as usize, "generation", "generations");
    let level = last.iter().filter(|&&share| share > last[leader] - 1e-9).count();
    let ending = match last[leader] {
        share if level > 1 => format!("{level} strategies are level at {} each after {span}", percent(share)),
        0.9995.. => format!("{} has taken over after {span}", name(leader)),
        share => format!("{} leads with {} after {span}", name(leader), percent(share)),
    };
    // A boom and bust: a share that grew by 15 points or more, and then lost most of what it had.
    let peaks: Vec<f64> = (0..last.len())
        .map(|entrant| {
            let peak = generations.iter().map(|generation| generation.shares[entrant]).fold(0.0, f64::max);
            if peak > first[entrant] + 0.15 && last[entrant] < peak / 2.0 { peak } else { 0.0 }
        })
        .collect();
    let finding = match largest(&peaks) {
        fallen if peaks[fallen] > 0.0 && fallen != leader => {
            format!("{} rises to {} and falls, and {ending}.", name(fallen), percent(peaks[fallen]))
        }
        _ => ending + ".",
    };

    let rule = match evolution.process {
        Process::Replicator => Why::new(
            "In each generation a share is multiplied by its strategy’s points over the population’s \
             mean.",
        )
        .formula(r"x_i \leftarrow x_i \cdot \frac{f_i}{\bar f}, \qquad f_i = \sum_j x_j\, a_{ij}"),
        Process::Moran => Why::new(
            "At each birth a parent is chosen in proportion to its points against all the others, and \
             its child replaces someone at random.",
        )
        .text("This is one run, and luck has a say. Another seed may end otherwise."),
    };
    let row = |entrant: usize| {
        let earns = |shares| number(earnings(played, shares, entrant));
        vec![name(entrant).into(), percent(first[entrant]), earns(first), percent(last[entrant]), earns(last)]
    };
    let table =
        Table::new(["Strategy", "First share", "Earned", "Last share", "Earns"], (0..last.len()).map(row));
    let [before, after] = [first, last].map(|shares| percent(peace(played, shares)));
    let why = Why::new(format!(
        "When two members meet at random, both cooperate in {before} of rounds in the first \
         generation, and in {after} in the last."
    ));
    let figures = vec![
        Figure::new(
            "Commonest at the end",
            if level > 1 { "A tie" } else { name(leader) },
            rule.table(table),
        ),
        Figure::new("Rounds where both cooperate", format!("{before} → {after}"), why),
    ];
    Headline { finding, figures }
}

#[derive(Serialize, JsonSchema)]
pub struct Takeovers {
    pub runs: u32,
    pub names: Vec<String>,
    /// Each entrant's mean share in the last generation.
    pub shares: Vec<Estimate>,
}

pub fn takeovers(scenario: &Scenario, played: &RoundRobin, tell: &mut dyn FnMut(f64)) -> Result<Takeovers> {
    let mut scenario = scenario.clone();
    scenario.evolution.process = Process::Moran;
    let Evolution { generations, population, .. } = scenario.evolution;
    let (fitness, start) = (Fitness::from(played), scenario.evolution.first_shares(played)?);
    let one_run = f64::from(generations) * f64::from(population) * start.len() as f64;
    let runs = (TAKEOVER_BUDGET / one_run).clamp(2.0, 400.0) as u32;
    let mut tallies = vec![Tally::default(); start.len()];
    for run in 0..runs {
        evolve(&scenario, &fitness, start.clone(), run, &mut |generation, shares| {
            if generation == generations {
                tallies.iter_mut().zip(shares).for_each(|(tally, &share)| tally.add(share));
            }
            if generation % 100 == 0 {
                tell((f64::from(run) + f64::from(generation) / f64::from(generations)) / f64::from(runs));
            }
        });
    }
    let names = played.entrants.iter().map(|entrant| entrant.name().into()).collect();
    Ok(Takeovers { runs, names, shares: tallies.iter().map(Tally::estimate).collect() })
}
