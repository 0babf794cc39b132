//! Scenarios and reports cross as JSON text: `JSON.parse` builds a large report several times faster
//! than a call for each field, and text goes from a worker to the page without being walked again.
//! A scenario to solve comes as UTF-8 bytes, because the glue copies a string one letter at a time.

use allot_engine::Watcher;
use js_sys::Function;
use wasm_bindgen::prelude::*;
// The clock that microlp links as well, so that every slice has the same imports.
use web_time::{Duration, Instant};

use crate::refusal;

const BETWEEN_NEWS: Duration = Duration::from_millis(80);

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(extends = Function, typescript_type = "(done: number, snapshot?: string) => void")]
    pub type OnProgress;
}

struct Throttled {
    listener: Option<OnProgress>,
    last: Instant,
}

impl Throttled {
    fn new(listener: Option<OnProgress>) -> Self {
        Self { listener, last: Instant::now() }
    }
}

impl Watcher for Throttled {
    fn hear(&mut self, done: f64, snapshot: Option<&dyn Fn() -> String>) {
        if let Some(listener) = &self.listener
            && self.last.elapsed() >= BETWEEN_NEWS
        {
            // A listener's fault must not spoil the run.
            let _ = listener.call2(&JsValue::NULL, &done.into(), &snapshot.map(|report| report()).into());
            self.last = Instant::now();
        }
    }
}

fn text(bytes: &[u8]) -> Result<&str, JsError> {
    Ok(str::from_utf8(bytes)?)
}

#[wasm_bindgen]
pub fn run(scenario: &[u8], listener: Option<OnProgress>) -> Result<String, JsValue> {
    allot_engine::run(text(scenario)?, &mut Throttled::new(listener)).map_err(refusal)
}

#[wasm_bindgen]
pub fn ask(scenario: &[u8], question: &str, listener: Option<OnProgress>) -> Result<String, JsValue> {
    allot_engine::ask(text(scenario)?, question, &mut Throttled::new(listener)).map_err(refusal)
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

#[wasm_bindgen]
pub fn teach(request: &str) -> Result<String, JsValue> {
    #[cfg(feature = "lessons")]
    let response = allot_lessons::teach(request);
    #[cfg(not(feature = "lessons"))]
    let response = Err(allot_engine::Error::at(request, "This slice of the engine holds no lessons."));
    response.map_err(refusal)
}
