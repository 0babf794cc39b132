//! Whole schedules of five jobs.

use allot_exact::{float, fraction};
use allot_lab::exercise::{Expects, Task, Verdict, numbers};
use allot_lab::{Result, Table, Why};
use allot_sim::Random;
use rand::RngExt;

use super::{on_one_cluster, plain_pool, prompt, unsuitable, until, written};
use crate::policies::Policy;
use crate::pool::Pool;
use crate::questions::explain_wait;
use crate::scenario::Scenario;
use crate::simulation::simulate;
use crate::time::{SECOND, Seconds, Time, from_seconds, seconds};

pub fn draw(random: &mut Random) -> Scenario {
    let five_jobs = |random: &mut Random| {
        let jobs =
            [0, 1, 2, 3, 4].map(|submit| [submit, random.random_range(3..=9), random.random_range(1..=7)]);
        on_one_cluster(8, &jobs)
    };
    until(random, five_jobs, |scenario| easy(scenario).is_ok() && short(scenario).is_ok())
}

fn starts(pool: &Pool, policy: Policy) -> Result<Vec<Time>> {
    Ok(simulate(pool, policy, &mut |_| ())?.iter().map(|passage| passage.start).collect())
}

fn last_end(pool: &Pool, starts: &[Time]) -> Time {
    starts.iter().zip(&pool.runtimes).map(|(start, runtime)| start + runtime).max().unwrap_or(0)
}

fn timetable(pool: &Pool, starts: &[Time]) -> Table {
    let line = |(job, &start): (usize, &Time)| {
        vec![
            pool.name(job),
            written(start),
            written(start + pool.runtimes[job]),
            written(start - pool.jobs[job].submit),
        ]
    };
    Table::new(["Job", "Starts", "Ends", "Waits"], starts.iter().enumerate().map(line))
}

/// Reads start times, and refuses those that no scheduler could keep.
fn feasible(pool: &Pool, answer: &str) -> std::result::Result<Vec<Time>, String> {
    let given = numbers(answer, pool.jobs.len())?;
    let starts: Vec<Time> = given.iter().map(|start| from_seconds(float(start).clamp(-1.0, 1e12))).collect();
    for (job, &start) in starts.iter().enumerate() {
        if start < pool.jobs[job].submit {
            return Err(format!("{} cannot start before it is submitted.", pool.name(job)));
        }
        let is_running =
            |&other: &usize| (starts[other]..starts[other] + pool.runtimes[other]).contains(&start);
        let running: Vec<usize> = (0..starts.len()).filter(is_running).collect();
        let needed: u32 = running.iter().map(|&other| pool.jobs[other].processors).sum();
        if needed > pool.processors() {
            let (names, there_are) = (pool.names(&running), pool.processors());
            return Err(format!(
                "At {}, {names} would need {needed} processors, and there are {there_are}.",
                Seconds(start)
            ));
        }
    }
    Ok(starts)
}

fn construction(
    scenario: &Scenario,
    solution: &[Time],
    spoiled: &[Time],
    judge: impl Fn(&Pool, &[Time]) -> Verdict + 'static,
) -> Expects {
    let list = |starts: &[Time]| {
        starts.iter().map(|&start| seconds(start).to_string()).collect::<Vec<_>>().join("; ")
    };
    let scenario = scenario.clone();
    Expects::Construction {
        format:
            "Give the start times in the table’s order, parted by spaces or semicolons, exact to 0.001 s."
                .into(),
        solution: list(solution),
        spoiled: list(spoiled),
        check: Box::new(move |answer| {
            let pool = Pool::of(&scenario).map_err(|error| error.message)?;
            judge(&pool, &feasible(&pool, answer)?)
        }),
    }
}

pub fn fcfs_wait(scenario: &Scenario) -> Result<Task> {
    let pool = plain_pool(scenario)?;
    let (fcfs, easy) = (starts(&pool, Policy::Fcfs)?, starts(&pool, Policy::Easy)?);
    let submits: Time = pool.jobs.iter().map(|job| job.submit).sum();
    let waits = |starts: &[Time]| starts.iter().sum::<Time>() - submits;
    let mean = |total: Time| fraction(total, SECOND * fcfs.len() as Time);
    let slips = vec![
        (mean(waits(&easy)), "That lets a job pass one that came before it, which FCFS never does.".into()),
        (
            mean(waits(&fcfs) + submits),
            "That is the mean start time. A wait is counted from the job’s submission.".into(),
        ),
    ];
    Ok(Task {
        prompt: prompt(
            &pool,
            "Jobs start strictly in order of arrival (FCFS). What is their mean wait, in seconds?",
        ),
        expects: Expects::Number { value: mean(waits(&fcfs)), within: 0.01, slips },
        hint: "A job starts when the one before it has started and enough processors are free.".into(),
        working: Why::new(Policy::Fcfs.rule()).table(timetable(&pool, &fcfs)).formula(format!(
            r"\text{{mean wait}} = \frac{{{}}}{{{}}}",
            seconds(waits(&fcfs)),
            fcfs.len()
        )),
    })
}

pub fn easy(scenario: &Scenario) -> Result<Task> {
    let pool = plain_pool(scenario)?;
    let (fcfs, easy) = (starts(&pool, Policy::Fcfs)?, starts(&pool, Policy::Easy)?);
    if fcfs == easy {
        return Err(unsuitable("a pool in which EASY backfills a job"));
    }
    let mut working = Why::new(Policy::Easy.rule()).table(timetable(&pool, &easy));
    for job in (0..easy.len()).filter(|&job| easy[job] > pool.jobs[job].submit) {
        // The opening sentences of an explanation say who waited, and mainly why.
        working.steps.extend(explain_wait(&pool, Policy::Easy, job, &mut |_| ())?.steps.into_iter().take(2));
    }
    let right = easy.clone();
    let judge = move |pool: &Pool, given: &[Time]| {
        let wrong = (0..given.len()).filter(|&job| given[job] != right[job]);
        let Some(job) = wrong.min_by_key(|&job| given[job].min(right[job])) else { return Ok(()) };
        Err(if given[job] < right[job] {
            format!(
                "EASY would not yet start {} at {}. Who is at the head then, and what is reserved?",
                pool.name(job),
                Seconds(given[job])
            )
        } else {
            format!(
                "{} need not wait until {}: it fits sooner without delaying the head of the queue.",
                pool.name(job),
                Seconds(given[job])
            )
        })
    };
    Ok(Task {
        prompt: prompt(&pool, "When does each job start under EASY backfilling?"),
        expects: construction(scenario, &easy, &fcfs, judge),
        hint: "Stop at every arrival and every end. Reserve a start for the oldest waiting job, then try the others in order.".into(),
        working,
    })
}

pub fn short(scenario: &Scenario) -> Result<Task> {
    let pool = plain_pool(scenario)?;
    let schedules = Policy::ALL.iter().map(|&policy| starts(&pool, policy)).collect::<Result<Vec<_>>>()?;
    let fcfs = &schedules[0];
    let best = schedules.iter().min_by_key(|starts| last_end(&pool, starts)).unwrap_or(fcfs);
    let (target, slow) = (last_end(&pool, best), last_end(&pool, fcfs));
    if target == slow {
        return Err(unsuitable("a pool that some policy finishes sooner than FCFS"));
    }
    let judge = move |pool: &Pool, given: &[Time]| match last_end(pool, given) {
        end if end > target => Err(format!(
            "That schedule can be run, but it ends at {}, after {}.",
            Seconds(end),
            Seconds(target)
        )),
        _ => Ok(()),
    };
    let question = format!(
        "Under FCFS the last job ends at {}. You may start the jobs in any order, though none before it is submitted. \
         Find start times with which all have ended by {}.",
        Seconds(slow),
        Seconds(target)
    );
    Ok(Task {
        prompt: prompt(&pool, &question),
        expects: construction(scenario, best, fcfs, judge),
        hint: "Jobs that need over half the cluster must follow one another. Lay those out first, and tuck the rest in beside them.".into(),
        working: Why::new("Here is one such schedule. Any other that ends as soon is just as good.").table(timetable(&pool, best)),
    })
}
