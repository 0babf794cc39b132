//! The usual checks on a field, so that every lab words them alike.

use std::collections::BTreeSet;
use std::fmt::Display;
use std::ops::RangeInclusive;

use crate::words::number;
use crate::{Error, Result};

pub const MAX_NAME_LENGTH: usize = 200;

/// `what` opens the sentence: "The noise".
#[inline]
pub fn between(
    path: impl Display,
    what: &str,
    value: impl Into<f64>,
    range: RangeInclusive<f64>,
) -> Result<()> {
    let value = value.into();
    if range.contains(&value) { Ok(()) } else { Err(outside(&path, what, value, range.into_inner())) }
}

#[cold]
fn outside(path: &dyn Display, what: &str, value: f64, (least, most): (f64, f64)) -> Error {
    Error::at(
        path,
        format!("{what} must be from {} to {}, not {}.", number(least), number(most), number(value)),
    )
}

/// `things` is a plural: "bidders".
#[inline]
pub fn count(path: impl Display, things: &str, count: usize, range: RangeInclusive<usize>) -> Result<()> {
    if range.contains(&count) { Ok(()) } else { Err(miscounted(&path, things, count, range.into_inner())) }
}

#[cold]
fn miscounted(path: &dyn Display, things: &str, count: usize, (least, most): (usize, usize)) -> Error {
    let message = if count < least {
        format!("Too few {things}: give at least {least}.")
    } else {
        format!("Too many {things}: {}, where the limit is {}.", number(count as f64), number(most as f64))
    };
    Error::at(path, message)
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
