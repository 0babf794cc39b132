//! What the editors need of Rust between runs.

use allot_lab::words;
use js_sys::Function;
use wasm_bindgen::prelude::*;

/// The number that a student typed. Throws with the reason if it is not one.
#[wasm_bindgen(js_name = readNumber)]
pub fn read_number(text: &str) -> Result<f64, JsError> {
    Ok(allot_exact::read_float(text, None)?)
}

/// A number as the engine's own sentences write it.
#[wasm_bindgen(js_name = writeNumber)]
pub fn write_number(value: f64) -> String {
    words::number(value)
}

#[wasm_bindgen(js_name = writeDuration)]
pub fn write_duration(seconds: f64) -> String {
    words::duration(seconds)
}

#[wasm_bindgen(js_name = writeInterval)]
pub fn write_interval(
    mean: f64,
    high: f64,
    #[wasm_bindgen(unchecked_param_type = "(value: number) => string")] write: &Function,
) -> String {
    let write =
        |value: f64| write.call1(&JsValue::NULL, &value.into()).ok().and_then(|text| text.as_string());
    words::interval(mean, high, &|value| write(value).unwrap_or_default())
}

#[wasm_bindgen(js_name = writeCsv)]
pub fn write_csv(
    #[wasm_bindgen(unchecked_param_type = "string[][]")] rows: JsValue,
) -> Result<String, JsValue> {
    Ok(allot_tables::write_csv(&serde_wasm_bindgen::from_value::<Vec<Vec<String>>>(rows)?))
}

/// The only entropy in the project. Six digits are easy to read out in a class.
#[wasm_bindgen(js_name = freshSeed)]
pub fn fresh_seed() -> Result<u32, JsError> {
    getrandom::u32().map(|bits| bits % 1_000_000).map_err(|error| JsError::new(&error.to_string()))
}
