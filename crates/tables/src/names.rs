//! Names that come back in several rows, such as a job's in each of its tasks.

use std::borrow::Cow;
use std::collections::HashMap;

use allot_lab::Result;
use icu_normalizer::DecomposingNormalizerBorrowed;

use crate::Cell;

/// Numbers each name as it first appears.
#[derive(Default)]
pub struct Names<'a> {
    known: HashMap<(usize, String), Known<'a>>,
    counts: Vec<usize>,
}

struct Known<'a> {
    spelling: &'a str,
    line: usize,
    place: usize,
}

impl<'a> Names<'a> {
    pub fn place(&mut self, name: Cell<'a>) -> Result<usize> {
        self.place_in(0, name)
    }

    /// The name as it was first written, for a caller that goes on to compare names as text.
    pub fn spelling(&mut self, name: Cell<'a>) -> Result<&'a str> {
        Ok(self.meet(0, name)?.spelling)
    }

    /// Each group has its own names, as each job has its own stages.
    pub fn place_in(&mut self, group: usize, name: Cell<'a>) -> Result<usize> {
        Ok(self.meet(group, name)?.place)
    }

    /// `GPU` after `gpu` may be a slip or another thing, so it is refused.
    fn meet(&mut self, group: usize, name: Cell<'a>) -> Result<&Known<'a>> {
        if group >= self.counts.len() {
            self.counts.resize(group + 1, 0);
        }
        let count = &mut self.counts[group];
        let first = Known { spelling: name.text, line: name.line, place: *count };
        let known = self.known.entry((group, roughly(name.text))).or_insert(first);
        if known.spelling != name.text && decomposed(known.spelling) != decomposed(name.text) {
            return Err(name.error(format_args!(
                "{name} is nearly {} of line {}. Write them alike if they are one, or give one another name.",
                name.part(known.spelling),
                known.line
            )));
        }
        *count += usize::from(known.place == *count);
        Ok(known)
    }
}

/// What two names share if they differ only in case, a last full stop or the width of letters.
fn roughly(name: &str) -> String {
    let plain = |letter: char| match letter {
        '！'..='～' => char::from((letter as u32 - '！' as u32) as u8 + b'!'),
        _ => letter,
    };
    decomposed(name.trim_end_matches('.')).chars().map(plain).collect::<String>().to_lowercase()
}

/// An `é` or a `й` may be one character or two, and no reader can see which.
fn decomposed(name: &str) -> Cow<'_, str> {
    DecomposingNormalizerBorrowed::new_nfd().normalize(name)
}
