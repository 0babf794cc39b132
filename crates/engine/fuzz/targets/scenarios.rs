//! Any text as a scenario, and any preset with a few wild values in it, is solved or refused.

#![no_main]

use std::fs::{read_dir, read_to_string};
use std::sync::LazyLock;

use allot_engine::{complete, names};
use allot_fuzz::{run_briefly, spoil};
use serde_json::Value;

/// With their defaults written out, so that those are spoilt too.
static PRESETS: LazyLock<Vec<Value>> = LazyLock::new(|| {
    let folder = |lab| read_dir(format!("{}/../../../examples/{lab}", env!("CARGO_MANIFEST_DIR"))).unwrap();
    let mut paths: Vec<_> = names().into_iter().flat_map(folder).map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    let preset = |path| serde_json::from_str(&complete(&read_to_string(path).ok()?).ok()?).ok();
    paths.into_iter().filter_map(preset).collect()
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    match bytes {
        [b'{', ..] => run_briefly(&String::from_utf8_lossy(bytes)),
        [preset, recipe @ ..] => {
            let mut scenario = PRESETS[usize::from(*preset) % PRESETS.len()].clone();
            spoil(&mut scenario, recipe);
            run_briefly(&scenario.to_string());
        }
        [] => {}
    }
});
