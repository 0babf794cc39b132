//! Changes one job's estimate, and compares every job's wait before and after.

use allot_lab::Result;
use allot_lab::words::{counted, duration};
use schemars::JsonSchema;
use serde::Serialize;

use crate::policies::Policy;
use crate::pool::Pool;
use crate::simulation::{Tell, simulate};
use crate::time::{Seconds, Time, from_seconds, in_order, seconds};

const MAX_SHOWN: usize = 12;

#[derive(Serialize, JsonSchema)]
pub struct WhatIf {
    finding: String,
    name: String,
    estimate: Seconds,
    /// The jobs whose waits change most, from the greatest gain to the greatest loss.
    changes: Vec<Change>,
}

#[derive(Serialize, JsonSchema)]
pub struct Change {
    job: usize,
    name: String,
    user: Option<u32>,
    wait_before: Seconds,
    wait_after: Seconds,
}

pub fn of(pool: &Pool, policy: Policy, job: usize, estimate: f64, tell: Tell) -> Result<WhatIf> {
    let mut changed = pool.clone();
    changed.jobs[job].estimate = from_seconds(estimate);
    let before = simulate(pool, policy, &mut |done| tell(done / 2.0))?;
    let after = simulate(&changed, policy, &mut |done| tell(0.5 + done / 2.0))?;
    let delay = |job: usize| after[job].start - before[job].start;

    let moved =
        in_order(pool.arrivals.iter().filter(|&&job| delay(job) != 0).map(|&job| (-delay(job).abs(), job)));
    let others = |sign: Time, one: &str, many: &str| {
        let delays = || moved.iter().filter(|&&other| other != job && delay(other).signum() == sign);
        let total = duration(delays().map(|&other| seconds(delay(other).abs())).sum());
        let count = delays().count();
        if count == 0 {
            format!("nobody else {one}")
        } else {
            format!("{} {total}", counted(count, &format!("other {one}"), many))
        }
    };
    let own = match delay(job) {
        _ if pool.jobs[job].sites.is_empty() => "is still refused".into(),
        0 => "starts at the same time".into(),
        delay => {
            format!(
                "starts {} {}",
                duration(seconds(delay.abs())),
                if delay < 0 { "sooner" } else { "later" }
            )
        }
    };
    let fate = if changed.jobs[job].estimate < pool.runtimes[job] {
        ", but is ended before its work is done"
    } else {
        ""
    };
    let name = pool.name(job);
    let effect = if moved.iter().all(|&other| other == job) {
        "Nobody else’s wait changes.".into()
    } else {
        format!("In all, {} and {}.", others(-1, "gains", "others gain"), others(1, "loses", "others lose"))
    };
    let finding = format!("With an estimate of {}, {name} {own}{fate}. {effect}", duration(estimate));
    let change = |job: usize| {
        let request = &pool.jobs[job];
        let [wait_before, wait_after] =
            [&before, &after].map(|passages| Seconds(passages[job].start - request.submit));
        Change { job, name: pool.name(job), user: request.user, wait_before, wait_after }
    };
    let changes = in_order(moved.iter().take(MAX_SHOWN).map(|&job| (delay(job), job)))
        .into_iter()
        .map(change)
        .collect();
    Ok(WhatIf { finding, name, estimate: Seconds(changed.jobs[job].estimate), changes })
}
