//! The clock counts whole milliseconds, so that "ends by then" is never decided by a rounding error.

use std::borrow::Cow;
use std::fmt;

use allot_lab::words::number;
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::{Serialize, Serializer};

pub type Time = i64;

pub const SECOND: Time = 1000;
pub const NEVER: Time = Time::MAX;

/// For a number of seconds that is not negative.
pub fn from_seconds(seconds: f64) -> Time {
    (seconds * SECOND as f64 + 0.5) as Time
}

pub fn seconds(time: Time) -> f64 {
    time as f64 / SECOND as f64
}

/// A time as reports give it: in seconds, and as a whole number where it is one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Seconds(pub Time);

impl fmt::Display for Seconds {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} s", number(seconds(self.0)))
    }
}

impl Serialize for Seconds {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        if self.0 % SECOND == 0 {
            out.serialize_i64(self.0 / SECOND)
        } else {
            out.serialize_f64(seconds(self.0))
        }
    }
}

impl JsonSchema for Seconds {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        "Seconds".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        f64::json_schema(generator)
    }
}

/// Indices from the least key to the greatest. Ties go to the lower index.
pub fn in_order(keyed: impl Iterator<Item = (Time, usize)>) -> Vec<usize> {
    let mut keyed: Vec<_> = keyed.collect();
    keyed.sort_unstable();
    keyed.into_iter().map(|(_, index)| index).collect()
}

/// A key for [`in_order`] that keeps the order of numbers that are not negative.
pub fn key(value: f64) -> Time {
    value.abs().to_bits() as Time
}
