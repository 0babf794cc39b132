//! The three key configurations, in which a job is measured alone.

use allot_lab::words::{counted, number};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::census::Census;
use crate::forecast::Scarcity;
use crate::machines::machines_for;
use crate::performance::{Performance, Reading};
use crate::scenario::{Machine, Measurement, Scenario};

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Key {
    /// One process a host.
    K1,
    /// All on one host.
    K2,
    /// Each host's cores filled in turn.
    K3,
}

impl Key {
    pub const ALL: [Self; 3] = [Self::K1, Self::K2, Self::K3];

    pub fn rule(self) -> &'static str {
        match self {
            Self::K1 => "one process a host",
            Self::K2 => "all on one host",
            Self::K3 => "each host’s cores filled in turn",
        }
    }

    /// The job's machines, or the reason why there are none.
    pub fn machines(self, scenario: &Scenario, job: usize) -> Result<Vec<Machine>, String> {
        match self {
            Self::K1 => one_a_host(scenario, job),
            Self::K2 => all_on_one_host(scenario, job),
            Self::K3 => cores_in_turn(scenario, job),
        }
    }
}

fn one_a_host(scenario: &Scenario, job: usize) -> Result<Vec<Machine>, String> {
    let (processes, hosts) = (scenario.jobs[job].processes, scenario.hosts.len());
    if processes > hosts {
        return Err(format!("{processes} processes need {processes} hosts, and the room has {hosts}."));
    }
    let needed = scenario.model.host_reserve + scenario.group_memory(job, 1);
    let large_enough = (0..hosts).filter(|&host| scenario.holds(host, needed));
    let machines: Vec<_> =
        large_enough.take(processes).map(|host| Machine { job, host, processors: 1 }).collect();
    if machines.len() < processes {
        return Err(format!(
            "It needs {processes} hosts with {} GiB each, reserves included, and the room has {}.",
            number(needed),
            machines.len()
        ));
    }
    Ok(machines)
}

/// K3's machines, moved to the first host that holds them.
fn all_on_one_host(scenario: &Scenario, job: usize) -> Result<Vec<Machine>, String> {
    let filled = filling(scenario, job);
    let on = |host| filled.iter().map(|&machine| Machine { host, ..machine }).collect::<Vec<_>>();
    let needed = scenario.memory_used(&on(0))[0];
    let memory = |host: usize| scenario.hosts[host].memory;
    let hosts = 0..scenario.hosts.len();
    let largest = hosts.clone().fold(0, |best, host| if memory(host) > memory(best) { host } else { best });
    let machines = on(hosts.into_iter().find(|&host| scenario.holds(host, needed)).unwrap_or(largest));
    scenario.overflow(&machines).map_or(Ok(machines), Err)
}

fn cores_in_turn(scenario: &Scenario, job: usize) -> Result<Vec<Machine>, String> {
    let processes = scenario.jobs[job].processes;
    if processes > scenario.cores() {
        let cores = counted(scenario.cores(), "core", "cores");
        return Err(format!("{processes} processes need a core each, and the room has {cores}."));
    }
    let machines = filling(scenario, job);
    scenario.overflow(&machines).map_or(Ok(machines), Err)
}

/// It goes round again if the cores run out, since K2 does not need them.
fn filling(scenario: &Scenario, job: usize) -> Vec<Machine> {
    let (mut machines, mut left) = (Vec::new(), scenario.jobs[job].processes);
    for (index, host) in scenario.hosts.iter().enumerate().cycle() {
        let taken = left.min(host.cores);
        machines.extend(machines_for(job, index, taken));
        left -= taken;
        if left == 0 {
            break;
        }
    }
    machines
}

/// A key configuration that is possible, with what was measured in it.
pub struct Gauge {
    pub key: Key,
    pub machines: Vec<Machine>,
    pub scarcity: Scarcity,
    pub reading: Reading,
    /// Whether the reading is the user's own.
    pub is_own: bool,
}

/// One job's key configurations, in the order of `Key::ALL`.
pub struct Keys(pub [Result<Gauge, String>; 3]);

impl Keys {
    pub fn measure(scenario: &Scenario, job: usize) -> Self {
        Self(Key::ALL.map(|key| {
            let machines = key.machines(scenario, job)?;
            let census = Census::of(scenario, &machines);
            let modelled = Performance::of(scenario, &census).paces[job].reading;
            let own = own_measurement(scenario, job, key, &machines);
            let reading = own.map_or(modelled, |Measurement { phi, throughput, .. }| Reading {
                phi,
                throughput: throughput.unwrap_or(modelled.throughput * phi / modelled.phi),
            });
            let scarcity = Scarcity::of(scenario, &census, job);
            Ok(Gauge { key, machines, scarcity, reading, is_own: own.is_some() })
        }))
    }

    pub fn get(&self, key: Key) -> Option<&Gauge> {
        self.0[key as usize].as_ref().ok()
    }

    pub fn possible(&self) -> impl Iterator<Item = &Gauge> {
        self.0.iter().flatten()
    }

    /// Ties go to the later key, since K3 is a cluster's standard configuration.
    pub fn best_by(&self, measure: fn(&Reading) -> f64) -> Option<&Gauge> {
        self.possible().max_by(|a, b| measure(&a.reading).total_cmp(&measure(&b.reading)))
    }
}

/// K2 and K3 are one configuration for a small job, so a measurement of either serves for both.
fn own_measurement(scenario: &Scenario, job: usize, key: Key, machines: &[Machine]) -> Option<Measurement> {
    let measured = || scenario.jobs[job].measured.iter().copied();
    let is_twin = |other: &Measurement| other.key.machines(scenario, job).is_ok_and(|twin| twin == machines);
    measured().find(|own| own.key == key).or_else(|| measured().find(is_twin))
}
