//! A short stretch of the run, frame by frame, for the moving picture.

use allot_lab::{Result, check};
use schemars::JsonSchema;
use serde::Serialize;

use super::census::Census;
use super::{Observer, Tell, Visit, arrivals, simulate};
use crate::grid::Grid;

const FRAMES: usize = 901;
const MAX_QUEUES: usize = 1000;
/// About as many jobs as the eye can follow in one film.
const JOBS_SHOWN: f64 = 900.0;

#[derive(Serialize, JsonSchema)]
pub struct Film {
    /// The time of the first frame, in seconds.
    pub from: f64,
    /// The time of the last.
    pub to: f64,
    /// For each frame, the jobs that have arrived so far.
    pub arrived: Vec<i32>,
    pub finished: Vec<i32>,
    pub queues: Vec<Track>,
    /// Every move of a job into one of the queues, or a sample of them when there are too many.
    pub hops: Vec<Hop>,
}

#[derive(Serialize, JsonSchema)]
pub struct Track {
    pub queue: usize,
    /// For each frame.
    pub waiting: Vec<i32>,
    /// Servers at work, for each frame.
    pub busy: Vec<i32>,
}

#[derive(Clone, Copy, Serialize, JsonSchema)]
pub struct Hop {
    /// The first frame in which the job is at `to`.
    pub frame: usize,
    /// The same as `to` for a job that enters the grid.
    pub from: usize,
    pub to: usize,
}

struct Camera {
    /// For each queue in view, the census's lane of waiting jobs. The next lane has its busy servers.
    lanes: Vec<Option<usize>>,
    census: Census,
    /// The share of jobs whose hops are kept, out of 2³².
    followed: u32,
    hops: Vec<Hop>,
}

const ARRIVED: usize = 0;
const FINISHED: usize = 1;

pub fn shoot(grid: &Grid, from: f64, queues: &[usize], tell: Tell) -> Result<Film> {
    check::between("question.from", "The start of the film", from, 0.0..=1e15)?;
    check::count("question.queues", "queues", queues.len(), 0..=MAX_QUEUES)?;
    let mut lanes = vec![None; grid.queues.len()];
    // A view may ask about a queue that an edit has just removed.
    let queues: Vec<usize> = queues.iter().copied().filter(|&queue| queue < grid.queues.len()).collect();
    for (place, &queue) in queues.iter().enumerate() {
        lanes[queue] = Some(2 + 2 * place);
    }

    let scenario = grid.scenario;
    let stream = scenario.arrival_rate.to_float();
    let wanted = (JOBS_SHOWN / stream).max(4.0 / scenario.module_rate.to_float());
    let (mut jobs, mut to) = (0, 0.0);
    for time in arrivals(scenario) {
        (jobs, to) = (jobs + 1, time.min(from + wanted));
        if time > to {
            break;
        }
    }
    let from = (to - wanted).max(0.0);
    let followed = (1.2 * JOBS_SHOWN / (stream * (to - from)) * f64::from(u32::MAX)) as u32;
    let census = Census::new(2 + 2 * queues.len(), FRAMES, from, to);
    let mut camera = Camera { lanes, census, followed, hops: Vec::new() };
    simulate(grid, jobs, &mut camera, tell)?;

    let Camera { lanes, census, hops, .. } = camera;
    let track = |queue: usize| {
        lanes[queue].map(|lane| Track { queue, waiting: census.counts(lane), busy: census.counts(lane + 1) })
    };
    let queues = queues.into_iter().filter_map(track).collect();
    Ok(Film { from, to, arrived: census.counts(ARRIVED), finished: census.counts(FINISHED), queues, hops })
}

impl Observer for Camera {
    fn visit(&mut self, Visit { job, queue, from, came, started, left, served }: Visit) {
        let Some(lane) = self.lanes[queue] else { return };
        self.census.add(lane, came, started);
        self.census.add(lane + 1, started, left);
        // Scattered by the golden ratio, since cyclic routing would send every nth job the same way.
        let is_followed = job.wrapping_mul(0x9E37_79B9) <= self.followed;
        let (frame, is_held) = (self.census.moment_after(came), !served && from == queue);
        // A healing can move a huge backlog at once.
        let has_room = self.hops.len() < 20 * JOBS_SHOWN as usize;
        if is_followed && !is_held && has_room && (1..FRAMES).contains(&frame) {
            self.hops.push(Hop { frame, from, to: queue });
        }
    }

    fn finish(&mut self, _: u32, entered: f64, finished: f64) {
        self.census.add(ARRIVED, entered, f64::INFINITY);
        self.census.add(FINISHED, finished, f64::INFINITY);
    }
}
