//! What no packing can beat.

use allot_lab::words::number;
use allot_lab::{Table, Why};

use crate::pool::{Goal, Pool};

/// Each argument that bounds the cost from below, with the cost that it gives.
pub fn arguments(pool: &Pool) -> Vec<(&'static str, u128)> {
    let largest = pool.cost(pool.padded(pool.largest));
    let both = "The enclosure must hold the longest job and the tallest";
    match pool.goal {
        Goal::Measure => {
            vec![("A square with no waste", pool.area * u128::from(pool.ticks)), (both, largest)]
        }
        Goal::Area => vec![("The jobs’ own area", pool.area), (both, largest)],
        Goal::Length { limit } => {
            let tall = pool.jobs.iter().filter(|job| 2 * job.height > limit);
            vec![
                ("The jobs’ area spread over every processor, rounded up", pool.area.div_ceil(limit.into())),
                ("The longest job", largest),
                (
                    "The jobs that need over half the processors, one after another",
                    tall.map(|job| u128::from(job.length)).sum(),
                ),
            ]
        }
    }
}

pub fn least_cost(pool: &Pool) -> u128 {
    arguments(pool).into_iter().map(|(_, cost)| cost).max().unwrap_or(0)
}

pub fn why(pool: &Pool) -> Why {
    let noun = pool.goal.noun();
    let row = |(argument, cost): (&str, u128)| vec![argument.into(), number(pool.value(cost))];
    Why::new(format!("Each line gives a floor under the {noun} of every packing. The highest is the bound."))
        .table(Table::new(["Argument", &format!("Least {noun}")], arguments(pool).into_iter().map(row)))
}
