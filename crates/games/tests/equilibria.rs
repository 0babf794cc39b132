//! The equilibria against a brute force that shares no code with the solver.

use std::collections::BTreeSet;

use allot_exact::{Exact, IBig, Ratio, fraction};
use allot_games::{GameLab, Report};
use allot_lab::testing::{run, seeded};
use proptest::prelude::*;
use serde_json::json;

type Matrix = Vec<Vec<Exact>>;
type Mix = Vec<Ratio>;

fn games(most_strategies: usize, payoffs: std::ops::Range<i64>) -> impl Strategy<Value = (Matrix, Matrix)> {
    (1..=most_strategies, 1..=most_strategies).prop_flat_map(move |(rows, columns)| {
        let matrix = || {
            prop::collection::vec(prop::collection::vec(payoffs.clone().prop_map(Exact::from), columns), rows)
        };
        (matrix(), matrix())
    })
}

fn solve(row: &Matrix, column: &Matrix) -> Report {
    run::<GameLab>(json!({ "row": row, "column": column })).unwrap()
}

fn listed(report: &Report) -> Vec<[Mix; 2]> {
    let mix = |chances: &Vec<Exact>| chances.iter().map(|chance| chance.0.clone()).collect();
    report.equilibria.iter().map(|found| [mix(&found.row), mix(&found.column)]).collect()
}

fn transposed(matrix: &Matrix) -> Matrix {
    (0..matrix[0].len()).map(|column| matrix.iter().map(|line| line[column].clone()).collect()).collect()
}

fn earnings(payoffs: &Matrix, other: &[Ratio]) -> Vec<Ratio> {
    let earns = |line: &Vec<Exact>| {
        line.iter().zip(other).fold(Ratio::ZERO, |sum, (pay, chance)| sum + &pay.0 * chance)
    };
    payoffs.iter().map(earns).collect()
}

fn is_equilibrium(row: &Matrix, column: &Matrix, [x, y]: &[Mix; 2]) -> bool {
    let replies_best = |own: &Mix, earns: Vec<Ratio>| {
        own.iter().zip(&earns).all(|(chance, earned)| chance.is_zero() || Some(earned) == earns.iter().max())
    };
    replies_best(x, earnings(row, y)) && replies_best(y, earnings(&transposed(column), x))
}

/// Gauss and Jordan, for a square system with its right-hand side in the last column.
fn unique_solution(mut system: Vec<Vec<Ratio>>) -> Option<Vec<Ratio>> {
    for at in 0..system.len() {
        let found = (at..system.len()).find(|&row| !system[row][at].is_zero())?;
        system.swap(at, found);
        let pivot: Vec<Ratio> = system[at].iter().map(|entry| entry / &system[at][at]).collect();
        for line in &mut system {
            *line = line.iter().zip(&pivot).map(|(entry, above)| entry - above * &line[at]).collect();
        }
        system[at] = pivot;
    }
    Some(system.into_iter().map(|mut line| line.pop().unwrap()).collect())
}

/// Every mix pinned down by some choice of "this strategy is unused" and "that reply is best".
fn extreme_mixes(others_payoffs: &Matrix) -> BTreeSet<Mix> {
    let (own, replies) = (others_payoffs[0].len(), others_payoffs.len());
    let equation = |label: usize| -> Vec<Exact> {
        match label.checked_sub(own) {
            None => (0..own + 2).map(|unknown| i64::from(unknown == label).into()).collect(),
            Some(reply) => [&others_payoffs[reply][..], &[-1, 0].map(Exact::from)].concat(),
        }
    };
    let solve = |chosen: u32| {
        let equations = (0..own + replies).filter(|label| chosen >> label & 1 == 1).map(equation);
        let system = equations.chain([[vec![1.into(); own], vec![0.into(), 1.into()]].concat()]);
        let mut mix =
            unique_solution(system.map(|line| line.into_iter().map(|term| term.0).collect()).collect())?;
        let best = mix.pop()?;
        let feasible = mix.iter().all(|chance| *chance >= Ratio::ZERO)
            && earnings(others_payoffs, &mix).iter().all(|earns| *earns <= best);
        feasible.then_some(mix)
    };
    (0..1_u32 << (own + replies))
        .filter(|chosen| chosen.count_ones() as usize == own)
        .filter_map(solve)
        .collect()
}

fn agrees_with_brute_force(row: &Matrix, column: &Matrix) {
    let (xs, ys) = (extreme_mixes(&transposed(column)), extreme_mixes(row));
    let pairs = xs.iter().flat_map(|x| ys.iter().map(|y| [x.clone(), y.clone()]));
    let expected: Vec<_> = pairs.filter(|pair| is_equilibrium(row, column, pair)).collect();
    let mut found = listed(&solve(row, column));
    found.sort();
    assert_eq!(found, expected);
}

/// Each payoff with the entry at its place in `other`, which repeats if it is the smaller.
fn blended(matrix: &Matrix, other: &Matrix, blend: impl Fn(&Ratio, &Ratio) -> Ratio) -> Matrix {
    let line = |(pays, others): (&Vec<Exact>, &Vec<Exact>)| {
        pays.iter().zip(others.iter().cycle()).map(|(pay, with)| blend(pay, with).into()).collect()
    };
    matrix.iter().zip(other.iter().cycle()).map(line).collect()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn none_is_missed_or_invented_in_games_full_of_ties((row, column) in games(5, -1..2)) {
        agrees_with_brute_force(&row, &column);
    }

    #[test]
    fn nor_when_payoffs_outgrow_machine_integers((row, column) in games(4, 0..3), (nudges, _) in games(4, 0..2), long in 20..61_usize, longer in 61..300_usize) {
        for shift in [long, longer] {
            let huge = |pay: &Ratio, nudge: &Ratio| pay * (IBig::ONE << shift) + nudge;
            agrees_with_brute_force(&blended(&row, &nudges, huge), &blended(&column, &nudges, huge));
        }
    }

    #[test]
    fn nor_with_unlike_fractions_of_very_different_sizes((row, column) in games(4, -2..3), (sizes, _) in games(4, 0..30)) {
        let tiny = |pay: &Ratio, size: &Ratio| pay * fraction(1, (size.trunc() + 2_u8).pow(size.to_f64().value() as usize));
        agrees_with_brute_force(&blended(&row, &sizes, tiny), &blended(&column, &sizes, tiny));
    }

    #[test]
    fn continua_hold_only_equilibria_and_join_all_that_can_swap_partners((row, column) in games(4, 0..2)) {
        let report = solve(&row, &column);
        let found = listed(&report);
        let middle = |corners: &[usize]| [0, 1].map(|side| {
            let sum = |own: usize| corners.iter().fold(Ratio::ZERO, |sum, &corner| sum + &found[corner][side][own]);
            (0..found[0][side].len()).map(|own| sum(own) / Ratio::from(corners.len())).collect()
        });
        for continuum in &report.continua {
            prop_assert!(is_equilibrium(&row, &column, &middle(&continuum.equilibria)));
        }
        for pair in (0..found.len()).flat_map(|a| (0..a).map(move |b| [a, b])) {
            let together = report.continua.iter().any(|continuum| pair.iter().all(|corner| continuum.equilibria.contains(corner)));
            let crossed = |a: usize, b: usize| is_equilibrium(&row, &column, &[found[a][0].clone(), found[b][1].clone()]);
            prop_assert_eq!(together, crossed(pair[0], pair[1]) && crossed(pair[1], pair[0]));
        }
    }

    #[test]
    fn no_equilibrium_uses_a_strictly_dominated_strategy((row, column) in games(5, 0..6)) {
        let report = solve(&row, &column);
        for (step, mixes) in report.strict_dominance.iter().flat_map(|step| listed(&report).into_iter().map(move |mixes| (step, mixes))) {
            prop_assert!(mixes[step.player][step.strategy].is_zero());
        }
    }
}

#[test]
fn pure_coordination_has_an_equilibrium_for_every_set_of_strategies() {
    let identity: Matrix =
        (0..10).map(|row| (0..10).map(|column| i64::from(row == column).into()).collect()).collect();
    assert_eq!(solve(&identity, &identity).equilibria.len(), 1023);
}

#[test]
fn a_partial_list_says_so_and_still_holds_true_equilibria() {
    use rand::RngExt;
    let mut random = allot_sim::stream(1, 0);
    let mut matrix = || -> Matrix {
        (0..20).map(|_| (0..20).map(|_| random.random_range(1..100).into()).collect()).collect()
    };
    let (row, column) = (matrix(), matrix());
    let report = run::<GameLab>(json!({ "row": row, "column": column, "budget": 25_000 })).unwrap();
    assert!(
        !report.complete && report.price_of_anarchy.is_none() && report.headline.finding.contains("partial")
    );
    assert!(
        !report.equilibria.is_empty()
            && listed(&report).iter().all(|pair| is_equilibrium(&row, &column, pair))
    );
}
