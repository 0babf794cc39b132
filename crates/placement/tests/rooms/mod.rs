//! Rooms to test in, and the lab as JSON.
#![allow(dead_code, reason = "each test file uses some of this")]

use allot_lab::testing::scenario;
use allot_lab::{Lab, Progress, Result};
use allot_placement::{Machine, PlacementLab, Report};
use proptest::prelude::*;
use proptest::sample::select;
use serde_json::{Value, json};

pub fn run(fields: &Value) -> Result<Report> {
    allot_lab::testing::run::<PlacementLab>(fields.clone())
}

/// The answer without its name.
pub fn ask(fields: &Value, question: Value) -> Result<Value> {
    let question = serde_json::from_value(question).unwrap();
    let answer =
        PlacementLab::ask(&scenario::<PlacementLab>(fields.clone()), question, &mut Progress::ignored())?;
    Ok(json!(answer).as_object().unwrap().values().next().unwrap().clone())
}

pub fn hosts(count: usize) -> Value {
    json!(vec![json!({ "cores": 4, "memory": 8 }); count])
}

/// From (job, host, processors).
pub fn machines(list: &[(usize, usize, usize)]) -> Value {
    json!(list.iter().map(|&(job, host, processors)| Machine { job, host, processors }).collect::<Vec<_>>())
}

/// Unequal hosts that are often short of memory, with a short genetic search.
pub fn any_room(most_hosts: usize, most_jobs: usize, most_pairs: usize) -> impl Strategy<Value = Value> {
    let host = (1..=6, select(vec![2, 4, 8]))
        .prop_map(|(cores, memory)| json!({ "cores": cores, "memory": memory }));
    let job = (1..=most_pairs, 1..=28, select(vec!["ring", "all-to-all", "none"])).prop_map(|(pairs, quarters, messages)| {
        json!({ "processes": 2 * pairs, "memory": f64::from(quarters) / 4.0, "messages": messages })
    });
    let lists = (prop::collection::vec(host, 1..=most_hosts), prop::collection::vec(job, 1..=most_jobs));
    (lists, select(vec!["scaled-keys", "keys", "model"]), any::<u32>()).prop_map(|((hosts, jobs), basis, seed)| {
        json!({ "hosts": hosts, "jobs": jobs, "basis": basis, "seed": seed, "genetic": { "population": 12, "generations": 10 } })
    })
}

/// The memory rule, written again from the model page.
pub fn fits(room: &Value, machines: &[Machine]) -> bool {
    let figure = |list: &str, index: usize, field: &str| room[list][index][field].as_f64().unwrap();
    let memory = |machine: &Machine| {
        0.25 + figure("jobs", machine.job, "memory") * machine.processors as f64
            / figure("jobs", machine.job, "processes")
    };
    machines.iter().all(|Machine { host, .. }| {
        let guests = machines.iter().filter(|other| other.host == *host);
        0.5 + guests.map(memory).sum::<f64>() <= figure("hosts", *host, "memory") + 1e-6
    })
}
