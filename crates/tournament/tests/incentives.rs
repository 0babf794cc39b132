//! Evolution, the discount factor and quotas, against formulas and brute force.

mod common;

use allot_lab::testing::seeded;
use allot_tournament::reputation::Rule;
use common::*;
use proptest::prelude::*;
use serde_json::{Value, json};

#[test]
fn the_replicator_multiplies_the_odds_by_the_ratio_of_fitnesses() {
    let evolution = json!({ "generations": 12, "start": { "always-cooperate": 9 } });
    let strategies = ["always-cooperate", "always-defect"];
    let found = report(json!({ "view": "evolution", "strategies": strategies, "evolution": evolution }));
    let mut odds = 9.0;
    for generation in list(&found["scene"]["generations"]) {
        let share = odds / (1.0 + odds);
        assert_near(&generation["shares"][0], share, 1e-12);
        assert_eq!(list(&generation["crowd"]).iter().map(float).sum::<f64>(), 60.0);
        odds *= (1.0 + 2.0 * share) / (2.0 + 2.0 * share);
    }
}

#[test]
fn a_lone_defector_takes_over_as_often_as_the_birth_death_formula_says() {
    let evolution = json!({ "population": 6, "generations": 100, "start": { "always-cooperate": 5 } });
    let mut fields = json!({ "strategies": ["always-defect", "always-cooperate"], "evolution": evolution });
    let (mut product, mut sum) = (1.0, 1.0);
    for defectors in [1.0, 2.0, 3.0, 4.0, 5.0] {
        product *=
            (3.0 * (5.0 - defectors) + defectors) / (4.0 * (6.0 - defectors) + 2.0 * (defectors - 1.0));
        sum += product;
    }
    let share = |seed: u32| {
        fields["seed"] = seed.into();
        float(&ask(fields.clone(), json!({ "takeovers": {} })).unwrap()["takeovers"]["shares"][0]["mean"])
    };
    assert_near(&json!((0..25).map(share).sum::<f64>() / 25.0), 1.0 / sum, 0.015);
}

#[test]
fn mutation_brings_back_a_strategy_that_starts_absent() {
    for process in ["replicator", "moran"] {
        let last_share = |mutation: f64| {
            let evolution =
                json!({ "process": process, "mutation": mutation, "start": { "always-defect": 0 } });
            let strategies = ["always-defect", "always-cooperate"];
            let found =
                report(json!({ "view": "evolution", "strategies": strategies, "evolution": evolution }));
            float(&found["scene"]["generations"][100]["shares"][0])
        };
        assert!(last_share(0.0) == 0.0 && last_share(0.01) > 0.9, "{process}");
    }
}

fn dilemma() -> impl Strategy<Value = [i32; 4]> {
    (0..4, 1..5, 1..7, 1..7).prop_map(|(s, p, r, t)| [s + p + r + t, s + p + r, s + p, s])
}

/// The discounted total of holding in the tasks whose bits are set, among partners of one habit.
fn lifetime(rule: &Rule, discount: f64, [honest, holding]: [f64; 2], on_time: f64, holds: u32) -> f64 {
    let (mut reputation, mut weight, mut total) = (rule.spotless(), 1.0, 0.0);
    for task in 0..300 {
        let holds = task < 6 && holds >> task & 1 == 1;
        total += weight * rule.quota(reputation) * if holds { holding } else { honest };
        reputation = rule.update(reputation, f64::from(!holds), on_time);
        weight *= discount;
    }
    total
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn thresholds_are_the_textbook_ones(stakes in dilemma()) {
        let strategies = ["grudger", "tit-for-tat", "win-stay-lose-shift", "tit-for-two-tats", "prober"];
        let fields = json!({ "view": "discount", "strategies": strategies, "payoffs": payoffs(stakes) });
        let found = report(fields);
        let [t, r, p, s] = stakes.map(f64::from);
        let for_ever = (t - r) / (t - p);
        let expected = [for_ever, for_ever.max((t - r) / (r - s)), (t - r) / (r - p), 1.0, 1.0];
        for (guard, expected) in list(&found["scene"]["guards"]).iter().zip(expected) {
            match expected < 1.0 {
                true => assert_near(&guard["threshold"], expected, 1e-6),
                false => prop_assert_eq!(&guard["threshold"], &Value::Null),
            }
            prop_assert_eq!(&guard["holds"], &json!(expected <= 0.9));
        }
    }

    #[test]
    fn the_map_shows_where_no_plan_of_holds_pays(
        stakes in dilemma(), step in 0..200_usize, strictness in 0.0..1.0, discount in 0.3..0.92,
        alpha in 0.3..1.0, gamma in 0.0..0.3,
    ) {
        let forgetting = step as f64 / 200.0;
        let rule = Rule { forgetting, release_weight: alpha, deadline_weight: gamma, strictness };
        let fields = json!({
            "view": "reputation", "payoffs": payoffs(stakes), "discount": discount, "reputation": rule,
        });
        let (found, [t, r, p, s]) = (report(fields), stakes.map(f64::from));
        let is_best = |pays, on_time| {
            let value = |holds| lifetime(&rule, discount, pays, on_time, holds);
            (1..64).all(|holds| value(holds) <= value(0))
        };
        let is_above = |border: &str| strictness >= float(&found["scene"][border][step]);
        prop_assert_eq!(is_above("among_releasers"), is_best([r, t], 1.0));
        prop_assert_eq!(is_above("among_anyone"), is_best([r, t], 1.0) && is_best([s, p], 0.0));
    }
}

#[test]
fn a_hoarder_among_releasers_loses_its_name_geometrically() {
    let executors = json!({ "releasers": 7, "opportunists": 0, "hoarders": 1, "tasks": 10 });
    let hoarder = &report(json!({ "view": "reputation", "executors": executors }))["scene"]["groups"][1];
    let after = |tasks: i32| 0.2 + 0.8 * 0.8_f64.powi(tasks);
    assert_near(&hoarder["reputation"][10], after(10), 1e-12);
    let earned: f64 = (0..10).map(|task| 4.0 * (0.2 + 0.8 * after(task))).sum();
    assert_near(&hoarder["earnings"]["mean"], earned / 10.0, 1e-12);
}
