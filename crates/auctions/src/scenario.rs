use allot_exact::Exact;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::award::Direction;
use crate::executor::{Formula, Resources};

#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Scenario {
    /// Who wins, and what they pay.
    pub rule: Rule,
    /// Whether the auctioneer sells or buys. A `task` is always bought.
    pub direction: Direction,
    /// The least that the seller takes, or the most that the buyer pays: for each item, or under a `capacity` for each winner.
    pub reserve: Option<Exact>,
    /// The names of the items. With none, and no `capacity`, one item is on offer.
    pub items: Vec<String>,
    /// CPU and memory to share out, in place of `items`.
    pub capacity: Option<Resources<Exact>>,
    /// Equal bids go to the bidder listed first.
    pub bidders: Vec<Bidder>,
    /// A task for which the `executors` bid by formula, in place of `items` and `bidders`.
    pub task: Option<Task>,
    /// Those who bid for the `task`.
    pub executors: Vec<Executor>,
    /// The bots that are simulated and played against.
    pub bots: Bots,
    /// Draws the bots' values.
    pub seed: u32,
    /// The most steps, in millions, that the search for the best allocations may take.
    pub budget: u32,
}

impl Default for Scenario {
    fn default() -> Self {
        Self {
            rule: Rule::SecondPrice,
            direction: Direction::Sell,
            reserve: None,
            items: Vec::new(),
            capacity: None,
            bidders: Vec::new(),
            task: None,
            executors: Vec::new(),
            bots: Bots::default(),
            seed: allot_sim::default_seed(),
            budget: 300,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Rule {
    /// The best bids win, each at its own amount.
    FirstPrice,
    /// The best bid wins, at the amount of the next best. One item only.
    SecondPrice,
    /// The highest bid wins, and every bid is paid. One item only, and selling only.
    AllPay,
    /// A clock moves against the bidders until one is left. A bid is the price at which its bidder leaves. One item only.
    English,
    /// A clock moves towards the bidders until one stops it. A bid is the price at which its bidder would. One item only.
    Dutch,
    /// The bids with the best total win, and each winner pays the harm that it does to the others.
    Vcg,
    /// Bids are taken in order of amount for their size while they fit, and priced in the manner of VCG.
    Greedy,
}

#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Bidder {
    pub name: String,
    /// Alternatives, of which at most one wins.
    pub bids: Vec<Bid>,
}

#[derive(Clone, Debug, Default, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Bid {
    /// The bundle, wanted whole or not at all. It may be left out when there is only one item.
    #[serde(default)]
    pub items: Vec<String>,
    /// The cores wanted, under a `capacity`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cpu: Option<Exact>,
    /// The GiB wanted, under a `capacity`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub memory: Option<Exact>,
    pub amount: Exact,
    /// What winning is truly worth to the bidder, or when buying what it truly costs. By default, the amount.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub value: Option<Exact>,
}

#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Task {
    /// The cores that it needs.
    pub cpu: Exact,
    /// The GiB that it needs.
    pub memory: Exact,
    /// Its seconds at speed 1, which only the load-aware bid looks at.
    #[serde(default = "one")]
    pub work: Exact,
    /// The weight of memory in the paper's bid.
    #[serde(default = "one")]
    pub alpha: Exact,
    /// The bid that decides. The other is shown beside it.
    #[serde(default)]
    pub formula: Formula,
}

#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Executor {
    pub name: String,
    /// Free cores.
    pub cpu: Exact,
    /// Free GiB.
    pub memory: Exact,
    /// Seconds of work at speed 1 that it must do first.
    #[serde(default)]
    pub backlog: Exact,
    #[serde(default = "one")]
    pub speed: Exact,
}

fn one() -> Exact {
    1.into()
}

/// Bidders for one item, each with a private value that is uniform from 0 to 1.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Bots {
    /// Bidders in each auction. In play, you are one of them.
    pub bidders: u32,
    /// How many auctions to simulate.
    pub auctions: u32,
    /// The reserve that they face, from 0 to 1.
    pub reserve: f64,
    /// Makes them bid their values under every rule, in place of their equilibrium bids.
    pub honest: bool,
}

impl Default for Bots {
    fn default() -> Self {
        Self { bidders: 2, auctions: 5000, reserve: 0.0, honest: false }
    }
}
