//! Processes into machines, and the memory that machines take. Memory is the only hard limit.

use allot_lab::words::{counted, number};

use crate::scenario::{Machine, Scenario, letter};

pub const MAX_PROCESSORS: usize = 4;
/// In GiB, about a byte. It keeps rounding from refusing an exact fit.
const SLACK: f64 = 1e-9;

/// The fewest machines that run these processes of a job on a host.
pub fn machines_for(job: usize, host: usize, processes: usize) -> impl Iterator<Item = Machine> {
    let sizes = (0..processes.div_ceil(MAX_PROCESSORS)).map(move |full| processes - full * MAX_PROCESSORS);
    sizes.map(move |left| Machine { job, host, processors: left.min(MAX_PROCESSORS) })
}

/// A1, A2, B1: the job's letter and the machine's place among the job's machines.
pub fn labels(machines: &[Machine]) -> Vec<String> {
    let jobs = machines.chunk_by(|a, b| a.job == b.job);
    jobs.flat_map(|own| (1..=own.len()).map(|place| format!("{}{place}", letter(own[0].job)))).collect()
}

impl Scenario {
    pub(crate) fn machine_memory(&self, machine: &Machine) -> f64 {
        machine.processors as f64 * self.jobs[machine.job].share() + self.model.machine_reserve
    }

    /// What these processes of a job take on one host, in the fewest machines.
    pub(crate) fn group_memory(&self, job: usize, processes: usize) -> f64 {
        processes as f64 * self.jobs[job].share()
            + processes.div_ceil(MAX_PROCESSORS) as f64 * self.model.machine_reserve
    }

    /// What one more process takes on a host that has `beside` processes of its job already.
    pub(crate) fn process_memory(&self, job: usize, beside: usize) -> f64 {
        let starts_a_machine = beside.is_multiple_of(MAX_PROCESSORS);
        self.jobs[job].share() + if starts_a_machine { self.model.machine_reserve } else { 0.0 }
    }

    /// The memory in use on each host, its own reserve included.
    pub(crate) fn memory_used(&self, machines: &[Machine]) -> Vec<f64> {
        let mut used = vec![self.model.host_reserve; self.hosts.len()];
        for machine in machines {
            used[machine.host] += self.machine_memory(machine);
        }
        used
    }

    pub(crate) fn holds(&self, host: usize, memory: f64) -> bool {
        memory <= self.hosts[host].memory + SLACK
    }

    /// Why these machines are impossible, if they are.
    pub(crate) fn overflow(&self, machines: &[Machine]) -> Option<String> {
        let used = self.memory_used(machines);
        let host = machines.iter().map(|machine| machine.host).find(|&host| !self.holds(host, used[host]))?;
        let guests = machines.iter().filter(|machine| machine.host == host).count();
        let Self { model, hosts, .. } = self;
        let reserves = guests as f64 * model.machine_reserve;
        Some(format!(
            "Host {} would need {} GiB and has {}: {} for the processes, {} for {} and {} for itself.",
            host + 1,
            number(used[host]),
            number(hosts[host].memory),
            number(used[host] - reserves - model.host_reserve),
            number(reserves),
            counted(guests, "machine", "machines"),
            number(model.host_reserve),
        ))
    }
}
