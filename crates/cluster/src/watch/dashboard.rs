//! One run as a film: the gauges and every executor, frame by frame.

use allot_lab::{Result, check};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::lanes::{Lanes, Span};
use super::{Replay, run_of};
use crate::room::{gib, share};
use crate::scenario::{Executor, Policy, Scenario, Splitting};
use crate::sim::{Attempt, Cluster, Integrals, Nobody, Watcher};

pub const MOST_FRAMES: f64 = 120.0;
/// Past this, single tasks are too thin to see.
const MOST_SPANS: usize = 4000;

/// A span of time, in seconds. By default it runs from the first arrival until the slowest run is done.
#[derive(Clone, Copy, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(rename = "TimeWindow")]
pub struct Window {
    pub from: f64,
    pub until: Option<f64>,
}

#[derive(Serialize, JsonSchema)]
pub struct Dashboard {
    pub label: String,
    pub executors: Vec<ExecutorTrack>,
    /// When the first frame begins and the last one ends.
    pub start: f64,
    pub end: f64,
    /// The seconds that each frame covers.
    pub step: f64,
    pub frames: Vec<Frame>,
    /// Every attempt at a task in that time, unless there are more than 4,000.
    pub spans: Option<Vec<Span>>,
}

/// Gauges are means over the frame. Counts and rules are as they stood just before its end.
#[derive(Serialize, JsonSchema)]
pub struct Frame {
    /// When the frame ends.
    pub time: f64,
    pub cpu: f32,
    pub memory: f32,
    /// Tasks that are ready and waiting.
    pub queue: f32,
    pub imbalance: f32,
    pub fairness: f32,
    pub stranded: f32,
    pub tasks_done: usize,
    pub jobs_done: usize,
    pub spills: u32,
    pub out_of_memory: u32,
    pub policy: Policy,
    /// The same, except that the hybrid has made its choice.
    pub acting: Policy,
    pub hoarding: bool,
    pub reputation: bool,
    pub quotas: bool,
    pub splitting: Splitting,
}

/// Each list has an entry for each frame.
#[derive(Default, Serialize, JsonSchema)]
pub struct ExecutorTrack {
    pub name: String,
    pub cores: u32,
    /// In GiB, like `task_memory`, `cached` and `hoard`.
    pub memory: f64,
    /// The share of its cores that were busy during the frame.
    pub load: Vec<f32>,
    /// What its running tasks hold.
    pub task_memory: Vec<f32>,
    /// What everybody's caches fill of its memory.
    pub cached: Vec<f32>,
    /// Its own cache, wherever that lies.
    pub hoard: Vec<f32>,
    /// Its Shapley value over the sum of all.
    pub share: Vec<f32>,
    pub reputation: Vec<f32>,
}

struct Camera<'a> {
    replay: &'a Replay<'a>,
    film: Dashboard,
    frames: usize,
    /// Up to when the frame in hand has been exposed.
    exposed: f64,
    exposure: Integrals,
    /// What each executor had spent when that frame began. Empty until the first does.
    core_seconds: Vec<f64>,
    lanes: Option<Lanes>,
}

pub fn dashboards(
    scenario: &Scenario,
    runs: &[u32],
    window: Window,
    tick: &mut dyn FnMut(f64),
) -> Result<Vec<Dashboard>> {
    check::count("question.runs", "runs", runs.len(), 1..=7)?;
    check::between("question.window.from", "The start", window.from, 0.0..=1e30)?;
    check::between("question.window.until", "The end", window.until.unwrap_or(1e30), window.from..=1e30)?;
    let mut replay = Replay::new(scenario, runs[0])?;
    let mut end = window.until.unwrap_or(0.0);
    for &run in runs.iter().filter(|_| window.until.is_none()) {
        replay.run = run_of(scenario, run)?;
        end = end.max(end_of(&replay, tick));
    }
    let start = window.from.max(replay.workload.jobs[0].submit);
    let step = (end - start).max(1e-3) / MOST_FRAMES;
    let mut films = Vec::new();
    for &run in runs {
        replay.run = run_of(scenario, run)?;
        let finished = films.len() as f64;
        let tick = &mut |done| tick((finished + done) / runs.len() as f64);
        films.push(film(&replay, start, step, MOST_FRAMES as usize, tick));
    }
    Ok(films)
}

pub fn end_of(replay: &Replay, tick: &mut dyn FnMut(f64)) -> f64 {
    replay.play(&mut Nobody, &mut |_| tick(0.0)).end
}

pub fn film(replay: &Replay, start: f64, step: f64, frames: usize, tick: &mut dyn FnMut(f64)) -> Dashboard {
    let track = |(index, executor): (usize, &Executor)| ExecutorTrack {
        name: replay.executor(index),
        cores: executor.cores,
        memory: executor.memory,
        ..ExecutorTrack::default()
    };
    let executors: Vec<ExecutorTrack> = replay.scenario.executors.iter().enumerate().map(track).collect();
    let (label, end) = (replay.run.label(), start + frames as f64 * step);
    let mut camera = Camera {
        replay,
        frames,
        exposed: start,
        exposure: Integrals::default(),
        core_seconds: Vec::new(),
        lanes: Some(Lanes::new(replay)),
        film: Dashboard { label, executors, start, end, step, frames: Vec::new(), spans: None },
    };
    replay.play(&mut camera, tick);
    Dashboard { spans: camera.lanes.map(|lanes| lanes.spans), ..camera.film }
}

impl Camera<'_> {
    fn frame_end(&self) -> f64 {
        self.film.start + (self.film.frames.len() + 1) as f64 * self.film.step
    }

    fn roll(&mut self, cluster: &Cluster) {
        if self.core_seconds.is_empty() {
            self.core_seconds = cluster.workers.iter().map(|worker| worker.spent(self.film.start)).collect();
        }
    }

    fn expose(&mut self, cluster: &Cluster, until: f64) {
        if until > self.exposed {
            self.exposure.add(&cluster.gauges(), until - self.exposed);
            self.exposed = until;
        }
    }

    fn shoot(&mut self, cluster: &Cluster) {
        let time = self.frame_end();
        self.expose(cluster, time);
        let (mean, meter, rules) =
            (std::mem::take(&mut self.exposure).mean(), &cluster.meter, &cluster.rules);
        self.film.frames.push(Frame {
            time,
            cpu: mean.cpu as f32,
            memory: mean.memory as f32,
            queue: mean.queue as f32,
            imbalance: mean.imbalance as f32,
            fairness: mean.fairness as f32,
            stranded: mean.stranded as f32,
            tasks_done: meter.tasks_done(),
            jobs_done: meter.jobs_done,
            spills: meter.spills,
            out_of_memory: meter.failures,
            policy: rules.policy,
            acting: cluster.acting(),
            hoarding: rules.hoarding,
            reputation: rules.reputation,
            quotas: rules.quotas,
            splitting: rules.splitting,
        });
        for (index, (track, worker)) in self.film.executors.iter_mut().zip(&cluster.workers).enumerate() {
            let so_far = worker.spent(time);
            let spent = so_far - std::mem::replace(&mut self.core_seconds[index], so_far);
            let load = share(spent, self.film.step * f64::from(track.cores)).clamp(0.0, 1.0);
            track.load.push((load * 1e4).round() as f32 / 1e4);
            track.task_memory.push(gib(worker.granted) as f32);
            track.cached.push(gib(cluster.commons.cached_on(worker)) as f32);
            track.hoard.push(gib(worker.hoard) as f32);
            track.share.push(cluster.coalitions.shares.get(index).map_or(0.0, |&share| share as f32));
            track.reputation.push(worker.reputation as f32);
        }
    }
}

impl Watcher for Camera<'_> {
    fn elapse(&mut self, cluster: &Cluster, until: f64) {
        if until < self.film.start {
            return;
        }
        self.roll(cluster);
        // The last frame waits for the events at its very end, so that it can show a run complete.
        let limit = if until > self.film.end + self.film.step * 1e-6 { self.frames } else { self.frames - 1 };
        while self.film.frames.len() < limit && self.frame_end() <= until {
            self.shoot(cluster);
        }
        self.expose(cluster, until);
    }

    fn start(&mut self, cluster: &Cluster, attempt: &Attempt) {
        if attempt.end < self.film.start || self.has_enough() {
            return;
        }
        self.lanes.take_if(|lanes| lanes.spans.len() >= MOST_SPANS);
        if let Some(lanes) = &mut self.lanes {
            lanes.add(self.replay, attempt, cluster.now);
        }
    }

    fn close(&mut self, cluster: &Cluster) {
        self.roll(cluster);
        while !self.has_enough() {
            self.shoot(cluster);
        }
    }

    fn has_enough(&self) -> bool {
        self.film.frames.len() == self.frames
    }

    fn wants_values(&self) -> bool {
        true
    }
}
