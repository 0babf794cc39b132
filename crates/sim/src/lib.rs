//! What simulations share. Nothing here reads a clock or entropy: a seed gives one result everywhere.

mod calendar;
mod estimate;
mod random;

pub use calendar::Calendar;
pub use estimate::{Estimate, Tally};
pub use random::{Random, default_seed, stream};
