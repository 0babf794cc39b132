//! A student bids against the bots, for values from 0 to 100. Each round has its own stream, so a game is
//! replayed from the list of bids alone.

use allot_lab::words::{counted, number};
use allot_lab::{Result, check};
use allot_sim::stream;
use rand::RngExt;
use schemars::JsonSchema;
use serde::Serialize;

use super::Table;
use crate::scenario::{Bots, Rule};

const SCALE: f64 = 100.0;
const MOST_ROUNDS: usize = 1000;

#[derive(Serialize, JsonSchema)]
pub struct Game {
    pub rounds: Vec<Round>,
    /// Your value in the round to come.
    pub value: f64,
    pub finding: String,
}

#[derive(Serialize, JsonSchema)]
pub struct Round {
    pub value: f64,
    pub bid: f64,
    /// The highest of the bots' bids, if any of them bid.
    pub rival: Option<f64>,
    pub won: bool,
    pub paid: f64,
    pub gain: f64,
    /// Your gain so far.
    pub total: f64,
    /// What a bot in your seat would have bid.
    pub bot_bid: Option<f64>,
    /// What it would have gained so far.
    pub bot_total: f64,
}

pub fn game(bots: &Bots, seed: u32, rule: Rule, bids: &[f64]) -> Result<Game> {
    check::count("bids", "rounds", bids.len(), 0..=MOST_ROUNDS)?;
    let table = Table::new(bots, rule, bots.reserve);
    let values = |round: usize| {
        let mut random = stream(seed, 1 + round as u32);
        let yours = f64::from(random.random_range(0..=100_u8));
        (yours, (1..bots.bidders).map(|_| random.random()).collect::<Vec<f64>>())
    };
    let mut rounds: Vec<Round> = Vec::new();
    for (round, &bid) in bids.iter().enumerate() {
        check::between(format_args!("bids[{round}]"), "A bid", bid, 0.0..=1000.0)?;
        let (value, others) = values(round);
        let rivals: Vec<Option<f64>> = others.into_iter().map(|value| table.bid(value)).collect();
        let result = |bid: Option<f64>| {
            let sold = table.settle(&[&[bid], &rivals[..]].concat()).filter(|&(winner, _)| winner == 0);
            let paid =
                cents(sold.map(|(_, price)| price).or(bid.filter(|_| rule == Rule::AllPay)).unwrap_or(0.0));
            (sold.is_some(), paid, if sold.is_some() { value - paid } else { 0.0 - paid })
        };
        let (won, paid, gain) = result(Some(bid / SCALE).filter(|&bid| bid >= bots.reserve));
        let bot_bid = table.bid(value / SCALE);
        let (total, bot_total) = rounds.last().map_or((0.0, 0.0), |last| (last.total, last.bot_total));
        let rival = rivals.iter().flatten().copied().reduce(f64::max).map(cents);
        rounds.push(Round {
            value,
            bid,
            rival,
            won,
            paid,
            gain,
            total: total + gain,
            bot_bid: bot_bid.map(cents),
            bot_total: bot_total + result(bot_bid).2,
        });
    }
    let finding = rounds.last().map_or_else(|| opening(bots), |last| summary(last, rounds.len()));
    Ok(Game { value: values(rounds.len()).0, rounds, finding })
}

fn cents(share: f64) -> f64 {
    (share * SCALE * 100.0).round() / 100.0
}

fn opening(bots: &Bots) -> String {
    let rivals = counted(bots.bidders as usize - 1, "bot", "bots");
    let reserve = if bots.reserve > 0.0 {
        format!(" The reserve is {}.", number(cents(bots.reserve)))
    } else {
        String::new()
    };
    format!(
        "You face {rivals}. Everyone’s value is drawn afresh each round from 0 to 100, and kept secret.{reserve}"
    )
}

fn summary(last: &Round, rounds: usize) -> String {
    let rival = last.rival.map_or("No bot bid".into(), |bid| format!("The best bot bid {}", number(bid)));
    let (paid, gain) = (number(last.paid), number(last.gain));
    let result = match last.won {
        true => format!("you won and paid {paid}, for a gain of {gain}"),
        false if last.paid > 0.0 => format!("you lost and still paid {paid}"),
        false => "you did not win".into(),
    };
    let (rounds, yours, bots) =
        (counted(rounds, "round", "rounds"), number(last.total), number(last.bot_total));
    format!(
        "{rival}, and {result}. After {rounds} you have {yours}, where a bot in your seat would have {bots}."
    )
}
