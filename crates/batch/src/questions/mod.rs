//! What a view may ask for beyond the report. A `job` is an index into the pool, from 0.

mod charts;
mod curves;
mod decisions;
mod export;
mod fit;
mod floor;
mod luck;
mod wait;
mod what_if;

use allot_lab::{Error, Result, Why, check};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use wait::explain as explain_wait;

use crate::job::RUNTIMES;
use crate::policies::Policy;
use crate::pool::Pool;
use crate::simulation::Tell;

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Question {
    /// The schedules of these policies, to draw. Of a very large pool, only a stretch from job `first` is laid out.
    Charts { policies: Vec<Policy>, first: u32 },
    /// A bounded run of decisions: from the start, or from the arrival of a job.
    Decisions { policy: Policy, from: Option<u32> },
    /// Why a job waited, or was refused.
    Wait { policy: Policy, job: u32 },
    /// Who gains and who pays if one job's estimate is multiplied by a factor.
    WhatIf { policy: Policy, job: u32, factor: f64 },
    /// Which clusters suit which jobs, and the classes of job on one cluster.
    Fit { cluster: u32 },
    /// The policies over ten draws of the workload, with 95% intervals.
    Luck {},
    /// A policy's schedule as CSV.
    Csv { policy: Policy },
    /// A small pool as rectangles for the packing lab.
    Packing {},
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Answer {
    Charts(charts::Charts),
    Decisions(decisions::Decisions),
    Wait(Why),
    WhatIf(what_if::WhatIf),
    Fit(fit::Fit),
    Luck(Vec<luck::Spread>),
    Csv(String),
    Packing(export::Packing),
}

pub fn answer(pool: &Pool, question: Question, tell: Tell) -> Result<Answer> {
    if pool.jobs.is_empty() {
        return Err(Error::at("jobs", "There are no jobs to ask about. Add some."));
    }
    let index = |path: &str, index: u32, count: usize| {
        check::between(format_args!("question.{path}"), "The index", index, 0.0..=count as f64 - 1.0)
            .map(|()| index as usize)
    };
    let job_at = |path, job| index(path, job, pool.jobs.len());
    Ok(match question {
        Question::Charts { policies, first } => {
            check::count("question.policies", "policies", policies.len(), 0..=Policy::ALL.len())?;
            Answer::Charts(charts::of(pool, &policies, job_at("first", first)?, tell)?)
        }
        Question::Decisions { policy, from } => {
            let from = from.map(|job| job_at("from", job)).transpose()?;
            Answer::Decisions(decisions::of(pool, policy, from.map_or(0, |job| pool.jobs[job].submit), tell)?)
        }
        Question::Wait { policy, job } => {
            Answer::Wait(wait::explain(pool, policy, job_at("job", job)?, tell)?)
        }
        Question::WhatIf { policy, job, factor } => {
            check::between("question.factor", "The factor", factor, 0.001..=1000.0)?;
            let job = job_at("job", job)?;
            let estimate = crate::time::seconds(pool.jobs[job].estimate) * factor;
            let estimate = estimate.clamp(*RUNTIMES.start(), *RUNTIMES.end());
            Answer::WhatIf(what_if::of(pool, policy, job, estimate, tell)?)
        }
        Question::Fit { cluster } => {
            Answer::Fit(fit::of(pool, index("cluster", cluster, pool.clusters.len())?))
        }
        Question::Luck {} => Answer::Luck(luck::of(pool.scenario, tell)?),
        Question::Csv { policy } => Answer::Csv(export::csv(pool, policy, tell)?),
        Question::Packing {} => Answer::Packing(export::packing(pool)?),
    })
}
