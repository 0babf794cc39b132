mod common;

use allot_lab::testing::seeded;
use allot_queueing::State;
use common::{flat, run};
use proptest::prelude::*;
use serde_json::json;

#[test]
fn the_rules_give_the_papers_figures_and_rule_four_errs_both_ways() {
    for ([stream, c1, c2], expected) in [
        ([200, 1250, 800], [100, 25, 4, 1, 1]),
        ([200, 1250, 400], [100, 25, 4, 2, 2]),
        ([800, 5000, 1600], [400, 50, 8, 3, 2]),
        ([120, 1250, 300], [60, 25, 3, 1, 2]),
        ([50, 1250, 1], [25, 25, 1, 0, 0]),
    ] {
        let report =
            run(json!({ "arrival_rate": stream, "c1": c1, "c2": c2, "target_utilisation": 1, "jobs": 100 }));
        let found = report.design.unwrap();
        let levels = [found.levels_by_rule, found.fewest_levels].map(|levels| levels as u32);
        assert_eq!([found.modules, found.cluster_size, found.clusters, levels[0], levels[1]], expected);
    }
}

#[test]
fn a_given_tree_is_analysed_even_when_none_can_be_designed() {
    let report = run(json!({ "arrival_rate": 200, "c2": 400, "jobs": 100 }));
    assert!(report.design.is_none() && report.no_design.unwrap().contains("at least 500"));
    let loads: Vec<f64> = report.managers.iter().map(|manager| manager.utilisation).collect();
    assert_eq!(loads, [2.0, 0.5, 0.5, 0.5, 0.5]);
}

#[test]
fn a_load_of_one_is_critical_whatever_the_rounding() {
    let state = |stream| {
        run(json!({ "arrival_rate": stream, "c2": 0.3, "tree": flat(3, 1), "jobs": 100 })).managers[0].state
    };
    assert_eq!(state("0.1"), State::Critical);
    assert_eq!(state("0.099999999999999999999999"), State::Stable);
    assert_eq!(state("0.100000000000000000000001"), State::Overloaded);
}

/// Whether some tree with at most that many levels carries `stream / ways`, trying every fan-out and size.
fn can_carry(rates @ [stream, module, c1, c2]: [u32; 4], ways: u32, levels: usize) -> bool {
    (1..=stream).any(|size| stream <= ways * size * module && stream * size <= ways * c1)
        || levels > 0 && (2..=c2 * ways / stream).any(|fan_out| can_carry(rates, ways * fan_out, levels - 1))
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn the_designed_tree_has_the_fewest_levels_and_meets_the_target(
        stream in 1..150_u32, module in 1..6_u32, c1 in 1..200_u32, c2 in 1..700_u32,
    ) {
        // With the rates doubled, a target of one half leaves them as the brute force has them.
        let report = run(json!({
            "arrival_rate": stream, "module_rate": 2 * module, "c1": 2 * c1, "c2": 2 * c2,
            "target_utilisation": 0.5, "tree": null, "jobs": 100,
        }));
        let fewest = (0..=5).find(|&levels| can_carry([stream, module, c1, c2], 1, levels));
        prop_assert_eq!(report.design.as_ref().map(|design| design.fewest_levels), fewest);
        prop_assert_eq!(report.design.map(|design| design.fan_outs.len()), fewest);
        prop_assert!(report.managers.iter().chain(&report.clusters).all(|queue| queue.utilisation <= 0.5));
    }
}
