//! A job's φ in any configuration, predicted from its key configurations alone.
//!
//! Each resource that may be short points to the key that gives it in the likest measure. The one that
//! promises least is the scarcest, and decides. Nothing here knows how the job passes its messages.

use schemars::JsonSchema;
use serde::Serialize;

use crate::census::Census;
use crate::keys::{Gauge, Key, Keys};
use crate::performance::Reading;
use crate::scenario::{Basis, Scenario};

/// The measure in which a configuration gives a job each resource.
#[derive(Clone, Copy)]
pub struct Scarcity {
    /// The most of its processes that share one core, and at least 1.
    pub sharing: f64,
    /// How many hosts it is spread over.
    pub hosts: usize,
    /// The share of memory in use on the fullest of them.
    pub fullness: f64,
}

impl Scarcity {
    pub fn of(scenario: &Scenario, census: &Census, job: usize) -> Self {
        let groups = census.groups_of(job);
        let sharing =
            groups.iter().map(|group| group.processes as f64 / scenario.hosts[group.host].cores as f64);
        Self {
            sharing: sharing.fold(1.0, f64::max),
            hosts: groups.len(),
            fullness: groups.iter().map(|group| census.fullness(scenario, group.host)).fold(0.0, f64::max),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Resource {
    Cores,
    Network,
    Memory,
}

#[derive(Clone, Copy, Debug, Serialize, JsonSchema)]
pub struct Forecast {
    pub scarcest: Resource,
    pub key: Key,
    /// For the job alone, before it shares cores with others.
    pub reading: Reading,
}

/// `None` when no key configuration of the job is possible.
pub fn forecast(scenario: &Scenario, keys: &Keys, now: Scarcity) -> Option<Forecast> {
    let from = |scarcest, gauge: &Gauge, scaled: f64| {
        let phi = if scenario.basis == Basis::Keys { gauge.reading.phi } else { scaled.min(1.0) };
        let throughput = gauge.reading.throughput * phi / gauge.reading.phi;
        Forecast { scarcest, key: gauge.key, reading: Reading { phi, throughput } }
    };
    // Twice the processes on a core, half the load for each.
    let by_cores = |gauge: &Gauge| {
        from(Resource::Cores, gauge, gauge.reading.phi * gauge.scarcity.sharing / now.sharing)
    };
    // Twice the hosts, twice the waiting for each second of work.
    let by_network = |gauge: &Gauge| {
        let waiting = (1.0 / gauge.reading.phi - 1.0) * now.hosts as f64 / gauge.scarcity.hosts as f64;
        from(Resource::Network, gauge, 1.0 / (1.0 + waiting))
    };
    let network = network_key(keys, now).map(by_network);
    let cores = cores_key(keys, now).filter(|_| now.sharing > 1.0 || network.is_none()).map(by_cores);
    let memory = memory_key(keys, now, scenario.model.comfortable)
        .map(|gauge| from(Resource::Memory, gauge, gauge.reading.phi));
    [network, cores, memory].into_iter().flatten().min_by(|a, b| a.reading.phi.total_cmp(&b.reading.phi))
}

/// K2 for a job on one host or short of cores, and otherwise a key that gives each process a core.
fn cores_key(keys: &Keys, now: Scarcity) -> Option<&Gauge> {
    let is_like_k2 = now.hosts == 1 || now.sharing > 1.0;
    let order = if is_like_k2 { [Key::K2, Key::K3, Key::K1] } else { [Key::K3, Key::K1, Key::K2] };
    order.into_iter().find_map(|key| keys.get(key))
}

/// K3 for a job spread no wider than K3, and K1 beyond. A key on one host says nothing of the network.
fn network_key(keys: &Keys, now: Scarcity) -> Option<&Gauge> {
    let spread = |key| keys.get(key).filter(|gauge| gauge.scarcity.hosts > 1 && now.hosts > 1);
    spread(Key::K3).filter(|k3| now.hosts <= k3.scarcity.hosts).or(spread(Key::K1)).or(spread(Key::K3))
}

/// On a host that pages, the key that paged with the likest share of its memory in use.
fn memory_key(keys: &Keys, now: Scarcity, comfortable: f64) -> Option<&Gauge> {
    let paged = keys.possible().filter(|gauge| now.fullness.min(gauge.scarcity.fullness) > comfortable);
    let distance = |gauge: &Gauge| (gauge.scarcity.fullness - now.fullness).abs();
    paged.min_by(|a, b| distance(a).total_cmp(&distance(b)))
}
