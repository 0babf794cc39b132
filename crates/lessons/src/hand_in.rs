//! The file that a student hands in. It holds answers and the numbers they answer, but no marks.

use allot_engine::{FORMAT, json};
use allot_lab::{Error, File, Result, check};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

const MAX_BYTES: usize = 1 << 20;
pub(crate) const MAX_EXERCISES: usize = 200;

#[derive(Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct HandIn {
    pub format: u32,
    pub lesson: String,
    pub lab: String,
    pub student: String,
    pub seed: u32,
    pub exercises: Vec<Work>,
    /// The option chosen for each of the lesson's predictions, by its place among them.
    pub predictions: Vec<Option<u32>>,
}

#[derive(Clone, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Work {
    pub id: String,
    pub name: String,
    /// As it was drawn, so that it is marked the same even if a later release draws otherwise.
    pub scenario: Value,
    pub answer: String,
    pub attempts: u32,
    /// The most help taken before the answer was right.
    pub help: Help,
}

#[derive(Clone, Copy, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Help {
    None,
    Hint,
    Solution,
}

impl HandIn {
    pub fn read(text: &str) -> Result<Self> {
        #[derive(Deserialize)]
        struct Label {
            format: Option<u32>,
            lesson: Option<String>,
        }
        check::count("", "bytes in the file", text.len(), 0..=MAX_BYTES)?;
        let text = File { name: "", bytes: text.as_bytes() }.text().map_err(|_| {
            Error::new("The file is not UTF-8 text. Ask for it again, just as the lesson saved it.")
        })?;
        if text.trim().is_empty() {
            return Err(Error::new("Nothing could be read from this file. Ask for it again."));
        }
        match json::read(text)? {
            Label { lesson: None, .. } => {
                return Err(Error::new("This is not a hand-in file. Save one at the end of a lesson."));
            }
            Label { format: Some(FORMAT), .. } => {}
            Label { format: None | Some(0), .. } => {
                return Err(Error::at("format", format!("A hand-in file needs \"format\": {FORMAT}.")));
            }
            _ => {
                return Err(Error::at(
                    "format",
                    "This hand-in file is from a later Allot. Update to read it.",
                ));
            }
        }
        let hand_in: Self = json::read(text)?;
        check::count("exercises", "exercises", hand_in.exercises.len(), 0..=MAX_EXERCISES)?;
        check::names(hand_in.exercises.iter().map(|work| work.id.as_str()), |index| {
            format!("exercises[{index}].id")
        })?;
        Ok(hand_in)
    }
}
