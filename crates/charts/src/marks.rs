//! How each kind of mark is painted.

use plotters::style::RGBAColor;
use plotters::style::text_anchor::HPos;

use crate::chart::{Kind, Mark, Shape, Tone};
use crate::layout::Layout;
use crate::pen::{Pen, Point, Rect, TEXT, fitted, text_width};
use crate::raster::{Canvas, Raster};
use crate::theme::Theme;

/// Past this many boxes in view, one bitmap is quicker than a call for each.
const CROWD: usize = 2000;

/// `levels` are the heights, in pixels, of the chart's level rules, which labels keep clear of.
pub fn draw(pen: &Pen, layout: &Layout, mark: &Mark, theme: &Theme, levels: &[f64], canvas: Option<&Canvas>) {
    let painter = Painter { pen, layout, mark, theme, levels };
    match mark.kind {
        Kind::Line | Kind::Steps => painter.line(),
        Kind::Band | Kind::Polygon => painter.area(),
        Kind::Points => painter.points(mark.shape.unwrap_or(Shape::Circle), mark.size.unwrap_or(4.5)),
        Kind::Boxes | Kind::Bars | Kind::Columns => painter.boxes(canvas),
        Kind::Segments | Kind::Arrows => painter.segments(),
        Kind::Rules => painter.rules(),
        Kind::Text => painter.text(),
    }
}

/// The labels of rules go over every mark.
pub fn caption_rules(pen: &Pen, layout: &Layout, mark: &Mark, theme: &Theme) {
    let [left, top, right, _] = layout.plot();
    let labels = mark.labels.iter().filter(|_| mark.kind == Kind::Rules);
    for ([(x, y), _], label) in rules(layout, mark).zip(labels).filter(|(_, label)| !label.is_empty()) {
        let label = fitted(label, (0.4 * (right - left)).max(170.0));
        let half = text_width(&label, TEXT) / 2.0 + 4.0;
        let at = (
            if x + 2.0 * half > right { x - half } else { x + half },
            if y - 9.0 < top { y + 9.0 } else { y - 9.0 },
        );
        pen.caption(&label, at, theme.tone(Tone::Ink), theme.paper());
    }
}

fn rules(layout: &Layout, mark: &Mark) -> impl Iterator<Item = [Point; 2]> {
    let [left, top, right, bottom] = layout.plot();
    let upright = mark.x.iter().map(|&x| layout.x.pixel(x)).map(move |x| [(x, top), (x, bottom)]);
    upright.chain(mark.y.iter().map(|&y| layout.y.pixel(y)).map(move |y| [(right, y), (left, y)]))
}

/// Areas are see-through unless the mark says otherwise.
pub fn fill_color(mark: &Mark, color: RGBAColor) -> RGBAColor {
    RGBAColor { 3: mark.opacity.unwrap_or(if mark.is_boxy() { 1.0 } else { 0.18 }), ..color }
}

pub fn symbol(
    pen: &Pen,
    shape: Shape,
    (x, y): Point,
    radius: f64,
    color: RGBAColor,
    hollow: bool,
    theme: &Theme,
) {
    let corners: &[Point] = match shape {
        Shape::Circle => &[],
        Shape::Square => &[(-0.9, -0.9), (0.9, -0.9), (0.9, 0.9), (-0.9, 0.9)],
        Shape::Diamond => &[(0.0, -1.3), (1.3, 0.0), (0.0, 1.3), (-1.3, 0.0)],
        Shape::Triangle => &[(0.0, -1.35), (1.2, 0.85), (-1.2, 0.85)],
    };
    let layer = |radius: f64, color| match shape {
        Shape::Circle => pen.disc((x, y), radius, color),
        _ => pen.polygon(
            &corners.iter().map(|(dx, dy)| (x + dx * radius, y + dy * radius)).collect::<Vec<_>>(),
            color,
        ),
    };
    layer(radius, color);
    if hollow {
        layer(radius - 1.75, theme.paper());
    }
}

struct Painter<'a> {
    pen: &'a Pen<'a>,
    layout: &'a Layout,
    mark: &'a Mark,
    theme: &'a Theme,
    levels: &'a [f64],
}

impl Painter<'_> {
    fn ends(&self, end: usize) -> impl DoubleEndedIterator<Item = Point> {
        (0..self.mark.len()).map(move |index| self.layout.ends(self.mark, index)[end])
    }

    fn color(&self, index: usize) -> RGBAColor {
        self.theme.of(self.mark, index)
    }

    /// Centred, but kept clear of the plot's sides.
    fn label(&self, index: usize, (x, y): Point, color: RGBAColor) {
        if let Some(label) = self.mark.labels.get(index).filter(|label| !label.is_empty()) {
            let ([left, top, right, _], half) = (self.layout.plot(), text_width(label, TEXT) / 2.0 - 6.0);
            self.pen.text(
                label,
                (x.min(right - half).max(left + half), y.max(top - 1.0)),
                HPos::Center,
                TEXT,
                color,
            );
        }
    }

    fn line(&self) {
        let mut points: Vec<Point> = Vec::new();
        for (x, y) in self.ends(0) {
            if let (Kind::Steps, Some(&(_, held))) = (self.mark.kind, points.last()) {
                points.push((x, held));
            }
            points.push((x, y));
        }
        // A missing value breaks the line.
        for stretch in points.split(|(x, y)| !(x + y).is_finite()) {
            self.pen.line(&thinned(stretch), self.color(0), self.mark.size.unwrap_or(2.0), self.mark.dashed);
        }
        self.mark.shape.inspect(|&shape| self.points(shape, 3.5));
    }

    fn area(&self) {
        let mut corners = thinned(&self.ends(0).collect::<Vec<_>>());
        if self.mark.kind == Kind::Band {
            corners.extend(thinned(&self.ends(1).rev().collect::<Vec<_>>()));
        }
        if !self.mark.hollow {
            self.pen.polygon(&corners, fill_color(self.mark, self.color(0)));
        }
        if self.mark.kind == Kind::Polygon && self.mark.size != Some(0.0) {
            let edge = RGBAColor { 3: 1.0, ..self.color(0) };
            self.pen.outline(&corners, edge, self.mark.size.unwrap_or(1.5), self.mark.dashed);
        }
    }

    fn points(&self, shape: Shape, radius: f64) {
        let [left, top, right, bottom] = self.layout.plot();
        let shown = |(x, y): Point| {
            (left - 1.0..=right + 1.0).contains(&x) && (top - 1.0..=bottom + 1.0).contains(&y)
        };
        for (index, (x, y)) in self.ends(0).enumerate().filter(|&(_, point)| shown(point)) {
            symbol(self.pen, shape, (x, y), radius, self.color(index), self.mark.hollow, self.theme);
            let above = y - radius - 9.0;
            self.label(
                index,
                (x, if above < top { y + radius + 10.0 } else { above }),
                self.theme.tone(Tone::Ink),
            );
        }
    }

    fn boxes(&self, canvas: Option<&Canvas>) {
        // Once the boxes in view prove a crowd, they all go to the bitmap.
        let (mut shown, mut raster) = (Vec::new(), None);
        self.layout.boxes(self.mark, |index, rect| match (&mut raster, canvas) {
            (Some(raster), _) => Raster::fill(raster, parted(rect), || self.color(index)),
            (None, Some(canvas)) if shown.len() == CROWD => {
                let raster = raster.insert(Raster::over(self.layout.plot(), canvas.sharpness));
                shown.push((index, parted(rect)));
                shown.drain(..).for_each(|(index, rect)| raster.fill(rect, || self.color(index)));
            }
            _ => shown.push((index, parted(rect))),
        });
        if let Some((raster, canvas)) = raster.zip(canvas) {
            (canvas.paste)(raster);
        }
        for (index, rect @ [left, top, right, bottom]) in shown {
            if self.mark.hollow {
                let corners = [(left, top), (right, top), (right, bottom), (left, bottom)];
                let width = self.mark.size.filter(|_| self.mark.kind == Kind::Boxes).unwrap_or(1.5);
                self.pen.outline(&corners, self.color(index), width, self.mark.dashed);
            } else {
                self.pen.fill(rect, self.color(index));
            }
            self.box_label(index, rect);
        }
    }

    fn box_label(&self, index: usize, [left, top, right, bottom]: Rect) {
        let Some(label) = self.mark.labels.get(index) else { return };
        let (width, middle) = (text_width(label, TEXT), (left.midpoint(right), top.midpoint(bottom)));
        let (ink, plot) = (self.theme.tone(Tone::Ink), self.layout.plot());
        let free_end = self.mark.x2.is_empty() && self.mark.y2.is_empty();
        if free_end && self.mark.kind == Kind::Bars && right + 5.0 + width < plot[2] + 8.0 {
            self.pen.text(label, (right + 5.0, middle.1), HPos::Left, TEXT, ink);
        } else if free_end
            && self.mark.kind == Kind::Columns
            && top - 10.0 > plot[1]
            && width < 1.4 * (right - left)
        {
            self.label(index, (middle.0, top - 9.0), ink);
        } else if width + 3.0 <= right - left && TEXT <= bottom - top {
            self.label(
                index,
                (middle.0, self.clear_of_levels(top, bottom)),
                if self.mark.hollow { ink } else { self.theme.text_on(self.color(index)) },
            );
        }
    }

    /// The middle of a box, or of its taller part if a rule would strike the label out.
    fn clear_of_levels(&self, top: f64, bottom: f64) -> f64 {
        let middle = top.midpoint(bottom);
        match self.levels.iter().find(|&level| (level - middle).abs() < TEXT / 2.0) {
            Some(&level) => level.midpoint(if level < middle { bottom } else { top }),
            None => middle,
        }
    }

    fn segments(&self) {
        let width = self.mark.size.unwrap_or(1.5);
        for (index, (from, to)) in self.ends(0).zip(self.ends(1)).enumerate() {
            let length = (to.0 - from.0).hypot(to.1 - from.1);
            let mut shaft_end = to;
            if self.mark.kind == Kind::Arrows && length > 0.0 {
                let head = (5.0 + 2.0 * width).min(length) / length;
                let (dx, dy) = ((to.0 - from.0) * head, (to.1 - from.1) * head);
                shaft_end = (to.0 - dx, to.1 - dy);
                let barb = |side: f64| (shaft_end.0 + side * dy, shaft_end.1 - side * dx);
                self.pen.polygon(&[to, barb(0.5), barb(-0.5)], self.color(index));
            }
            self.pen.line(&[from, shaft_end], self.color(index), width, self.mark.dashed);
            self.label(
                index,
                (from.0.midpoint(to.0), from.1.midpoint(to.1) - 10.0),
                self.theme.tone(Tone::Ink),
            );
        }
    }

    fn rules(&self) {
        for (index, ends) in rules(self.layout, self.mark).enumerate() {
            self.pen.line(&ends, self.color(index), self.mark.size.unwrap_or(1.25), self.mark.dashed);
        }
    }

    fn text(&self) {
        let plain = self.mark.color.is_none() && self.mark.colors.is_empty();
        for (index, (at, label)) in self.ends(0).zip(&self.mark.labels).enumerate() {
            let color = if plain { self.theme.tone(Tone::Ink) } else { self.color(index) };
            self.pen.text(label, at, HPos::Center, self.mark.size.unwrap_or(TEXT), color);
        }
    }
}

/// Leaves a hairline between neighbouring boxes that are large enough to spare it.
#[inline(always)]
fn parted([left, top, right, bottom]: Rect) -> Rect {
    let gap = |length: f64| if length > 6.0 { 0.5 } else { 0.0 };
    let (across, down) = (gap(right - left), gap(bottom - top));
    [left + across, top + down, right - across, bottom - down]
}

/// Of the points in one column of pixels, only the first, the extremes and the last can be seen.
fn thinned(points: &[Point]) -> Vec<Point> {
    let mut kept = Vec::new();
    for column in points.chunk_by(|a, b| a.0.floor() == b.0.floor()) {
        if let [first, _, _, _, .., last] = *column {
            let heights = || column.iter().map(|point| point.1);
            kept.extend([
                first,
                (first.0, heights().fold(f64::MAX, f64::min)),
                (last.0, heights().fold(f64::MIN, f64::max)),
                last,
            ]);
        } else {
            kept.extend(column);
        }
    }
    kept
}
