//! Where the plot sits inside the picture, given its labels and its legend.

use serde::Deserialize;

use crate::chart::{Chart, Kind, Mark};
use crate::legend;
use crate::pen::{Point, Rect, TEXT, text_width};
use crate::scale::{Scale, least, most};
use crate::theme::Theme;

/// One showing of a chart.
#[derive(Clone, Debug, Default, Deserialize)]
pub struct View {
    pub width: f64,
    pub height: f64,
    /// The part of the x axis that is zoomed into.
    pub window: Option<[f64; 2]>,
    pub theme: Theme,
}

/// Lets a point on the edge of the plot show whole.
pub(crate) const BLEED: f64 = 8.0;
pub(crate) const LINE: f64 = 20.0;

pub struct Layout {
    pub x: Scale,
    pub y: Scale,
    pub(crate) x_ticks: Vec<(f64, String)>,
    pub(crate) y_ticks: Vec<(f64, String)>,
    /// Each named mark, and where its entry starts.
    pub(crate) legend: Vec<(usize, Point)>,
    pub(crate) zoomed: bool,
}

impl Layout {
    pub fn of(chart: &Chart, view: &View) -> Self {
        let fit = |axis, which| Scale::fitting(axis, chart.marks.iter().flat_map(|mark| reach(mark, which)));
        let [mut x, mut y] = *chart.scales.get_or_init(|| [fit(&chart.x, 0), fit(&chart.y, 1)]);
        x.values = view.window.filter(|[from, to]| from < to).unwrap_or(x.values);

        let legend = legend::arrange(chart, view.width);
        let line_for = |label: &str| if label.is_empty() { 0.0 } else { LINE };
        let top = legend.last().map_or(0.0, |(_, (_, y))| y + LINE / 2.0 + 2.0)
            + line_for(&chart.y.label)
            + BLEED
            + 2.0;
        let bottom = view.height - BLEED - line_for(&chart.x.label) - if chart.x.hidden { 0.0 } else { LINE };
        let bottom = bottom.max(top + 1.0);
        let downwards = !chart.y.categories.is_empty();
        y.pixels = if downwards { [top, bottom] } else { [bottom, top] };
        let y_ticks = y.ticks(&chart.y, (y.length() / if downwards { 13.0 } else { 32.0 }) as usize);

        let widest = y_ticks.iter().map(|(_, label)| text_width(label, TEXT)).fold(0.0, f64::max);
        let left = chart.gutter.unwrap_or((widest + BLEED + 6.0).min(0.4 * view.width));
        x.pixels = [left, (view.width - BLEED - 6.0).max(left + 1.0)];
        if chart.square {
            square(&mut x, &mut y);
        }
        let x_ticks = x
            .ticks(&chart.x, (x.length() / if chart.x.categories.is_empty() { 52.0 } else { 22.0 }) as usize);
        Self { x, y, x_ticks, y_ticks, legend, zoomed: view.window.is_some() }
    }

    pub(crate) fn plot(&self) -> Rect {
        ordered([self.x.pixels[0], self.y.pixels[0], self.x.pixels[1], self.y.pixels[1]])
    }

    pub(crate) fn point(&self, x: f64, y: f64) -> Point {
        (self.x.pixel(x), self.y.pixel(y))
    }

    pub(crate) fn ends(&self, mark: &Mark, index: usize) -> [Point; 2] {
        let [x, y, x2, y2] = mark.span(index);
        [self.point(x, y), self.point(x2, y2)]
    }

    /// Visits the part of each box that is inside the plot, if any is.
    pub(crate) fn boxes(&self, mark: &Mark, mut visit: impl FnMut(usize, Rect)) {
        let (across, down, plot) = (self.x.to_pixels(), self.y.to_pixels(), self.plot());
        for index in 0..mark.len() {
            let [x, y, x2, y2] = mark.span(index);
            let [left, top, right, bottom] = ordered([across(x), down(y), across(x2), down(y2)]);
            let inside =
                [most(left, plot[0]), most(top, plot[1]), least(right, plot[2]), least(bottom, plot[3])];
            if inside[0] <= inside[2] && inside[1] <= inside[3] && !(x + y + x2 + y2).is_nan() {
                visit(index, inside);
            }
        }
    }
}

#[inline(always)]
fn ordered([x, y, x2, y2]: Rect) -> Rect {
    [least(x, x2), least(y, y2), most(x, x2), most(y, y2)]
}

/// The values that a mark reaches on the x axis (0) or the y axis (1).
fn reach(mark: &Mark, axis: usize) -> impl Iterator<Item = f64> {
    let (shapes, rules) =
        if mark.kind == Kind::Rules { (0, &[&mark.x, &mark.y][axis][..]) } else { (mark.len(), &[][..]) };
    let spans = (0..shapes).map(|index| mark.span(index));
    spans.flat_map(move |span| [span[axis], span[axis + 2]]).chain(rules.iter().copied())
}

/// Shortens whichever axis has the longer unit, about its middle.
fn square(x: &mut Scale, y: &mut Scale) {
    let unit = |scale: &Scale| scale.length() / (scale.values[1] - scale.values[0]);
    let common = unit(x).min(unit(y));
    for scale in [x, y] {
        let (middle, shrink) = (scale.pixels[0].midpoint(scale.pixels[1]), common / unit(scale));
        scale.pixels = scale.pixels.map(|end| middle + (end - middle) * shrink);
    }
}
