//! What is measured of a run.

use super::{Cluster, Worker};
use crate::measures::{Measure, Sample};
use crate::room::share;

/// An executor's load is counted in millionths, so that running sums of it never drift.
const FULL_LOAD: u64 = 1_000_000;

/// The state of the cluster at one moment, or its mean over a span of time.
#[derive(Clone, Copy, Default)]
pub struct Gauges {
    pub cpu: f64,
    pub memory: f64,
    pub queue: f64,
    pub stranded: f64,
    pub imbalance: f64,
    pub fairness: f64,
}

#[derive(Clone, Copy, Default)]
pub struct Integrals {
    sums: Gauges,
    seconds: f64,
    /// Imbalance and fairness mean nothing while the cluster is empty.
    working_seconds: f64,
}

impl Integrals {
    pub fn add(&mut self, gauges: &Gauges, seconds: f64) {
        self.seconds += seconds;
        if gauges.cpu > 0.0 {
            self.working_seconds += seconds;
            self.sums.imbalance += gauges.imbalance * seconds;
            self.sums.fairness += gauges.fairness * seconds;
        }
        self.sums.cpu += gauges.cpu * seconds;
        self.sums.memory += gauges.memory * seconds;
        self.sums.queue += gauges.queue * seconds;
        self.sums.stranded += gauges.stranded * seconds;
    }

    pub fn mean(&self) -> Gauges {
        let Self { sums, seconds, working_seconds } = *self;
        Gauges {
            cpu: share(sums.cpu, seconds),
            memory: share(sums.memory, seconds),
            queue: share(sums.queue, seconds),
            stranded: share(sums.stranded, seconds),
            imbalance: share(sums.imbalance, working_seconds),
            fairness: if working_seconds > 0.0 { sums.fairness / working_seconds } else { 1.0 },
        }
    }
}

/// The sum and the sum of squares of some numbers that change one at a time.
#[derive(Default)]
pub struct Spread {
    pub sum: u64,
    squares: u64,
}

impl Spread {
    pub fn change(&mut self, from: u64, to: u64) {
        self.sum = self.sum + to - from;
        self.squares = self.squares + to * to - from * from;
    }

    /// The standard deviation over the mean.
    fn variation(&self, count: usize) -> f64 {
        share(((count as u64 * self.squares - self.sum * self.sum) as f64).sqrt(), self.sum as f64)
    }

    /// Jain's index, (Σx)² / (n·Σx²).
    fn fairness(&self, count: usize) -> f64 {
        share((self.sum * self.sum) as f64, count as f64 * self.squares as f64)
    }
}

#[derive(Default)]
pub struct Meter {
    pub integrals: Integrals,
    /// Of the executors' loads, and of the cores that the jobs hold.
    pub loads: Spread,
    pub job_cores: Spread,
    pub granted: u64,
    pub pinned: usize,
    pub task_times: Vec<f64>,
    pub job_seconds: f64,
    pub jobs_arrived: usize,
    pub jobs_done: usize,
    pub jobs_late: usize,
    pub spills: u32,
    pub failures: u32,
    pub splits: u32,
}

impl Meter {
    pub fn tasks_done(&self) -> usize {
        self.task_times.len()
    }

    pub fn load_of(worker: &Worker) -> u64 {
        u64::from(worker.busy_cores() * FULL_LOAD as u32 / worker.size.cores)
    }
}

pub struct Outcome {
    pub sample: Sample,
    pub tasks_completed: usize,
    /// When the last job was done.
    pub end: f64,
    /// The work that each executor did for each second that it spent on tasks.
    pub speeds: Vec<f64>,
}

impl Cluster<'_> {
    pub fn busy_share(&self) -> f64 {
        self.meter.job_cores.sum as f64 / f64::from(self.cores)
    }

    pub fn gauges(&self) -> Gauges {
        let meter = &self.meter;
        let crowded = if self.commons.hoarded > 0.0 { &self.workers[..] } else { &[] };
        let cached: u64 = crowded.iter().map(|worker| u64::from(self.commons.cached_on(worker))).sum();
        let queue = self.line.waiting + meter.pinned;
        Gauges {
            cpu: self.busy_share(),
            memory: share((meter.granted + cached) as f64, self.commons.memory),
            queue: queue as f64,
            stranded: if queue > 0 { 1.0 - self.busy_share() } else { 0.0 },
            imbalance: meter.loads.variation(self.workers.len()),
            fairness: meter.job_cores.fairness(meter.jobs_arrived - meter.jobs_done),
        }
    }

    pub(super) fn outcome(mut self) -> Outcome {
        let meter = &mut self.meter;
        let (tasks, jobs) = (meter.tasks_done(), meter.jobs_done as f64);
        let mean_task_time = share(meter.task_times.iter().sum(), tasks as f64);
        let tail = percentile(&mut meter.task_times, 95);
        let mean = meter.integrals.mean();
        let sample = Sample::of(|measure| match measure {
            Measure::MeanTaskTime => mean_task_time,
            Measure::TailTaskTime => tail,
            Measure::MeanJobTime => share(meter.job_seconds, jobs),
            Measure::Makespan => meter.integrals.seconds,
            Measure::Cpu => mean.cpu,
            Measure::Memory => mean.memory,
            Measure::Imbalance => mean.imbalance,
            Measure::Fairness => mean.fairness,
            Measure::Stranded => mean.stranded,
            Measure::Late => share(meter.jobs_late as f64, jobs),
            Measure::Spills => meter.spills.into(),
            Measure::OutOfMemory => meter.failures.into(),
            Measure::Splits => meter.splits.into(),
        });
        let speeds = self.workers.iter().map(Worker::observed_speed).collect();
        Outcome { sample, tasks_completed: tasks, end: self.now, speeds }
    }
}

/// By nearest rank: the least value that at least `percent` of them do not exceed.
fn percentile(values: &mut [f64], percent: usize) -> f64 {
    let rank = (values.len() * percent).div_ceil(100);
    if rank == 0 { 0.0 } else { *values.select_nth_unstable_by(rank - 1, f64::total_cmp).1 }
}
