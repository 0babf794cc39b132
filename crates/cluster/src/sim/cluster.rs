//! The cluster in the course of a run: how tasks start and end, whoever chose them.

use allot_sim::Calendar;

use super::commons::Commons;
use super::line::Line;
use super::meter::Meter;
use super::{Decision, Ready, Watcher, Worker};
use crate::policies::{Coalitions, Hybrid};
use crate::room::Room;
use crate::scenario::{Executor, Policy, Rules, Run, Switch};
use crate::workload::Workload;

/// The weight of reputation in an executor's priority, from the paper's figure 4.
const REPUTATION_IN_PRIORITY: f64 = 0.1;

/// A task, or one executor's part of a split one.
#[derive(Clone, Copy)]
pub struct Piece {
    pub of: Ready,
    /// Seconds at speed 1.
    pub work: f64,
    /// The cost of splitting, which no speed shortens.
    pub overhead: f64,
    pub need: Room,
    pub is_part: bool,
    pub is_retry: bool,
    /// The number of the decision that placed it.
    pub decision: u32,
}

#[derive(Clone, Copy)]
pub struct Attempt {
    pub piece: Piece,
    pub executor: usize,
    pub granted: u32,
    /// Without the overhead.
    pub seconds: f64,
    pub end: f64,
    pub fails: bool,
}

pub enum Event {
    Switch(usize),
    End(Attempt),
}

#[derive(Clone, Copy)]
struct StageState {
    parents_left: u32,
    tasks_left: usize,
    ready_since: f64,
}

pub struct Cluster<'a> {
    pub workload: &'a Workload,
    pub rules: Rules,
    pub now: f64,
    pub cores: u32,
    pub workers: Vec<Worker>,
    pub line: Line<'a>,
    pub commons: Commons,
    pub coalitions: Coalitions,
    pub hybrid: Hybrid,
    pub meter: Meter,
    /// How many decisions have been made.
    pub decisions: u32,
    pub(super) calendar: Calendar<Event>,
    stages: Vec<StageState>,
    stages_left: Vec<usize>,
    pieces_left: Vec<u16>,
}

impl<'a> Cluster<'a> {
    pub fn new(executors: &[Executor], workload: &'a Workload, run: Run) -> Self {
        let spotless = run.rules.tuning.reputation.spotless();
        let workers: Vec<Worker> = executors.iter().map(|executor| Worker::new(executor, spotless)).collect();
        let cores: u32 = workers.iter().map(|worker| worker.size.cores).sum();
        let memory = workers.iter().map(|worker| f64::from(worker.size.memory)).sum();
        let mut calendar = Calendar::default();
        for (index, switch) in run.switches.iter().enumerate() {
            calendar.schedule(switch.at, Event::Switch(index));
        }
        let stages = workload.stages.iter().map(|stage| StageState {
            parents_left: stage.parents,
            tasks_left: stage.tasks.len(),
            ready_since: 0.0,
        });
        Self {
            workload,
            rules: run.rules,
            now: 0.0,
            cores,
            workers,
            line: Line::new(workload, run.rules.policy, cores.into(), memory),
            commons: Commons { memory, hoarded: 0.0 },
            coalitions: Coalitions::new(&run),
            hybrid: Hybrid::default(),
            meter: Meter { task_times: Vec::with_capacity(workload.tasks.len()), ..Meter::default() },
            decisions: 0,
            calendar,
            stages: stages.collect(),
            stages_left: workload.jobs.iter().map(|job| job.stages.len()).collect(),
            pieces_left: vec![0; workload.tasks.len()],
        }
    }

    /// The policy in force, with the hybrid's choice made.
    pub fn acting(&self) -> Policy {
        if self.rules.policy == Policy::Hybrid { self.hybrid.choice() } else { self.rules.policy }
    }

    /// Who is preferred among executors that are otherwise equal.
    pub fn priority(&self, worker: &Worker) -> f64 {
        let payments = if self.acting() == Policy::Auction { worker.payments } else { 0.0 };
        let reputation =
            if self.rules.reputation { (worker.reputation * 100.0).round() / 100.0 } else { 0.0 };
        payments + REPUTATION_IN_PRIORITY * reputation
    }

    pub fn record(&mut self, decision: &Decision, watcher: &mut dyn Watcher) {
        self.decisions += 1;
        watcher.decision(self, decision);
    }

    pub(super) fn advance(&mut self, now: f64) {
        if self.meter.jobs_arrived > 0 && now > self.now {
            let gauges = self.gauges();
            self.meter.integrals.add(&gauges, now - self.now);
        }
        self.now = now;
    }

    pub(super) fn next_event(&mut self) -> Option<Event> {
        self.calendar.next_time().filter(|&time| time == self.now)?;
        self.calendar.pop().map(|(_, event)| event)
    }

    pub(super) fn switch(&mut self, switch: &Switch, watcher: &mut dyn Watcher) {
        self.record(&Decision::Switch(switch), watcher);
        self.rules = self.rules.after(switch);
        self.line.reorder(self.rules.policy);
        if switch.tuning.is_some() {
            self.coalitions.doubt();
        }
        if !self.rules.hoarding {
            self.workers.iter_mut().for_each(|worker| self.commons.keep(worker, 0));
        }
    }

    pub(super) fn admit(&mut self, job: usize, watcher: &mut dyn Watcher) {
        self.meter.jobs_arrived += 1;
        for stage in self.workload.jobs[job].stages.clone() {
            if self.stages[stage].parents_left == 0 {
                self.open(stage, watcher);
            }
        }
    }

    fn open(&mut self, stage: usize, watcher: &mut dyn Watcher) {
        self.stages[stage].ready_since = self.now;
        self.line.open(stage);
        let (before, opened) = (self.acting(), &self.workload.stages[stage]);
        self.coalitions.observe(opened);
        self.hybrid.observe(opened, self.busy_share(), &self.rules.tuning);
        if self.acting() != before {
            self.record(&Decision::Mode, watcher);
        }
    }

    /// Starts a whole task, on an executor that can start it.
    pub fn place(&mut self, ready: Ready, executor: usize, watcher: &mut dyn Watcher) {
        self.take(ready, 1);
        self.start(self.whole(ready), executor, watcher);
    }

    pub fn whole(&self, of: Ready) -> Piece {
        let decision = self.decisions;
        Piece {
            of,
            work: of.duration,
            overhead: 0.0,
            need: of.need,
            is_part: false,
            is_retry: false,
            decision,
        }
    }

    /// Takes a task out of the line, to be done in this many pieces.
    pub fn take(&mut self, ready: Ready, pieces: usize) {
        self.line.take(ready);
        self.pieces_left[ready.task] = pieces as u16;
    }

    /// Gives a piece to an executor, which starts it as soon as it has room.
    pub fn pin(&mut self, piece: Piece, executor: usize, watcher: &mut dyn Watcher) {
        let worker = &mut self.workers[executor];
        worker.pinned_seconds += piece.core_seconds(worker.speed);
        worker.pinned.push_back(piece);
        self.meter.pinned += 1;
        self.start_pinned(executor, watcher);
    }

    fn start_pinned(&mut self, executor: usize, watcher: &mut dyn Watcher) {
        loop {
            let worker = &mut self.workers[executor];
            let Some(&piece) = worker.pinned.front().filter(|piece| worker.free.holds(piece.need)) else {
                return;
            };
            worker.pinned.pop_front();
            let left = worker.pinned_seconds - piece.core_seconds(worker.speed);
            worker.pinned_seconds = if worker.pinned.is_empty() { 0.0 } else { left.max(0.0) };
            self.meter.pinned -= 1;
            self.start(piece, executor, watcher);
        }
    }

    fn start(&mut self, piece: Piece, executor: usize, watcher: &mut dyn Watcher) {
        let worker = &mut self.workers[executor];
        let prospect = self.commons.prospect(worker, &piece, &self.rules);
        let (granted, seconds, fails) = (prospect.granted, prospect.seconds, prospect.fails);
        let attempt =
            Attempt { piece, executor, granted, seconds, fails, end: self.now + seconds + piece.overhead };
        let (load, held) = (Meter::load_of(worker), u64::from(self.line.holding(piece.of.job).cores));
        worker.occupy(&attempt, self.now);
        self.line.hold(piece.of.job, piece.need);
        self.meter.loads.change(load, Meter::load_of(worker));
        self.meter.job_cores.change(held, held + u64::from(piece.need.cores));
        self.meter.granted += u64::from(granted);
        self.meter.spills += u32::from(attempt.spills());
        watcher.start(self, &attempt);
        self.calendar.schedule(attempt.end, Event::End(attempt));
    }

    pub(super) fn end(&mut self, attempt: Attempt, watcher: &mut dyn Watcher) {
        let Attempt { piece, executor, .. } = attempt;
        let worker = &mut self.workers[executor];
        let (load, held) = (Meter::load_of(worker), u64::from(self.line.holding(piece.of.job).cores));
        worker.vacate(&attempt);
        self.line.release(piece.of.job, piece.need);
        self.meter.loads.change(load, Meter::load_of(worker));
        self.meter.job_cores.change(held, held - u64::from(piece.need.cores));
        self.meter.granted -= u64::from(attempt.granted);
        if attempt.fails {
            self.meter.failures += 1;
            self.record(&Decision::OutOfMemory(&attempt), watcher);
            return self.start(
                Piece { is_retry: true, decision: self.decisions, ..piece },
                executor,
                watcher,
            );
        }
        let on_time = self.now <= self.workload.jobs[piece.of.job].due;
        self.commons.settle(worker, piece.need.memory, on_time, &self.rules);
        self.start_pinned(executor, watcher);
        self.pieces_left[piece.of.task] -= 1;
        if self.pieces_left[piece.of.task] == 0 {
            self.complete(piece.of, watcher);
        }
    }

    /// A task is done, and with it perhaps its stage and its job.
    fn complete(&mut self, Ready { job, stage, .. }: Ready, watcher: &mut dyn Watcher) {
        self.meter.task_times.push(self.now - self.stages[stage].ready_since);
        self.stages[stage].tasks_left -= 1;
        if self.stages[stage].tasks_left > 0 {
            return;
        }
        for &child in &self.workload.stages[stage].children {
            self.stages[child].parents_left -= 1;
            if self.stages[child].parents_left == 0 {
                self.open(child, watcher);
            }
        }
        self.stages_left[job] -= 1;
        if self.stages_left[job] == 0 {
            self.meter.jobs_done += 1;
            self.meter.job_seconds += self.now - self.workload.jobs[job].submit;
            self.meter.jobs_late += usize::from(self.now > self.workload.jobs[job].due);
        }
    }
}

impl Piece {
    fn core_seconds(&self, speed: f64) -> f64 {
        f64::from(self.need.cores) * (self.work / speed + self.overhead)
    }
}

impl Attempt {
    pub fn spills(&self) -> bool {
        !self.fails && self.granted < self.piece.need.memory
    }
}
