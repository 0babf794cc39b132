//! Numbers as people type them: `8/3`, `0.1`, `0,1`, `1 250`, `1,250.5`, `2e-3`, `−4`, `5%`.

use std::fmt;

use crate::{IBig, Ratio, UBig};

/// The most digits in one number, and the largest power of ten.
pub const MAX_DIGITS: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DecimalMark {
    Point,
    Comma,
}

impl DecimalMark {
    /// The mark that `text` must be using: `0,5` and `1.250,5` tell, `1,250` and `12` do not.
    pub fn shown_by(text: &str) -> Option<Self> {
        if !text.contains(['.', ',']) {
            return None;
        }
        match (quotient(text, Some(Self::Point)), quotient(text, Some(Self::Comma))) {
            (Ok(_), Err(_)) => Some(Self::Point),
            (Err(_), Ok(_)) => Some(Self::Comma),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NumberError {
    Empty,
    NotANumber(String),
    DividesByZero(String),
    Ambiguous(String),
    TooLong,
}

impl fmt::Display for NumberError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Empty => write!(out, "A number is needed here."),
            Self::NotANumber(text) => write!(out, "“{text}” is not a number. Write it like 3, 0.25 or 8/3."),
            Self::DividesByZero(text) => write!(out, "“{text}” divides by zero. Change the denominator."),
            Self::Ambiguous(text) => write!(
                out,
                "“{text}” could be a decimal or a number of thousands. Write {}0 or {}.",
                text.replace(',', "."),
                text.replace([',', '.'], "")
            ),
            Self::TooLong => write!(out, "A number may have at most {MAX_DIGITS} digits. Round this one."),
        }
    }
}

impl std::error::Error for NumberError {}

/// Reads `text` exactly. With no `mark` given, a point is a decimal point, and a comma is whichever
/// of its two meanings fits; `1,250`, where both fit, is refused.
pub fn read(text: &str, mark: Option<DecimalMark>) -> Result<Ratio, NumberError> {
    if let Ok(whole) = text.parse::<i64>() {
        return Ok(whole.into());
    }
    let (top, bottom) = quotient(text, mark)?;
    Ok(bottom.iter().fold(top.exact(), |top, bottom| top / bottom.exact()))
}

/// As [`read`], for quantities that need not be exact. A lab that calls only this links no big integers.
pub fn read_float(text: &str, mark: Option<DecimalMark>) -> Result<f64, NumberError> {
    // Long traces are nearly all plain numbers.
    let plain = mark != Some(DecimalMark::Comma) || !text.contains('.');
    match text.parse::<f64>() {
        Ok(value) if plain && value.is_finite() => Ok(value),
        _ => {
            let (top, bottom) = quotient(text, mark)?;
            let value = top.float() / bottom.map_or(1.0, |bottom| bottom.float());
            if value.is_finite() { Ok(value) } else { Err(NumberError::TooLong) }
        }
    }
}

/// `digits`, with any minus sign, times ten to the `power`.
struct Decimal {
    digits: String,
    power: i64,
}

impl Decimal {
    fn exact(&self) -> Ratio {
        let digits: IBig = self.digits.parse().unwrap_or_default();
        let scale = UBig::from(10_u8).pow(self.power.unsigned_abs() as usize);
        if self.power < 0 { Ratio::from_parts(digits, scale) } else { Ratio::from(digits * scale) }
    }

    fn float(&self) -> f64 {
        format!("{}e{}", self.digits, self.power).parse().unwrap_or_default()
    }
}

fn quotient(text: &str, mark: Option<DecimalMark>) -> Result<(Decimal, Option<Decimal>), NumberError> {
    let text = text.trim();
    if text.is_empty() {
        return Err(NumberError::Empty);
    }
    if text.len() > 3 * MAX_DIGITS {
        return Err(NumberError::TooLong);
    }
    let Some(mark) = mark else {
        return match (quotient(text, Some(DecimalMark::Point)), quotient(text, Some(DecimalMark::Comma))) {
            (Ok(_), Ok(_)) if text.contains(',') => Err(NumberError::Ambiguous(text.into())),
            (Err(_), Ok(value)) => Ok(value),
            (with_point, _) => with_point,
        };
    };
    let part = |part: &str| decimal(part.trim(), mark)?.ok_or_else(|| NumberError::NotANumber(text.into()));
    if let Some(percent) = text.strip_suffix('%') {
        return part(percent).map(|Decimal { digits, power }| (Decimal { digits, power: power - 2 }, None));
    }
    match text.split_once('/') {
        None => Ok((part(text)?, None)),
        Some((top, bottom)) => match (part(top)?, part(bottom)?) {
            (_, bottom) if bottom.float() == 0.0 => Err(NumberError::DividesByZero(text.into())),
            (top, bottom) => Ok((top, Some(bottom))),
        },
    }
}

fn decimal(text: &str, mark: DecimalMark) -> Result<Option<Decimal>, NumberError> {
    let (point, thousands) = if mark == DecimalMark::Point { ('.', ',') } else { (',', '.') };
    let sign = if text.starts_with(['-', '−', '–']) { "-" } else { "" };
    let unsigned = text.strip_prefix(['+', '-', '−', '–']).unwrap_or(text);
    let (mantissa, exponent) = unsigned.split_once(['e', 'E']).unwrap_or((unsigned, "0"));
    let (whole, decimals) = mantissa.split_once(point).unwrap_or((mantissa, ""));
    let (Some(whole), Ok(exponent)) = (ungroup(whole, thousands), exponent.parse::<i64>()) else {
        return Ok(None);
    };
    let digits = whole + decimals;
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Ok(None);
    }
    let power = exponent.saturating_sub(decimals.len() as i64);
    if digits.len() > MAX_DIGITS || power.unsigned_abs() > MAX_DIGITS as u64 {
        return Err(NumberError::TooLong);
    }
    Ok(Some(Decimal { digits: format!("{sign}{digits}"), power }))
}

/// Takes out thousands separators, which are believed only between proper groups of three.
fn ungroup(whole: &str, thousands: char) -> Option<String> {
    let groups: Vec<&str> = whole.split([thousands, ' ', '\u{a0}', '\u{202f}', '\'', '’']).collect();
    let (first, rest) = groups.split_first()?;
    let leads = (1..=3).contains(&first.len()) && !first.starts_with('0');
    (rest.is_empty() || leads && rest.iter().all(|group| group.len() == 3)).then(|| groups.concat())
}
