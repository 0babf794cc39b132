//! "Why did it wait?" Replays the schedule, and asks at each decision what held the job back.

use allot_lab::words::{counted, duration, number};
use allot_lab::{Result, Table, Why};

use super::fit::refusal;
use crate::machine::{Machine, Slot};
use crate::policies::{Hindrance, Policy};
use crate::pool::Pool;
use crate::simulation::{Simulation, Tell};
use crate::time::{Seconds, Time, in_order, seconds};

const MAX_ROWS: usize = 200;
/// In a pool up to this size, a new stretch begins whenever the processors change hands.
const FOLLOWED_CLOSELY: usize = 40;

/// A stretch of the wait with one cause.
struct Spell {
    from: Time,
    to: Time,
    hindrance: Hindrance,
    /// Who held the processors when it began.
    holders: String,
}

impl Spell {
    fn reason(&self, pool: &Pool, job: usize) -> String {
        self.hindrance.clause(pool, job) + &self.holders
    }
}

pub fn explain(pool: &Pool, policy: Policy, job: usize, tell: Tell) -> Result<Why> {
    let (request, name) = (&pool.jobs[job], pool.name(job));
    if request.sites.is_empty() {
        return Ok(refusal(pool, job));
    }
    let (mut simulation, mut spells) = (Simulation::new(pool, policy), Vec::<Spell>::new());
    let mut booked = None;
    while simulation.step(tell)? {
        let Simulation { machine, scheduler, .. } = &simulation;
        if let Some(last) = spells.last_mut() {
            last.to = machine.now;
        }
        if machine.has_started(job) {
            break;
        }
        if machine.now >= request.submit {
            booked = booked.or_else(|| {
                scheduler.reservations().iter().find(|slot| slot.job == job).map(|slot| slot.start)
            });
            let hindrance = Hindrance::of(&**scheduler, machine, job);
            let is_new = spells.last().is_none_or(|last| last.hindrance != hindrance);
            if is_new || pool.jobs.len() <= FOLLOWED_CLOSELY {
                let holders =
                    if hindrance == Hindrance::NoRoom { holders(machine, job) } else { String::new() };
                if is_new || spells.last().is_some_and(|last| last.holders != holders) {
                    spells.push(Spell { from: machine.now, to: machine.now, hindrance, holders });
                }
            }
        }
    }

    let (submit, start) = (Seconds(request.submit), Seconds(simulation.machine.now));
    let asks = counted(request.processors as usize, "processor", "processors");
    let mut why = Why::new(format!(
        "{name} arrived at {submit} and asked for {asks} for {}.",
        duration(seconds(request.estimate))
    ));
    why = match spells.iter().max_by_key(|spell| spell.to - spell.from) {
        None => why.text("It did not wait, since a suitable cluster had room for it."),
        Some(longest) => {
            let wait = duration(seconds(start.0 - submit.0));
            let mostly = if spells.len() > 1 { " for the longest stretch" } else { "" };
            why.text(format!("It waited {wait}. The reason{mostly}: {}.", longest.reason(pool, job)))
        }
    };
    if spells.len() > 1 {
        let row = |spell: &Spell| {
            vec![Seconds(spell.from).to_string(), Seconds(spell.to).to_string(), spell.reason(pool, job)]
        };
        why =
            why.table(Table::new(["From", "To", "What held it back"], spells.iter().take(MAX_ROWS).map(row)));
    }
    if spells.len() > MAX_ROWS {
        why =
            why.text(format!("These are the first {MAX_ROWS} of {} stretches.", number(spells.len() as f64)));
    }
    if !spells.is_empty() {
        let ended: Vec<_> = simulation.ended.iter().map(|slot| slot.job).collect();
        let cause =
            if ended.is_empty() { String::new() } else { format!(", when {} ended", pool.names(&ended)) };
        let booked =
            booked.map_or(String::new(), |time| format!(" It was first booked for {}.", Seconds(time)));
        why = why.text(format!("It started at {start}{cause}.{booked}"));
    }
    let older = &pool.arrivals[..request.turn as usize];
    let passed: Vec<usize> =
        older.iter().copied().filter(|&other| !simulation.machine.has_started(other)).collect();
    if let Some(&oldest) = passed.first() {
        let licence = licence(&simulation, job, oldest).unwrap_or_default();
        why = why.text(format!("It passed {}. {licence}", pool.names(&passed)).trim_end());
    }
    let slot = simulation.machine.running.iter().find(|slot| slot.job == job);
    Ok(slot.map(|slot| passage(pool, slot)).into_iter().fold(why, Why::text).text(policy.rule()))
}

/// Why a job that has just started does no harm to an older one's reservation, if that one has any.
pub fn licence(simulation: &Simulation, job: usize, older: usize) -> Option<String> {
    let own = simulation.machine.running.iter().find(|slot| slot.job == job)?;
    let booked = simulation.scheduler.reservations().iter().find(|slot| slot.job == older)?;
    let [name, other] = [job, older].map(|job| simulation.machine.pool.name(job));
    let (end, start) = (Seconds(own.end), Seconds(booked.start));
    Some(if own.end <= booked.start {
        format!("{name} should end by {end}, in time for {other} to start at {start}.")
    } else {
        format!(
            "{name} may still run when {other} starts at {start}, but on processors that {other} will not need."
        )
    })
}

/// The widest of the jobs that run where this one could.
fn holders(machine: &Machine, job: usize) -> String {
    let pool = machine.pool;
    let wanted: Vec<usize> = pool.jobs[job].sites.usual().flat_map(|site| site.clusters()).collect();
    let in_the_way =
        machine.running.iter().filter(|slot| slot.site.clusters().any(|cluster| wanted.contains(&cluster)));
    let widest = in_order(in_the_way.map(|slot| (-Time::from(pool.jobs[slot.job].processors), slot.job)));
    machine.spend(50 * widest.len());
    let when = if pool.jobs.len() > FOLLOWED_CLOSELY { " at first" } else { "" };
    format!(" (held{when} by {})", pool.names(&widest))
}

fn passage(pool: &Pool, &Slot { job, site, .. }: &Slot) -> String {
    let phases = pool.actual(job, site);
    let [input, compute, output] =
        [phases.input, phases.compute, phases.output].map(|time| duration(seconds(time)));
    let place = format!("{} {}", if site.is_split() { "split over" } else { "on" }, pool.site_name(site));
    let mut text = format!("It computed for {compute}, {place}.");
    if phases.input + phases.output > 0 {
        text += &format!(" Moving its input took {input}, and its output {output}.");
    }
    if pool.runtimes[job] > pool.jobs[job].estimate {
        text += " It was ended at its estimate, before its work was done.";
    }
    text
}
