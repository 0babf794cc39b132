//! How an upper manager chooses the child that gets a job.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use allot_lab::Result;
use allot_sim::{Random, stream};
use rand::RngExt;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{CHOICES, check_backlog};
use crate::grid::Grid;

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Routing {
    /// Each child in turn.
    #[default]
    Cyclic,
    /// Any child, with equal chances.
    Random,
    /// The child with the fewest jobs in its whole subtree. Among equals, the next in turn.
    ShortestQueue,
}

pub struct Router<'a> {
    grid: &'a Grid<'a>,
    routing: Routing,
    random: Random,
    /// For each manager, the place of the child whose turn it is.
    turns: Vec<usize>,
    /// For each manager, when the jobs sent into its subtree will finish, as the bits of those times.
    finishes: Vec<BinaryHeap<Reverse<u64>>>,
    /// How many times those hold in all.
    expected: usize,
}

impl<'a> Router<'a> {
    pub fn new(grid: &'a Grid) -> Self {
        let (routing, count) = (grid.scenario.routing, grid.managers.len());
        let random = stream(grid.scenario.seed, CHOICES);
        Self {
            grid,
            routing,
            random,
            turns: vec![0; count],
            finishes: vec![BinaryHeap::new(); count],
            expected: 0,
        }
    }

    #[inline(always)]
    pub fn choose(&mut self, manager: usize, now: f64) -> usize {
        let (children, turn) = (&self.grid.managers[manager].children, self.turns[manager]);
        let place = match self.routing {
            Routing::Cyclic => turn,
            // Drawn as a u32, because a usize has other sizes on other machines.
            Routing::Random => self.random.random_range(0..children.len() as u32) as usize,
            Routing::ShortestQueue => self.emptiest(children, turn, now),
        };
        self.turns[manager] = if place + 1 == children.len() { 0 } else { place + 1 };
        children[place]
    }

    /// Hears that the job which went down to this first-level manager will finish at that time.
    #[inline(always)]
    pub fn expect(&mut self, mut manager: usize, finish: f64) -> Result<()> {
        if self.routing == Routing::ShortestQueue {
            while let Some(parent) = self.grid.managers[manager].parent {
                self.finishes[manager].push(Reverse(finish.to_bits()));
                self.expected += 1;
                manager = parent;
            }
        }
        check_backlog(self.expected / self.grid.levels.max(1))
    }

    fn emptiest(&mut self, children: &[usize], turn: usize, now: f64) -> usize {
        let jobs_inside = |&place: &usize| {
            let finishes = &mut self.finishes[children[place]];
            while finishes.peek().is_some_and(|first| first.0 <= now.to_bits()) {
                finishes.pop();
                self.expected -= 1;
            }
            finishes.len()
        };
        (turn..children.len()).chain(0..turn).min_by_key(jobs_inside).unwrap_or(turn)
    }
}
