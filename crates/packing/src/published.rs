//! Figures from the literature, to show beside computed ones. No algorithm reads them.

use crate::algorithms::Algorithm;
use crate::pool::{Goal, Pool, Size};

/// The smallest area that encloses the squares 1 to N, from N = 1 (Korf, Moffitt and Pollack 2010;
/// Huang and Korf 2012; OEIS A038666).
const SMALLEST_AREAS: [u32; 32] = [
    1, 6, 15, 35, 60, 99, 154, 210, 300, 405, 513, 667, 836, 1035, 1265, 1512, 1794, 2139, 2491, 2890, 3344,
    3822, 4352, 4928, 5547, 6230, 6956, 7749, 8586, 9486, 10450, 11475,
];

/// Tables 1 and 2 of Saak (2015), in hundredths, start at this many squares.
const FIRST_PRINTED: u32 = 18;
const EXCESS: [u8; 15] = [63, 64, 63, 62, 61, 60, 69, 68, 67, 67, 66, 64, 64, 63, 64];
const WAVE: [u8; 15] = [63, 62, 61, 65, 61, 60, 62, 62, 62, 61, 61, 62, 61, 61, 60];

pub fn printed_measure(algorithm: Algorithm, squares: u32) -> Option<f64> {
    let table = match algorithm {
        Algorithm::LevelExcess => EXCESS,
        Algorithm::LevelWave => WAVE,
        _ => return None,
    };
    table.get(squares.checked_sub(FIRST_PRINTED)? as usize).map(|&hundredths| f64::from(hundredths) / 100.0)
}

pub fn area_for(pool: &Pool) -> Option<u32> {
    let area = *SMALLEST_AREAS.get(pool.jobs.len() - 1)?;
    let squares = (1..=pool.jobs.len() as u64).rev().map(|side| Size { length: side, height: side });
    let are_squares = pool.ticks == 1 && pool.longest_first().map(|(_, job)| job).eq(squares);
    (are_squares && !matches!(pool.goal, Goal::Length { .. })).then_some(area)
}
