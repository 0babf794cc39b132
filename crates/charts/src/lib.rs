//! Charts, described as data and drawn with plotters on any of its backends.
//!
//! A view describes a [`Chart`]; a [`Layout`] fixes its scales for one size; [`draw`] paints it,
//! and [`hit`] finds what lies under the pointer. All lengths are CSS pixels.

mod axes;
mod chart;
mod hit;
mod layout;
mod legend;
mod marks;
mod pen;
mod raster;
mod scale;
mod theme;

use plotters::prelude::{DrawingBackend, IntoDrawingArea, SVGBackend};

pub use chart::Chart;
pub use hit::{Hit, hit};
pub use layout::{Layout, View};
pub use raster::{Canvas, Raster};

use chart::Kind;
use pen::Pen;

/// `density` is backend pixels to one CSS pixel.
pub fn draw<B: DrawingBackend>(
    chart: &Chart,
    view: &View,
    backend: B,
    density: f64,
    canvas: Option<&Canvas>,
) {
    let area = backend.into_drawing_area();
    paint(chart, view, &Pen { surface: &area, density, text_density: density }, canvas);
}

pub fn svg(chart: &Chart, view: &View) -> String {
    // plotters rounds to whole pixels, so draw large and let the view box shrink it.
    const DENSITY: f64 = 4.0;
    // Its SVG backend divides font sizes by this.
    const FONT_SHRINKAGE: f64 = 1.24;
    let (width, height) = ((view.width * DENSITY) as u32, (view.height * DENSITY) as u32);
    let mut text = String::new();
    {
        let area = SVGBackend::with_string(&mut text, (width, height)).into_drawing_area();
        paint(
            chart,
            view,
            &Pen { surface: &area, density: DENSITY, text_density: DENSITY * FONT_SHRINKAGE },
            None,
        );
    }
    let sized = |width: f64, height: f64| format!(r#"width="{width}" height="{height}""#);
    text.replacen(&sized(width.into(), height.into()), &sized(view.width, view.height), 1)
}

fn paint(chart: &Chart, view: &View, pen: &Pen, canvas: Option<&Canvas>) {
    let layout = Layout::of(chart, view);
    pen.fill([0.0, 0.0, view.width, view.height], view.theme.paper());
    axes::grid(pen, &layout, chart, &view.theme);
    let rules = chart.marks.iter().filter(|mark| mark.kind == Kind::Rules);
    let levels: Vec<f64> = rules.flat_map(|mark| &mark.y).map(|&y| layout.y.pixel(y)).collect();
    for mark in &chart.marks {
        marks::draw(pen, &layout, mark, &view.theme, &levels, canvas);
    }
    for mark in &chart.marks {
        marks::caption_rules(pen, &layout, mark, &view.theme);
    }
    axes::frame(pen, &layout, chart, view);
    legend::draw(pen, &layout, chart, view);
}
