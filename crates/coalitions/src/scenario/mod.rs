mod checking;
mod reading;
mod table;

use allot_exact::Exact;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use checking::{MAX_LISTED, MAX_PLAYERS, check_digits};
pub use reading::Entries;

#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Scenario {
    /// The players' names. Those left out or empty are A, B and so on, or the names that a table uses.
    #[serde(default)]
    pub players: Vec<String>,
    /// What each coalition achieves.
    pub game: Game,
    /// Whether the values are gains or costs. By default an airport's are costs and all others are gains.
    #[serde(default)]
    pub goal: Option<Goal>,
    /// What to work out. By default, all that the game's size allows.
    #[serde(default)]
    pub solutions: Option<Vec<Solution>>,
    /// How many orders of arrival to draw when Shapley values are sampled.
    #[serde(default = "default_samples")]
    pub samples: u32,
    /// Decides which orders are drawn.
    #[serde(default = "allot_sim::default_seed")]
    pub seed: u32,
}

fn default_samples() -> u32 {
    10_000
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "lowercase", deny_unknown_fields)]
pub enum Game {
    /// Every coalition by name.
    Table {
        /// The value of each coalition, its members joined by plus signs: `{ "A": 2, "B": 3, "A+B": 6 }`.
        values: Entries,
    },
    /// Every coalition by its place in a list.
    Vector {
        /// 2ⁿ values indexed by bit mask, the first player in bit 0. The first, for nobody, is 0.
        values: Vec<Exact>,
    },
    /// A coalition is worth 1 when its weights reach the quota, and otherwise 0.
    Voting {
        /// The weight that wins a vote.
        quota: Exact,
        /// Each voter's weight.
        weights: Vec<Exact>,
    },
    /// A coalition needs the longest runway that any member needs.
    Airport {
        /// The cost of the runway that each player needs.
        costs: Vec<Exact>,
    },
    /// A coalition gets what is left of the estate after everyone outside it is paid in full.
    Bankruptcy {
        /// What there is to divide.
        estate: Exact,
        /// What each player is owed.
        claims: Vec<Exact>,
    },
    /// A coalition is worth 1/T, where T = work / its capacity + overhead × (its size − 1).
    Executors {
        /// The work that each executor does in a second.
        capacities: Vec<f64>,
        /// The size of the partition that they share.
        work: f64,
        /// The seconds lost for each member after the first.
        overhead: f64,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Goal {
    Gain,
    Cost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Solution {
    Shapley,
    Banzhaf,
    Nucleolus,
    Core,
}

impl Scenario {
    pub fn new(game: Game) -> Self {
        let (samples, seed) = (default_samples(), allot_sim::default_seed());
        Self { players: Vec::new(), game, goal: None, solutions: None, samples, seed }
    }
}
