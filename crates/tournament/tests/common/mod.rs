#![allow(dead_code, reason = "each test file uses its own part")]

use allot_lab::testing::{run, scenario};
use allot_lab::{Lab, Progress, Result};
use allot_tournament::TournamentLab;
use serde_json::{Value, json};

pub fn report(mut fields: Value) -> Value {
    if fields["strategies"].is_null() {
        fields["strategies"] = json!(["grudger"]);
    }
    json!(run::<TournamentLab>(fields).unwrap())
}

pub fn ask(fields: Value, question: Value) -> Result<Value> {
    let question = serde_json::from_value(question).unwrap();
    TournamentLab::ask(&scenario::<TournamentLab>(fields), question, &mut Progress::ignored())
        .map(|answer| json!(answer))
}

pub fn payoffs([temptation, reward, punishment, sucker]: [i32; 4]) -> Value {
    json!({ "temptation": temptation, "reward": reward, "punishment": punishment, "sucker": sucker })
}

pub fn float(value: &Value) -> f64 {
    value.as_f64().unwrap_or_else(|| panic!("{value} is not a number"))
}

pub fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

#[track_caller]
pub fn assert_near(value: &Value, expected: f64, within: f64) {
    assert!((float(value) - expected).abs() <= within, "{value} should be {expected}");
}

/// The key of every built-in strategy.
pub fn keys() -> Vec<String> {
    list(&report(json!({}))["cast"]).iter().map(|profile| profile["key"].as_str().unwrap().into()).collect()
}
