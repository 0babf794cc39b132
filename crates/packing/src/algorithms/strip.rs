//! A strip packer needs a height. The limit gives one; with no limit, several are tried.

use super::Commentary;
use crate::packing::{Outcome, Packing};
use crate::pool::{Goal, Pool};

/// The height is at least that of the tallest job.
pub type Packer = fn(&Pool, height: u64, &mut Commentary) -> Packing;

/// Up to 25% either side of the level in steps of 1%, lowest first. Large pools care less, and try fewer.
fn heights(pool: &Pool) -> Vec<u64> {
    if let Goal::Length { limit } = pool.goal {
        return vec![limit];
    }
    let each_side = (4000 / pool.jobs.len() as u64).clamp(1, 25);
    let stride = pool.level as f64 / 100.0;
    let height = |step: u64| (pool.level as f64 + (step as f64 - each_side as f64) * stride).round() as u64;
    let mut heights: Vec<u64> =
        (0..=2 * each_side).map(|step| height(step).clamp(pool.largest.height, pool.total.height)).collect();
    heights.dedup();
    heights
}

/// Of heights that do equally well, the lowest wins.
pub fn best(pool: &Pool, pack: Packer, commentary: &mut Commentary) -> Outcome {
    let tried =
        heights(pool).into_iter().map(|height| (height, pack(pool, height, &mut Commentary::silent())));
    let (height, packing) = tried.min_by_key(|(_, packing)| pool.cost(packing.enclosure)).unwrap_or_default();
    if !commentary.is_silent() {
        pack(pool, height, commentary);
    }
    Outcome { strip: Some(height), ..Outcome::of(packing) }
}
