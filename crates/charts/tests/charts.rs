use std::cell::Cell;

use allot_charts::{Canvas, Chart, Layout, Raster, View, draw, hit, svg};
use plotters::prelude::SVGBackend;
use serde_json::{Value, json};

fn shown(chart: Value) -> (Chart, View) {
    (serde_json::from_value(chart).unwrap(), View { width: 400.0, height: 300.0, ..View::default() })
}

#[test]
fn a_name_stays_text_in_svg() {
    let (chart, view) =
        shown(json!({ "marks": [{ "kind": "line", "x": [0, 1], "y": [0, 1], "name": "<script>&" }] }));
    let text = svg(&chart, &view);
    assert!(text.starts_with(r#"<svg width="400" height="300""#), "{text}");
    assert!(text.contains("&lt;script&gt;&amp;") && !text.contains("<script"));
}

#[test]
fn a_square_chart_has_equal_units() {
    let boxes = json!({ "kind": "boxes", "x": [0], "y": [0], "x2": [30], "y2": [7] });
    let (chart, view) = shown(json!({ "square": true, "marks": [boxes] }));
    let Layout { x, y, .. } = Layout::of(&chart, &view);
    assert!(((x.pixel(5.0) - x.pixel(0.0)) - (y.pixel(0.0) - y.pixel(5.0))).abs() < 1e-9);
}

#[test]
fn the_pointer_finds_the_box_under_it() {
    let boxes = json!({ "kind": "boxes", "x": [0, 2], "y": [0, 0], "x2": [2, 9], "y2": [9, 1] });
    let (chart, view) = shown(json!({ "marks": [boxes] }));
    let layout = Layout::of(&chart, &view);
    let under = |x, y| hit(&chart, &layout, layout.x.pixel(x), layout.y.pixel(y)).map(|hit| hit.index);
    assert_eq!([under(1.0, 5.0), under(5.0, 0.5), under(7.0, 7.0)], [Some(0), Some(1), None]);
}

#[test]
fn a_rule_through_a_box_does_not_strike_out_its_label() {
    let label_height = |level: f64| -> f64 {
        let boxes = json!({ "kind": "boxes", "x": [0], "y": [0], "x2": [9], "y2": [10], "labels": ["Job"] });
        let (chart, view) = shown(json!({ "marks": [boxes, { "kind": "rules", "x": [], "y": [level] }] }));
        let text = svg(&chart, &view);
        let tag = text[..text.find("Job").unwrap()].rsplit("<text").next().unwrap();
        tag.split(" y=\"").nth(1).unwrap().split('"').next().unwrap().parse().unwrap()
    };
    assert_eq!(label_height(2.0), label_height(8.0));
    assert!(label_height(4.9) < label_height(2.0) && label_height(2.0) < label_height(5.1));
}

#[test]
fn any_numbers_can_be_drawn() {
    let kinds = ["line", "steps", "band", "polygon", "points", "columns", "boxes", "arrows", "rules"];
    for values in [json!([]), json!([5]), json!([0, 0]), json!([-1e300, 1e300]), json!([1e-300, 2e-300])] {
        for ticks in ["plain", "whole", "percent", "duration", "log"] {
            let marks = kinds.map(|kind| json!({ "kind": kind, "x": values, "y": values, "dashed": true }));
            let (chart, view) = shown(json!({ "x": { "ticks": ticks }, "marks": marks }));
            assert!(svg(&chart, &view).trim_end().ends_with("</svg>"));
        }
    }
}

#[test]
fn a_crowd_of_slivers_colours_its_true_share_of_the_plot() {
    let lefts: Vec<f64> = (0..10_007).map(f64::from).collect();
    let rights: Vec<f64> = lefts.iter().map(|left| left + 0.3).collect();
    let (floor, ceiling) = (vec![0; lefts.len()], vec![1; lefts.len()]);
    let boxes = json!({ "kind": "boxes", "x": lefts, "x2": rights, "y": floor, "y2": ceiling });
    let (chart, view) =
        shown(json!({ "x": { "min": 0, "max": 10_007 }, "y": { "min": 0, "max": 1 }, "marks": [boxes] }));
    let share = Cell::new(0.0);
    let paste = &|Raster { pixels, .. }| {
        share.set(pixels.iter().filter(|[.., alpha]| *alpha > 0).count() as f64 / pixels.len() as f64);
    };
    let mut text = String::new();
    let backend = SVGBackend::with_string(&mut text, (400, 300));
    draw(&chart, &view, backend, 1.0, Some(&Canvas { paste, sharpness: 1.0 }));
    assert!((share.get() - 0.3).abs() < 0.03, "{}", share.get());
}
