//! The lab as a whole: questions, hands, files, exercises and bad input.

use allot_lab::testing::{exercises_mark_themselves, run, scenario, seeded};
use allot_lab::{File, Import, Lab, Progress, Result};
use allot_packing::{Algorithm, PackingLab, Scenario};
use proptest::prelude::*;
use proptest::sample::select;
use serde_json::{Value, json};

fn ask(fields: Value, question: Value) -> Result<Value> {
    let question = serde_json::from_value(question).unwrap();
    PackingLab::ask(&scenario::<PackingLab>(fields), question, &mut Progress::ignored())
        .map(|answer| json!(answer))
}

fn import(text: &str, current: Option<Value>) -> Result<Import<Scenario>> {
    PackingLab::import(
        &File { name: "jobs.csv", bytes: text.as_bytes() },
        current.map(scenario::<PackingLab>),
    )
}

fn squares(count: u32) -> Value {
    json!({ "generator": { "shape": "squares", "count": count } })
}

#[test]
fn the_exercises_mark_themselves() {
    exercises_mark_themselves::<PackingLab>();
}

#[test]
fn the_sweep_says_where_the_paper_differs() {
    let answer = ask(squares(3), json!({ "squares": { "with_search": false } })).unwrap();
    let finding = answer["squares"]["finding"].as_str().unwrap();
    for part in ["Excess gives all 15", "Wave gives 12 of 15", "k = 20, 21 and 24", "beats it at 26 and 27."]
    {
        assert!(finding.contains(part), "{finding}");
    }
}

#[test]
fn a_trace_gives_the_rule_that_decided() {
    let traces = &ask(squares(32), json!({ "trace": {} })).unwrap()["trace"];
    let fourth = |trace: usize| traces[trace]["moves"][3]["reason"].as_str().unwrap();
    assert_eq!(fourth(1), "The column is 14 short of the level without it, and 15 over with it. It joins.");
    assert!(fourth(0).ends_with("new column.") && fourth(2).ends_with("new column."));
}

#[test]
fn a_hand_is_told_its_fault_or_its_standing() {
    let judge = |hand: Value| {
        let jobs = json!([{ "time": 2, "processors": 2 }, { "time": 2, "processors": 1 }]);
        let hand = run::<PackingLab>(json!({ "jobs": jobs, "processors": 3, "level": 3, "hand": hand }))
            .unwrap()
            .hand
            .unwrap();
        (hand.stars, hand.verdict)
    };
    let second_at = |x: u32, y: u32| judge(json!([{ "x": 0, "y": 0 }, { "x": x, "y": y }]));
    assert!(judge(json!([null])).1.starts_with("2 jobs to place"));
    assert_eq!(second_at(1, 1), (0, "Job 1 (2 × 2) overlaps job 2 (2 × 1).".into()));
    assert_eq!(second_at(0, 3), (0, "Job 2 (2 × 1) reaches 4, past the limit of 3.".into()));
    assert_eq!(second_at(2, 0), (1, "Your length of 4 counts, but 2 is possible.".into()));
    assert_eq!(second_at(0, 2), (3, "Your length of 2 is perfect: nothing can do better.".into()));
}

#[test]
fn every_puzzle_can_be_won_and_beats_the_columns() {
    let ladder = ask(squares(3), json!({ "puzzles": {} })).unwrap();
    for (rung, puzzle) in ladder["puzzles"].as_array().unwrap().iter().enumerate() {
        let mut fields = puzzle["scenario"].clone();
        let results = run::<PackingLab>(fields.clone()).unwrap().results;
        assert!(results[3].proven_optimal && results[3].value < results[1].value, "{}", puzzle["title"]);
        fields["hand"] = json!(results[3].placements);
        let hand = run::<PackingLab>(fields).unwrap().hand.unwrap();
        assert_eq!((hand.stars, hand.rung), (3, Some(rung)));
    }
}

#[test]
fn fractional_times_meet_exactly() {
    let jobs = [0.1, 0.2, 0.3].map(|time| json!({ "time": time, "processors": 1 }));
    let result = &run::<PackingLab>(json!({ "jobs": jobs, "processors": 2, "algorithms": ["skyline"] }))
        .unwrap()
        .results[0];
    assert_eq!((result.length, result.waste, result.proven_optimal), (0.3, 0.0, true));
}

#[test]
fn tables_read_alike_however_they_were_saved() {
    let jobs = |text| import(text, None).unwrap().scenario.jobs;
    let clean = jobs("time,processors\n1.5,8\n3,2\n");
    for text in [
        "\u{feff}March\r\n\r\nCPUs;Run time (s);Owner\r\n8;1,5;Ия\r\n2;3;Ян\r\n",
        "1.5\t8\n3\t2",
        "1,5 8\n3 2",
    ] {
        assert_eq!(jobs(text), clean, "{text}");
    }
    let error = import("time,processors\n1,8\n3,0\n", None).unwrap_err();
    assert!(error.message.starts_with("Line 3, column “processors”"), "{error}");
}

#[test]
fn an_import_says_what_it_changed() {
    let Import { scenario, notes } =
        import("time,cpus\n0.33333,8\n", Some(json!({ "processors": 4, "effort": 2 }))).unwrap();
    assert_eq!((scenario.jobs[0].time, scenario.processors, scenario.effort), (0.334, None, 2.0));
    assert_eq!(notes.len(), 2, "{notes:?}");
}

#[test]
fn bad_input_is_refused_at_its_field() {
    let job = |time: f64, processors: u32| json!([{ "time": time, "processors": processors }]);
    for (fields, path) in [
        (json!({}), "jobs"),
        (json!({ "jobs": job(0.0, 3) }), "jobs[0].time"),
        (json!({ "jobs": job(1.0001, 3) }), "jobs[0].time"),
        (json!({ "jobs": job(1.0, 0) }), "jobs[0].processors"),
        (json!({ "jobs": job(1.0, 5), "processors": 4 }), "processors"),
        (json!({ "jobs": job(1.0, 5), "hand": [{ "x": -1, "y": 0 }] }), "hand[0].x"),
        (
            json!({ "generator": { "shape": "tall", "count": 6000 }, "algorithms": ["search"] }),
            "algorithms[0]",
        ),
        (squares(u32::MAX), "generator.count"),
    ] {
        assert_eq!(run::<PackingLab>(fields).unwrap_err().path, path);
    }
}

fn wild_whole() -> impl Strategy<Value = u32> {
    prop_oneof![8 => 1..9_u32, 1 => select(vec![0, 10_000_000, u32::MAX])]
}

fn wild_float() -> impl Strategy<Value = f64> {
    prop_oneof![8 => select(vec![1.0, 2.0, 7.0, 2.5, 0.001, 1e9]), 1 => select(vec![0.0, -1.0, 1e300, 1e-300])]
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn wild_values_give_a_report_or_an_error(
        jobs in prop::collection::vec((wild_float(), wild_whole()), 0..6),
        (count, largest, level, job) in (wild_whole(), wild_whole(), prop::option::of(wild_whole()), wild_whole()),
        limit in prop::option::of(select(vec![0, 8, 10_000_000, u32::MAX])),
        hand in prop::option::of(prop::collection::vec((wild_float(), wild_whole()), 0..8)),
        algorithms in prop::sample::subsequence(Algorithm::ALL.to_vec(), 0..=10),
        objective in select(vec!["measure", "area"]),
    ) {
        let table: String = jobs.iter().map(|(time, processors)| format!("{time},{processors}\n")).collect();
        let fields = json!({
            "jobs": jobs.iter().map(|job| json!({ "time": job.0, "processors": job.1 })).collect::<Vec<_>>(),
            "hand": hand.map(|hand| hand.iter().map(|at| json!({ "x": at.0, "y": at.1 })).collect::<Vec<_>>()),
            "generator": { "shape": "wide", "count": count, "largest": largest },
            "algorithms": algorithms, "objective": objective, "processors": limit, "level": level, "effort": 0.001,
        });
        if let Ok(report) = run::<PackingLab>(fields.clone()) {
            let shown = format!("{report:?}");
            prop_assert!(!shown.contains("NaN") && !shown.contains(": inf"));
        }
        for question in [json!({ "trace": {} }), json!({ "levels": {} }), json!({ "job": { "algorithm": "maxrects", "job": job } })] {
            let _ = ask(fields.clone(), question);
        }
        for exercise in PackingLab::EXERCISES {
            let _ = (exercise.pose)(&scenario::<PackingLab>(fields.clone()));
        }
        let _ = import(&table, Some(fields));
    }
}
