//! Saak's three level algorithms (2015). Jobs are stacked, longest first, into columns that aim for
//! one level. They differ only over the job that would take a column past it.

use super::{Commentary, Entry, Method};
use crate::packing::{Corner, Packing};
use crate::pool::Pool;
use crate::scenario::MAX_JOBS;

/// Whether that job joins, given how far short the column is without it and how far over with it.
pub type Rule = fn(short: u64, over: u64) -> bool;

pub const DEFICIT: Entry = Entry {
    name: "Deficit",
    rule: "Deficit stacks jobs, longest first, into columns, and never lets one take a column past the level.",
    most_jobs: MAX_JOBS,
    method: Method::Level(|_, _| false),
};

pub const EXCESS: Entry = Entry {
    name: "Excess",
    rule: "Excess stacks jobs, longest first, into columns, and goes on until a column reaches the level.",
    most_jobs: MAX_JOBS,
    method: Method::Level(|_, _| true),
};

pub const WAVE: Entry = Entry {
    name: "Wave",
    rule: "Wave stacks jobs, longest first, into columns, and ends each as near to the level as it can: a job may \
           take a column past the level if the overshoot is no larger than the shortfall without it.",
    most_jobs: MAX_JOBS,
    method: Method::Level(|short, over| over <= short),
};

#[derive(Clone, Copy)]
enum Decision {
    First,
    Within,
    AtLevel,
    PastLimit,
    Ruled { short: u64, over: u64, joins: bool },
}

pub fn pack(pool: &Pool, rule: Rule, level: u64, commentary: &mut Commentary) -> Packing {
    let mut corners = vec![Corner::default(); pool.jobs.len()];
    let (mut start, mut end, mut top) = (0, 0, 0);
    for (index, job) in pool.longest_first() {
        let with_job = top + job.height;
        let decision = if top == 0 {
            Decision::First
        } else if with_job <= level {
            Decision::Within
        } else if top >= level {
            Decision::AtLevel
        } else if with_job > pool.limit() {
            Decision::PastLimit
        } else {
            let (short, over) = (level - top, with_job - level);
            Decision::Ruled { short, over, joins: rule(short, over) }
        };
        commentary.say(index, || decision.reason(top, with_job, level));
        if !matches!(decision, Decision::Within | Decision::Ruled { joins: true, .. }) {
            (start, end, top) = (end, end + job.length, 0);
        }
        corners[index] = Corner { x: start, y: top };
        top += job.height;
    }
    Packing::new(pool, corners)
}

impl Decision {
    fn reason(self, top: u64, with_job: u64, level: u64) -> String {
        match self {
            Self::First => "It opens the first column, and sets its width.".into(),
            Self::Within => {
                format!("It takes the column from {top} to {with_job}, within the level of {level}.")
            }
            Self::AtLevel => {
                format!("At {top} the column has reached the level of {level}, so it opens a new one.")
            }
            Self::PastLimit => {
                format!("It would take the column to {with_job}, past the limit, so it opens a new one.")
            }
            Self::Ruled { short, over, joins } => format!(
                "The column is {short} short of the level without it, and {over} over with it. {}",
                if joins { "It joins." } else { "It opens a new column." }
            ),
        }
    }
}
