//! One equilibrium by Lemke and Howson's path (1964): from the two origins, drop a label, and then always
//! drop from one polytope the label just picked up in the other, until the first one comes back.

use super::tableau::Tableau;

/// Paths can be exponentially long, though only in games built for the purpose.
const MAX_STEPS: usize = 20_000;

pub fn follow(origins: &[Tableau; 2], missing: usize) -> Option<[Tableau; 2]> {
    let mut corners = origins.clone();
    let mut side = usize::from(corners[0].column_of(missing).is_none());
    let mut label = missing;
    for _ in 0..MAX_STEPS {
        let column = corners[side].column_of(label)?;
        let row = corners[side].leaving(column)?;
        label = corners[side].label_of_row(row);
        corners[side] = corners[side].pivoted(row, column);
        if label == missing {
            return Some(corners);
        }
        side = 1 - side;
    }
    None
}
