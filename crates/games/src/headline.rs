use allot_exact::Ratio;
use allot_lab::words::{counted, listed, number};
use allot_lab::{Figure, Headline, Why};

use crate::equilibria::Found;
use crate::game::Game;
use crate::report::Continuum;
use crate::symmetric::Family;

pub fn of(
    game: &Game,
    found: &Found,
    continua: &[Continuum],
    family: Option<&Family>,
    prices: [Figure; 2],
) -> Headline {
    let count = number(found.pairs.len() as f64);
    let count = match (found.complete, continua.is_empty()) {
        (false, _) => format!("at least {count}"),
        (true, false) => "infinitely many".into(),
        (true, true) => count,
    };
    let why = Why::new("In an equilibrium each player’s choice is a best reply to the other’s, so neither gains by switching alone.")
        .text(
            "The lab lists every mix at which a player’s best replies change, in exact fractions, and keeps the pairs of mixes \
             in which both players use only best replies. Ties make whole ranges of equilibria; their ends are listed.",
        )
        .text("Click a cell, or “Why?” beside an equilibrium, to see the test carried out.");
    let family = family.map(|family| Figure::new("Kind of game", family.name, family.why.clone()));
    let figures = [Figure::new("Equilibria", count, why)].into_iter().chain(prices).chain(family).collect();
    Headline { finding: finding(game, found, continua), figures }
}

fn finding(game: &Game, found: &Found, continua: &[Continuum]) -> String {
    let pure: Vec<[usize; 2]> = game.cells().filter(|&cell| game.is_equilibrium(cell)).collect();
    let equilibria = counted(found.pairs.len(), "equilibrium", "equilibria");
    match (&found.pairs[..], &pure[..], continua) {
        _ if !found.complete => {
            format!("This list is partial: the search stopped after {equilibria}, and there may be more.")
        }
        (_, _, [only]) if only.description.len() < 160 => {
            format!("Ties give a whole range of equilibria: {}", only.description)
        }
        (_, _, [_, ..]) => format!(
            "Ties give whole ranges of equilibria, with {} extreme ones at their ends.",
            found.pairs.len()
        ),
        ([_], &[cell], _) => {
            let both_gain = |&other: &[usize; 2]| {
                game.payoffs(other).iter().zip(game.payoffs(cell)).all(|(there, here)| *there > here)
            };
            let better = game.cells().filter(both_gain).max_by_key(|&other| game.welfare(other));
            let pity = better.map_or(String::new(), |better| {
                format!(", although both would get more at {}", game.name(better))
            });
            format!("The only equilibrium is {}{pity}.", game.name(cell))
        }
        (&[pair], _, _)
            if found.mixes(pair).concat().iter().filter(|&chance| *chance > Ratio::ZERO).count() <= 6 =>
        {
            let [row, column] = [0, 1].map(|side| game.0[side].describe(found.mixes(pair)[side]));
            let [first, second] = game.0.each_ref().map(|player| &player.name);
            if row == column {
                format!("No cell is stable, so both must mix: {row}.")
            } else {
                format!("No cell is stable, so both must mix. {first}: {row}. {second}: {column}.")
            }
        }
        (_, [], _) => format!(
            "No cell is stable, but there {} {equilibria} in mixed strategies.",
            if found.pairs.len() == 1 { "is" } else { "are" }
        ),
        _ => {
            let mixed = format!("{} in mixed strategies", number((found.pairs.len() - pure.len()) as f64));
            let cells = match pure.len() {
                ..=3 => pure.iter().map(|&cell| game.name(cell)).collect(),
                many => vec![format!("{many} cells")],
            };
            format!("There are {equilibria}: {}.", listed(cells.into_iter().chain([mixed])))
        }
    }
}
