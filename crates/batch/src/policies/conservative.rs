//! Conservative backfilling. Every job is given, on arrival, the earliest slot that disturbs no other.
//! When a job ends early, the waiting jobs in turn move to whatever earlier slot has opened.

use allot_lab::words::number;
use allot_lab::{Error, Result};

use super::{Hindrance, News, Scheduler};
use crate::machine::{Machine, Slot};
use crate::time::{NEVER, Time};
use crate::timetable::Timetable;

/// Moving every reservation takes time that grows with the square of their number.
const MAX_WAITING: usize = 20_000;

pub struct Conservative {
    timetable: Timetable,
    /// In order of arrival.
    reservations: Vec<Slot>,
}

impl Conservative {
    pub fn new(machine: &Machine) -> Self {
        Self { timetable: Timetable::of(machine), reservations: Vec::new() }
    }

    fn reserve(&mut self, machine: &Machine, job: usize) -> Result<Slot> {
        let slot = self.timetable.best(machine, job, |slot| slot.start);
        self.timetable.book(machine, slot);
        machine.check_effort().map(|()| slot)
    }

    /// No job moves later, since the slot that it gives up is there to be taken again.
    fn compress(&mut self, machine: &Machine) -> Result<()> {
        for at in 0..self.reservations.len() {
            let old = self.reservations[at];
            self.timetable.cancel(machine, old);
            self.reservations[at] = self.reserve(machine, old.job)?;
        }
        Ok(())
    }
}

impl Scheduler for Conservative {
    fn schedule(&mut self, machine: &mut Machine, news: News) -> Result<()> {
        let now = machine.now;
        self.timetable.forget_before(now);
        let mut early = news.ended.iter().filter(|slot| slot.end > now).peekable();
        if early.peek().is_some() {
            early.for_each(|&slot| self.timetable.cancel(machine, Slot { start: now, ..slot }));
            self.compress(machine)?;
        }
        for &job in news.arrived {
            let slot = self.reserve(machine, job)?;
            if slot.start > now {
                machine.promise(slot);
            }
            self.reservations.push(slot);
            if self.reservations.len() > MAX_WAITING {
                return Err(Error::new(format!("over {} jobs wait at once", number(MAX_WAITING as f64))));
            }
        }
        machine.spend(2 * self.reservations.len());
        self.reservations.extract_if(.., |slot| slot.start == now).try_for_each(|slot| machine.start(slot))
    }

    fn hindrance(&self, machine: &Machine, job: usize) -> Hindrance {
        Hindrance::among(&self.reservations, machine, job).unwrap_or(Hindrance::Booked)
    }

    /// A slot may begin where another ended before that one was moved, so that no event marks it.
    fn alarm(&self) -> Time {
        self.reservations.iter().map(|slot| slot.start).min().unwrap_or(NEVER)
    }

    fn reservations(&self) -> &[Slot] {
        &self.reservations
    }
}
