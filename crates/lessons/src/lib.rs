//! Lessons, their exercises, and the marking of hand-in files. docs/lessons.md gives the formats.

mod grades;
mod hand_in;
mod lesson;
mod markdown;
mod worksheet;

use allot_engine::json;
use allot_lab::Result;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use grades::{Grades, Submission, grade};
pub use hand_in::{HandIn, Work};
pub use lesson::{Block, Lesson};
pub use worksheet::{Marked, Worksheet, mark};

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Request {
    /// A lesson with one student's numbers. `kept` is their hand-in file so far, as text.
    Worksheet {
        name: String,
        markdown: String,
        seed: u32,
        kept: Option<String>,
    },
    Mark {
        lab: String,
        work: Work,
    },
    Grade {
        files: Vec<Submission>,
    },
    /// Markdown into HTML.
    Render {
        markdown: String,
    },
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Response {
    Worksheet(Box<Worksheet>),
    Mark(Marked),
    Grade(Grades),
    Render(String),
}

/// A [`Request`] in, a [`Response`] out, both as JSON.
pub fn teach(request: &str) -> Result<String> {
    Ok(json::write(&match json::read(request)? {
        Request::Worksheet { name, markdown, seed, kept } => {
            let kept = kept.as_deref().map(HandIn::read).transpose()?;
            Response::Worksheet(Box::new(Worksheet::new(&name, &markdown, seed, kept)?))
        }
        Request::Mark { lab, work } => Response::Mark(mark(&lab, &work)?),
        Request::Grade { files } => Response::Grade(grade(&files)),
        Request::Render { markdown } => Response::Render(markdown::render(&markdown)?),
    }))
}
