//! The greedy rule, bid by bid.

use allot_lab::{Table, Why};
use schemars::JsonSchema;
use serde::Serialize;

use super::words::{MOST_ROWS, amount, bundle};
use crate::auction::Auction;
use crate::market::Market;
use crate::sale::Sale;

#[derive(Serialize, JsonSchema)]
pub struct Turn {
    pub bidder: usize,
    pub taken: bool,
    pub caption: String,
}

/// The first bids in the ranking, each with what became of it.
fn verdicts(Sale { auction, winners, .. }: &Sale, market: &Market) -> Vec<(usize, &'static str)> {
    let mut served = vec![false; auction.names.len()];
    let verdicts = market.offers.iter().take(MOST_ROWS).map(|offer| {
        if served[offer.bidder] {
            return (offer.id, "is passed over, since its bidder has already won");
        }
        served[offer.bidder] = winners.contains(&offer.id);
        (offer.id, if served[offer.bidder] { "is taken" } else { "no longer fits" })
    });
    verdicts.collect()
}

fn score(auction: &Auction, bid: usize) -> String {
    amount(&auction.score(bid, &auction.bids[bid].amount))
}

pub fn turns(sale: &Sale, market: &Market) -> Vec<Turn> {
    let auction = sale.auction;
    let turn = |(bid, verdict): (usize, &str)| Turn {
        bidder: auction.bids[bid].bidder,
        taken: sale.winners.contains(&bid),
        caption: format!(
            "{}’s bid for {} scores {}, and {verdict}.",
            auction.name_on(bid),
            bundle(auction, bid),
            score(auction, bid)
        ),
    };
    verdicts(sale, market).into_iter().map(turn).collect()
}

pub fn why(sale: &Sale, market: &Market) -> Why {
    let auction = sale.auction;
    let row = |(bid, verdict): (usize, &str)| {
        let [said, size] = [&auction.bids[bid].amount, &auction.size(bid)].map(amount);
        vec![
            auction.name_on(bid).into(),
            bundle(auction, bid),
            said,
            size,
            score(auction, bid),
            verdict.into(),
        ]
    };
    let size = if market.capacity.is_some() {
        "the larger of its shares of CPU and memory"
    } else {
        "its number of items"
    };
    let worth = if auction.reserve.is_some() { "margin over the reserve" } else { "amount" };
    Why::new(format!("Each bid scores its {worth} divided by its size, which is {size}. From the best score down, each is taken if it still fits."))
        .table(Table::new(["Bidder", "For", "Bid", "Size", "Score", "The bid"], verdicts(sale, market).into_iter().map(row)))
}
