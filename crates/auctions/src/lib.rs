//! Price rules, and when honest bidding pays. docs/labs/auction.md states the model.
#![allow(dead_code)]

mod award;
mod executor;
mod scenario;
pub mod scheduling;
mod search;

pub use scenario::Scenario;
