//! A generational genetic algorithm: tournament selection, one-point crossover, mutation, and an elite.

use std::cmp::Ordering;

use allot_sim::{Random, stream};
use rand::RngExt;

use super::mutation::Mutation;
use super::repair::repaired;
use super::{Member, Tell, random};
use crate::fitness::Judge;
use crate::room::Room;
use crate::scenario::Genetic;

impl Genetic {
    pub(crate) fn children(&self) -> usize {
        self.population - self.elite
    }

    pub(crate) fn evaluations(&self) -> usize {
        self.population + self.generations * self.children()
    }
}

/// What someone who watches a child being bred gets to see.
pub enum Event<'a> {
    Entered(&'a Member),
    Selected(&'a Member),
    /// `cut` is `None` when the child is a copy of its first parent.
    Crossed {
        cut: Option<usize>,
        genes: &'a [usize],
    },
    Mutated {
        mutation: Option<Mutation>,
        genes: &'a [usize],
    },
    /// `None` when no repair was found.
    Repaired(Option<&'a [usize]>),
    Born(&'a Member),
}

pub struct Population<'a> {
    /// The fittest first.
    pub members: Vec<Member>,
    /// The best ever seen, which a population with no elite may have lost.
    pub best: Member,
    judge: Judge<'a>,
    random: Random,
}

pub fn search(room: &Room, seed: u32, tell: Tell) -> Member {
    let generations = room.scenario.genetic.generations;
    let mut population = Population::new(room, seed);
    for generation in 0..generations {
        population.advance(&mut |_, _| ());
        tell(generation as f64 / generations as f64);
    }
    population.best
}

impl<'a> Population<'a> {
    pub fn new(room: &'a Room, seed: u32) -> Self {
        let members = ranked(random::draws(room, seed).take(room.scenario.genetic.population).collect());
        Self { best: members[0].clone(), members, judge: Judge::new(room), random: stream(seed, 1) }
    }

    /// Breeds the next generation. `watch` is told the number of the child and what happens to it.
    pub fn advance(&mut self, watch: &mut dyn FnMut(usize, Event)) {
        let settings = self.judge.room.scenario.genetic;
        let mut next = self.members[..settings.elite].to_vec();
        next.extend((0..settings.children()).map(|child| self.breed(&mut |event| watch(child, event))));
        self.members = ranked(next);
        if self.members[0].score > self.best.score {
            self.best = self.members[0].clone();
        }
    }

    fn breed(&mut self, watch: &mut impl FnMut(Event)) -> Member {
        let room = self.judge.room;
        let (settings, length) = (room.scenario.genetic, room.processes());
        let [first, second] = [self.select(watch), self.select(watch)].map(|place| &self.members[place]);
        let random = &mut self.random;

        let mut genes = first.genes.clone();
        let cut =
            (length > 1 && random.random_bool(settings.crossover)).then(|| random.random_range(1..length));
        if let Some(cut) = cut {
            genes[cut..].copy_from_slice(&second.genes[cut..]);
        }
        watch(Event::Crossed { cut, genes: &genes });

        let mutates = length > 0 && random.random_bool(settings.mutation);
        let mutation = mutates.then(|| Mutation::strike(room, &mut genes, random));
        watch(Event::Mutated { mutation, genes: &genes });

        let genes = repaired(room, genes, random);
        watch(Event::Repaired(genes.as_deref()));

        let child =
            genes.and_then(|genes| Member::new(&mut self.judge, genes)).unwrap_or_else(|| first.clone());
        watch(Event::Born(&child));
        child
    }

    /// A tournament among members drawn with replacement. They are ranked, so the lowest place wins.
    fn select(&mut self, watch: &mut impl FnMut(Event)) -> usize {
        let mut winner = usize::MAX;
        for _ in 0..self.judge.room.scenario.genetic.tournament {
            let entrant = self.random.random_range(0..self.members.len());
            watch(Event::Entered(&self.members[entrant]));
            winner = winner.min(entrant);
        }
        watch(Event::Selected(&self.members[winner]));
        winner
    }
}

fn ranked(mut members: Vec<Member>) -> Vec<Member> {
    members.sort_by(|a, b| b.score.partial_cmp(&a.score).unwrap_or(Ordering::Equal));
    members
}
