//! The lab's views. Each stages one part of the model: its headline, and what its picture draws.

pub mod discount;
pub mod evolution;
pub mod hand;
pub mod noise;
mod quota_verdict;
pub mod ranking;
pub mod replay;
pub mod reputation;
mod story;

use allot_lab::words::{number, tex};
use allot_sim::Estimate;

/// "2.45 (95% interval 2.41 to 2.49)", or the figure alone where chance played no part.
fn with_interval(estimate: Estimate) -> String {
    let [mean, low, high] = [estimate.mean, estimate.low, estimate.high].map(number);
    if low == high { mean } else { format!("{mean} (95% interval {low} to {high})") }
}

/// A number in a formula, where a negative one needs brackets.
fn term(value: f64) -> String {
    if value < 0.0 { format!("({})", tex(value)) } else { tex(value) }
}

/// The steps from 0 to `last` that a chart shows: all of them, or some 200 spread evenly.
fn is_shown(step: u32, last: u32) -> bool {
    step.is_multiple_of(last.div_ceil(200)) || step == last
}
