//! What must hold of every policy, on unlike clusters with transfers, splitting and wrong estimates.

use allot_lab::testing::seeded;
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::{POLICIES, ask, float, list, run};

fn pools() -> impl Strategy<Value = Value> {
    let cluster = (2..10_u32, 1..4_u32, 1..20_u32, 0..2_u32, 1..5_u32).prop_map(|(processors, speed, bandwidth, latency, memory)| {
        json!({ "processors": processors, "speed": speed, "bandwidth": bandwidth, "latency": latency, "memory": memory })
    });
    let job = ([0..30_u32, 1..20, 1..13, 1..30, 0..4, 0..4], [0..3_u32, 0..3, 0..5]).prop_map(
        |([submit, runtime, processors, estimate, memory, priority], [input, output, coupling])| {
            json!({
                "submit": submit, "runtime": runtime, "processors": processors, "estimate": estimate, "memory": memory,
                "priority": priority, "input": 40 * input, "output": 25 * output, "coupling": f64::from(coupling) / 4.0,
            })
        },
    );
    (prop::collection::vec(cluster, 1..4), prop::collection::vec(job, 1..25), 1..12)
        .prop_map(|(clusters, jobs, window)| json!({ "clusters": clusters, "jobs": jobs, "window": window, "policies": POLICIES }))
}

/// The matching rule, worked out afresh.
fn can_run(pool: &Value, job: &Value) -> bool {
    let suitable =
        list(&pool["clusters"]).iter().filter(|cluster| float(&cluster["memory"]) >= float(&job["memory"]));
    let sizes = suitable.map(|cluster| float(&cluster["processors"]));
    let most = if float(&job["coupling"]) <= 0.5 { sizes.sum() } else { sizes.fold(0.0, f64::max) };
    most >= float(&job["processors"])
}

struct Piece {
    job: usize,
    times: [f64; 2],
    processors: [f64; 2],
}

fn pieces(schedule: &Value) -> Vec<Piece> {
    let piece = |(at, job): (usize, &Value)| {
        let job = float(job) as usize;
        let start = float(&schedule["starts"][job]);
        let processors = ["low", "high"].map(|edge| float(&schedule["pieces"][edge][at]));
        Piece { job, times: [start, start + float(&schedule["stays"][job])], processors }
    };
    list(&schedule["pieces"]["entry"]).iter().enumerate().map(piece).collect()
}

fn overlap(a: [f64; 2], b: [f64; 2]) -> bool {
    a[1].min(b[1]) - a[0].max(b[0]) > 1e-6
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn no_policy_oversubscribes_a_cluster_or_loses_a_job(pool in pools()) {
        let charts = ask(&pool, "charts", json!({ "policies": POLICIES, "first": 0 })).unwrap();
        for schedule in list(&charts["schedules"]) {
            let pieces = pieces(schedule);
            for (at, job) in list(&pool["jobs"]).iter().enumerate() {
                let held: f64 = pieces.iter().filter(|piece| piece.job == at).map(|piece| piece.processors[1] - piece.processors[0]).sum();
                prop_assert_eq!(held, if can_run(&pool, job) { float(&job["processors"]) } else { 0.0 });
            }
            for (at, piece) in pieces.iter().enumerate() {
                let job = &pool["jobs"][piece.job];
                let cluster = list(&charts["clusters"]).iter().position(|band| piece.processors[1] <= float(&band["high"])).unwrap();
                prop_assert!(piece.processors[0] >= float(&charts["clusters"][cluster]["low"]));
                prop_assert!(float(&pool["clusters"][cluster]["memory"]) >= float(&job["memory"]));
                prop_assert!(piece.times[0] >= float(&job["submit"]));
                for other in &pieces[..at] {
                    prop_assert!(!(overlap(piece.times, other.times) && overlap(piece.processors, other.processors)));
                }
            }
        }
    }

    #[test]
    fn backfilling_never_delays_a_reservation(pool in pools()) {
        for policy in ["easy", "conservative", "transfer-aware"] {
            let mut promised = vec![f64::INFINITY; list(&pool["jobs"]).len()];
            let trace = ask(&pool, "decisions", json!({ "policy": policy })).unwrap();
            for slot in list(&trace["decisions"]).iter().flat_map(|decision| list(&decision["reservations"])) {
                let job = float(&slot["job"]) as usize;
                prop_assert!(float(&slot["start"]) <= promised[job], "{}", policy);
                promised[job] = float(&slot["start"]);
            }
            for stay in list(&trace["stays"]) {
                prop_assert!(float(&stay["start"]) <= promised[float(&stay["job"]) as usize], "{}", policy);
            }
        }
    }

    #[test]
    fn no_policy_sees_true_run_times_or_future_arrivals(pool in pools()) {
        // The first job now runs to its estimate, and one more job comes at 20 s.
        let mut other = pool.clone();
        other["jobs"][0]["runtime"] = json!(1000);
        other["jobs"].as_array_mut().unwrap().push(json!({ "submit": 20, "runtime": 5, "processors": 2 }));
        let [before, after] = [&pool, &other].map(|pool| ask(pool, "charts", json!({ "policies": POLICIES, "first": 0 })).unwrap());
        for (before, after) in list(&before["schedules"]).iter().zip(list(&after["schedules"])) {
            let end = before["starts"][0].as_f64().map_or(20.0, |start| start + float(&before["stays"][0]));
            let unaware = |start: &Value| start.as_f64().filter(|&start| start < end.min(20.0) - 1e-6);
            for (one, other) in list(&before["starts"]).iter().zip(list(&after["starts"])) {
                prop_assert_eq!(unaware(one), unaware(other), "{}", &before["policy"]);
            }
        }
    }

    #[test]
    fn every_wait_is_explained_and_no_schedule_beats_the_bound(pool in pools()) {
        let report = run(&pool).unwrap();
        let last = list(&pool["jobs"]).len() - 1;
        for outcome in list(&report["results"]) {
            prop_assert!(float(&outcome["makespan"]) >= float(&report["makespan_bound"]) - 1e-9);
            let why = ask(&pool, "wait", json!({ "policy": outcome["policy"], "job": last })).unwrap().to_string();
            let says = match outcome["starts"][last].as_f64() {
                None => "refused",
                Some(start) if start == float(&pool["jobs"][last]["submit"]) => "did not wait",
                Some(_) => "The reason",
            };
            prop_assert!(why.contains(says) && !why.contains("held by )"), "{}", why);
        }
    }
}
