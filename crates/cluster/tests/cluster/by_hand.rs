//! Cases small enough to work on paper.

use allot_cluster::ClusterLab;
use allot_lab::testing::run;
use serde_json::{Value, json};

use crate::{ask, dashboard, float, list, means, results, visited, whole, with};

fn stage(durations: &[f64]) -> Value {
    json!({ "tasks": durations.iter().map(|duration| json!({ "duration": duration })).collect::<Vec<_>>() })
}

fn two_workers(durations: &[f64]) -> Value {
    let worker = json!({ "cores": 2, "memory": 2 });
    json!({ "executors": [worker, worker], "jobs": [{ "stages": [stage(durations)] }] })
}

fn spans(fields: &Value, field: &str) -> Vec<f64> {
    list(&dashboard(fields, 0)["spans"]).iter().map(|span| float(&span[field])).collect()
}

fn first_of_kind(fields: &Value, kind: &str) -> Value {
    let log = ask(fields, "log", json!({ "run": 0, "filter": { "kind": kind }, "limit": 1 })).unwrap();
    ask(fields, "decision", json!({ "run": 0, "number": log["entries"][0]["number"] })).unwrap()
}

#[test]
fn fair_lets_a_short_job_through() {
    let jobs = json!([{ "stages": [stage(&[10.0; 4])] }, { "stages": [stage(&[10.0])] }]);
    let fields =
        json!({ "executors": [{ "cores": 2, "memory": 2 }], "jobs": jobs, "policies": ["fifo", "fair"] });
    assert_eq!(means(&fields, "mean_job_time"), [25.0, 20.0]);
    assert_eq!(means(&fields, "mean_task_time"), [18.0, 18.0]);
    assert_eq!(means(&fields, "cpu"), [50.0 / 60.0; 2]);
    // Under FIFO one of two jobs holds everything for 20 s of the 30.
    assert_eq!(means(&fields, "fairness"), [20.0 / 30.0, 1.0]);
}

#[test]
fn a_join_waits_for_both_of_its_parents() {
    let join = with(&stage(&[1.0]), json!({ "parents": [1, 2] }));
    let inputs = [3.0, 7.0].map(|duration| with(&stage(&[duration]), json!({ "parents": [] })));
    let fields = with(&two_workers(&[]), json!({ "jobs": [{ "stages": [join, inputs[0], inputs[1]] }] }));
    assert_eq!(means(&fields, "mean_job_time"), [8.0; 6]);
}

/// The example of Ghodsi and others, who proposed DRF: 9 cores and 18 GB give three tasks and two.
#[test]
fn drf_levels_the_dominant_shares() {
    let job = |cores, memory| json!({ "stages": [{ "tasks": vec![json!({ "duration": 1, "cores": cores, "memory": memory }); 9] }] });
    let fields = json!({ "executors": [{ "cores": 9, "memory": 18 }], "jobs": [job(1, 4), job(3, 1)], "policies": ["drf"] });
    let first: Vec<f64> = spans(&fields, "job")
        .into_iter()
        .zip(spans(&fields, "start"))
        .filter(|span| span.1 == 0.0)
        .map(|span| span.0)
        .collect();
    assert_eq!(first, [0.0, 1.0, 0.0, 1.0, 0.0]);
}

#[test]
fn the_papers_bid_leaves_it_to_the_tie_rule() {
    let executors = json!([{ "cores": 2, "memory": 2 }, { "cores": 2, "memory": 2, "speed": 2 }]);
    let fields = with(&two_workers(&[8.0]), json!({ "executors": executors, "policies": ["auction"] }));
    assert_eq!(spans(&fields, "end"), [8.0]);
    let aware = with(&fields, json!({ "bid": "load-aware" }));
    assert_eq!(spans(&aware, "end"), [4.0]);
    let outcome = &visited::<allot_auctions::AuctionLab>(&first_of_kind(&aware, "auction"))["outcome"];
    assert_eq!([&outcome[0]["payment"], &outcome[1]["payment"]], ["0", "8"]);
}

#[test]
fn a_payment_wins_the_next_tie() {
    let fields = with(&two_workers(&[5.0, 5.0]), json!({ "policies": ["auction", "fifo"] }));
    assert_eq!(means(&fields, "imbalance"), [1.0, 0.0]);
}

#[test]
fn two_small_bids_beat_one_large_one() {
    let job = |priority, cores| json!({ "priority": priority, "stages": [{ "tasks": [{ "duration": 10, "cores": cores }] }] });
    let jobs = json!([job(5, 2), job(4, 1), job(3, 1)]);
    let fields = json!({ "executors": [{ "cores": 2, "memory": 2 }], "jobs": jobs, "policies": ["auction"] });
    assert_eq!(spans(&fields, "job"), [1.0, 2.0, 0.0]);
    let round = first_of_kind(&fields, "vcg");
    assert!(round["why"]["steps"][0]["text"].as_str().unwrap().ends_with("Winning costs 2 and 1."));
    let outcome = &visited::<allot_auctions::AuctionLab>(&round)["outcome"];
    assert_eq!([0, 1, 2].map(|bidder| &outcome[bidder]["payment"]), ["0", "2", "1"]);
}

#[test]
fn an_urgent_job_takes_every_core_it_can_use() {
    let jobs = json!([{ "stages": [stage(&[1.0; 2])] }, { "priority": 2, "stages": [stage(&[1.0; 2])] }]);
    let fields = json!({ "executors": [{ "cores": 2, "memory": 2 }], "jobs": jobs, "policies": ["auction"] });
    assert_eq!(spans(&fields, "job"), [1.0, 1.0, 0.0, 0.0]);
}

#[test]
fn a_heavy_partition_is_split_by_speed_at_a_cost() {
    let executors = json!([{ "cores": 4, "memory": 2 }, { "cores": 4, "memory": 2, "speed": 3 }]);
    let fields = with(
        &two_workers(&[60.0, 1.0, 1.0, 1.0]),
        json!({ "executors": executors, "policies": ["shapley", "fifo"] }),
    );
    assert_eq!(spans(&fields, "work")[..2], [45.0, 15.0]);
    assert_eq!(means(&fields, "mean_job_time"), [16.0, 60.0]);
    assert_eq!(means(&with(&fields, json!({ "splitting": "always" })), "mean_job_time"), [16.0, 16.0]);
    assert_eq!(means(&with(&fields, json!({ "splitting": "never" })), "mean_job_time"), [20.0, 60.0]);
    assert_eq!(means(&with(&fields, json!({ "tuning": { "split_cost": 6 } })), "splits"), [0.0, 0.0]);
    // v = 1/60, 1/20 and 1/16, so the slow one's value is (1/60 + 1/16 − 1/20) / 2 = 7/480.
    assert!((float(&dashboard(&fields, 0)["executors"][0]["share"][0]) - 7.0 / 30.0).abs() < 1e-6);
    for kind in ["coalitions", "split"] {
        assert_eq!(
            list(&visited::<allot_coalitions::CoalitionsLab>(&first_of_kind(&fields, kind))["shapley"]).len(),
            2
        );
    }
}

#[test]
fn the_hybrid_cooperates_only_on_skew() {
    let acting = |durations| {
        dashboard(&with(&two_workers(durations), json!({ "policies": ["hybrid"] })), 0)["frames"][0]["acting"]
            .take()
    };
    assert_eq!([acting(&[20.0, 1.0, 1.0]), acting(&[2.0, 1.0, 1.0])], ["shapley", "auction"]);
}

#[test]
fn one_executors_cache_makes_anothers_task_spill_or_die() {
    let task = |cores, memory| json!({ "tasks": [{ "duration": 10, "cores": cores, "memory": memory }] });
    let fields = json!({
        "executors": [{ "cores": 1, "memory": 6 }, { "cores": 2, "memory": 4, "hoards": false }],
        "jobs": [{ "stages": [task(1, 5), task(2, 4), task(1, 5)] }],
        "policies": ["fifo"], "hoarding": true, "tuning": { "cache_share": 0.5, "spill_cost": 1, "cache_gain": 2 },
    });
    // The first keeps 3 GiB of the cluster's 10, so 30% of the second's task spills. Its own next task is
    // twice as fast, and gets 4.2 GiB of 5.
    assert_eq!(spans(&fields, "end"), [10.0, 23.0, 28.8]);
    let mut strict = fields;
    strict["tuning"]["least_memory"] = json!(0.8);
    assert_eq!(spans(&strict, "end")[..3], [10.0, 15.0, 28.0]);
    assert_eq!(means(&strict, "out_of_memory"), [1.0]);
    assert_eq!(whole(&results(&strict)[0]["tasks_completed"]), 3);
}

#[test]
fn a_bad_name_costs_an_executor_its_turn_and_its_cache() {
    let task = json!({ "tasks": [{ "duration": 1, "memory": 1 }] });
    let fields = json!({
        "executors": [{ "cores": 1, "memory": 10 }, { "cores": 1, "memory": 10, "hoards": false }],
        "jobs": [{ "stages": [task, task] }], "policies": ["fifo"], "hoarding": true,
        "tuning": { "cache_share": 0.1, "reputation": { "forgetting": 0.5, "strictness": 1 } },
    });
    assert_eq!(spans(&fields, "executor"), [0.0, 0.0]);
    assert_eq!(spans(&with(&fields, json!({ "reputation": true })), "executor"), [0.0, 1.0]);
    // The reputation goes from 1 to 0.6 to 0.4.
    let hoard = &dashboard(&with(&fields, json!({ "quotas": true })), 0)["executors"][0]["hoard"][119];
    assert!((float(hoard) - 0.4).abs() < 1e-6);
}

#[test]
fn cores_are_stranded_when_the_memory_is_elsewhere() {
    let tasks = vec![json!({ "duration": 10, "memory": 1.5 }); 3];
    let fields = with(
        &two_workers(&[]),
        json!({ "jobs": [{ "deadline": 19, "stages": [{ "tasks": tasks }] }], "policies": ["fifo"] }),
    );
    assert_eq!([means(&fields, "stranded"), means(&fields, "late")], [[0.25], [1.0]]);
}

#[test]
fn a_switch_adds_a_run_that_changes_course() {
    let jobs = json!([{ "stages": [stage(&[10.0; 6])] }, { "stages": [stage(&[10.0])] }]);
    let fields = json!({
        "executors": [{ "cores": 2, "memory": 2 }], "jobs": jobs, "policies": ["fifo", "fair"],
        "switches": [{ "at": 10, "policy": "fair" }],
    });
    assert_eq!(means(&fields, "mean_job_time"), [35.0, 25.0, 30.0]);
    assert_eq!(results(&fields)[2]["label"], "FIFO → Fair");
}

#[test]
fn what_cannot_run_is_named() {
    let refusal = |stages| {
        run::<ClusterLab>(with(&two_workers(&[]), json!({ "jobs": [{ "stages": stages }] }))).unwrap_err()
    };
    let large =
        refusal(json!([stage(&[1.0]), { "tasks": [{ "duration": 1 }, { "duration": 1, "memory": 3 }] }]));
    assert_eq!(large.path, "jobs[0].stages[1].tasks[1].memory");
    let cycle =
        refusal(json!([with(&stage(&[1.0]), json!({ "parents": [2] })), stage(&[1.0]), stage(&[1.0])]));
    assert!(
        cycle.message.contains("stage 1 waits for stage 3, which waits for stage 2, which waits for stage 1")
    );
}

#[test]
fn the_largest_cluster_opens_in_the_other_labs() {
    let executors: Vec<Value> =
        (0..200).map(|index| json!({ "cores": 1, "memory": 1, "speed": 1 + index % 3 })).collect();
    let under = |policy| {
        with(&two_workers(&[900.0, 1.0, 1.0]), json!({ "executors": executors, "policies": [policy] }))
    };
    let sale = visited::<allot_auctions::AuctionLab>(&first_of_kind(&under("auction"), "auction"));
    let game = visited::<allot_coalitions::CoalitionsLab>(&first_of_kind(&under("shapley"), "coalitions"));
    assert_eq!([list(&sale["outcome"]).len(), list(&game["shapley"]).len()], [200, 200]);
}
