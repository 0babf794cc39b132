//! The searches and the plan, against brute force and the limits that they must keep.

mod rooms;

use std::collections::BTreeMap;

use allot_lab::testing::seeded;
use allot_placement::{Machine, Method};
use proptest::prelude::*;
use rooms::{any_room, ask, fits, hosts, machines, run};
use serde_json::{Value, json};

fn processes(room: &Value) -> Vec<usize> {
    room["jobs"].as_array().unwrap().iter().map(|job| job["processes"].as_u64().unwrap() as usize).collect()
}

/// Every process on every host, with no use of the lab's own enumeration.
fn every_configuration(room: &Value) -> Vec<Vec<Machine>> {
    let hosts = room["hosts"].as_array().unwrap().len();
    let jobs: Vec<usize> =
        processes(room).iter().enumerate().flat_map(|(job, &count)| vec![job; count]).collect();
    let mut all = Vec::new();
    for code in 0..hosts.pow(jobs.len() as u32) {
        let mut counts = BTreeMap::new();
        for (place, &job) in jobs.iter().enumerate() {
            *counts.entry((job, code / hosts.pow(place as u32) % hosts)).or_insert(0) += 1;
        }
        let machines: Vec<_> =
            counts.into_iter().map(|((job, host), processors)| Machine { job, host, processors }).collect();
        if !all.contains(&machines) {
            all.push(machines);
        }
    }
    all
}

fn sorted(machines: &[Machine]) -> Vec<(usize, usize, usize)> {
    let mut list: Vec<_> =
        machines.iter().map(|machine| (machine.job, machine.host, machine.processors)).collect();
    list.sort_unstable();
    list
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn no_returned_configuration_breaks_a_limit(room in any_room(6, 5, 6)) {
        let report = run(&room).unwrap();
        for layout in report.results.iter().map(|result| &result.layout).chain([&report.today]) {
            prop_assert!(fits(&room, &layout.machines) && layout.fault.is_none());
            prop_assert!(layout.machines.iter().all(|machine| (1..=4).contains(&machine.processors)));
            for (job, count) in processes(&room).into_iter().enumerate() {
                let placed: usize = layout.machines.iter().filter(|machine| machine.job == job).map(|machine| machine.processors).sum();
                let is_left_out = report.left_out.iter().any(|left_out| left_out.job == job);
                prop_assert_eq!(placed, if is_left_out { 0 } else { count });
            }
            for (used, host) in layout.hosts.iter().zip(room["hosts"].as_array().unwrap()) {
                prop_assert!(used.load <= host["cores"].as_f64().unwrap() + 1e-9 && used.traffic <= 1.0 + 1e-9);
            }
        }
        for key in report.jobs.iter().flat_map(|job| &job.keys) {
            prop_assert!(fits(&room, &key.machines) && key.machines.is_empty() == key.reason.is_some());
        }
    }

    #[test]
    fn a_plan_arrives_without_overfilling_a_host(mut room in any_room(4, 5, 4), quick: bool) {
        room["migration"] = json!(if quick { "quick" } else { "live" });
        let report = run(&room).unwrap();
        let target = &report.results[1].layout.machines;
        let plan = ask(&room, json!({ "plan": { "machines": target } })).unwrap();
        let mut running = BTreeMap::new();
        for scene in plan["scenes"].as_array().unwrap() {
            for pose in scene["changes"].as_array().unwrap() {
                let machine = serde_json::from_value::<Machine>(pose["machine"].clone()).unwrap();
                running.insert(pose["label"].to_string(), (pose["power"] == "running").then_some(machine));
            }
            prop_assert!(fits(&room, &running.values().flatten().copied().collect::<Vec<_>>()));
        }
        prop_assert_eq!(sorted(&running.into_values().flatten().collect::<Vec<_>>()), sorted(target));
    }

    #[test]
    fn the_search_that_is_watched_is_the_one_reported(room in any_room(5, 4, 4)) {
        let report = run(&room).unwrap();
        let evolution = ask(&room, json!({ "evolution": {} })).unwrap();
        let last = |list: &str| evolution[list].as_array().unwrap().last().unwrap();
        prop_assert_eq!(&last("champions")["layout"]["machines"], &json!(report.results[0].layout.machines));
        for (curve, result) in ["best", "random"].into_iter().zip(&report.results) {
            prop_assert!((last("generations")[curve].as_f64().unwrap() - result.fitness).abs() < 1e-8);
        }
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn exhaustive_search_and_admission_agree_with_brute_force(mut room in any_room(3, 2, 2)) {
        room["methods"] = json!(Method::ALL);
        let (report, all) = (run(&room).unwrap(), every_configuration(&room));
        let possible: Vec<_> = all.iter().filter(|machines| fits(&room, machines)).collect();
        prop_assert_eq!(possible.is_empty(), !report.left_out.is_empty());
        room["methods"] = json!([]);
        let fitnesses = possible.into_iter().map(|machines| {
            room["machines"] = json!(machines);
            run(&room).unwrap().today.fitness
        });
        if let Some(best) = fitnesses.reduce(f64::max) {
            prop_assert_eq!(report.results[3].evaluations, all.len() as f64);
            prop_assert!((report.results[3].fitness - best).abs() < 1e-8);
            prop_assert!(report.results.iter().all(|result| result.fitness <= best + 1e-8));
        }
    }
}

#[test]
fn the_genetic_search_beats_random_search_in_a_large_room() {
    let jobs: Vec<_> = (0..10)
        .map(|job| json!({ "processes": 2 + job % 4 * 2, "memory": 0.2 * f64::from(1 + job) }))
        .collect();
    let seeds =
        ask(&json!({ "hosts": hosts(16), "jobs": jobs }), json!({ "seeds": { "count": 5 } })).unwrap();
    assert!(seeds["finding"].as_str().unwrap().contains("Against random search it wins 5,"));
}

#[test]
fn a_swap_between_full_hosts_needs_a_quick_migration() {
    let job = json!({ "processes": 8, "memory": 5 });
    let today = machines(&[(0, 0, 4), (0, 1, 4), (1, 0, 4), (1, 1, 4)]);
    let room = json!({ "hosts": hosts(2), "jobs": [job, job], "machines": today });
    let target = machines(&[(0, 0, 4), (0, 0, 4), (1, 1, 4), (1, 1, 4)]);
    let plan = ask(&room, json!({ "plan": { "machines": target } })).unwrap();
    let [live, quick] = [0, 1].map(|index| &plan["operations"][index]);
    assert_eq!(
        (&live["action"], &live["downtime"], &quick["action"]),
        (&json!("live"), &json!(0.0), &json!("quick"))
    );
    // The saved machine waits for the live migration, and then for its own.
    let copy = 2.75 * 8.0 * 1.073_741_824;
    assert!((quick["downtime"].as_f64().unwrap() - (copy / 0.75 + copy)).abs() < 1e-9);
}
