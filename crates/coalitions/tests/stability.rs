//! The nucleolus against Kohlberg's criterion, and the core against its own certificates.

mod common;

use allot_exact::{Ratio, fraction};
use allot_lab::testing::seeded;
use common::*;
use microlp::{ComparisonOp, OptimizationDirection, Problem};
use proptest::prelude::*;
use serde_json::{Value, json};

/// Whether positive weights on `needed`, and any on `allowed`, can count every player equally.
fn is_balanced(players: usize, needed: &[usize], allowed: &[usize]) -> bool {
    let mut problem = Problem::new(OptimizationDirection::Minimize);
    let least = needed.iter().map(|&s| (s, 1.0)).chain(allowed.iter().map(|&s| (s, 0.0)));
    let weights: Vec<_> = least.map(|(s, least)| (s, problem.add_var(0.0, (least, f64::INFINITY)))).collect();
    let total = problem.add_var(1.0, (0.0, f64::INFINITY));
    for player in 0..players {
        let own = weights.iter().filter(|(s, _)| s >> player & 1 == 1).map(|&(_, weight)| (weight, 1.0));
        problem.add_constraint(own.chain([(total, -1.0)]).collect::<Vec<_>>(), ComparisonOp::Eq, 0.0);
    }
    problem.solve().is_ok()
}

/// An imputation is the nucleolus just when, at every level, the coalitions with at least that excess are
/// balanced, with help from the players who get only what they could get alone.
fn meets_kohlberg(v: &[Ratio], x: &[Ratio]) -> bool {
    let (n, all) = (x.len(), v.len() - 1);
    let excess: Vec<Ratio> = (0..=all).map(|s| &v[s] - held(x, s)).collect();
    let floored: Vec<usize> = (0..n).map(|i| 1 << i).filter(|&s| excess[s].is_zero()).collect();
    let mut levels: Vec<&Ratio> = excess[1..all].iter().collect();
    levels.sort();
    levels.dedup();
    let unhappy = |level: &Ratio| (1..all).filter(|&s| excess[s] >= *level).collect::<Vec<_>>();
    let is_imputation = excess[all].is_zero() && (0..n).all(|i| excess[1 << i] <= Ratio::ZERO);
    is_imputation && levels.into_iter().all(|level| is_balanced(n, &unhappy(level), &floored))
}

fn exact(values: &[i64]) -> Vec<Ratio> {
    values.iter().map(|&value| value.into()).collect()
}

fn mask(players: &Value) -> usize {
    players.as_array().unwrap().iter().map(|player| 1 << player.as_u64().unwrap()).sum()
}

/// The Talmud's rule, which Aumann and Maschler showed to be the nucleolus of a bankruptcy.
fn talmud(estate: i64, claims: &[i64]) -> Vec<Ratio> {
    let total: i64 = claims.iter().sum();
    if 2 * estate > total {
        return talmud(total - estate, claims)
            .iter()
            .zip(claims)
            .map(|(loss, &claim)| Ratio::from(claim) - loss)
            .collect();
    }
    let mut left = Ratio::from(estate);
    let award = |(paid, &claim): (usize, &i64)| {
        let award = fraction(claim, 2).min(&left / Ratio::from(claims.len() - paid));
        left -= &award;
        award
    };
    claims.iter().enumerate().map(award).collect()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_nucleolus_meets_kohlbergs_criterion(v in games(2..=6)) {
        let (report, v) = (solve(vector(&v)), exact(&v));
        let alone: Vec<Ratio> = (0..v.len().ilog2()).map(|i| v[1 << i].clone()).collect();
        prop_assert_eq!(report["nucleolus"].is_null(), held(&alone, v.len() - 1) > v[v.len() - 1]);
        if !report["nucleolus"].is_null() {
            let mut x = ratios(&report["nucleolus"]);
            prop_assert!(meets_kohlberg(&v, &x));
            x[0] += fraction(1, 1000);
            x[1] -= fraction(1, 1000);
            prop_assert!(!meets_kohlberg(&v, &x));
        }
    }

    /// The shares show that ε can be reached, and the balanced family that nothing less can.
    #[test]
    fn the_least_core_proves_itself(v in games(2..=7)) {
        let (report, v, all) = (solve(vector(&v)), exact(&v), v.len() - 1);
        let least = &report["least_core"];
        let (epsilon, x) = (ratio(&least["epsilon"]), ratios(&least["shares"]));
        prop_assert_eq!(&held(&x, all), &v[all]);
        prop_assert_eq!((1..all).map(|s| &v[s] - held(&x, s)).max().unwrap(), epsilon.clone());
        let proof = least["proof"].as_array().unwrap().iter().map(|line| (mask(&line["members"]), ratio(&line["weight"])));
        let total = |term: &dyn Fn(usize) -> Ratio| proof.clone().fold(Ratio::ZERO, |sum, (s, weight)| sum + weight * term(s));
        prop_assert!(proof.clone().all(|(_, weight)| weight > Ratio::ZERO));
        prop_assert!((0..x.len()).all(|i| total(&|s| (s >> i & 1).into()) == Ratio::ONE));
        prop_assert_eq!(&total(&|s| &v[s] - &epsilon), &v[all]);
        prop_assert_eq!(&report["core_is_empty"], epsilon > Ratio::ZERO);
    }

    /// Floating point cannot tell these values apart at all, so every decision falls to the fractions.
    #[test]
    fn a_huge_sum_for_each_player_only_shifts_the_nucleolus(v in games(2..=5)) {
        let bonus = vec![Ratio::from(10_i128.pow(30)); v.len().ilog2() as usize];
        let shifted: Vec<Ratio> = exact(&v).iter().enumerate().map(|(s, value)| value + held(&bonus, s)).collect();
        let [before, after] = [exact(&v), shifted].map(|v| solve(vector(&v))["nucleolus"].take());
        prop_assert_eq!(before.is_null(), after.is_null());
        if !before.is_null() {
            prop_assert_eq!(ratios(&before).iter().map(|share| share + &bonus[0]).collect::<Vec<_>>(), ratios(&after));
        }
    }

    #[test]
    fn costs_are_negative_gains(v in games(2..=5)) {
        let mut costs = vector(&v.iter().map(|value| -value).collect::<Vec<_>>());
        costs["goal"] = json!("cost");
        let (gains, costs) = (solve(vector(&v)), solve(costs));
        for same in ["core_is_empty", "shapley_is_in_core", "banzhaf"] {
            prop_assert_eq!(&gains[same], &costs[same]);
        }
        for mirrored in ["shapley", "nucleolus"].into_iter().filter(|&name| !gains[name].is_null()) {
            prop_assert_eq!(ratios(&gains[mirrored]).iter().map(|share| -share).collect::<Vec<_>>(), ratios(&costs[mirrored]));
        }
    }

    #[test]
    fn a_bankruptcy_follows_the_talmud(mut claims in prop::collection::vec(0..40_i64, 1..=9), percent in 0..=100_i64) {
        claims.sort_unstable();
        let estate = claims.iter().sum::<i64>() * percent / 100;
        let report = solve(json!({ "game": { "kind": "bankruptcy", "estate": estate, "claims": claims } }));
        prop_assert_eq!(ratios(&report["nucleolus"]), talmud(estate, &claims));
    }

    #[test]
    fn the_coalition_that_gains_most_walks_out(v in games(2..=6), typed in prop::collection::vec(0..15_i64, 5)) {
        let verdict = ask(vector(&v), "allocation", json!({ "shares": typed[..v.len().ilog2() as usize - 1] })).unwrap();
        let (x, v) = (ratios(&verdict["shares"]), exact(&v));
        let excess = |s: usize| &v[s] - held(&x, s);
        let largest = (0..v.len()).map(excess).max().unwrap();
        prop_assert_eq!(&verdict["in_core"], largest.is_zero());
        prop_assert_eq!(excess(mask(&verdict["walks_out"])), largest);
    }

    #[test]
    fn properties_hold_or_have_a_true_counterexample(v in games(1..=5)) {
        let properties = ask(vector(&v), "properties", json!({})).unwrap();
        for (property, may_overlap) in [(&properties[0], false), (&properties[1], true)] {
            let breaks = |s: usize, t: usize| (may_overlap || s & t == 0) && v[s | t] + v[s & t] < v[s] + v[t];
            let holds = !(0..v.len()).any(|s| (0..v.len()).any(|t| breaks(s, t)));
            prop_assert_eq!(&property["holds"], holds);
            let pair = &property["counterexample"];
            prop_assert!(holds || breaks(mask(&pair[0]), mask(&pair[1])));
        }
    }

    #[test]
    fn the_drawn_core_is_the_core(v in games(3..=3)) {
        let report = solve(vector(&v));
        if let Some(corners) = report["triangle"]["core"].as_array() {
            prop_assert_eq!(&report["core_is_empty"], corners.is_empty());
            for x in corners.iter().map(ratios) {
                let slack: Vec<Ratio> = (1..7).map(|s| held(&x, s) - Ratio::from(v[s])).collect();
                prop_assert!(slack.iter().all(|slack| *slack >= Ratio::ZERO));
                prop_assert!(slack.iter().filter(|slack| slack.is_zero()).count() >= 2);
            }
        }
    }
}

#[test]
fn fourteen_creditors_follow_the_talmud() {
    let claims: Vec<i64> = (1..=14).map(|i| i * i + 3).collect();
    let report = solve(json!({ "game": { "kind": "bankruptcy", "estate": 400, "claims": claims } }));
    assert_eq!(ratios(&report["nucleolus"]), talmud(400, &claims));
}

/// With no overhead the core is a single point, which any rounding would miss.
#[test]
fn executors_with_no_overhead_are_stable() {
    let report = solve(
        json!({ "game": { "kind": "executors", "capacities": [0.1, 0.7, 1.3, 3], "work": 7, "overhead": 0 } }),
    );
    assert_eq!(json!([report["core_is_empty"], report["shapley_is_in_core"]]), json!([false, true]));
}
