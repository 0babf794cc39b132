//! Game-theoretic scheduling on a Spark-like cluster. docs/labs/cluster.md states the model.
//!
//! Bids and prices come from `allot_auctions`, Shapley values and splits from `allot_coalitions`, and
//! reputations and quotas from `allot_tournament`.

mod exercises;
mod experiment;
mod headline;
mod import;
mod measures;
mod paper;
mod policies;
mod report;
mod room;
mod scenario;
mod sim;
mod studies;
mod watch;
mod workload;

use allot_lab::{Exercise, File, Import, Lab, Progress, Result};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use measures::Measure;
pub use report::Report;
pub use scenario::{Policy, Scenario};
use watch::log::{Filter, Log, log};
use watch::{Replay, dashboard, openmetrics};

pub struct ClusterLab;

/// `run` is a place in the report's `results`. Questions about one run replay the first workload.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Question {
    /// Runs frame by frame, on one time axis.
    Dashboards {
        runs: Vec<u32>,
        #[serde(default)]
        window: dashboard::Window,
    },
    /// The first `limit` decisions that pass the filter.
    Log {
        run: u32,
        #[serde(default)]
        filter: Filter,
        limit: u32,
    },
    /// The same as CSV.
    LogCsv {
        run: u32,
        #[serde(default)]
        filter: Filter,
        limit: u32,
    },
    /// The working behind the decision of that number.
    Decision { run: u32, number: u32 },
    /// The run as OpenMetrics text, whose last samples are stamped `ends_at`, in Unix seconds.
    Openmetrics { run: u32, ends_at: u32 },
    /// Every run at skews from 0 to 2.
    Sweep { measure: Measure },
    /// How much of Shapley's gain comes from splitting.
    Credit {},
    /// Whether hoarding pays one executor, and what it does to all.
    Dilemma {},
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Answer {
    Dashboards(Vec<dashboard::Dashboard>),
    Log(Log),
    LogCsv(String),
    Decision(watch::Explanation),
    Openmetrics(String),
    Sweep(studies::Sweep),
    Credit(studies::Variants),
    Dilemma(studies::Variants),
}

impl Lab for ClusterLab {
    const NAME: &'static str = "cluster";
    const EXERCISES: &'static [Exercise<Scenario>] = exercises::ALL;

    type Scenario = Scenario;
    type Report = Report;
    type Question = Question;
    type Answer = Answer;

    fn run(scenario: &Scenario, progress: &mut Progress<Report>) -> Result<Report> {
        scenario.check()?;
        let trials =
            experiment::compare(scenario, scenario.skew, &scenario.runs(), &mut |done| progress.tell(done));
        Ok(Report::new(scenario, &trials))
    }

    fn ask(scenario: &Scenario, question: Question, progress: &mut Progress<Report>) -> Result<Answer> {
        scenario.check()?;
        let tick = &mut |done| progress.tell(done);
        let replay = |run| Replay::new(scenario, run);
        Ok(match question {
            Question::Dashboards { runs, window } => {
                Answer::Dashboards(dashboard::dashboards(scenario, &runs, window, tick)?)
            }
            Question::Log { run, filter, limit } => Answer::Log(log(&replay(run)?, &filter, limit, tick)?),
            Question::LogCsv { run, filter, limit } => {
                Answer::LogCsv(log(&replay(run)?, &filter, limit, tick)?.csv())
            }
            Question::Decision { run, number } => {
                Answer::Decision(watch::explain(&replay(run)?, number, tick)?)
            }
            Question::Openmetrics { run, ends_at } => {
                Answer::Openmetrics(openmetrics::write(&replay(run)?, ends_at, tick))
            }
            Question::Sweep { measure } => Answer::Sweep(studies::sweep(scenario, measure, tick)?),
            Question::Credit {} => Answer::Credit(studies::credit(scenario, tick)?),
            Question::Dilemma {} => Answer::Dilemma(studies::dilemma(scenario, tick)?),
        })
    }

    fn import(file: &File, current: Option<Scenario>) -> Result<Import<Scenario>> {
        import::read(file, current)
    }
}
