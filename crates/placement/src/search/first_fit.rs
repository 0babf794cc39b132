//! What a plain scheduler does: each process takes the first free core.

use super::Member;
use crate::census::Census;
use crate::fitness::Judge;
use crate::room::Room;
use crate::scenario::{Machine, Scenario};

pub fn search(room: &Room) -> Member {
    let mut hosts = Occupancy::of(room.scenario, &[]);
    let genes = room.spans.iter().enumerate().flat_map(|(job, span)| hosts.place(job, span.len())).collect();
    let mut judge = Judge::new(room);
    Member::new(&mut judge, genes).unwrap_or_else(|| Member::fallback(&mut judge))
}

pub struct Occupancy<'a> {
    scenario: &'a Scenario,
    processes: Vec<usize>,
    memory: Vec<f64>,
}

impl<'a> Occupancy<'a> {
    pub fn of(scenario: &'a Scenario, machines: &[Machine]) -> Self {
        let Census { processes, memory, .. } = Census::of(scenario, machines);
        Self { scenario, processes, memory }
    }

    /// Hosts for `count` more processes of a job. One that fits nowhere overfills the first host.
    pub fn place(&mut self, job: usize, count: usize) -> Vec<usize> {
        let scenario = self.scenario;
        let mut beside = vec![0; scenario.hosts.len()];
        let place_one = |_| {
            let memory = |host: usize| self.memory[host] + scenario.process_memory(job, beside[host]);
            let to_a_core = |host: usize| self.processes[host] as f64 / scenario.hosts[host].cores as f64;
            let roomy = (0..beside.len()).filter(|&host| scenario.holds(host, memory(host)));
            let first_free = roomy.clone().find(|&host| to_a_core(host) < 1.0);
            let host = first_free
                .or_else(|| roomy.min_by(|&a, &b| to_a_core(a).total_cmp(&to_a_core(b))))
                .unwrap_or(0);
            self.memory[host] = memory(host);
            self.processes[host] += 1;
            beside[host] += 1;
            host
        };
        (0..count).map(place_one).collect()
    }
}
