//! Every lab behind one interface: JSON in, JSON out.

#![cfg_attr(not(feature = "all"), allow(dead_code, reason = "a build may hold no lab"))]

mod desk;
mod envelope;
pub mod exercises;
mod import;
pub mod json;
mod labs;
pub mod schema;
mod tape;

pub use allot_lab::{Error, Result};
pub use desk::{Unwatched, Watcher};
pub use envelope::{FORMAT, MAX_BYTES};
pub use import::import;
pub use labs::names;
pub use tape::Tape;

use envelope::Envelope;

/// The report on a scenario.
pub fn run(scenario: &str, watcher: &mut dyn Watcher) -> Result<String> {
    Tape::parse(scenario)?.run(watcher)
}

/// The answer to one of the lab's questions about a scenario.
pub fn ask(scenario: &str, question: &str, watcher: &mut dyn Watcher) -> Result<String> {
    Tape::parse(scenario)?.ask(question, watcher)
}

/// The scenario with every default written out, so that an editor need not know them.
pub fn complete(scenario: &str) -> Result<String> {
    let scenario = Tape::parse(scenario)?;
    let envelope: Envelope = scenario.read()?;
    Ok(envelope.seal(&envelope.desk()?.complete(&scenario)?))
}

/// The same for a scenario that is on a tape already.
impl Tape {
    pub fn run(&self, watcher: &mut dyn Watcher) -> Result<String> {
        self.read::<Envelope>()?.desk()?.run(self, watcher)
    }

    pub fn ask(&self, question: &str, watcher: &mut dyn Watcher) -> Result<String> {
        self.read::<Envelope>()?.desk()?.ask(self, question, watcher)
    }

    /// Whether it has the shape of a scenario.
    fn check(&self) -> Result<()> {
        self.read::<Envelope>()?.desk()?.check(self)
    }
}
