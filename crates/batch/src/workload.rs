//! Jobs drawn from a seed, with the look of a real log: many short and narrow, a few huge.

use allot_lab::{Result, check};
use allot_sim::{Random, stream};
use rand::RngExt;
use rand_distr::{Exp1, StandardNormal};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::cluster::{Cluster, PROCESSORS};
use crate::job::Job;
use crate::scenario::MAX_JOBS;

#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Workload {
    /// How many jobs to draw.
    pub jobs: u32,
    /// The work that arrives, as a share of what the clusters could do in that time.
    pub load: f64,
    /// Submits every job at time 0, whatever the load.
    pub at_once: bool,
    /// The mean run time, in seconds.
    pub runtime: f64,
    /// The standard deviation of the logarithm of the run time. At 0 all jobs are equally long.
    pub spread: f64,
    /// The most processors that a job asks for. By default those of the widest cluster.
    pub widest: Option<u32>,
    /// Each estimate is from 1 to this many times the run time.
    pub overestimate: f64,
    /// The mean size of a job's input, and of its output, in MB.
    pub data: f64,
    /// The share of jobs that are loosely coupled.
    pub loose: f64,
}

impl Default for Workload {
    fn default() -> Self {
        Self {
            jobs: 200,
            load: 0.8,
            at_once: false,
            runtime: 1800.0,
            spread: 1.0,
            widest: None,
            overestimate: 3.0,
            data: 0.0,
            loose: 0.0,
        }
    }
}

/// The share of jobs whose width is a power of two.
const ROUND_WIDTHS: f64 = 0.75;
const LOOSE_COUPLING: f64 = 0.2;

impl Workload {
    pub(crate) fn check(&self) -> Result<()> {
        check::between("jobs", "The number of jobs", self.jobs, 1.0..=MAX_JOBS as f64)?;
        check::between("load", "The load", self.load, 0.01..=100.0)?;
        check::between("runtime", "The mean run time", self.runtime, 1.0..=1e6)?;
        check::between("spread", "The spread", self.spread, 0.0..=3.0)?;
        check::between("widest", "The widest job", self.widest.unwrap_or(1), PROCESSORS)?;
        check::between("overestimate", "The overestimate", self.overestimate, 1.0..=100.0)?;
        check::between("loose", "The share of loose jobs", self.loose, 0.0..=1.0)?;
        check::between("data", "The mean size", self.data, 0.0..=1e8)
    }

    /// Arrivals are a Poisson stream, at the rate that gives the load for the jobs drawn.
    pub(crate) fn draw(&self, seed: u32, clusters: &[Cluster]) -> impl Iterator<Item = Job> {
        let widest = self.widest.or(clusters.iter().map(|cluster| cluster.processors).max()).unwrap_or(1);
        let sizes = move || {
            let mut random = stream(seed, 0);
            (0..self.jobs).map(move |_| self.size(&mut random, widest))
        };
        let work: f64 = sizes().map(|(runtime, processors)| runtime * f64::from(processors)).sum();
        let power: f64 = clusters.iter().map(|cluster| f64::from(cluster.processors) * cluster.speed).sum();
        let gap = if self.at_once { 0.0 } else { work / power / self.load / f64::from(self.jobs) };
        let (mut random, mut clock) = (stream(seed, 1), 0.0_f64);
        sizes().map(move |(runtime, processors)| {
            let submit = clock.floor();
            clock += gap * random.sample::<f64, _>(Exp1);
            let padding = 1.0 + (self.overestimate - 1.0) * random.random::<f64>();
            let [input, output] = [(); 2].map(|()| (self.data * log_normal(&mut random, 1.5)).ceil());
            Job {
                submit,
                runtime,
                processors,
                estimate: Some((runtime * padding).ceil()),
                user: Some(random.random_range(1..=8)),
                priority: Some(random.random_range(0..=3)),
                coupling: (random.random::<f64>() < self.loose).then_some(LOOSE_COUPLING),
                input: (input > 0.0).then_some(input),
                output: (output > 0.0).then_some(output),
                ..Job::default()
            }
        })
    }

    /// A log-normal run time, and a width whose logarithm is uniform.
    fn size(&self, random: &mut Random, widest: u32) -> (f64, u32) {
        let runtime = (self.runtime * log_normal(random, self.spread)).ceil().min(1e7);
        let doublings = random.random::<f64>() * libm::log2(f64::from(widest));
        let doublings = if random.random::<f64>() < ROUND_WIDTHS { doublings.round() } else { doublings };
        (runtime, (libm::exp2(doublings).round() as u32).clamp(1, widest))
    }
}

/// With mean 1.
fn log_normal(random: &mut Random, spread: f64) -> f64 {
    libm::exp(spread * random.sample::<f64, _>(StandardNormal) - spread * spread / 2.0)
}
