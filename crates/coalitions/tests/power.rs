//! Shapley and Banzhaf values against their definitions, their axioms and published figures.

mod common;

use allot_coalitions::scheduling;
use allot_exact::{Ratio, float, fraction};
use allot_lab::testing::seeded;
use common::*;
use proptest::prelude::*;
use serde_json::{Value, json};

fn shapley(values: &[i64]) -> Vec<Ratio> {
    ratios(&solve(vector(values))["shapley"])
}

/// The textbook sum for each player, with the weight of a coalition of each size.
fn weighted_sums(v: &[Ratio], weight: impl Fn(usize) -> Ratio) -> Vec<Ratio> {
    let term = |s: usize, i: usize| (&v[s | 1 << i] - &v[s]) * weight(s.count_ones() as usize);
    let sum = |i| (0..v.len()).filter(|s| s >> i & 1 == 0).fold(Ratio::ZERO, |sum, s| sum + term(s, i));
    (0..v.len().ilog2() as usize).map(sum).collect()
}

fn meets_the_definitions(game: Value, players: usize, value: impl Fn(usize) -> Ratio) {
    let v: Vec<Ratio> = (0..1 << players).map(value).collect();
    let factorial = |k: usize| (1..=k).product::<usize>();
    let shapley =
        weighted_sums(&v, |s| fraction(factorial(s) * factorial(players - 1 - s), factorial(players)));
    let raw = weighted_sums(&v, |_| Ratio::ONE);
    let total = held(&raw, v.len() - 1);
    let report = solve(json!({ "game": game }));
    assert_eq!(ratios(&report["shapley"]), shapley, "{game}");
    let banzhaf =
        (!total.is_zero()).then(|| raw.iter().map(|raw| (raw / &total).to_string()).collect::<Vec<_>>());
    assert_eq!(report["banzhaf"], json!(banzhaf), "{game}");
    let listed = ask(json!({ "game": game }), "values", json!({})).unwrap();
    assert!(v.iter().enumerate().all(|(s, value)| ratio(&listed[s]["value"]) == *value), "{game}");
}

fn texts(values: &[Ratio]) -> Vec<String> {
    values.iter().map(Ratio::to_string).collect()
}

fn holdings() -> impl Strategy<Value = Vec<Ratio>> {
    prop::collection::vec((0..12, 1..4).prop_map(|(top, bottom)| fraction(top, bottom)), 1..=7)
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn shapleys_axioms_hold(v in games(2..=6), noise in prop::collection::vec(-9..9_i64, 64)) {
        let (n, values) = (v.len().ilog2() as usize, shapley(&v));
        prop_assert_eq!(held(&values, v.len() - 1), v[v.len() - 1].into(), "efficiency");

        let swapped: Vec<i64> = (0..v.len()).map(|s| v[s & !3 | (s & 1) << 1 | s >> 1 & 1]).collect();
        prop_assert_eq!(&shapley(&swapped)[..2], &[values[1].clone(), values[0].clone()], "symmetry");

        prop_assert_eq!(shapley(&v.repeat(2)), [values.clone(), vec![Ratio::ZERO]].concat(), "a null player");

        let w: Vec<i64> = (0..v.len()).map(|s| noise[s] - noise[0]).collect();
        let both: Vec<i64> = v.iter().zip(&w).map(|(v, w)| v + w).collect();
        let (of_w, of_both) = (shapley(&w), shapley(&both));
        prop_assert!((0..n).all(|i| &values[i] + &of_w[i] == of_both[i]), "additivity");
    }

    #[test]
    fn the_mean_of_all_orders_is_the_shapley_value(v in games(1..=5)) {
        prop_assert_eq!(ratios(&ask(vector(&v), "orders", json!({})).unwrap()["means"]), shapley(&v));
    }

    #[test]
    fn every_kind_of_game_meets_the_definitions(own in holdings(), tenths in 1..=11, v in games(1..=6)) {
        let (n, total) = (own.len(), held(&own, (1 << own.len()) - 1));
        let quota = &total * fraction(tenths, 10) + fraction(1, 6);
        let game = json!({ "kind": "voting", "quota": quota.to_string(), "weights": texts(&own) });
        meets_the_definitions(game, n, |s| u8::from(held(&own, s) >= quota).into());

        let longest = |s: usize| (0..n).map(|i| held(&own, s & 1 << i)).max().unwrap();
        meets_the_definitions(json!({ "kind": "airport", "costs": texts(&own) }), n, longest);

        let estate = &total * fraction(tenths - 1, 10);
        let game = json!({ "kind": "bankruptcy", "estate": estate.to_string(), "claims": texts(&own) });
        meets_the_definitions(game, n, |s| (&estate - held(&own, !s)).max(Ratio::ZERO));

        let v: Vec<Ratio> = v.iter().enumerate().map(|(s, &value)| fraction(value, s % 7 + 1)).collect();
        meets_the_definitions(vector(&v)["game"].take(), v.len().ilog2() as usize, |s| v[s].clone());
    }

    #[test]
    fn votes_too_many_to_count_are_listed(weights in prop::collection::vec(1..1_000_000_000_i64, 2..8)) {
        let quota = weights.iter().sum::<i64>() / 2 + 1;
        let own: Vec<Ratio> = weights.iter().map(|&weight| weight.into()).collect();
        let game = json!({ "kind": "voting", "quota": quota, "weights": weights });
        meets_the_definitions(game, own.len(), |s| u8::from(held(&own, s) >= quota.into()).into());
    }
}

#[test]
fn values_on_either_side_of_a_machine_word_meet_the_definitions() {
    for large in [i128::from(i64::MAX / 200), 10_i128.pow(35)] {
        let value = |s: usize| Ratio::from((s * s % 199) as i128 * large - s as i128);
        let values: Vec<Ratio> = (0..128).map(value).collect();
        meets_the_definitions(json!({ "kind": "vector", "values": texts(&values) }), 7, value);
    }
}

#[test]
fn the_security_council_has_its_known_power() {
    let weights = [vec![7; 5], vec![1; 10]].concat();
    let report = solve(json!({ "game": { "kind": "voting", "quota": 39, "weights": weights } }));
    assert_eq!(json!([report["shapley"][0], report["shapley"][5]]), json!(["421/2145", "4/2145"]));
    assert_eq!(json!([report["banzhaf"][0], report["nucleolus"]]), json!(["106/635", null]));
}

/// A voter of weight w among n − 1 of weight 1 is pivotal in exactly w of the n places.
#[test]
fn two_hundred_voters_are_counted_exactly() {
    let weights = [vec![30], vec![1; 199]].concat();
    let shapley =
        ratios(&solve(json!({ "game": { "kind": "voting", "quota": 115, "weights": weights } }))["shapley"]);
    assert_eq!(shapley[..2], [fraction(30, 200), fraction(170, 200 * 199)]);
}

/// With two kinds of executor, the textbook sum needs only a term for each count of each kind.
#[test]
fn many_executors_meet_the_definition() {
    let choose =
        |all: usize, some: usize| (0..some).fold(1.0, |ways, k| ways * (all - k) as f64 / (k + 1) as f64);
    for (fast, slow, overhead) in
        [(2, 2, 0.5), (5, 15, 0.5), (24, 40, 0.01), (24, 40, 30.0), (90, 110, 0.002)]
    {
        let v = |f: usize, s: usize| {
            if f + s == 0 { 0.0 } else { 1.0 / (100.0 / (4 * f + s) as f64 + overhead * (f + s - 1) as f64) }
        };
        let n = fast + slow;
        let term = |f, s| {
            choose(fast - 1, f) * choose(slow, s) / choose(n - 1, f + s) / n as f64 * (v(f + 1, s) - v(f, s))
        };
        let expected: f64 = (0..fast).flat_map(|f| (0..=slow).map(move |s| term(f, s))).sum();
        let found = scheduling::shapley(&[vec![1.0; slow], vec![4.0; fast]].concat(), 100.0, overhead)[n - 1];
        assert!((found / expected - 1.0).abs() < 1e-11, "{n} executors: {found} for {expected}");
    }
}

#[test]
fn executors_have_the_banzhaf_values_of_their_table() {
    let scenario = serde_json::to_value(scheduling::scenario(vec![], &[4.0, 2.0, 1.0], 100.0, 0.5)).unwrap();
    let listed = ask(scenario.clone(), "values", json!({})).unwrap();
    let table: Vec<Ratio> = (0..8).map(|s| ratio(&listed[s]["value"])).collect();
    let (ours, theirs) = (solve(scenario), solve(vector(&table)));
    for solution in ["shapley", "banzhaf"] {
        let pairs = ratios(&ours[solution]).into_iter().zip(ratios(&theirs[solution]));
        assert!(pairs.map(|(a, b)| float(&(a - b)).abs()).all(|gap| gap < 1e-14), "{solution}");
    }
}

#[test]
fn sampled_intervals_cover_the_truth_19_times_in_20() {
    let game = json!({ "kind": "bankruptcy", "estate": 100, "claims": vec![10; 25] });
    let mut covered = 0;
    for seed in 0..40 {
        let report = solve(json!({ "game": game, "samples": 1000, "seed": seed }));
        assert!(report["shapley"].is_null());
        let covers = |estimate: &&Value| {
            estimate["low"].as_f64() <= Some(4.0) && Some(4.0) <= estimate["high"].as_f64()
        };
        covered += report["sampled_shapley"].as_array().unwrap().iter().filter(covers).count();
    }
    assert!((930..=970).contains(&covered), "{covered} of 1,000");
}
