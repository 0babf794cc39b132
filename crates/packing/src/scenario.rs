use allot_lab::{Error, Result, Within, check};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::algorithms::Algorithm;
use crate::generator::Generator;
use crate::pool::{Goal, Pool};

pub const MAX_JOBS: usize = 1_000_000;
pub const MAX_TIME: f64 = 1e9;
pub const MAX_PROCESSORS: f64 = 1e7;
/// Times are counted in whole ticks, so that edges meet exactly. This is the finest tick.
pub const FINEST_TICKS: u64 = 1000;
/// Below this, every position is exact as a float.
const MAX_TOTAL_TICKS: f64 = 1e15;

#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Scenario {
    /// The jobs to pack. They do not rotate.
    #[serde(default)]
    pub jobs: Vec<Job>,
    /// Makes the jobs when `jobs` is empty.
    #[serde(default)]
    pub generator: Option<Generator>,
    /// The algorithms to compare. By default, the three level algorithms.
    #[serde(default = "Algorithm::levels")]
    pub algorithms: Vec<Algorithm>,
    /// What to make small when there is no limit on processors.
    #[serde(default)]
    pub objective: Objective,
    /// A hard limit on the height. The aim is then the shortest length.
    #[serde(default)]
    pub processors: Option<u32>,
    /// The height that columns aim for. By default, the square root of the jobs' area, rounded.
    #[serde(default)]
    pub level: Option<u32>,
    /// Multiplies the work that `search` and `exact` may do.
    #[serde(default = "default_effort")]
    pub effort: f64,
    /// For the generator and for `search`.
    #[serde(default = "allot_sim::default_seed")]
    pub seed: u32,
    /// A packing made by hand, to be judged: the lower left corner of each job, or null for one not yet placed.
    #[serde(default)]
    pub hand: Option<Vec<Option<Placement>>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Job {
    /// How long it runs, in any unit, with at most three decimals.
    pub time: f64,
    /// How many neighbouring processors it holds meanwhile.
    pub processors: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Placement {
    /// When the job starts.
    pub x: f64,
    /// Its lowest processor, counted from 0.
    pub y: u64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Objective {
    /// (L·H + (L − H)²) / (2·Σab), which is 1/2 for a full square.
    #[default]
    Measure,
    /// L·H.
    Area,
}

fn default_effort() -> f64 {
    1.0
}

/// Whether `time` is a whole number of ticks, but for the error in storing a decimal.
pub fn is_on_tick(time: f64, ticks: u64) -> bool {
    let scaled = time * ticks as f64;
    (scaled - scaled.round()).abs() <= 1e-15 * scaled
}

impl Job {
    pub fn new(time: u32, processors: u32) -> Self {
        Self { time: time.into(), processors }
    }

    pub fn check(&self) -> Result<()> {
        check::between("time", "A job’s time", self.time, 0.001..=MAX_TIME)?;
        if !is_on_tick(self.time, FINEST_TICKS) {
            return Err(Error::at("time", "A time may have at most three decimals. Use a smaller unit."));
        }
        check::between("processors", "A job’s processors", self.processors, 1.0..=MAX_PROCESSORS)
    }
}

impl Scenario {
    pub fn new(jobs: Vec<Job>) -> Self {
        Self {
            jobs,
            generator: None,
            algorithms: Algorithm::levels(),
            objective: Objective::default(),
            processors: None,
            level: None,
            effort: default_effort(),
            seed: allot_sim::default_seed(),
            hand: None,
        }
    }

    pub(crate) fn generator_in_use(&self) -> Option<&Generator> {
        self.generator.as_ref().filter(|_| self.jobs.is_empty())
    }

    /// Checks the scenario, and gives its jobs in the form that the algorithms take.
    pub(crate) fn pool(&self) -> Result<Pool> {
        let generated = self.generator_in_use().map(|generator| generator.jobs(self.seed));
        let generated = generated.transpose().within("generator")?;
        let jobs = generated.as_ref().unwrap_or(&self.jobs);
        check::count("jobs", "jobs", jobs.len(), 1..=MAX_JOBS)?;
        for (index, job) in jobs.iter().enumerate() {
            job.check().within(format_args!("jobs[{index}]"))?;
        }
        let suits = |&ticks: &u64| jobs.iter().all(|job| is_on_tick(job.time, ticks));
        let ticks = [1, 10, 100].into_iter().find(suits).unwrap_or(FINEST_TICKS);
        if jobs.iter().map(|job| job.time).sum::<f64>() * ticks as f64 > MAX_TOTAL_TICKS {
            return Err(Error::at("jobs", "These times add up to too many digits. Use fewer decimals."));
        }
        if let Some(level) = self.level {
            check::between("level", "The level", level, 1.0..=f64::from(u32::MAX))?;
        }
        check::between("effort", "The effort", self.effort, 0.001..=100.0)?;
        self.check_algorithms(jobs.len())?;
        Ok(Pool::new(jobs, ticks, self.goal(jobs)?, self.level))
    }

    fn goal(&self, jobs: &[Job]) -> Result<Goal> {
        let Some(limit) = self.processors else {
            return Ok(match self.objective {
                Objective::Measure => Goal::Measure,
                Objective::Area => Goal::Area,
            });
        };
        let most = jobs.iter().map(|job| job.processors).max().unwrap_or(0);
        match jobs.iter().position(|job| job.processors == most) {
            Some(index) if most > limit => Err(Error::at(
                "processors",
                format!(
                    "Job {} needs {most} processors, but the limit is {limit}. Raise the limit or shrink the job.",
                    index + 1
                ),
            )),
            _ => Ok(Goal::Length { limit: limit.into() }),
        }
    }

    fn check_algorithms(&self, jobs: usize) -> Result<()> {
        check::count("algorithms", "algorithms", self.algorithms.len(), 1..=Algorithm::ALL.len())?;
        for (index, algorithm) in self.algorithms.iter().enumerate() {
            let (path, entry) = (format!("algorithms[{index}]"), algorithm.entry());
            if self.algorithms[..index].contains(algorithm) {
                return Err(Error::at(path, format!("{} is listed twice. Remove one.", entry.name)));
            }
            algorithm.check_takes(jobs).within(path)?;
        }
        Ok(())
    }
}
