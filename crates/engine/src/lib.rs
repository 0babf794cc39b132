//! Every lab behind one interface: JSON in, JSON out.

#![cfg_attr(not(feature = "all"), allow(dead_code, reason = "a build may hold no lab"))]

mod desk;
mod envelope;
pub mod exercises;
mod import;
pub mod json;
mod labs;
pub mod schema;

pub use allot_lab::{Error, Result};
pub use desk::{Unwatched, Watcher};
pub use envelope::{FORMAT, MAX_BYTES};
pub use import::import;
pub use labs::names;

use envelope::Envelope;

/// The report on a scenario.
pub fn run(scenario: &str, watcher: &mut dyn Watcher) -> Result<String> {
    Envelope::peek(scenario)?.desk()?.run(scenario, watcher)
}

/// The answer to one of the lab's questions about a scenario.
pub fn ask(scenario: &str, question: &str, watcher: &mut dyn Watcher) -> Result<String> {
    Envelope::peek(scenario)?.desk()?.ask(scenario, question, watcher)
}

/// The scenario with every default written out, so that an editor need not know them.
pub fn complete(scenario: &str) -> Result<String> {
    let envelope = Envelope::read(scenario)?;
    Ok(envelope.seal(&envelope.desk()?.complete(scenario)?))
}
