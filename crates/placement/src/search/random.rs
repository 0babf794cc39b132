//! Random search: the baseline that a cleverer search must beat on the same number of evaluations.

use allot_sim::{Random, stream};
use rand::RngExt;

use super::repair::repaired;
use super::{Member, Tell};
use crate::fitness::Judge;
use crate::machines::MAX_PROCESSORS;
use crate::room::Room;

/// Each job gets a random size of machine, and each machine a random host.
pub fn draw(judge: &mut Judge, random: &mut Random) -> Member {
    let room = judge.room;
    let mut genes = vec![0; room.processes()];
    for span in &room.spans {
        for machine in genes[span.clone()].chunks_mut(random.random_range(1..=MAX_PROCESSORS)) {
            machine.fill(random.random_range(0..room.hosts()));
        }
    }
    repaired(room, genes, random)
        .and_then(|genes| Member::new(judge, genes))
        .unwrap_or_else(|| Member::fallback(judge))
}

/// The genetic search uses this stream too, so both start from the same configurations.
pub fn draws(room: &Room, seed: u32) -> impl Iterator<Item = Member> {
    let (mut judge, mut random) = (Judge::new(room), stream(seed, 0));
    std::iter::repeat_with(move || draw(&mut judge, &mut random))
}

pub fn search(room: &Room, seed: u32, tell: Tell) -> Member {
    let evaluations = room.scenario.genetic.evaluations();
    let mut best: Option<Member> = None;
    for (drawn, member) in draws(room, seed).take(evaluations).enumerate() {
        if best.as_ref().is_none_or(|best| member.score > best.score) {
            best = Some(member);
        }
        if drawn % 256 == 0 {
            tell(drawn as f64 / evaluations as f64);
        }
    }
    best.unwrap_or_else(|| Member::fallback(&mut Judge::new(room)))
}
