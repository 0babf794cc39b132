//! The list of policies. A new one is a file with a [`Scheduler`], and an entry here.

mod backlog;
mod conservative;
mod easy;
mod hindrance;
mod lane;
mod lp;
mod smart;
mod strict;
mod transfer_aware;

use allot_lab::Result;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use hindrance::Hindrance;

use crate::machine::{Machine, Slot};
use crate::time::{NEVER, Time};
use easy::Easy;
use strict::Strict;

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Policy {
    Fcfs,
    Lifo,
    Priority,
    Sjf,
    Easy,
    Conservative,
    TransferAware,
    Lp,
    Smart,
}

impl Policy {
    pub const ALL: [Self; 9] = [
        Self::Fcfs,
        Self::Lifo,
        Self::Priority,
        Self::Sjf,
        Self::Easy,
        Self::Conservative,
        Self::TransferAware,
        Self::Lp,
        Self::Smart,
    ];

    pub(crate) fn scheduler(self, machine: &Machine) -> Box<dyn Scheduler> {
        match self {
            Self::Fcfs => Box::new(Strict::by(|job| job.submit)),
            Self::Lifo => Box::new(Strict::by(|job| -job.submit)),
            Self::Priority => Box::new(Strict::by(|job| -Time::from(job.priority))),
            Self::Sjf => Box::new(Strict::by(|job| job.estimate)),
            Self::Easy => Box::new(Easy::with(easy::FirstFree)),
            Self::Conservative => Box::new(conservative::Conservative::new(machine)),
            Self::TransferAware => Box::new(Easy::with(transfer_aware::SoonestDone)),
            Self::Lp => Box::new(lp::Lp::default()),
            Self::Smart => Box::new(smart::Smart::default()),
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Fcfs => "FCFS",
            Self::Lifo => "LIFO",
            Self::Priority => "Priority",
            Self::Sjf => "SJF",
            Self::Easy => "EASY",
            Self::Conservative => "Conservative",
            Self::TransferAware => "Transfer-aware",
            Self::Lp => "LP",
            Self::Smart => "Smart",
        }
    }

    pub fn rule(self) -> &'static str {
        match self {
            Self::Fcfs => "FCFS starts jobs in order of arrival, and stops at the first that does not fit.",
            Self::Lifo => "LIFO starts the newest job first, and stops at the first that does not fit.",
            Self::Priority => {
                "Priority starts the highest priority first, and stops at the first job that does not fit."
            }
            Self::Sjf => {
                "SJF starts the shortest estimate first, and stops at the first job that does not fit."
            }
            Self::Easy => {
                "EASY reserves a start for the oldest waiting job, and lets others pass if they cannot delay it."
            }
            Self::Conservative => {
                "Conservative reserves a start for every job, and lets one pass only if it delays none."
            }
            Self::TransferAware => {
                "Transfer-aware backfills like EASY, but a job heavy in data or loosely coupled goes where it would finish soonest."
            }
            Self::Lp => {
                "LP shares the free processors among the oldest waiting jobs by a linear program, and reserves nothing."
            }
            Self::Smart => {
                "Smart plans the oldest waiting jobs in several orders, and follows the plan with the best score."
            }
        }
    }
}

/// What has happened since a scheduler's last pass.
#[derive(Clone, Copy)]
pub struct News<'a> {
    pub ended: &'a [Slot],
    pub arrived: &'a [usize],
}

pub trait Scheduler {
    /// One pass, which starts whatever should start now. An error says why the policy gave up.
    fn schedule(&mut self, machine: &mut Machine, news: News) -> Result<()>;

    /// Why the last pass left a job waiting although there is room for it.
    fn hindrance(&self, machine: &Machine, job: usize) -> Hindrance;

    /// When a pass is needed even if nothing arrives or ends.
    fn alarm(&self) -> Time {
        NEVER
    }

    /// The slots set aside for waiting jobs.
    fn reservations(&self) -> &[Slot] {
        &[]
    }

    /// A sentence on how the last pass decided, where the rule alone does not show it.
    fn remark(&self, _: &Machine) -> Option<String> {
        None
    }
}
