//! Trees of grid managers as networks of queues. docs/labs/managers.md states the model.

mod brackets;
mod design;
mod exercises;
mod explain;
mod formulas;
mod grid;
mod headline;
mod healing;
mod load;
mod report;
mod rules;
mod scenario;
mod simulation;
mod study;
mod sweep;
mod table;
mod times;
mod tree;

use allot_lab::{Error, Exercise, File, Import, Lab, Progress, Result, Why};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use grid::Grid;
pub use load::State;
pub use report::Report;
pub use scenario::Scenario;
use simulation::film::{self, Film};
pub use tree::Tree;

pub struct ManagersLab;

/// Queues are numbered from 0: the report's `managers`, and then its `clusters`.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Question {
    /// The working behind one queue's load.
    Queue { queue: usize },
    /// A stretch of the run, frame by frame, as it looks at these queues. `from` is in seconds.
    Film { from: f64, queues: Vec<usize> },
    /// How the loads and the response time follow one quantity.
    Sweep { over: sweep::Quantity },
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Answer {
    Queue(Why),
    Film(Film),
    Sweep(sweep::Sweep),
}

impl Lab for ManagersLab {
    const NAME: &'static str = "managers";
    const EXERCISES: &'static [Exercise<Scenario>] = exercises::ALL;

    type Scenario = Scenario;
    type Report = Report;
    type Question = Question;
    type Answer = Answer;

    fn run(scenario: &Scenario, progress: &mut Progress<Report>) -> Result<Report> {
        scenario.check()?;
        Report::new(scenario, &mut |done| progress.tell(done))
    }

    fn ask(scenario: &Scenario, question: Question, progress: &mut Progress<Report>) -> Result<Answer> {
        scenario.check()?;
        let tree = match &scenario.tree {
            Some(tree) => tree,
            None => &design::design(scenario).map_err(|obstacle| Error::new(obstacle.reason(scenario)))?.tree,
        };
        let grid = Grid::new(scenario, tree)?;
        let tell = &mut |done| progress.tell(done);
        Ok(match question {
            Question::Queue { queue } => {
                grid.check_queue("question.queue", queue)?;
                Answer::Queue(explain::queue(&grid, &study::loads(&grid, tell)?, queue))
            }
            Question::Film { from, queues } => Answer::Film(film::shoot(&grid, from, &queues, tell)?),
            Question::Sweep { over } => Answer::Sweep(sweep::sweep(&grid, tree, over, tell)?),
        })
    }

    fn import(file: &File, current: Option<Scenario>) -> Result<Import<Scenario>> {
        let text = file.text()?;
        let (tree, mut notes) = if text.trim_start().starts_with(['(', '[']) {
            (brackets::read(text).map_err(Error::new)?, Vec::new())
        } else {
            table::read(text)?
        };
        tree.check()?;
        if current.is_none() {
            notes.push(
                "The file gives no rates, so λ = 160, v = 2, C₁ = 1,250 and C = 800 are assumed.".into(),
            );
        }
        let settings = current.unwrap_or_else(|| Scenario::new([160, 2, 1250, 800]));
        Ok(Import { scenario: Scenario { tree: Some(tree), ..settings }, notes })
    }
}
