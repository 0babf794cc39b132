//! A JSON value laid flat, one mark after another in the order of writing.
//!
//! JSON text becomes a tape in `parse.rs`, and a JavaScript value in `www/engine/tape.ts`, which is several
//! times faster than writing and parsing text. Either way the same reader then checks it against a type.

mod fault;
mod parse;
mod reader;

use allot_lab::{Result, check};
use serde::de::DeserializeOwned;

use reader::Reader;

const MAX_VALUES: usize = 30_000_000;
/// A mark's lowest bits give its kind, and the rest a number.
const KIND_BITS: u32 = 3;

const NULL: u32 = 0;
/// The number is 0 for false and 1 for true.
const BOOLEAN: u32 = 1;
/// The number is the value itself.
const WHOLE: u32 = 2;
/// The number is a place in `numbers`.
const NUMBER: u32 = 3;
/// The number is a place among the words.
const WORD: u32 = 4;
/// The number counts the items. The next mark is the place just after the last of them.
const LIST: u32 = 5;
/// Like a list, with a word before each item.
const OBJECT: u32 = 6;

#[derive(Default)]
pub struct Tape {
    marks: Vec<u32>,
    numbers: Vec<f64>,
    /// Every word, end to end.
    letters: String,
    word_ends: Vec<usize>,
}

impl Tape {
    /// `words` is a list of strings, as JSON.
    pub fn from_parts(marks: Vec<u32>, numbers: Vec<f64>, words: &str) -> Result<Self> {
        let tape = Self { marks, numbers, ..Self::parse(words)? };
        tape.check_length().map(|()| tape)
    }

    pub fn read<T: DeserializeOwned>(&self) -> Result<T> {
        self.read_without(&[])
    }

    /// As if the outermost object did not have these fields.
    pub(crate) fn read_without<T: DeserializeOwned>(&self, hidden: &'static [&'static str]) -> Result<T> {
        T::deserialize(&mut Reader::new(self, hidden)).map_err(|fault| *fault.0)
    }

    /// The kind and the number of a mark.
    fn mark(&self, at: usize) -> (u32, usize) {
        (self.marks[at] % (1 << KIND_BITS), (self.marks[at] >> KIND_BITS) as usize)
    }

    #[inline]
    fn word(&self, place: usize) -> &str {
        let start = place.checked_sub(1).map_or(0, |before| self.word_ends[before]);
        &self.letters[start..self.word_ends[place]]
    }

    /// The place just after the value that starts here.
    fn after(&self, at: usize) -> usize {
        if self.mark(at).0 >= LIST { self.marks[at + 1] as usize } else { at + 1 }
    }

    /// Counts each item that follows another, as the commas of the text would.
    fn check_length(&self) -> Result<()> {
        let (mut at, mut values) = (0, 0);
        while self.marks.len() > MAX_VALUES && at < self.marks.len() {
            let (kind, items) = self.mark(at);
            values += if kind >= LIST { items.saturating_sub(1) } else { 0 };
            at += if kind >= LIST { 2 } else { 1 };
        }
        check::count("", "values", values, 0..=MAX_VALUES)
    }
}
