//! The free processors of each cluster from now on, by the estimates, with room to book slots in.

use crate::machine::{Machine, Slot};
use crate::site::Site;
use crate::time::{NEVER, Time};

#[derive(Clone, Copy)]
struct Step {
    from: Time,
    free: u32,
}

/// A staircase. Each step lasts until the next, and the last, with the whole cluster free, lasts for ever.
#[derive(Clone)]
struct Profile(Vec<Step>);

impl Profile {
    fn step_at(&self, time: Time) -> usize {
        self.0.partition_point(|step| step.from <= time) - 1
    }

    /// The first time from `start` on at which `needed` processors stay free for `length`.
    fn earliest(&self, mut start: Time, needed: u32, length: Time) -> Time {
        for pair in self.0[self.step_at(start)..].windows(2) {
            if pair[0].free < needed {
                start = pair[1].from;
            } else if pair[1].from >= start + length {
                break;
            }
        }
        start
    }

    fn change(&mut self, from: Time, to: Time, by: i32) {
        let (first, last) = (self.cut(from), self.cut(to));
        for step in &mut self.0[first..last] {
            step.free = step.free.wrapping_add_signed(by);
        }
        for edge in [last, first] {
            if edge > 0 && self.0[edge].free == self.0[edge - 1].free {
                self.0.remove(edge);
            }
        }
    }

    /// Makes a step begin at this time.
    fn cut(&mut self, time: Time) -> usize {
        let at = self.step_at(time);
        if self.0[at].from == time {
            return at;
        }
        self.0.insert(at + 1, Step { from: time, ..self.0[at] });
        at + 1
    }
}

#[derive(Clone, Default)]
pub struct Timetable(Vec<Profile>);

impl Timetable {
    /// With the running jobs in it, and nothing else.
    pub fn of(machine: &Machine) -> Self {
        let mut steps: Vec<_> =
            machine.free.iter().map(|&free| vec![Step { from: machine.now, free }]).collect();
        for slot in &machine.running {
            for (cluster, part) in machine.parts(slot.job, slot.site) {
                let steps = &mut steps[cluster];
                let free = steps[steps.len() - 1].free + part;
                steps.pop_if(|last| last.from == slot.end);
                steps.push(Step { from: slot.end, free });
            }
        }
        machine.spend(100 + 10 * machine.running.len());
        Self(steps.into_iter().map(Profile).collect())
    }

    /// The first slot on a site that disturbs nothing booked. The parts of a split job start together.
    pub fn earliest(&self, machine: &Machine, job: usize, site: Site) -> Slot {
        let length = machine.pool.expected(job, site).total();
        let (mut start, mut tried) = (machine.now, NEVER);
        while start != tried {
            tried = start;
            for (cluster, part) in machine.parts(job, site) {
                start = self.0[cluster].earliest(start, part, length);
                machine.spend(100 + self.0[cluster].0.len());
            }
            if !site.is_split() {
                break;
            }
        }
        Slot { job, site, start, end: start + length }
    }

    /// Over the job's usual sites, the earliest slot that `rank` puts first.
    pub fn best(&self, machine: &Machine, job: usize, rank: fn(&Slot) -> Time) -> Slot {
        let slots = machine.pool.jobs[job].sites.usual().map(|site| self.earliest(machine, job, site));
        slots.min_by_key(rank).expect("a job with no site is refused before it is queued")
    }

    pub fn book(&mut self, machine: &Machine, slot: Slot) {
        for (cluster, part) in machine.parts(slot.job, slot.site) {
            self.0[cluster].change(slot.start, slot.end, -(part as i32));
        }
    }

    pub fn cancel(&mut self, machine: &Machine, slot: Slot) {
        for (cluster, part) in machine.parts(slot.job, slot.site) {
            self.0[cluster].change(slot.start, slot.end, part as i32);
        }
    }

    pub fn forget_before(&mut self, now: Time) {
        for profile in &mut self.0 {
            let current = profile.step_at(now);
            profile.0.drain(..current);
        }
    }
}
