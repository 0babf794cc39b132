mod one_item;
mod several;

use allot_exact::Ratio;
use allot_lab::exercise::unsuitable;
use allot_lab::exercise::{Expects, Task, numbers};
use allot_lab::{Exercise, Result, Why};

use crate::auction::Auction;
use crate::explain::words::{amount, bundle};
use crate::lies;
use crate::scenario::{Bid, Bidder, Scenario};
use crate::search::Effort;

pub const ALL: &[Exercise<Scenario>] = &[
    Exercise { name: "second-price", draw: one_item::draw_sale, pose: one_item::second_price },
    Exercise { name: "shade-a-bid", draw: one_item::draw_first_price, pose: one_item::shade },
    Exercise { name: "best-reserve", draw: one_item::draw_bots, pose: one_item::reserve },
    Exercise { name: "executor-bid", draw: one_item::draw_task, pose: one_item::executor_bid },
    Exercise { name: "best-allocation", draw: several::draw_capacity, pose: several::allocation },
    Exercise { name: "vcg-payment", draw: several::draw_vcg, pose: several::payment },
    Exercise { name: "beat-greedy", draw: several::draw_greedy, pose: several::beat_greedy },
];

const NAMES: [&str; 6] = ["Mail", "Search", "Chat", "Video", "Music", "Travel"];

/// One bid each, under the usual names.
fn bidders(bids: impl IntoIterator<Item = Bid>) -> Vec<Bidder> {
    NAMES.iter().zip(bids).map(|(&name, bid)| Bidder { name: name.into(), bids: vec![bid] }).collect()
}

/// Anything fit for paper takes far fewer steps than this.
fn briefly<T>(work: impl FnOnce(&mut Effort) -> Result<T>) -> Result<T> {
    work(&mut Effort::new(10_000_000, &mut |_| ()))
}

/// An auction that a prompt can state in one table: selling, with one honest bid from each of a few bidders.
fn plain(scenario: &Scenario) -> Result<Auction> {
    let auction = scenario.auction()?;
    let one_each = scenario.bidders.iter().all(|bidder| bidder.bids.len() == 1);
    let honest = auction.bids.iter().all(|bid| bid.value == bid.amount);
    if auction.sells() && one_each && honest && auction.names.len() <= 12 {
        Ok(auction)
    } else {
        Err(unsuitable("an auction that sells to at most 12 bidders, each with one honest bid"))
    }
}

/// The first bidder who can gain by lying is asked to do so. `setting` states the auction and its bids.
fn profitable_lie(auction: Auction, setting: Why, hint: &str) -> Result<Task> {
    let lies = briefly(|effort| lies::all(&auction, effort))?;
    let (lie, solution) = lies
        .into_iter()
        .find_map(|lie| {
            lie.amounts.as_ref()?.first().map(|amount| amount.0.clone()).map(|amount| (lie, amount))
        })
        .ok_or_else(|| unsuitable("an auction in which a lie pays"))?;
    let (bidder, name, honest) = (lie.bidder, lie.name, lie.honest_gain.0);
    let prompt = setting.text(format!(
        "Every bid is its bidder’s true value, and the others will not change theirs. Find a bid that leaves {name} better off than honesty does."
    ));
    let spoiled = auction.bids[bidder].value.to_string();
    let check = move |answer: &str| {
        let mut profile = auction.stated();
        profile[bidder] = numbers(answer, 1)?.remove(0);
        if profile[bidder] < Ratio::ZERO {
            return Err("A bid cannot be negative.".into());
        }
        let (bill, gain) =
            briefly(|effort| auction.trial(bidder, &profile, effort)).map_err(|error| error.message)?;
        let result = bill.won.map_or("loses".into(), |bid| {
            format!("wins {} and pays {}", bundle(&auction, bid), amount(&bill.payment))
        });
        let reason = format!(
            "With that bid {name} {result}, for a true gain of {}. Honesty gains {}.",
            amount(&gain),
            amount(&honest)
        );
        if gain > honest { Ok(()) } else { Err(reason) }
    };
    let format = "Give one bid. Any that does better will do.".into();
    let expects =
        Expects::Construction { format, solution: amount(&solution), spoiled, check: Box::new(check) };
    Ok(Task { prompt, expects, hint: hint.into(), working: lie.why })
}
