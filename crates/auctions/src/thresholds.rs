//! The amounts at which one bid changes the allocation, all other bids staying as they are. Between two of
//! them a bidder's gain is a straight line, so they are the only places where a lie needs to be looked for.

use allot_exact::Ratio;
use allot_lab::Result;

use crate::auction::{Auction, Goods};
use crate::award::award;
use crate::market::Market;
use crate::search::{Effort, Offer};

/// In rising order, and none negative.
pub fn of(auction: &Auction, bid: usize, profile: &[Ratio], effort: &mut Effort) -> Result<Vec<Ratio>> {
    let mut found: Vec<Ratio> = auction.reserve.iter().map(|_| auction.reserve_on(bid)).collect();
    if auction.goods == Goods::One {
        let bidder = auction.bids[bid].bidder;
        for own in [false, true] {
            let others =
                (0..profile.len()).filter(|&at| at != bid && (auction.bids[at].bidder == bidder) == own);
            found.extend(
                award(auction.direction, others.map(|at| Some(&profile[at]))).map(|best| best.bid.clone()),
            );
        }
    } else {
        found.extend(
            margins(auction, bid, profile, effort)?.into_iter().map(|margin| auction.at_margin(bid, margin)),
        );
    }
    found.retain(|amount| *amount >= Ratio::ZERO);
    found.sort();
    found.dedup();
    Ok(found)
}

/// The same for several goods, as margins over the reserve. Only the greedy rule has more than one.
pub fn margins(auction: &Auction, bid: usize, profile: &[Ratio], effort: &mut Effort) -> Result<Vec<Ratio>> {
    let mut profile = profile.to_vec();
    profile[bid] = auction.reserve_on(bid);
    let market = Market::new(auction, &profile, effort)?;
    let Some(offer) = market.offer(bid) else { return Ok(Vec::new()) };
    let mut others: Vec<Offer<i128>> =
        market.offers.iter().filter(|other| other.id != bid).copied().collect();
    let without = market.solve(market.capacity, &others, effort)?;
    if market.greedy {
        // Only its rank among the bids that would be taken without it matters.
        let level = |&taken: &usize| auction.score(taken, &profile[taken]) * auction.size(bid);
        return Ok(without.winners.iter().map(level).collect());
    }
    // It wins once it makes up for all that it crowds out.
    others.retain(|other| other.bidder != offer.bidder && other.items & offer.items == 0);
    let beside = market.solve(market.capacity.map(|room| room.less(offer.need)), &others, effort)?;
    Ok(vec![market.ratio(without.total - beside.total)])
}
