use allot_exact::{Exact, Ratio, float, fraction, tex};
use allot_lab::exercise::unsuitable;
use allot_lab::exercise::{Expects, Task, Verdict, numbers};
use allot_lab::{Exercise, Result, Table, Why};
use allot_sim::Random;
use rand::RngExt;

use crate::deviation::examine;
use crate::dominance::{Dominance, eliminate};
use crate::equilibria::{self, Found};
use crate::fine;
use crate::game::{Game, Mix};
use crate::scenario::{Scenario, default_budget};
use crate::welfare::{Price, best_cell};

pub const ALL: &[Exercise<Scenario>] = &[
    Exercise { name: "best-reply", draw: |random| until(random, 3, |_| true), pose: best_reply },
    Exercise {
        name: "dominance",
        draw: |random| until(random, 3, |game| is_solvable(game) && !needs_a_mix(game)),
        pose: dominance,
    },
    Exercise {
        name: "pure-equilibrium",
        draw: |random| until(random, 4, |game| stable_cells(game) > 0),
        pose: pure_equilibrium,
    },
    Exercise {
        name: "mixed-equilibrium",
        draw: |random| until(random, 2, |game| stable_cells(game) == 0),
        pose: mixed_equilibrium,
    },
    Exercise { name: "price-of-anarchy", draw: dilemma, pose: price_of_anarchy },
    Exercise { name: "fine", draw: dilemma, pose: least_fine },
];

/// How far a probability may be from the exact one.
const WITHIN: f64 = 0.005;

fn until(random: &mut Random, size: usize, suits: fn(&Game) -> bool) -> Scenario {
    loop {
        let mut matrix =
            || (0..size).map(|_| (0..size).map(|_| random.random_range(0..=9).into()).collect()).collect();
        let scenario = Scenario::new(matrix(), matrix());
        let has_a_wrong_reply = |game: &Game| (0..size).any(|row| !game.0[0].is_best_reply(row, 0));
        if scenario.game().is_ok_and(|game| has_a_wrong_reply(&game) && suits(&game)) {
            return scenario;
        }
    }
}

fn dilemma(random: &mut Random) -> Scenario {
    let mut payoff = 0;
    let [sucker, punishment, reward, temptation] = [0; 4].map(|_| {
        payoff += random.random_range(1..=4);
        payoff
    });
    let matrix = |lines: [[i64; 2]; 2]| lines.map(|line| line.map(Exact::from).to_vec()).to_vec();
    let names = || vec!["Release".to_owned(), "Hold".to_owned()];
    let row = matrix([[reward, sucker], [temptation, punishment]]);
    let column = matrix([[reward, temptation], [sucker, punishment]]);
    Scenario { row_strategies: names(), column_strategies: names(), ..Scenario::new(row, column) }
}

fn stable_cells(game: &Game) -> usize {
    game.cells().filter(|&cell| game.is_equilibrium(cell)).count()
}

fn is_solvable(game: &Game) -> bool {
    eliminate(game, Dominance::Strict).len() + 2 == game.0[0].count() + game.0[1].count()
}

fn needs_a_mix(game: &Game) -> bool {
    eliminate(game, Dominance::Strict).iter().any(|step| step.by_a_mix)
}

fn prompt(game: &Game, question: &str) -> Why {
    let [row, column] = &game.0;
    let line = |r: usize| {
        let cells = (0..column.count())
            .map(|c| game.payoffs([r, c]))
            .map(|[first, second]| format!("{first}, {second}"));
        [row.strategies[r].clone()].into_iter().chain(cells).collect()
    };
    Why::new(format!("Each cell shows what {} gets, then what {} gets.", row.name, column.name))
        .table(Table::new([&String::new()].into_iter().chain(&column.strategies), (0..row.count()).map(line)))
        .text(question)
}

/// A hand-in file brings its own scenario, and must not hold up the marking of a class with a huge budget.
fn solved(scenario: &Scenario, game: &Game) -> Found {
    equilibria::enumerate(game, scenario.budget.min(default_budget()) as usize, &mut |_| ())
}

fn stability(game: &Game, mixes: &[Mix; 2]) -> Verdict {
    let verdict = examine(game, mixes);
    if verdict.is_equilibrium { Ok(()) } else { Err(verdict.finding) }
}

fn best_reply(scenario: &Scenario) -> Result<Task> {
    let game = scenario.game()?;
    let [row, column] = &game.0;
    let against = &column.strategies[0];
    let pays = |own: usize| {
        format!("Against {against}, {} pays {} {}.", row.strategies[own], row.name, row.payoffs[own][0])
    };
    let verdict =
        |own| if row.is_best_reply(own, 0) { Ok(()) } else { Err(pays(own) + " Another row pays more.") };
    Ok(Task {
        prompt: prompt(
            &game,
            &format!("{} is going to play {against}. What is a best reply for {}?", column.name, row.name),
        ),
        expects: Expects::Choice(
            (0..row.count()).map(|own| (row.strategies[own].clone(), verdict(own))).collect(),
        ),
        hint: format!("Look down the column {against}, at the first number of each cell only."),
        working: (0..row.count())
            .map(pays)
            .fold(Why::default(), Why::text)
            .text("A best reply is a row that pays the most."),
    })
}

fn dominance(scenario: &Scenario) -> Result<Task> {
    let game = Some(scenario.game()?)
        .filter(is_solvable)
        .ok_or_else(|| unsuitable("a game that strict dominance solves"))?;
    let steps = eliminate(&game, Dominance::Strict);
    let verdict = |cell: [usize; 2]| {
        steps
            .iter()
            .find(|step| cell[step.player] == step.strategy)
            .map_or(Ok(()), |step| Err(step.reason.clone()))
    };
    let warning = if needs_a_mix(&game) { " One may be beaten only by a mix of others." } else { "" };
    Ok(Task {
        prompt: prompt(
            &game,
            &format!(
                "Strike out strictly dominated strategies until none is left to strike.{warning} Which cell remains?"
            ),
        ),
        expects: Expects::Choice(game.cells().map(|cell| (game.name(cell), verdict(cell))).collect()),
        hint:
            "Compare rows by their first numbers and columns by their second. After each strike, look again."
                .into(),
        working: steps.iter().map(|step| &step.reason).fold(Why::default(), Why::text),
    })
}

fn pure_equilibrium(scenario: &Scenario) -> Result<Task> {
    let game = scenario.game()?;
    let cell = |stable| {
        game.cells()
            .find(|&cell| game.is_equilibrium(cell) == stable)
            .ok_or_else(|| unsuitable("a game with a stable cell and an unstable one"))
    };
    let (right, wrong) = (cell(true)?, cell(false)?);
    let written = |[row, column]: [usize; 2]| format!("R{} C{}", row + 1, column + 1);
    let (prompt, working) =
        (prompt(&game, "Find an equilibrium in pure strategies."), examine(&game, &game.pure(right)).why);
    let check = move |answer: &str| {
        let given = numbers(&answer.replace(char::is_alphabetic, " "), 2)?;
        let named = |cell: &[usize; 2]| {
            cell.iter().zip(&given).all(|(index, given)| Ratio::from(index + 1) == *given)
        };
        stability(&game, &game.pure(game.cells().find(named).ok_or("The game has no such cell.")?))
    };
    Ok(Task {
        prompt,
        expects: Expects::Construction {
            format: "Give the row, then the column, such as R2 C3.".into(),
            solution: written(right),
            spoiled: written(wrong),
            check: Box::new(check),
        },
        hint: "Underline the largest first number in each column and the largest second number in each row."
            .into(),
        working,
    })
}

fn mixed_equilibrium(scenario: &Scenario) -> Result<Task> {
    let game = scenario.game()?;
    if game.cells().count() != 4 || stable_cells(&game) > 0 {
        return Err(unsuitable("a game of 2 × 2 with no stable cell"));
    }
    let found = solved(scenario, &game);
    let mixes = found.mixes(found.pairs[0]).map(<[Ratio]>::to_vec);
    let indifference = |side: usize, letter: char| {
        let earns =
            |line: &Vec<Ratio>| format!(r"{}\,{letter} + {}\,(1 - {letter})", tex(&line[0]), tex(&line[1]));
        let lines = &game.0[side].payoffs;
        format!(
            r"{} = {} \;\Rightarrow\; {letter} = {}",
            earns(&lines[0]),
            earns(&lines[1]),
            tex(&mixes[1 - side][0])
        )
    };
    let working = Why::new("Each mix must leave the other player indifferent. For the column player:")
        .formula(indifference(1, 'p'))
        .text("For the row player:")
        .formula(indifference(0, 'q'));
    let [row, column] =
        game.0.each_ref().map(|player| format!("{} plays {}", player.name, player.strategies[0]));
    let prompt = prompt(
        &game,
        &format!("Find an equilibrium: the chance p that {row}, and the chance q that {column}."),
    );
    let solution = format!("{} {}", mixes[0][0], mixes[1][0]);
    let check = move |answer: &str| {
        let given = numbers(answer, 2)?;
        if given.iter().any(|chance| !(Ratio::ZERO..=Ratio::ONE).contains(chance)) {
            return Err("A chance lies between 0 and 1.".into());
        }
        let meant = |side: usize| {
            if float(&(&given[side] - &mixes[side][0])).abs() <= WITHIN {
                &mixes[side][0]
            } else {
                &given[side]
            }
        };
        stability(&game, &[0, 1].map(|side| vec![meant(side).clone(), Ratio::ONE - meant(side)]))
    };
    Ok(Task {
        prompt,
        expects: Expects::Construction {
            format: format!("Give p, then q, as fractions or as decimals within {WITHIN}: 1/3 3/4."),
            solution,
            spoiled: "1 1".into(),
            check: Box::new(check),
        },
        hint: "Choose p so that both columns pay the column player the same. It depends on the second numbers only.".into(),
        working,
    })
}

fn price_of_anarchy(scenario: &Scenario) -> Result<Task> {
    let game = scenario.game()?;
    let (price, figure) = Price::Anarchy.of(&game, &solved(scenario, &game));
    let value = price.ok_or_else(|| unsuitable("a game that has a price of anarchy"))?.0;
    let best = game.welfare(best_cell(&game));
    let slips = vec![
        (fraction(1, 1) / &value, "That is upside down: the best welfare goes on top.".into()),
        (&best - &best / &value, "That is the difference in welfare. The price is a ratio.".into()),
    ];
    Ok(Task {
        prompt: prompt(&game, "A cell’s welfare is the sum of its two payoffs. What is the price of anarchy?"),
        expects: Expects::Number { value, within: 0.005, slips },
        hint: "Add up both payoffs in every cell, not only on the diagonal, and compare the largest sum with the equilibrium’s.".into(),
        working: figure.why,
    })
}

fn least_fine(scenario: &Scenario) -> Result<Task> {
    let game = scenario.game()?;
    let value = fine::threshold(&game)
        .filter(|_| game.cells().count() == 4)
        .ok_or_else(|| unsuitable("a game of 2 × 2"))?;
    let [row, column] = &game.0;
    let (other, fined) = (&row.strategies[0], &row.strategies[1]);
    let lead = |reply: usize| &row.payoffs[1][reply] - &row.payoffs[0][reply];
    let compared = |reply: usize| {
        format!("Against {}, {fined} pays {} more than {other}.", column.strategies[reply], lead(reply))
    };
    let too_small = format!(
        "That removes the gain against one choice of the other player, but {other} must win against both."
    );
    Ok(Task {
        prompt: prompt(
            &game,
            &format!(
                "Whoever plays {fined} pays a fine. Above what fine is {other} strictly dominant for both?"
            ),
        ),
        working: Why::new(compared(0))
            .text(compared(1))
            .text(format!("The fine must outweigh every such gain, so it must exceed {value}.")),
        expects: Expects::Number { value, within: 0.0, slips: vec![(lead(0).min(lead(1)), too_small)] },
        hint: format!("Work out what {fined} gains over {other} in each column."),
    })
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;

    #[test]
    fn a_drawn_game_falls_to_single_strategies() {
        let exercise = ALL.iter().find(|exercise| exercise.name == "dominance").unwrap();
        for seed in 0..40 {
            let game = (exercise.draw)(&mut Random::seed_from_u64(seed)).game().unwrap();
            assert!(eliminate(&game, Dominance::Strict).iter().all(|step| !step.reason.contains("mix")));
        }
    }
}
