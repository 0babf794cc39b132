//! Amounts, bundles and bids inside sentences.

use allot_exact::{Ratio, float};
use allot_lab::Table;
use allot_lab::words::{fraction, listed};

use crate::auction::{Auction, Goods};
use crate::executor::Resources;

/// The most rows in a table of working.
pub const MOST_ROWS: usize = 200;

/// Like money: a decimal where a short one is exact, and otherwise the fraction.
pub fn amount(ratio: &Ratio) -> String {
    let is_short = (ratio * Ratio::from(1_000_000)).denominator().is_one() && float(ratio).abs() < 1e9;
    match ratio {
        whole if whole.denominator().is_one() => whole.to_string().replace('-', "−"),
        short if is_short => float(short).to_string().replace('-', "−"),
        _ => fraction(ratio),
    }
}

/// "A, B and C", or "A, B, C and 9 others".
pub fn some(names: &[impl ToString]) -> String {
    if names.len() <= 4 {
        return listed(names.iter().map(ToString::to_string));
    }
    listed(names[..3].iter().map(ToString::to_string).chain([format!("{} others", names.len() - 3)]))
}

pub fn room(size: &Resources<Ratio>) -> String {
    let cores = if size.cpu.is_one() { "core" } else { "cores" };
    format!("{} {cores} and {} GiB", amount(&size.cpu), amount(&size.memory))
}

/// What a bid asks for.
pub fn bundle(auction: &Auction, bid: usize) -> String {
    match auction.goods {
        Goods::Capacity(_) => room(&auction.bids[bid].need),
        _ => auction.items_in(bid).join(" + "),
    }
}

pub fn pays(auction: &Auction) -> &'static str {
    if auction.sells() { "pays" } else { "is paid" }
}

pub fn bids_table(auction: &Auction, bids: impl IntoIterator<Item = usize>) -> Table {
    let row = |bid: usize| {
        vec![auction.name_on(bid).into(), bundle(auction, bid), amount(&auction.bids[bid].amount)]
    };
    Table::new(["Bidder", "For", "Bid"], bids.into_iter().take(MOST_ROWS).map(row))
}
