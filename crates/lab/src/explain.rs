//! What a lab says about its result. All of it is plain text, except a step's formula.

use schemars::JsonSchema;
use serde::Serialize;

/// What stands above a lab's picture, and what the command prints.
#[derive(Clone, Debug, Default, PartialEq, Serialize, JsonSchema)]
pub struct Headline {
    /// One sentence that states the result.
    pub finding: String,
    /// The two to four results that matter most.
    pub figures: Vec<Figure>,
}

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct Figure {
    pub label: String,
    pub value: String,
    pub why: Why,
}

impl Figure {
    pub fn new(label: impl Into<String>, value: impl ToString, why: Why) -> Self {
        Self { label: label.into(), value: value.to_string(), why }
    }
}

/// The working behind a result.
#[derive(Clone, Debug, Default, PartialEq, Serialize, JsonSchema)]
pub struct Why {
    pub steps: Vec<Step>,
}

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(rename = "WhyStep")]
pub enum Step {
    Text(String),
    /// TeX. It holds numbers and symbols only, never a name that a user typed.
    Formula(String),
    Table(Table),
}

impl Why {
    pub fn new(text: impl Into<String>) -> Self {
        Self::default().text(text)
    }

    pub fn text(mut self, text: impl Into<String>) -> Self {
        self.steps.push(Step::Text(text.into()));
        self
    }

    pub fn formula(mut self, tex: impl Into<String>) -> Self {
        self.steps.push(Step::Formula(tex.into()));
        self
    }

    pub fn table(mut self, table: Table) -> Self {
        self.steps.push(Step::Table(table));
        self
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, JsonSchema)]
#[schemars(rename = "WhyTable")]
pub struct Table {
    pub columns: Vec<String>,
    pub rows: Vec<Vec<String>>,
}

impl Table {
    pub fn new(
        columns: impl IntoIterator<Item = impl ToString>,
        rows: impl IntoIterator<Item = Vec<String>>,
    ) -> Self {
        let columns = columns.into_iter().map(|column| column.to_string()).collect();
        Self { columns, rows: rows.into_iter().collect() }
    }
}
