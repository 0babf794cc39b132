//! Price rules, and when honest bidding pays. docs/labs/auction.md states the model.
//!
//! A [`Scenario`] is checked into an `Auction`, and a `Sale` runs that on a profile of amounts. The report, the
//! gain curves and the search for lies are all sales of one auction on different profiles.

mod auction;
mod award;
mod bots;
mod check;
mod clock;
mod executor;
mod exercises;
mod explain;
mod gains;
mod import;
mod lies;
mod market;
mod report;
mod sale;
mod scenario;
pub mod scheduling;
mod search;
mod single;
mod task;
mod thresholds;

use allot_lab::{Error, Exercise, File, Import, Lab, Progress, Result, Why};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use report::Report;
pub use scenario::{Rule, Scenario};
use search::Effort;

pub struct AuctionLab;

/// Bidders and their bids are counted from 0.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Question {
    /// Why does this bidder win or lose, and pay what it does?
    Outcome { bidder: usize },
    /// The bidder's gain against the amount of one of its bids.
    Gains { bidder: usize, bid: usize },
    /// Can this bidder gain by lying?
    Lie { bidder: usize },
    /// The same for every bidder.
    Lies {},
    /// The bots' revenue and efficiency, by rule and by reserve.
    Revenue {},
    /// A game against the bots, from your bid in each round so far.
    Play { rule: Rule, bids: Vec<f64> },
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Answer {
    Outcome(Why),
    Gains(gains::Curve),
    Lie(lies::Lie),
    Lies(Vec<lies::Lie>),
    Revenue(bots::revenue::Study),
    Play(bots::play::Game),
}

impl Lab for AuctionLab {
    const NAME: &'static str = scheduling::LAB;
    const EXERCISES: &'static [Exercise<Scenario>] = exercises::ALL;

    type Scenario = Scenario;
    type Report = Report;
    type Question = Question;
    type Answer = Answer;

    fn run(scenario: &Scenario, progress: &mut Progress<Report>) -> Result<Report> {
        let auction = scenario.auction()?;
        Report::new(scenario, &auction, &mut Effort::new(steps(scenario), &mut |done| progress.tell(done)))
    }

    fn ask(scenario: &Scenario, question: Question, progress: &mut Progress<Report>) -> Result<Answer> {
        let auction = scenario.auction()?;
        if let Question::Outcome { bidder } | Question::Gains { bidder, .. } | Question::Lie { bidder } =
            question
            && bidder >= auction.names.len()
        {
            return Err(Error::at(
                "bidder",
                format!("Bidders are counted from 0 to {}.", auction.names.len() - 1),
            ));
        }
        let tell = &mut |done| progress.tell(done);
        let Scenario { bots, seed, .. } = scenario;
        let effort = |tell| Effort::new(steps(scenario), tell);
        Ok(match question {
            Question::Outcome { bidder } => {
                Answer::Outcome(explain::outcome(scenario, &auction, bidder, &mut effort(tell))?)
            }
            Question::Gains { bidder, bid } => {
                let bid = auction
                    .bids_of(bidder)
                    .nth(bid)
                    .ok_or_else(|| Error::at("bid", "The bidder makes no such bid."))?;
                Answer::Gains(gains::curve(&auction, bid, &mut effort(tell))?)
            }
            Question::Lie { bidder } => Answer::Lie(lies::best(&auction, bidder, &mut effort(tell))?),
            Question::Lies {} => Answer::Lies(lies::all(&auction, &mut effort(tell))?),
            Question::Revenue {} => Answer::Revenue(bots::revenue::study(bots, *seed, tell)),
            Question::Play { rule, bids } => Answer::Play(bots::play::game(bots, *seed, rule, &bids)?),
        })
    }

    fn import(file: &File, current: Option<Scenario>) -> Result<Import<Scenario>> {
        import::read(file.text()?, current.unwrap_or_default())
    }
}

fn steps(scenario: &Scenario) -> u64 {
    u64::from(scenario.budget) * 1_000_000
}
