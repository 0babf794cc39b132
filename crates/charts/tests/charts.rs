use allot_charts::{Chart, Layout, View, hit, svg};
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
