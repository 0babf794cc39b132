//! Any value in any place gives a report or an error: no panic, no hang and no NaN.

use allot_cluster::{ClusterLab, Question, Scenario};
use allot_lab::testing::seeded;
use allot_lab::{Lab, Progress};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use serde_json::{Value, json};

use crate::files::{import, spark_log};

fn wild() -> impl Strategy<Value = Value> {
    let values = json!([
        0,
        0,
        1,
        -1,
        0.001,
        0.95,
        5e-324,
        1e-9,
        100,
        1000,
        1e9,
        1e10,
        1e300,
        u32::MAX,
        [],
        [0],
        [9],
        "",
        null
    ]);
    select(values.as_array().unwrap().clone())
}

fn tame() -> Value {
    let executor = |speed| json!({ "cores": 2, "memory": 2, "speed": speed });
    let task = |duration| json!({ "duration": duration, "cores": 1, "memory": 1 });
    let stages = json!([{ "tasks": [task(30), task(1), task(1)] }, { "parents": [0], "tasks": [task(2)] }]);
    let scenario: Scenario = serde_json::from_value(json!({
        "executors": [executor(1), executor(2)], "jobs": [{ "submit": 1, "deadline": 5, "stages": stages }],
        "streams": [{ "jobs": 2, "gap": 3, "stages": [{ "tasks": 3, "duration": 4, "memory": 1 }] }],
        "skew": 2, "hoarding": true, "quotas": true, "reputation": true, "splitting": "always", "replications": 2,
        "switches": [{ "at": 4, "policy": "auction", "bid": "load-aware" }],
    }))
    .unwrap();
    json!(scenario)
}

fn questions() -> Value {
    json!([
        { "dashboards": { "runs": [4, 6], "window": { "from": 3, "until": 50 } } }, { "dashboards": { "runs": [3] } },
        { "log": { "run": 5, "limit": 50, "filter": { "executor": 1, "job": "job", "from": 1 } } },
        { "log_csv": { "run": 4, "limit": 50 } }, { "decision": { "run": 3, "number": 4 } },
        { "decision": { "run": 4, "number": 1 } }, { "openmetrics": { "run": 6, "ends_at": 5 } }, { "credit": {} }, { "dilemma": {} },
    ])
}

/// The JSON pointer of every number and list.
fn places(value: &Value, path: &str) -> Vec<String> {
    let inner: Vec<String> = match value {
        Value::Object(fields) => {
            fields.iter().flat_map(|(key, inner)| places(inner, &format!("{path}/{key}"))).collect()
        }
        Value::Array(items) => {
            (0..items.len()).flat_map(|at| places(&items[at], &format!("{path}/{at}"))).collect()
        }
        _ => Vec::new(),
    };
    inner.into_iter().chain((value.is_number() || value.is_array()).then(|| path.into())).collect()
}

fn spoil(mut value: Value, changes: &[(Index, Value)]) -> Value {
    let places = places(&value, "");
    for (place, wild) in changes {
        if let Some(spot) = value.pointer_mut(&places[place.index(places.len())]) {
            *spot = wild.clone();
        }
    }
    value
}

/// serde writes a NaN or an infinity as null.
fn is_sound(value: &Value) -> bool {
    let may_be_missing = |key: &str| ["spans", "visit"].contains(&key);
    match value {
        Value::Null => false,
        Value::String(text) => {
            !text.split(|letter: char| !letter.is_alphabetic()).any(|word| word == "NaN" || word == "inf")
        }
        Value::Array(items) => items.iter().all(is_sound),
        Value::Object(fields) => {
            fields.iter().all(|(key, inner)| is_sound(inner) || inner.is_null() && may_be_missing(key))
        }
        _ => true,
    }
}

proptest! {
    #![proptest_config(seeded(800))]

    #[test]
    fn wild_scenarios(changes in vec((any::<Index>(), wild()), 1..3)) {
        let Ok(scenario) = serde_json::from_value::<Scenario>(spoil(tame(), &changes)) else { return Ok(()) };
        let Ok(report) = ClusterLab::run(&scenario, &mut Progress::ignored()) else { return Ok(()) };
        prop_assert!(is_sound(&json!(report)));
        prop_assert!(report.results.iter().all(|result| result.tasks_completed == report.results[0].tasks_completed));
        for question in serde_json::from_value::<Vec<Question>>(questions()).unwrap() {
            let answer = ClusterLab::ask(&scenario, question, &mut Progress::ignored());
            prop_assert!(answer.ok().is_none_or(|answer| is_sound(&json!(answer))));
        }
    }

    #[test]
    fn wild_questions(which in 0..7_usize, change in (any::<Index>(), wild())) {
        let Ok(question) = serde_json::from_value(spoil(questions()[which].take(), &[change])) else { return Ok(()) };
        let answer = ClusterLab::ask(&serde_json::from_value(tame()).unwrap(), question, &mut Progress::ignored());
        prop_assert!(answer.ok().is_none_or(|answer| is_sound(&json!(answer))));
    }

    #[test]
    fn wild_logs(changes in vec((any::<Index>(), wild()), 1..4), cut in 0..300_usize) {
        let events = spark_log().lines().map(|line| serde_json::from_str::<Value>(line).unwrap()).collect();
        let log: String = spoil(events, &changes).as_array().into_iter().flatten().map(|event| format!("{event}\n")).collect();
        if let Ok((scenario, _)) = import(&log.as_bytes()[..log.len().saturating_sub(cut)]) {
            prop_assert!(is_sound(&crate::results(&scenario)));
        }
    }

    #[test]
    fn wild_exercises(which in any::<Index>(), changes in vec((any::<Index>(), wild()), 1..3)) {
        let exercise = which.get(ClusterLab::EXERCISES);
        let drawn = json!((exercise.draw)(&mut allot_sim::stream(1, 0)));
        let Ok(scenario) = serde_json::from_value(spoil(drawn, &changes)) else { return Ok(()) };
        if let Ok(task) = (exercise.pose)(&scenario) {
            prop_assert_eq!(task.expects.mark(&task.expects.solution()), Ok(()));
        }
    }
}
