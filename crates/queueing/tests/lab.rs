mod common;

use allot_lab::testing::{self, exercises_mark_themselves, seeded};
use allot_lab::{File, Lab, Progress, Result};
use allot_queueing::{ManagersLab, Scenario};
use common::{fields, flat, one_of, trees};
use proptest::prelude::*;
use serde_json::{Value, json};

fn import(text: &str) -> Result<Value> {
    ManagersLab::import(&File { name: "", bytes: text.as_bytes() }, None)
        .map(|import| json!(import.scenario.tree))
}

#[test]
fn exercises() {
    exercises_mark_themselves::<ManagersLab>();
}

#[test]
fn any_small_stable_tree_passes_and_others_get_their_reason() {
    let exercise = ManagersLab::EXERCISES.iter().find(|exercise| exercise.name == "stable-tree").unwrap();
    let rates = fields(json!({ "c2": 500, "target_utilisation": 0.95 }));
    let expects = (exercise.pose)(&testing::scenario::<ManagersLab>(rates)).unwrap().expects;
    assert_eq!(expects.mark("[[21, 30], [25, 22]]"), Ok(()));
    for (answer, reason) in [
        ("(25 25 25 25)", "Root gets 160 jobs a second and can do 125"),
        ("((20 25) (25 25))", "Cluster 1 gets 40 jobs a second and can do 40"),
        ("((20 20 20) (25 25))", "It is stable, but it has 8 managers"),
        ("((25 25) (25 25)", "A closing bracket is missing"),
    ] {
        let verdict = expects.mark(answer).unwrap_err();
        assert!(verdict.starts_with(reason), "{verdict}");
    }
}

#[test]
fn a_table_reads_alike_however_it_is_saved() {
    let tree = json!({ "name": "Центр", "children": [{ "name": "A", "modules": 25, "demand": 1.5 }, { "name": "B", "modules": 30 }] });
    for text in [
        "manager,parent,modules,demand\nЦентр,,\nA,Центр,25,1.5\nB,Центр,30",
        "\u{feff}Our grid\r\n\r\nNAME;Parent;Modules;Demand\r\nA;Центр;25;1,5\r\nB;Центр;30;\r\nЦентр;-;0;",
    ] {
        assert_eq!(import(text).as_ref(), Ok(&tree), "{text}");
    }
    assert_eq!(import("(25 25)"), Ok(flat(2, 25)));
}

#[test]
fn a_broken_table_is_faulted_at_its_line() {
    for (rows, says) in [
        ("R,,\nA,Q,5", "Line 3, column “parent”: no manager is called “Q”"),
        ("R,,\nA,R,5\nB,C,\nC,B,", "Line 4: this manager’s parents go round in a circle"),
        ("R,,\nA,R,", "Line 3: this manager has no children and no modules"),
        ("R,,5\nA,,5", "Line 3: a tree has one root"),
    ] {
        let message = import(&format!("manager,parent,modules\n{rows}")).unwrap_err().message;
        assert!(message.starts_with(says), "{message}");
    }
}

#[test]
fn bad_input_is_named_by_its_place() {
    for (changes, path) in [
        (json!({ "arrival_rate": -1 }), "arrival_rate"),
        (json!({ "target_utilisation": 80 }), "target_utilisation"),
        (
            json!({ "tree": { "children": [{ "modules": 1 }, { "children": [] }] } }),
            "tree.children[1].children",
        ),
        (json!({ "tree": flat(2, 0) }), "tree.children[0].modules"),
        (json!({ "tree": flat(20_000, 1) }), "tree"),
        (json!({ "tree": flat(1000, 1), "routing": "shortest-queue", "jobs": 10_000_000 }), "jobs"),
        (json!({ "arrival_rate": 1e6, "mode": "decentralised", "jobs": 100_000_000 }), "jobs"),
    ] {
        assert_eq!(testing::run::<ManagersLab>(fields(changes)).err().unwrap().path, path);
    }
}

/// JSON writes a NaN or an infinity as null, so nulls may stand only where the report has options.
fn assert_finite(name: &str, value: &Value) {
    const OPTIONAL: &str = "design no_design designed_tree bottleneck capacity predicted_response refined_response \
        mean_response run above predicted_stay measured_stay jobs_needed little predicted measured refined simulated";
    match value {
        Value::Null => assert!(OPTIONAL.split(' ').any(|optional| optional == name), "{name} is not finite"),
        Value::String(text) => assert!(!text.contains("NaN") && !text.contains("inf "), "{text}"),
        Value::Array(items) => items.iter().for_each(|item| assert_finite(name, item)),
        Value::Object(fields) => fields.iter().for_each(|(name, value)| assert_finite(name, value)),
        _ => {}
    }
}

fn wild() -> impl Strategy<Value = Value> {
    one_of(json!([
        0,
        -1,
        1e300,
        1e-300,
        u32::MAX,
        1e-6,
        1e12,
        1e12,
        1e-6,
        1,
        1,
        2,
        0.5,
        100,
        "199.99999999999999999999999"
    ]))
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn wild_values_give_a_report_or_an_error(
        changes in prop::collection::vec((one_of(json!([
            "arrival_rate", "arrival_rate", "module_rate", "module_rate", "c1", "c1", "c2", "c2", "target_utilisation",
            "burstiness", "allowed_queue", "healing_time", "jobs", "seed",
        ])), wild()), 0..4),
        tree in prop_oneof![4 => trees(), 2 => Just(json!(null)), 1 => wild().prop_map(|value| json!({ "children": [
            { "modules": value }, { "modules": 1, "demand": value, "fails_at": value },
        ] })), 1 => one_of(json!([{}, { "children": [] }, { "modules": 1, "demand": 0 }, flat(4, 25)]))],
        mode in one_of(json!(["centralised", "decentralised"])),
        routing in one_of(json!(["cyclic", "random", "shortest-queue"])),
        times in one_of(json!(["exponential", "constant", "bursty"])),
        asked in wild(),
        over in one_of(json!(["arrival_rate", "c2", "fan_out"])),
    ) {
        let mut fields = fields(json!({
            "jobs": 100, "tree": tree, "mode": mode, "routing": routing, "arrival_times": times, "run_times": times,
        }));
        for (name, value) in changes {
            fields[name.as_str().unwrap()] = value;
        }
        let Ok(scenario) = serde_json::from_value::<Scenario>(fields) else { return Ok(()) };
        if let Ok(report) = ManagersLab::run(&scenario, &mut Progress::ignored()) {
            assert_finite("", &json!(report));
        }
        for question in [
            json!({ "queue": { "queue": asked } }),
            json!({ "film": { "from": asked, "queues": [0, 0, 3, u32::MAX] } }),
            json!({ "sweep": { "over": over } }),
        ] {
            let Ok(question) = serde_json::from_value(question) else { continue };
            if let Ok(answer) = ManagersLab::ask(&scenario, question, &mut Progress::ignored()) {
                assert_finite("", &json!(answer));
            }
        }
        for task in ManagersLab::EXERCISES.iter().filter_map(|exercise| (exercise.pose)(&scenario).ok()) {
            prop_assert_eq!(task.expects.mark(&task.expects.solution()), Ok(()));
        }
    }

    #[test]
    fn wild_files_give_a_tree_that_runs_or_an_error(
        table in "manager,parent,modules,demand\n([a-c],[a-c]?,(|0|1|25|-1|1e300|4294967295),(|0|2|-1)\n){0,4}",
        brackets in "\\([() 0-3]{0,12}",
    ) {
        for tree in [table, brackets].iter().filter_map(|text| import(text).ok()) {
            let changes = json!({ "tree": tree, "jobs": 100 });
            prop_assert!(testing::run::<ManagersLab>(fields(changes)).is_ok());
        }
    }
}
