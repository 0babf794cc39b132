//! The four fields that every scenario may have, around the fields of its lab.

use std::fmt;
use std::marker::PhantomData;

use allot_lab::{Error, Result};
use serde::de::value::{MapAccessDeserializer, StringDeserializer};
use serde::de::{DeserializeSeed, IgnoredAny, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

use crate::desk::Desk;
use crate::{json, labs};

pub const FORMAT: u32 = 1;
/// The largest scenario, and the largest file once unpacked.
pub const MAX_BYTES: usize = 256 << 20;

const KEYS: [&str; 5] = ["format", "lab", "title", "about", "$schema"];

#[derive(Default, Deserialize, Serialize)]
#[serde(expecting = "a scenario: an object with `format` and `lab`")]
pub(crate) struct Envelope {
    pub format: Option<u32>,
    pub lab: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub about: Option<String>,
}

impl Envelope {
    pub fn of(lab: &str) -> Self {
        Self { format: Some(FORMAT), lab: Some(lab.into()), ..Self::default() }
    }

    pub fn read(scenario: &str) -> Result<Self> {
        check_size(scenario.len())?;
        json::read(scenario)
    }

    /// Only as far as `format` and `lab`, which usually come first, so that a long trace is read once.
    pub fn peek(scenario: &str) -> Result<Self> {
        check_size(scenario.len())?;
        let mut envelope = Self::default();
        // Stopping early counts as an error to the parser. Real ones are met by the full reading.
        let _ = serde_json::Deserializer::from_str(scenario).deserialize_map(&mut envelope);
        if envelope.format.is_some() && envelope.lab.is_some() { Ok(envelope) } else { Self::read(scenario) }
    }

    pub fn desk(&self) -> Result<Box<dyn Desk>> {
        match self.format {
            Some(FORMAT) => {}
            Some(later) if later > FORMAT => {
                return Err(Error::at(
                    "format",
                    format!("Format {later} is from a later Allot. Update to open it."),
                ));
            }
            _ => return Err(Error::at("format", format!("A scenario needs \"format\": {FORMAT}."))),
        }
        labs::desk(
            self.lab.as_deref().ok_or_else(|| Error::at("lab", "A scenario needs to name its \"lab\"."))?,
        )
    }

    /// Joins two JSON objects as text, which spares parsing a long trace again.
    pub fn seal(&self, fields: &str) -> String {
        let envelope = json::write(self);
        if fields == "{}" {
            envelope
        } else {
            format!("{},{}", &envelope[..envelope.len() - 1], &fields[1..])
        }
    }
}

impl<'de> Visitor<'de> for &mut Envelope {
    type Value = ();

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a scenario")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> std::result::Result<(), A::Error> {
        while self.format.is_none() || self.lab.is_none() {
            match map.next_key::<String>()?.as_deref() {
                Some("format") => self.format = map.next_value()?,
                Some("lab") => self.lab = map.next_value()?,
                Some(_) => map.next_value().map(|IgnoredAny| ())?,
                None => break,
            }
        }
        Ok(())
    }
}

pub(crate) fn check_size(bytes: usize) -> Result<()> {
    if bytes > MAX_BYTES {
        return Err(Error::new(format!(
            "This holds more than the limit of {} MB. Use a part of it.",
            MAX_BYTES >> 20
        )));
    }
    Ok(())
}

/// A lab's fields, read from a whole scenario. `#[serde(flatten)]` would do the same, but would
/// buffer the scenario, lose the paths of errors and let misspelt fields through.
pub(crate) struct Fields<T>(pub T);

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Fields<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> std::result::Result<Self, D::Error> {
        deserializer.deserialize_map(Fields(PhantomData)).map(Fields)
    }
}

impl<'de, T: Deserialize<'de>> Visitor<'de> for Fields<PhantomData<T>> {
    type Value = T;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a scenario")
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> std::result::Result<T, A::Error> {
        T::deserialize(MapAccessDeserializer::new(Unwrapped(map)))
    }
}

struct Unwrapped<A>(A);

impl<'de, A: MapAccess<'de>> MapAccess<'de> for Unwrapped<A> {
    type Error = A::Error;

    fn next_key_seed<K: DeserializeSeed<'de>>(
        &mut self,
        seed: K,
    ) -> std::result::Result<Option<K::Value>, A::Error> {
        while let Some(key) = self.0.next_key::<String>()? {
            if !KEYS.contains(&key.as_str()) {
                return seed.deserialize(StringDeserializer::new(key)).map(Some);
            }
            self.0.next_value::<IgnoredAny>()?;
        }
        Ok(None)
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(
        &mut self,
        seed: V,
    ) -> std::result::Result<V::Value, A::Error> {
        self.0.next_value_seed(seed)
    }
}
