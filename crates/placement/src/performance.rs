//! The performance model, which stands in for measuring a real cluster.
//!
//! A job works in steps: every process computes, all wait for the slowest, and then messages go round.
//! First each job finds its own pace. Then, where the jobs together ask more of a host's cores or of its
//! network link than there is, they all slow down in proportion.

use schemars::JsonSchema;
use serde::Serialize;

use crate::census::{Census, Group, refill};
use crate::scenario::{Job, Model, Pattern, Scenario};

/// GB in a GiB.
pub const GIB: f64 = 1.073_741_824;

/// What a measurement of one job gives.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, JsonSchema)]
pub struct Reading {
    /// The mean load of the job's virtual processors, from 0 to 1.
    pub phi: f64,
    /// In Gflop/s.
    pub throughput: f64,
}

/// One job's step, in seconds. All is zero for a job that cannot run.
#[derive(Clone, Copy, Default)]
pub struct Pace {
    pub computing: f64,
    pub messaging: f64,
    /// How many times longer the step takes because of other jobs.
    pub crowding: f64,
    pub reading: Reading,
}

impl Pace {
    pub fn step(&self) -> f64 {
        (self.computing + self.messaging) * self.crowding
    }

    /// Turns an amount in each step into an amount a second.
    pub fn rate(&self, amount: f64) -> f64 {
        if self.crowding > 0.0 { amount / self.step() } else { 0.0 }
    }
}

/// How one group's processes compute in a step.
#[derive(Clone, Copy, Default)]
pub struct Effort {
    /// The seconds that each process keeps a core busy. A core that waits for memory counts as busy.
    pub busy: f64,
    /// Each of these three stretches that time by a factor.
    pub turns: f64,
    pub switching: f64,
    pub paging: f64,
}

impl Effort {
    fn of(scenario: &Scenario, census: &Census, group: &Group) -> Self {
        let (job, model) = (&scenario.jobs[group.job], &scenario.model);
        let cores = scenario.hosts[group.host].cores as f64;
        let carried = census.processes[group.host] as f64;
        let data = job.share() * GIB;
        // Each step reads and writes the data once, over a bus that the occupied cores share.
        let bus = model.memory_speed / carried.min(cores);
        let pressure =
            (census.fullness(scenario, group.host) - model.comfortable) / (1.0 - model.comfortable);
        Self {
            busy: job.intensity * data / model.core_speed + 2.0 * data / bus,
            turns: (group.processes as f64 / cores).max(1.0),
            switching: 1.0 + model.contention * (carried / cores - 1.0).max(0.0),
            paging: 1.0 + model.paging * pressure.max(0.0),
        }
    }

    pub fn time(&self) -> f64 {
        self.busy * self.turns * self.switching * self.paging
    }
}

/// One message of a job: its size, and the seconds that it takes by each road.
pub struct Message {
    pub gigabytes: f64,
    pub sent: f64,
    pub switched: f64,
    pub copied: f64,
}

impl Message {
    pub fn of(job: &Job, model: &Model) -> Self {
        // A process computes on an area of data and sends its edge.
        let gigabytes = job.message_size / 1000.0 * job.share().sqrt();
        Self {
            gigabytes,
            sent: 8.0 * gigabytes / model.network_speed + model.latency / 1000.0,
            switched: 8.0 * gigabytes / model.switch_speed,
            copied: gigabytes / model.memory_speed,
        }
    }

    pub fn time(&self, group: &Group) -> f64 {
        group.sent as f64 * self.sent
            + group.switched as f64 * self.switched
            + group.copied as f64 * self.copied
    }
}

/// What the jobs would ask of a host if each kept its own pace. 1 is all that there is.
#[derive(Clone, Copy, Default)]
pub struct Demand {
    pub cores: f64,
    pub link: f64,
}

#[derive(Default)]
pub struct Performance {
    /// For each job.
    pub paces: Vec<Pace>,
    /// For each group of the census.
    pub efforts: Vec<Effort>,
    /// For each host.
    pub demands: Vec<Demand>,
}

impl Performance {
    pub fn of(scenario: &Scenario, census: &Census) -> Self {
        let mut performance = Self::default();
        performance.measure(scenario, census);
        performance
    }

    pub fn measure(&mut self, scenario: &Scenario, census: &Census) {
        self.efforts.clear();
        self.efforts.extend(census.groups.iter().map(|group| Effort::of(scenario, census, group)));
        refill(&mut self.paces, scenario.jobs.len(), Pace::default());
        refill(&mut self.demands, scenario.hosts.len(), Demand::default());
        let running = || (0..scenario.jobs.len()).filter(|&job| census.runs(scenario, job));
        running().for_each(|job| self.find_own_pace(scenario, census, job));
        running().for_each(|job| self.share_hosts(scenario, census, job));
    }

    fn find_own_pace(&mut self, scenario: &Scenario, census: &Census, job: usize) {
        let (groups, efforts) = (census.groups_of(job), &self.efforts[census.spans[job].clone()]);
        let message = Message::of(&scenario.jobs[job], &scenario.model);
        let times = groups.iter().map(|group| message.time(group));
        let pace = &mut self.paces[job];
        pace.computing = efforts.iter().map(Effort::time).fold(0.0, f64::max);
        pace.messaging = match scenario.jobs[job].messages {
            Pattern::Ring => times.sum(),
            Pattern::AllToAll | Pattern::None => times.fold(0.0, f64::max),
        };
        let step = pace.computing + pace.messaging;
        for (group, effort) in groups.iter().zip(efforts) {
            let (demand, cores) = (&mut self.demands[group.host], scenario.hosts[group.host].cores as f64);
            demand.cores += group.processes as f64 * effort.busy * effort.switching / (step * cores);
            demand.link += group.sent as f64 * message.sent / step;
        }
    }

    fn share_hosts(&mut self, scenario: &Scenario, census: &Census, job: usize) {
        let (groups, efforts) = (census.groups_of(job), &self.efforts[census.spans[job].clone()]);
        let pace = &mut self.paces[job];
        let felt = |group: &Group| {
            let Demand { cores, link } = self.demands[group.host];
            if group.sent > 0 { cores.max(link) } else { cores }
        };
        pace.crowding = groups.iter().map(felt).fold(1.0, f64::max);
        let busy: f64 =
            groups.iter().zip(efforts).map(|(group, effort)| group.processes as f64 * effort.busy).sum();
        let Job { processes, memory, intensity, .. } = scenario.jobs[job];
        pace.reading = Reading {
            phi: pace.rate(busy / processes as f64),
            throughput: pace.rate(intensity * memory * GIB),
        };
    }
}
