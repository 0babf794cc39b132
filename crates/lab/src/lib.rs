//! What every lab promises. A subject crate implements [`Lab`], and the engine, the package, the page,
//! the lessons and the command all work through it.

pub mod check;
mod error;
pub mod exercise;
mod explain;
mod file;
mod progress;
#[cfg(feature = "testing")]
pub mod testing;
pub mod words;

use schemars::JsonSchema;
use serde::Serialize;
use serde::de::DeserializeOwned;

pub use error::{Error, Result, Within};
pub use exercise::Exercise;
pub use explain::{Figure, Headline, Step, Table, Why};
pub use file::{File, Import};
pub use progress::{Listener, Progress};

pub trait Lab: 'static {
    /// The scenario's `lab`, and the name of the lab's folders in `www/labs` and `examples`.
    const NAME: &'static str;
    const EXERCISES: &'static [Exercise<Self::Scenario>];

    /// The lab's own fields. The engine reads `format`, `lab`, `title` and `about`.
    type Scenario: DeserializeOwned + Serialize + JsonSchema;
    /// Has a field `headline`, a [`Headline`].
    type Report: Serialize + JsonSchema;
    /// What is too long or too slow for every report: a trace, a sweep, the working for one cell.
    type Question: DeserializeOwned + JsonSchema;
    /// One variant for each variant of `Question`, with the same name.
    type Answer: Serialize + JsonSchema;

    fn run(scenario: &Self::Scenario, progress: &mut Progress<Self::Report>) -> Result<Self::Report>;

    fn ask(
        scenario: &Self::Scenario,
        question: Self::Question,
        progress: &mut Progress<Self::Report>,
    ) -> Result<Self::Answer>;

    /// Reads another tool's file or a pasted table. What the file does not say is kept from `current`.
    fn import(file: &File, current: Option<Self::Scenario>) -> Result<Import<Self::Scenario>>;
}
