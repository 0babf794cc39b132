use std::fmt::Display;

use allot_exact::{DecimalMark, Exact, NumberError, fraction, read, read_float};
use allot_lab::{Error, Result};

use crate::units::Scale;

/// One cell, which knows its place, so that every complaint about it names the line and the column.
#[derive(Clone, Copy, Debug)]
pub struct Cell<'a> {
    pub text: &'a str,
    pub(crate) line: usize,
    pub(crate) column: usize,
    pub(crate) heading: Option<&'a str>,
    pub(crate) mark: Option<DecimalMark>,
    pub(crate) scale: Scale,
}

impl Cell<'_> {
    /// People also write a dash for nothing.
    pub(crate) fn is_blank(&self) -> bool {
        ["", "-", "–", "—"].contains(&self.text)
    }

    pub fn exact(&self) -> Result<Exact> {
        let Scale { times, over } = self.scale();
        let value = self.number(read)?;
        Ok(Exact(if times == over { value } else { value * fraction(times, over) }))
    }

    pub fn float(&self) -> Result<f64> {
        let Scale { times, over } = self.scale();
        let value = self.number(read_float)? * times as f64 / over as f64;
        if value.is_finite() { Ok(value) } else { Err(self.error(NumberError::TooLong)) }
    }

    pub fn whole(&self) -> Result<u32> {
        let value = self.float()?;
        if value.fract() != 0.0 || !(0.0..=f64::from(u32::MAX)).contains(&value) {
            return Err(
                self.error(format_args!("“{}” must be a whole number from 0 to 4 billion.", self.text))
            );
        }
        Ok(value as u32)
    }

    pub fn error(&self, message: impl Display) -> Error {
        let column = self.heading.map_or_else(|| (self.column + 1).to_string(), |name| format!("“{name}”"));
        Error::new(format!("Line {}, column {column}: {message}", self.line))
    }

    /// `5%` under `Idle (%)` is divided by 100 only once.
    fn scale(&self) -> Scale {
        if self.text.ends_with('%') { Scale::ONE } else { self.scale }
    }

    fn number<T: PartialEq>(
        &self,
        read: fn(&str, Option<DecimalMark>) -> std::result::Result<T, NumberError>,
    ) -> Result<T> {
        let value = read(self.text, self.mark).map_err(|error| self.error(error))?;
        // Nothing else in the table shows which mark it uses, so 1.250 may come from either tradition.
        if self.mark.is_none()
            && self.text.contains('.')
            && read(self.text, Some(DecimalMark::Comma)).is_ok_and(|other| other != value)
        {
            return Err(self.error(NumberError::Ambiguous(self.text.into())));
        }
        Ok(value)
    }
}
