//! One draw of the work, laid out flat. Every policy meets the same draw.

use std::ops::Range;

use allot_sim::{Calendar, Random, stream};
use rand::RngExt;
use rand::seq::SliceRandom;

use crate::room::Room;
use crate::scenario::{self, MAX_STREAMS, Scenario, Stream, named, parents_of};

/// Jobs stand in order of arrival, so "the earlier job" is the one with the smaller index.
#[derive(Default)]
pub struct Workload {
    pub jobs: Vec<Job>,
    pub stages: Vec<Stage>,
    pub tasks: Vec<Task>,
}

pub struct Job {
    pub submit: f64,
    pub priority: f64,
    /// The time of its deadline, or infinity.
    pub due: f64,
    pub stages: Range<usize>,
    origin: Origin,
}

pub struct Stage {
    pub job: usize,
    pub tasks: Range<usize>,
    pub mean_duration: f64,
    pub longest_duration: f64,
    pub parents: u32,
    pub children: Vec<usize>,
}

#[derive(Clone, Copy)]
pub struct Task {
    pub duration: f64,
    pub need: Room,
}

#[derive(Clone, Copy)]
enum Origin {
    Listed(usize),
    Drawn { stream: usize, turn: usize },
}

/// The shares of `count` partitions under Zipf's law, largest first, scaled to a mean of 1.
pub fn zipf(count: u32, skew: f64) -> Vec<f64> {
    let sizes: Vec<f64> = (1..=count).map(|rank| libm::pow(rank.into(), -skew)).collect();
    let mean = sizes.iter().sum::<f64>() / f64::from(count);
    sizes.iter().map(|size| size / mean).collect()
}

/// Where a stream's jobs come from. It draws as many numbers at any skew, so a sweep changes nothing else.
struct Source<'a> {
    stream: &'a Stream,
    partitions: Vec<Vec<f64>>,
    random: Random,
}

impl Workload {
    pub fn draw(scenario: &Scenario, skew: f64, replication: u32) -> Self {
        let mut arrivals = Calendar::default();
        for (index, job) in scenario.jobs.iter().enumerate() {
            arrivals.schedule(job.submit, Origin::Listed(index));
        }
        let mut sources = Vec::new();
        for (index, jobs) in scenario.streams.iter().enumerate() {
            let number = 2 * (replication * MAX_STREAMS as u32 + index as u32);
            let (mut gaps, mut time) = (stream(scenario.seed, number), jobs.start);
            for turn in 0..jobs.jobs as usize {
                arrivals.schedule(time, Origin::Drawn { stream: index, turn });
                time -= jobs.gap * libm::log(1.0 - gaps.random::<f64>());
            }
            let partitions = jobs.stages.iter().map(|stage| zipf(stage.tasks, skew)).collect();
            sources.push(Source { stream: jobs, partitions, random: stream(scenario.seed, number + 1) });
        }

        let mut workload = Self::default();
        workload.tasks.reserve_exact(scenario.task_count() as usize);
        while let Some((submit, origin)) = arrivals.pop() {
            let first = workload.stages.len();
            let (priority, deadline) = match origin {
                Origin::Listed(index) => workload.add_listed(&scenario.jobs[index]),
                Origin::Drawn { stream, .. } => workload.add_drawn(&mut sources[stream]),
            };
            let due = deadline.map_or(f64::INFINITY, |deadline| submit + deadline);
            workload.jobs.push(Job { submit, priority, due, stages: first..workload.stages.len(), origin });
        }
        workload
    }

    /// Adds the job's stages, and gives its priority and deadline.
    fn add_listed(&mut self, job: &scenario::Job) -> (f64, Option<f64>) {
        for stage in &job.stages {
            let task = |task: &scenario::Task| Task {
                duration: task.duration,
                need: Room::new(task.cores, task.memory),
            };
            self.tasks.extend(stage.tasks.iter().map(task));
            self.close_stage(stage.tasks.len());
        }
        self.link(job.stages.iter().map(|stage| stage.parents.as_deref()));
        (job.priority, job.deadline)
    }

    fn add_drawn(&mut self, Source { stream, partitions, random }: &mut Source) -> (f64, Option<f64>) {
        let scale = 1.0 + stream.spread * (2.0 * random.random::<f64>() - 1.0);
        for (stage, sizes) in stream.stages.iter().zip(partitions) {
            let need = Room::new(stage.cores, stage.memory);
            sizes.shuffle(random);
            self.tasks
                .extend(sizes.iter().map(|size| Task { duration: size * scale * stage.duration, need }));
            self.close_stage(sizes.len());
        }
        self.link(stream.stages.iter().map(|stage| stage.parents.as_deref()));
        (stream.priority, stream.deadline)
    }

    /// Makes a stage of the last `count` tasks.
    fn close_stage(&mut self, count: usize) {
        let tasks = self.tasks.len() - count..self.tasks.len();
        let durations = || self.tasks[tasks.clone()].iter().map(|task| task.duration);
        self.stages.push(Stage {
            job: self.jobs.len(),
            mean_duration: durations().sum::<f64>() / count as f64,
            longest_duration: durations().fold(0.0, f64::max),
            tasks,
            parents: 0,
            children: Vec::new(),
        });
    }

    /// Joins the last job's stages to their parents.
    fn link<'a>(&mut self, parents: impl ExactSizeIterator<Item = Option<&'a [u32]>>) {
        let first = self.stages.len() - parents.len();
        for (index, named) in parents.enumerate() {
            for parent in parents_of(index, named) {
                self.stages[first + index].parents += 1;
                self.stages[first + parent].children.push(first + index);
            }
        }
    }

    pub fn job_name(&self, scenario: &Scenario, job: usize) -> String {
        match self.jobs[job].origin {
            Origin::Listed(index) => named(&scenario.jobs[index].name, "Job", index),
            Origin::Drawn { stream, turn } => {
                format!("{} #{}", named(&scenario.streams[stream].name, "Stream", stream), turn + 1)
            }
        }
    }
}
