//! JSON text onto a tape. serde_json does the parsing, and this only takes down what it finds.

use std::fmt;

use allot_lab::{Error, Result};
use serde::Deserializer;
use serde::de::{DeserializeSeed, MapAccess, SeqAccess, Visitor};

use super::{BOOLEAN, KIND_BITS, LIST, NULL, NUMBER, OBJECT, Tape, WHOLE, WORD};
use crate::envelope::check_size;

impl Tape {
    pub fn parse(text: &str) -> Result<Self> {
        check_size(text.len())?;
        let (mut tape, mut parser) = (Self::default(), serde_json::Deserializer::from_str(text));
        (&mut tape).deserialize(&mut parser).and_then(|()| parser.end()).map_err(|error| explain(&error))?;
        tape.check_length().map(|()| tape)
    }

    fn push(&mut self, kind: u32, number: usize) {
        self.marks.push((number as u32) << KIND_BITS | kind);
    }

    /// A list or an object. `next` takes down one more item, if there is one.
    fn enclose<E>(&mut self, kind: u32, mut next: impl FnMut(&mut Self) -> Taken<E, bool>) -> Taken<E> {
        let (head, mut count) = (self.marks.len(), 0);
        self.marks.extend([0, 0]);
        while next(self)? {
            count += 1;
        }
        self.marks[head] = count << KIND_BITS | kind;
        self.marks[head + 1] = self.marks.len() as u32;
        Ok(())
    }
}

fn explain(error: &serde_json::Error) -> Error {
    let message = error.to_string();
    let cause = message.rsplit_once(" at line ").map_or(message.as_str(), |(cause, _)| cause);
    let cause = cause.replace("recursion limit exceeded", "too many levels of nesting");
    Error::on_line(error.line(), format_args!("this is not valid JSON ({cause}, column {}).", error.column()))
}

type Taken<E, T = ()> = std::result::Result<T, E>;

impl<'de> DeserializeSeed<'de> for &mut Tape {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, parser: D) -> Taken<D::Error> {
        parser.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for &mut Tape {
    type Value = ();

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("JSON")
    }

    fn visit_unit<E>(self) -> Taken<E> {
        self.push(NULL, 0);
        Ok(())
    }

    fn visit_bool<E>(self, value: bool) -> Taken<E> {
        self.push(BOOLEAN, value.into());
        Ok(())
    }

    fn visit_u64<E: serde::de::Error>(self, value: u64) -> Taken<E> {
        if value > (u32::MAX >> KIND_BITS).into() {
            return self.visit_f64(value as f64);
        }
        self.push(WHOLE, value as usize);
        Ok(())
    }

    fn visit_i64<E: serde::de::Error>(self, value: i64) -> Taken<E> {
        self.visit_f64(value as f64)
    }

    fn visit_f64<E>(self, value: f64) -> Taken<E> {
        self.push(NUMBER, self.numbers.len());
        self.numbers.push(value);
        Ok(())
    }

    fn visit_str<E>(self, word: &str) -> Taken<E> {
        self.push(WORD, self.word_ends.len());
        self.letters.push_str(word);
        self.word_ends.push(self.letters.len());
        Ok(())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Taken<A::Error> {
        self.enclose(LIST, |tape| Ok(list.next_element_seed(tape)?.is_some()))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Taken<A::Error> {
        self.enclose(OBJECT, |tape| match object.next_key_seed(&mut *tape)? {
            Some(()) => object.next_value_seed(tape).map(|()| true),
            None => Ok(false),
        })
    }
}
