//! Reads a [`Game`] field by field. Serde's own reader for a tagged enum would first buffer a million
//! values, and then could not say which of them was at fault.

use std::borrow::Cow;
use std::fmt;

use allot_exact::Exact;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::value::SeqAccessDeserializer;
use serde::de::{Error, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Game;

/// A table's coalitions and values, in the order written and with any repeats, so that these can be refused.
#[derive(Clone, Debug, Default)]
pub struct Entries(pub Vec<(String, Exact)>);

impl Serialize for Entries {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(coalition, value)| (coalition, value)))
    }
}

impl JsonSchema for Entries {
    fn schema_name() -> Cow<'static, str> {
        "Entries".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        json_schema!({ "type": "object", "additionalProperties": generator.subschema_for::<Exact>() })
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Kind {
    Table,
    Vector,
    Voting,
    Airport,
    Bankruptcy,
    Executors,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a game: an object with a `kind`")]
struct Fields {
    kind: Kind,
    values: Option<Values>,
    quota: Option<Exact>,
    weights: Option<Vec<Exact>>,
    costs: Option<Vec<Exact>>,
    estate: Option<Exact>,
    claims: Option<Vec<Exact>>,
    capacities: Option<Vec<f64>>,
    work: Option<f64>,
    overhead: Option<f64>,
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut fields = Fields::deserialize(deserializer)?;
        macro_rules! take {
            ($field:ident) => {
                fields.$field.take().ok_or_else(|| Error::missing_field(stringify!($field)))?
            };
        }
        let (game, own): (Game, &[&str]) = match fields.kind {
            Kind::Table | Kind::Vector => match (&fields.kind, take!(values)) {
                (Kind::Table, Values::Named(values)) => (Game::Table { values }, &["values"]),
                (Kind::Vector, Values::Listed(values)) => (Game::Vector { values }, &["values"]),
                _ => {
                    return Err(Error::custom(
                        "The `values` of a table are an object, and those of a vector a list",
                    ));
                }
            },
            Kind::Voting => {
                (Game::Voting { quota: take!(quota), weights: take!(weights) }, &["quota", "weights"])
            }
            Kind::Airport => (Game::Airport { costs: take!(costs) }, &["costs"]),
            Kind::Bankruptcy => {
                (Game::Bankruptcy { estate: take!(estate), claims: take!(claims) }, &["estate", "claims"])
            }
            Kind::Executors => (
                Game::Executors {
                    capacities: take!(capacities),
                    work: take!(work),
                    overhead: take!(overhead),
                },
                &["capacities", "work", "overhead"],
            ),
        };
        fields.left_over().map_or(Ok(game), |field| Err(Error::unknown_field(field, own)))
    }
}

impl Fields {
    /// A field that belongs to another kind of game.
    fn left_over(&self) -> Option<&'static str> {
        let given = [
            ("values", self.values.is_some()),
            ("quota", self.quota.is_some()),
            ("weights", self.weights.is_some()),
            ("costs", self.costs.is_some()),
            ("estate", self.estate.is_some()),
            ("claims", self.claims.is_some()),
            ("capacities", self.capacities.is_some()),
            ("work", self.work.is_some()),
            ("overhead", self.overhead.is_some()),
        ];
        given.into_iter().find_map(|(field, is_given)| is_given.then_some(field))
    }
}

enum Values {
    Named(Entries),
    Listed(Vec<Exact>),
}

impl<'de> Deserialize<'de> for Values {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(ObjectOrList)
    }
}

struct ObjectOrList;

impl<'de> Visitor<'de> for ObjectOrList {
    type Value = Values;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("the values of the coalitions, as an object or a list")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<Values, A::Error> {
        Vec::deserialize(SeqAccessDeserializer::new(list)).map(Values::Listed)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<Values, A::Error> {
        let entries = std::iter::from_fn(|| object.next_entry().transpose()).collect::<Result<_, _>>()?;
        Ok(Values::Named(Entries(entries)))
    }
}
