//! A policy's decisions one at a time, each with the future as the policy then saw it.

use allot_lab::Result;
use schemars::JsonSchema;
use serde::Serialize;

use super::charts::{Band, bands};
use super::floor::{Floor, Piece, by_start};
use super::wait::licence;
use crate::policies::{Hindrance, Policy};
use crate::pool::Pool;
use crate::simulation::{Simulation, Tell, simulate};
use crate::time::{Seconds, Time, in_order};

const MAX_DECISIONS: usize = 120;
const MAX_STAYS: usize = 4000;
/// Of each decision's reservations and waiting jobs.
const MAX_SHOWN: usize = 24;

#[derive(Serialize, JsonSchema)]
pub struct Decisions {
    clusters: Vec<Band>,
    /// The jobs that ran during these decisions.
    stays: Vec<Stay>,
    decisions: Vec<Decision>,
    /// Whether the schedule goes on after the last of them.
    more: bool,
}

/// One piece of a job on the chart.
#[derive(Serialize, JsonSchema)]
pub struct Stay {
    job: usize,
    name: String,
    start: Seconds,
    end: Seconds,
    /// By its estimate.
    expected_end: Seconds,
    low: u32,
    high: u32,
}

#[derive(Serialize, JsonSchema)]
pub struct Decision {
    time: Seconds,
    /// What ended, arrived and started.
    account: String,
    reservations: Vec<Stay>,
    queue_length: usize,
    /// The oldest of the jobs left waiting.
    queue: Vec<Waiting>,
}

#[derive(Serialize, JsonSchema)]
pub struct Waiting {
    job: usize,
    name: String,
    processors: u32,
    estimate: Seconds,
    reason: String,
}

fn stay(pool: &Pool, Piece { job, low, high, .. }: Piece, times: [Time; 3]) -> Stay {
    let [start, end, expected_end] = times.map(Seconds);
    Stay { job, name: pool.name(job), start, end, expected_end, low, high }
}

pub fn of(pool: &Pool, policy: Policy, from: Time, tell: Tell) -> Result<Decisions> {
    // The first run only finds the true ends, which the second needs to clear the floor.
    let passages = simulate(pool, policy, &mut |done| tell(done / 2.0))?;
    let expected_end = |job: usize| passages[job].start + pool.expected(job, passages[job].site).total();
    let actual = |piece: Piece| {
        stay(pool, piece, [passages[piece.job].start, passages[piece.job].end, expected_end(piece.job)])
    };
    let (mut simulation, mut floor) = (Simulation::new(pool, policy), Floor::of(pool, &passages));
    let (mut stays, mut decisions) = (Vec::new(), Vec::new());
    while decisions.len() < MAX_DECISIONS
        && stays.len() < MAX_STAYS
        && simulation.step(&mut |done| tell(0.5 + done / 2.0))?
    {
        let now = simulation.machine.now;
        if now < from {
            continue;
        }
        floor.clear_until(now);
        let running = || simulation.machine.running.iter().map(|slot| slot.job).collect();
        let entering: Vec<usize> =
            if decisions.is_empty() { running() } else { simulation.started().to_vec() };
        for slot in by_start(&passages, entering.into_iter()).into_iter().take(MAX_STAYS) {
            floor.place(pool, slot, |piece| stays.push(actual(piece)));
        }
        decisions.push(decision(&simulation, floor.retimed(expected_end)));
    }
    Ok(Decisions { clusters: bands(pool), stays, decisions, more: simulation.step(&mut |_| ())? })
}

fn decision(simulation: &Simulation, mut future: Floor) -> Decision {
    let Simulation { machine, scheduler, .. } = simulation;
    let (pool, booked) = (machine.pool, scheduler.reservations());
    let mut reservations = Vec::new();
    for at in
        in_order(booked.iter().enumerate().map(|(at, slot)| (slot.start, at))).into_iter().take(MAX_SHOWN)
    {
        let slot = booked[at];
        future.place(pool, slot, |piece| {
            reservations.push(stay(pool, piece, [slot.start, slot.end, slot.end]))
        });
    }
    let waiting: Vec<usize> =
        simulation.seen().iter().copied().filter(|&job| !machine.has_started(job)).take(MAX_SHOWN).collect();
    let entry = |&job: &usize| {
        let own = booked.iter().find(|slot| slot.job == job);
        let own = own.map_or(String::new(), |slot| format!(" Its own slot is at {}.", Seconds(slot.start)));
        let reason = format!("Because {}.{own}", Hindrance::of(&**scheduler, machine, job).clause(pool, job));
        let request = &pool.jobs[job];
        Waiting {
            job,
            name: pool.name(job),
            processors: request.processors,
            estimate: Seconds(request.estimate),
            reason,
        }
    };
    Decision {
        time: Seconds(machine.now),
        account: account(simulation, waiting.first().copied()),
        reservations,
        queue_length: simulation.seen().len() - machine.started.len(),
        queue: waiting.iter().map(entry).collect(),
    }
}

fn account(simulation: &Simulation, oldest_waiting: Option<usize>) -> String {
    let machine = &simulation.machine;
    let pool = machine.pool;
    let sentence = |jobs: &[usize], verb: &str, rest: &str| {
        let ending = if jobs.len() == 1 { "s" } else { "" };
        (!jobs.is_empty()).then(|| format!("{} {verb}{ending}{rest}.", pool.names(jobs)))
    };
    let ended = |early: bool| -> Vec<usize> {
        simulation
            .ended
            .iter()
            .filter(|slot| (slot.end > machine.now) == early)
            .map(|slot| slot.job)
            .collect()
    };
    let passes =
        |job: &usize| oldest_waiting.is_some_and(|oldest| pool.jobs[oldest].turn < pool.jobs[*job].turn);
    let (passing, in_turn): (Vec<usize>, Vec<usize>) = simulation.started().iter().copied().partition(passes);
    let passed = oldest_waiting.map_or(String::new(), |oldest| format!(", ahead of {}", pool.name(oldest)));
    let is_stuck = simulation.started().is_empty() && oldest_waiting.is_some();
    let sentences = [
        sentence(&ended(false), "end", ""),
        sentence(&ended(true), "end", " sooner than estimated"),
        sentence(simulation.arrived, "arrive", ""),
        simulation.scheduler.remark(machine),
        sentence(&in_turn, "start", ""),
        sentence(&passing, "start", &passed),
        passing.first().zip(oldest_waiting).and_then(|(&job, oldest)| licence(simulation, job, oldest)),
        is_stuck.then(|| "Nothing starts.".into()),
    ];
    format!("At {}: {}", Seconds(machine.now), sentences.into_iter().flatten().collect::<Vec<_>>().join(" "))
}
