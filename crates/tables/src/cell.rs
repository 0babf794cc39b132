use std::fmt::Display;

use allot_exact::{DecimalMark, Exact, NumberError, Ratio, fraction, read, read_float};
use allot_lab::{Error, Result};

use crate::units::{Scale, clock};
use crate::{Notation, Unit};

type Read<T> = fn(&str, Option<DecimalMark>) -> std::result::Result<T, NumberError>;

/// How much of a cell a message repeats.
const SHOWN_LETTERS: usize = 60;

/// One cell, which knows its place, so that every complaint about it names the line and the column.
#[derive(Clone, Copy, Debug)]
pub struct Cell<'a> {
    pub text: &'a str,
    pub(crate) line: usize,
    pub(crate) column: usize,
    pub(crate) heading: Option<&'a str>,
    pub(crate) notation: Notation,
    /// The unit that is wanted, and the way to it from the one in the heading.
    pub(crate) unit: Option<Unit>,
    pub(crate) scale: Scale,
}

impl<'a> Cell<'a> {
    #[inline]
    pub(crate) fn new(text: &'a str, line: usize, column: usize) -> Self {
        Self {
            text,
            line,
            column,
            heading: None,
            notation: Notation::default(),
            unit: None,
            scale: Scale::ONE,
        }
    }

    pub fn written_in(self, notation: Notation) -> Self {
        Self { notation, ..self }
    }

    /// One of the several things that a cell holds.
    pub fn part(self, text: &'a str) -> Self {
        Self { text: text.trim(), ..self }
    }

    /// People also write a dash for nothing.
    #[inline]
    pub fn is_blank(&self) -> bool {
        matches!(self.text, "" | "-" | "–" | "—")
    }

    /// Whether it is meant as a number, even one that is ambiguous or too long.
    pub fn is_number(&self) -> bool {
        let text = self.text.trim_matches(Notation::is_currency);
        text.bytes().any(|byte| byte.is_ascii_digit())
            && !matches!(read_float(text, None), Err(NumberError::NotANumber(_)))
    }

    pub fn exact(&self) -> Result<Exact> {
        let short = self
            .short()
            .map(|(digits, over)| Ok((Ratio::from_parts(digits.into(), over.into()), self.scale)));
        let (value, Scale { times, over }) = short.unwrap_or_else(|| self.number(read))?;
        Ok(Exact(if times == over { value } else { value * fraction(times, over) }))
    }

    pub fn float(&self) -> Result<f64> {
        let short = self.short().map(|(digits, over)| Ok((digits as f64 / over as f64, self.scale)));
        let (value, Scale { times, over }) = short.unwrap_or_else(|| self.number(read_float))?;
        let value = value * times as f64 / over as f64;
        if value.is_finite() { Ok(value) } else { Err(self.error(NumberError::TooLong)) }
    }

    pub fn whole(&self) -> Result<u32> {
        let value = self.float()?;
        if f64::from(value as u32) != value {
            return Err(self.error(format_args!("{self} must be a whole number from 0 to 4 billion.")));
        }
        Ok(value as u32)
    }

    pub fn error(&self, message: impl Display) -> Error {
        let column =
            self.heading.map_or_else(|| (self.column + 1).to_string(), |name| self.part(name).to_string());
        Error::new(format!("Line {}, column {column}: {message}", self.line))
    }

    /// The digits and the power of ten of `12` or `12.5`, which is what nearly every cell of a long table is like.
    /// Both are exact as floats, so their quotient is the float nearest to the number.
    #[inline]
    fn short(&self) -> Option<(u64, u64)> {
        let mark = self.notation.mark.map(|mark| if mark == DecimalMark::Point { b'.' } else { b',' });
        let (mut digits, mut over) = (0, None);
        let is_short = self.text.len() <= 15 && self.text.starts_with(|first: char| first.is_ascii_digit());
        for byte in is_short.then_some(self.text)?.bytes() {
            match byte {
                b'0'..=b'9' => {
                    (digits, over) = (10 * digits + u64::from(byte - b'0'), over.map(|over| 10 * over))
                }
                _ if Some(byte) == mark && over.is_none() => over = Some(1),
                _ => return None,
            }
        }
        Some((digits, over.unwrap_or(1)))
    }

    /// With what it must be multiplied by. A unit in the cell overrides the one in the heading.
    fn number<T: PartialEq>(&self, read: Read<T>) -> Result<(T, Scale)> {
        let text = self.notation.currency.map_or(self.text, |sign| self.text.trim_matches(sign));
        let fault = match self.figure(text, read) {
            Ok(value) => return Ok((value, if text.ends_with('%') { Scale::ONE } else { self.scale })),
            Err(fault) => fault,
        };
        let figure = text.trim_end_matches(char::is_alphabetic);
        let (value, scale) = match self.unit.and_then(|unit| unit.scale(&text[figure.len()..])) {
            Some(scale) if !figure.is_empty() => (self.figure(figure, read), scale),
            _ if self.unit == Some(Unit::Seconds) && text.contains(':') => {
                let seconds = clock(text).ok_or_else(|| {
                    self.error(format_args!("write {self} in seconds, or as hours:minutes:seconds."))
                })?;
                (read(&seconds, Some(DecimalMark::Point)), Scale::ONE)
            }
            _ => (Err(fault), Scale::ONE),
        };
        Ok((value.map_err(|fault| self.error(fault))?, scale))
    }

    fn figure<T: PartialEq>(&self, text: &str, read: Read<T>) -> std::result::Result<T, NumberError> {
        let value = read(text, self.notation.mark)?;
        // Nothing else in the table shows which mark it uses, so 1.250 may come from either tradition.
        if self.notation.mark.is_none()
            && text.contains('.')
            && read(text, Some(DecimalMark::Comma)).is_ok_and(|other| other != value)
        {
            return Err(NumberError::Ambiguous(text.into()));
        }
        Ok(value)
    }
}

/// In quotes, and cut short if it is long, for a message.
impl Display for Cell<'_> {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self.text.char_indices().nth(SHOWN_LETTERS) {
            Some((end, _)) => write!(out, "“{}…”", &self.text[..end]),
            None => write!(out, "“{}”", self.text),
        }
    }
}
