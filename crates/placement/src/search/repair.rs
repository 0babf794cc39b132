//! Makes a chromosome fit the hosts' memory, changing as few genes as it can.

use allot_sim::Random;
use rand::RngExt;

use crate::room::{Genes, Room};

const HOMELESS: usize = usize::MAX;

/// Each process stays where it is if it fits. The rest take the next hosts with room, from a random one on.
/// `None` means that one of them found none.
pub fn repaired(room: &Room, mut genes: Genes, random: &mut Random) -> Option<Genes> {
    let (scenario, hosts) = (room.scenario, room.hosts());
    let mut used = vec![scenario.model.host_reserve; hosts];
    let mut take = |job: usize, host: usize, beside: &mut [usize]| {
        let memory = used[host] + scenario.process_memory(job, beside[host]);
        let fits = scenario.holds(host, memory);
        if fits {
            used[host] = memory;
            beside[host] += 1;
        }
        fits
    };
    let mut beside = vec![0; hosts];
    for (job, span) in room.spans.iter().enumerate() {
        let own = &mut genes[span.clone()];
        for gene in own.iter_mut() {
            if !take(job, *gene, &mut beside) {
                *gene = HOMELESS;
            }
        }
        own.iter().filter(|&&host| host != HOMELESS).for_each(|&host| beside[host] = 0);
    }
    for (job, span) in room.spans.iter().enumerate() {
        let own = &mut genes[span.clone()];
        if !own.contains(&HOMELESS) {
            continue;
        }
        beside.fill(0);
        own.iter().filter(|&&host| host != HOMELESS).for_each(|&host| beside[host] += 1);
        let start = random.random_range(0..hosts);
        let mut untried = (start..hosts).chain(0..start).peekable();
        for gene in own.iter_mut().filter(|gene| **gene == HOMELESS) {
            while !take(job, *untried.peek()?, &mut beside) {
                untried.next();
            }
            *gene = *untried.peek()?;
        }
    }
    Some(genes)
}
