//! The usual checks on a field, so that every lab words them alike.

use std::collections::BTreeSet;
use std::fmt::Display;
use std::ops::RangeInclusive;

use crate::words::number;
use crate::{Error, Result};

pub const MAX_NAME_LENGTH: usize = 200;

/// `what` opens the sentence: "The noise".
pub fn between(
    path: impl Display,
    what: &str,
    value: impl Into<f64>,
    range: RangeInclusive<f64>,
) -> Result<()> {
    let value = value.into();
    if range.contains(&value) {
        return Ok(());
    }
    let (least, most) = (number(*range.start()), number(*range.end()));
    Err(Error::at(path, format!("{what} must be from {least} to {most}, not {}.", number(value))))
}

/// `things` is a plural: "bidders".
pub fn count(path: impl Display, things: &str, count: usize, range: RangeInclusive<usize>) -> Result<()> {
    let (least, most) = (*range.start(), *range.end());
    let message = if count < least {
        format!("Too few {things}: give at least {least}.")
    } else if count > most {
        format!("Too many {things}: {}, where the limit is {}.", number(count as f64), number(most as f64))
    } else {
        return Ok(());
    };
    Err(Error::at(path, message))
}

/// Names that must tell things apart. `path` gives the field of the name with that index.
pub fn names<'a>(names: impl IntoIterator<Item = &'a str>, path: impl Fn(usize) -> String) -> Result<()> {
    let mut seen = BTreeSet::new();
    for (index, name) in names.into_iter().enumerate() {
        let message = if name.trim().is_empty() {
            "A name is needed here.".into()
        } else if name.chars().count() > MAX_NAME_LENGTH {
            format!("A name may have at most {MAX_NAME_LENGTH} characters.")
        } else if !seen.insert(name) {
            format!("“{name}” is used twice. Give each its own name.")
        } else {
            continue;
        };
        return Err(Error::at(path(index), message));
    }
    Ok(())
}
