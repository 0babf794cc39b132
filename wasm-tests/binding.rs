use allot_wasm::{Picture, Scenario, fresh_seed, import_file};
use js_sys::{Array, JSON, Reflect};
use serde_json::{Value, json};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

wasm_bindgen_test_configure!(run_in_browser);

fn to_js(value: &Value) -> JsValue {
    JSON::parse(&value.to_string()).unwrap()
}

fn run(json: &str) -> Result<String, JsValue> {
    Scenario::from_json(json.as_bytes())?.run(None)
}

fn property(object: &JsValue, name: &str) -> String {
    Reflect::get(object, &name.into()).unwrap().as_string().unwrap()
}

#[wasm_bindgen_test]
fn an_imported_game_is_solved() {
    let imported = import_file("game", b"3, 3\t1, 4\n4, 1\t2, 2", "", None).unwrap();
    let report: Value = serde_json::from_str(&run(&imported[0]).unwrap()).unwrap();
    assert_eq!(report["price_of_anarchy"], "3/2");
}

#[wasm_bindgen_test]
fn a_misspelt_field_is_an_error_with_its_path() {
    let scenario = json!({ "format": 1, "lab": "game", "row": [[1]], "column": [[1]], "fnie": 1 });
    let error = run(&scenario.to_string()).unwrap_err();
    assert!(error.is_instance_of::<js_sys::Error>());
    assert_eq!(property(&error, "path"), "fnie");
}

#[wasm_bindgen_test]
fn fresh_seeds_differ() {
    let seeds = [(); 4].map(|()| fresh_seed().unwrap());
    assert!(seeds.iter().any(|&seed| seed != seeds[0]));
}

/// Few boxes are drawn one by one and many as a bitmap. Either way they land where the scales say.
#[wasm_bindgen_test]
fn boxes_are_painted_at_the_screens_density() {
    for count in [2, 5000] {
        let edges = |from: u32| {
            (from..count + from).map(|edge| f64::from(edge) / f64::from(count)).collect::<Vec<_>>()
        };
        let boxes = json!({ "kind": "boxes", "x": edges(0), "x2": edges(1), "y": vec![0; count as usize], "y2": edges(1) });
        let series = [0xff0000; 8];
        let theme = json!({ "paper": 0xffffff, "ink": 0, "muted": 0, "line": 0xffffff, "accent": 0, "good": 0, "warn": 0, "bad": 0, "series": series });
        let view = json!({ "width": 300, "height": 200, "theme": theme });
        let picture =
            Picture::of(serde_json::from_value(json!({ "marks": [boxes] })).unwrap(), to_js(&view)).unwrap();

        let document = web_sys::window().unwrap().document().unwrap();
        let canvas: HtmlCanvasElement = document.create_element("canvas").unwrap().unchecked_into();
        picture.draw(canvas.clone(), 3.0).unwrap();
        let context: CanvasRenderingContext2d = canvas.get_context("2d").unwrap().unwrap().unchecked_into();
        let color_at = |x, y| {
            let pixel = Array::from(&picture.pixel_at(x, y).unwrap());
            let [left, top] = [0, 1].map(|axis| 3.0 * pixel.get(axis).as_f64().unwrap());
            context.get_image_data(left, top, 1.0, 1.0).unwrap().data().0
        };
        assert_eq!([canvas.width(), canvas.height()], [900, 600]);
        assert_eq!([color_at(0.8, 0.3), color_at(0.2, 0.9)], [[255, 0, 0, 255], [255; 4]]);
    }
}
