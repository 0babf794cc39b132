//! Can a bidder gain by lying? The search knows nothing of which rules are truthful: it runs the auction on each
//! misreport and compares true gains.
//!
//! A bidder wins at most one bid, so any misreport does no better than making that bid alone. For each bid, then, the
//! search withdraws the others and tries the amounts at and just beside every threshold.

use allot_exact::{Exact, Ratio, fraction};
use allot_lab::{Result, Table, Why};
use schemars::JsonSchema;
use serde::Serialize;

use crate::auction::{Auction, Profile};
use crate::explain::words::{amount, bundle};
use crate::sale::Bill;
use crate::search::Effort;
use crate::thresholds;

#[derive(Serialize, JsonSchema)]
pub struct Lie {
    pub bidder: usize,
    pub name: String,
    /// The true value of each of its bids.
    pub values: Vec<Exact>,
    pub honest_gain: Exact,
    /// The best misreport, an amount for each of its bids, if any beats honesty.
    pub amounts: Option<Vec<Exact>>,
    /// The most that it can gain, lying or not.
    pub best_gain: Exact,
    pub finding: String,
    pub why: Why,
}

struct Attempt {
    profile: Profile,
    bill: Bill,
    gain: Ratio,
}

/// The others' bids as they stand, and this bidder's at their true values.
fn honest(auction: &Auction, bidder: usize) -> Profile {
    auction
        .bids
        .iter()
        .map(|bid| if bid.bidder == bidder { &bid.value } else { &bid.amount }.clone())
        .collect()
}

pub fn all(auction: &Auction, effort: &mut Effort) -> Result<Vec<Lie>> {
    (0..auction.names.len()).map(|bidder| best(auction, bidder, effort)).collect()
}

pub fn best(auction: &Auction, bidder: usize, effort: &mut Effort) -> Result<Lie> {
    let attempt = |profile: Profile, effort: &mut Effort| {
        auction.trial(bidder, &profile, effort).map(|(bill, gain)| Attempt { profile, bill, gain })
    };
    let truth = attempt(honest(auction, bidder), effort)?;
    let silent = withdrawn(auction, bidder);
    let (mut lie, mut tried) = (None::<Attempt>, 0);
    for bid in auction.bids_of(bidder) {
        let thresholds = thresholds::of(auction, bid, &silent, effort)?;
        for amount in worth_trying(&auction.bids[bid].value, &silent[bid], thresholds) {
            let mut profile = silent.clone();
            profile[bid] = amount;
            let attempt = attempt(profile, effort)?;
            tried += 1;
            if attempt.gain > lie.as_ref().unwrap_or(&truth).gain {
                lie = Some(attempt);
            }
        }
    }
    let own =
        |attempt: &Attempt| attempt.profile[auction.bids_of(bidder)].iter().cloned().map(Exact).collect();
    let (finding, why) = explain(auction, bidder, &truth, lie.as_ref(), tried);
    Ok(Lie {
        bidder,
        name: auction.names[bidder].clone(),
        values: own(&truth),
        honest_gain: truth.gain.clone().into(),
        amounts: lie.as_ref().map(own),
        best_gain: lie.unwrap_or(truth).gain.into(),
        finding,
        why,
    })
}

/// A bid is withdrawn by making it hopeless: 0 to a seller, and to a buyer more than the reserve and every other bid.
fn withdrawn(auction: &Auction, bidder: usize) -> Profile {
    let mut profile = auction.stated();
    let highest =
        auction.bids.iter().flat_map(|bid| [&bid.amount, &bid.value]).max().cloned().unwrap_or_default();
    for bid in auction.bids_of(bidder) {
        profile[bid] = if auction.sells() {
            Ratio::ZERO
        } else {
            auction.reserve_on(bid).max(highest.clone()) + Ratio::ONE
        };
    }
    profile
}

fn worth_trying(value: &Ratio, withdrawn: &Ratio, thresholds: Vec<Ratio>) -> Vec<Ratio> {
    // A tie may be lost, and then there is no least winning bid. A hundredth past it will do, or less where things are close.
    let mut marks: Vec<Ratio> = thresholds.iter().chain([value, &Ratio::ZERO]).cloned().collect();
    marks.sort();
    marks.dedup();
    let closest = marks.iter().zip(&marks[1..]).map(|(low, high)| high - low).min();
    let mut tick = fraction(1, 100);
    while closest.as_ref().is_some_and(|gap| *gap <= tick) {
        tick *= fraction(1, 10);
    }
    let beside = thresholds.into_iter().flat_map(|at| [at.clone(), &at - &tick, at + &tick]);
    [withdrawn.clone(), value.clone()]
        .into_iter()
        .chain(beside)
        .filter(|amount| *amount >= Ratio::ZERO)
        .collect()
}

fn explain(
    auction: &Auction,
    bidder: usize,
    truth: &Attempt,
    lie: Option<&Attempt>,
    tried: usize,
) -> (String, Why) {
    let (name, own) = (&auction.names[bidder], auction.bids_of(bidder));
    let honestly = amount(&truth.gain);
    let finding = match lie {
        _ if own.is_empty() => format!("{name} makes no bid, so it has nothing to lie about."),
        None => format!(
            "No lie pays for {name}: honesty gains {honestly}, and none of {tried} other reports gains more."
        ),
        Some(lie) => {
            let how = match lie.bill.won.or((own.len() == 1).then_some(own.start)) {
                None => "withdrawing its bids".into(),
                Some(bid) => {
                    let (said, value) = (amount(&lie.profile[bid]), amount(&truth.profile[bid]));
                    if own.len() == 1 {
                        format!("bidding {said} in place of its true {value}")
                    } else {
                        format!(
                            "bidding {said} for {} (truly {value}) and withdrawing the rest",
                            bundle(auction, bid)
                        )
                    }
                }
            };
            format!("Lying pays for {name}: by {how}, it gains {} instead of {honestly}.", amount(&lie.gain))
        }
    };
    let row = |(label, attempt): (&str, &Attempt)| {
        let said: Vec<String> = attempt.profile[own.clone()].iter().map(amount).collect();
        let won = attempt.bill.won.map_or("nothing".into(), |bid| bundle(auction, bid));
        vec![label.into(), said.join("; "), won, amount(&attempt.bill.payment), amount(&attempt.gain)]
    };
    let rows = [("Honest", truth)].into_iter().chain(lie.map(|lie| ("Best lie", lie))).map(row);
    let mut why = Why::new(&finding)
        .table(Table::new(["Report", "Bids", "Wins", if auction.sells() { "Pays" } else { "Is paid" }, "True gain"], rows))
        .text(
            "The others’ bids are held still. For each of its bids in turn, the lab withdraws the rest, finds every amount \
             at which the allocation changes, and runs the auction at and just beside each. Nothing new happens in between.",
        );
    if !auction.sells() && auction.reserve.is_none() && own.len() == auction.bids.len() {
        why = why.text(
            "With no rival and no reserve it is paid whatever it asks, so a larger lie would pay more still.",
        );
    }
    (finding, why)
}
