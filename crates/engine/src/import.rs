//! Any file into a scenario: a saved scenario as it is, anything else through its lab's reader.

use std::borrow::Cow;
use std::io::Read;

use allot_lab::{Error, File, Import, Result};
use flate2::read::MultiGzDecoder;
use serde::Deserialize;

use crate::envelope::{Envelope, MAX_BYTES, check_size};
use crate::{Tape, labs};

/// With an empty `lab`, only a saved scenario is taken, of any lab.
/// `current` is the scenario on screen, whose settings a table of data leaves alone.
pub fn import(lab: &str, bytes: &[u8], name: &str, current: Option<&str>) -> Result<Import<String>> {
    let bytes = unpack(bytes)?;
    let file = File { name, bytes: &bytes };
    let is_other = |named: &String| !lab.is_empty() && !named.trim().eq_ignore_ascii_case(lab);
    if let Some(text) = file.text().ok().filter(|text| is_scenario(text)) {
        let scenario = Tape::parse(text)?;
        if scenario.read::<HandIn>()?.lesson.is_some() {
            return Err(Error::new(
                "This is a hand-in file. Open it in its lesson, or mark it on the instructors’ page.",
            ));
        }
        if let Some(other) = scenario.read::<Envelope>()?.lab.filter(is_other) {
            return Err(Error::at("lab", format!("This scenario is for the {other} lab. Open it there.")));
        }
        scenario.check()?;
        return Ok(Import { scenario: text.into(), notes: Vec::new() });
    }
    if lab.is_empty() {
        file.text()?;
        return Err(Error::at(
            "lab",
            "This file is not a saved scenario, so name the lab that should read it.",
        ));
    }
    let Import { scenario, notes } = labs::desk(lab)?.import(&file, current)?;
    // A table says in a few bytes what a scenario spells out, and what opens must also run and save.
    check_size(scenario.len())?;
    Ok(Import { scenario: Envelope::of(lab).seal(&scenario), notes })
}

/// What tells a hand-in file from a scenario.
#[derive(Deserialize)]
struct HandIn {
    lesson: Option<String>,
}

fn unpack(bytes: &[u8]) -> Result<Cow<'_, [u8]>> {
    check_size(bytes.len())?;
    if !bytes.starts_with(&[0x1f, 0x8b]) {
        return Ok(bytes.into());
    }
    let mut unpacked = Vec::new();
    MultiGzDecoder::new(bytes)
        .take(MAX_BYTES as u64 + 1)
        .read_to_end(&mut unpacked)
        .map_err(|_| Error::new("The gzip data is damaged or cut short. Get a fresh copy."))?;
    check_size(unpacked.len())?;
    Ok(unpacked.into())
}

/// A log may be JSON too, but its first object names no format or lab. Broken JSON counts as a
/// scenario, and so does one under a comment, so that the error says where it breaks. A table may open
/// with the coalition `{A}`, but has no colon by it.
fn is_scenario(text: &str) -> bool {
    let opening = &text[..text.floor_char_boundary(1000)];
    if !text.trim_start().starts_with('{') {
        return opening.contains("\"lab\":");
    }
    match serde_json::Deserializer::from_str(text).into_iter::<Envelope>().next() {
        Some(Ok(envelope)) => envelope.format.is_some() || envelope.lab.is_some(),
        _ => opening.contains(':') || opening.lines().count() < 3,
    }
}
