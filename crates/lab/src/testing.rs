//! What the tests of every lab share.

use allot_exact::{Exact, Ratio};
use allot_sim::stream;
use proptest::test_runner::{Config, RngSeed};
use serde_json::Value;

use crate::exercise::Expects;
use crate::{Lab, Progress, Result};

/// For `#![proptest_config(seeded(200))]`: the same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// A lab's own fields, written with `json!`.
pub fn scenario<L: Lab>(fields: Value) -> L::Scenario {
    serde_json::from_value(fields).expect("the test's scenario has the lab's shape")
}

pub fn run<L: Lab>(fields: Value) -> Result<L::Report> {
    L::run(&scenario::<L>(fields), &mut Progress::ignored())
}

/// For 100 seeds of each exercise, the engine's own solution passes and a spoiled one fails.
pub fn exercises_mark_themselves<L: Lab>() {
    assert!(L::EXERCISES.len() >= 5, "a lab has at least five exercises");
    for exercise in L::EXERCISES {
        let mut prompts = Vec::new();
        for seed in 0..100 {
            let place = format!("{} with seed {seed}", exercise.name);
            // Through JSON, as in a hand-in file.
            let drawn = serde_json::to_value((exercise.draw)(&mut stream(seed, 0))).expect(&place);
            let task = (exercise.pose)(&scenario::<L>(drawn)).expect(&place);
            assert_eq!(task.expects.mark(&task.expects.solution()), Ok(()), "{place}");
            for wrong in [spoiled(&task.expects).expect(&place), String::new(), "1e99 what".into()] {
                assert!(task.expects.mark(&wrong).is_err(), "{place} passes “{wrong}”");
            }
            if !prompts.contains(&task.prompt) {
                prompts.push(task.prompt);
            }
        }
        assert!(prompts.len() >= 20, "{} gives students only {} variants", exercise.name, prompts.len());
    }
}

fn spoiled(expects: &Expects) -> Option<String> {
    match expects {
        Expects::Number { value, within, .. } => {
            let off = Exact::from_float(2.0 * within).ok()?.0;
            Some((value + if off.is_zero() { Ratio::ONE } else { off }).to_string())
        }
        Expects::Choice(options) => Some(options.iter().find(|(_, verdict)| verdict.is_err())?.0.clone()),
        Expects::Construction { spoiled, .. } => Some(spoiled.clone()),
    }
}
