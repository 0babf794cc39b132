//! An exact quantity comes in as a JSON number or string, and goes out as a string in lowest terms.

use std::borrow::Cow;
use std::fmt;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::{Error, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Exact, read};

impl Serialize for Exact {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Exact {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(NumberOrText)
    }
}

struct NumberOrText;

impl Visitor<'_> for NumberOrText {
    type Value = Exact;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a number such as 3, 0.25 or \"8/3\"")
    }

    fn visit_i64<E: Error>(self, value: i64) -> Result<Exact, E> {
        Ok(value.into())
    }

    fn visit_u64<E: Error>(self, value: u64) -> Result<Exact, E> {
        Ok(Exact(value.into()))
    }

    fn visit_f64<E: Error>(self, value: f64) -> Result<Exact, E> {
        Exact::from_float(value).map_err(E::custom)
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Exact, E> {
        read(text, None).map(Exact).map_err(E::custom)
    }
}

impl JsonSchema for Exact {
    fn schema_name() -> Cow<'static, str> {
        "Exact".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        if generator.contract().is_serialize() {
            json_schema!({ "type": "string", "description": "A fraction in lowest terms, such as \"8/3\"." })
        } else {
            json_schema!({ "type": ["number", "string"], "description": "An exact number: 3, 0.1 or \"8/3\"." })
        }
    }
}
