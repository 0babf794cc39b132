//! Ways to look for a good configuration. Each returns one that fits the hosts' memory.

pub mod exhaustive;
pub mod first_fit;
pub mod genetic;
pub mod mutation;
pub mod random;
mod repair;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::fitness::{Judge, Score};
use crate::room::{Genes, Room};

/// Hears how much of the work is done, from 0 to 1.
pub type Tell<'a> = &'a mut dyn FnMut(f64);

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Method {
    /// Breeds configurations by selection, crossover and mutation.
    Genetic,
    /// Draws as many configurations as the genetic search evaluates, and keeps the best.
    Random,
    /// Gives each process the first free core.
    FirstFit,
    /// Tries every configuration.
    Exhaustive,
}

impl Method {
    pub const ALL: [Self; 4] = [Self::Genetic, Self::Random, Self::FirstFit, Self::Exhaustive];

    pub(crate) fn search(self, room: &Room, seed: u32, tell: Tell) -> Member {
        match self {
            Self::Genetic => genetic::search(room, seed, tell),
            Self::Random => random::search(room, seed, tell),
            Self::FirstFit => first_fit::search(room),
            Self::Exhaustive => exhaustive::search(room, tell),
        }
    }

    pub(crate) fn evaluations(self, room: &Room) -> f64 {
        match self {
            Self::Genetic | Self::Random => room.scenario.genetic.evaluations() as f64,
            Self::FirstFit => 1.0,
            Self::Exhaustive => exhaustive::size(room),
        }
    }

    /// As it stands inside a sentence.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Genetic => "the genetic search",
            Self::Random => "random search",
            Self::FirstFit => "first fit",
            Self::Exhaustive => "the exhaustive search",
        }
    }

    pub(crate) fn rule(self) -> &'static str {
        match self {
            Self::Genetic => {
                "The genetic search starts from random configurations. Parents win tournaments, a child joins the start of \
                 one to the end of the other and may mutate, and the fittest few pass on unchanged. It is given no head start."
            }
            Self::Random => {
                "Random search draws configurations just as the genetic search draws its first generation, makes the same \
                 number of evaluations in all, and keeps the best."
            }
            Self::FirstFit => {
                "First fit gives each process, job after job, the first host with a free core and enough memory. When the \
                 cores run out it takes the host with the fewest processes to a core, and if memory runs out it packs by memory alone."
            }
            Self::Exhaustive => {
                "The exhaustive search tries every way to deal each job’s processes among the hosts, so no search can beat its fitness."
            }
        }
    }
}

/// A configuration that fits, with its score.
#[derive(Clone)]
pub struct Member {
    pub genes: Genes,
    pub score: Score,
}

impl Member {
    /// `None` when the genes exceed a host's memory.
    fn new(judge: &mut Judge, mut genes: Genes) -> Option<Self> {
        judge.room.tidy(&mut genes);
        judge.score(&genes).map(|score| Self { genes, score })
    }

    /// The packing that admitted the jobs.
    fn fallback(judge: &mut Judge) -> Self {
        let genes = judge.room.packing.clone();
        Self { score: judge.score(&genes).unwrap_or_default(), genes }
    }
}
