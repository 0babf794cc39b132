//! The lab at its edges: refusals, changes by hand, files, exercises and wild input.

mod rooms;

use allot_lab::testing::{exercises_mark_themselves, scenario, seeded};
use allot_lab::{File, Lab, Result};
use allot_placement::PlacementLab;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use rooms::{ask, hosts, machines, run};
use serde_json::{Value, json};

fn room(jobs: Value) -> Value {
    json!({ "hosts": hosts(8), "jobs": jobs })
}

fn import(text: &str, current: &Value) -> Result<Value> {
    let file = File { name: "table.csv", bytes: text.as_bytes() };
    Ok(json!(PlacementLab::import(&file, Some(scenario::<PlacementLab>(current.clone())))?.scenario))
}

#[test]
fn exercises() {
    exercises_mark_themselves::<PlacementLab>();
}

#[test]
fn a_job_that_cannot_fit_gets_its_reason_and_the_rest_run() {
    let sizes = [(2, 20), (10, 40), (8, 50), (8, 16), (2, 3), (2, 1)];
    let report = run(&room(
        sizes.map(|(processes, memory)| json!({ "processes": processes, "memory": memory })).into(),
    ))
    .unwrap();
    let reasons =
        ["no host has that much", "hold only 8 of its 10", "needs at least 67 GiB", "the gaps are too small"];
    assert_eq!(report.left_out.iter().map(|left_out| left_out.job).collect::<Vec<_>>(), [0, 1, 3, 4]);
    for (left_out, reason) in report.left_out.iter().zip(reasons) {
        assert!(left_out.reason.contains(reason), "{}", left_out.reason);
    }
    assert!(report.today.jobs[2].runs && report.today.jobs[5].runs);
}

#[test]
fn too_large_an_exhaustive_search_is_refused_with_its_size() {
    let mut large = room(json!([{ "processes": 32, "memory": 1 }]));
    large["methods"] = json!(["exhaustive"]);
    let error = run(&large).unwrap_err();
    // 39 choose 7.
    assert!(error.path == "methods" && error.message.contains("15,380,937"), "{error}");
}

#[test]
fn todays_machines_are_made_whole() {
    let mut today = room(json!([{ "processes": 6, "memory": 1 }, { "processes": 2, "memory": 1 }]));
    today["machines"] = machines(&[(1, 3, 4), (0, 0, 3), (1, 4, 1)]);
    assert_eq!(
        json!(run(&today).unwrap().today.machines),
        machines(&[(0, 0, 3), (0, 0, 1), (0, 1, 2), (1, 3, 2)])
    );
}

#[test]
fn resizing_keeps_a_jobs_processes() {
    let resize = |machine: usize, processors: usize| {
        let question = json!({ "machines": machines(&[(0, 0, 1), (0, 1, 3), (0, 2, 2)]), "machine": machine, "processors": processors });
        ask(&room(json!([{ "processes": 6, "memory": 1 }])), json!({ "resize": question })).unwrap()
    };
    assert_eq!(resize(2, 4), json!({ "machines": machines(&[(0, 1, 2), (0, 2, 4)]), "machine": 1 }));
    assert_eq!(resize(1, 1)["machines"], machines(&[(0, 0, 1), (0, 1, 1), (0, 1, 2), (0, 2, 2)]));
}

#[test]
fn the_filter_passes_modifies_or_cancels() {
    let code = |memory: f64| {
        let answer =
            ask(&room(json!([{ "processes": 4, "memory": memory }])), json!({ "experiment": { "job": 0 } }));
        answer.unwrap()["exit_code"].clone()
    };
    assert_eq!([code(0.16), code(7.6), code(100.0)], [0, 1, 2]);
}

#[test]
fn measurements_read_alike_however_they_are_saved() {
    let current =
        room(json!([{ "processes": 4, "memory": 1 }, { "name": "Погода", "processes": 8, "memory": 1 }]));
    let expected = json!([{ "key": "k1", "phi": 0.5, "throughput": 12.5 }, { "key": "k3", "phi": 0.75, "throughput": null }]);
    for text in [
        "job,key,phi,throughput\nB,K1,0.5,12.5\n2,k3,0.75,\n",
        "\u{feff}March\r\n\r\nJOB;Key;φ;Gflops\r\nпогода;К1;0,5;12,5\r\n\r\nПогода;К3;0,75;\r\n",
        "job\tprocesses\tkey\tload (%)\tthroughput\nB\t8\t1\t50\t12.5\nB\t8\t3\t75\nB\t6\t3\t70\n",
        "job,key,phi,throughput\nB,K1,50%,12.5\nB,K3,75%,\n",
    ] {
        assert_eq!(import(text, &current).unwrap()["jobs"][1]["measured"], expected, "{text}");
    }
    let error = |text| import(text, &current).unwrap_err().message;
    assert!(error("job,key,phi\nA,K4,0.5").starts_with("Line 2, column “key”"));
    assert!(error("job,key,phi\nA,K1,0.5\nA,K1,0.6").starts_with("Line 3: K1 is measured twice"));
    assert_eq!(
        import("cores;memory\n2;3,5", &current).unwrap()["hosts"],
        json!([{ "cores": 2, "memory": 3.5 }])
    );
    assert_eq!(
        import("processes,memory,messages\n6,2,All to all", &current).unwrap()["jobs"][0]["messages"],
        "all-to-all"
    );
}

/// The JSON pointer of every number and every list.
fn pointers(value: &Value, here: String, found: &mut Vec<String>) {
    match value {
        Value::Object(fields) => {
            fields.iter().for_each(|(name, inner)| pointers(inner, format!("{here}/{name}"), found))
        }
        Value::Array(items) => {
            items.iter().enumerate().for_each(|(at, inner)| pointers(inner, format!("{here}/{at}"), found))
        }
        _ => {}
    }
    found.extend((value.is_number() || value.is_array()).then_some(here));
}

fn spoil(value: &mut Value, place: Index, wild: &Value) {
    let mut found = Vec::new();
    pointers(value, String::new(), &mut found);
    if let Some(target) =
        (!found.is_empty()).then(|| value.pointer_mut(place.get::<String>(&found))).flatten()
    {
        *target = if target.is_array() { json!([]) } else { wild.clone() };
    }
}

/// serde_json writes a NaN as null, so no null may stand where a number is due.
fn has_no_nan(answer: &Value) -> bool {
    let text = answer.to_string();
    let figures = [
        "phi",
        "load",
        "throughput",
        "fitness",
        "traffic",
        "mean",
        "low",
        "diversity",
        "clock",
        "modelled",
        "predicted",
    ];
    let text = text.replace(r#""fitness":null,"marked""#, "");
    !text.contains("NaN")
        && !text.contains(" inf")
        && figures.iter().all(|name| !text.contains(&format!("\"{name}\":null")))
}

fn wild() -> impl Strategy<Value = Value> {
    select(
        json!([0, 1, 2, 3, -1, 1e-300, 0.001, 0.99, 256, 1e4, 1e6, 1e300, u32::MAX])
            .as_array()
            .unwrap()
            .clone(),
    )
}

proptest! {
    #![proptest_config(seeded(2500))]

    #[test]
    fn wild_values_give_a_report_or_an_error(
        changes in prop::collection::vec((any::<Index>(), wild()), 1..3),
        (asked, place, value) in (any::<Index>(), prop::option::of(any::<Index>()), wild()),
    ) {
        let placed = machines(&[(0, 0, 3), (0, 1, 1), (1, 1, 2)]);
        let measured = json!([{ "key": "k3", "phi": 0.5, "throughput": 9 }]);
        let mut fields = json!(scenario::<PlacementLab>(json!({
            "hosts": hosts(2),
            "jobs": [{ "processes": 4, "memory": 5, "measured": measured }, { "processes": 2, "memory": 3 }],
            "machines": placed,
            "methods": ["genetic", "random", "first-fit", "exhaustive"],
            "genetic": { "population": 4, "generations": 3 },
        })));
        changes.iter().for_each(|(place, value)| spoil(&mut fields, *place, value));
        let mut question = asked.get(json!([
            { "resize": { "machines": placed, "machine": 1, "processors": 4 } },
            { "job": { "machines": placed, "job": 1 } }, { "key": { "job": 0, "key": "k2" } },
            { "host": { "machines": placed, "host": 1 } }, { "plan": { "machines": machines(&[(0, 1, 4)]) } },
            { "sweep": { "job": 0 } }, { "accuracy": {} }, { "evolution": {} }, { "seeds": { "count": 2 } },
            { "breeding": { "generation": 2, "child": 1 } }, { "experiment": { "job": 1 } },
        ]).as_array().unwrap()).clone();
        place.into_iter().for_each(|place| spoil(&mut question, place, &value));
        if let Ok(scenario) = serde_json::from_value::<allot_placement::Scenario>(fields.clone()) {
            prop_assert!(run(&fields).map_or(true, |report| has_no_nan(&json!(report))));
            if serde_json::from_value::<allot_placement::Question>(question.clone()).is_ok() {
                prop_assert!(ask(&fields, question).map_or(true, |answer| has_no_nan(&answer)));
            }
            let _ = (asked.get(PlacementLab::EXERCISES).pose)(&scenario);
        }
    }

    #[test]
    fn wild_tables_give_a_scenario_or_an_error(
        header in select(vec!["job,key,phi,throughput", "processes,memory", "cores,memory", "key", ""]),
        cells in prop::collection::vec(select(vec!["A,", "K1,", "2,", "0,", "-1,", "1e300,", "4294967295,", "0.5,", ",", "\n", "\""]), 0..9),
    ) {
        if let Ok(mut imported) = import(&format!("{header}\n{}", cells.concat()), &room(json!([{ "processes": 2, "memory": 1 }]))) {
            imported["methods"] = json!(["first-fit"]);
            prop_assert!(has_no_nan(&json!(run(&imported).unwrap())));
        }
    }
}
