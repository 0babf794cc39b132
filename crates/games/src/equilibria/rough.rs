//! A float that knows how wrong it may be.

use std::cmp::Ordering;
use std::ops::{Mul, Neg, Sub};

use allot_exact::{IBig, bits};

/// Several times the most that one operation rounds off, as a share of its result.
const ROUNDING: f64 = 1e-15;

/// Far more than one operation loses when its result is too small for a float.
const UNDERFLOW: f64 = 1e-250;

/// The true number is within `error` of `value`. Overflow makes the error infinite or NaN, which settles nothing.
#[derive(Clone, Copy, Debug)]
pub struct Rough {
    value: f64,
    error: f64,
}

impl Rough {
    pub fn of(whole: &IBig) -> Self {
        let value = whole.to_f64().value();
        Self { value, error: ROUNDING * value.abs() }.snapped()
    }

    /// `whole` over 2 to the power of `halvings`.
    pub fn shrunk(whole: &IBig, halvings: i32) -> Self {
        let dropped = (bits(whole) - 64).max(0);
        let value = (whole >> dropped as usize).to_f64().value() * 2_f64.powi(dropped - halvings);
        Self { value, error: if whole.is_zero() { 0.0 } else { ROUNDING * value.abs() + UNDERFLOW } }
    }

    /// For a number known to be whole. Once only one whole number is in reach, no error is left.
    pub fn snapped(self) -> Self {
        if self.error < 0.25 { Self { value: self.value.round_ties_even(), error: 0.0 } } else { self }
    }

    pub fn whole(self) -> Option<IBig> {
        (self.error == 0.0).then(|| (self.value as i64).into())
    }

    /// `None` when it is too close to zero to tell. The factor of two allows for rounding in the error itself.
    pub fn sign(self) -> Option<Ordering> {
        let is_sure = self.value.abs() > 2.0 * self.error || self.error == 0.0;
        self.value.partial_cmp(&0.0).filter(|_| is_sure)
    }

    pub fn reciprocal(self) -> Self {
        let (size, value) = (self.value.abs(), self.value.recip());
        let spread = if self.sign().is_some() { self.error / size / (size - self.error) } else { f64::NAN };
        Self { value, error: spread + ROUNDING * value.abs() }
    }
}

impl Mul for Rough {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        let size = other.value.abs();
        let error = self.value.abs() * (other.error + ROUNDING * size) + self.error * (size + other.error);
        Self { value: self.value * other.value, error: error + UNDERFLOW }
    }
}

impl Sub for Rough {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        let value = self.value - other.value;
        Self { value, error: self.error + other.error + ROUNDING * value.abs() }
    }
}

impl Neg for Rough {
    type Output = Self;

    fn neg(self) -> Self {
        Self { value: -self.value, ..self }
    }
}
