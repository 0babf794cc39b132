//! Queue policies for a pool of parallel jobs. docs/labs/batch.md states the model.

mod cluster;
mod exercises;
mod headline;
mod import;
mod job;
mod machine;
mod matching;
mod outcome;
mod policies;
mod pool;
mod questions;
mod ranking;
mod report;
mod scenario;
mod simulation;
mod site;
mod time;
mod timetable;
mod workload;

use allot_lab::{Exercise, File, Import, Lab, Progress, Result};

pub use policies::Policy;
pub use questions::{Answer, Question};
pub use report::Report;
pub use scenario::Scenario;

use pool::Pool;

pub struct BatchLab;

impl Lab for BatchLab {
    const NAME: &'static str = "batch";
    const EXERCISES: &'static [Exercise<Scenario>] = exercises::ALL;

    type Scenario = Scenario;
    type Report = Report;
    type Question = Question;
    type Answer = Answer;

    fn run(scenario: &Scenario, progress: &mut Progress<Report>) -> Result<Report> {
        Report::of(&Pool::of(scenario)?, &mut |done| progress.tell(done))
    }

    fn ask(scenario: &Scenario, question: Question, progress: &mut Progress<Report>) -> Result<Answer> {
        questions::answer(&Pool::of(scenario)?, question, &mut |done| progress.tell(done))
    }

    fn import(file: &File, current: Option<Scenario>) -> Result<Import<Scenario>> {
        import::read(file, current.unwrap_or_default())
    }
}
