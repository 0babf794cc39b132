//! The list of algorithms, and how each kind is run.

mod best_fit;
mod commentary;
mod first_fit;
pub mod levels;
mod maxrects;
mod next_fit;
mod shelves;
mod skyline;
mod strip;
mod winner_tree;

use allot_lab::{Result, check};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use commentary::{Commentary, Move};

use crate::packing::{Outcome, Watch};
use crate::pool::Pool;
use crate::{exact, search};

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Algorithm {
    LevelDeficit,
    LevelExcess,
    LevelWave,
    Nfdh,
    Ffdh,
    Bfdh,
    Skyline,
    Maxrects,
    Search,
    Exact,
}

pub struct Entry {
    pub name: &'static str,
    pub rule: &'static str,
    pub most_jobs: usize,
    pub method: Method,
}

#[derive(Clone, Copy)]
pub enum Method {
    /// Fills columns up to about the level.
    Level(levels::Rule),
    /// Packs a strip of a given height.
    Strip(strip::Packer),
    /// Improves on a packing for as long as its effort lasts.
    Improving(fn(&Pool, Effort, Watch) -> Outcome),
}

#[derive(Clone, Copy)]
pub struct Effort {
    /// 1 is the usual amount.
    pub amount: f64,
    pub seed: u32,
}

impl Algorithm {
    pub const ALL: [Self; 10] = [
        Self::LevelDeficit,
        Self::LevelExcess,
        Self::LevelWave,
        Self::Nfdh,
        Self::Ffdh,
        Self::Bfdh,
        Self::Skyline,
        Self::Maxrects,
        Self::Search,
        Self::Exact,
    ];

    pub(crate) fn entry(self) -> Entry {
        match self {
            Self::LevelDeficit => levels::DEFICIT,
            Self::LevelExcess => levels::EXCESS,
            Self::LevelWave => levels::WAVE,
            Self::Nfdh => next_fit::ENTRY,
            Self::Ffdh => first_fit::ENTRY,
            Self::Bfdh => best_fit::ENTRY,
            Self::Skyline => skyline::ENTRY,
            Self::Maxrects => maxrects::ENTRY,
            Self::Search => search::ENTRY,
            Self::Exact => exact::ENTRY,
        }
    }

    pub(crate) fn levels() -> Vec<Self> {
        Self::ALL.into_iter().filter(|algorithm| algorithm.follows_level()).collect()
    }

    pub(crate) fn follows_level(self) -> bool {
        matches!(self.entry().method, Method::Level(_))
    }

    pub(crate) fn improves(self) -> bool {
        matches!(self.entry().method, Method::Improving(_))
    }

    pub(crate) fn check_takes(self, jobs: usize) -> Result<()> {
        let Entry { name, most_jobs, .. } = self.entry();
        check::count("", &format!("jobs for “{name}”"), jobs, 1..=most_jobs)
    }

    pub(crate) fn run(self, pool: &Pool, effort: Effort, watch: Watch) -> Outcome {
        match self.entry().method {
            Method::Improving(improve) => improve(pool, effort, watch),
            _ => self.build(pool, &mut Commentary::silent()).unwrap_or_default(),
        }
    }

    /// Runs an algorithm that places one job after another for good. The others give `None`.
    pub(crate) fn build(self, pool: &Pool, commentary: &mut Commentary) -> Option<Outcome> {
        match self.entry().method {
            Method::Level(rule) => Some(Outcome::of(levels::pack(pool, rule, pool.level, commentary))),
            Method::Strip(packer) => Some(strip::best(pool, packer, commentary)),
            Method::Improving(_) => None,
        }
    }
}
