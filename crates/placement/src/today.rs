//! Today's configuration: made whole from what the scenario gives, changed by hand, and matched by a search's.

use allot_lab::{Error, Result};
use schemars::JsonSchema;
use serde::Serialize;

use crate::census::Census;
use crate::limits;
use crate::machines::{MAX_PROCESSORS, machines_for};
use crate::room::{Genes, Room};
use crate::scenario::Machine;
use crate::search::first_fit::{self, Occupancy};

pub fn machines(room: &Room) -> Vec<Machine> {
    completed(room, &room.scenario.machines)
}

/// The machines job after job, with exactly one virtual processor for each process.
pub fn completed(room: &Room, given: &[Machine]) -> Vec<Machine> {
    if given.is_empty() {
        return room.decode(&first_fit::search(room).genes);
    }
    let mut by_job = vec![Vec::new(); room.spans.len()];
    let mut homeless: Vec<usize> = room.spans.iter().map(|span| span.len()).collect();
    for &machine in given {
        let processors = machine.processors.min(homeless[machine.job]);
        homeless[machine.job] -= processors;
        by_job[machine.job].extend((processors > 0).then_some(Machine { processors, ..machine }));
    }
    let mut hosts = Occupancy::of(room.scenario, &by_job.concat());
    for (job, own) in by_job.iter_mut().enumerate() {
        let mut placed = hosts.place(job, homeless[job]);
        placed.sort_unstable();
        own.extend(placed.chunk_by(|a, b| a == b).flat_map(|same| machines_for(job, same[0], same.len())));
    }
    by_job.concat()
}

#[derive(Serialize, JsonSchema)]
pub struct Resized {
    pub machines: Vec<Machine>,
    /// Where the resized machine now stands in the list.
    pub machine: usize,
}

/// A job keeps its number of processes. So a machine grows at the cost of the job's smallest other one, on the
/// same host if there is one, and what it sheds goes to another on its host, or else to a new one there.
pub fn resize(mut machines: Vec<Machine>, chosen: usize, processors: usize) -> Result<Resized> {
    limits::index("machine", "machine", chosen, machines.len())?;
    limits::processors(processors)?;
    let Machine { job, host, .. } = machines[chosen];
    while machines[chosen].processors != processors {
        let siblings = (0..machines.len())
            .filter(|&other| other != chosen && machines[other].job == job && machines[other].processors > 0);
        if machines[chosen].processors < processors {
            let donor =
                siblings.min_by_key(|&other| (machines[other].host != host, machines[other].processors));
            let donor = donor.ok_or_else(|| {
                Error::at("processors", "This machine runs all of its job’s processes already.")
            })?;
            machines[donor].processors -= 1;
            machines[chosen].processors += 1;
        } else {
            let has_room =
                |other: &usize| machines[*other].host == host && machines[*other].processors < MAX_PROCESSORS;
            match siblings.clone().find(has_room) {
                Some(heir) => machines[heir].processors += 1,
                None => machines.insert(chosen + 1, Machine { job, host, processors: 1 }),
            }
            machines[chosen].processors -= 1;
        }
    }
    let machine = machines[..chosen].iter().filter(|machine| machine.processors > 0).count();
    machines.retain(|machine| machine.processors > 0);
    Ok(Resized { machines, machine })
}

/// Alike hosts can trade all their machines and the fitness stays the same. This renumbers a search's hosts
/// so that its answer looks as much like today as a greedy matching can make it, which spares migrations.
pub struct Renumbering(Vec<usize>);

impl Renumbering {
    pub fn towards_today(room: &Room, genes: &[usize]) -> Self {
        let (scenario, hosts) = (room.scenario, room.hosts());
        let [found, today] =
            [room.decode(genes), machines(room)].map(|machines| Census::of(scenario, &machines));
        let mut likeness = vec![vec![0; hosts]; hosts];
        for ours in &found.groups {
            for theirs in today.groups_of(ours.job) {
                let is_same = ours.processes == theirs.processes;
                likeness[ours.host][theirs.host] +=
                    ours.processes.min(theirs.processes) * if is_same { 2 } else { 1 };
            }
        }
        // The likest pairs first. Each is packed into one number, which sorts the quickest.
        let mut pairs = Vec::new();
        for (from, row) in likeness.iter().enumerate() {
            let alike = (0..hosts).filter(|&to| scenario.hosts[from] == scenario.hosts[to]);
            pairs.extend(
                alike.map(|to| ((2 * row[to] + usize::from(from == to)) * hosts + from) * hosts + to),
            );
        }
        pairs.sort_unstable();
        let (mut numbers, mut taken) = (vec![None; hosts], vec![false; hosts]);
        for (from, to) in pairs.into_iter().rev().map(|pair| (pair / hosts % hosts, pair % hosts)) {
            if numbers[from].is_none() && !taken[to] {
                (numbers[from], taken[to]) = (Some(to), true);
            }
        }
        Self(numbers.into_iter().flatten().collect())
    }

    pub fn apply(&self, genes: &[usize]) -> Genes {
        genes.iter().map(|&host| self.0[host]).collect()
    }
}
