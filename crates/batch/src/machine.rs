//! The clusters at one instant: what is free, what runs, and when it is expected to end.

use std::cell::Cell;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

use allot_lab::{Error, Result};

use crate::pool::Pool;
use crate::site::Site;
use crate::time::{NEVER, Time};

/// Steps of work for one policy, each very roughly a nanosecond. A count gives the same verdict everywhere.
const MAX_EFFORT: u64 = 8_000_000_000;

/// A job's stay on a site, as its estimate has it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Slot {
    pub job: usize,
    pub site: Site,
    pub start: Time,
    pub end: Time,
}

/// What became of a job. Its site is empty until it starts.
#[derive(Clone, Copy, Debug)]
pub struct Passage {
    pub site: Site,
    pub start: Time,
    pub end: Time,
    /// The start that its first reservation promised, or `NEVER`.
    pub promised: Time,
}

pub struct Machine<'a> {
    pub pool: &'a Pool<'a>,
    pub now: Time,
    /// Free processors on each cluster.
    pub free: Vec<u32>,
    /// In order of expected end.
    pub running: Vec<Slot>,
    /// In the order in which they started.
    pub started: Vec<usize>,
    passages: Vec<Passage>,
    /// The true end, the job and the expected end. Private, since no policy may know the first.
    completions: BinaryHeap<Reverse<(Time, usize, Time)>>,
    effort: Cell<u64>,
}

impl<'a> Machine<'a> {
    pub fn new(pool: &'a Pool<'a>) -> Self {
        let unstarted = Passage { site: Site::default(), start: NEVER, end: NEVER, promised: NEVER };
        Self {
            pool,
            now: 0,
            free: pool.clusters.iter().map(|cluster| cluster.processors).collect(),
            running: Vec::new(),
            started: Vec::with_capacity(pool.jobs.len()),
            passages: vec![unstarted; pool.jobs.len()],
            completions: BinaryHeap::new(),
            effort: Cell::new(0),
        }
    }

    pub fn parts(&self, job: usize, site: Site) -> impl Iterator<Item = (usize, u32)> + use<'a> {
        self.pool.parts(self.pool.jobs[job].processors, site)
    }

    pub fn slot(&self, job: usize, site: Site, start: Time) -> Slot {
        Slot { job, site, start, end: start + self.pool.expected(job, site).total() }
    }

    pub fn has_room(&self, job: usize, site: Site) -> bool {
        self.parts(job, site).all(|(cluster, part)| part <= self.free[cluster])
    }

    /// The usual sites on which a job could start at once.
    pub fn openings(&self, job: usize) -> impl Iterator<Item = Slot> {
        let sites = self.pool.jobs[job].sites.usual();
        sites.filter(move |&site| self.has_room(job, site)).map(move |site| self.slot(job, site, self.now))
    }

    /// When a site will have room for a job, if the running jobs last as estimated and nothing else starts.
    pub fn earliest(&self, job: usize, site: Site) -> Slot {
        let mut start = self.now;
        for (cluster, part) in self.parts(job, site) {
            let (mut free, mut running) = (self.free[cluster], self.running.iter());
            while free < part
                && let Some(next_to_end) = running.next()
            {
                free += self.held(next_to_end, cluster);
                start = start.max(next_to_end.end);
            }
            self.spend(5 * (self.running.len() - running.len()));
        }
        self.slot(job, site, start)
    }

    pub fn held(&self, slot: &Slot, cluster: usize) -> u32 {
        self.pool.part(self.pool.jobs[slot.job].processors, slot.site, cluster)
    }

    pub fn has_started(&self, job: usize) -> bool {
        !self.passages[job].site.is_empty()
    }

    pub fn start(&mut self, slot: Slot) -> Result<()> {
        let Slot { job, site, .. } = slot;
        for (cluster, part) in self.parts(job, site) {
            self.free[cluster] -= part;
        }
        let end = self.now + self.pool.actual(job, site).total();
        self.passages[job] = Passage { site, start: self.now, end, ..self.passages[job] };
        self.running.insert(self.place_of(slot.end, job), slot);
        self.completions.push(Reverse((end, job, slot.end)));
        self.started.push(job);
        self.spend(100 + self.running.len() / 2);
        self.check_effort()
    }

    pub fn promise(&mut self, slot: Slot) {
        let promised = &mut self.passages[slot.job].promised;
        if *promised == NEVER {
            *promised = slot.start;
        }
    }

    pub(crate) fn next_completion(&self) -> Time {
        self.completions.peek().map_or(NEVER, |&Reverse((end, ..))| end)
    }

    /// Frees the processors of the job that ends next.
    pub(crate) fn complete(&mut self) -> Option<Slot> {
        let Reverse((_, job, expected)) = self.completions.pop()?;
        let slot = self.running.remove(self.place_of(expected, job));
        for (cluster, part) in self.parts(job, slot.site) {
            self.free[cluster] += part;
        }
        Some(slot)
    }

    fn place_of(&self, end: Time, job: usize) -> usize {
        self.running.partition_point(|other| (other.end, other.job) < (end, job))
    }

    pub fn into_passages(self) -> Vec<Passage> {
        self.passages
    }

    pub fn spend(&self, steps: usize) {
        self.effort.set(self.effort.get() + steps as u64);
    }

    pub fn effort(&self) -> u64 {
        self.effort.get()
    }

    pub fn check_effort(&self) -> Result<()> {
        if self.effort() > MAX_EFFORT {
            return Err(Error::new("it would take too long on this pool"));
        }
        Ok(())
    }
}
