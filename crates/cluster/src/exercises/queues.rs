//! Exercises in playing the scheduler by hand.

use allot_exact::float;
use allot_lab::exercise::{self, Expects, numbers};
use allot_lab::words::{listed, number, percent};
use allot_lab::{Result, Table, Why};
use allot_sim::Random;
use rand::RngExt;

use super::{job_of, ratio, require, small_jobs};
use crate::room::share;
use crate::scenario::{Executor, Policy, Scenario, Task};
use crate::watch::Span;
use crate::watch::dashboard::{Window, dashboards};

/// Every task's place in the schedule, on the first executor alone and with nothing else switched on.
fn spans(scenario: &Scenario, policy: Policy) -> Result<Vec<Span>> {
    let executor = Executor::new(scenario.executors[0].cores, scenario.executors[0].memory);
    let plain = Scenario { policies: vec![policy], ..Scenario::new(vec![executor], scenario.jobs.clone()) };
    plain.check()?;
    Ok(dashboards(&plain, &[0], Window::default(), &mut |_| ())?.remove(0).spans.unwrap_or_default())
}

fn ends(spans: &[Span]) -> [f64; 2] {
    [0, 1].map(|job| spans.iter().filter(|span| span.job == job).map(|span| span.end).fold(0.0, f64::max))
}

pub fn two_jobs(random: &mut Random) -> Scenario {
    loop {
        let mut job = |tasks| job_of((0..tasks).map(|_| Task::new(random.random_range(2..=9).into())));
        let scenario = Scenario::new(vec![Executor::new(2, 2.0)], vec![job(5), job(2)]);
        let total = |policy| spans(&scenario, policy).map(|spans| ends(&spans).iter().sum::<f64>());
        if total(Policy::Fair) != total(Policy::Fifo) {
            return scenario;
        }
    }
}

pub fn fair_job_time(scenario: &Scenario) -> Result<exercise::Task> {
    let jobs = small_jobs(scenario, 2)?;
    require(
        jobs.concat().iter().all(|task| task.cores == 1 && task.memory == 0.0),
        "tasks of one core and no memory",
    )?;
    let (fair, fifo) = (spans(scenario, Policy::Fair)?, spans(scenario, Policy::Fifo)?);
    let ([first, second], [first_in_fifo, second_in_fifo]) = (ends(&fair), ends(&fifo));
    let durations = |job: usize| listed(jobs[job].iter().map(|task| number(task.duration)));
    let line = |span: &Span| {
        vec![(span.job + 1).to_string(), (span.core + 1).to_string(), number(span.start), number(span.end)]
    };
    Ok(exercise::Task {
        prompt: Why::new(format!(
            "Two jobs arrive at time 0 on {} cores. Job 1 has tasks of {} seconds, and job 2 of {} \
             seconds. A task takes one core, and each job starts its tasks in that order.",
            scenario.executors[0].cores,
            durations(0),
            durations(1)
        ))
        .text(
            "Under the fair policy each free core goes to the job with the fewest running tasks, and a \
             tie goes to job 1. What is the mean of the two jobs’ finishing times, in seconds?",
        ),
        expects: Expects::Number {
            value: ratio((first + second) / 2.0),
            within: 0.01,
            slips: vec![
                (
                    ratio((first_in_fifo + second_in_fifo) / 2.0),
                    "That is what FIFO gives. Here job 2 gets a core from the start.".into(),
                ),
                (
                    ratio(first.max(second)),
                    "That is when the last job ends. Take the mean of the two.".into(),
                ),
            ],
        },
        hint: "Draw a row for each core. Whenever a core comes free, count the tasks that each job still \
             has running."
            .into(),
        working: Why::default()
            .table(Table::new(["Job", "Core", "Start (s)", "End (s)"], fair.iter().map(line)))
            .text(format!(
                "The jobs end at {} s and {} s, so the mean is {} s.",
                number(first),
                number(second),
                number((first + second) / 2.0)
            )),
    })
}

pub fn two_appetites(random: &mut Random) -> Scenario {
    let executor = Executor::new(random.random_range(9..=16), random.random_range(16..=24).into());
    let hungry = Task { duration: 10.0, cores: 1, memory: random.random_range(3..=5).into() };
    let busy = Task { duration: 10.0, cores: random.random_range(2..=3), memory: 1.0 };
    Scenario::new(vec![executor], vec![job_of([hungry; 16]), job_of([busy; 16])])
}

pub fn dominant_shares(scenario: &Scenario) -> Result<exercise::Task> {
    let jobs = small_jobs(scenario, 2)?;
    let (cores, memory) = (f64::from(scenario.executors[0].cores), scenario.executors[0].memory);
    let needs = [jobs[0][0], jobs[1][0]];
    let is_like = |task: &Task, first: &Task| {
        task.duration > 0.0 && (task.cores, task.memory) == (first.cores, first.memory)
    };
    require(
        jobs.iter().all(|tasks| tasks.iter().all(|task| is_like(task, &tasks[0]))),
        "jobs whose tasks are all alike",
    )?;
    let dominant = needs.map(|need| share(need.cores.into(), cores).max(share(need.memory, memory)));
    let (mut counts, mut turns) = ([0.0; 2], Vec::new());
    for span in spans(scenario, Policy::Drf)?.iter().filter(|span| span.start == 0.0) {
        counts[span.job] += 1.0;
        turns.push(vec![
            format!("Job {}", span.job + 1),
            percent(counts[0] * dominant[0]),
            percent(counts[1] * dominant[1]),
        ]);
    }
    let check = move |answer: &str| {
        let given: Vec<f64> = numbers(answer, 2)?.iter().map(float).collect();
        let used = |each: fn(&Task) -> f64| given[0] * each(&needs[0]) + given[1] * each(&needs[1]);
        let (busy, held) = (used(|need| need.cores.into()), used(|need| need.memory));
        let fits =
            |job: &usize| busy + f64::from(needs[*job].cores) <= cores && held + needs[*job].memory <= memory;
        match (0..2).find(fits) {
            _ if given == counts => Ok(()),
            _ if busy > cores || held > memory => Err(format!(
                "That takes {} cores and {} GiB, which is more than there is.",
                number(busy),
                number(held)
            )),
            Some(job) => Err(format!("There is still room for another task of job {}.", job + 1)),
            None => Err(format!(
                "That gives dominant shares of {} and {}. DRF serves the smaller share at each turn, and \
                 ends elsewhere.",
                percent(given[0] * dominant[0]),
                percent(given[1] * dominant[1])
            )),
        }
    };
    let line = |job: usize| {
        vec![
            format!("Job {}", job + 1),
            jobs[job].len().to_string(),
            needs[job].cores.to_string(),
            number(needs[job].memory),
        ]
    };
    Ok(exercise::Task {
        prompt: Why::new(format!(
            "An empty executor has {cores} cores and {} GiB, and two jobs wait.",
            number(memory)
        ))
        .table(Table::new(["", "Tasks", "Cores a task", "GiB a task"], (0..2).map(line)))
        .text(
            "DRF starts one task at a time, for the job with the smaller dominant share, or job 1 in \
                 a tie. If that job’s task does not fit, it tries the other’s. How many tasks of each \
                 job are running when nothing more fits?",
        ),
        expects: Expects::Construction {
            format: "Give two whole numbers, job 1’s first.".into(),
            solution: format!("{} {}", counts[0], counts[1]),
            spoiled: format!("{} {}", counts[0] + 1.0, counts[1]),
            check: Box::new(check),
        },
        hint: "A job’s dominant share is the larger of its share of all the cores and its share of all the \
             memory."
            .into(),
        working: Why::new(format!(
            "Each task adds {} to job 1’s dominant share, or {} to job 2’s.",
            percent(dominant[0]),
            percent(dominant[1])
        ))
        .table(Table::new(["Turn goes to", "Job 1’s share", "Job 2’s share"], turns))
        .text(format!("Then nothing fits, with {} and {} tasks running.", counts[0], counts[1])),
    })
}
