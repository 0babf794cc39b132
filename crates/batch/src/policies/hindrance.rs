//! What keeps a job waiting at one instant.

use allot_lab::words::counted;

use super::Scheduler;
use crate::machine::{Machine, Slot};
use crate::pool::Pool;
use crate::site::Site;
use crate::time::{Seconds, Time, in_order};
use crate::timetable::Timetable;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hindrance {
    NoRoom,
    /// The head of a strict queue.
    Behind(usize),
    /// A job and the start that is set aside for it.
    WouldDelay(usize, Time),
    /// A busy site that would finish it sooner.
    Prefers(Site),
    OutsideWindow,
    /// Its own slot is later.
    Booked,
}

impl Hindrance {
    pub fn of(scheduler: &dyn Scheduler, machine: &Machine, job: usize) -> Self {
        if machine.openings(job).next().is_none() { Self::NoRoom } else { scheduler.hindrance(machine, job) }
    }

    /// Books the others' slots one by one, until the job no longer fits now. The last one booked is in its way.
    pub(super) fn among(reservations: &[Slot], machine: &Machine, job: usize) -> Option<Self> {
        let opening = machine.openings(job).next()?;
        let others =
            reservations.iter().enumerate().filter(|(_, slot)| slot.job != job && slot.start < opening.end);
        let mut timetable = Timetable::of(machine);
        in_order(others.map(|(at, slot)| (slot.start, at))).into_iter().find_map(|at| {
            let other = reservations[at];
            timetable.book(machine, other);
            let is_blocked = timetable.earliest(machine, job, opening.site).start > machine.now;
            is_blocked.then_some(Self::WouldDelay(other.job, other.start))
        })
    }

    /// Follows "because".
    pub fn clause(self, pool: &Pool, job: usize) -> String {
        match self {
            Self::NoRoom => match pool.jobs[job].processors {
                1 => "no processor that suits it is free".into(),
                many => format!(
                    "the {} that it needs are not free",
                    counted(many as usize, "processor", "processors")
                ),
            },
            Self::Behind(head) => {
                format!("{} is ahead of it and does not fit, and nobody may pass", pool.name(head))
            }
            Self::WouldDelay(other, start) => {
                format!(
                    "by its estimate it would delay {}, which is booked for {}",
                    pool.name(other),
                    Seconds(start)
                )
            }
            Self::Prefers(site) => {
                format!("it expects to finish sooner by waiting for {}", pool.site_name(site))
            }
            Self::OutsideWindow => format!("only the {} oldest jobs are considered", pool.scenario.window),
            Self::Booked => "it keeps the later slot that it was given".into(),
        }
    }
}
