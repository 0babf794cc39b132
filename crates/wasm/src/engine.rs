//! Scenarios and reports cross as JSON text: `JSON.parse` builds a large report several times faster
//! than a call for each field, and text goes from a worker to the page without being walked again.

use allot_engine::Watcher;
use js_sys::{Date, Function};
use wasm_bindgen::prelude::*;

use crate::refusal;

const MILLISECONDS_BETWEEN_NEWS: f64 = 80.0;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(extends = Function, typescript_type = "(done: number, snapshot?: string) => void")]
    pub type OnProgress;
}

struct Throttled {
    listener: Option<OnProgress>,
    last: f64,
}

impl Throttled {
    fn new(listener: Option<OnProgress>) -> Self {
        Self { listener, last: Date::now() }
    }
}

impl Watcher for Throttled {
    fn hear(&mut self, done: f64, snapshot: Option<&dyn Fn() -> String>) {
        if let Some(listener) = &self.listener
            && Date::now() - self.last >= MILLISECONDS_BETWEEN_NEWS
        {
            // A listener's fault must not spoil the run.
            let _ = listener.call2(&JsValue::NULL, &done.into(), &snapshot.map(|report| report()).into());
            self.last = Date::now();
        }
    }
}

#[wasm_bindgen]
pub fn run(scenario: &str, listener: Option<OnProgress>) -> Result<String, JsValue> {
    allot_engine::run(scenario, &mut Throttled::new(listener)).map_err(refusal)
}

#[wasm_bindgen]
pub fn ask(scenario: &str, question: &str, listener: Option<OnProgress>) -> Result<String, JsValue> {
    allot_engine::ask(scenario, question, &mut Throttled::new(listener)).map_err(refusal)
}

#[wasm_bindgen]
pub fn complete(scenario: &str) -> Result<String, JsValue> {
    allot_engine::complete(scenario).map_err(refusal)
}

/// The scenario, followed by the notes.
#[wasm_bindgen(js_name = importFile)]
pub fn import_file(
    lab: &str,
    bytes: &[u8],
    name: &str,
    current: Option<String>,
) -> Result<Vec<String>, JsValue> {
    let import = allot_engine::import(lab, bytes, name, current.as_deref()).map_err(refusal)?;
    Ok([import.scenario].into_iter().chain(import.notes).collect())
}
