//! How large a fine on each player's last strategy must be to drive it out.

use allot_exact::{Exact, Ratio, float, fraction};
use allot_lab::{Error, Result};
use schemars::JsonSchema;
use serde::Serialize;

use crate::equilibria;
use crate::game::{Game, Player};
use crate::scenario::Scenario;

const MAX_SWEPT_STRATEGIES: usize = 8;
const STEPS: i32 = 60;

#[derive(Serialize, JsonSchema)]
pub struct Sweep {
    /// Under any larger fine, each player has a strategy that always beats the fined one.
    pub threshold: Exact,
    /// One entry for each extreme equilibrium at each fine tried.
    pub fines: Vec<f64>,
    /// The chance that the row player, and the column player, picks the fined strategy.
    pub chances: [Vec<f64>; 2],
    pub finding: String,
}

/// For a game with no fine yet. `None` when a player has nothing else to play.
pub fn threshold(game: &Game) -> Option<Ratio> {
    let of = |player: &Player| {
        let (fined, others) = player.payoffs.split_last()?;
        others
            .iter()
            .filter_map(|other| fined.iter().zip(other).map(|(fined, other)| fined - other).max())
            .min()
    };
    Some(of(&game.0[0])?.max(of(&game.0[1])?))
}

pub fn sweep(scenario: &Scenario) -> Result<Sweep> {
    let under = |fine: Ratio| Scenario { fine: Exact(fine), ..scenario.clone() }.game();
    let free = under(Ratio::ZERO)?;
    let small = free.0.iter().all(|player| player.count() <= MAX_SWEPT_STRATEGIES);
    let Some(threshold) = threshold(&free).filter(|_| small) else {
        return Err(Error::new(format!(
            "Fines are swept in games with 2 to {MAX_SWEPT_STRATEGIES} strategies a player."
        )));
    };
    let [row, column] = free.0.each_ref().map(|player| &player.strategies[player.count() - 1]);
    let fined = if row == column { row.clone() } else { format!("{row} or {column}") };
    let (finding, most) = match threshold > Ratio::ZERO {
        true => {
            (format!("Under any fine above {threshold}, nobody plays {fined}."), &threshold * Ratio::from(2))
        }
        false => (format!("Any fine at all keeps both players from {fined}."), Ratio::ONE),
    };
    let mut sweep =
        Sweep { threshold: Exact(threshold), fines: Vec::new(), chances: Default::default(), finding };
    for fine in (0..=STEPS).map(|step| &most * fraction(step, STEPS)) {
        let found = equilibria::enumerate(&under(fine.clone())?, scenario.budget as usize, &mut |_| ());
        for &pair in &found.pairs {
            sweep.fines.push(float(&fine));
            for (chances, mix) in sweep.chances.iter_mut().zip(found.mixes(pair)) {
                chances.extend(mix.last().map(float));
            }
        }
    }
    Ok(sweep)
}
