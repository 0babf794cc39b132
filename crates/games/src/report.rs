use std::collections::BTreeMap;

use allot_exact::{Exact, Ratio};
use allot_lab::Headline;
use allot_lab::words::listed;
use schemars::JsonSchema;
use serde::Serialize;

use crate::dominance::{Dominance, Elimination, eliminate};
use crate::equilibria::{ConvexSet, Found, convex_sets};
use crate::game::{Game, Player};
use crate::headline;
use crate::pictures::{self, Region};
use crate::symmetric::{self, Family};
use crate::welfare::{self, Price};

#[derive(Serialize, JsonSchema)]
pub struct Report {
    pub headline: Headline,
    pub players: [String; 2],
    pub strategies: [Vec<String>; 2],
    /// Indexed [row][column].
    pub cells: Vec<Vec<Cell>>,
    /// The extreme equilibria, those that use the fewest strategies first.
    pub equilibria: Vec<Equilibrium>,
    /// False when the budget ran out, and equilibria may be missing.
    pub complete: bool,
    /// The largest convex sets of equilibria, where there is more than a point.
    pub continua: Vec<Continuum>,
    /// False when there are too many continua to list.
    pub all_continua: bool,
    pub price_of_anarchy: Option<Exact>,
    pub price_of_stability: Option<Exact>,
    pub strict_dominance: Vec<Elimination>,
    pub weak_dominance: Vec<Elimination>,
    /// For a symmetric 2 × 2 game.
    pub family: Option<Family>,
    /// For a 2 × 2 game: each player's best replies, as points [the other's chance, the own chance] of the
    /// first strategy. A path is empty when every mix is a best reply.
    pub best_replies: Option<[Vec<[f64; 2]>; 2]>,
    pub region: Region,
}

#[derive(Serialize, JsonSchema)]
pub struct Cell {
    /// After the fine.
    pub payoffs: [Exact; 2],
    /// For each player, whether their strategy here is a best reply to the other's.
    pub best_reply: [bool; 2],
    pub equilibrium: bool,
    pub pareto_optimal: bool,
}

#[derive(Serialize, JsonSchema)]
pub struct Equilibrium {
    pub row: Vec<Exact>,
    pub column: Vec<Exact>,
    pub payoffs: [Exact; 2],
    pub welfare: Exact,
}

#[derive(Serialize, JsonSchema)]
pub struct Continuum {
    /// Its corners, as places in `equilibria`.
    pub equilibria: Vec<usize>,
    pub description: String,
}

impl Report {
    pub(crate) fn new(game: &Game, found: Found) -> Self {
        let [row, column] = &game.0;
        let cell = |at @ [r, c]: [usize; 2]| Cell {
            payoffs: game.payoffs(at).map(exact),
            best_reply: [row.is_best_reply(r, c), column.is_best_reply(c, r)],
            equilibrium: game.is_equilibrium(at),
            pareto_optimal: welfare::is_pareto_optimal(game, at),
        };
        let equilibrium = |&pair: &[usize; 2]| {
            let [row, column] = found.mixes(pair).map(|mix| mix.iter().map(exact).collect());
            let welfare = Exact(welfare::of_equilibrium(&found, pair));
            Equilibrium { row, column, payoffs: found.payoffs(pair).map(exact), welfare }
        };
        let (sets, all_continua) = convex_sets(&found);
        let continua = continua(game, &found, &sets);
        let (price_of_anarchy, anarchy) = Price::Anarchy.of(game, &found);
        let (price_of_stability, stability) = Price::Stability.of(game, &found);
        let family = symmetric::family(game);
        let two_by_two = game.0.iter().all(|player| player.count() == 2);
        Self {
            headline: headline::of(game, &found, &continua, family.as_ref(), [anarchy, stability]),
            players: game.0.each_ref().map(|player| player.name.clone()),
            strategies: game.0.each_ref().map(|player| player.strategies.clone()),
            cells: (0..row.count()).map(|r| (0..column.count()).map(|c| cell([r, c])).collect()).collect(),
            equilibria: found.pairs.iter().map(equilibrium).collect(),
            complete: found.complete,
            continua,
            all_continua,
            price_of_anarchy,
            price_of_stability,
            strict_dominance: eliminate(game, Dominance::Strict),
            weak_dominance: eliminate(game, Dominance::Weak),
            family,
            best_replies: two_by_two.then(|| game.0.each_ref().map(pictures::best_reply_path)),
            region: pictures::region(game),
        }
    }
}

fn exact(ratio: &Ratio) -> Exact {
    Exact(ratio.clone())
}

fn continua(game: &Game, found: &Found, sets: &[ConvexSet]) -> Vec<Continuum> {
    let places: BTreeMap<[usize; 2], usize> = found.pairs.iter().copied().zip(0..).collect();
    let continuum = |set: &ConvexSet| {
        let corners = set[0].iter().flat_map(|&row| set[1].iter().map(move |&column| [row, column]));
        let [row, column] = [0, 1].map(|side| {
            let mixes: Vec<&[Ratio]> =
                set[side].iter().map(|&place| &found.mixes[side][place].0[..]).collect();
            format!("{} plays {}", game.0[side].name, range_of(&game.0[side], &mixes))
        });
        Continuum {
            equilibria: corners.map(|pair| places[&pair]).collect(),
            description: format!("{row}; {column}."),
        }
    };
    sets.iter().map(continuum).collect()
}

/// Every blend of `mixes`, in words.
fn range_of(player: &Player, mixes: &[&[Ratio]]) -> String {
    let used: Vec<usize> =
        (0..player.count()).filter(|&own| mixes.iter().any(|mix| !mix[own].is_zero())).collect();
    match (mixes, &used[..]) {
        ([only], _) => player.describe(only),
        ([a, b], &[first, second]) => {
            let (least, most) = ((&a[first]).min(&b[first]), (&a[first]).max(&b[first]));
            let (first, second) = (&player.strategies[first], &player.strategies[second]);
            format!("{first} with any chance from {least} to {most}, and otherwise {second}")
        }
        _ if mixes.len() > 6 => format!("any blend of {} extreme mixes", mixes.len()),
        _ => {
            format!("any blend of {}", listed(mixes.iter().map(|mix| format!("({})", player.describe(mix)))))
        }
    }
}
