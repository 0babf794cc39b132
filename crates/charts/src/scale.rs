//! One axis: from values to pixels and back, and where its ticks go.

use allot_lab::words::number;
use plotters::coord::ranged1d::Ranged;
use plotters::coord::types::RangedCoordf64;

use crate::chart::{Axis, Ticks};

#[derive(Clone, Copy, Debug)]
pub struct Scale {
    pub values: [f64; 2],
    pub pixels: [f64; 2],
    log: bool,
}

impl Scale {
    /// Covers `data` with a little air, except where the axis fixes an end.
    pub(crate) fn fitting(axis: &Axis, data: impl Iterator<Item = f64>) -> Self {
        let mut scale = Self { values: [0.0, 1.0], pixels: [0.0, 1.0], log: axis.ticks == Ticks::Log };
        let data = data.take(if axis.min.and(axis.max).is_some() { 0 } else { usize::MAX });
        let given = data
            .chain(axis.min)
            .chain(axis.max)
            .map(|value| scale.even(value))
            .filter(|value| value.is_finite());
        let [low, high] =
            given.fold([f64::MAX, f64::MIN], |[low, high], value| [least(low, value), most(high, value)]);
        let [low, high] = if low > high { [0.0, 1.0] } else { [low, high] };
        let least_width = 1e-9 * low.abs().max(high.abs());
        let air = if high - low > least_width { 0.05 * (high - low) } else { 0.5 * low.abs().max(1.0) };
        let [low, high] = match axis.categories.len() {
            0 if low == 0.0 && !scale.log => [0.0, high + air],
            0 => [low - air, high + air],
            count => [-0.5, count as f64 - 0.5],
        };
        let end = |fixed: Option<f64>, fitted| {
            fixed.filter(|&end| scale.even(end).is_finite()).unwrap_or(scale.uneven(fitted))
        };
        let values = [end(axis.min, low), end(axis.max, high)];
        scale.values = if values[0] < values[1] { values } else { [values[0], values[0] + 1.0] };
        scale
    }

    pub fn pixel(&self, value: f64) -> f64 {
        self.to_pixels()(value)
    }

    /// The same, ready for many values.
    pub(crate) fn to_pixels(self) -> impl Fn(f64) -> f64 {
        let [low, high] = self.values.map(|end| self.even(end));
        let slope = (self.pixels[1] - self.pixels[0]) / (high - low);
        move |value| self.pixels[0] + (self.even(value) - low) * slope
    }

    pub fn value(&self, pixel: f64) -> f64 {
        let [low, high] = self.values.map(|end| self.even(end));
        self.uneven(low + (pixel - self.pixels[0]) / (self.pixels[1] - self.pixels[0]) * (high - low))
    }

    pub(crate) fn length(&self) -> f64 {
        (self.pixels[1] - self.pixels[0]).abs()
    }

    /// At most about `most` values with their labels.
    pub(crate) fn ticks(&self, axis: &Axis, most: usize) -> Vec<(f64, String)> {
        let [low, high] = self.values;
        let most = most.max(3);
        let inside = |(value, _): &(f64, String)| (low..=high).contains(value);
        if axis.hidden || !(high - low).is_normal() || high - low < 1e-12 * high.abs() {
            return Vec::new();
        }
        if !axis.categories.is_empty() {
            let named = axis.categories.iter().enumerate().map(|(place, name)| (place as f64, name.clone()));
            return named.filter(inside).step_by(((high - low) as usize).div_ceil(most).max(1)).collect();
        }
        let round = |unit: f64| RangedCoordf64::from(low / unit..high / unit).key_points(most);
        let written = |unit: f64, suffix: &str| {
            round(unit)
                .into_iter()
                .map(|count| (count * unit, short(count, (high - low) / unit) + suffix))
                .collect()
        };
        match axis.ticks {
            Ticks::Log if high >= 10.0 * low => {
                let decades = low.log10().floor() as i32..=high.log10().ceil() as i32;
                let count = decades.clone().count();
                let multiples: &[f64] = if 3 * count <= most + 3 { &[1.0, 2.0, 5.0] } else { &[1.0] };
                let powers = decades.step_by(count.div_ceil(most + 2).max(1)).map(|power| 10_f64.powi(power));
                let values = powers.flat_map(|power| multiples.iter().map(move |multiple| multiple * power));
                values.map(|value| (value, short(value, value))).filter(inside).collect()
            }
            Ticks::Plain | Ticks::Log => written(1.0, ""),
            Ticks::Whole => {
                let whole = round(1.0).into_iter().filter(|value| (value - value.round()).abs() < 1e-9);
                whole.map(|value| (value, short(value, high - low))).collect()
            }
            Ticks::Percent => written(0.01, "%"),
            Ticks::Duration => {
                let units = [(86_400.0, " d"), (3600.0, " h"), (60.0, " min")];
                let (unit, name) =
                    units.into_iter().find(|(unit, _)| high - low >= 4.0 * unit).unwrap_or((1.0, " s"));
                written(unit, name)
            }
        }
    }

    /// The value on an evenly spaced scale.
    #[inline(always)]
    fn even(&self, value: f64) -> f64 {
        if self.log { logarithm(value) } else { value }
    }

    fn uneven(&self, even: f64) -> f64 {
        if self.log { 10_f64.powf(even) } else { even }
    }
}

/// `f64::min` has a rule for NaN that WebAssembly lacks, so there it is a slow call.
#[inline(always)]
pub(crate) fn least(a: f64, b: f64) -> f64 {
    if b < a { b } else { a }
}

#[inline(always)]
pub(crate) fn most(a: f64, b: f64) -> f64 {
    if b > a { b } else { a }
}

/// Out of line, or the compiler takes the logarithm on every axis to spare itself a branch.
#[cold]
#[inline(never)]
fn logarithm(value: f64) -> f64 {
    std::hint::black_box(value).log10()
}

/// As short as it can be while ticks across `width` still differ.
fn short(value: f64, width: f64) -> String {
    match value.abs() {
        size if size < width * 1e-9 => "0".into(),
        size if width < size / 50.0 && size < 1e12 => ((value * 1e6).round() / 1e6).to_string(),
        size if (1e6..1e12).contains(&size) => number(value / 1e6) + "M",
        size if (1e3..1e6).contains(&size) && size.max(width) >= 1e4 => number(value / 1e3) + "k",
        _ => number(value),
    }
}
