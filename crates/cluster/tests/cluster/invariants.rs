//! What must hold of every schedule, checked from the list of attempts alone.

use allot_lab::testing::seeded;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use serde_json::{Value, json};

use crate::{ask, dashboard, float, list, results, visited, whole, with};

const DUST: f64 = 1e-6;
const POLICIES: [&str; 6] = ["fifo", "fair", "drf", "auction", "shapley", "hybrid"];

fn jobs() -> impl Strategy<Value = Vec<Value>> {
    let task = (select(&[0.5, 1.0, 2.0, 3.0, 7.0, 40.0]), 1..=2, 0..=8)
        .prop_map(|(duration, cores, quarters)| json!({ "duration": duration, "cores": cores, "memory": f64::from(quarters) / 4.0 }));
    let stages = vec((vec(task, 1..7), any::<u8>()), 1..4).prop_map(|stages| {
        let stage = |(index, (tasks, mask)): (usize, (Vec<Value>, u8))| {
            json!({ "tasks": tasks, "parents": (0..index).filter(|parent| mask >> parent & 1 == 1).collect::<Vec<_>>() })
        };
        stages.into_iter().enumerate().map(stage).collect::<Vec<_>>()
    });
    // In order of arrival, as the attempts number them.
    vec((0..6, 1..4, stages), 1..5).prop_map(|jobs| {
        let mut submit = 0;
        let job = |(gap, priority, stages)| {
            submit += gap;
            json!({ "submit": submit, "priority": priority, "deadline": 20, "stages": stages })
        };
        jobs.into_iter().map(job).collect()
    })
}

prop_compose! {
    fn scenarios()(
        others in vec((1..4, 0..4, select(&[0.5, 1.0, 3.0]), any::<bool>()), 0..4),
        jobs in jobs(),
        (hoarding, reputation, quotas) in any::<(bool, bool, bool)>(),
        splitting in select(&["never", "shapley", "always"]),
        bid in select(&["paper", "load-aware"]),
        (at, policy) in (0..30, select(&POLICIES)),
    ) -> Value {
        let other = |(cores, memory, speed, hoards)| json!({ "cores": cores, "memory": memory, "speed": speed, "hoards": hoards });
        let executors: Vec<Value> = [(2, 2, 1.0, true)].into_iter().chain(others).map(other).collect();
        json!({
            "executors": executors, "jobs": jobs, "hoarding": hoarding, "reputation": reputation, "quotas": quotas,
            "splitting": splitting, "bid": bid, "switches": [{ "at": at, "policy": policy, "hoarding": !hoarding }],
        })
    }
}

fn total<'a>(spans: impl IntoIterator<Item = &'a Value>, value: impl Fn(&Value) -> f64) -> f64 {
    spans.into_iter().map(value).sum()
}

/// Each task's work is done once, after its job arrives and its parents end. Gives the total of the tasks'
/// times and of the jobs'.
fn every_task_finishes_once(fields: &Value, spans: &[Value]) -> (f64, f64) {
    let (mut task_seconds, mut job_seconds) = (0.0, 0.0);
    for (j, job) in list(&fields["jobs"]).iter().enumerate() {
        let mut ends: Vec<f64> = Vec::new();
        for (s, stage) in list(&job["stages"]).iter().enumerate() {
            let ready = list(&stage["parents"])
                .iter()
                .map(|parent| ends[whole(parent)])
                .fold(float(&job["submit"]), f64::max);
            ends.push(ready);
            for (t, task) in list(&stage["tasks"]).iter().enumerate() {
                let is_own = |span: &&Value| {
                    ["job", "stage", "task"].map(|key| whole(&span[key])) == [j, s + 1, t + 1]
                };
                let own: Vec<&Value> = spans.iter().filter(is_own).collect();
                let done = total(own.iter().copied().filter(|span| span["fails"] == false), |span| {
                    float(&span["work"]) * float(&span["cores"])
                });
                assert!((done - float(&task["duration"]) * float(&task["cores"])).abs() < DUST);
                assert!(own.iter().all(|span| float(&span["start"]) >= ready));
                let end = own.iter().map(|span| float(&span["end"])).fold(0.0, f64::max);
                task_seconds += end - ready;
                ends[s] = ends[s].max(end);
            }
        }
        job_seconds += ends.iter().fold(0.0, |last: f64, &end| last.max(end)) - float(&job["submit"]);
    }
    (task_seconds, job_seconds)
}

fn no_executor_is_overfilled(fields: &Value, film: &Value) {
    let spans = list(&film["spans"]);
    for span in spans {
        let (executor, now) = (&fields["executors"][whole(&span["executor"])], float(&span["start"]));
        let beside = |other: &&Value| {
            other["executor"] == span["executor"]
                && float(&other["start"]) <= now
                && now < float(&other["end"])
        };
        assert!(
            total(spans.iter().filter(beside), |span| float(&span["cores"])) <= float(&executor["cores"])
        );
        assert!(
            total(spans.iter().filter(beside), |span| float(&span["memory"]))
                <= float(&executor["memory"]) + DUST
        );
    }
    for track in list(&film["executors"]) {
        for (tasks, cached) in list(&track["task_memory"]).iter().zip(list(&track["cached"])) {
            assert!(float(tasks) + float(cached) <= float(&track["memory"]) + DUST);
        }
    }
}

/// A full cache makes an executor 30% faster, under the default tuning.
fn no_executor_outruns_its_cores(fields: &Value, film: &Value, may_hoard: bool) {
    let seconds = float(&film["end"]) - float(&film["start"]);
    for (index, executor) in list(&fields["executors"]).iter().enumerate() {
        let speed = float(&executor["speed"]) * if may_hoard { 1.3 } else { 1.0 };
        let own = || {
            list(&film["spans"])
                .iter()
                .filter(|span| whole(&span["executor"]) == index && span["fails"] == false)
        };
        assert!(
            own()
                .all(|span| float(&span["work"])
                    <= (float(&span["end"]) - float(&span["start"])) * speed + DUST)
        );
        let work = total(own(), |span| float(&span["work"]) * float(&span["cores"]));
        assert!(work <= float(&executor["cores"]) * speed * seconds + DUST);
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn every_schedule_is_possible_and_is_the_one_reported(fields in scenarios()) {
        let stages = || list(&fields["jobs"]).iter().flat_map(|job| list(&job["stages"]));
        let tasks: usize = stages().map(|stage| list(&stage["tasks"]).len()).sum();
        let cores = total(list(&fields["executors"]), |executor| float(&executor["cores"]));
        for (run, result) in list(&results(&fields)).iter().enumerate() {
            let film = dashboard(&fields, run);
            let (task_seconds, job_seconds) = every_task_finishes_once(&fields, list(&film["spans"]));
            no_executor_is_overfilled(&fields, &film);
            no_executor_outruns_its_cores(&fields, &film, fields["hoarding"] == true || result["switched"] == true);

            let busy = total(list(&film["spans"]), |span| (float(&span["end"]) - float(&span["start"])) * float(&span["cores"]));
            let mean = |measure: &str| float(&result[measure]["mean"]);
            prop_assert_eq!(whole(&result["tasks_completed"]), tasks);
            prop_assert!((mean("mean_task_time") - task_seconds / tasks as f64).abs() < DUST);
            prop_assert!((mean("mean_job_time") - job_seconds / list(&fields["jobs"]).len() as f64).abs() < DUST);
            prop_assert!((mean("cpu") - busy / cores / mean("makespan")).abs() < DUST);
            prop_assert!((mean("cpu") - total(list(&film["frames"]), |frame| float(&frame["cpu"])) / 120.0).abs() < 1e-5);
        }
    }

    #[test]
    fn a_switch_leaves_the_past_alone(fields in scenarios(), start in select(&POLICIES)) {
        let fields = with(&fields, json!({ "policies": [start] }));
        let past = |run| {
            let film = dashboard(&fields, run);
            let before = list(&film["spans"]).iter().filter(|span| float(&span["start"]) < float(&fields["switches"][0]["at"]));
            before.map(|span| with(span, json!({ "decision": 0 }))).collect::<Vec<_>>()
        };
        prop_assert_eq!(past(0), past(1));
    }

    #[test]
    fn a_close_up_is_part_of_the_whole(fields in scenarios(), run in 0..7_usize) {
        let film = |window| ask(&fields, "dashboards", json!({ "runs": [run], "window": window })).unwrap()[0].take();
        let (whole_run, close) = (dashboard(&fields, run), film(json!({ "from": 7.03, "until": 19.03 })));
        let overlap = |span: &Value| (float(&span["end"]).min(19.03) - float(&span["start"]).max(7.03)).max(0.0);
        let busy = |film: &Value| total(list(&film["spans"]), |span| overlap(span) * float(&span["cores"]));
        let loaded = |track: &Value| total(list(&track["load"]), float) * float(&track["cores"]) / 10.0;
        prop_assert!((busy(&close) - busy(&whole_run)).abs() < DUST);
        prop_assert!((total(list(&close["executors"]), loaded) - busy(&close)).abs() < 0.02);
    }

    #[test]
    fn the_auction_lab_picks_the_same_executors(fields in scenarios()) {
        let log = ask(&fields, "log", json!({ "run": 3, "filter": { "kind": "auction" }, "limit": 12 })).unwrap();
        for entry in list(&log["entries"]) {
            let decision = ask(&fields, "decision", json!({ "run": 3, "number": entry["number"] })).unwrap();
            let report = visited::<allot_auctions::AuctionLab>(&decision);
            let winner = list(&report["outcome"]).iter().find(|bidder| !list(&bidder["items"]).is_empty()).unwrap();
            let goes = format!("goes to {}.", winner["name"].as_str().unwrap());
            prop_assert!(entry["what"].as_str().unwrap().ends_with(&goes));
        }
    }

    #[test]
    fn every_attempt_leads_to_the_decision_that_placed_it(fields in scenarios(), run in 0..7_usize) {
        let log = ask(&fields, "log", json!({ "run": run, "limit": 10_000 })).unwrap();
        for span in list(&dashboard(&fields, run)["spans"]) {
            let task = format!("{}, stage {}, task {} ", span["job_name"].as_str().unwrap(), span["stage"], span["task"]);
            prop_assert!(log["entries"][whole(&span["decision"]) - 1]["what"].as_str().unwrap().starts_with(&task));
        }
    }
}
