mod common;

use allot_auctions::AuctionLab;
use allot_auctions::scheduling::{Candidate, Formula, Resources, task_scenario};
use allot_lab::testing::{exercises_mark_themselves, scenario, seeded};
use allot_lab::{File, Lab, Result};
use common::{ask, run};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use serde_json::{Value, json};

const RULES: [&str; 7] = ["first-price", "second-price", "all-pay", "english", "dutch", "vcg", "greedy"];

fn one_item(rule: &str, direction: &str, reserve: Option<i32>, amounts: &[i32]) -> Value {
    let bidders: Value = amounts
        .iter()
        .zip('A'..)
        .map(|(amount, name)| json!({ "name": name, "bids": [{ "amount": amount }] }))
        .collect();
    json!({ "rule": rule, "direction": direction, "reserve": reserve, "bidders": bidders })
}

fn column(rows: &Value, field: &str) -> Value {
    rows.as_array().unwrap().iter().map(|row| row[field].clone()).collect()
}

fn import(text: &str) -> Result<(Value, Vec<String>)> {
    AuctionLab::import(&File { name: "", bytes: text.as_bytes() }, None)
        .map(|import| (json!(import.scenario), import.notes))
}

#[test]
fn each_rule_sets_its_price() {
    for (rule, direction, reserve, payments) in [
        ("first-price", "sell", None, ["0", "19", "0"]),
        ("dutch", "sell", None, ["0", "19", "0"]),
        ("english", "sell", None, ["0", "12", "0"]),
        ("vcg", "sell", Some(13), ["0", "13", "0"]),
        ("second-price", "sell", Some(19), ["0", "19", "0"]),
        ("second-price", "sell", Some(20), ["0", "0", "0"]),
        ("all-pay", "sell", Some(6), ["0", "19", "12"]),
        ("english", "buy", None, ["12", "0", "0"]),
        ("second-price", "buy", Some(8), ["8", "0", "0"]),
        ("dutch", "buy", None, ["5", "0", "0"]),
    ] {
        let report = run(&one_item(rule, direction, reserve, &[5, 19, 12])).unwrap();
        assert_eq!(column(&report["outcome"], "payment"), json!(payments), "{rule} {direction}");
        if let Some(ticks) = report["clock"]["ticks"].as_array() {
            assert_eq!(ticks.last().unwrap()["price"].as_f64().unwrap().to_string(), report["revenue"]);
        }
    }
}

#[test]
fn a_first_price_lie_stops_at_a_tie_only_for_the_earlier_bidder() {
    let lies = |rule, amounts: &[i32]| {
        column(&ask(&one_item(rule, "sell", None, amounts), "lies", json!({})).unwrap(), "amounts")
    };
    assert_eq!(lies("first-price", &[9, 7]), json!([["7"], null]));
    assert_eq!(lies("first-price", &[7, 9]), json!([null, ["701/100"]]));
    assert_eq!(lies("all-pay", &[9, 7]), json!([["7"], ["0"]]));
    assert_eq!(lies("second-price", &[9, 7]), json!([null, null]));
}

#[test]
fn the_paper_ties_all_who_can_hold_the_task() {
    let executors = [("busy", 4.0, 30.0), ("idle", 8.0, 0.0), ("short", 1.0, 0.0), ("full", 0.0, 0.0)];
    let candidates = executors.map(|(name, cpu, backlog)| Candidate {
        name: name.into(),
        free: Resources { cpu, memory: 8.0 },
        backlog,
        speed: 2.0,
    });
    let report = run(&json!(task_scenario(
        Resources { cpu: 2.0, memory: 4.0 },
        10.0,
        0.5,
        Formula::Paper,
        candidates
    )))
    .unwrap();
    assert_eq!(report["tender"]["paper"], json!({ "bids": ["5/8", "5/8", "9/8", null], "lowest": [0, 1] }));
    assert_eq!(report["tender"]["load_aware"], json!({ "bids": ["20", "5", "10", null], "lowest": [1] }));
    assert_eq!(column(&report["outcome"], "payment"), json!(["5/8", "0", "0", "0"]));
}

#[test]
fn the_greedy_rule_misses_the_best_total_and_overcharges() {
    let (mut fields, _) = import("name,items,bid\nA,x,10\nB,x+y,19\nC,y,8").unwrap();
    fields["rule"] = json!("greedy");
    let report = run(&fields).unwrap();
    assert_eq!(column(&report["ranking"], "taken"), json!([true, false, true]));
    assert_eq!(column(&report["outcome"], "payment"), json!(["11", "0", "0"]));
    assert_eq!((&report["welfare"], &report["best_welfare"]), (&json!("18"), &json!("19")));
    assert_eq!(ask(&fields, "lie", json!({ "bidder": 0 })).unwrap()["amounts"], json!(["0"]));
    fields["rule"] = json!("vcg");
    let why = ask(&fields, "outcome", json!({ "bidder": 0 })).unwrap().to_string();
    assert!(why.contains("cannot be taken beside B. It would win at anything above 11."), "{why}");
}

#[test]
fn simulated_revenue_agrees_with_theory() {
    let study = |bidders: u32, honest: bool| {
        let mut scenario = one_item("second-price", "sell", None, &[1]);
        scenario["bots"] = json!({ "bidders": bidders, "auctions": 10_000, "honest": honest });
        ask(&scenario, "revenue", json!({})).unwrap()["rules"].take()
    };
    let number = |value: &Value| value.as_f64().unwrap();
    assert!((number(&study(2, false)[1]["sweep"][10]["expected_revenue"]) - 5.0 / 12.0).abs() < 1e-12);
    for (n, honest) in [(2, false), (5, false), (3, true)] {
        for series in study(n, honest).as_array().unwrap() {
            assert!(
                honest
                    || (number(&series["chosen"]["expected_revenue"]) - f64::from(n - 1) / f64::from(n + 1))
                        .abs()
                        < 1e-12
            );
            for (point, measure) in series["sweep"]
                .as_array()
                .unwrap()
                .iter()
                .flat_map(|point| [(point, "revenue"), (point, "efficiency")])
            {
                let [mean, high] = ["mean", "high"].map(|end| number(&point[measure][end]));
                assert!(
                    (mean - number(&point[format!("expected_{measure}")])).abs()
                        <= 2.0 * (high - mean) + 1e-3,
                    "{point}"
                );
            }
        }
    }
}

#[test]
fn honest_play_matches_the_bot_under_a_second_price_and_gains_nothing_under_a_first() {
    let scenario = one_item("second-price", "sell", None, &[1]);
    let play = |rule, bids: &[Value]| ask(&scenario, "play", json!({ "rule": rule, "bids": bids })).unwrap();
    let mut bids = Vec::new();
    while bids.len() < 30 {
        bids.push(play("second-price", &bids)["value"].take());
    }
    let [second, first] = ["second-price", "first-price"].map(|rule| play(rule, &bids)["rounds"][29].take());
    assert_eq!(second["total"], second["bot_total"]);
    assert!(first["total"] == 0.0 && first["bot_total"].as_f64() > Some(0.0));
}

#[test]
fn tables_become_auctions() {
    let (class, notes) =
        import("Week 3\r\n\r\nStudent;Bid (£);Value\r\nАня;7,5;9\r\nBo;;4\r\nCy;8;\r\n").unwrap();
    assert_eq!(column(&run(&class).unwrap()["outcome"], "payment"), json!(["0", "15/2"]));
    assert_eq!(notes, ["1 row had no bid and stayed out: Bo."]);
    let (bundles, _) = import("name,items,bid\nA,x + y,5\nB,x,3\nB,y,4\n").unwrap();
    assert_eq!(column(&run(&bundles).unwrap()["outcome"], "payment"), json!(["4", "0"]));
    let (executors, _) = import("executor\tcores\tmemory\nA\t0\t1\nB\t2\t2\n").unwrap();
    assert_eq!(run(&executors).unwrap()["tender"]["paper"]["bids"], json!([null, "2"]));
    assert!(import("name,bid\nA,3\nB,-1").unwrap_err().message.starts_with("Line 3, column “bid”"));
}

#[test]
fn exercises() {
    exercises_mark_themselves::<AuctionLab>();
}

fn wild_numbers() -> impl Strategy<Value = Value> + Clone {
    let wild = select(vec![
        json!(0),
        json!(-1),
        json!(1e90),
        json!(1e-90),
        json!(u32::MAX),
        json!("1/3"),
        json!(1e18),
    ]);
    prop_oneof![6 => (0..9).prop_map(Value::from), 1 => wild]
}

fn wild_scenarios() -> impl Strategy<Value = Value> {
    let (sizes, bundle) = (
        || [wild_numbers(), wild_numbers(), wild_numbers(), wild_numbers()],
        select(vec![vec![], vec!["a"], vec!["a"], vec!["b"], vec!["a", "b", "a"]]),
    );
    let count = || prop_oneof![9 => Just(3), 1 => select(vec![0, 1, u32::MAX])];
    let parts = (
        select(&RULES),
        0..4,
        any::<bool>(),
        prop::option::of(wild_numbers()),
        sizes(),
        vec(vec((sizes(), bundle), 0..3), 0..4),
    );
    (parts, [count(), count(), count()], select(vec![0.0, 0.0, 0.5, 1.0, 1e-300, 1e300])).prop_map(|((rule, kind, buys, reserve, [a, b, c, d], rows), [bidders, auctions, budget], floor)| {
        let mut scenario = json!({ "rule": rule, "direction": if buys { "buy" } else { "sell" }, "reserve": reserve, "budget": budget,
            "bots": { "bidders": bidders, "auctions": auctions, "reserve": floor } });
        let bid = |([a, b, c, d], items): &([Value; 4], Vec<&str>)| match kind {
            0 => json!({ "amount": a, "value": b }),
            1 => json!({ "amount": a, "value": b, "items": items }),
            _ => json!({ "amount": a, "value": b, "cpu": c, "memory": d }),
        };
        let executor = |(([a, b, c, d], _), name): (&([Value; 4], _), char)| json!({ "name": name, "cpu": a, "memory": b, "backlog": c, "speed": d });
        match kind {
            1 => scenario["items"] = json!(["a", "b"]),
            2 => scenario["capacity"] = json!({ "cpu": a, "memory": b }),
            3 => scenario["task"] = json!({ "cpu": a, "memory": b, "work": c, "alpha": d, "formula": if buys { "paper" } else { "load-aware" } }),
            _ => {}
        }
        if kind == 3 {
            scenario["executors"] = rows.iter().flatten().zip('A'..).map(executor).collect();
        } else {
            scenario["bidders"] = rows.iter().zip('A'..).map(|(bids, name)| json!({ "name": name, "bids": bids.iter().map(bid).collect::<Value>() })).collect();
        }
        scenario
    })
}

/// A float that is not finite is written as null, which no number in these fields may be.
fn is_sound(value: &Value) -> bool {
    match value {
        Value::String(text) => !text.contains("NaN") && !text.contains(" inf"),
        Value::Array(items) => items.iter().all(is_sound),
        Value::Object(fields) => fields.iter().all(|(name, field)| {
            let numeric = [
                "mean", "low", "high", "price", "gain", "gains", "stated", "honest", "total", "cpu", "memory",
            ]
            .contains(&name.as_str());
            is_sound(field) && !(numeric && field.to_string().contains("null"))
        }),
        _ => true,
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn wild_values_give_a_report_or_an_error(
        fields in wild_scenarios(),
        [bidder, bid] in [select(vec![0, 0, 1, 2, u32::MAX]), select(vec![0, 0, 1, u32::MAX])],
        bids in vec(select(vec![0.0, 50.0, -1.0, 1e300]), 0..3),
        table in "(name|bid|cpu|items),(bid|memory|value),(bid|cpu|speed)(\n(a|b|0|),(0|-1|2|1e300|1/0|),(0|3|1e-99|x|)){0,3}",
    ) {
        let questions = [
            ("outcome", json!({ "bidder": bidder })),
            ("gains", json!({ "bidder": bidder, "bid": bid })),
            ("lie", json!({ "bidder": bidder })),
            ("lies", json!({})),
            ("revenue", json!({})),
            ("play", json!({ "rule": fields["rule"], "bids": bids })),
        ];
        for answer in questions.into_iter().map(|(name, details)| ask(&fields, name, details)).chain([run(&fields)]).flatten() {
            prop_assert!(is_sound(&answer), "{answer}");
        }
        let current = scenario::<AuctionLab>(fields);
        for task in AuctionLab::EXERCISES.iter().flat_map(|exercise| (exercise.pose)(&current)) {
            prop_assert!(task.expects.mark("-1 nobody").is_err());
        }
        if let Ok(import) = AuctionLab::import(&File { name: "", bytes: table.as_bytes() }, Some(current)) {
            prop_assert!(run(&json!(import.scenario)).map_or_else(|error| error.message.contains("digits"), |report| is_sound(&report)));
        }
    }
}
