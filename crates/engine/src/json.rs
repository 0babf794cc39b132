//! JSON text in and out. A fault is put in a student's words, at its field.

use std::io::{self, Write};

use allot_lab::Result;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::ser::{CompactFormatter, Formatter, Serializer};

use crate::Tape;

pub fn write(value: &impl Serialize) -> String {
    let mut bytes = Vec::new();
    let written = value.serialize(&mut Serializer::with_formatter(&mut bytes, Short));
    written.ok().and_then(|()| String::from_utf8(bytes).ok()).expect("reports hold only what JSON can")
}

/// Writes 12 for 12.0, as JavaScript does, which makes a long list far quicker to write and to read.
struct Short;

impl Formatter for Short {
    fn write_f64<W: ?Sized + Write>(&mut self, writer: &mut W, value: f64) -> io::Result<()> {
        if is_whole(value) {
            self.write_i64(writer, value as i64)
        } else {
            CompactFormatter.write_f64(writer, value)
        }
    }
}

/// Past 2⁵³, floating point no longer holds every whole number.
pub(crate) fn is_whole(number: f64) -> bool {
    number.trunc() == number && number.abs() <= (1_u64 << 53) as f64
}

pub fn read<T: DeserializeOwned>(text: &str) -> Result<T> {
    Tape::parse(text)?.read()
}
