//! What the targets share.

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::time::{Duration, Instant};

use allot_engine::{Watcher, run};

const PATIENCE: Duration = Duration::from_millis(20);

struct Impatient(Instant);

impl Watcher for Impatient {
    fn hear(&mut self, done: f64, _: Option<&dyn Fn() -> String>) {
        assert!(!done.is_nan(), "progress is a share");
        if self.0.elapsed() > PATIENCE {
            // Unlike a panic, this passes by the hook with which the fuzzer hears of a crash.
            resume_unwind(Box::new(()));
        }
    }
}

/// Long work is given up at its next word of progress, so a time-out means work that gives none.
pub fn run_briefly(scenario: &str) {
    let _ = catch_unwind(AssertUnwindSafe(|| run(scenario, &mut Impatient(Instant::now()))));
}

/// Cuts `recipe` into edits of three bytes: two choose a value in `json`, and one what to do to it.
pub fn spoil(json: &mut serde_json::Value, recipe: &[u8]) {
    use serde_json::Value;

    const WILD: [&str; 20] = [
        "0",
        "1",
        "2",
        "3",
        "-1",
        "0.5",
        "0.001",
        "1e-9",
        "1e-300",
        "7",
        "64",
        "1000",
        "1e6",
        "1e9",
        "1e15",
        "1e300",
        "4294967295",
        "null",
        "\"\"",
        "\"1/3\"",
    ];
    fn paths(json: &Value, path: String, found: &mut Vec<String>) {
        match json {
            Value::Array(list) => list
                .iter()
                .enumerate()
                .take(8)
                .for_each(|(at, item)| paths(item, format!("{path}/{at}"), found)),
            Value::Object(fields) => {
                fields.iter().for_each(|(key, item)| paths(item, format!("{path}/{key}"), found))
            }
            _ => {}
        }
        found.push(path);
    }

    for edit in recipe.chunks_exact(3).take(8) {
        let mut found = Vec::new();
        paths(json, String::new(), &mut found);
        let place = usize::from(u16::from_le_bytes([edit[0], edit[1]])) % found.len();
        let choice = usize::from(edit[2]);
        match json.pointer_mut(&found[place]) {
            Some(Value::Array(list)) if choice % 2 == 0 => list.truncate(choice / 2 % 4),
            Some(Value::Array(list)) => list.extend(list.first().cloned()),
            Some(Value::Bool(flag)) => *flag = !*flag,
            Some(Value::Object(_)) | None => {}
            Some(value) => *value = serde_json::from_str(WILD[choice % WILD.len()]).unwrap(),
        }
    }
}
