//! The prisoner's dilemma played repeatedly, and reputation. docs/labs/tournament.md states the model.

mod best_reply;
mod cast;
mod evolution;
mod exercises;
mod import;
mod machine;
mod payoffs;
mod play;
mod quotas;
mod report;
pub mod reputation;
mod round_robin;
mod scenario;
mod scenes;
mod strategies;

use allot_lab::{Exercise, File, Import, Lab, Progress, Result, Why};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use report::{Report, Scene};
pub use scenario::Scenario;

use crate::round_robin::RoundRobin;
use crate::scenes::{noise, ranking};

pub struct TournamentLab;

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Question {
    /// Where an entrant's points came from. Entrants are counted from 0, as in `scores`.
    Standing { entrant: usize },
    /// Where `scores[own][other]` came from, with its interval.
    Score { own: usize, other: usize },
    /// Every entrant's points a round as the noise grows.
    Noise {},
    /// Each entrant's share at the end of the Moran process, over many runs.
    Takeovers {},
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Answer {
    Standing(Why),
    Score(Why),
    Noise(noise::NoiseSweep),
    Takeovers(scenes::evolution::Takeovers),
}

impl Lab for TournamentLab {
    const NAME: &'static str = "tournament";
    const EXERCISES: &'static [Exercise<Scenario>] = exercises::ALL;

    type Scenario = Scenario;
    type Report = Report;
    type Question = Question;
    type Answer = Answer;

    fn run(scenario: &Scenario, progress: &mut Progress<Report>) -> Result<Report> {
        scenario.check()?;
        Report::of(scenario, &mut |done| progress.tell(done))
    }

    fn ask(scenario: &Scenario, question: Question, progress: &mut Progress<Report>) -> Result<Answer> {
        scenario.check()?;
        let tell = &mut |done| progress.tell(done);
        let entrants = scenario.entrants()?;
        Ok(match question {
            Question::Standing { entrant } => {
                let played = RoundRobin::play(&entrants, scenario.terms(), tell);
                Answer::Standing(ranking::explain(&played, entrant)?)
            }
            Question::Score { own, other } => {
                Answer::Score(ranking::explain_score(&entrants, [own, other], &scenario.terms(), tell)?)
            }
            Question::Noise {} => Answer::Noise(noise::sweep(&entrants, scenario.terms(), tell)?),
            Question::Takeovers {} => {
                let played = RoundRobin::play(&entrants, scenario.terms(), tell);
                Answer::Takeovers(scenes::evolution::takeovers(scenario, &played, tell)?)
            }
        })
    }

    fn import(file: &File, current: Option<Scenario>) -> Result<Import<Scenario>> {
        import::own_rules(file.text()?, current.unwrap_or_default())
    }
}
