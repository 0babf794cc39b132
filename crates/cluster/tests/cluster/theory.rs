//! Random workloads against formulas, and the experiments against what they claim.

use serde_json::{Value, json};

use crate::{ask, dashboard, float, list, means, results, with};

fn joins() -> Value {
    let stages =
        json!([{ "tasks": 8, "duration": 10, "memory": 1.5 }, { "tasks": 4, "duration": 10, "memory": 1.5 }]);
    let executors = vec![json!({ "cores": 2, "memory": 4 }); 4];
    json!({ "executors": executors, "streams": [{ "jobs": 16, "gap": 40, "stages": stages }], "skew": 0.5, "policies": ["fifo"] })
}

/// One core and jobs of one task make an M/G/1 queue, whose mean time Pollaczek and Khinchine's formula gives.
#[test]
fn one_core_is_a_textbook_queue() {
    let stream = json!({ "jobs": 20_000, "gap": 2, "spread": 1, "stages": [{ "tasks": 1, "duration": 1 }] });
    let fields =
        json!({ "executors": [{ "cores": 1, "memory": 1 }], "streams": [stream], "policies": ["fifo"] });
    let (rate, mean_square) = (0.5, 4.0 / 3.0);
    let expected = 1.0 + rate * mean_square / (2.0 * (1.0 - rate));
    let time = &results(&fields)[0]["mean_job_time"];
    assert!(float(&time["low"]) < expected && expected < float(&time["high"]), "{time}");
    assert!(float(&time["high"]) - float(&time["low"]) < 0.05);
}

#[test]
fn partitions_follow_zipfs_law() {
    let stream = json!({ "jobs": 1, "gap": 0, "spread": 0, "stages": [{ "tasks": 3, "duration": 11 }] });
    let film = dashboard(&with(&joins(), json!({ "streams": [stream], "skew": 1 })), 0);
    let mut sizes: Vec<f64> =
        list(&film["spans"]).iter().map(|span| (float(&span["work"]) * 1e6).round() / 1e6).collect();
    sizes.sort_by(f64::total_cmp);
    assert_eq!(sizes, [6.0, 9.0, 18.0]);
}

#[test]
fn every_policy_meets_the_same_workloads() {
    let all = with(&joins(), json!({ "policies": ["shapley", "drf", "fifo"] }));
    assert_eq!(means(&all, "mean_job_time")[2], means(&joins(), "mean_job_time")[0]);
    assert_ne!(
        means(&with(&joins(), json!({ "seed": 2 })), "mean_job_time"),
        means(&joins(), "mean_job_time")
    );
    let sweep = ask(&all, "sweep", json!({ "measure": "mean_job_time" })).unwrap();
    assert_eq!(sweep["points"][2]["differences"][1], results(&all)[1]["difference"]["mean_job_time"]);
}

#[test]
fn hoarding_is_a_tragedy_until_quotas_cure_it() {
    let speeds = |fields: &Value| {
        let game = ask(fields, "dilemma", json!({})).unwrap();
        [0, 1, 2, 3].map(|case| float(&game["variants"][case]["first_speed"]))
    };
    let [reward, temptation, sucker, punishment] = speeds(&joins());
    assert!(temptation > reward && reward > punishment && punishment > sucker);
    let [reward, .., punishment] = speeds(&with(&joins(), json!({ "quotas": true })));
    assert!(punishment > reward);
}

#[test]
fn like_executors_owe_everything_to_splitting() {
    let credit = ask(&with(&joins(), json!({ "skew": 1.5 })), "credit", json!({})).unwrap();
    assert_eq!(credit["variants"][1]["difference"]["mean"], 0.0);
    assert!(float(&credit["variants"][2]["difference"]["high"]) < 0.0);
}
