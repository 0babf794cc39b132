//! Executors that meet as strangers. Nobody remembers a partner, but the cluster remembers everyone, and
//! scales each payoff by the quota that a reputation earns.

use allot_lab::words::percent;
use allot_lab::{Error, Result, check};
use allot_sim::Random;
use rand::RngExt;
use rand::seq::SliceRandom;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::payoffs::{Move, Points};
use crate::play::Terms;
use crate::reputation::Rule;

/// An opportunist holds whenever its reputation is at least this share of a spotless one.
const NAME_TO_SPEND: f64 = 0.85;

#[derive(Clone, Copy, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Executors {
    /// How many always release their memory.
    pub releasers: u32,
    /// How many hold while their reputation is at least 85% of a spotless one, and release to mend it.
    pub opportunists: u32,
    /// How many always hold.
    pub hoarders: u32,
    /// How many times they are all paired.
    pub tasks: u32,
}

impl Default for Executors {
    fn default() -> Self {
        Self { releasers: 8, opportunists: 4, hoarders: 4, tasks: 40 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Habit {
    Releaser,
    Opportunist,
    Hoarder,
}

impl Executors {
    pub fn check(&self) -> Result<()> {
        for (habit, count) in self.by_habit() {
            check::between(habit.plural().to_lowercase(), "The number of executors", count, 0.0..=1000.0)?;
        }
        if self.count() < 2 {
            return Err(Error::at("releasers", "It takes at least two executors to make a pair."));
        }
        check::between("tasks", "The number of tasks", self.tasks, 1.0..=1000.0)
    }

    pub fn by_habit(&self) -> [(Habit, u32); 3] {
        [
            (Habit::Releaser, self.releasers),
            (Habit::Opportunist, self.opportunists),
            (Habit::Hoarder, self.hoarders),
        ]
    }

    pub fn count(&self) -> u32 {
        self.releasers + self.opportunists + self.hoarders
    }
}

impl Habit {
    pub fn plural(self) -> &'static str {
        ["Releasers", "Opportunists", "Hoarders"][self as usize]
    }

    pub fn rule(self) -> String {
        match self {
            Self::Releaser => "Always release.".into(),
            Self::Opportunist => format!(
                "Hold while their reputation is at least {} of a spotless one.",
                percent(NAME_TO_SPEND)
            ),
            Self::Hoarder => "Always hold.".into(),
        }
    }

    fn holds(self, standing: f64) -> bool {
        self == Self::Hoarder || self == Self::Opportunist && standing >= NAME_TO_SPEND
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Executor {
    pub habit: Habit,
    pub reputation: f64,
    /// What it did in the latest task, or `None` if it had no partner.
    pub played: Option<Move>,
    pub earned: f64,
}

pub struct Cluster {
    executors: Vec<Executor>,
    order: Vec<usize>,
}

impl Cluster {
    pub fn new(population: &Executors, rule: &Rule) -> Self {
        let fresh = |habit| Executor { habit, reputation: rule.spotless(), played: None, earned: 0.0 };
        let alike = |(habit, count): (Habit, u32)| (0..count).map(move |_| fresh(habit));
        let executors: Vec<_> = population.by_habit().into_iter().flat_map(alike).collect();
        Self { order: (0..executors.len()).collect(), executors }
    }

    pub fn by_habit(&self) -> impl Iterator<Item = &[Executor]> {
        self.executors.chunk_by(|one, next| one.habit == next.habit)
    }

    /// Pairs everyone at random for one task. An executor meets its deadline unless its partner holds.
    pub fn run_task(&mut self, rule: &Rule, terms: &Terms, random: &mut Random) {
        self.order.shuffle(random);
        let (pairs, odd_one) = self.order.as_chunks::<2>();
        for &idle in odd_one {
            self.executors[idle].played = None;
        }
        for &[first, second] in pairs {
            let moves = [first, second].map(|at| {
                let Executor { habit, reputation, .. } = self.executors[at];
                let slips = random.random::<f64>() < terms.noise;
                Move::defect_if(habit.holds(reputation / rule.spotless()) != slips)
            });
            for (at, own, other) in [(first, moves[0], moves[1]), (second, moves[1], moves[0])] {
                let executor = &mut self.executors[at];
                executor.played = Some(own);
                executor.earned += rule.quota(executor.reputation) * terms.points.of([own, other]);
                executor.reputation =
                    rule.update(executor.reputation, f64::from(own == Move::C), f64::from(other == Move::C));
            }
        }
    }
}

/// How many tasks' payoffs one hold costs, in present value, at strictness 1. It takes (1 − β)·α off the
/// reputation, the dent shrinks by β a task, and each task is worth δ of the one before.
pub fn cost_of_a_hold(rule: &Rule, discount: f64) -> f64 {
    let beta = rule.forgetting;
    rule.release_weight / rule.spotless() * discount * (1.0 - beta) / (1.0 - discount * beta)
}

/// The least strictness at which always releasing is a best reply to partners who always make the given move.
/// It may be above 1, or infinite. A hold gains most on a full quota and costs the same at any reputation, so
/// if one hold does not pay a spotless executor, no plan of holds does.
pub fn strictness_needed(rule: &Rule, discount: f64, points: Points, partners: Move) -> f64 {
    let honest = points.of([Move::C, partners]);
    let gain = points.of([Move::D, partners]) - honest;
    if gain <= 0.0 { 0.0 } else { gain / (honest * cost_of_a_hold(rule, discount)).abs() }
}
