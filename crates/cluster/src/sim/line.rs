//! The jobs that have a task ready, in the order in which the policy would serve them.

use std::collections::{BTreeSet, VecDeque};

use crate::room::{Room, share};
use crate::scenario::Policy;
use crate::workload::{Task, Workload};

/// How many jobs the scheduler looks through for a task that fits, so that a long line costs no more
/// than a short one.
pub const LOOKAHEAD: usize = 16;

/// A job's next task.
#[derive(Clone, Copy)]
pub struct Ready {
    pub job: usize,
    pub stage: usize,
    pub task: usize,
    pub duration: f64,
    pub need: Room,
}

/// What a job's running tasks hold.
#[derive(Clone, Copy, Default)]
pub struct Holding {
    pub tasks: u32,
    pub cores: u32,
    pub memory: u64,
}

#[derive(Clone, Default)]
struct JobState {
    holding: Holding,
    /// Each ready stage that has tasks left to start, with the next of them.
    ready: VecDeque<(u32, u32)>,
    rank: u64,
}

pub struct Line<'a> {
    workload: &'a Workload,
    policy: Policy,
    total_cores: f64,
    total_memory: f64,
    jobs: Vec<JobState>,
    /// Rank, then job, so that ties go to the earlier job.
    order: BTreeSet<(u64, usize)>,
    pub waiting: usize,
}

impl<'a> Line<'a> {
    pub fn new(workload: &'a Workload, policy: Policy, total_cores: f64, total_memory: f64) -> Self {
        let jobs = vec![JobState::default(); workload.jobs.len()];
        Self { workload, policy, total_cores, total_memory, jobs, order: BTreeSet::new(), waiting: 0 }
    }

    /// The lower, the sooner. The bits of a positive float sort as the float does.
    fn rank(&self, job: usize) -> u64 {
        match self.policy {
            Policy::Fifo | Policy::Shapley => 0,
            Policy::Fair => self.holding(job).tasks.into(),
            Policy::Drf => self.dominant_share(job).to_bits(),
            Policy::Auction | Policy::Hybrid => !self.workload.jobs[job].priority.to_bits(),
        }
    }

    pub fn holding(&self, job: usize) -> Holding {
        self.jobs[job].holding
    }

    /// The larger of the job's shares of all cores and of all memory.
    pub fn dominant_share(&self, job: usize) -> f64 {
        let Holding { cores, memory, .. } = self.holding(job);
        share(cores.into(), self.total_cores).max(share(memory as f64, self.total_memory))
    }

    /// The next task of each of the first jobs.
    pub fn heads(&self) -> impl Iterator<Item = Ready> {
        self.order.iter().take(LOOKAHEAD).map(|&(_, job)| self.head(job))
    }

    /// The next task of a job that is in line.
    pub fn head(&self, job: usize) -> Ready {
        let (stage, task) = self.jobs[job].ready[0];
        self.ready(job, stage as usize, task as usize)
    }

    /// A job's next task, and those after it in its stage for as long as they need the same room.
    pub fn like(&self, head: Ready) -> impl Iterator<Item = Ready> {
        let rest = head.task..self.workload.stages[head.stage].tasks.end;
        rest.map(move |task| self.ready(head.job, head.stage, task))
            .take_while(move |next| next.need == head.need)
    }

    fn ready(&self, job: usize, stage: usize, task: usize) -> Ready {
        let Task { duration, need } = self.workload.tasks[task];
        Ready { job, stage, task, duration, need }
    }

    pub fn open(&mut self, stage: usize) {
        let opened = &self.workload.stages[stage];
        self.waiting += opened.tasks.len();
        self.jobs[opened.job].ready.push_back((stage as u32, opened.tasks.start as u32));
        self.enter(opened.job);
    }

    pub fn take(&mut self, ready: Ready) {
        self.waiting -= 1;
        let state = &mut self.jobs[ready.job];
        state.ready[0].1 += 1;
        if ready.task + 1 == self.workload.stages[ready.stage].tasks.end {
            state.ready.pop_front();
        }
        if state.ready.is_empty() {
            self.order.remove(&(state.rank, ready.job));
            state.ready = VecDeque::new();
        }
    }

    pub fn hold(&mut self, job: usize, need: Room) {
        let holding = &mut self.jobs[job].holding;
        holding.tasks += 1;
        holding.cores += need.cores;
        holding.memory += u64::from(need.memory);
        self.move_up(job);
    }

    pub fn release(&mut self, job: usize, need: Room) {
        let holding = &mut self.jobs[job].holding;
        holding.tasks -= 1;
        holding.cores -= need.cores;
        holding.memory -= u64::from(need.memory);
        self.move_up(job);
    }

    pub fn reorder(&mut self, policy: Policy) {
        self.policy = policy;
        for (_, job) in std::mem::take(&mut self.order) {
            self.enter(job);
        }
    }

    fn enter(&mut self, job: usize) {
        self.jobs[job].rank = self.rank(job);
        self.order.insert((self.jobs[job].rank, job));
    }

    fn move_up(&mut self, job: usize) {
        let before = self.jobs[job].rank;
        if self.rank(job) != before && self.order.remove(&(before, job)) {
            self.enter(job);
        }
    }
}
