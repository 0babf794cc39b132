//! Jobs packed into time by processors. docs/labs/packing.md states the model.

mod algorithms;
mod bound;
mod cost;
mod exact;
mod exercises;
mod generator;
mod hand;
mod headline;
mod import;
mod outline;
mod packing;
mod pool;
mod published;
mod puzzles;
mod report;
mod scenario;
mod search;
mod sweeps;
mod trace;

use allot_lab::{Exercise, File, Import, Lab, Progress, Result, Why, Within};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use algorithms::Algorithm;
use algorithms::Effort;
use hand::Hand;
use packing::Outcome;
pub use report::{Packed, Report};
pub use scenario::{Job, Placement, Scenario};

pub struct PackingLab;

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Question {
    /// Each algorithm's moves in order, with their reasons.
    Trace {},
    /// Why an algorithm put the job with this index where it did.
    Job { algorithm: Algorithm, job: usize },
    /// The measure against the number of squares, beside the paper's tables.
    Squares { with_search: bool },
    /// How the level algorithms fare as the level moves.
    Levels {},
    /// The ladder of puzzles to pack by hand.
    Puzzles {},
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Answer {
    Trace(Vec<trace::Trace>),
    Job(Why),
    Squares(sweeps::SquaresSweep),
    Levels(sweeps::LevelSweep),
    Puzzles(Vec<puzzles::Puzzle>),
}

impl Lab for PackingLab {
    const NAME: &'static str = "packing";
    const EXERCISES: &'static [Exercise<Scenario>] = exercises::ALL;

    type Scenario = Scenario;
    type Report = Report;
    type Question = Question;
    type Answer = Answer;

    fn run(scenario: &Scenario, progress: &mut Progress<Report>) -> Result<Report> {
        let pool = scenario.pool()?;
        let hand = scenario.hand.as_ref().map(|hand| Hand::read(&pool, hand)).transpose().within("hand")?;
        let report = |finished: &[Outcome], running: Option<&Outcome>| {
            Report::new(scenario, &pool, &finished.iter().chain(running).collect::<Vec<_>>(), hand.as_ref())
        };
        let effort = Effort { amount: scenario.effort, seed: scenario.seed };
        // Beside an algorithm that improves, the others take no time to speak of.
        let share = |algorithm: &Algorithm| if algorithm.improves() { 1.0 } else { 0.01 };
        let (whole, mut before) = (scenario.algorithms.iter().map(share).sum::<f64>(), 0.0);
        let mut finished = Vec::new();
        for algorithm in &scenario.algorithms {
            progress.tell(before / whole);
            let outcome = algorithm.run(&pool, effort, &mut |done, best| {
                progress.show((before + done * share(algorithm)) / whole, || report(&finished, Some(best)));
            });
            finished.push(outcome);
            before += share(algorithm);
        }
        Ok(report(&finished, None))
    }

    fn ask(scenario: &Scenario, question: Question, progress: &mut Progress<Report>) -> Result<Answer> {
        let (pool, mut tell) = (scenario.pool()?, |done| progress.tell(done));
        Ok(match question {
            Question::Trace {} => Answer::Trace(trace::all(&pool, &scenario.algorithms)?),
            Question::Job { algorithm, job } => {
                algorithm.check_takes(pool.jobs.len()).within("question.algorithm")?;
                Answer::Job(trace::one(&pool, algorithm, job).within("question")?)
            }
            Question::Squares { with_search } => {
                Answer::Squares(sweeps::over_squares(with_search, scenario.seed, &mut tell))
            }
            Question::Levels {} => Answer::Levels(sweeps::over_levels(&pool, &mut tell)),
            Question::Puzzles {} => Answer::Puzzles(puzzles::ladder()),
        })
    }

    fn import(file: &File, current: Option<Scenario>) -> Result<Import<Scenario>> {
        import::read(file.text()?, current)
    }
}
