//! Looking ahead. The slides name a "Smart" and do not define it.
//!
//! The jobs in the window are planned in each of several orders, every job taking the slot that finishes it
//! soonest by its estimate. The plans are scored with the user's weights, and the best one's first moves are
//! made. Nothing is promised: at the next decision it plans afresh.

use std::collections::VecDeque;

use allot_lab::Result;

use super::{Hindrance, News, Scheduler};
use crate::machine::{Machine, Slot};
use crate::pool::Request;
use crate::ranking::scores;
use crate::time::{Time, in_order};
use crate::timetable::Timetable;

type Order = (&'static str, fn(&Request) -> Time);

/// Of two orders with the same score, the first here is taken.
const ORDERS: [Order; 7] = [
    ("oldest first", |_| 0),
    ("shortest first", |job| job.estimate),
    ("longest first", |job| -job.estimate),
    ("narrowest first", |job| job.processors.into()),
    ("widest first", |job| -Time::from(job.processors)),
    ("least work first", work),
    ("most work first", |job| -work(job)),
];

fn work(job: &Request) -> Time {
    job.estimate.saturating_mul(job.processors.into())
}

#[derive(Default)]
pub struct Smart {
    queue: VecDeque<usize>,
    /// What is left of the best plan once its first moves are made.
    plan: Vec<Slot>,
    chosen: Option<&'static str>,
}

fn plan(machine: &Machine, mut timetable: Timetable, window: &[usize], (_, key): Order) -> Vec<Slot> {
    let order =
        in_order(window.iter().enumerate().map(|(place, &job)| (key(&machine.pool.jobs[job]), place)));
    let book = |place: usize| {
        let slot = timetable.best(machine, window[place], |slot| slot.end);
        timetable.book(machine, slot);
        slot
    };
    order.into_iter().map(book).collect()
}

/// The three criteria, counted from now, as they would stand if no other job came.
fn outlook(machine: &Machine, plan: &[Slot]) -> [f64; 3] {
    let (pool, now) = (machine.pool, machine.now);
    let (mut last, mut busy) = (now, 0.0);
    for slot in machine.running.iter().chain(plan) {
        let phases = pool.expected(slot.job, slot.site);
        let computing = (slot.end - phases.output - now).clamp(0, phases.compute);
        last = last.max(slot.end);
        busy += computing as f64 * f64::from(pool.jobs[slot.job].processors);
    }
    machine.spend(20 * machine.running.len());
    let waits: f64 = plan.iter().map(|slot| (slot.start - now) as f64).sum();
    let length = (last - now) as f64;
    [length, waits / plan.len() as f64, (1.0 - busy / length / f64::from(pool.processors())).max(0.0)]
}

impl Scheduler for Smart {
    fn schedule(&mut self, machine: &mut Machine, news: News) -> Result<()> {
        let scenario = machine.pool.scenario;
        self.queue.extend(news.arrived);
        self.chosen = None;
        loop {
            self.plan.clear();
            let window: Vec<usize> = self.queue.iter().copied().take(scenario.window as usize).collect();
            machine.spend(100 + 20 * window.len() * machine.free.len());
            if window.iter().all(|&job| machine.openings(job).next().is_none()) {
                return Ok(());
            }
            let (timetable, orders) =
                (Timetable::of(machine), if window.len() > 1 { &ORDERS[..] } else { &ORDERS[..1] });
            let mut plans: Vec<_> =
                orders.iter().map(|&order| plan(machine, timetable.clone(), &window, order)).collect();
            let outlooks: Vec<_> = plans.iter().map(|plan| outlook(machine, plan)).collect();
            let scores = scores(&outlooks, scenario.chosen_weights());
            let best =
                (0..scores.len()).fold(0, |best, at| if scores[at] < scores[best] { at } else { best });
            self.chosen = self.chosen.or((window.len() > 1).then_some(ORDERS[best].0));
            self.plan = plans.swap_remove(best);

            let (now, has_more) = (machine.now, self.queue.len() > window.len());
            self.plan.extract_if(.., |slot| slot.start == now).try_for_each(|slot| machine.start(slot))?;
            for place in (0..window.len()).rev().filter(|&place| machine.has_started(window[place])) {
                self.queue.remove(place);
            }
            if !has_more || self.plan.len() == window.len() {
                return Ok(());
            }
        }
    }

    fn hindrance(&self, machine: &Machine, job: usize) -> Hindrance {
        let Some(own) = self.plan.iter().find(|slot| slot.job == job) else {
            return Hindrance::OutsideWindow;
        };
        Hindrance::among(&self.plan, machine, job).unwrap_or(Hindrance::Prefers(own.site))
    }

    fn reservations(&self) -> &[Slot] {
        &self.plan
    }

    fn remark(&self, _: &Machine) -> Option<String> {
        self.chosen.map(|order| format!("Of the {} orders tried, “{order}” scores best.", ORDERS.len()))
    }
}
