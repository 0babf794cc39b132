//! EASY backfilling. Jobs start in order of arrival until one does not fit. That one, the head, gets a
//! reservation, and a later job may start now if it ends by then or uses only processors that the head leaves spare.

use std::collections::VecDeque;

use allot_lab::Result;

use super::backlog::{Backlog, Shape};
use super::{Hindrance, News, Scheduler};
use crate::machine::{Machine, Slot};
use crate::pool::{Pool, Request};
use crate::site::Sites;
use crate::time::{NEVER, Time};

/// How a job chooses among clusters.
pub trait Preference {
    /// Whether `rather` ever gives a slot.
    const IS_CHOOSY: bool;

    fn sites(&self, job: &Request) -> Sites;
    /// The least is the best.
    fn rank(&self, pool: &Pool, slot: &Slot) -> (Time, Time);
    /// A later slot for which the job would pass up this one.
    fn rather(&self, machine: &Machine, slot: &Slot) -> Option<Slot>;
}

/// Plain EASY takes the first cluster with room.
pub struct FirstFree;

impl Preference for FirstFree {
    const IS_CHOOSY: bool = false;

    fn sites(&self, job: &Request) -> Sites {
        job.sites.usual()
    }

    fn rank(&self, _: &Pool, slot: &Slot) -> (Time, Time) {
        (slot.start, 0)
    }

    fn rather(&self, _: &Machine, _: &Slot) -> Option<Slot> {
        None
    }
}

pub struct Easy<P> {
    preference: P,
    /// In order of arrival. A job that was backfilled is dropped when it reaches the front.
    queue: VecDeque<usize>,
    /// Those that have had to wait, arranged so that a long queue need not be read through.
    backlog: Backlog,
    reservation: Option<Slot>,
    /// On each cluster, what will be free when the head has started.
    spare: Vec<u32>,
}

impl<P: Preference> Easy<P> {
    pub fn with(preference: P) -> Self {
        Self {
            preference,
            queue: VecDeque::new(),
            backlog: Backlog::default(),
            reservation: None,
            spare: Vec::new(),
        }
    }

    fn shape(&self, job: &Request) -> Shape {
        Shape { processors: job.processors, sites: self.preference.sites(job) }
    }

    fn strike_off(&mut self, job: &Request) {
        self.backlog.remove(job.turn, self.shape(job));
    }

    fn start_in_order(&mut self, machine: &mut Machine) -> Result<()> {
        let pool = machine.pool;
        while let Some(&head) = self.queue.front() {
            if !machine.has_started(head) {
                // The head may change its cluster, but never for a later start than it was promised.
                let promised = self.reservation.take().map_or(NEVER, |slot| slot.start);
                let sites = self.preference.sites(&pool.jobs[head]);
                let slots =
                    sites.map(|site| machine.earliest(head, site)).filter(|slot| slot.start <= promised);
                let slot = slots
                    .min_by_key(|slot| self.preference.rank(pool, slot))
                    .expect("its old slot is still free");
                if slot.start > machine.now {
                    machine.promise(slot);
                    self.reservation = Some(slot);
                    self.count_spare(machine, slot);
                    break;
                }
                machine.start(slot)?;
                if pool.jobs[head].submit < machine.now {
                    self.strike_off(&pool.jobs[head]);
                }
            }
            self.queue.pop_front();
        }
        Ok(())
    }

    fn count_spare(&mut self, machine: &Machine, reserved: Slot) {
        self.spare.clone_from(&machine.free);
        for slot in machine.running.iter().take_while(|slot| slot.end <= reserved.start) {
            machine.parts(slot.job, slot.site).for_each(|(cluster, part)| self.spare[cluster] += part);
            machine.spend(3);
        }
        machine.parts(reserved.job, reserved.site).for_each(|(cluster, part)| self.spare[cluster] -= part);
    }

    /// The best slot that starts now and cannot delay the head.
    fn harmless(&self, machine: &Machine, job: usize, reserved: Slot) -> Option<Slot> {
        let sites =
            self.preference.sites(&machine.pool.jobs[job]).filter(|&site| machine.has_room(job, site));
        let is_spare =
            |slot: &Slot| machine.parts(job, slot.site).all(|(cluster, part)| part <= self.spare[cluster]);
        sites
            .map(|site| machine.slot(job, site, machine.now))
            .filter(|slot| slot.end <= reserved.start || is_spare(slot))
            .min_by_key(|slot| self.preference.rank(machine.pool, slot))
    }

    /// Starts the job if it may and will, and says whether it did.
    fn backfill(&mut self, machine: &mut Machine, job: usize, reserved: Slot) -> Result<bool> {
        machine.spend(50);
        let slot = self.harmless(machine, job, reserved);
        let Some(slot) = slot.filter(|slot| self.preference.rather(machine, slot).is_none()) else {
            return machine.check_effort().map(|()| false);
        };
        if slot.end > reserved.start {
            machine.parts(job, slot.site).for_each(|(cluster, part)| self.spare[cluster] -= part);
        }
        machine.start(slot).map(|()| true)
    }

    fn backfill_from_backlog(&mut self, machine: &mut Machine, reserved: Slot) -> Result<()> {
        let (pool, gap) = (machine.pool, reserved.start - machine.now);
        let mut turn = pool.jobs[reserved.job].turn;
        while let Some(next) = self.backlog.next_candidate(machine, turn, &self.spare, gap) {
            turn = next;
            let job = pool.arrivals[turn as usize];
            if self.backfill(machine, job, reserved)? {
                self.strike_off(&pool.jobs[job]);
            }
        }
        Ok(())
    }
}

impl<P: Preference> Scheduler for Easy<P> {
    fn schedule(&mut self, machine: &mut Machine, news: News) -> Result<()> {
        self.queue.extend(news.arrived.iter().copied());
        // Until a job ends, the reservation stands, and a job that could not pass it still cannot.
        let has_changed = !news.ended.is_empty();
        if has_changed || self.reservation.is_none() {
            self.start_in_order(machine)?;
        }
        let Some(reserved) = self.reservation else { return Ok(()) };
        if has_changed || P::IS_CHOOSY {
            self.backfill_from_backlog(machine, reserved)?;
        }
        for &job in news.arrived {
            if !machine.has_started(job) && (job == reserved.job || !self.backfill(machine, job, reserved)?) {
                let request = &machine.pool.jobs[job];
                let shape = self.shape(request);
                self.backlog.add(request.turn, shape, machine.pool.quickest(job, shape.sites));
            }
        }
        Ok(())
    }

    fn hindrance(&self, machine: &Machine, job: usize) -> Hindrance {
        let Some(reserved) = self.reservation else { return Hindrance::NoRoom };
        if reserved.job == job {
            return Hindrance::Prefers(reserved.site);
        }
        match self.harmless(machine, job, reserved).map(|slot| self.preference.rather(machine, &slot)) {
            Some(Some(better)) => Hindrance::Prefers(better.site),
            Some(None) => Hindrance::Booked,
            None => Hindrance::WouldDelay(reserved.job, reserved.start),
        }
    }

    fn reservations(&self) -> &[Slot] {
        self.reservation.as_slice()
    }
}
