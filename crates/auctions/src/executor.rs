//! What an executor bids for a task. The lab works in fractions and the cluster in floats, with this one code.

use std::ops::{Add, Div, Sub};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub trait Number: Clone + PartialOrd + From<u8> + Add<Output = Self> + Div<Output = Self> {}

impl<N: Clone + PartialOrd + From<u8> + Add<Output = N> + Div<Output = N>> Number for N {}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Resources<N> {
    /// In cores.
    pub cpu: N,
    /// In GiB.
    pub memory: N,
}

impl<N> Resources<N> {
    pub(crate) fn map<M>(&self, convert: impl Fn(&N) -> M) -> Resources<M> {
        Resources { cpu: convert(&self.cpu), memory: convert(&self.memory) }
    }
}

impl<N: Sub<Output = N>> Resources<N> {
    pub(crate) fn less(self, need: Self) -> Self {
        Self { cpu: self.cpu - need.cpu, memory: self.memory - need.memory }
    }
}

impl<N: PartialOrd> Resources<N> {
    pub fn holds(&self, need: &Self) -> bool {
        need.cpu <= self.cpu && need.memory <= self.memory
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Formula {
    /// 1 / min(free CPU, needed CPU) + α / min(free memory, needed memory).
    #[default]
    Paper,
    /// The time at which the executor expects to finish the task.
    LoadAware,
}

/// Blyakherov and Petrova's formula (4). An executor with none of something that the task needs abstains.
pub fn paper_bid<N: Number>(free: Resources<N>, need: Resources<N>, alpha: N) -> Option<N> {
    let term = |weight: N, free: N, need: N| {
        if need == N::from(0) { Some(need) } else { usable(free, need).map(|usable| weight / usable) }
    };
    Some(term(N::from(1), free.cpu, need.cpu)? + term(alpha, free.memory, need.memory)?)
}

/// The expected finish time. `backlog` and `work` are seconds at speed 1. The backlog comes first, and then the task,
/// slowed in proportion to whichever resource it is shortest of. It abstains where the paper's bid does.
pub fn load_aware_bid<N: Number>(
    free: Resources<N>,
    need: Resources<N>,
    work: N,
    backlog: N,
    speed: N,
) -> Option<N> {
    let share = |free: N, need: N| {
        if need <= free { Some(N::from(1)) } else { usable(free, need.clone()).map(|usable| usable / need) }
    };
    let pace = least(share(free.cpu, need.cpu)?, share(free.memory, need.memory)?);
    Some((backlog + work / pace) / speed)
}

fn usable<N: Number>(free: N, need: N) -> Option<N> {
    (free > N::from(0)).then(|| least(free, need))
}

fn least<N: Number>(a: N, b: N) -> N {
    if a < b { a } else { b }
}
