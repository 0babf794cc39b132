use allot_exact::{Exact, Ratio};
use allot_lab::{Error, Result, check};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::game::{Game, Player};

pub const MAX_STRATEGIES: usize = 20;
/// No 12 × 12 game needs more than 24,752 corners, by the upper bound theorem.
const BUDGETS: std::ops::RangeInclusive<f64> = 25_000.0..=10_000_000.0;

#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Scenario {
    /// The row player's payoffs, indexed [row][column].
    pub row: Vec<Vec<Exact>>,
    /// The column player's payoffs, indexed the same way.
    pub column: Vec<Vec<Exact>>,
    /// Names for the row player and the column player.
    #[serde(default)]
    pub players: [String; 2],
    /// Names for the rows. Those left out or empty are numbered.
    #[serde(default)]
    pub row_strategies: Vec<String>,
    /// Names for the columns.
    #[serde(default)]
    pub column_strategies: Vec<String>,
    /// Taken from a player who chooses their last strategy, which in the paper's game is to hold memory.
    #[serde(default)]
    pub fine: Exact,
    /// The most corners to visit on each player's polytope. The default is enough for any 12 × 12 game.
    #[serde(default = "default_budget")]
    pub budget: u32,
}

pub(crate) fn default_budget() -> u32 {
    200_000
}

impl Scenario {
    pub fn new(row: Vec<Vec<Exact>>, column: Vec<Vec<Exact>>) -> Self {
        Self {
            row,
            column,
            players: Default::default(),
            row_strategies: Vec::new(),
            column_strategies: Vec::new(),
            fine: Exact::default(),
            budget: default_budget(),
        }
    }

    /// Checks the scenario, and gives the game that is played once the fine is paid.
    pub(crate) fn game(&self) -> Result<Game> {
        let (rows, columns) = (self.row.len(), self.row.first().map_or(0, Vec::len));
        check::count("row", "rows", rows, 1..=MAX_STRATEGIES)?;
        check::count("row[0]", "columns", columns, 1..=MAX_STRATEGIES)?;
        check::count("column", "rows", self.column.len(), rows..=rows)?;
        for (path, matrix) in [("row", &self.row), ("column", &self.column)] {
            if let Some(index) = matrix.iter().position(|line| line.len() != columns) {
                let message =
                    format!("Row {} needs {columns} payoffs, not {}.", index + 1, matrix[index].len());
                return Err(Error::at(format_args!("{path}[{index}]"), message));
            }
        }
        check::count("row_strategies", "names", self.row_strategies.len(), 0..=rows)?;
        check::count("column_strategies", "names", self.column_strategies.len(), 0..=columns)?;
        check::between("budget", "The budget", self.budget, BUDGETS)?;

        let [row_player, column_player] = &self.players;
        let (row_names, column_names) =
            (names(&self.row_strategies, rows, 'R'), names(&self.column_strategies, columns, 'C'));
        Ok(Game([
            self.player(or(row_player, "Row"), row_names, columns, |own, other| &self.row[own][other]),
            self.player(or(column_player, "Column"), column_names, rows, |own, other| {
                &self.column[other][own]
            }),
        ]))
    }

    fn player<'a>(
        &self,
        name: String,
        strategies: Vec<String>,
        others: usize,
        payoff: impl Fn(usize, usize) -> &'a Exact,
    ) -> Player {
        let fine = |own| if own + 1 == strategies.len() { self.fine.0.clone() } else { Ratio::ZERO };
        let line = |own| (0..others).map(|other| &payoff(own, other).0 - fine(own)).collect();
        Player { name, payoffs: (0..strategies.len()).map(line).collect(), strategies }
    }
}

fn or(name: &str, fallback: &str) -> String {
    if name.trim().is_empty() { fallback } else { name }.chars().take(check::MAX_NAME_LENGTH).collect()
}

fn names(given: &[String], count: usize, letter: char) -> Vec<String> {
    (0..count)
        .map(|index| or(given.get(index).map_or("", String::as_str), &format!("{letter}{}", index + 1)))
        .collect()
}
