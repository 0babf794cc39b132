//! JSON with errors in a student's words, each at its field.

use allot_lab::{Error, Result, check};
use serde::Serialize;
use serde::de::DeserializeOwned;

/// A value may take two bytes to write and dozens to hold, so the limit on bytes is not enough.
const MAX_VALUES: usize = 30_000_000;

const PLAINER: [(&str, &str); 14] = [
    ("invalid type: ", "Found "),
    ("invalid value: ", "Found "),
    ("invalid length", "Found a list of length"),
    ("floating point ", ""),
    ("integer `", "`"),
    ("Found sequence", "Found a list"),
    ("Found map", "Found an object"),
    ("expected a sequence", "expected a list"),
    ("expected f64", "expected a number"),
    ("expected i32", "expected a whole number"),
    ("expected u32", "expected a whole number from 0 to 4 billion"),
    ("expected usize", "expected a whole number from 0 to 4 billion"),
    ("unknown variant", "Unknown choice"),
    ("unknown field", "Unknown field"),
];

pub fn write(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("reports hold only what JSON can")
}

pub fn read<T: DeserializeOwned>(text: &str) -> Result<T> {
    if text.len() > MAX_VALUES {
        check::count("", "values", text.bytes().filter(|&byte| byte == b',').count(), 0..=MAX_VALUES)?;
    }
    serde_json::from_str(text).map_err(|error| {
        // Tracking the path slows reading by half, so it is done only once a fault is known.
        let tracked = serde_path_to_error::deserialize::<_, T>(&mut serde_json::Deserializer::from_str(text));
        explain(&error, &tracked.err().map(|error| error.path().to_string()).unwrap_or_default())
    })
}

fn explain(error: &serde_json::Error, path: &str) -> Error {
    let message = error.to_string();
    let cause = message.rsplit_once(" at line ").map_or(message.as_str(), |(cause, _)| cause);
    if !error.is_data() {
        return Error::on_line(
            error.line(),
            format_args!("this is not valid JSON ({cause}, column {}).", error.column()),
        );
    }
    let path = path.trim_matches('.');
    let field = cause.split('`').nth(1).unwrap_or_default();
    let at_field = || if path.is_empty() { field.into() } else { format!("{path}.{field}") };
    if cause.starts_with("missing field") {
        return Error::at(at_field(), format!("The field `{field}` is missing. Add it."));
    }
    let path =
        if cause.starts_with("unknown field") && !path.ends_with(field) { at_field() } else { path.into() };
    let plain = PLAINER.iter().fold(cause.to_owned(), |text, (jargon, plain)| text.replace(jargon, plain));
    Error::at(path, format!("{}.", plain.trim_end_matches('.')))
}
