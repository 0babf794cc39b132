//! The named marks, in rows above the plot.

use plotters::style::text_anchor::HPos;

use crate::chart::{Chart, Kind, Shape, Tone};
use crate::layout::{LINE, Layout, View};
use crate::marks::{fill_color, symbol};
use crate::pen::{Pen, Point, TEXT, fitted, text_width};

const SWATCH: f64 = 18.0;

pub fn arrange(chart: &Chart, width: f64) -> Vec<(usize, Point)> {
    let (mut x, mut y) = (0.0, LINE / 2.0);
    let named = chart.marks.iter().enumerate().filter_map(|(index, mark)| Some((index, mark.name.as_ref()?)));
    named
        .map(|(index, name)| {
            let needs = SWATCH + 5.0 + text_width(name, TEXT);
            if x > 0.0 && x + needs > width {
                (x, y) = (0.0, y + LINE);
            }
            let start = (x, y);
            x += needs + 14.0;
            (index, start)
        })
        .collect()
}

pub fn draw(pen: &Pen, layout: &Layout, chart: &Chart, View { theme, width, .. }: &View) {
    for &(index, (x, y)) in &layout.legend {
        let mark = &chart.marks[index];
        let (color, middle) = (theme.of(mark, 0), (x + SWATCH / 2.0, y));
        match mark.kind {
            Kind::Line | Kind::Steps | Kind::Segments | Kind::Arrows | Kind::Rules => {
                pen.line(&[(x, y), (x + SWATCH, y)], color, 2.0, mark.dashed);
                mark.shape.inspect(|&shape| symbol(pen, shape, middle, 3.5, color, mark.hollow, theme));
            }
            Kind::Points => {
                symbol(pen, mark.shape.unwrap_or(Shape::Circle), middle, 5.0, color, mark.hollow, theme)
            }
            _ if mark.hollow => symbol(pen, Shape::Square, middle, 6.5, color, true, theme),
            _ => pen.fill([x + 3.0, y - 6.0, x + SWATCH - 3.0, y + 6.0], fill_color(mark, color)),
        }
        let name = fitted(mark.name.as_deref().unwrap_or_default(), width - x - SWATCH - 5.0);
        pen.text(&name, (x + SWATCH + 5.0, y), HPos::Left, TEXT, theme.tone(Tone::Ink));
    }
}
