//! The page's colours, which it hands over so that they are defined once.

use plotters::style::RGBAColor;
use serde::Deserialize;

use crate::chart::{Color, Mark, Tone};

/// Each colour is 0xRRGGBB.
#[derive(Clone, Debug, Default, Deserialize)]
pub struct Theme {
    paper: u32,
    ink: u32,
    muted: u32,
    line: u32,
    accent: u32,
    good: u32,
    warn: u32,
    bad: u32,
    series: [u32; 8],
}

impl Theme {
    pub fn paper(&self) -> RGBAColor {
        rgb(self.paper)
    }

    pub fn tone(&self, tone: Tone) -> RGBAColor {
        rgb(match tone {
            Tone::Ink => self.ink,
            Tone::Muted => self.muted,
            Tone::Faint => self.line,
            Tone::Accent => self.accent,
            Tone::Good => self.good,
            Tone::Warn => self.warn,
            Tone::Bad => self.bad,
        })
    }

    /// The colour of one shape of a mark.
    pub fn of(&self, mark: &Mark, index: usize) -> RGBAColor {
        let full = match mark.colors.get(index).map(|&place| Color::Series(place)).or(mark.color) {
            Some(Color::Series(place)) => rgb(self.series[place as usize % self.series.len()]),
            Some(Color::Tone(tone)) => self.tone(tone),
            None => rgb(self.series[0]),
        };
        let shaded = |shade: &f64| mix(self.paper(), full, 0.08 + 0.92 * shade.clamp(0.0, 1.0));
        RGBAColor { 3: mark.opacity.unwrap_or(1.0), ..mark.shades.get(index).map_or(full, shaded) }
    }

    /// Black or white, whichever reads better on `fill`.
    pub fn text_on(&self, fill: RGBAColor) -> RGBAColor {
        let RGBAColor(red, green, blue, _) = mix(self.paper(), fill, fill.3);
        let light = |channel: u8| (f64::from(channel) / 255.0).powi(2);
        rgb(if 0.21 * light(red) + 0.72 * light(green) + 0.07 * light(blue) > 0.22 {
            0x10_1418
        } else {
            0xff_ffff
        })
    }
}

fn rgb(color: u32) -> RGBAColor {
    let [_, red, green, blue] = color.to_be_bytes();
    RGBAColor(red, green, blue, 1.0)
}

fn mix(from: RGBAColor, to: RGBAColor, share: f64) -> RGBAColor {
    let channel =
        |from: u8, to: u8| (f64::from(from) + (f64::from(to) - f64::from(from)) * share + 0.5) as u8;
    RGBAColor(channel(from.0, to.0), channel(from.1, to.1), channel(from.2, to.2), 1.0)
}
