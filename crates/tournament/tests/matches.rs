//! The machines against their rules in words, and simulated scores against exact ones.

mod common;

use allot_lab::testing::seeded;
use common::*;
use proptest::array::{uniform2, uniform5};
use proptest::collection::vec;
use proptest::prelude::*;
use serde_json::{Value, json};

/// Whether a strategy defects next, from the whole history (true is D). `None` for those that toss coins.
fn by_the_book(key: &str, own: &[bool], other: &[bool]) -> Option<bool> {
    let round = own.len();
    let ago = |back: usize| round >= back && other[round - back];
    Some(match key {
        "always-cooperate" => false,
        "always-defect" => true,
        "alternator" => own.last() == Some(&false),
        "tit-for-tat" => ago(1),
        "suspicious-tit-for-tat" => round == 0 || ago(1),
        "tit-for-two-tats" => ago(1) && ago(2),
        "two-tits-for-tat" => ago(1) || ago(2),
        "grudger" => other.contains(&true),
        "win-stay-lose-shift" => own.last() != other.last(),
        "prober" if round < 3 => round == 0,
        "prober" => !other[1] && !other[2] || ago(1),
        "gradual" => {
            let (mut offences, mut script, mut next) = (0, Vec::new(), false);
            for &defected in other {
                if script.is_empty() && defected {
                    offences += 1;
                    script = [vec![false; 2], vec![true; offences]].concat();
                }
                next = script.pop().unwrap_or(false);
            }
            next
        }
        "random" | "generous-tit-for-tat" | "extortioner" => return None,
        _ => panic!("{key} needs its rule here"),
    })
}

fn play(key: &str, moves: &[bool], noise: f64, seed: u32) -> Value {
    let letters: String = moves.iter().map(|&defects| if defects { 'D' } else { 'C' }).collect();
    let hand = json!({ "opponent": key, "rounds": moves.len(), "moves": letters });
    report(json!({ "view": "play", "hand": hand, "noise": noise, "seed": seed, "rounds": 1 }))
}

/// The exact mean total of one memory-one rule against another, by following the chances of the four outcomes.
fn expected_total([first, second]: [[f64; 5]; 2], noise: f64, rounds: u32) -> f64 {
    let joint = |own: f64, other: f64| {
        let [own, other] = [own, other].map(|chance| chance * (1.0 - noise) + (1.0 - chance) * noise);
        [own * other, own * (1.0 - other), (1.0 - own) * other, (1.0 - own) * (1.0 - other)]
    };
    let (mut chances, mut total) = (joint(first[0], second[0]), 0.0);
    for _ in 0..rounds {
        total += chances.iter().zip([3.0, 1.0, 4.0, 2.0]).map(|(chance, pays)| chance * pays).sum::<f64>();
        let after = |last: usize| joint(first[1 + last], second[[1, 3, 2, 4][last]]);
        chances = std::array::from_fn(|next| (0..4).map(|last| chances[last] * after(last)[next]).sum());
    }
    total
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn every_machine_follows_its_rule(moves in vec(prop::bool::weighted(0.35), 1..60), seed: u32) {
        for key in keys() {
            let (mut own, mut other) = (Vec::new(), Vec::new());
            for round in list(&play(&key, &moves, 0.15, seed)["scene"]["rounds"]) {
                let meant = (round["moves"][1] == "D") != (round["slipped"][1] == true);
                prop_assert_eq!(by_the_book(&key, &own, &other).unwrap_or(meant), meant, "{}", key);
                own.push(round["moves"][1] == "D");
                other.push(round["moves"][0] == "D");
            }
            prop_assert_eq!(own.len(), moves.len());
        }
    }

    #[test]
    fn noisy_scores_match_the_markov_chain(rules in uniform2(uniform5(0.0..=1.0)), noise in 0.0..0.5) {
        let own = [0, 1].map(|at| {
            let [opening, cc, cd, dc, dd] = rules[at];
            json!({ "name": at.to_string(), "opening": opening, "cc": cc, "cd": cd, "dc": dc, "dd": dd })
        });
        let found = report(json!({
            "strategies": [], "own": own, "noise": noise, "rounds": 20, "repetitions": 3000,
        }));
        for (i, j) in [(0, 0), (0, 1), (1, 0)] {
            assert_near(&found["scores"][i][j], expected_total([rules[i], rules[j]], noise, 20), 0.5);
        }
    }
}

#[test]
fn the_best_possible_score_is_the_best_of_all_plans() {
    for key in keys().iter().filter(|key| by_the_book(key, &[], &[]).is_some()) {
        let total = |bits: u32| {
            let (moves, mut replies) =
                ((0..7).map(|round| bits >> round & 1 == 1).collect::<Vec<_>>(), Vec::new());
            (0..7).for_each(|round| replies.extend(by_the_book(key, &replies, &moves[..round])));
            moves
                .iter()
                .zip(replies)
                .map(|(&own, other)| [[3, 1], [4, 2]][own as usize][other as usize])
                .sum::<u32>()
        };
        let best = (0..128).map(total).max().unwrap();
        assert_eq!(
            play(key, &[false; 7], 0.0, 1)["headline"]["figures"][2]["value"],
            best.to_string(),
            "{key}"
        );
    }
}

#[test]
fn the_extortioner_takes_three_times_the_surplus() {
    for stakes in [[5, 3, 1, 0], [4, 3, 2, 1]] {
        let strategies = ["extortioner", "always-cooperate", "random", "win-stay-lose-shift", "alternator"];
        let found = report(json!({ "strategies": strategies, "rounds": 20_000, "payoffs": payoffs(stakes) }));
        let surplus = |i: usize, j: usize| float(&found["scores"][i][j]) / 20_000.0 - f64::from(stakes[2]);
        (1..5).for_each(|other| assert_near(&json!(surplus(0, other)), 3.0 * surplus(other, 0), 0.03));
    }
}

#[test]
fn generous_tit_for_tat_forgives_a_third_at_axelrods_payoffs() {
    let strategies = ["always-defect", "generous-tit-for-tat"];
    let found =
        report(json!({ "strategies": strategies, "rounds": 10_000, "payoffs": payoffs([5, 3, 1, 0]) }));
    assert_near(&found["scores"][0][1], 10_000.0 * (5.0 / 3.0 + 2.0 / 3.0), 150.0);
}

#[test]
fn intervals_cover_the_truth_about_nineteen_times_in_twenty() {
    let tit_for_tat = [1.0, 1.0, 0.0, 1.0, 0.0];
    let truth = expected_total([tit_for_tat; 2], 0.1, 30) / 30.0;
    let covers = |seed: &u32| {
        let found =
            report(json!({ "strategies": ["tit-for-tat"], "noise": 0.1, "rounds": 30, "seed": seed }));
        let points = &found["ranking"][0]["points"];
        (float(&points["low"])..=float(&points["high"])).contains(&truth)
    };
    assert!((365..=392).contains(&(0..400).filter(covers).count()));
}

#[test]
fn a_pair_meets_the_same_luck_in_any_company_and_in_its_replay() {
    let with = |strategies: &[&str]| {
        let pair = ["random", "prober"];
        report(json!({
            "strategies": strategies, "noise": 0.1, "repetitions": 1, "view": "replay", "pair": pair,
        }))
    };
    let (alone, crowded) = (with(&["random", "prober"]), with(&["prober", "gradual", "random"]));
    assert_eq!(alone["scores"][0][1], crowded["scores"][2][0]);
    assert_eq!(alone["scores"][0][1], alone["scene"]["rounds"][199]["totals"][0]);
}

#[test]
fn a_wrong_guess_is_told_the_round_that_rules_it_out() {
    let with = |guess: Value| {
        report(
            json!({ "view": "play", "strategies": ["grudger"], "hand": { "moves": "DCC", "guess": guess } }),
        )
    };
    assert_eq!(with(Value::Null)["scene"]["opponent"], Value::Null);
    assert!(!with(Value::Null)["scene"].to_string().contains("never forgives"));
    assert_eq!(
        with("tit-for-tat".into())["headline"]["finding"],
        "No, it is Grudger. Tit for tat would not have chosen to defect in round 3."
    );
}
