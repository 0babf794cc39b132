//! The engine and the charts as JavaScript sees them. Conversions only.

mod engine;
mod picture;
mod text;

pub use engine::{Scenario, complete, import_file, teach};
pub use picture::Picture;
pub use text::{fresh_seed, read_number, write_csv, write_duration, write_interval, write_number};

use js_sys::Reflect;
use wasm_bindgen::JsValue;

/// An `Error` with a `path`.
fn refusal(error: allot_engine::Error) -> JsValue {
    let thrown = js_sys::Error::new(&error.message);
    // Setting a property on a fresh object cannot fail.
    let _ = Reflect::set(&thrown, &"path".into(), &error.path.into());
    thrown.into()
}
