//! The quick rule: go down the ranking, and take each offer that still fits. It may miss the best total.

use super::{Allocation, Effort, Offer, Searched};
use crate::executor::Resources;

/// The offers come ranked, the most for its size first.
pub fn take(
    mut room: Resources<i128>,
    ranked: &[Offer<i128>],
    effort: &mut Effort,
) -> Searched<Allocation<i128>> {
    effort.spend(ranked.len())?;
    let mut served = vec![false; ranked.iter().map(|offer| offer.bidder + 1).max().unwrap_or(0)];
    let (mut taken, mut allocation) = (0, Allocation::default());
    for offer in ranked {
        if !served[offer.bidder] && offer.items & taken == 0 && room.holds(&offer.need) {
            served[offer.bidder] = true;
            taken |= offer.items;
            room = room.less(offer.need);
            allocation.winners.push(offer.id);
            allocation.total += offer.amount;
        }
    }
    Ok(allocation)
}
