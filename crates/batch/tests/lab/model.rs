//! Cases small enough to check by hand, a formula from queueing theory, and the slides' table.

use serde_json::{Value, json};

use crate::{ask, float, list, one_cluster, run};

fn preset(file: &str) -> Value {
    let text = std::fs::read_to_string(format!("../../examples/batch/{file}.json")).unwrap();
    let mut fields: serde_json::Map<_, _> = serde_json::from_str(&text).unwrap();
    fields.retain(|key, _| !["format", "lab", "title", "about"].contains(&key.as_str()));
    fields.into()
}

#[test]
fn one_processor_waits_as_pollaczek_and_khinchine_say() {
    // With equal run times s at load ρ, the mean wait is ρ s / 2(1 − ρ).
    let workload = json!({ "jobs": 100_000, "load": 0.6, "runtime": 1000, "spread": 0 });
    let report = run(
        &json!({ "clusters": [{ "processors": 1 }], "workload": workload, "policies": ["fcfs", "lifo"] }),
    )
    .unwrap();
    for outcome in list(&report["results"]) {
        assert!((float(&outcome["mean_wait"]) / 750.0 - 1.0).abs() < 0.03, "{}", outcome["mean_wait"]);
        assert!((float(&outcome["idle_share"]) - 0.4).abs() < 0.01);
    }
}

#[test]
fn easy_keeps_within_its_limit_on_work_when_the_queue_grows_without_end() {
    // Reading a queue of this length at every event would take tens of billions of steps.
    let workload = json!({ "jobs": 200_000, "load": 3 });
    let report =
        run(&json!({ "clusters": [{ "processors": 128 }], "workload": workload, "policies": ["easy"] }))
            .unwrap();
    assert!(float(&report["results"][0]["idle_share"]) < 0.05);
}

#[test]
fn transfers_speed_and_estimates_set_the_stay() {
    let pool = json!({
        "clusters": [{ "processors": 4, "speed": 2, "bandwidth": 10, "latency": 1 }],
        "jobs": [{ "submit": 5, "runtime": 100, "estimate": 20, "processors": 4, "input": 90, "output": 40 }],
    });
    let report = run(&pool).unwrap();
    let outcome = &report["results"][0];
    assert_eq!(
        json!([outcome["makespan"], outcome["idle_share"], report["cut_short"]]),
        json!([25.0, 0.6, 1])
    );
}

#[test]
fn a_loose_job_is_split_and_a_tight_one_refused_with_the_reason() {
    let job = |coupling: f64| json!({ "submit": 0, "runtime": 10, "processors": 6, "coupling": coupling, "os": "LINUX" });
    let clusters =
        json!([{ "processors": 4, "os": "Linux" }, { "processors": 9, "os": "AIX" }, { "processors": 4 }]);
    let pool = json!({ "clusters": clusters, "jobs": [job(0.2), job(0.9)] });
    let outcome = &run(&pool).unwrap()["results"][0];
    assert_eq!(
        json!([outcome["starts"], outcome["makespan"], outcome["split"]]),
        json!([[0, null], 12.0, 1])
    );
    let why = ask(&pool, "wait", json!({ "policy": "fcfs", "job": 1 })).unwrap().to_string();
    assert!(
        ["is AIX, not LINUX", "has only 4 processors", "coupling of at most 0.5"]
            .iter()
            .all(|part| why.contains(part)),
        "{why}"
    );
}

#[test]
fn the_highest_priority_goes_first_and_ties_to_the_job_listed_first() {
    let mut pool = one_cluster(1, &[[0, 9, 1, 9], [3, 1, 1, 1], [1, 1, 1, 1], [2, 1, 1, 1]], &["priority"]);
    pool["jobs"][3]["priority"] = json!(2);
    assert_eq!(run(&pool).unwrap()["results"][0]["starts"], json!([0, 10, 11, 9]));
}

#[test]
fn decimal_times_tie_exactly() {
    let jobs = [(0.0, 0.3, 1), (0.0, 1.0, 2), (0.1, 0.2, 1)]
        .map(|(submit, runtime, processors)| json!({ "submit": submit, "runtime": runtime, "processors": processors }));
    let report =
        run(&json!({ "clusters": [{ "processors": 2 }], "jobs": jobs, "policies": ["easy"] })).unwrap();
    assert_eq!(report["results"][0]["starts"], json!([0, 0.3, 0.1]));
}

#[test]
fn the_slides_table_is_ranked_by_the_stated_score() {
    let mut table = preset("05-seven-plans");
    let report = run(&table).unwrap();
    let (best, worst) = (&report["ranking"][0], &report["ranking"][6]);
    assert_eq!([&best["plan"]["name"], &worst["plan"]["name"]], ["Backfill_mod", "FCFS"]);
    let by_hand = 0.4 * 51775.0 / 74738.0 + 0.3 * 10934.0 / 24863.0 + 0.3 * 67.0 / 87.0;
    assert!((float(&best["score"]) - by_hand).abs() < 1e-9);
    let front = |table: &Value| {
        list(&run(table).unwrap()["ranking"]).iter().filter(|plan| plan["beaten_by"].is_null()).count()
    };
    assert_eq!(front(&table), 3);
    table["criteria"] = json!(["mean_wait", "idle_share"]);
    assert_eq!(front(&table), 2);
}

#[test]
fn each_policy_of_our_own_wins_one_preset_and_loses_another() {
    for (number, policy) in [(7, "transfer-aware"), (9, "lp"), (11, "smart")] {
        let place = |file: String| {
            let ranking = run(&preset(&file)).unwrap()["ranking"].take();
            list(&ranking).iter().find(|ranked| ranked["policy"] == policy).unwrap()["place"].clone()
        };
        assert_eq!(place(format!("{number:02}-{policy}-wins")), 1);
        assert_eq!(place(format!("{:02}-{policy}-loses", number + 1)), 2);
    }
}

#[test]
fn a_wait_is_laid_at_the_right_door() {
    let pool = preset("02-only-the-head");
    for (policy, job, says) in [
        ("fcfs", 3, "C is ahead of it"),
        ("conservative", 3, "it would delay C, which is booked for 20 s"),
        ("easy", 2, "It started at 33 s, when D ended"),
        ("easy", 3, "on processors that B will not need"),
    ] {
        let why = ask(&pool, "wait", json!({ "policy": policy, "job": job })).unwrap().to_string();
        assert!(why.contains(says), "{why}");
    }
}

#[test]
fn an_honest_estimate_moves_the_wait_to_another_job() {
    let answer =
        ask(&preset("03-padded-estimate"), "what_if", json!({ "policy": "easy", "job": 2, "factor": 0.5 }))
            .unwrap();
    let finding =
        "With an estimate of 12.5 s, C starts 28 s sooner. In all, nobody else gains and 1 other loses 27 s.";
    assert_eq!(answer["finding"], finding);
}

#[test]
fn the_curves_add_up_to_the_measures() {
    for jobs in [50, 3000] {
        let pool = json!({ "clusters": [{ "processors": 32, "bandwidth": 9 }], "workload": { "jobs": jobs, "data": 900 }, "policies": ["easy"] });
        let outcome = &run(&pool).unwrap()["results"][0];
        let charts = ask(&pool, "charts", json!({ "policies": ["easy"], "first": 0 })).unwrap();
        let area = |name: &str| {
            let curve = &charts["schedules"][0]["curves"][name];
            let steps = list(&curve["x"]).windows(2).zip(list(&curve["y"]));
            steps.map(|(x, y)| (float(&x[1]) - float(&x[0])) * float(y)).sum::<f64>()
        };
        // Little's law.
        assert!((area("queue") / f64::from(jobs) / float(&outcome["mean_wait"]) - 1.0).abs() < 1e-4);
        assert!(
            (area("utilisation") / float(&outcome["makespan"]) + float(&outcome["idle_share"]) - 1.0).abs()
                < 1e-4
        );
    }
}
