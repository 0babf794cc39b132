//! The four fields that every scenario may have, around the fields of its lab.

use allot_lab::{Error, Result};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::desk::Desk;
use crate::{Tape, json, labs};

pub const FORMAT: u32 = 1;
/// The largest scenario, and the largest file once unpacked.
pub const MAX_BYTES: usize = 256 << 20;

const KEYS: [&str; 5] = ["format", "lab", "title", "about", "$schema"];

#[derive(Default, Deserialize, Serialize)]
#[serde(expecting = "a scenario: an object with `format` and `lab`")]
pub(crate) struct Envelope {
    pub format: Option<u32>,
    pub lab: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub about: Option<String>,
}

impl Envelope {
    pub fn of(lab: &str) -> Self {
        Self { format: Some(FORMAT), lab: Some(lab.into()), ..Self::default() }
    }

    pub fn desk(&self) -> Result<Box<dyn Desk>> {
        match self.format {
            Some(FORMAT) => {}
            Some(later) if later > FORMAT => {
                return Err(Error::at(
                    "format",
                    format!("Format {later} is from a later Allot. Update to open it."),
                ));
            }
            _ => return Err(Error::at("format", format!("A scenario needs \"format\": {FORMAT}."))),
        }
        labs::desk(
            self.lab.as_deref().ok_or_else(|| Error::at("lab", "A scenario needs to name its \"lab\"."))?,
        )
    }

    /// Joins two JSON objects as text, which spares parsing a long trace again.
    pub fn seal(&self, fields: &str) -> String {
        let envelope = json::write(self);
        if fields == "{}" {
            envelope
        } else {
            format!("{},{}", &envelope[..envelope.len() - 1], &fields[1..])
        }
    }
}

pub(crate) fn check_size(bytes: usize) -> Result<()> {
    if bytes > MAX_BYTES {
        return Err(Error::new(format!(
            "This holds more than the limit of {} MB. Use a part of it.",
            MAX_BYTES >> 20
        )));
    }
    Ok(())
}

/// A lab's own fields, read from a whole scenario.
pub(crate) fn fields<T: DeserializeOwned>(scenario: &Tape) -> Result<T> {
    scenario.read_without(&KEYS)
}
