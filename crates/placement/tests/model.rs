//! The performance model and the prediction, against arithmetic done by hand and the paper's findings.

mod rooms;

use rooms::{ask, hosts, machines, run};
use serde_json::{Value, json};

fn assert_near(found: f64, expected: f64) {
    assert!((found - expected).abs() < 1e-6 * expected, "{found} is not {expected}");
}

/// One GiB takes a lone core exactly 2 s: 1 s of arithmetic and 1 s on the memory bus. A message
/// from a process that holds 1 GiB takes 1 s between hosts, and no time to speak of within one.
fn round_numbers(processes: &[usize], placed: &[(usize, usize, usize)]) -> Value {
    let gib = 1.073_741_824;
    let job = |&count: &usize| json!({ "processes": count, "memory": count, "intensity": 1.0 / gib, "message_size": 125 });
    json!({
        "hosts": vec![json!({ "cores": 2, "memory": 100 }); 3],
        "jobs": processes.iter().map(job).collect::<Vec<_>>(),
        "machines": machines(placed),
        "methods": [],
        "model": { "core_speed": 1, "memory_speed": 2.0 * gib, "switch_speed": 1e6, "latency": 0 },
    })
}

/// A copy inside a machine, in `round_numbers`.
const COPY: f64 = 0.125 / 2.147_483_648;

#[test]
fn a_step_is_computing_and_then_messages() {
    let today = |processes: &[usize], placed: &[_]| run(&round_numbers(processes, placed)).unwrap().today;
    // Alone on two hosts: 2 s of computing, then two hops of 1 s.
    let apart = today(&[2], &[(0, 0, 1), (0, 1, 1)]);
    assert_near(apart.phi, 2.0 / 4.0);
    assert_near(apart.throughput, 2.0 / 4.0);
    assert_near(apart.hosts[0].traffic, 1.0 / 4.0);
    // Together they share the bus, so its 1 s becomes 2.
    assert_near(today(&[2], &[(0, 0, 2)]).phi, 3.0 / (3.0 + 2.0 * COPY));
    // Four on two cores take turns, and lose a tenth to switching.
    assert_near(today(&[4], &[(0, 0, 4)]).phi, 3.0 / (3.0 * 2.0 * 1.1 + 4.0 * COPY));
    // Two jobs that ask for more than two cores get just what switching leaves.
    assert_near(today(&[2, 2], &[(0, 0, 2), (1, 0, 2)]).load, 2.0 / 1.1);
}

#[test]
fn a_nearly_full_host_pages_and_an_overfull_one_stops() {
    let with = |memory: f64| {
        let mut room = round_numbers(&[2], &[(0, 0, 2)]);
        room["hosts"][0]["memory"] = json!(memory);
        run(&room).unwrap().today
    };
    assert_near(with(2.75 / 0.9).phi, 3.0 / (3.0 * 1.25 + 2.0 * COPY));
    assert!(with(2.75).fault.is_none());
    assert_eq!(with(2.7).load, 0.0);
    assert!(with(2.7).fault.unwrap().starts_with("Host 1 would need 2.75 GiB and has 2.7"));
}

fn sweep(n: f64) -> Vec<Value> {
    let room =
        json!({ "hosts": hosts(8), "jobs": [{ "processes": 2, "memory": 8.0 * n * n / 2_f64.powi(30) }] });
    ask(&room, json!({ "sweep": { "job": 0 } })).unwrap()["points"].as_array().unwrap().clone()
}

#[test]
fn the_papers_findings_arise() {
    let sizes = [4608.0, 15936.0, 31872.0].map(sweep);
    let wins = |key: &str| {
        sizes.each_ref().map(|points| points.iter().filter(|point| point["fastest"] == key).count())
    };
    assert_eq!(wins("k3")[0], 16, "K3 wins for small N, whatever the processes");
    assert!(wins("k1").is_sorted_by(|fewer, more| fewer < more), "sparser placements win as memory grows");
    assert!(sizes[2].iter().all(|point| point["readings"][1].is_null()), "K2 becomes impossible");
    let misled = sizes.iter().flatten().filter(|point| point["fastest"] != point["highest_phi"]).count();
    assert!((1..12).contains(&misled), "φ usually picks the fastest, but not always");
}

#[test]
fn a_ring_favours_neighbours_and_the_prediction_cannot_tell() {
    let on = |order: [usize; 4], messages: &str| {
        let placed = machines(&order.map(|host| (0, host, 2)));
        let job = json!({ "processes": 8, "memory": 0.16, "messages": messages });
        run(&json!({ "hosts": hosts(2), "jobs": [job], "machines": placed, "methods": [] })).unwrap().today
    };
    let (together, alternate) = (on([0, 0, 1, 1], "ring"), on([0, 1, 0, 1], "ring"));
    assert_eq!([together.jobs[0].crossings, alternate.jobs[0].crossings], [2, 4]);
    assert!(together.throughput > alternate.throughput);
    assert_eq!(together.predicted, alternate.predicted);
    let all_to_all = on([0, 1, 0, 1], "all-to-all");
    assert_eq!(all_to_all.jobs[0].crossings, 2 * 4 * 4);
    assert_near(all_to_all.throughput, on([0, 0, 1, 1], "all-to-all").throughput);
}

#[test]
fn each_key_predicts_itself() {
    for (processes, memory) in [(2, 0.2), (4, 6.5), (6, 2.0), (8, 12.0), (14, 1.0)] {
        let mut room = json!({ "hosts": hosts(8), "jobs": [{ "processes": processes, "memory": memory }], "methods": [] });
        for key in run(&room).unwrap().jobs[0].keys.iter().filter(|key| key.reason.is_none()) {
            room["machines"] = json!(key.machines);
            let today = run(&room).unwrap().today;
            assert_near(today.predicted, today.modelled);
        }
    }
}

#[test]
fn two_on_a_host_goes_like_k1_as_in_the_paper() {
    let phi = |basis: &str| {
        let job = json!({ "processes": 8, "memory": 1, "measured": [{ "key": "k1", "phi": 0.25 }] });
        let placed = machines(&[0, 1, 2, 3].map(|host| (0, host, 2)));
        let room =
            json!({ "hosts": hosts(8), "jobs": [job], "machines": placed, "basis": basis, "methods": [] });
        run(&room).unwrap().today.jobs[0].predicted.phi
    };
    assert_near(phi("keys"), 0.25);
    // Half the hosts, so half of the 3 s of waiting for each second of work.
    assert_near(phi("scaled-keys"), 1.0 / 2.5);
}

#[test]
fn key_configurations_follow_the_papers_table() {
    for processes in (2..=32).step_by(2) {
        let room =
            json!({ "hosts": hosts(8), "jobs": [{ "processes": processes, "memory": 0.16 }], "methods": [] });
        let keys = &run(&room).unwrap().key_configurations[0];
        let by = |size: usize| {
            (0..8).map(|host| usize::saturating_sub(processes, host * size).min(size)).collect::<Vec<_>>()
        };
        assert_eq!(keys.k1, (processes <= 8).then(|| by(1)));
        assert_eq!((&keys.k2, &keys.k3), (&Some(by(processes)), &Some(by(4))));
    }
}
