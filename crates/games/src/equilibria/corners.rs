//! Every corner of a polytope, by reverse search (Avis and Fukuda, 1992). The simplex method leads from
//! each corner to the origin by one path; these paths form a tree, and we walk it from its root.

use super::Labels;
use super::tableau::Tableau;

#[derive(Clone, Copy)]
pub struct Corner {
    pub labels: Labels,
    /// Enough to rebuild the tableau, for the few corners that turn out to matter.
    pub basis: Labels,
}

impl Corner {
    pub fn at(tableau: &Tableau) -> Self {
        Self { labels: tableau.carried(), basis: tableau.basis() }
    }
}

/// Adds every corner but the origin, a degenerate one perhaps several times. False if `budget` ran out.
pub fn visit(origin: &Tableau, budget: usize, corners: &mut Vec<Corner>, tell: &mut dyn FnMut(f64)) -> bool {
    let mut path = vec![(origin.clone(), origin.columns())];
    while let Some((tableau, untried)) = path.last_mut() {
        let Some(child) = untried.find_map(|column| tableau.child(column)) else {
            path.pop();
            continue;
        };
        if corners.len() == budget {
            return false;
        }
        if corners.len().is_multiple_of(16) {
            tell(corners.len() as f64 / budget as f64);
        }
        corners.push(Corner::at(&child));
        path.push((child, origin.columns()));
    }
    true
}
