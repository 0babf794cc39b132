//! Exact fractions. A scenario's `0.1` means one tenth, and a report says `"8/3"`.

mod json;
mod read;

use std::fmt;
use std::ops::Deref;

use dashu_int::ops::BitTest;
pub use dashu_int::{IBig, UBig};
pub use dashu_ratio::RBig as Ratio;
pub use read::{DecimalMark, MAX_DIGITS, NumberError, read, read_float};

/// A [`Ratio`] as it stands in a scenario or a report. Do the arithmetic on the ratio inside.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Exact(pub Ratio);

impl Exact {
    /// The decimal that `value` prints as, so 0.1 is 1/10 and not the binary fraction nearest to it.
    pub fn from_float(value: f64) -> Result<Self, NumberError> {
        // No two decimals of up to 15 digits share a float, so one that gives this float is the one it prints as.
        let short = (0..10).map(|places| 10_u32.pow(places)).find_map(|scale| {
            let digits = (value * f64::from(scale)).round_ties_even();
            let is_it = digits.abs() < 1e15 && digits / f64::from(scale) == value;
            is_it.then(|| Ratio::from_parts((digits as i64).into(), scale.into()))
        });
        short.map_or_else(|| read(&format!("{value:e}"), Some(DecimalMark::Point)), Ok).map(Self)
    }

    pub fn to_float(&self) -> f64 {
        float(&self.0)
    }
}

pub fn float(ratio: &Ratio) -> f64 {
    ratio.to_f64().value()
}

/// How many binary digits a number has.
pub fn bits(whole: &IBig) -> i32 {
    whole.bit_len() as i32
}

/// `numerator / denominator`, for a denominator known not to be zero.
pub fn fraction(numerator: impl Into<IBig>, denominator: impl Into<IBig>) -> Ratio {
    Ratio::from_parts_signed(numerator.into(), denominator.into())
}

/// The largest number of which all these are whole multiples.
pub fn common_unit<'a>(values: impl IntoIterator<Item = &'a Ratio>) -> Ratio {
    let mut values = values.into_iter().filter(|value| !value.is_zero());
    let first = values.next().cloned().unwrap_or(Ratio::ONE);
    values.fold(first, |unit, value| &unit / Ratio::from((value / &unit).denominator().clone()))
}

/// The ratio as TeX, for a formula in an explanation.
pub fn tex(ratio: &Ratio) -> String {
    match ratio.to_string().split_once('/') {
        None => ratio.to_string(),
        Some((top, bottom)) => match top.strip_prefix('-') {
            Some(top) => format!(r"-\frac{{{top}}}{{{bottom}}}"),
            None => format!(r"\frac{{{top}}}{{{bottom}}}"),
        },
    }
}

impl Deref for Exact {
    type Target = Ratio;

    fn deref(&self) -> &Ratio {
        &self.0
    }
}

impl From<Ratio> for Exact {
    fn from(ratio: Ratio) -> Self {
        Self(ratio)
    }
}

impl From<i64> for Exact {
    fn from(whole: i64) -> Self {
        Self(whole.into())
    }
}

impl fmt::Display for Exact {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}
