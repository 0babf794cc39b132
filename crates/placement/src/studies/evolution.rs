//! The genetic search replayed, with a record kept of its generations.

use schemars::JsonSchema;
use serde::Serialize;

use crate::layout::Layout;
use crate::room::{Genes, Room};
use crate::search::genetic::Population;
use crate::search::{Member, Tell, random};
use crate::today::Renumbering;

/// A longer run is recorded at even intervals.
const MAX_RECORDS: usize = 250;
/// Genes and hosts in all the champions together. Past it, only some of the champions are kept.
const CHAMPIONS_SIZE: usize = 8000;

#[derive(Debug, Serialize, JsonSchema)]
pub struct Evolution {
    pub generations: Vec<Generation>,
    /// Configurations that were the best so far, in order.
    pub champions: Vec<Champion>,
}

#[derive(Debug, Serialize, JsonSchema)]
pub struct Generation {
    /// 0 is the random start.
    pub number: usize,
    pub best: f64,
    pub mean: f64,
    /// The chance that two members drawn at random differ in a gene drawn at random.
    pub diversity: f64,
    /// The best of random search after as many evaluations.
    pub random: f64,
}

#[derive(Debug, Serialize, JsonSchema)]
pub struct Champion {
    /// The generation in which it appeared.
    pub generation: usize,
    pub chromosome: Chromosome,
    pub layout: Layout,
}

/// For each job, the host of each of its processes.
pub type Chromosome = Vec<Vec<usize>>;

pub fn chromosome(room: &Room, genes: &[usize]) -> Chromosome {
    room.spans.iter().map(|span| genes[span.clone()].to_vec()).collect()
}

pub fn of(room: &Room, tell: Tell) -> Evolution {
    let (settings, seed) = (room.scenario.genetic, room.scenario.seed);
    let (mut population, mut draws) = (Population::new(room, seed), random::draws(room, seed));
    let (mut generations, mut champions, mut random) = (Vec::new(), Vec::<(usize, Genes)>::new(), 0.0);
    for number in 0..=settings.generations {
        if number > 0 {
            population.advance(&mut |_, _| ());
        }
        let evaluations = if number == 0 { settings.population } else { settings.children() };
        random = draws.by_ref().take(evaluations).map(|member| member.score.fitness).fold(random, f64::max);
        if champions.last().is_none_or(|(_, genes)| *genes != population.best.genes) {
            champions.push((number, population.best.genes.clone()));
        }
        if number % settings.generations.div_ceil(MAX_RECORDS) == 0 || number == settings.generations {
            let members = &population.members;
            let mean = members.iter().map(|member| member.score.fitness).sum::<f64>() / members.len() as f64;
            generations.push(Generation {
                number,
                best: members[0].score.fitness,
                mean,
                diversity: diversity(room, members),
                random,
            });
        }
        tell(number as f64 / settings.generations as f64);
    }
    let renumbering = Renumbering::towards_today(room, &population.best.genes);
    let last = champions.len() - 1;
    let interval = champions.len().div_ceil(CHAMPIONS_SIZE / (room.processes() + room.hosts()));
    let kept = champions.into_iter().enumerate().filter(|(place, _)| place % interval == 0 || *place == last);
    let champions = kept.map(|(_, (generation, genes))| {
        let genes = renumbering.apply(&genes);
        Champion {
            generation,
            chromosome: chromosome(room, &genes),
            layout: Layout::new(room, room.decode(&genes)),
        }
    });
    Evolution { generations, champions: champions.collect() }
}

fn diversity(room: &Room, members: &[Member]) -> f64 {
    let (mut seen, mut agreeing) = (vec![0_u32; room.hosts()], 0.0);
    for gene in 0..room.processes() {
        seen.fill(0);
        for member in members {
            agreeing += f64::from(seen[member.genes[gene]]);
            seen[member.genes[gene]] += 1;
        }
    }
    let pairs = (members.len() * (members.len() - 1) / 2) as f64 * room.processes() as f64;
    if pairs > 0.0 { 1.0 - agreeing / pairs } else { 0.0 }
}
