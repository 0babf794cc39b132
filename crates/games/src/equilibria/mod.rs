//! Every extreme equilibrium, by matching the corners of the two best-reply polytopes
//! (Mangasarian, 1964; Avis, Rosenberg, Savani and von Stengel, 2010).
//!
//! Each strategy of either player is a *label*. A corner of one player's polytope is a mix, and it carries
//! the labels of the own strategies that it leaves unused and of the other's best replies to it. Two corners
//! are an equilibrium when between them they carry every label: whatever is not a best reply goes unused.
//! Nothing here assumes that payoffs differ, so games full of ties lose no equilibrium.

mod convex_sets;
mod corners;
mod integers;
mod lemke_howson;
mod matching;
mod rough;
mod tableau;

use std::collections::BTreeMap;

use allot_exact::Ratio;
pub use convex_sets::{ConvexSet, convex_sets};
use corners::Corner;
use tableau::Tableau;

use crate::game::{Game, Mix, Player, expected};

/// The longest list worth making. Only games built for the purpose have more.
pub const MAX_EQUILIBRIA: usize = 250_000;

/// A set of labels, a bit for each: the rows first, then the columns.
type Labels = u64;

pub struct Found {
    /// Each player's distinct mixes, with what the *other* earns by a best reply.
    pub mixes: [Vec<(Mix, Ratio)>; 2],
    /// The equilibria, as places in those two lists.
    pub pairs: Vec<[usize; 2]>,
    pub complete: bool,
}

impl Found {
    pub fn mixes(&self, pair: [usize; 2]) -> [&[Ratio]; 2] {
        [0, 1].map(|side| &self.mixes[side][pair[side]].0[..])
    }

    pub fn payoffs(&self, pair: [usize; 2]) -> [&Ratio; 2] {
        [1, 0].map(|other| &self.mixes[other][pair[other]].1)
    }
}

/// Visits at most `budget` corners of each polytope.
pub fn enumerate(game: &Game, budget: usize, tell: &mut dyn FnMut(f64)) -> Found {
    let origins = origins(game);
    let (mut corners, mut complete) = ([Vec::new(), Vec::new()], true);
    for side in 0..2 {
        let tell = &mut |share| tell((side as f64 + share) / 2.0);
        complete &= corners::visit(&origins[side], budget, &mut corners[side], tell);
    }
    if !complete {
        // Two half-explored polytopes may share no equilibrium, so add those that are cheap to reach.
        let paths = (0..origins[0].labels()).filter_map(|label| lemke_howson::follow(&origins, label));
        for side in 0..2 {
            corners[side].extend(origins[side].neighbours().map(|pure| Corner::at(&pure)));
        }
        for [row, column] in paths {
            corners[0].push(Corner::at(&row));
            corners[1].push(Corner::at(&column));
        }
    }
    for list in &mut corners {
        list.sort_unstable_by_key(|corner| corner.labels);
        list.dedup_by_key(|corner| corner.labels);
    }
    let mut matched =
        matching::complementary(&corners, game.0.each_ref().map(Player::count), MAX_EQUILIBRIA + 1);
    complete &= matched.len() <= MAX_EQUILIBRIA;
    matched.truncate(MAX_EQUILIBRIA);

    let mut found = Found { mixes: Default::default(), pairs: vec![[0, 0]; matched.len()], complete };
    for side in 0..2 {
        let mut places = BTreeMap::new();
        for (pair, corners) in found.pairs.iter_mut().zip(&matched) {
            pair[side] = *places.entry(corners[side].labels).or_insert_with(|| {
                found.mixes[side].push(mix_at(game, side, &origins[side], corners[side]));
                found.mixes[side].len() - 1
            });
        }
    }
    let mut pairs = std::mem::take(&mut found.pairs);
    let unused = |mix: &[Ratio]| mix.iter().filter(|chance| chance.is_zero()).count();
    pairs.sort_by_cached_key(|&pair| {
        std::cmp::Reverse((found.mixes(pair).map(unused).iter().sum::<usize>(), found.mixes(pair)))
    });
    Found { pairs, ..found }
}

/// Some equilibrium, quickly.
pub fn any(game: &Game) -> Option<[Mix; 2]> {
    lemke_howson::follow(&origins(game), 0).map(|ends| ends.each_ref().map(Tableau::mix))
}

fn origins(game: &Game) -> [Tableau; 2] {
    let [row, column] = &game.0;
    [Tableau::origin(&column.payoffs, 0, row.count()), Tableau::origin(&row.payoffs, row.count(), 0)]
}

fn mix_at(game: &Game, side: usize, origin: &Tableau, corner: Corner) -> (Mix, Ratio) {
    let mix = origin.at_basis(corner.basis).mix();
    let best_reply = origin.first_best_reply(corner.labels);
    let earns = expected(&mix, &game.0[1 - side].payoffs[best_reply]);
    (mix, earns)
}
