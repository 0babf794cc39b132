//! Results in words: the headline, and the working behind each payment.

pub mod executors;
pub mod ranking;
pub mod several;
pub mod single;
pub mod words;

use allot_lab::{Result, Why};

use crate::auction::Auction;
use crate::sale::{Decided, Sale};
use crate::scenario::Scenario;
use crate::search::Effort;

/// Why one bidder wins or loses, and pays what it does.
pub fn outcome(scenario: &Scenario, auction: &Auction, bidder: usize, effort: &mut Effort) -> Result<Why> {
    let profile = auction.stated();
    let sale = Sale::new(auction, &profile, effort)?;
    let bill = sale.bill(bidder, effort)?;
    let Decided::Alone(award) = &sale.decided else { return several::outcome(&sale, bidder, &bill, effort) };
    let mut why = scenario
        .task
        .as_ref()
        .map_or_else(Why::default, |task| executors::bid(task, &scenario.executors[bidder]));
    why.steps.extend(single::outcome(auction, award.as_ref(), bidder, &bill).steps);
    Ok(why)
}
