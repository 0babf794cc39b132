//! One item, in words.

use allot_exact::Ratio;
use allot_lab::{Figure, Headline, Why};

use super::executors;
use super::words::{amount, pays, some};
use crate::auction::Auction;
use crate::award::Award;
use crate::report::Report;
use crate::sale::Bill;
use crate::scenario::{Rule, Scenario};

pub fn headline(
    scenario: &Scenario,
    auction: &Auction,
    award: Option<&Award<Ratio>>,
    report: &Report,
) -> Headline {
    let takings = if auction.sells() { "Revenue" } else { "Payment" };
    let Some(award) = award else {
        let reason = match &auction.reserve {
            Some(reserve) if !auction.bids.is_empty() => {
                format!("No bid meets the reserve of {}", amount(reserve))
            }
            _ if scenario.task.is_some() => "Every executor has none of something that the task needs".into(),
            _ => "Nobody bids".into(),
        };
        let finding = format!("{reason}, so there is no winner.");
        let figures = vec![
            Figure::new("Winner", "nobody", Why::new(&finding)),
            Figure::new(takings, 0, Why::new("With no winner, nothing is paid.")),
        ];
        return Headline { finding, figures };
    };
    let (name, price) = (&auction.names[award.winner], auction.price(award));
    let (bid, paid) = (amount(&award.bid), amount(&price));
    let opening = match award.tied {
        1 => format!("{name} wins with a bid of {bid}"),
        _ => format!("{} tie at {bid}. {name} wins by being listed first", some(&tied(auction, award))),
    };
    let finding = match auction.rule {
        Rule::AllPay => {
            format!("{opening}, but every bid is paid, so the seller collects {}.", amount(&report.revenue))
        }
        _ if award.tied > 1 => format!("{opening}, and {} {paid}.", pays(auction)),
        _ => format!("{opening} and {} {paid}, {}.", pays(auction), source(auction, award)),
    };
    let winner = &report.outcome[award.winner];
    let bill = Bill { won: auction.keenest(award.winner, &auction.stated()), payment: price, harm: None };
    let mut figures = vec![
        Figure::new("Winner", name, Why::new(ranking(auction, award))),
        Figure::new(takings, amount(&report.revenue), Why::new(pricing(auction, award)).text(rule(auction))),
        Figure::new("Winner’s gain", amount(&winner.gain), Why::new(gain(auction, award.winner, &bill))),
    ];
    if let (Some(task), Some(tender)) = (&scenario.task, &report.tender) {
        figures[2] = executors::finish(&scenario.executors, tender, award.winner);
        figures.push(executors::ties(task, tender, award.tied));
    }
    Headline { finding, figures }
}

pub fn outcome(auction: &Auction, award: Option<&Award<Ratio>>, bidder: usize, bill: &Bill) -> Why {
    let (name, profile) = (&auction.names[bidder], auction.stated());
    let Some(bid) = auction.keenest(bidder, &profile) else {
        return Why::new(format!("{name} makes no bid, so it wins nothing and no money changes hands."));
    };
    let said = amount(&profile[bid]);
    let why = match award.filter(|_| auction.meets_reserve(bid, &profile[bid])) {
        None => Why::new(format!(
            "{name}’s bid of {said} misses the reserve of {}, and is turned away.",
            amount(&auction.reserve_on(bid))
        )),
        Some(award) if award.winner == bidder => {
            Why::new(ranking(auction, award)).text(pricing(auction, award))
        }
        Some(award) => Why::new(format!("{name} bids {said}, and loses. {}", ranking(auction, award))),
    };
    why.text(gain(auction, bidder, bill))
}

fn tied<'a>(auction: &'a Auction, award: &Award<Ratio>) -> Vec<&'a str> {
    let mut names: Vec<&str> = (0..auction.bids.len())
        .filter(|&bid| auction.bids[bid].amount == award.bid)
        .map(|bid| auction.name_on(bid))
        .collect();
    names.dedup();
    names
}

fn ranking(auction: &Auction, award: &Award<Ratio>) -> String {
    let (name, bid, best) = (
        &auction.names[award.winner],
        amount(&award.bid),
        if auction.sells() { "highest" } else { "lowest" },
    );
    match award.tied {
        1 => format!("The {best} bid wins, and that is {name}’s {bid}."),
        _ => format!(
            "The {best} bid is {bid}, made by {}. Equal bids go to the bidder listed first, {name}.",
            some(&tied(auction, award))
        ),
    }
}

/// Where the price comes from.
fn source(auction: &Auction, award: &Award<Ratio>) -> String {
    match (&award.runner_up, &auction.reserve) {
        _ if auction.rule.charges_own_bid() => "its own bid".into(),
        (Some((second, _)), _) if auction.rule == Rule::English => {
            format!("where {} drops out", auction.names[*second])
        }
        (Some((second, _)), _) => format!("the bid of the runner-up, {}", auction.names[*second]),
        (None, Some(_)) => "the reserve".into(),
        (None, None) => "since there is no rival and no reserve".into(),
    }
}

fn pricing(auction: &Auction, award: &Award<Ratio>) -> String {
    let (name, price) = (&auction.names[award.winner], amount(&auction.price(award)));
    format!("{name} {} {price}, {}.", pays(auction), source(auction, award))
}

fn rule(auction: &Auction) -> &'static str {
    match auction.rule {
        Rule::FirstPrice => {
            "Under a first price an honest winner gains nothing, so every bidder has a reason to shade its bid."
        }
        Rule::Dutch => {
            "Nobody learns anything before the clock is stopped, so a Dutch auction is a first-price auction in disguise."
        }
        Rule::AllPay => {
            "The losers pay their bids too, as in a race where all spend the effort and one takes the prize. The revenue is the sum of the bids that meet the reserve."
        }
        Rule::English => {
            "The clock stops as the last rival leaves, so an English auction ends at the second price."
        }
        Rule::SecondPrice | Rule::Vcg | Rule::Greedy => {
            "A bid decides whether its bidder wins, but never the price. The true value wins exactly when that price is worth it, so no lie does better."
        }
    }
}

pub fn gain(auction: &Auction, bidder: usize, bill: &Bill) -> String {
    let (name, paid, gain) =
        (&auction.names[bidder], amount(&bill.payment), amount(&auction.gain(bill.won, &bill.payment)));
    match bill.won.map(|bid| amount(&auction.bids[bid].value)) {
        None if bill.payment.is_zero() => format!("{name} neither gains nor loses."),
        None => format!("{name} pays its bid of {paid} all the same, so its gain is {gain}."),
        Some(value) if auction.sells() => {
            format!("Winning is worth {value} to {name} and it pays {paid}, so its gain is {gain}.")
        }
        Some(cost) => format!("{name} is paid {paid} and its true cost is {cost}, so its gain is {gain}."),
    }
}
