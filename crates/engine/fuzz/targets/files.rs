//! Any bytes, opened in every lab, give an error or a scenario that can be read back and run.

#![no_main]

use allot_engine::{complete, import, names};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for lab in names() {
        if let Ok(opened) = import(lab, bytes, "", None) {
            complete(&opened.scenario).expect("an imported scenario can be read back");
            allot_fuzz::run_briefly(&opened.scenario);
        }
    }
});
