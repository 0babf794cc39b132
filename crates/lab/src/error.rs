use std::fmt::{self, Display};

pub type Result<T> = std::result::Result<T, Error>;

/// Bad input. The message says what is wrong and what to do, and the path names the field: `row[1][0]`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    pub message: String,
    pub path: String,
}

impl Error {
    pub fn at(path: impl Display, message: impl Into<String>) -> Self {
        Self { message: abridged(message.into()), path: abridged(path.to_string()) }
    }

    /// A fault of the input as a whole.
    pub fn new(message: impl Into<String>) -> Self {
        Self::at("", message)
    }

    /// A fault on a line of an imported file, counted from 1.
    pub fn on_line(line: usize, message: impl Display) -> Self {
        Self::new(format!("Line {line}: {message}"))
    }

    /// The same fault, seen from the field that holds the faulty part.
    #[cold]
    pub fn within(self, parent: &dyn Display) -> Self {
        let Self { message, path } = self;
        let joint = if path.is_empty() || path.starts_with('[') { "" } else { "." };
        Self::at(format_args!("{parent}{joint}{path}"), message)
    }
}

/// A message may repeat what was typed, and that may be megabytes long. The cure comes last, so the end is kept.
fn abridged(mut text: String) -> String {
    const KEPT: usize = 1000;

    if text.len() > 2 * KEPT {
        text.replace_range(text.floor_char_boundary(KEPT)..text.ceil_char_boundary(text.len() - KEPT), "…");
    }
    text
}

impl Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if !self.path.is_empty() {
            write!(out, "{}: ", self.path)?;
        }
        out.write_str(&self.message)
    }
}

impl std::error::Error for Error {}

/// Lets a part check itself without knowing where it sits: `job.check().within(format_args!("jobs[{i}]"))`.
pub trait Within {
    fn within(self, parent: impl Display) -> Self;
}

impl<T> Within for Result<T> {
    fn within(self, parent: impl Display) -> Self {
        self.map_err(|error| error.within(&parent))
    }
}
