//! Input, good and bad.

#[expect(dead_code, reason = "the other test files use the rest")]
mod common;

use allot_coalitions::{CoalitionsLab, Scenario};
use allot_lab::testing::{exercises_mark_themselves, run, seeded};
use allot_lab::{File, Lab, Progress, Result};
use common::{ask, solve};
use proptest::prelude::*;
use proptest::sample::select;
use serde_json::{Value, from_value, json, to_value};

fn import(text: &str) -> Result<Value> {
    Ok(to_value(CoalitionsLab::import(&File { name: "", bytes: text.as_bytes() }, None)?.scenario).unwrap())
}

#[test]
fn the_papers_executors_read_alike_however_they_are_written() {
    for text in [
        "coalition,value\nA,2\nB,3\nC,1\nA+B,6\nA+C,4\nB+C,5\nA+B+C,8",
        "\u{feff}Executors\r\n\r\nVALUE;Coalition;Note\r\n0;{}\r\n3;{B}\r\n2,0;{A}\r\n1;{C}\r\n6;{A, B}\r\n4;{C, A}\r\n5;{B, C}\r\n8;{A, B, C}",
        "S\tv(S)\nA\t2\nB\t3\nC\t1\nAB\t6\nAC\t4\nBC\t5\nABC\t8",
        "Іра,2\nОля,3\nЯн,1\nІра Оля,6\nІра Ян,4\nОля Ян,5\nІра Оля Ян,8",
        "value\n0\n2\n3\n6\n1\n4\n5\n8",
    ] {
        assert_eq!(solve(import(text).expect(text))["shapley"], json!(["8/3", "11/3", "5/3"]), "{text}");
    }
}

#[test]
fn a_column_of_players_makes_its_own_kind_of_game() {
    let game = |text| import(text).unwrap()["game"].take();
    assert_eq!(
        game("Party;Seats\nRed;50\nBlue;49\nGreen;1"),
        json!({ "kind": "voting", "quota": "51", "weights": ["50", "49", "1"] })
    );
    assert_eq!(game("name,cost\nx,8\ny,11"), json!({ "kind": "airport", "costs": ["8", "11"] }));
    assert_eq!(
        game("claim\n100\n200"),
        json!({ "kind": "bankruptcy", "estate": "150", "claims": ["100", "200"] })
    );
    assert_eq!(game("executor\tcapacity\ne1\t1,5")["capacities"], json!([1.5]));
    assert!(import("coalition,value\n{A},1\n{A,B},2").unwrap_err().message.contains("Put quotes round"));
    assert_eq!(import("coalition,cost\nA,1").unwrap()["goal"], "cost");
    assert!(import("coalition,value\nA,1\nB,two").unwrap_err().message.starts_with("Line 3, column “value”"));
}

#[test]
fn bad_input_is_named_by_its_place() {
    let table = |values| json!({ "game": { "kind": "table", "values": values } });
    let vote = |voters| json!({ "kind": "voting", "quota": 3, "weights": vec![1; voters] });
    for (fields, path, says) in [
        (
            table(json!({ "A": 1, "B": 1, "C": 1, "A+B": 2, "A+C": 2, "A+B+C": 3 })),
            "game.values",
            "B+C has no value",
        ),
        (table(json!({ "A": 1, "B": 1, "A+B": 2, "B + A": 3 })), "game.values.B + A", "given twice"),
        (table(json!({ "A": 1, "B": 1, "A+b": 2 })), "game.values.A+b", "“b” is not a player"),
        (table(json!({ "A": "1e50" })), "game.values.A", "40 digits"),
        (json!({ "game": { "kind": "vector", "values": [0, 1, 2] } }), "game.values", "Give 2 or 4, not 3"),
        (json!({ "game": { "kind": "vector", "values": [1, 1] } }), "game.values[0]", "must be 0"),
        (json!({ "game": { "kind": "airport", "costs": [1, -1] } }), "game.costs[1]", "negative"),
        (
            json!({ "game": { "kind": "bankruptcy", "estate": 3, "claims": [1] } }),
            "game.estate",
            "nobody is bankrupt",
        ),
        (json!({ "game": vote(201) }), "game.weights", "limit is 200"),
        (json!({ "game": vote(15), "solutions": ["core"] }), "solutions", "up to 14 players"),
        (json!({ "game": vote(2), "players": ["B"] }), "players[1]", "used twice"),
    ] {
        let error = run::<CoalitionsLab>(fields).err().unwrap();
        assert!(error.path == path && error.message.contains(says), "{error}");
    }
    let stray = json!({ "game": { "kind": "airport", "costs": [1], "quota": 1 } });
    assert!(from_value::<Scenario>(stray).unwrap_err().to_string().starts_with("unknown field `quota`"));
}

#[test]
fn a_split_by_capacity_beats_equal_parts() {
    let game = json!({ "kind": "executors", "capacities": [4, 2, 1, 1], "work": 100, "overhead": 0.5 });
    let split = solve(json!({ "game": game }))["split"].take();
    assert_eq!(split["parts"], json!([50.0, 25.0, 12.5, 12.5]));
    assert_eq!(
        json!([split["alone"][3], split["equally"][3], split["together"]]),
        json!([100.0, 26.5, 14.0])
    );
}

#[test]
fn the_chart_of_convergence_ends_at_the_reported_estimate() {
    let fields = json!({ "game": { "kind": "bankruptcy", "estate": 99, "claims": (1..=30).collect::<Vec<_>>() }, "samples": 777 });
    let chart = ask(fields.clone(), "convergence", json!({ "player": 7 })).unwrap();
    assert_eq!(chart["estimates"].as_array().unwrap().last(), Some(&solve(fields)["sampled_shapley"][7]));
}

#[test]
fn exercises() {
    exercises_mark_themselves::<CoalitionsLab>();
}

fn wild() -> impl Strategy<Value = Value> {
    let extremes = json!([0, -1, 1e300, 1e-300, 1e39, 1e-39, 1e12, 1e-6, u32::MAX, "1/3"]);
    prop_oneof![5 => (0..9).prop_map(Value::from), 1 => select(extremes.as_array().unwrap().clone())]
}

/// NaN and infinity reach JSON as null, and a sentence as a word.
fn is_finite(value: &Value) -> bool {
    match value {
        Value::Array(items) => items.iter().all(|item| !item.is_null() && is_finite(item)),
        Value::Object(fields) => {
            fields.iter().all(|(name, field)| is_finite(field) && !(name == "high" && field.is_null()))
        }
        Value::String(text) => !text.contains("NaN") && !text.contains("inf"),
        _ => true,
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn wild_values_give_a_report_or_an_error(
        list in select(vec![0, 1, 2, 3, 3, 4, 7, 22]).prop_flat_map(|count| prop::collection::vec(wild(), count)),
        (one, other, kind, goal) in (wild(), wild(), 0..6_usize, select(vec!["gain", "cost"])),
        (player, solutions) in (select(vec![0, 1, u32::MAX]), prop::option::of(0..4_usize)),
    ) {
        let values = [vec![json!(0)], list.clone()].concat();
        let game = json!([
            { "kind": "table", "values": { "A": one, "B": other, "A+B": list.first() } },
            { "kind": "vector", "values": values },
            { "kind": "voting", "quota": one, "weights": list },
            { "kind": "airport", "costs": list },
            { "kind": "bankruptcy", "estate": one, "claims": list },
            { "kind": "executors", "capacities": list, "work": one, "overhead": other },
        ])[kind].take();
        let solutions = solutions.map(|only| [["shapley", "banzhaf", "nucleolus", "core"][only]]);
        let fields = json!({ "game": game, "goal": goal, "samples": 100, "solutions": solutions });
        let Ok(scenario) = from_value::<Scenario>(fields.clone()) else { return Ok(()) };
        if let Ok(report) = CoalitionsLab::run(&scenario, &mut Progress::ignored()) {
            prop_assert!(is_finite(&to_value(report).unwrap()));
        }
        for (name, details) in [
            ("allocation", json!({ "shares": [one, other] })),
            ("convergence", json!({ "player": player })),
            ("working", json!({ "player": player })),
            ("orders", json!({})),
            ("properties", json!({})),
            ("values", json!({})),
        ] {
            if from_value::<allot_coalitions::Question>(json!({ name: details })).is_ok() {
                prop_assert!(ask(fields.clone(), name, details).ok().is_none_or(|answer| is_finite(&answer)));
            }
        }
        for task in CoalitionsLab::EXERCISES.iter().filter_map(|exercise| (exercise.pose)(&scenario).ok()) {
            prop_assert!(task.expects.mark("no idea").is_err());
        }
    }

    #[test]
    fn wild_tables_give_a_scenario_or_an_error(
        words in prop::collection::vec(select(vec![
            "coalition", "value", "cost", "weight", "claim", "capacity", "name", "A", "B", "+", "{", "é", "0", "1", "-3",
            "1e99", "1/0", ",", ",", "\t", "\n", "\n", "\n", " ", "\"",
        ]), 0..24),
    ) {
        if let Ok(fields) = import(&words.concat()) {
            prop_assert!(is_finite(&solve(fields)));
        }
    }
}
