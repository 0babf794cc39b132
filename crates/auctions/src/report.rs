use allot_exact::{Exact, Ratio, float};
use allot_lab::{Headline, Result};
use schemars::JsonSchema;
use serde::Serialize;

use crate::auction::{Auction, Goods};
use crate::award::Direction;
use crate::clock::{self, Clock};
use crate::executor::Resources;
use crate::explain;
use crate::explain::ranking::{self, Turn};
use crate::sale::{Bill, Decided, Sale};
use crate::scenario::{Rule, Scenario};
use crate::search::{Effort, members};
use crate::task::Tender;

/// The steps spent on showing the best total beside a greedy one.
const BRIEF_SEARCH: u64 = 10_000_000;

#[derive(Serialize, JsonSchema)]
pub struct Report {
    pub headline: Headline,
    /// In the order of the bidders.
    pub outcome: Vec<Outcome>,
    /// The total of the winning bids.
    pub welfare: Exact,
    /// The total of the payments: the seller's revenue, or the buyer's cost.
    pub revenue: Exact,
    /// Under the greedy rule with several goods, the welfare of the best allocation, if a brief search finds it.
    pub best_welfare: Option<Exact>,
    pub direction: Direction,
    pub reserve: Option<Exact>,
    pub items: Vec<String>,
    /// Under a capacity.
    pub room: Option<Room>,
    /// For a task.
    pub tender: Option<Tender>,
    /// Under the English and Dutch rules.
    pub clock: Option<Clock>,
    /// Under the greedy rule with several goods, the first 200 bids in the order of their turns.
    pub ranking: Vec<Turn>,
}

#[derive(Serialize, JsonSchema)]
pub struct Outcome {
    pub name: String,
    /// What it won. Under a capacity there are no items, so look at `won`.
    pub items: Vec<String>,
    /// What it pays, or when buying what it is paid.
    pub payment: Exact,
    /// Which of its bids won.
    pub won: Option<usize>,
    /// Its true value for what it won, less its payment. When buying, the reverse.
    pub gain: Exact,
    /// For a winner of several goods under VCG or the greedy rule.
    pub others: Option<Others>,
    pub bids: Vec<Stated>,
    /// With one item, which of its bids counts.
    pub keenest: Option<usize>,
}

/// The total of the other winners' bids, each counted beyond the reserve.
#[derive(Serialize, JsonSchema)]
pub struct Others {
    pub with: Exact,
    pub without: Exact,
}

/// A bid as the lab read it.
#[derive(Serialize, JsonSchema)]
pub struct Stated {
    pub amount: Exact,
    pub value: Exact,
    /// Places in the list of items.
    pub items: Vec<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub need: Option<Resources<f64>>,
}

#[derive(Serialize, JsonSchema)]
pub struct Room {
    pub capacity: Resources<Exact>,
    pub left: Resources<Exact>,
    /// The losers that the whole capacity could have held, and that meet the reserve. What is left fits none of them.
    pub waiting: Vec<usize>,
    /// Whether something is left although tasks are waiting.
    pub stranded: bool,
}

impl Report {
    pub(crate) fn new(scenario: &Scenario, auction: &Auction, effort: &mut Effort) -> Result<Self> {
        let profile = auction.stated();
        let sale = Sale::new(auction, &profile, effort)?;
        let bills = sale.bills(effort)?;
        let mut report = Self {
            headline: Headline::default(),
            outcome: bills
                .iter()
                .enumerate()
                .map(|(bidder, bill)| Outcome::new(auction, &profile, bidder, bill))
                .collect(),
            welfare: auction.total(&sale.winners).into(),
            revenue: bills.iter().fold(Ratio::ZERO, |sum, bill| sum + &bill.payment).into(),
            best_welfare: None,
            direction: auction.direction,
            reserve: scenario.reserve.clone(),
            items: auction.items.clone(),
            room: Room::of(&sale),
            tender: scenario.task.as_ref().map(|task| Tender::new(task, &scenario.executors)),
            clock: None,
            ranking: Vec::new(),
        };
        report.headline = match &sale.decided {
            Decided::Alone(award) => explain::single::headline(scenario, auction, award.as_ref(), &report),
            Decided::Together(market, _) => {
                if market.greedy {
                    report.ranking = ranking::turns(&sale, market);
                    let exact = Auction { rule: Rule::Vcg, ..scenario.auction()? };
                    // The greedy rule is for auctions too hard to solve, so it does without this figure where it must.
                    let best = Sale::new(&exact, &profile, &mut Effort::new(BRIEF_SEARCH, &mut |_| ())).ok();
                    report.best_welfare = best.map(|best| auction.total(&best.winners).into());
                }
                explain::several::headline(&sale, market, &bills, &report)
            }
        };
        if let (Decided::Alone(award), Rule::English | Rule::Dutch) = (&sale.decided, auction.rule) {
            report.clock = Some(clock::run(auction, award.as_ref(), &report.headline.finding));
        }
        Ok(report)
    }
}

impl Outcome {
    fn new(auction: &Auction, profile: &[Ratio], bidder: usize, bill: &Bill) -> Self {
        let own = auction.bids_of(bidder);
        let stated = auction.bids[own.clone()].iter().map(|bid| Stated {
            amount: bid.amount.clone().into(),
            value: bid.value.clone().into(),
            items: members(bid.items).collect(),
            need: (bid.items == 0).then(|| bid.need.map(float)),
        });
        Self {
            name: auction.names[bidder].clone(),
            items: bill.won.map(|bid| auction.items_in(bid)).unwrap_or_default(),
            payment: bill.payment.clone().into(),
            won: bill.won.map(|bid| bid - own.start),
            gain: auction.gain(bill.won, &bill.payment).into(),
            others: bill
                .harm
                .as_ref()
                .map(|harm| Others { with: harm.with.clone().into(), without: harm.without.clone().into() }),
            bids: stated.collect(),
            keenest: auction
                .keenest(bidder, profile)
                .filter(|_| auction.goods == Goods::One)
                .map(|bid| bid - own.start),
        }
    }
}

impl Room {
    fn of(Sale { auction, winners, .. }: &Sale) -> Option<Self> {
        let Goods::Capacity(capacity) = &auction.goods else { return None };
        let left =
            winners.iter().fold(capacity.clone(), |room, &bid| room.less(auction.bids[bid].need.clone()));
        let is_eligible =
            |bid: usize| auction.can_fit(bid) && auction.meets_reserve(bid, &auction.bids[bid].amount);
        let waits = |&bidder: &usize| {
            auction.won_by(bidder, winners).is_none() && auction.bids_of(bidder).any(is_eligible)
        };
        let waiting: Vec<usize> = (0..auction.names.len()).filter(waits).collect();
        let exact = |size: &Ratio| Exact(size.clone());
        let stranded = !waiting.is_empty() && left != Resources::default();
        Some(Self { capacity: capacity.map(exact), left: left.map(exact), waiting, stranded })
    }
}
