//! Fair shares of a joint gain or cost. docs/labs/coalitions.md states the model.

mod arrivals;
mod coalition;
mod exercises;
mod explain;
mod import;
mod model;
mod pictures;
mod power;
mod properties;
mod report;
mod scenario;
pub mod scheduling;
mod solve;
mod stability;

use allot_exact::Exact;
use allot_lab::{Error, Exercise, File, Import, Lab, Progress, Result, Why};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use report::Report;
pub use scenario::Scenario;

use crate::stability::Gains;

pub struct CoalitionsLab;

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Question {
    /// Would any coalition walk out on these shares? Leave out the last, and that player takes the rest.
    Allocation { shares: Vec<Exact> },
    /// Orders of arrival with what each player adds: all of them for up to five players, or else a sample.
    Orders {},
    /// How one player's sampled Shapley value settles as orders are drawn.
    Convergence { player: usize },
    /// The working behind one player's Shapley and Banzhaf values.
    Working { player: usize },
    /// Is the game superadditive, and is it convex?
    Properties {},
    /// Every coalition with its value, in the order of a `vector`.
    Values {},
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Answer {
    Allocation(stability::Verdict),
    Orders(arrivals::Orders),
    Convergence(power::sampling::Convergence),
    Working(Why),
    Properties([properties::Property; 2]),
    Values(Vec<pictures::Valued>),
}

impl Lab for CoalitionsLab {
    const NAME: &'static str = "coalitions";
    const EXERCISES: &'static [Exercise<Scenario>] = exercises::ALL;

    type Scenario = Scenario;
    type Report = Report;
    type Question = Question;
    type Answer = Answer;

    fn run(scenario: &Scenario, progress: &mut Progress<Report>) -> Result<Report> {
        let model = scenario.model()?;
        let solved = solve::solve(scenario, &model, &mut |done| progress.tell(done))?;
        Ok(Report::new(&model, solved))
    }

    fn ask(scenario: &Scenario, question: Question, progress: &mut Progress<Report>) -> Result<Answer> {
        let model = scenario.model()?;
        let tell = &mut |done| progress.tell(done);
        let known = |player: usize| match model.names.get(player) {
            Some(_) => Ok(player),
            None => Err(Error::at("player", format!("Choose a player from 0 to {}.", model.players() - 1))),
        };
        Ok(match question {
            Question::Allocation { shares } => {
                let shares = stability::allocation(&model, &shares)?;
                Answer::Allocation(stability::examine(&model, &Gains::of(&model)?, &shares))
            }
            Question::Orders {} => Answer::Orders(arrivals::orders(&model, scenario.seed)?),
            Question::Convergence { player } => {
                Answer::Convergence(power::sampling::convergence(&model, scenario, known(player)?, tell))
            }
            Question::Working { player } => Answer::Working(explain::player(&model, known(player)?, tell)),
            Question::Properties {} => Answer::Properties(properties::of(&model, &Gains::of(&model)?, tell)),
            Question::Values {} => Answer::Values(pictures::values(&model)?),
        })
    }

    fn import(file: &File, current: Option<Scenario>) -> Result<Import<Scenario>> {
        let mut import = import::read(file.text()?, current)?;
        import.scenario.players = import.scenario.model()?.names;
        Ok(import)
    }
}
