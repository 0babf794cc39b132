//! Auctions as a scheduler holds them: cheap calls on floats, and the scenario that opens each one in the lab.
//!
//! ```
//! use allot_auctions::scheduling::{Request, Resources, lowest_bid, paper_bid, vcg};
//!
//! let need = Resources { cpu: 2.0, memory: 4.0 };
//! let free = [[0.0, 8.0], [1.0, 8.0], [4.0, 8.0]].map(|[cpu, memory]| Resources { cpu, memory });
//! let award = lowest_bid(free.map(|free| paper_bid(free, need, 1.0))).unwrap();
//! assert_eq!((award.winner, award.bid, award.second_price()), (2, 0.75, 1.25));
//!
//! let requests = [5.0, 9.0, 7.0].map(|bid| Request { need, bid });
//! assert_eq!(vcg(Resources { cpu: 4.0, memory: 8.0 }, &requests), [None, Some(5.0), Some(5.0)]);
//! ```

use allot_exact::Exact;

pub use crate::award::Award;
use crate::award::{Direction, award};
pub use crate::executor::{Formula, Resources, load_aware_bid, paper_bid};
use crate::scenario::{Bid, Bidder, Executor, Rule, Scenario, Task};
use crate::search::{Effort, Offer, harm, knapsack};

/// The `lab` of the scenarios made here.
pub const LAB: &str = "auction";

/// The most tasks in one call of [`vcg`]. Its time can double with each, so six or eight suit a long simulation.
pub const MAX_REQUESTS: usize = 20;

/// The lowest bid wins, and of equal bids the first. A bid of `None` abstains.
pub fn lowest_bid(bids: impl IntoIterator<Item = Option<f64>>) -> Option<Award<f64>> {
    award(Direction::Buy, bids)
}

/// A task that competes for room. Its needs and its bid are finite and not negative.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Request {
    pub need: Resources<f64>,
    pub bid: f64,
}

/// Admits the requests with the largest total bid that fit, favouring earlier ones in a tie. Gives each winner's
/// payment, and `None` for each loser. Requests past the first [`MAX_REQUESTS`] lose.
pub fn vcg(capacity: Resources<f64>, requests: &[Request]) -> Vec<Option<f64>> {
    let offer = |(id, request): (usize, &Request)| Offer {
        id,
        bidder: id,
        amount: request.bid.max(0.0),
        items: 0,
        need: request.need,
    };
    let offers: Vec<Offer<f64>> = requests.iter().take(MAX_REQUESTS).enumerate().map(offer).collect();
    let mut unheard = |_| ();
    let mut effort = Effort::new(u64::MAX, &mut unheard);
    let mut solve = |offers: &[Offer<f64>]| knapsack::best(capacity, offers, &mut effort);
    let best = solve(&offers).unwrap_or_default();
    let mut payments = vec![None; requests.len()];
    for &id in &best.winners {
        let contested = best.winners.len() < offers.len();
        let harm = if contested {
            harm(&offers, &best, &offers[id], &mut solve).map_or(0.0, |(harm, _)| harm)
        } else {
            0.0
        };
        // Rounding can carry a difference of sums a hair outside the range in which it truly lies.
        payments[id] = Some(harm.clamp(0.0, offers[id].amount));
    }
    payments
}

/// An executor at the moment of an auction, with the arguments of its two bids.
#[derive(Clone, Debug, PartialEq)]
pub struct Candidate {
    pub name: String,
    pub free: Resources<f64>,
    pub backlog: f64,
    pub speed: f64,
}

/// Executors bidding for one task under the second-price rule. Names must differ.
pub fn task_scenario(
    need: Resources<f64>,
    work: f64,
    alpha: f64,
    formula: Formula,
    candidates: impl IntoIterator<Item = Candidate>,
) -> Scenario {
    let executor = |Candidate { name, free, backlog, speed }| Executor {
        name,
        cpu: rounded(free.cpu),
        memory: rounded(free.memory),
        backlog: rounded(backlog),
        speed: rounded(speed),
    };
    let Resources { cpu, memory } = need.map(|&size| rounded(size));
    Scenario {
        direction: Direction::Buy,
        task: Some(Task { cpu, memory, work: rounded(work), alpha: rounded(alpha), formula }),
        executors: candidates.into_iter().map(executor).collect(),
        ..Scenario::default()
    }
}

/// Named tasks competing for room, as given to [`vcg`]. Names must differ.
pub fn vcg_scenario(
    capacity: Resources<f64>,
    requests: impl IntoIterator<Item = (String, Request)>,
) -> Scenario {
    let bidder = |(name, Request { need, bid })| {
        let Resources { cpu, memory } = need.map(|&size| Some(rounded(size)));
        Bidder { name, bids: vec![Bid { cpu, memory, amount: rounded(bid), ..Bid::default() }] }
    };
    Scenario {
        rule: Rule::Vcg,
        capacity: Some(capacity.map(|&size| rounded(size))),
        bidders: requests.into_iter().map(bidder).collect(),
        ..Scenario::default()
    }
}

/// To six decimals, which keeps the lab's fractions readable and drops the dust that sums of floats gather.
fn rounded(value: f64) -> Exact {
    Exact::from_float((value.max(0.0) * 1e6).round() / 1e6).unwrap_or_default()
}
