//! JSON Schemas of each lab's types, from which the TypeScript types and the reference are generated.

use allot_lab::Lab;
use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, Schema};
use serde::Serialize;
use serde_json::json;

use crate::FORMAT;
use crate::labs::{self, Visitor};

#[derive(Serialize)]
pub struct LabSchemas {
    pub lab: &'static str,
    /// A scenario as a user may write it.
    pub scenario: Schema,
    /// A scenario with its defaults written out, as `complete` and `import` give it.
    pub completed: Schema,
    pub report: Schema,
    pub question: Schema,
    pub answer: Schema,
    pub exercises: Vec<&'static str>,
}

pub fn of_labs() -> Vec<LabSchemas> {
    let mut schemas = Vec::new();
    labs::each(&mut schemas);
    schemas
}

pub fn incoming<T: JsonSchema>() -> Schema {
    SchemaSettings::draft07().for_deserialize().into_generator().into_root_schema_for::<T>()
}

pub fn outgoing<T: JsonSchema>() -> Schema {
    SchemaSettings::draft07().for_serialize().into_generator().into_root_schema_for::<T>()
}

impl Visitor for Vec<LabSchemas> {
    fn visit<L: Lab>(&mut self) {
        self.push(LabSchemas {
            lab: L::NAME,
            scenario: in_envelope(L::NAME, incoming::<L::Scenario>()),
            completed: in_envelope(L::NAME, outgoing::<L::Scenario>()),
            report: outgoing::<L::Report>(),
            question: incoming::<L::Question>(),
            answer: outgoing::<L::Answer>(),
            exercises: L::EXERCISES.iter().map(|exercise| exercise.name).collect(),
        });
    }
}

fn in_envelope(lab: &str, mut schema: Schema) -> Schema {
    let mut properties = json!({
        "format": { "const": FORMAT, "description": "The version of the scenario format." },
        "lab": { "const": lab, "description": "The lab that the scenario is for." },
        "title": { "type": "string", "description": "A name for the scenario." },
        "about": { "type": "string", "description": "A few sentences shown with it." },
        "$schema": { "type": "string", "description": "For editors; the engine ignores it." },
    });
    let mut required = vec![json!("format"), json!("lab")];
    for (name, field) in schema.get("properties").and_then(|own| own.as_object()).into_iter().flatten() {
        properties[name] = field.clone();
    }
    required.extend(schema.get("required").and_then(|own| own.as_array()).into_iter().flatten().cloned());
    schema.insert("properties".into(), properties);
    schema.insert("required".into(), required.into());
    schema
}
