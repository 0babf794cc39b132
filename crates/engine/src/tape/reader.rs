//! Reads a tape into any type that derives `Deserialize`.

use serde::de::value::{BorrowedStrDeserializer, MapAccessDeserializer};
use serde::de::{DeserializeSeed, Error, Expected, MapAccess, SeqAccess, Unexpected, Visitor};
use serde::{Deserializer, forward_to_deserialize_any};

use super::fault::Fault;
use super::{BOOLEAN, LIST, NULL, NUMBER, OBJECT, Tape, WHOLE, WORD};
use crate::json::is_whole;

/// An item may take three bytes to write and hundreds to hold, so the limit on a file's size is not enough.
const MAX_BYTES_HELD: usize = 800 << 20;

type Names = &'static [&'static str];
type Result<T> = std::result::Result<T, Fault>;

pub struct Reader<'de> {
    tape: &'de Tape,
    at: usize,
    /// Fields to pass over in the next object.
    hidden: Names,
    bytes_held: usize,
}

impl<'de> Reader<'de> {
    pub fn new(tape: &'de Tape, hidden: Names) -> Self {
        Self { tape, at: 0, hidden, bytes_held: 0 }
    }

    fn kind(&self) -> u32 {
        self.tape.mark(self.at).0
    }

    /// Steps over a mark of this kind, and gives its number.
    #[inline]
    fn take(&mut self, wanted: u32, expected: &dyn Expected) -> Result<usize> {
        let (kind, number) = self.tape.mark(self.at);
        if kind != wanted {
            return Err(self.unexpected(expected));
        }
        self.at += if kind >= LIST { 2 } else { 1 };
        Ok(number)
    }

    /// A list may stand for a record with these names, in their order: `[3, 2]` for a time and a width.
    fn fields(&mut self, names: Names, expected: &dyn Expected) -> Result<Fields<'_, 'de>> {
        let (kind, count) = self.tape.mark(self.at);
        let is_list = kind == LIST && (1..=names.len()).contains(&count);
        let left = self.take(if is_list { LIST } else { OBJECT }, expected)?;
        let (implied, hidden) = (if is_list { names } else { &[] }, std::mem::take(&mut self.hidden));
        Ok(Fields { left, name: "", implied, hidden, reader: self })
    }

    #[cold]
    fn unexpected(&self, expected: &dyn Expected) -> Fault {
        let found = match self.tape.mark(self.at) {
            (NULL, _) => Unexpected::Unit,
            (BOOLEAN, value) => Unexpected::Bool(value == 1),
            (WHOLE, value) => Unexpected::Unsigned(value as u64),
            (NUMBER, place) => match self.tape.numbers[place] {
                number if is_whole(number) => Unexpected::Signed(number as i64),
                number => Unexpected::Float(number),
            },
            (WORD, place) => Unexpected::Str(self.tape.word(place)),
            (LIST, _) => Unexpected::Seq,
            _ => Unexpected::Map,
        };
        Fault::invalid_type(found, expected)
    }
}

/// Naming the one kind of mark that a type can take keeps the code for the other kinds out of the download.
macro_rules! read_as {
    ($how:ident: $($method:ident($($unused:ty),*)),*) => {$(
        fn $method<V: Visitor<'de>>(self, $(_: $unused,)* visitor: V) -> Result<V::Value> {
            self.$how(visitor)
        }
    )*};
}

impl<'de> Deserializer<'de> for &mut Reader<'de> {
    type Error = Fault;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        match self.kind() {
            NULL => self.deserialize_unit(visitor),
            BOOLEAN => self.deserialize_bool(visitor),
            WHOLE | NUMBER => self.deserialize_f64(visitor),
            WORD => self.deserialize_str(visitor),
            LIST => self.deserialize_seq(visitor),
            _ => self.deserialize_map(visitor),
        }
    }

    fn deserialize_unit<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        self.take(NULL, &visitor).and_then(|_| visitor.visit_unit())
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        self.take(BOOLEAN, &visitor).and_then(|value| visitor.visit_bool(value == 1))
    }

    fn deserialize_f64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        if self.kind() == WHOLE {
            return self.take(WHOLE, &visitor).and_then(|value| visitor.visit_u64(value as u64));
        }
        let number = self.tape.numbers[self.take(NUMBER, &visitor)?];
        if is_whole(number) { visitor.visit_i64(number as i64) } else { visitor.visit_f64(number) }
    }

    fn deserialize_str<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        self.take(WORD, &visitor).and_then(|place| visitor.visit_borrowed_str(self.tape.word(place)))
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        let mut items = Items { count: self.take(LIST, &visitor)?, done: 0, reader: self };
        let value = visitor.visit_seq(&mut items)?;
        if items.done < items.count {
            return Err(Fault::invalid_length(items.count, &items.done.to_string().as_str()));
        }
        Ok(value)
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        let fields = self.fields(&[], &visitor)?;
        visitor.visit_map(fields)
    }

    fn deserialize_struct<V: Visitor<'de>>(self, _: &str, names: Names, visitor: V) -> Result<V::Value> {
        let fields = self.fields(names, &visitor)?;
        visitor.visit_map(fields)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        if self.kind() != NULL {
            return visitor.visit_some(self);
        }
        self.at += 1;
        visitor.visit_none()
    }

    /// A choice is its name, or an object with its name as the only field.
    fn deserialize_enum<V: Visitor<'de>>(self, _: &str, _: &[&str], visitor: V) -> Result<V::Value> {
        if self.tape.mark(self.at) == (OBJECT, 1) {
            let fields = self.fields(&[], &visitor)?;
            return visitor.visit_enum(MapAccessDeserializer::new(fields));
        }
        let name = self.tape.word(self.take(WORD, &"the name of one choice")?);
        visitor.visit_enum(BorrowedStrDeserializer::new(name))
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Result<V::Value> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        self.at = self.tape.after(self.at);
        visitor.visit_unit()
    }

    read_as!(deserialize_f64: deserialize_u8(), deserialize_u32(), deserialize_u64(), deserialize_i32());
    read_as!(deserialize_str: deserialize_string(), deserialize_identifier());
    read_as!(deserialize_seq: deserialize_tuple(usize), deserialize_tuple_struct(&str, usize));
    forward_to_deserialize_any!(i8 i16 i64 u16 f32 char bytes byte_buf unit_struct);
}

struct Items<'a, 'de> {
    reader: &'a mut Reader<'de>,
    count: usize,
    done: usize,
}

impl<'de> SeqAccess<'de> for Items<'_, 'de> {
    type Error = Fault;

    fn next_element_seed<T: DeserializeSeed<'de>>(&mut self, seed: T) -> Result<Option<T::Value>> {
        if self.done == self.count {
            return Ok(None);
        }
        if self.done == 0 {
            let held = &mut self.reader.bytes_held;
            *held = held.saturating_add(self.count.saturating_mul(size_of::<T::Value>()));
            if *held > MAX_BYTES_HELD {
                return Err(Fault::custom("This list is too long to hold in memory. Use a part of it."));
            }
        }
        self.done += 1;
        seed.deserialize(&mut *self.reader).map(Some).map_err(|fault| fault.in_item(self.done - 1))
    }

    fn size_hint(&self) -> Option<usize> {
        Some(self.count - self.done)
    }
}

struct Fields<'a, 'de> {
    reader: &'a mut Reader<'de>,
    left: usize,
    /// Of the field being read.
    name: &'de str,
    /// The names still to come, where the tape has none.
    implied: Names,
    hidden: Names,
}

impl<'de> MapAccess<'de> for Fields<'_, 'de> {
    type Error = Fault;

    fn next_key_seed<K: DeserializeSeed<'de>>(&mut self, seed: K) -> Result<Option<K::Value>> {
        let tape = self.reader.tape;
        while self.left > 0 {
            self.left -= 1;
            self.name = match self.implied.split_off_first() {
                Some(name) => name,
                None => tape.word(self.reader.take(WORD, &"a field’s name")?),
            };
            if !self.hidden.contains(&self.name) {
                return seed.deserialize(BorrowedStrDeserializer::new(self.name)).map(Some);
            }
            self.reader.at = tape.after(self.reader.at);
        }
        Ok(None)
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Result<V::Value> {
        seed.deserialize(&mut *self.reader).map_err(|fault| fault.in_field(self.name))
    }
}
