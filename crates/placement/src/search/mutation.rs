//! The small changes that a child may undergo. Each is something an administrator could do by hand.

use allot_sim::Random;
use rand::RngExt;

use crate::room::Room;

#[derive(Clone, Copy)]
pub enum Mutation {
    Split,
    Join,
    Migrate,
    Swap,
}

impl Mutation {
    const ALL: [Self; 4] = [Self::Split, Self::Join, Self::Migrate, Self::Swap];

    pub fn describe(self) -> &'static str {
        match self {
            Self::Split => "one process leaves for a random host",
            Self::Join => "one process joins another of its job",
            Self::Migrate => "a job’s processes on one host all move to a random host",
            Self::Swap => "two groups of processes swap hosts",
        }
    }

    /// Draws a mutation and carries it out. There must be a gene to change.
    pub fn strike(room: &Room, genes: &mut [usize], random: &mut Random) -> Self {
        let mutation = Self::ALL[random.random_range(0..Self::ALL.len())];
        let gene = random.random_range(0..genes.len());
        let move_group = |genes: &mut [usize], gene: usize, from: usize, to: usize| {
            genes[room.span_around(gene)]
                .iter_mut()
                .filter(|host| **host == from)
                .for_each(|host| *host = to);
        };
        let here = genes[gene];
        match mutation {
            Self::Split => genes[gene] = random.random_range(0..room.hosts()),
            Self::Join => genes[gene] = genes[random.random_range(room.span_around(gene))],
            Self::Migrate => move_group(genes, gene, here, random.random_range(0..room.hosts())),
            Self::Swap => {
                let other = random.random_range(0..genes.len());
                let there = genes[other];
                // Within one job a swap would change nothing worth having.
                if !room.span_around(gene).contains(&other) {
                    move_group(genes, gene, here, there);
                    move_group(genes, other, there, here);
                }
            }
        }
        mutation
    }
}
