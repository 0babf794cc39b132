//! A configuration with everything that the model and the prediction say about it.

use schemars::JsonSchema;
use serde::Serialize;

use crate::fitness::Judge;
use crate::forecast::Forecast;
use crate::machines::labels;
use crate::performance::{Message, Reading};
use crate::room::Room;
use crate::scenario::{Machine, Pattern};

/// For each job. More would be a tangle.
const MAX_WIRES: usize = 56;

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Layout {
    /// Job after job, in the form that a scenario takes.
    pub machines: Vec<Machine>,
    /// One for each machine.
    pub nodes: Vec<Node>,
    pub hosts: Vec<HostUse>,
    pub jobs: Vec<JobUse>,
    /// The useful load on all the hosts by the full model, in cores.
    pub load: f64,
    /// The mean load of all the virtual processors by the full model.
    pub phi: f64,
    /// By the full model, in Gflop/s.
    pub throughput: f64,
    /// The scenario's aim by the full model.
    pub modelled: f64,
    /// The scenario's aim as predicted from the key configurations.
    pub predicted: f64,
    /// What the searches see: one of those two, as the scenario's basis says.
    pub fitness: f64,
    /// Why it is impossible. Only a configuration made by hand can be.
    pub fault: Option<String>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Node {
    pub label: String,
    /// In GiB, its reserve included.
    pub memory: f64,
    /// The load of each of its virtual processors, from 0 to 1.
    pub load: f64,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct HostUse {
    pub processes: usize,
    /// Useful load, in cores.
    pub load: f64,
    /// In GiB, reserves included.
    pub memory: f64,
    /// What it sends to other hosts, in Gbit/s.
    pub traffic: f64,
    pub strain: Option<Strain>,
}

/// What ails a host. The first that applies is given.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Strain {
    /// Its machines need more memory than it has.
    Overfull,
    /// It carries more processes than it has cores.
    Crowded,
    /// Its memory is uncomfortably full.
    Paging,
    /// Its network link holds its jobs back.
    Jammed,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct JobUse {
    pub runs: bool,
    /// By the full model.
    pub reading: Reading,
    /// From the key configurations.
    pub predicted: Reading,
    pub forecast: Option<Forecast>,
    /// Messages in a step that go between hosts.
    pub crossings: usize,
    /// Some of those as pairs of machines, from and to, for drawing.
    pub wires: Vec<[usize; 2]>,
}

impl Layout {
    pub(crate) fn new(room: &Room, machines: Vec<Machine>) -> Self {
        let (scenario, judge) = (room.scenario, Judge::of(room, &machines));
        let (census, performance) = (&judge.census, &judge.performance);
        let mut hosts: Vec<HostUse> = (0..room.hosts()).map(|host| unloaded(&judge, host)).collect();
        for group in &census.groups {
            let gigabits = 8.0 * Message::of(&scenario.jobs[group.job], &scenario.model).gigabytes;
            hosts[group.host].traffic += performance.paces[group.job].rate(group.sent as f64 * gigabits);
        }
        let mut nodes = Vec::new();
        for (machine, label) in machines.iter().zip(labels(&machines)) {
            let group =
                census.spans[machine.job].clone().find(|&group| census.groups[group].host == machine.host);
            let load = performance.paces[machine.job]
                .rate(group.map_or(0.0, |group| performance.efforts[group].busy));
            hosts[machine.host].load += machine.processors as f64 * load;
            nodes.push(Node { label, memory: scenario.machine_memory(machine), load });
        }
        let job_use = |job: usize| JobUse {
            runs: census.runs(scenario, job),
            reading: performance.paces[job].reading,
            predicted: judge.predictions[job],
            forecast: judge.forecasts[job],
            crossings: census.groups_of(job).iter().map(|group| group.sent).sum(),
            wires: wires(&machines, job, scenario.jobs[job].messages),
        };
        let jobs: Vec<JobUse> = (0..scenario.jobs.len()).map(job_use).collect();
        let load: f64 = hosts.iter().map(|host| host.load).sum();
        Self {
            phi: load / room.processes().max(1) as f64,
            throughput: jobs.iter().map(|job| job.reading.throughput).sum(),
            modelled: judge.modelled(),
            predicted: judge.predicted(),
            fitness: judge.fitness(),
            fault: scenario.overflow(&machines),
            machines,
            nodes,
            hosts,
            jobs,
            load,
        }
    }
}

fn wires(machines: &[Machine], job: usize, pattern: Pattern) -> Vec<[usize; 2]> {
    let own = machines.partition_point(|machine| machine.job < job)
        ..machines.partition_point(|machine| machine.job <= job);
    let talks = |&[from, to]: &[usize; 2]| match pattern {
        Pattern::Ring => to == if from + 1 < own.end { from + 1 } else { own.start },
        Pattern::AllToAll => true,
        Pattern::None => false,
    };
    let pairs = own.clone().flat_map(|from| own.clone().map(move |to| [from, to]));
    pairs
        .filter(talks)
        .filter(|&[from, to]| machines[from].host != machines[to].host)
        .take(MAX_WIRES)
        .collect()
}

fn unloaded(judge: &Judge, host: usize) -> HostUse {
    let (scenario, census) = (judge.room.scenario, &judge.census);
    let processes = census.processes[host];
    let strains = [
        (Strain::Overfull, census.is_overfull(scenario, host)),
        (Strain::Crowded, processes > scenario.hosts[host].cores),
        (Strain::Paging, processes > 0 && census.fullness(scenario, host) > scenario.model.comfortable),
        (Strain::Jammed, judge.performance.demands[host].link > 1.0),
    ];
    let strain = strains.into_iter().find_map(|(strain, applies)| applies.then_some(strain));
    HostUse { processes, load: 0.0, memory: census.memory[host], traffic: 0.0, strain }
}
