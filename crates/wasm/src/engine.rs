//! Reports cross as JSON text: `JSON.parse` builds a large one several times faster than a call for each
//! field, and text goes from a worker to the page without being walked again.

use allot_engine::{Tape, Watcher};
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

/// A scenario that has crossed into the engine. Solving it uses it up.
#[wasm_bindgen]
pub struct Scenario(Tape);

#[wasm_bindgen]
impl Scenario {
    /// As UTF-8 bytes, because the glue would copy a string one letter at a time.
    #[wasm_bindgen(js_name = fromJson)]
    pub fn from_json(json: &[u8]) -> Result<Self, JsValue> {
        Tape::parse(str::from_utf8(json).map_err(JsError::from)?).map(Self).map_err(refusal)
    }

    #[wasm_bindgen(js_name = fromTape)]
    pub fn from_tape(marks: Vec<u32>, numbers: Vec<f64>, words: &str) -> Result<Self, JsValue> {
        Tape::from_parts(marks, numbers, words).map(Self).map_err(refusal)
    }

    pub fn run(self, listener: Option<OnProgress>) -> Result<String, JsValue> {
        self.0.run(&mut Throttled::new(listener)).map_err(refusal)
    }

    pub fn ask(self, question: &str, listener: Option<OnProgress>) -> Result<String, JsValue> {
        self.0.ask(question, &mut Throttled::new(listener)).map_err(refusal)
    }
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
