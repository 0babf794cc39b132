mod by_hand;
mod files;
mod invariants;
mod theory;
mod wild;

use allot_cluster::ClusterLab;
use allot_lab::testing::{exercises_mark_themselves, run, scenario};
use allot_lab::{Lab, Progress, Result};
use serde_json::{Value, json};

fn results(fields: &Value) -> Value {
    json!(run::<ClusterLab>(fields.clone()).unwrap().results)
}

/// The mean of one measure under each policy.
fn means(fields: &Value, measure: &str) -> Vec<f64> {
    list(&results(fields)).iter().map(|result| float(&result[measure]["mean"])).collect()
}

fn ask(fields: &Value, name: &str, details: Value) -> Result<Value> {
    let question = serde_json::from_value(json!({ name: details })).unwrap();
    let answer =
        ClusterLab::ask(&scenario::<ClusterLab>(fields.clone()), question, &mut Progress::ignored())?;
    Ok(json!(answer)[name].take())
}

fn dashboard(fields: &Value, run: usize) -> Value {
    ask(fields, "dashboards", json!({ "runs": [run] })).unwrap()[0].take()
}

/// The report of the lab that a decision opens in.
fn visited<L: Lab>(decision: &Value) -> Value {
    assert_eq!(decision["visit"]["lab"], L::NAME);
    json!(run::<L>(serde_json::from_str(decision["visit"]["fields"].as_str().unwrap()).unwrap()).unwrap())
}

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

fn float(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

fn whole(value: &Value) -> usize {
    value.as_u64().unwrap() as usize
}

/// `fields`, with `changes` laid over them.
fn with(fields: &Value, changes: Value) -> Value {
    let mut fields = fields.clone();
    fields.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    fields
}

#[test]
fn exercises() {
    exercises_mark_themselves::<ClusterLab>();
}
