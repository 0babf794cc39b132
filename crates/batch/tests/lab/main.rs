mod files;
mod invariants;
mod model;
mod reference;
mod wild;

use allot_batch::BatchLab;
use allot_lab::testing::{exercises_mark_themselves, scenario};
use allot_lab::{File, Lab, Progress, Result};
use serde_json::{Value, json};

const POLICIES: [&str; 9] =
    ["fcfs", "lifo", "priority", "sjf", "easy", "conservative", "transfer-aware", "lp", "smart"];

fn run(fields: &Value) -> Result<Value> {
    allot_lab::testing::run::<BatchLab>(fields.clone()).map(|report| json!(report))
}

fn ask(fields: &Value, name: &str, details: Value) -> Result<Value> {
    let question =
        serde_json::from_value(json!({ name: details })).expect("the question has the lab's shape");
    let answer = BatchLab::ask(&scenario::<BatchLab>(fields.clone()), question, &mut Progress::ignored())?;
    Ok(json!(answer)[name].take())
}

fn import(name: &str, bytes: impl AsRef<[u8]>) -> Result<(Value, String)> {
    let read = BatchLab::import(&File { name, bytes: bytes.as_ref() }, None)?;
    Ok((json!(read.scenario), read.notes.join(" ")))
}

/// Each job is its submit time, run time, processors and estimate.
fn one_cluster(processors: u32, jobs: &[[u32; 4]], policies: &[&str]) -> Value {
    let job = |&[submit, runtime, processors, estimate]: &[u32; 4]| json!({ "submit": submit, "runtime": runtime, "processors": processors, "estimate": estimate });
    json!({ "clusters": [{ "processors": processors }], "jobs": jobs.iter().map(job).collect::<Vec<_>>(), "policies": policies })
}

fn list(value: &Value) -> &[Value] {
    value.as_array().expect("a list")
}

fn float(value: &Value) -> f64 {
    value.as_f64().expect("a number")
}

#[test]
fn exercises() {
    exercises_mark_themselves::<BatchLab>();
}
