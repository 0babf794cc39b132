//! Pools of jobs made from a few numbers.

use allot_lab::{Result, check};
use allot_sim::stream;
use rand::RngExt;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::scenario::{Job, MAX_JOBS, MAX_PROCESSORS};

#[derive(Clone, Copy, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Generator {
    pub shape: Shape,
    /// How many jobs to make.
    pub count: u32,
    /// The largest side that may be drawn. Squares ignore it.
    #[serde(default = "default_largest")]
    pub largest: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Shape {
    /// The squares of side `count`, `count` − 1, ..., 1.
    Squares,
    /// Many processors for a short time.
    Tall,
    /// Few processors for a long time.
    Wide,
    /// Each side drawn evenly from 1 to `largest`.
    Random,
}

fn default_largest() -> u32 {
    20
}

pub fn squares(count: u32) -> Vec<Job> {
    (1..=count).rev().map(|side| Job::new(side, side)).collect()
}

impl Generator {
    pub(crate) fn jobs(&self, seed: u32) -> Result<Vec<Job>> {
        let Self { shape, count, largest } = *self;
        check::between("count", "The number of jobs", count, 1.0..=MAX_JOBS as f64)?;
        check::between("largest", "The largest side", largest, 1.0..=MAX_PROCESSORS)?;
        let (short, long) = (1..=largest.div_ceil(3), largest.div_ceil(2)..=largest);
        let (times, processors) = match shape {
            Shape::Squares => return Ok(squares(count)),
            Shape::Tall => (short, long),
            Shape::Wide => (long, short),
            Shape::Random => (1..=largest, 1..=largest),
        };
        let mut random = stream(seed, 0);
        let job = |_| Job::new(random.random_range(times.clone()), random.random_range(processors.clone()));
        Ok((0..count).map(job).collect())
    }
}
