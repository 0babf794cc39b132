//! The English and Dutch auctions as they happen. The clock is continuous, and is shown at round prices.

use allot_exact::{Ratio, float, fraction};
use schemars::JsonSchema;
use serde::Serialize;

use crate::auction::Auction;
use crate::award::Award;
use crate::explain::words::{amount, some};
use crate::scenario::Rule;

const MOST_TICKS: u8 = 50;

#[derive(Serialize, JsonSchema)]
pub struct Clock {
    pub ticks: Vec<Tick>,
    /// For each bidder, the first tick at which it is out. The winner never is.
    pub leaves: Vec<Option<usize>>,
}

#[derive(Serialize, JsonSchema)]
pub struct Tick {
    pub price: f64,
    pub caption: String,
}

/// `ending` is what the last tick says.
pub fn run(auction: &Auction, award: Option<&Award<Ratio>>, ending: &str) -> Clock {
    let profile = auction.stated();
    let english = auction.rule == Rule::English;
    let highest = profile.iter().chain(&auction.reserve).max().cloned().unwrap_or_default();
    let step = round_step(&highest);
    let top = (Ratio::from((&highest / &step).floor()) + Ratio::from(4)) * &step;
    // The end of the scale that bidders like, and the end that the auctioneer likes.
    let (cheap, dear) = if auction.sells() { (Ratio::ZERO, top) } else { (top, Ratio::ZERO) };
    let cheap = auction.reserve.clone().unwrap_or(cheap);
    let end = award.map_or(cheap.clone(), |award| auction.price(award));
    let prices = walk(if english { cheap } else { dear }, end, &step);

    let last = prices.len() - 1;
    let leaves_at = |bidder: usize| {
        let Some(bid) = auction.accepted(bidder, &profile) else {
            return Some(if english { 0 } else { last });
        };
        let passed = prices.iter().position(|price| english && auction.direction.beats(price, &profile[bid]));
        award.is_none_or(|award| award.winner != bidder).then_some(passed.unwrap_or(last))
    };
    let leaves: Vec<Option<usize>> = (0..auction.names.len()).map(leaves_at).collect();
    let caption = |tick: usize, price: &Ratio| {
        let leavers: Vec<&str> =
            (0..leaves.len()).filter(|&at| leaves[at] == Some(tick)).map(|at| &*auction.names[at]).collect();
        let still_in = leaves.iter().filter(|leaves| leaves.is_none_or(|at| at > tick)).count();
        let news = match leavers.len() {
            _ if tick == last => ending.into(),
            _ if !english => {
                "Nobody has stopped it yet. Waiting improves the price, and risks losing.".into()
            }
            0 => format!("Nobody leaves, so {still_in} are still in."),
            count => format!(
                "{} {} out, which leaves {still_in}.",
                some(&leavers),
                if count == 1 { "is" } else { "are" }
            ),
        };
        format!("The clock {} at {}. {news}", if tick == last { "stops" } else { "stands" }, amount(price))
    };
    let ticks = prices
        .iter()
        .enumerate()
        .map(|(tick, price)| Tick { price: float(price), caption: caption(tick, price) });
    Clock { ticks: ticks.collect(), leaves }
}

/// 1, 2 or 5 times a power of ten, the least that covers `span` in few enough ticks.
fn round_step(span: &Ratio) -> Ratio {
    let least = if span.is_zero() { Ratio::ONE } else { span / Ratio::from(MOST_TICKS) };
    let mut power = Ratio::ONE;
    while power > least {
        power *= fraction(1, 10);
    }
    let mut growth = [fraction(2, 1), fraction(5, 2), fraction(2, 1)].into_iter().cycle();
    while power < least {
        power *= growth.next().unwrap_or(Ratio::from(2));
    }
    power
}

fn walk(mut price: Ratio, end: Ratio, step: &Ratio) -> Vec<Ratio> {
    let mut prices = Vec::new();
    while price != end {
        prices.push(price.clone());
        price = if price < end { (price + step).min(end.clone()) } else { (price - step).max(end.clone()) };
    }
    prices.push(end);
    prices
}
