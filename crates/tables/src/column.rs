use allot_lab::Result;
use allot_lab::check::MAX_NAME_LENGTH;

use crate::units::Scale;
use crate::{Cell, Unit};

/// A column that a lab looks for: its name, then other names that people give it.
#[derive(Clone, Copy, Debug)]
pub struct Column {
    names: &'static [&'static str],
    pub(crate) required: bool,
    pub(crate) unit: Option<Unit>,
    pub(crate) is_text: bool,
}

impl Column {
    pub const fn required(names: &'static [&'static str]) -> Self {
        Self { names, required: true, unit: None, is_text: false }
    }

    pub const fn optional(names: &'static [&'static str]) -> Self {
        Self { names, required: false, unit: None, is_text: false }
    }

    /// Its numbers are converted to `unit` from the one that the heading names.
    pub const fn in_unit(self, unit: Unit) -> Self {
        Self { unit: Some(unit), ..self }
    }

    /// It holds names, so `1,2` in it says nothing about the table's decimal mark.
    pub const fn of_text(self) -> Self {
        Self { is_text: true, ..self }
    }

    pub(crate) fn name(&self) -> &'static str {
        self.names[0]
    }

    pub(crate) fn heads(&self, cell: &Cell) -> bool {
        self.unit_in(cell.text).is_some()
    }

    pub(crate) fn heads_by_its_own_name(&self, cell: &Cell) -> bool {
        Self { names: &self.names[..1], ..*self }.heads(cell)
    }

    /// `below` is the unit from a row of units, if the table has one.
    pub(crate) fn scale(&self, heading: &Cell, below: &str) -> Result<Scale> {
        let written = self.unit_in(heading.text).filter(|unit| !unit.is_empty()).unwrap_or(below);
        let Some(unit) = self.unit.filter(|_| !written.is_empty()) else { return Ok(Scale::ONE) };
        unit.scale(written).ok_or_else(|| {
            heading.error(format_args!(
                "the unit in {heading} is not known. Write {}, or leave it out for {}.",
                unit.choices(),
                unit.name()
            ))
        })
    }

    /// What follows the name in `Time (ms)`, `time_ms` or `Time, ms`. `None` if the heading is another column's.
    fn unit_in<'a>(&self, heading: &'a str) -> Option<&'a str> {
        if heading.len() > MAX_NAME_LENGTH {
            return None;
        }
        let is_named = |text: &str| self.names.iter().any(|name| letters(name).eq(letters(text)));
        let (name, bracketed) = heading.split_at(heading.find(['(', '[', '%']).unwrap_or(heading.len()));
        if is_named(name) {
            return Some(bracketed);
        }
        let (name, last) = heading.rsplit_once([' ', '_', ',', '/'])?;
        self.unit?.scale(last).filter(|_| is_named(name)).map(|_| last)
    }
}

/// `Run Time` and `run_time` head the same column.
pub(crate) fn letters(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|letter| letter.is_alphanumeric()).flat_map(char::to_lowercase)
}
