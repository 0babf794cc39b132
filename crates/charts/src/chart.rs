//! How a view describes a chart.

use std::cell::OnceCell;

use schemars::JsonSchema;
use serde::Deserialize;

use crate::scale::Scale;

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Chart {
    pub x: Axis,
    pub y: Axis,
    /// Drawn in order, the last on top.
    pub marks: Vec<Mark>,
    /// Makes a unit as long on one axis as on the other, for geometry.
    pub square: bool,
    /// A fixed width for the y axis, so that charts one above another line up.
    pub gutter: Option<f64>,
    /// Fitted to the data once, and not at each step of a zoom.
    #[serde(skip)]
    pub(crate) scales: OnceCell<[Scale; 2]>,
}

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Axis {
    /// With its unit: "Time (s)".
    pub label: String,
    /// The ends of the axis. An end that is left out follows the data.
    pub min: Option<f64>,
    pub max: Option<f64>,
    /// Names for the positions 0, 1, 2 and so on. On the y axis they run downwards.
    pub categories: Vec<String>,
    pub ticks: Ticks,
    pub hidden: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Ticks {
    #[default]
    Plain,
    Whole,
    /// Shares from 0 to 1, written as percentages.
    Percent,
    /// Seconds, written as seconds, minutes, hours or days.
    Duration,
    Log,
}

/// Many shapes of one kind. Shape i takes entry i of each list.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct Mark {
    pub kind: Kind,
    pub x: Vec<f64>,
    pub y: Vec<f64>,
    #[serde(default)]
    pub x2: Vec<f64>,
    #[serde(default)]
    pub y2: Vec<f64>,
    /// Puts the mark in the legend.
    pub name: Option<String>,
    pub color: Option<Color>,
    /// A place in the palette for each shape, in place of `color`.
    #[serde(default)]
    pub colors: Vec<u32>,
    /// From 0 (a pale tint) to 1 (the full colour) for each box, for heat maps.
    #[serde(default)]
    pub shades: Vec<f64>,
    /// Written in a box or by a bar if there is room, above a point, along a rule, or as the text itself.
    #[serde(default)]
    pub labels: Vec<String>,
    /// The width of a line, the radius of a point, the size of a text, or the thickness of a bar (0 to 1).
    pub size: Option<f64>,
    pub opacity: Option<f64>,
    #[serde(default)]
    pub dashed: bool,
    /// Outline only.
    #[serde(default)]
    pub hollow: bool,
    /// For points; on a line it marks every vertex.
    pub shape: Option<Shape>,
    /// Ignored by the pointer: a backdrop or a guide.
    #[serde(default)]
    pub quiet: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    Line,
    /// A line that holds each y until the next x.
    Steps,
    /// The area between y and y2 (0 when left out).
    Band,
    Polygon,
    Points,
    /// Upright, centred on x, from y2 (0 when left out) to y.
    Columns,
    /// Lying, centred on y, from x2 (0 when left out) to x.
    Bars,
    /// From the corner (x, y) to the corner (x2, y2).
    Boxes,
    /// From (x, y) to (x2, y2): intervals, edges.
    Segments,
    Arrows,
    /// Across the whole plot at each x, and at each y.
    Rules,
    Text,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(untagged)]
pub enum Color {
    /// A place in the palette, which repeats.
    Series(u32),
    Tone(Tone),
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Tone {
    Ink,
    Muted,
    Faint,
    Accent,
    Good,
    Warn,
    Bad,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Shape {
    Circle,
    Square,
    Diamond,
    Triangle,
}

impl Mark {
    pub(crate) fn len(&self) -> usize {
        self.x.len().min(self.y.len())
    }

    pub(crate) fn is_boxy(&self) -> bool {
        matches!(self.kind, Kind::Boxes | Kind::Bars | Kind::Columns)
    }

    /// Two opposite corners of shape `index`, in the data's units. For a point they are the same.
    #[inline(always)]
    pub(crate) fn span(&self, index: usize) -> [f64; 4] {
        let (x, y) = (self.x[index], self.y[index]);
        let (x2, y2) = (self.x2.get(index).copied(), self.y2.get(index).copied());
        let half = self.size.unwrap_or(0.7) / 2.0;
        match self.kind {
            Kind::Columns => [x - half, y2.unwrap_or(0.0), x + half, y],
            Kind::Bars => [x2.unwrap_or(0.0), y - half, x, y + half],
            Kind::Band => [x, y, x, y2.unwrap_or(0.0)],
            _ => [x, y, x2.unwrap_or(x), y2.unwrap_or(y)],
        }
    }
}
