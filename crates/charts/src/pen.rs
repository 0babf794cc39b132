//! The few shapes that charts are made of, in CSS pixels, on any plotters backend.

use plotters::coord::Shift;
use plotters::element::DashedPathElement;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

pub type Point = (f64, f64);
/// Left, top, right, bottom.
pub type Rect = [f64; 4];
type Pixel = (i32, i32);

pub const TEXT: f64 = 12.5;
const FONT: &str = "'Inter Variable', Inter, system-ui, sans-serif";

/// A guess, because measuring through the DOM costs a reflow for every label.
pub fn text_width(text: &str, size: f64) -> f64 {
    let width = |letter: char| match letter {
        ' ' | '.' | ',' | ':' | '(' | ')' | 'i' | 'l' | 'j' | 't' | 'f' | 'r' => 0.34,
        'm' | 'w' | 'M' | '%' | 'ж' | 'ш' | 'щ' | 'ю' | 'ы' | 'М' | 'Ф' => 0.9,
        'W' | 'Ж' | 'Ш' | 'Щ' | 'Ю' | '\u{2e80}'.. => 1.0,
        _ if letter.is_lowercase() => 0.58,
        _ => 0.66,
    };
    text.chars().map(width).sum::<f64>() * size
}

/// Cut short with an ellipsis if it is wider than `room`.
pub fn fitted(text: &str, room: f64) -> String {
    if text_width(text, TEXT) <= room {
        return text.into();
    }
    let fits = |&(end, letter): &(usize, char)| {
        text_width(&text[..end + letter.len_utf8()], TEXT) + 0.7 * TEXT <= room
    };
    text.char_indices().take_while(fits).map(|(_, letter)| letter).chain(['…']).collect()
}

pub enum Stroke {
    Rect([Pixel; 2], ShapeStyle),
    Path(Vec<Pixel>, ShapeStyle),
    Dashes(Vec<Pixel>, u32, ShapeStyle),
    Polygon(Vec<Pixel>, ShapeStyle),
    Circle(Pixel, u32, ShapeStyle),
    Text(String, Pixel, TextStyle<'static>),
}

/// Hides the backend's type, so that the drawing code is compiled once for the canvas and for SVG.
pub trait Surface {
    fn apply(&self, stroke: Stroke);
}

impl<B: DrawingBackend> Surface for DrawingArea<B, Shift> {
    fn apply(&self, stroke: Stroke) {
        // A shape that a backend refuses is left out: the rest of the chart is still worth showing.
        let _ = match stroke {
            Stroke::Rect(corners, style) => self.draw(&Rectangle::new(corners, style)),
            Stroke::Path(points, style) => self.draw(&PathElement::new(points, style)),
            Stroke::Dashes(points, dash, style) => {
                self.draw(&DashedPathElement::new(points, dash, dash * 2 / 3, style))
            }
            Stroke::Polygon(points, style) => self.draw(&Polygon::new(points, style)),
            Stroke::Circle(centre, radius, style) => self.draw(&Circle::new(centre, radius, style)),
            Stroke::Text(text, at, style) => self.draw(&Text::new(text, at, style)),
        };
    }
}

pub struct Pen<'a> {
    pub surface: &'a dyn Surface,
    pub density: f64,
    pub text_density: f64,
}

impl Pen<'_> {
    pub fn fill(&self, [left, top, right, bottom]: Rect, color: RGBAColor) {
        let (from, to) = (self.pixel((left, top)), self.pixel((right, bottom)));
        self.surface
            .apply(Stroke::Rect([from, (to.0.max(from.0 + 1), to.1.max(from.1 + 1))], color.filled()));
    }

    pub fn line(&self, points: &[Point], color: RGBAColor, width: f64, dashed: bool) {
        let (points, style) = (self.pixels(points), color.stroke_width(self.length(width)));
        if points.len() > 1 {
            self.surface.apply(if dashed {
                Stroke::Dashes(points, self.length(6.0), style)
            } else {
                Stroke::Path(points, style)
            });
        }
    }

    pub fn outline(&self, corners: &[Point], color: RGBAColor, width: f64, dashed: bool) {
        // Going round the first side again closes the corner neatly.
        let again = if dashed { 1 } else { 2 };
        self.line(
            &corners.iter().chain(corners.iter().take(again)).copied().collect::<Vec<_>>(),
            color,
            width,
            dashed,
        );
    }

    pub fn polygon(&self, corners: &[Point], color: RGBAColor) {
        self.surface.apply(Stroke::Polygon(self.pixels(corners), color.filled()));
    }

    pub fn disc(&self, centre: Point, radius: f64, color: RGBAColor) {
        self.surface.apply(Stroke::Circle(self.pixel(centre), self.length(radius), color.filled()));
    }

    pub fn text(&self, text: &str, at: Point, align: HPos, size: f64, color: RGBAColor) {
        let style =
            (FONT, size * self.text_density).into_font().color(&color).pos(Pos::new(align, VPos::Center));
        let printable = text.chars().filter(|letter| !letter.is_control()).collect();
        self.surface.apply(Stroke::Text(printable, self.pixel(at), style));
    }

    /// Text on a patch of paper, so that a line or a box behind it does not spoil it.
    pub fn caption(&self, text: &str, (x, y): Point, ink: RGBAColor, paper: RGBAColor) {
        let half = text_width(text, TEXT) / 2.0 + 1.0;
        self.fill([x - half, y - 0.55 * TEXT, x + half, y + 0.55 * TEXT], RGBAColor { 3: 0.8, ..paper });
        self.text(text, (x, y), HPos::Center, TEXT, ink);
    }

    fn pixel(&self, (x, y): Point) -> Pixel {
        let whole = |length: f64| (length * self.density).round().clamp(-1e6, 1e6) as i32;
        (whole(x), whole(y))
    }

    fn pixels(&self, points: &[Point]) -> Vec<Pixel> {
        let mut pixels: Vec<_> =
            points.iter().filter(|(x, y)| !(x + y).is_nan()).map(|&point| self.pixel(point)).collect();
        pixels.dedup();
        pixels
    }

    fn length(&self, length: f64) -> u32 {
        (length * self.density).round().max(1.0) as u32
    }
}
