//! Files, bad input and exercises.

mod common;

use allot_lab::testing::{exercises_mark_themselves, run, scenario, seeded};
use allot_lab::{File, Lab, Result};
use allot_tournament::TournamentLab;
use common::*;
use proptest::prelude::*;
use proptest::sample::select;
use serde_json::{Value, json};

const VIEWS: [&str; 6] = ["play", "replay", "round-robin", "evolution", "discount", "reputation"];

const CELLS: [&str; 11] = ["1", "0", "1", "C", "0.5", "", "-1", "1e300", "\"", "\n", "name"];

fn import(text: &str, current: Value) -> Result<Value> {
    let current = Some(scenario::<TournamentLab>(current));
    TournamentLab::import(&File { name: "", bytes: text.as_bytes() }, current)
        .map(|read| json!(read.scenario))
}

#[test]
fn every_way_of_writing_a_table_reads_alike() {
    for text in [
        "name,opening,cc,cd,dc,dd\nІра,1,1,0.25,1,0",
        "\u{feff}Our class\r\n\r\nSTRATEGY;After CC;After CD;After DC;After DD\r\nІра;1;0,25;1;0\r\n",
        "Student\tFirst move\tDD\tDC\tCD\tCC\nІра\tC\tD\tc\t25%\t1/1",
    ] {
        let read = import(text, json!({ "rounds": 7 })).expect(text);
        assert_eq!(
            read["own"],
            json!([{ "name": "Іра", "opening": 1.0, "cc": 1.0, "cd": 0.25, "dc": 1.0, "dd": 0.0 }])
        );
        assert_eq!(read["rounds"], 7);
    }
}

#[test]
fn a_shorter_table_leaves_no_field_naming_a_lost_strategy() {
    let current =
        json!({ "pair": ["own-3", "grudger"], "guard": "own-2", "evolution": { "start": { "own-2": 5 } } });
    assert!(run::<TournamentLab>(import("name,cc,cd,dc,dd\nA,1,0,1,0", current).unwrap()).is_ok());
}

#[test]
fn bad_input_is_named_by_its_place() {
    for (text, says) in [
        ("name,cc,cd,dc,dd\nA,1,25,1,0", "Line 2, column “cd”: “25” is not a chance"),
        ("name,cc,cd,dc,dd\nA,1,1/0,1,0", "Line 2, column “cd”: “1/0” divides by zero"),
        ("name,cc,cd,dc,dd\nA,1,0,1,0\n\nA,1,1,1,1", "Line 4: “A” is used twice"),
        ("name,cc,cd,dc\nA,1,0,1", "Line 1: there is no column “DD”"),
    ] {
        let message = import(text, json!({})).unwrap_err().message;
        assert!(message.starts_with(says), "{message}");
    }
    for (mut fields, path) in [
        (json!({ "strategies": ["grudger", "saint"] }), "strategies[1]"),
        (
            json!({ "strategies": ["own-1"], "own": [{ "name": "A", "cc": 1, "cd": 0, "dc": 0, "dd": 0 }] }),
            "strategies[0]",
        ),
        (json!({ "own": [{ "name": "A", "cc": 1, "cd": 2, "dc": 0, "dd": 0 }] }), "own[0].cd"),
        (json!({ "hand": { "moves": "CX" } }), "hand.moves"),
        (json!({ "pair": ["grudger", "own-1"] }), "pair[1]"),
        (json!({ "strategies": ["extortioner"], "payoffs": { "reward": 9 } }), "payoffs"),
        (json!({ "view": "reputation", "payoffs": { "sucker": -1 } }), "payoffs.sucker"),
        (json!({ "view": "evolution", "evolution": { "start": { "grudger": 0 } } }), "evolution.start"),
        (json!({ "strategies": keys(), "rounds": 100_000, "repetitions": 10_000 }), "repetitions"),
    ] {
        fields.as_object_mut().unwrap().entry("strategies").or_insert(json!(["grudger"]));
        assert_eq!(run::<TournamentLab>(fields).err().expect(path).path, path);
    }
}

/// JSON writes a NaN or an infinity as null, so a null may stand only where it means "none".
fn assert_sound(value: &Value, field: &str) {
    match value {
        Value::Null => {
            assert!(["threshold", "opponent", "played"].contains(&field), "{field} is not a number")
        }
        Value::String(text) => {
            assert!(
                !text
                    .split(|letter: char| !letter.is_alphabetic())
                    .any(|word| ["NaN", "inf"].contains(&word)),
                "{text}"
            );
        }
        Value::Array(items) => items.iter().for_each(|item| assert_sound(item, field)),
        Value::Object(fields) => fields.iter().for_each(|(field, item)| assert_sound(item, field)),
        _ => {}
    }
}

fn wild_edit() -> impl Strategy<Value = (&'static str, Value)> {
    let edits = |paths: &'static str, values: Value| {
        (select(paths.split(' ').collect::<Vec<_>>()), select(list(&values).to_vec()))
    };
    prop_oneof![
        3 => edits(
            "/noise /discount /own/0/cc /own/0/opening /evolution/mutation /evolution/start/grudger \
             /payoffs/temptation /payoffs/reward /payoffs/punishment /payoffs/sucker \
             /reputation/forgetting /reputation/strictness /reputation/release_weight \
             /reputation/deadline_weight",
            json!([0, 0, 1, 1, 0.999, -1, 1e-30, 5e-324, 1e6, 1e300]),
        ),
        2 => edits(
            "/rounds /repetitions /seed /hand/rounds /evolution/generations /evolution/population \
             /executors/releasers /executors/opportunists /executors/hoarders /executors/tasks",
            json!([0, 1, 1, 2, 3, 201, u32::MAX]),
        ),
        1 => edits(
            "/guard /pair/0 /hand/opponent /hand/guess /hand/moves /own/0/name",
            json!(["", "own-1", "own-9", "gradual", "random", "dd"]),
        ),
        1 => edits("/strategies /own", json!([[]])),
        1 => edits("/evolution/process", json!(["moran"])),
        1 => edits("/payoffs", json!([[0; 4], [-1, -2, -3, -4], [1_000_000, 2, 1, 0]].map(payoffs))),
    ]
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn wild_values_give_a_report_or_an_error(
        view in select(&VIEWS[..]),
        edits in prop::collection::vec(wild_edit(), 1..5),
        index in select(vec![0, 2, u32::MAX]),
    ) {
        let mut fields = json!(scenario::<TournamentLab>(json!({
            "view": view, "strategies": ["grudger", "gradual"], "rounds": 8, "repetitions": 2,
            "hand": { "moves": "CDC" },
            "own": [{ "name": "Mine", "cc": 1, "cd": 0.5, "dc": 0, "dd": 0 }],
            "evolution": { "generations": 3, "population": 4, "start": { "grudger": 2 } },
        })));
        for (path, value) in edits {
            fields.pointer_mut(path).into_iter().for_each(|field| *field = value.clone());
        }
        let Ok(read) = serde_json::from_value(fields.clone()) else { return Ok(()) };
        for task in TournamentLab::EXERCISES.iter().filter_map(|exercise| (exercise.pose)(&read).ok()) {
            assert_sound(&json!(task.working), "");
        }
        run::<TournamentLab>(fields.clone()).iter().for_each(|report| assert_sound(&json!(report), ""));
        let questions = json!([
            { "standing": { "entrant": index } }, { "score": { "own": 0, "other": index } },
            { "noise": {} }, { "takeovers": {} },
        ]);
        for question in list(&questions) {
            ask(fields.clone(), question.clone()).iter().for_each(|answer| assert_sound(answer, ""));
        }
    }

    #[test]
    fn a_wild_table_gives_an_error_or_a_scenario_that_runs(
        cells in prop::collection::vec(select(&CELLS[..]), 4..8),
    ) {
        if let Ok(read) = import(&format!("name,cc,cd,dc,dd\n{}", cells.join(",")), json!({ "rounds": 3 })) {
            prop_assert!(run::<TournamentLab>(read).is_ok());
        }
    }
}

#[test]
fn exercises() {
    exercises_mark_themselves::<TournamentLab>();
}
