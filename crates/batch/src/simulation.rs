//! The event loop. At each instant: all completions, then all arrivals, then one pass of the policy.

use allot_lab::{Error, Result};

use crate::machine::{Machine, Passage, Slot};
use crate::policies::{News, Policy, Scheduler};
use crate::pool::Pool;
use crate::time::NEVER;

/// About a millisecond of work.
const EFFORT_BETWEEN_REPORTS: u64 = 1_000_000;

/// Hears what share of the work is done.
pub type Tell<'a> = &'a mut dyn FnMut(f64);

pub struct Simulation<'a> {
    pub machine: Machine<'a>,
    pub scheduler: Box<dyn Scheduler>,
    /// What happened at the latest instant.
    pub ended: Vec<Slot>,
    pub arrived: &'a [usize],
    started_before: usize,
    policy: Policy,
    to_come: &'a [usize],
    last_report: u64,
}

impl<'a> Simulation<'a> {
    pub fn new(pool: &'a Pool<'a>, policy: Policy) -> Self {
        let machine = Machine::new(pool);
        Self {
            scheduler: policy.scheduler(&machine),
            machine,
            ended: Vec::new(),
            arrived: &[],
            started_before: 0,
            policy,
            to_come: &pool.arrivals,
            last_report: 0,
        }
    }

    /// Moves to the next instant, if there is one.
    pub fn step(&mut self, tell: Tell) -> Result<bool> {
        let machine = &mut self.machine;
        let jobs = &machine.pool.jobs;
        let next_arrival = self.to_come.first().map_or(NEVER, |&job| jobs[job].submit);
        let now = next_arrival.min(machine.next_completion()).min(self.scheduler.alarm());
        if now == NEVER {
            return Ok(false);
        }
        machine.now = now;
        self.ended.clear();
        while machine.next_completion() == now {
            self.ended.extend(machine.complete());
        }
        let arriving = self.to_come.iter().take_while(|&&job| jobs[job].submit == now).count();
        (self.arrived, self.to_come) = self.to_come.split_at(arriving);
        self.started_before = machine.started.len();

        let news = News { ended: &self.ended, arrived: self.arrived };
        if let Err(reason) = self.scheduler.schedule(machine, news).and_then(|()| machine.check_effort()) {
            let advice = "Leave that policy out, or use fewer jobs or a lighter load.";
            let message = format!("{} was stopped, since {}. {advice}", self.policy.name(), reason.message);
            return Err(Error::at("policies", message));
        }
        if machine.effort() - self.last_report > EFFORT_BETWEEN_REPORTS {
            self.last_report = machine.effort();
            tell(machine.started.len() as f64 / jobs.len() as f64);
        }
        Ok(true)
    }

    /// The jobs that started at the latest instant.
    pub fn started(&self) -> &[usize] {
        &self.machine.started[self.started_before..]
    }

    /// The jobs that have arrived so far, in order.
    pub fn seen(&self) -> &'a [usize] {
        let arrivals = &self.machine.pool.arrivals;
        &arrivals[..arrivals.len() - self.to_come.len()]
    }
}

/// What becomes of each job, in the pool's order.
pub fn simulate(pool: &Pool, policy: Policy, tell: Tell) -> Result<Vec<Passage>> {
    let mut simulation = Simulation::new(pool, policy);
    while simulation.step(tell)? {}
    Ok(simulation.machine.into_passages())
}
