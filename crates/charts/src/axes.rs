//! What goes under the marks (the grid) and around them (ticks and labels).

use plotters::style::text_anchor::HPos;

use crate::chart::{Chart, Tone};
use crate::layout::{BLEED, LINE, Layout, View};
use crate::pen::{Pen, TEXT, fitted, text_width};
use crate::theme::Theme;

pub fn grid(pen: &Pen, layout: &Layout, chart: &Chart, theme: &Theme) {
    let [left, top, right, bottom] = layout.plot();
    let faint = theme.tone(Tone::Faint);
    for (value, _) in layout.x_ticks.iter().filter(|_| chart.x.categories.is_empty()) {
        let x = layout.x.pixel(*value);
        pen.fill([x - 0.25, top, x + 0.25, bottom], faint);
    }
    for (value, _) in layout.y_ticks.iter().filter(|_| chart.y.categories.is_empty()) {
        let y = layout.y.pixel(*value);
        pen.fill([left, y - 0.25, right, y + 0.25], faint);
    }
    if !chart.x.hidden {
        pen.fill([left, bottom, right, bottom + 0.75], theme.tone(Tone::Muted));
    }
}

pub fn frame(pen: &Pen, layout: &Layout, chart: &Chart, view: &View) {
    let [left, top, right, bottom] = layout.plot();
    // plotters cannot clip, so whatever strayed outside the plot is painted over.
    if !(chart.x.hidden && chart.y.hidden) {
        let side = if layout.zoomed { 0.0 } else { BLEED };
        for margin in [
            [0.0, 0.0, left - side, view.height],
            [right + side, 0.0, view.width, view.height],
            [0.0, 0.0, view.width, top - BLEED],
            [0.0, bottom + BLEED, view.width, view.height],
        ] {
            pen.fill(margin, view.theme.paper());
        }
    }
    let (ink, muted) = (view.theme.tone(Tone::Ink), view.theme.tone(Tone::Muted));
    let named = !chart.x.categories.is_empty();
    let room = if named { layout.x.length() / layout.x_ticks.len() as f64 - 2.0 } else { f64::MAX };
    for (value, label) in &layout.x_ticks {
        let label = fitted(label, room);
        let x = layout.x.pixel(*value).min(view.width - text_width(&label, TEXT) / 2.0);
        pen.text(&label, (x, bottom + BLEED + 7.0), HPos::Center, TEXT, muted);
    }
    for (value, label) in &layout.y_ticks {
        let label =
            if chart.y.categories.is_empty() { label.clone() } else { fitted(label, left - BLEED - 2.0) };
        pen.text(&label, (left - BLEED, layout.y.pixel(*value)), HPos::Right, TEXT, muted);
    }
    let under = bottom + BLEED + 8.0 + if chart.x.hidden { 0.0 } else { LINE };
    let label = fitted(&chart.x.label, view.width);
    let middle = left.midpoint(right).min(view.width - text_width(&label, TEXT) / 2.0);
    pen.text(&label, (middle, under), HPos::Center, TEXT, ink);
    // Upright above its axis, where it reads without a turn of the head.
    let start = if chart.square { (left - 2.0 * LINE).max(0.0) } else { 0.0 };
    pen.text(
        &fitted(&chart.y.label, view.width - start),
        (start, top - BLEED - LINE / 2.0),
        HPos::Left,
        TEXT,
        ink,
    );
}
