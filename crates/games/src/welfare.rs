//! What the players lose together by choosing apart. Welfare is the sum of the two payoffs.

use allot_exact::{Exact, Ratio, tex};
use allot_lab::{Figure, Why};

use crate::equilibria::Found;
use crate::game::Game;

/// No other cell is as good for both and better for one.
pub fn is_pareto_optimal(game: &Game, cell: [usize; 2]) -> bool {
    let here = game.payoffs(cell);
    !game
        .cells()
        .map(|other| game.payoffs(other))
        .any(|there| there[0] >= here[0] && there[1] >= here[1] && there != here)
}

pub fn best_cell(game: &Game) -> [usize; 2] {
    game.cells().min_by_key(|&cell| -game.welfare(cell)).unwrap_or_default()
}

pub fn of_equilibrium(found: &Found, pair: [usize; 2]) -> Ratio {
    let [row, column] = found.payoffs(pair);
    row + column
}

#[derive(Clone, Copy)]
pub enum Price {
    Anarchy,
    Stability,
}

impl Price {
    /// Welfare is linear in each player's mix, so over a continuum it is best and worst at extreme equilibria.
    pub fn of(self, game: &Game, found: &Found) -> (Option<Exact>, Figure) {
        let (label, which) = match self {
            Self::Anarchy => ("Price of anarchy", "worst"),
            Self::Stability => ("Price of stability", "best"),
        };
        let definition = format!(
            "The welfare of the best cell over that of the {which} equilibrium, where welfare is the sum of the two payoffs."
        );
        let undefined = |why: Why| (None, Figure::new(label, "not defined", why));
        let equilibria = found.pairs.iter().map(|&pair| (of_equilibrium(found, pair), pair));
        let chosen = match self {
            Self::Anarchy => equilibria.min(),
            Self::Stability => equilibria.max(),
        };
        let Some((welfare, pair)) = chosen.filter(|_| found.complete) else {
            let why = Why::new(definition)
                .text("The list of equilibria is partial, so that one may be missing from it.");
            return (None, Figure::new(label, "unknown", why));
        };
        let best = best_cell(game);
        let why = Why::new(definition).text(format!(
            "The best cell is {}, with welfare {}. The {which} equilibrium is {}, with welfare {welfare}.",
            game.name(best),
            game.welfare(best),
            game.describe(found.mixes(pair))
        ));
        if welfare <= Ratio::ZERO {
            return undefined(why.text("A ratio means something only when its divisor is positive."));
        }
        let price = game.welfare(best) / &welfare;
        let why =
            why.formula(format!(r"{} \div {} = {}", tex(&game.welfare(best)), tex(&welfare), tex(&price)));
        (Some(Exact(price.clone())), Figure::new(label, allot_lab::words::fraction(&price), why))
    }
}
