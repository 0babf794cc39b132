//! Exercises in sharing work among unequal executors. Any plan that meets the deadline passes.

use allot_coalitions::scheduling::{finishing_time, split};
use allot_exact::float;
use allot_lab::exercise::{self, Expects, Verdict, numbers};
use allot_lab::words::{listed, number};
use allot_lab::{Result, Table, Why};
use allot_sim::Random;
use rand::RngExt;
use rand::seq::SliceRandom;

use super::{job_of, require, small_jobs};
use crate::policies::sort_by_key;
use crate::scenario::{Executor, Scenario, Task};

/// How far the parts of a split may be from adding up, in seconds.
const WITHIN: f64 = 0.1;

fn executors(speeds: &[f64]) -> Vec<Executor> {
    speeds.iter().map(|&speed| Executor { speed, ..Executor::new(1, 2.0) }).collect()
}

fn speeds(scenario: &Scenario) -> Vec<f64> {
    scenario.executors.iter().map(|executor| executor.speed).collect()
}

fn written(values: &[f64]) -> String {
    listed(values.iter().map(|&value| number(value)))
}

/// `ends` is when each executor finishes.
fn in_time(ends: impl Iterator<Item = f64>, deadline: f64) -> Verdict {
    match ends.enumerate().find(|&(_, end)| end > deadline + 1e-9) {
        Some((late, end)) => Err(format!(
            "Executor {} finishes at {} s, after the deadline of {} s.",
            late + 1,
            number(end),
            number(deadline)
        )),
        None => Ok(()),
    }
}

/// `plan` gives each task's executor.
fn ends(plan: &[usize], durations: &[f64], speeds: &[f64]) -> Vec<f64> {
    let mut work = vec![0.0; speeds.len()];
    plan.iter().zip(durations).for_each(|(&executor, duration)| work[executor] += duration);
    work.iter().zip(speeds).map(|(work, speed)| work / speed).collect()
}

/// By trying every plan. Gives its length too.
fn best_plan(durations: &[f64], speeds: &[f64]) -> (Vec<usize>, f64) {
    let count = speeds.len();
    let plan = |code: usize| -> Vec<usize> {
        (0..durations.len()).map(|task| code / count.pow(task as u32) % count).collect()
    };
    let length = |plan: &[usize]| ends(plan, durations, speeds).into_iter().fold(0.0, f64::max);
    let plans = (0..count.pow(durations.len() as u32)).map(plan).map(|plan| (length(&plan), plan));
    let (length, plan) =
        plans.reduce(|best, next| if next.0 < best.0 { next } else { best }).unwrap_or_default();
    (plan, length)
}

pub fn awkward_stage(random: &mut Random) -> Scenario {
    let speeds = [1.0, 1.0, 2.0];
    let durations = [0; 6].map(|_| f64::from(2 * random.random_range(1..=9)));
    let mut job = job_of(durations.map(Task::new));
    job.deadline = Some(best_plan(&durations, &speeds).1);
    Scenario::new(executors(&speeds), vec![job])
}

pub fn schedule(scenario: &Scenario) -> Result<exercise::Task> {
    let durations: Vec<f64> = small_jobs(scenario, 1)?[0].iter().map(|task| task.duration).collect();
    let speeds = speeds(scenario);
    require(durations.len() <= 8 && speeds.len() <= 4, "at most 8 tasks and 4 executors")?;
    let (plan, length) = best_plan(&durations, &speeds);
    let deadline = scenario.jobs[0].deadline.unwrap_or(length);
    require(deadline >= length, "a deadline that some schedule meets")?;
    let finishes = ends(&plan, &durations, &speeds);
    let line = |executor: usize| {
        let own: Vec<f64> =
            (0..plan.len()).filter(|&task| plan[task] == executor).map(|task| durations[task]).collect();
        vec![(executor + 1).to_string(), written(&own), number(finishes[executor])]
    };
    let working = Why::new("One schedule that is in time:")
        .table(Table::new(["Executor", "Its tasks (s)", "Finishes at (s)"], (0..speeds.len()).map(line)));
    let prompt = Why::new(format!(
        "A stage has tasks of {} seconds at speed 1. Executors 1 to {} have one core each, of speeds {}. \
         No task may be split.",
        written(&durations),
        speeds.len(),
        written(&speeds)
    ))
    .text(format!(
        "Give each task to an executor so that the stage is done within {} seconds.",
        number(deadline)
    ));
    let spoiled = vec!["1"; plan.len()].join(" ");
    let check = move |answer: &str| {
        let chosen = |given: f64| (0..speeds.len()).find(|&executor| (executor + 1) as f64 == given);
        let plan: Option<Vec<usize>> =
            numbers(answer, durations.len())?.iter().map(float).map(chosen).collect();
        let plan = plan.ok_or_else(|| format!("The executors are numbered from 1 to {}.", speeds.len()))?;
        in_time(ends(&plan, &durations, &speeds).into_iter(), deadline)
    };
    Ok(exercise::Task {
        prompt,
        expects: Expects::Construction {
            format: "Give an executor’s number for each task, in the tasks’ order: 1 3 2 …".into(),
            solution: plan.iter().map(|executor| (executor + 1).to_string()).collect::<Vec<_>>().join(" "),
            spoiled,
            check: Box::new(check),
        },
        hint: "An executor can take its speed times the deadline in work. Place the longest tasks first."
            .into(),
        working,
    })
}

/// The fastest executors, as many as finish soonest, and their time.
fn best_coalition(speeds: &[f64], work: f64, cost: f64) -> (Vec<usize>, f64) {
    let mut ranked: Vec<usize> = (0..speeds.len()).collect();
    sort_by_key(&mut ranked, &|executor| -speeds[executor]);
    let sorted: Vec<f64> = ranked.iter().map(|&executor| speeds[executor]).collect();
    let times = (1..=sorted.len()).map(|size| (size, finishing_time(&sorted[..size], work, cost)));
    let (size, time) =
        times.reduce(|best, next| if next.1 < best.1 { next } else { best }).unwrap_or_default();
    (ranked[..size].to_vec(), time)
}

/// Neither one executor nor all four will do.
pub fn heavy_partition(random: &mut Random) -> Scenario {
    loop {
        let mut speeds =
            [1, 1 + random.random_range(0..=1), random.random_range(2..=4), random.random_range(3..=5)]
                .map(f64::from);
        speeds.shuffle(random);
        let (work, cost) =
            (f64::from(12 * random.random_range(5..=12)), f64::from(random.random_range(2..=4)));
        let deadline = (best_coalition(&speeds, work, cost).1 + 0.25).ceil();
        if speeds.iter().all(|speed| work / speed > deadline)
            && finishing_time(&speeds, work, cost) > deadline
        {
            let mut scenario = Scenario::new(executors(&speeds), vec![job_of([Task::new(work)])]);
            (scenario.jobs[0].deadline, scenario.tuning.split_cost) = (Some(deadline), cost);
            return scenario;
        }
    }
}

pub fn split_in_time(scenario: &Scenario) -> Result<exercise::Task> {
    let work = small_jobs(scenario, 1)?[0][0].duration;
    let (speeds, cost) = (speeds(scenario), scenario.tuning.split_cost);
    let (members, time) = best_coalition(&speeds, work, cost);
    let deadline = scenario.jobs[0].deadline.unwrap_or((time + 0.25).ceil());
    require(deadline >= time + 0.01, "a deadline that some split meets with time to spare")?;
    let mut parts = vec![0.0; speeds.len()];
    let shares = split(work, &members.iter().map(|&executor| speeds[executor]).collect::<Vec<_>>());
    members.iter().zip(shares).for_each(|(&executor, part)| parts[executor] = part);
    let prompt = Why::new(format!(
        "A heavy partition holds {} seconds of work at speed 1. Executors 1 to {} are idle, and have \
         speeds {}. If k of them share it, each needs the time for its own part and {} × (k − 1) seconds \
         more.",
        number(work),
        speeds.len(),
        written(&speeds),
        number(cost)
    ))
    .text(format!("Split it so that all are done within {} seconds.", number(deadline)));
    let working = Why::new("Parts in proportion to speed all finish together, so a coalition takes")
        .formula(r"T(S) = \frac{D}{\sum w} + c \cdot (|S| - 1).")
        .text(format!(
            "That is least for the {} fastest, at {} s. The parts are then {}.",
            members.len(),
            number(time),
            written(&parts)
        ));
    let spoiled =
        speeds.iter().map(|_| format!("{:.4}", work / speeds.len() as f64)).collect::<Vec<_>>().join(" ");
    let check = move |answer: &str| {
        let parts: Vec<f64> = numbers(answer, speeds.len())?.iter().map(float).collect();
        let total: f64 = parts.iter().sum();
        if parts.iter().any(|&part| part < 0.0) {
            return Err("A part cannot be negative.".into());
        }
        if (total - work).abs() > WITHIN + 1e-9 {
            return Err(format!("The parts add up to {}, not {}.", number(total), number(work)));
        }
        let overhead = cost * (parts.iter().filter(|&&part| part > 0.0).count() as f64 - 1.0);
        in_time(
            parts
                .iter()
                .zip(&speeds)
                .map(|(&part, speed)| if part > 0.0 { part / speed + overhead } else { 0.0 }),
            deadline,
        )
    };
    Ok(exercise::Task {
        prompt,
        expects: Expects::Construction {
            format: format!(
                "Give each executor’s part in order, with 0 for one left out. The parts must add up to \
                 within {WITHIN}."
            ),
            solution: parts
                .iter()
                .map(|part| ((part * 1e4).round() / 1e4).to_string())
                .collect::<Vec<_>>()
                .join(" "),
            spoiled,
            check: Box::new(check),
        },
        hint: "A slow member may cost more than it brings. Try the two fastest, then the three fastest, \
             with parts in proportion to speed."
            .into(),
        working,
    })
}
