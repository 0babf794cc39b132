//! The results in words, with their working.

mod finding;
mod headline;
mod power;
mod stability;

pub use headline::headline;
pub use power::{banzhaf_working, player, shapley_working};
pub use stability::core;
