//! A game seen from each player's own side, so that every rule is written once for both.

use allot_exact::Ratio;
use allot_lab::words::listed;

/// A probability for each of a player's strategies.
pub type Mix = Vec<Ratio>;

pub struct Player {
    pub name: String,
    pub strategies: Vec<String>,
    /// Indexed [own strategy][the other's strategy].
    pub payoffs: Vec<Vec<Ratio>>,
}

/// The row player, then the column player.
pub struct Game(pub [Player; 2]);

impl Player {
    pub fn count(&self) -> usize {
        self.strategies.len()
    }

    /// What each strategy earns against the other's mix.
    pub fn earnings(&self, other: &[Ratio]) -> Vec<Ratio> {
        self.payoffs.iter().map(|line| expected(other, line)).collect()
    }

    pub fn is_best_reply(&self, own: usize, other: usize) -> bool {
        self.payoffs.iter().all(|line| line[other] <= self.payoffs[own][other])
    }

    pub fn pure(&self, strategy: usize) -> Mix {
        (0..self.count()).map(|index| Ratio::from(u8::from(index == strategy))).collect()
    }

    /// "Hold", or "Stag 2/3 and Hare 1/3".
    pub fn describe(&self, mix: &[Ratio]) -> String {
        let used = self.strategies.iter().zip(mix).filter(|(_, chance)| !chance.is_zero());
        listed(used.map(
            |(name, chance)| if *chance == Ratio::ONE { name.clone() } else { format!("{name} {chance}") },
        ))
    }
}

impl Game {
    /// Every [row, column], row by row.
    pub fn cells(&self) -> impl Iterator<Item = [usize; 2]> + use<> {
        let columns = self.0[1].count();
        (0..self.0[0].count()).flat_map(move |row| (0..columns).map(move |column| [row, column]))
    }

    pub fn payoffs(&self, [row, column]: [usize; 2]) -> [&Ratio; 2] {
        [&self.0[0].payoffs[row][column], &self.0[1].payoffs[column][row]]
    }

    pub fn welfare(&self, cell: [usize; 2]) -> Ratio {
        let [row, column] = self.payoffs(cell);
        row + column
    }

    pub fn is_equilibrium(&self, [row, column]: [usize; 2]) -> bool {
        self.0[0].is_best_reply(row, column) && self.0[1].is_best_reply(column, row)
    }

    pub fn pure(&self, cell: [usize; 2]) -> [Mix; 2] {
        [0, 1].map(|side| self.0[side].pure(cell[side]))
    }

    /// "(Hold, Hold)", with a semicolon between the players when either mixes.
    pub fn describe(&self, mixes: [&[Ratio]; 2]) -> String {
        let pure = mixes.iter().all(|mix| mix.contains(&Ratio::ONE));
        format!(
            "({}{} {})",
            self.0[0].describe(mixes[0]),
            if pure { ',' } else { ';' },
            self.0[1].describe(mixes[1])
        )
    }

    pub fn name(&self, [row, column]: [usize; 2]) -> String {
        format!("({}, {})", self.0[0].strategies[row], self.0[1].strategies[column])
    }
}

pub fn expected(mix: &[Ratio], values: &[Ratio]) -> Ratio {
    let terms = mix.iter().zip(values).filter(|(chance, _)| !chance.is_zero());
    terms.fold(Ratio::ZERO, |sum, (chance, value)| sum + chance * value)
}
