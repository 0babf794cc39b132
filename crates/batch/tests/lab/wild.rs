//! Wild values give a report or an error: never a panic, a hang or a NaN.

use allot_batch::{BatchLab, Scenario};
use allot_lab::Lab;
use allot_lab::testing::seeded;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use serde_json::{Value, json};

use crate::{POLICIES, ask, import, run};

fn tame() -> Value {
    let job = json!({
        "submit": 1, "runtime": 5, "processors": 3, "estimate": 8, "number": 1, "priority": 1, "speed": 0,
        "memory": 1, "coupling": 0.2, "input": 10, "output": 10,
    });
    let cluster = json!({ "processors": 4, "speed": 1, "memory": 2, "bandwidth": 5, "latency": 1 });
    json!({
        "clusters": [cluster, cluster], "jobs": [job, job, job], "policies": POLICIES, "seed": 1, "window": 4, "split_limit": 0.5,
        "workload": { "jobs": 3, "load": 1, "runtime": 9, "spread": 1, "widest": 9, "overestimate": 2, "data": 9, "loose": 0.5 },
        "criteria": ["makespan", "idle_share"], "weights": { "makespan": 1, "mean_wait": 1, "idle_share": 0 },
        "plans": [{ "name": "P", "makespan": 1, "mean_wait": 0, "idle_share": 1 }],
    })
}

/// Every field below `value`, as a JSON pointer.
fn pointers(value: &Value, path: &str) -> Vec<String> {
    let below = |key: String, child| {
        [vec![format!("{path}/{key}")], pointers(child, &format!("{path}/{key}"))].concat()
    };
    match value {
        Value::Array(items) => {
            items.iter().enumerate().flat_map(|(at, item)| below(at.to_string(), item)).collect()
        }
        Value::Object(fields) => fields.iter().flat_map(|(key, field)| below(key.clone(), field)).collect(),
        _ => Vec::new(),
    }
}

/// JSON writes a NaN as null, so null may stand only where it has a meaning.
fn assert_sound(answer: &Value) {
    let may_be_null = ["starts", "promises", "user", "names", "policy", "printed", "beaten_by"];
    for pointer in
        pointers(answer, "").iter().filter(|pointer| !may_be_null.iter().any(|name| pointer.contains(name)))
    {
        let value = answer.pointer(pointer).unwrap();
        assert!(!value.is_null() && value.as_str().is_none_or(|text| !text.contains("NaN")), "{pointer}");
    }
}

proptest! {
    #![proptest_config(seeded(1200))]

    #[test]
    fn scenarios_and_questions(
        changes in prop::collection::vec((any::<Index>(), select(vec![
            json!(0), json!(1), json!(-1), json!(0.001), json!(1e-300), json!(1000), json!(10_000_000), json!(1e9), json!(1e11),
            json!(1e12), json!(1e300), json!(u32::MAX), json!(i32::MIN), json!([]), json!(null),
        ])), 1..4),
        policy in select(&POLICIES[..]),
        index in select(vec![0, 1, 2, 5, 6, u32::MAX]),
        factor in select(vec![0.0, -1.0, 0.001, 1000.0, 1e300]),
    ) {
        let mut fields = tame();
        for (place, value) in changes {
            let pointer = place.get(&pointers(&fields, "")).clone();
            let mut changed = fields.clone();
            *changed.pointer_mut(&pointer).unwrap() = value;
            if serde_json::from_value::<Scenario>(changed.clone()).is_ok() && changed["workload"]["jobs"] != 1000 {
                fields = changed;
            }
        }
        let answers = [
            run(&fields),
            ask(&fields, "charts", json!({ "policies": [policy], "first": index })),
            ask(&fields, "decisions", json!({ "policy": policy, "from": index })),
            ask(&fields, "wait", json!({ "policy": policy, "job": index })),
            ask(&fields, "what_if", json!({ "policy": policy, "job": index, "factor": factor })),
            ask(&fields, "fit", json!({ "cluster": index })),
            ask(&fields, "csv", json!({ "policy": policy })),
            ask(&fields, if index == 0 { "luck" } else { "packing" }, json!({})),
        ];
        answers.iter().flatten().for_each(assert_sound);

        let drawn = Scenario { workload: None, ..serde_json::from_value(fields).unwrap() };
        for exercise in BatchLab::EXERCISES {
            if let Ok(task) = (exercise.pose)(&drawn) {
                prop_assert_eq!(task.expects.mark(&task.expects.solution()), Ok(()));
            }
        }
    }

    #[test]
    fn imports(
        cells in prop::collection::vec(select(vec!["1", "2", "7", "30", "1", "2", "7", "30", "0", "-1", "0.0001", "4294967295", "1e300", "nan", "", ";", "\n"]), 18),
        is_trace: bool,
    ) {
        let text = if is_trace {
            format!("; MaxProcs: {}\n{}", cells[17], cells.join(" "))
        } else {
            format!("submit,runtime,processors,estimate,priority,id\n{}", cells[..6].join(","))
        };
        if let Ok((scenario, _)) = import(if is_trace { "wild.swf" } else { "" }, text) {
            assert_sound(&run(&scenario).unwrap());
        }
    }
}
