//! Scenarios and random trees for the tests.

#![allow(dead_code, reason = "each test file uses only some of these")]

use allot_lab::testing;
use allot_queueing::{ManagersLab, Report};
use proptest::prelude::*;
use serde_json::{Value, json};

pub fn flat(clusters: usize, modules: u32) -> Value {
    json!({ "children": vec![json!({ "modules": modules }); clusters] })
}

/// The paper's four clusters of 25 at a load of 0.8, with some fields changed.
pub fn fields(changes: Value) -> Value {
    let mut fields =
        json!({ "arrival_rate": 160, "module_rate": 2, "c1": 1250, "c2": 800, "tree": flat(4, 25) });
    for (name, value) in changes.as_object().unwrap() {
        fields[name] = value.clone();
    }
    fields
}

pub fn run(changes: Value) -> Report {
    testing::run::<ManagersLab>(fields(changes)).unwrap()
}

/// Lopsided trees in which about a third of the managers fail, some of them together.
pub fn trees() -> impl Strategy<Value = Value> {
    let failure = || prop::option::weighted(0.3, (0..12).prop_map(|time| f64::from(time) / 2.0));
    let cluster = (1..12_u32, 1..5_u32, failure()).prop_map(
        |(modules, demand, time)| json!({ "modules": modules, "demand": demand, "fails_at": time }),
    );
    cluster.prop_recursive(4, 24, 4, move |child| {
        (prop::collection::vec(child, 1..4), failure())
            .prop_map(|(children, time)| json!({ "children": children, "fails_at": time }))
    })
}

pub fn one_of(values: Value) -> impl Strategy<Value = Value> {
    prop::sample::select(values.as_array().unwrap().clone())
}
