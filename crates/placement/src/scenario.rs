pub use allot_lab::words::letter;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::keys::Key;
use crate::search::Method;

#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Scenario {
    /// The physical computers.
    pub hosts: Vec<Host>,
    /// The parallel jobs, which all run at once.
    pub jobs: Vec<Job>,
    /// Today's configuration. A job's processes fill its machines in order, one to a virtual processor.
    /// Spare processors are dropped, and processes left over are placed by first fit.
    #[serde(default)]
    pub machines: Vec<Machine>,
    /// The searches to compare.
    #[serde(default = "default_methods")]
    pub methods: Vec<Method>,
    /// What the searches make as large as they can.
    #[serde(default)]
    pub aim: Aim,
    /// Where the searches get a configuration's fitness from.
    #[serde(default)]
    pub basis: Basis,
    /// The settings of the genetic search.
    #[serde(default)]
    pub genetic: Genetic,
    /// The constants of the performance model.
    #[serde(default)]
    pub model: Model,
    /// How a plan moves a running machine where it has the choice.
    #[serde(default)]
    pub migration: Migration,
    /// Fixes the searches' random choices.
    #[serde(default = "allot_sim::default_seed")]
    pub seed: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Host {
    /// Physical cores.
    pub cores: usize,
    /// In GiB.
    pub memory: f64,
}

#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Job {
    /// Left empty, the job goes by its letter.
    #[serde(default)]
    pub name: String,
    /// An even number. They are alike, and each is sequential.
    pub processes: usize,
    /// The whole job's, in GiB. Its processes share it equally.
    pub memory: f64,
    /// Who talks to whom at the end of each step.
    #[serde(default)]
    pub messages: Pattern,
    /// Operations in a step for each byte of data. The default is LINPACK's with blocks of 192.
    #[serde(default = "default_intensity")]
    pub intensity: f64,
    /// The MB in a message from a process that holds 1 GiB. It grows as the square root of the data.
    #[serde(default = "default_message_size")]
    pub message_size: f64,
    /// Your own measurements of key configurations. The prediction uses them in place of the model's.
    #[serde(default)]
    pub measured: Vec<Measurement>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Pattern {
    /// One message passes from each process to the next, hop after hop.
    #[default]
    Ring,
    /// Every process sends a message to every other, all at once.
    AllToAll,
    /// The processes only wait for each other.
    None,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Measurement {
    pub key: Key,
    /// The mean load of the job's virtual processors, from 0.001 to 1.
    pub phi: f64,
    /// In Gflop/s. Left out, it is the model's, scaled in step with φ.
    #[serde(default)]
    pub throughput: Option<f64>,
}

/// A virtual machine, which is one node of the cluster.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Machine {
    /// The job that it runs, counted from 0.
    pub job: usize,
    /// Where it sits, counted from 0.
    pub host: usize,
    /// Virtual processors, from 1 to 4. Each runs one process.
    pub processors: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Aim {
    /// The useful load on all the hosts, in cores.
    #[default]
    Load,
    /// The work that all the jobs get done, in Gflop/s.
    Throughput,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Basis {
    /// The key configuration for the scarcest resource, scaled to the measure in which that is given.
    #[default]
    ScaledKeys,
    /// The key configuration for the scarcest resource, just as it was measured.
    Keys,
    /// The full model, as if every configuration could be measured.
    Model,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Migration {
    /// The machine runs on while its memory is copied.
    #[default]
    Live,
    /// The machine is paused while its memory is copied.
    Quick,
}

#[derive(Clone, Copy, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Genetic {
    /// Configurations in a generation.
    pub population: usize,
    /// Generations bred after the first, random one.
    pub generations: usize,
    /// How many members compete to be each parent.
    pub tournament: usize,
    /// The chance that a child mixes its two parents.
    pub crossover: f64,
    /// The chance that a child mutates.
    pub mutation: f64,
    /// How many of the fittest pass on unchanged.
    pub elite: usize,
}

impl Default for Genetic {
    fn default() -> Self {
        Self { population: 40, generations: 120, tournament: 3, crossover: 0.6, mutation: 0.8, elite: 2 }
    }
}

#[derive(Clone, Copy, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Model {
    /// One core's speed, in Gflop/s.
    pub core_speed: f64,
    /// A host's memory bandwidth, in GB/s.
    pub memory_speed: f64,
    /// Between hosts, in Gbit/s.
    pub network_speed: f64,
    /// Between machines on one host, in Gbit/s.
    pub switch_speed: f64,
    /// Added to each message between hosts, in ms.
    pub latency: f64,
    /// The share of time added by switching, for each process a core carries beyond its first.
    pub contention: f64,
    /// The share of a host's memory that can be used before it starts to page.
    pub comfortable: f64,
    /// The share of time added by paging when the memory is full.
    pub paging: f64,
    /// What a host keeps for itself, in GiB.
    pub host_reserve: f64,
    /// What each machine keeps for itself, in GiB.
    pub machine_reserve: f64,
    /// The seconds that a machine takes to start and join the cluster.
    pub boot_time: f64,
    /// The share of what a live migration copies that changes meanwhile and is copied again.
    pub recopied: f64,
}

impl Default for Model {
    fn default() -> Self {
        Self {
            core_speed: 9.6,
            memory_speed: 8.5,
            network_speed: 1.0,
            switch_speed: 10.0,
            latency: 0.1,
            contention: 0.1,
            comfortable: 0.8,
            paging: 0.5,
            host_reserve: 0.5,
            machine_reserve: 0.25,
            boot_time: 60.0,
            recopied: 0.25,
        }
    }
}

fn default_methods() -> Vec<Method> {
    vec![Method::Genetic, Method::Random, Method::FirstFit]
}

fn default_intensity() -> f64 {
    16.0
}

fn default_message_size() -> f64 {
    8.9
}

impl Scenario {
    pub fn new(hosts: Vec<Host>, jobs: Vec<Job>) -> Self {
        Self {
            hosts,
            jobs,
            machines: Vec::new(),
            methods: default_methods(),
            aim: Aim::default(),
            basis: Basis::default(),
            genetic: Genetic::default(),
            model: Model::default(),
            migration: Migration::default(),
            seed: allot_sim::default_seed(),
        }
    }

    pub(crate) fn cores(&self) -> usize {
        self.hosts.iter().map(|host| host.cores).sum()
    }

    pub(crate) fn job_name(&self, job: usize) -> String {
        match self.jobs[job].name.trim() {
            "" => format!("Job {}", letter(job)),
            name => name.into(),
        }
    }
}

impl Job {
    pub fn new(processes: usize, memory: f64) -> Self {
        Self {
            name: String::new(),
            processes,
            memory,
            messages: Pattern::default(),
            intensity: default_intensity(),
            message_size: default_message_size(),
            measured: Vec::new(),
        }
    }

    /// One process's memory, in GiB.
    pub(crate) fn share(&self) -> f64 {
        self.memory / self.processes as f64
    }
}
