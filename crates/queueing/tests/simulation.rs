mod common;

use allot_lab::testing::{scenario, seeded};
use allot_lab::{Lab, Progress};
use allot_queueing::{Answer, ManagersLab, Question, State};
use common::{fields, flat, one_of, run, trees};
use proptest::prelude::*;
use serde_json::{Value, json};

fn response(changes: Value) -> f64 {
    run(changes).mean_response.unwrap().mean
}

fn assert_near(found: f64, expected: f64, share: f64) {
    assert!((found - expected).abs() <= share * expected, "{found} is not near {expected}");
}

#[test]
fn the_formulas_match_the_sum_over_states() {
    // M/M/25 with 20 modules at work on average, from the chance of each number of jobs.
    let weights: Vec<f64> = (1..2000)
        .scan(1.0, |weight, jobs| {
            *weight *= 20.0 / f64::from(jobs.min(25));
            Some(*weight)
        })
        .collect();
    let jobs: f64 = weights.iter().zip(1..).map(|(weight, jobs)| weight * f64::from(jobs)).sum();
    let in_cluster = jobs / (1.0 + weights.iter().sum::<f64>()) / 40.0;
    let report = run(json!({ "routing": "random", "jobs": 100 }));
    assert!(report.prediction_is_exact);
    assert_near(report.predicted_response.unwrap(), 1.0 / 40.0 + 1.0 / 10.0 + in_cluster, 1e-12);
}

#[test]
fn intervals_cover_jackson_networks_nineteen_times_in_twenty() {
    let lopsided = json!({ "children": [flat(3, 4), { "modules": 12 }] });
    for changes in [json!({}), json!({ "arrival_rate": 30, "c1": 300, "c2": 90, "tree": lopsided })] {
        let covers = |seed: &u32| {
            let mut changes = changes.clone();
            (changes["routing"], changes["jobs"], changes["seed"]) =
                (json!("random"), json!(20_000), json!(seed));
            let report = run(changes);
            assert_eq!(report.run.unwrap().jobs_needed, None);
            report.mean_response.unwrap().covers(report.predicted_response.unwrap())
        };
        let covered = (0..300).filter(covers).count();
        assert!((273..=296).contains(&covered), "{covered} of 300");
    }
}

#[test]
fn a_run_too_short_for_its_load_says_so() {
    assert!(run(json!({ "arrival_rate": 198 })).run.unwrap().jobs_needed.unwrap() > 1e6);
}

#[test]
fn each_kind_of_time_matches_pollaczek_and_khinchine() {
    for (times, variability) in [("constant", 0.0), ("exponential", 1.0), ("bursty", 4.0)] {
        let report = run(json!({
            "arrival_rate": 1, "module_rate": 1000, "c1": 200, "tree": { "modules": 100 },
            "handling_times": times, "jobs": 500_000,
        }));
        let stay = 0.5 + 0.5 * (1.0 + variability) / 2.0;
        assert_near(report.managers[0].predicted_stay.unwrap(), stay, 1e-12);
        assert_near(report.managers[0].measured_stay.unwrap(), stay, 0.03);
    }
}

#[test]
fn taking_turns_gives_each_child_an_erlang_stream() {
    // In E₄/M/1 the chance of waiting solves σ = (λ / (λ + μ(1 − σ)))⁴. A very fast root leaves the stream as it is.
    let waiting = (0..1000).fold(0.5_f64, |chance, _| (160.0 / (160.0 + 50.0 * (1.0 - chance))).powi(4));
    let report = run(json!({ "c2": 1e9, "jobs": 1_000_000 }));
    assert_near(report.run.unwrap().tiers[1].measured.unwrap().mean, 1.0 / (50.0 * (1.0 - waiting)), 0.03);
    assert!(report.managers[0].prediction_is_exact && !report.managers[1].prediction_is_exact);
}

#[test]
fn the_shortest_queue_is_best_and_saves_a_small_cluster() {
    let [random, cyclic, shortest] = ["random", "cyclic", "shortest-queue"]
        .map(|routing| response(json!({ "routing": routing, "arrival_rate": 180, "jobs": 200_000 })));
    assert!(random > cyclic && cyclic > shortest);

    let tree = json!({ "children": [{ "modules": 15 }, { "modules": 35 }] });
    let under = |routing| run(json!({ "routing": routing, "arrival_rate": 80, "c1": 5000, "tree": tree }));
    assert_eq!(under("cyclic").clusters[0].state, State::Overloaded);
    assert!(under("shortest-queue").mean_response.unwrap().high < 1.0);
}

#[test]
fn the_shorter_of_two_queues_matches_its_markov_chain() {
    // A state is the jobs at the longer and the shorter queue. Each step is an arrival (7/17) or a service (5/17 each).
    const MOST: usize = 25;
    let mut chances = [[0.0; MOST + 1]; MOST + 1];
    chances[0][0] = 1.0;
    let states = || (0..=MOST).flat_map(|long| (0..=long).map(move |short| (long, short)));
    for _ in 0..3000 {
        let mut next = [[0.0; MOST + 1]; MOST + 1];
        for (long, short) in states() {
            let moves = [
                (long, (short + 1).min(MOST), 7.0),
                (long.saturating_sub(1), short, 5.0),
                (long, short.saturating_sub(1), 5.0),
            ];
            for (one, other, rate) in moves {
                next[one.max(other)][one.min(other)] += chances[long][short] * rate / 17.0;
            }
        }
        chances = next;
    }
    let jobs: f64 = states().map(|(long, short)| chances[long][short] * (long + short) as f64).sum();
    let changes = json!({
        "routing": "shortest-queue", "arrival_rate": 7, "module_rate": 5, "c1": 1e8, "c2": 1e8, "tree": flat(2, 1), "jobs": 400_000,
    });
    assert_near(response(changes), jobs / 7.0, 0.02);
}

#[test]
fn a_root_with_six_lambda_keeps_a_quarter_of_the_jobs() {
    let report =
        run(json!({ "arrival_rate": 800, "c1": 5000, "c2": 4800, "tree": flat(8, 50), "jobs": 15_358 }));
    assert_near(report.managers[0].waiting_at_end.into(), 15_358.0 / 4.0, 0.1);
}

#[test]
fn littles_law_holds_in_both_modes() {
    for mode in ["centralised", "decentralised"] {
        let little = run(json!({ "mode": mode, "c1": 2500 })).run.unwrap().little.unwrap();
        assert_near(little.counted.mean, little.implied.mean, 0.03);
    }
}

#[test]
fn events_and_recursion_agree_where_the_modes_coincide() {
    let under = |mode| response(json!({ "mode": mode, "arrival_rate": 40, "tree": { "modules": 25 } }));
    assert_near(under("decentralised"), under("centralised"), 1e-9);
}

#[test]
fn clusters_that_hold_jobs_for_each_other_act_as_one_queue() {
    // With instant managers and no allowed queue, 2 × 2 modules make M/M/4, whose stay at a load of 3/4 is 40/53.
    let tree = json!({ "children": [{ "modules": 2, "demand": 9 }, { "modules": 2 }] });
    let changes = json!({
        "mode": "decentralised", "arrival_rate": 6, "c1": 1e8, "c2": 1e8, "allowed_queue": 0, "tree": tree, "jobs": 300_000,
    });
    assert_near(response(changes), 40.0 / 53.0, 0.03);
}

#[test]
fn the_tree_heals_round_a_failed_root() {
    let tree = json!({ "children": [flat(2, 25), flat(2, 25)], "fails_at": 10 });
    let report = run(json!({ "mode": "decentralised", "c1": 5000, "tree": tree }));
    assert!(report.managers[0].failed && report.managers[0].flow == 0.0);
    assert!(report.run.unwrap().incidents[1].story.starts_with("Manager A becomes the root"));
    assert!(report.managers.iter().all(|manager| manager.state == State::Stable));
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn every_job_is_accounted_for_in_every_tree(
        tree in trees(), stream in 20..200, jobs in 100..900_u32, seed in 0..1000, allowed in 0..3,
        mode in one_of(json!(["centralised", "decentralised", "decentralised"])),
        routing in one_of(json!(["cyclic", "random", "shortest-queue"])),
        times in prop::array::uniform3(one_of(json!(["exponential", "constant", "bursty"]))),
        healing in one_of(json!([0, 0.5, 3])),
    ) {
        let changes = json!({
            "tree": tree, "arrival_rate": stream, "c1": 300, "c2": 200, "jobs": jobs, "seed": seed, "mode": mode,
            "routing": routing, "arrival_times": times[0], "handling_times": times[1], "run_times": times[2],
            "allowed_queue": allowed, "healing_time": healing,
        });
        let report = run(changes.clone());
        let (queues, run) = (report.managers.len() + report.clusters.len(), report.run.unwrap());
        let accounts = run.accounts;
        prop_assert_eq!(accounts.finished_at_last, jobs);
        prop_assert_eq!(accounts.finished + accounts.waiting + accounts.in_service, jobs);

        let question = Question::Film { from: 1.0, queues: (0..queues).collect() };
        let answer = ManagersLab::ask(&scenario::<ManagersLab>(fields(changes)), question, &mut Progress::ignored());
        let Ok(Answer::Film(film)) = answer else { panic!("no film") };
        for frame in 0..film.arrived.len() {
            let inside: i32 = film.queues.iter().map(|track| track.waiting[frame] + track.busy[frame]).sum();
            prop_assert_eq!(film.arrived[frame], film.finished[frame] + inside);
        }
    }
}
