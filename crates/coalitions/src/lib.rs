//! Fair shares of a joint gain or cost. docs/labs/coalitions.md states the model.

mod coalition;
mod scenario;
pub mod scheduling;

pub use scenario::Scenario;
