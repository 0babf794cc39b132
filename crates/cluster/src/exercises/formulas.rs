//! Exercises in Zipf's law and the reputation rule.

use allot_lab::exercise::{self, Expects};
use allot_lab::words::{listed, number};
use allot_lab::{Result, Table, Why};
use allot_sim::Random;
use rand::RngExt;

use super::{job_of, ratio, require, small_jobs};
use crate::scenario::{Executor, Scenario, Stream, StreamStage, Task};
use crate::workload::zipf;

pub fn skewed_stage(random: &mut Random) -> Scenario {
    let (tasks, duration) = (random.random_range(3..=5), random.random_range(5..=30).into());
    let stages = vec![StreamStage { parents: None, tasks, duration, cores: 1, memory: 0.0 }];
    let stream = Stream {
        name: String::new(),
        jobs: 1,
        gap: 0.0,
        start: 0.0,
        spread: 0.0,
        priority: 1.0,
        deadline: None,
        stages,
    };
    let cluster = Scenario::new(vec![Executor::new(tasks, 2.0)], Vec::new());
    Scenario { streams: vec![stream], skew: random.random_range(1..=2).into(), ..cluster }
}

pub fn largest_partition(scenario: &Scenario) -> Result<exercise::Task> {
    scenario.check()?;
    require(
        scenario.streams.first().is_some_and(|stream| stream.stages[0].tasks <= 12),
        "a stream whose first stage is short",
    )?;
    let StreamStage { tasks, duration, .. } = scenario.streams[0].stages[0];
    let (sizes, work, skew) =
        (zipf(tasks, scenario.skew), duration * f64::from(tasks), number(scenario.skew));
    let weights: Vec<f64> = sizes.iter().map(|size| size / sizes[0]).collect();
    let longest = sizes[0] * duration;
    Ok(exercise::Task {
        prompt: Why::new(format!(
            "A stage has {} seconds of work in {tasks} partitions. By Zipf’s law the k-th largest has a \
             size in proportion to",
            number(work)
        ))
        .formula(format!(r"1/k^s, \quad s = {skew}."))
        .text(format!(
            "All start together, on {tasks} cores of speed 1. How many seconds does the stage take?"
        )),
        expects: Expects::Number {
            value: ratio(longest),
            within: 0.1,
            slips: vec![
                (
                    ratio(duration),
                    "That is the mean task. The stage is not over until its largest is.".into(),
                ),
                (ratio(work), "That is all the work, but the partitions run side by side.".into()),
            ],
        },
        hint: "Write down each partition’s weight and add them up. The largest has weight 1.".into(),
        working: Why::new(format!(
            "The weights are {}, which add up to {}.",
            listed(weights.iter().map(|&weight| number(weight))),
            number(weights.iter().sum())
        ))
        .text(format!(
            "The largest partition takes {} / {} = {} s, and the other cores wait for it.",
            number(work),
            number(weights.iter().sum()),
            number(longest)
        )),
    })
}

pub fn hoarder(random: &mut Random) -> Scenario {
    let executor = Executor::new(1, f64::from(random.random_range(1..=4) * 10));
    let tasks = vec![Task { memory: executor.memory / 2.0, ..Task::new(1.0) }; random.random_range(2..=3)];
    let mut scenario =
        Scenario { hoarding: true, quotas: true, ..Scenario::new(vec![executor], vec![job_of(tasks)]) };
    let mut tenths = |least: u32, most| f64::from(random.random_range(least..=most)) / 10.0;
    let rule = &mut scenario.tuning.reputation;
    (rule.forgetting, rule.strictness) = (tenths(5, 8), tenths(5, 10));
    scenario
}

pub fn quota(scenario: &Scenario) -> Result<exercise::Task> {
    let tasks = small_jobs(scenario, 1)?[0].len();
    let rule = scenario.tuning.reputation;
    require(rule.spotless() == 1.0, "weights of reputation that add up to 1")?;
    let full = scenario.tuning.cache_share * scenario.executors[0].memory;
    let mut reputations = vec![1.0];
    for task in 0..tasks {
        reputations.push(rule.update(reputations[task], 0.0, 1.0));
    }
    let allowed = |task: usize| full * rule.quota(reputations[task]);
    let line = |task: usize| vec![task.to_string(), number(reputations[task]), number(allowed(task))];
    let [beta, alpha, gamma, strictness] =
        [rule.forgetting, rule.release_weight, rule.deadline_weight, rule.strictness].map(number);
    Ok(exercise::Task {
        prompt: Why::new(
            "An executor starts with reputation r = 1. After each task its reputation changes, and so \
             does the cache that it may keep, in GiB:",
        )
        .formula(format!(r"r \leftarrow {beta}\,r + (1 - {beta})({alpha}\,C + {gamma}\,A)"))
        .formula(format!(r"\text{{cache}} = {} \cdot (1 - {strictness}\,(1 - r))", number(full)))
        .text(format!(
            "C is 1 if it released its memory and A is 1 if it met the deadline; otherwise each is \
                 0. It finishes {tasks} tasks on time, and hoards after each. How many GiB may it then \
                 keep?"
        )),
        expects: Expects::Number {
            value: ratio(allowed(tasks)),
            within: 0.02,
            slips: vec![
                (
                    ratio(reputations[tasks]),
                    "That is its reputation. Now put it into the formula for the cache.".into(),
                ),
                (ratio(allowed(tasks - 1)), "That is one task too early.".into()),
            ],
        },
        hint: "Each time C = 0 and A = 1. Feed each new reputation back into the first formula.".into(),
        working: Why::new("With C = 0 and A = 1:")
            .table(Table::new(["Tasks done", "Reputation", "Cache allowed (GiB)"], (0..=tasks).map(line))),
    })
}
