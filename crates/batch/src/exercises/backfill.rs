//! One decision of EASY. All the jobs are there at once: some start, the next is the head, and the rest hope to pass it.

use allot_exact::fraction;
use allot_lab::exercise::{Expects, Task, Verdict};
use allot_lab::{Result, Table, Why};
use allot_sim::Random;
use rand::RngExt;

use super::{on_one_cluster, plain_pool, unsuitable, until, written};
use crate::machine::Slot;
use crate::policies::Policy;
use crate::pool::Pool;
use crate::scenario::Scenario;
use crate::simulation::Simulation;
use crate::time::{SECOND, Seconds};

pub fn draw(random: &mut Random) -> Scenario {
    let eight_jobs = |random: &mut Random| {
        let widths = [2..=5, 2..=5, 2..=5, 8..=13, 1..=7, 1..=7, 1..=7, 1..=7];
        on_one_cluster(
            16,
            &widths.map(|widths| [0, 5 * random.random_range(2..=12), random.random_range(widths)]),
        )
    };
    let has_one_that_passes = |scenario: &Scenario| {
        let Ok(pool) = plain_pool(scenario) else { return false };
        Moment::of(&pool).is_ok_and(|moment| {
            let passing = moment.hopefuls().filter(|&job| moment.verdict(job).is_ok()).count();
            moment.head.job == 3 && moment.head.start > moment.running[0].end && passing == 1
        })
    };
    until(random, eight_jobs, has_one_that_passes)
}

/// The cluster once FCFS has started all that it can.
struct Moment<'a> {
    pool: &'a Pool<'a>,
    running: Vec<Slot>,
    head: Slot,
    free: u32,
    spare: u32,
}

impl<'a> Moment<'a> {
    fn of(pool: &'a Pool<'a>) -> Result<Self> {
        let mut simulation = Simulation::new(pool, Policy::Fcfs);
        simulation.step(&mut |_| ())?;
        let machine = simulation.machine;
        let head = machine.started.len();
        let site = pool
            .jobs
            .get(head)
            .filter(|_| pool.jobs.iter().all(|job| job.submit == 0))
            .map(|job| job.sites.whole);
        let head = machine.earliest(
            head,
            site.ok_or_else(|| unsuitable("jobs that are all submitted at 0 and cannot all start"))?,
        );
        let outlasting = machine.running.iter().filter(|slot| slot.end > head.start).chain([&head]);
        let spare = pool.processors() - outlasting.map(|slot| pool.jobs[slot.job].processors).sum::<u32>();
        Ok(Self { pool, head, free: machine.free[0], spare, running: machine.running })
    }

    fn hopefuls(&self) -> std::ops::Range<usize> {
        self.head.job + 1..self.pool.jobs.len()
    }

    fn verdict(&self, job: usize) -> Verdict {
        let (request, name, head) =
            (&self.pool.jobs[job], self.pool.name(job), self.pool.name(self.head.job));
        let Self { free, spare, .. } = *self;
        if request.processors > free {
            Err(format!("{name} needs more processors than the {free} free now."))
        } else if request.estimate > self.head.start && request.processors > spare {
            let start = Seconds(self.head.start);
            Err(format!(
                "{name} would still be running at {start}, when {head} starts and leaves only {spare} spare."
            ))
        } else {
            Ok(())
        }
    }

    fn prompt(&self, last_shown: usize, question: &str) -> Why {
        let line = |job: usize| {
            let (request, state) =
                (&self.pool.jobs[job], if job < self.head.job { "just started" } else { "waiting" });
            vec![self.pool.name(job), state.into(), written(request.estimate), request.processors.to_string()]
        };
        let processors = self.pool.processors();
        Why::new(format!("It is time 0 on a cluster of {processors} processors under EASY. The jobs are listed in order of arrival."))
            .table(Table::new(["Job", "State", "Estimate (s)", "Processors"], (0..=last_shown).map(line)))
            .text(question)
    }

    fn working(&self) -> Why {
        let mut free = self.free;
        let line = |slot: &Slot| {
            free += self.pool.jobs[slot.job].processors;
            vec![self.pool.name(slot.job), written(slot.end), free.to_string()]
        };
        let (head, start) = (self.pool.name(self.head.job), Seconds(self.head.start));
        Why::new(format!(
            "Free now: {}. {head} needs {}.",
            self.free, self.pool.jobs[self.head.job].processors
        ))
        .table(Table::new(["Job", "Ends at (s)", "Then free"], self.running.iter().map(line)))
        .text(format!("So {head} is reserved for {start}, when it will leave {} spare.", self.spare))
    }
}

pub fn reservation(scenario: &Scenario) -> Result<Task> {
    let pool = plain_pool(scenario)?;
    let moment = Moment::of(&pool)?;
    let (head, start) = (pool.name(moment.head.job), moment.head.start);
    let slip = |slot: &Slot| {
        let reason =
            if slot.end < start { "Too few processors are free by then" } else { "Enough are free sooner" };
        (
            fraction(slot.end, SECOND),
            format!("That is when {} ends. {reason} for {head}.", pool.name(slot.job)),
        )
    };
    Ok(Task {
        prompt: moment
            .prompt(moment.head.job, &format!("For what time, in seconds, is the start of {head} reserved?")),
        expects: Expects::Number {
            value: fraction(start, SECOND),
            within: 0.0,
            slips: moment.running.iter().map(slip).collect(),
        },
        hint: "Count the free processors, then add those of the running jobs in the order in which they end."
            .into(),
        working: moment.working(),
    })
}

pub fn candidate(scenario: &Scenario) -> Result<Task> {
    let pool = plain_pool(scenario)?;
    let moment = Moment::of(&pool)?;
    if moment.hopefuls().all(|job| moment.verdict(job).is_err()) {
        return Err(unsuitable("a job that can be backfilled"));
    }
    let judged = |job: usize| {
        let in_time = pool.jobs[job].estimate <= moment.head.start;
        let reason = if in_time { "ends by the reservation" } else { "uses only spare processors" };
        moment
            .verdict(job)
            .err()
            .unwrap_or_else(|| format!("{} fits now and {reason}, so it may start.", pool.name(job)))
    };
    let question = format!("Which job may start now, ahead of {}?", pool.name(moment.head.job));
    Ok(Task {
        prompt: moment.prompt(pool.jobs.len() - 1, &question),
        expects: Expects::Choice(moment.hopefuls().map(|job| (pool.name(job), moment.verdict(job))).collect()),
        hint: "Find the head’s reservation and what it leaves spare. A job must fit now, and either end by then or fit in the spare.".into(),
        working: moment.hopefuls().map(judged).fold(moment.working(), Why::text),
    })
}
