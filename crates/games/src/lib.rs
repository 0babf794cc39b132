//! Two-player games, solved exactly. docs/labs/game.md states the model.

mod deviation;
mod dominance;
mod equilibria;
mod exercises;
mod fine;
mod game;
mod headline;
mod matrix;
mod nfg;
mod pictures;
mod report;
mod scenario;
mod symmetric;
mod welfare;

use allot_exact::Exact;
use allot_lab::{Exercise, File, Import, Lab, Progress, Result};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use report::Report;
pub use scenario::Scenario;

pub struct GameLab;

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Question {
    /// Can either player do better than with these mixes? Weights are scaled to sum to 1.
    Deviation { row: Vec<Exact>, column: Vec<Exact> },
    /// How the equilibria move as the fine grows.
    Fines {},
    /// The game, fine included, in Gambit's format.
    Nfg { title: String },
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Answer {
    Deviation(deviation::Verdict),
    Fines(fine::Sweep),
    Nfg(String),
}

impl Lab for GameLab {
    const NAME: &'static str = "game";
    const EXERCISES: &'static [Exercise<Scenario>] = exercises::ALL;

    type Scenario = Scenario;
    type Report = Report;
    type Question = Question;
    type Answer = Answer;

    fn run(scenario: &Scenario, progress: &mut Progress<Report>) -> Result<Report> {
        let game = scenario.game()?;
        let found = equilibria::enumerate(&game, scenario.budget as usize, &mut |done| progress.tell(done));
        Ok(Report::new(&game, found))
    }

    fn ask(scenario: &Scenario, question: Question, _: &mut Progress<Report>) -> Result<Answer> {
        let game = scenario.game()?;
        Ok(match question {
            Question::Deviation { row, column } => {
                Answer::Deviation(deviation::examine(&game, &deviation::mixes(&game, [&row, &column])?))
            }
            Question::Fines {} => Answer::Fines(fine::sweep(scenario)?),
            Question::Nfg { title } => Answer::Nfg(nfg::write(&game, &title)),
        })
    }

    fn import(file: &File, _: Option<Scenario>) -> Result<Import<Scenario>> {
        let text = file.text()?;
        let is_nfg = text.trim_start().starts_with("NFG") || file.name.to_ascii_lowercase().ends_with(".nfg");
        let import = match is_nfg || text.starts_with("EFG 2") {
            true => Import { scenario: nfg::read(text)?, notes: Vec::new() },
            false => matrix::read(text)?,
        };
        import.scenario.game()?;
        Ok(import)
    }
}
