//! What next fit, first fit and best fit share. The literature stands the strip upright and speaks of
//! shelves in order of decreasing height; with time along x, those are columns, longest job first.

use super::Commentary;
use crate::packing::{Corner, Packing};
use crate::pool::Pool;

/// A way to pick among the columns opened so far.
pub trait Chooser {
    /// How its choice is described: "the first with room".
    const CHOICE: &str;
    /// Why it opens a new column.
    const REFUSAL: &str;

    /// A column with room for that many processors.
    fn choose(&mut self, processors: u64) -> Option<usize>;
    /// Hears of the room left in a column that has just taken a job.
    fn update(&mut self, column: usize, room: u64);
}

pub fn pack<C: Chooser>(pool: &Pool, height: u64, mut chooser: C, commentary: &mut Commentary) -> Packing {
    let mut corners = vec![Corner::default(); pool.jobs.len()];
    // Where the next job in each column would go.
    let mut tops: Vec<Corner> = Vec::new();
    let mut end = 0;
    for (index, job) in pool.longest_first() {
        let chosen = chooser.choose(job.height);
        commentary.say(index, || match chosen {
            Some(column) => {
                format!(
                    "Column {} is {}: {} processors free.",
                    column + 1,
                    C::CHOICE,
                    height - tops[column].y
                )
            }
            None if tops.is_empty() => "It opens the first column, and sets its width.".into(),
            None => format!("{}, so it opens column {}.", C::REFUSAL, tops.len() + 1),
        });
        let column = chosen.unwrap_or_else(|| {
            tops.push(Corner { x: end, y: 0 });
            end += job.length;
            tops.len() - 1
        });
        corners[index] = tops[column];
        tops[column].y += job.height;
        chooser.update(column, height - tops[column].y);
    }
    Packing::new(pool, corners)
}
