//! Exercises on one short match.

use allot_exact::{Ratio, float};
use allot_lab::exercise::{Expects, Task};
use allot_lab::words::{fraction, number};
use allot_lab::{Result, Table, Why};
use allot_sim::Random;
use rand::RngExt;

use super::{dilemma, one_of, payoffs_in_words, unsuitable};
use crate::best_reply;
use crate::cast::Player;
use crate::payoffs::{Move, Outcome, Payoffs, mirrored, place};
use crate::play::{self, Luck, outcome};
use crate::scenario::Scenario;

const MOST_ROUNDS: u32 = 12;
const NICE: [&str; 6] =
    ["tit-for-tat", "grudger", "tit-for-two-tats", "two-tits-for-tat", "win-stay-lose-shift", "gradual"];
const PROVOKING: [&str; 3] = ["alternator", "prober", "suspicious-tit-for-tat"];

pub fn draw_pair(random: &mut Random) -> Scenario {
    let pair = [one_of(&NICE, random), one_of(&PROVOKING, random)].map(String::from);
    Scenario { pair, rounds: random.random_range(6..=8), ..dilemma(random) }
}

pub fn draw_opponent(random: &mut Random) -> Scenario {
    let guard = one_of(&NICE, random).into();
    Scenario { guard, rounds: random.random_range(5..=6), ..dilemma(random) }
}

pub fn draw_lookalikes(random: &mut Random) -> Scenario {
    let first = random.random_range(0..NICE.len() as u32);
    let second = (first + random.random_range(1..NICE.len() as u32)) % NICE.len() as u32;
    let pair = [first, second].map(|at| NICE[at as usize].into());
    Scenario { pair, rounds: random.random_range(4..=5), ..dilemma(random) }
}

/// Players and luck for a match that can be followed on paper.
fn on_paper<const N: usize>(
    scenario: &Scenario,
    keys: [&String; N],
) -> Result<(Vec<Player>, Vec<[Luck; 2]>)> {
    scenario.check()?;
    let players =
        keys.iter().map(|key| scenario.player(key, scenario.rounds, "")).collect::<Result<Vec<_>>>()?;
    if scenario.rounds > MOST_ROUNDS || scenario.noise > 0.0 || !players.iter().all(Player::is_certain) {
        return Err(unsuitable("at most 12 rounds, no noise, and strategies that toss no coins"));
    }
    Ok((players, scenario.terms().luck(0)))
}

fn introduce(why: Why, players: &[Player]) -> Why {
    players.iter().map(|player| format!("{}: {}", player.name(), player.profile.rule)).fold(why, Why::text)
}

fn earned(outcomes: impl IntoIterator<Item = Outcome>, payoffs: &Payoffs) -> Ratio {
    outcomes.into_iter().fold(Ratio::ZERO, |sum, outcome| sum + payoffs.exact()[place(outcome)])
}

fn score_sheet(names: [&str; 2], outcomes: &[Outcome], payoffs: &Payoffs) -> Why {
    let row = |(round, &outcome): (u32, &Outcome)| {
        let [own, other] = outcome.map(|played| Move::write_all([played]));
        vec![round.to_string(), own, other, fraction(&earned([outcome], payoffs))]
    };
    let total = fraction(&earned(outcomes.iter().copied(), payoffs));
    Why::default()
        .table(Table::new(["Round", names[0], names[1], "Points"], (1..).zip(outcomes).map(row)))
        .text(format!("The points add up to {total}."))
}

fn meet(moves: &[Move], opponent: &Player, luck: &[[Luck; 2]]) -> Vec<Outcome> {
    play::against(moves, opponent, luck).map(outcome).collect()
}

fn replies(outcomes: &[Outcome]) -> String {
    Move::write_all(outcomes.iter().map(|outcome| outcome[1]))
}

fn read_plan(answer: &str, rounds: usize) -> std::result::Result<Vec<Move>, String> {
    let moves = Move::read_all(answer)?;
    if moves.len() == rounds { Ok(moves) } else { Err(format!("Give {rounds} moves, not {}.", moves.len())) }
}

fn every_plan(rounds: usize) -> impl Iterator<Item = Vec<Move>> {
    (0..1_u32 << rounds)
        .map(move |bits| (0..rounds).map(|round| Move::defect_if(bits >> round & 1 == 1)).collect())
}

const PLAN_FORMAT: &str = "Give a letter for each round, C or D: CCD and so on.";

pub fn score(scenario: &Scenario) -> Result<Task> {
    let (players, luck) = on_paper(scenario, scenario.pair.each_ref())?;
    let (names, payoffs) = ([players[0].name(), players[1].name()], &scenario.payoffs);
    let outcomes: Vec<_> = play::rounds([&players[0], &players[1]], &luck).map(outcome).collect();
    let theirs = earned(outcomes.iter().copied().map(mirrored), payoffs);
    Ok(Task {
        prompt: introduce(payoffs_in_words(payoffs), &players).text(format!(
            "They play {} rounds. What is the total of {}?",
            luck.len(),
            names[0]
        )),
        expects: Expects::Number {
            value: earned(outcomes.iter().copied(), payoffs),
            within: 0.0,
            slips: vec![(theirs, format!("That is the total of {}.", names[1]))],
        },
        hint: "Write the two rows of moves first. Both move at once, so each sees only the earlier rounds."
            .into(),
        working: score_sheet(names, &outcomes, payoffs),
    })
}

pub fn best_plan(scenario: &Scenario) -> Result<Task> {
    let (players, luck) = on_paper(scenario, [&scenario.guard])?;
    let (opponent, payoffs, rounds) = (players[0].clone(), scenario.payoffs.clone(), luck.len());
    let (_, plan) = best_reply::over_rounds(&opponent.moods, payoffs.points(), rounds);
    let outcomes = meet(&plan, &opponent, &luck);
    let target = earned(outcomes.iter().copied(), &payoffs);
    let spoiled = every_plan(rounds)
        .find(|plan| earned(meet(plan, &opponent, &luck), &payoffs) < target)
        .ok_or_else(|| unsuitable("payoffs under which the moves matter"))?;
    let question = format!("Find {rounds} moves that earn you at least {} against it.", fraction(&target));
    let (prompt, working) = (
        introduce(payoffs_in_words(&payoffs), &players).text(question),
        score_sheet(["You", opponent.name()], &outcomes, &payoffs),
    );
    let check = move |answer: &str| {
        let outcomes = meet(&read_plan(answer, rounds)?, &opponent, &luck);
        let (total, replies) = (earned(outcomes.iter().copied(), &payoffs), replies(&outcomes));
        let short = float(&(&target - &total));
        match short > 0.0 {
            true => Err(format!(
                "It answers {replies}, so you earn {}, which is {} short.",
                fraction(&total),
                number(short)
            )),
            false => Ok(()),
        }
    };
    Ok(Task {
        prompt,
        expects: Expects::Construction {
            format: PLAN_FORMAT.into(),
            solution: Move::write_all(plan),
            spoiled: Move::write_all(spoiled),
            check: Box::new(check),
        },
        hint: "Start from the end: nothing can punish the last move. Then ask what an earlier defection \
               would cost."
            .into(),
        working,
    })
}

pub fn tell_apart(scenario: &Scenario) -> Result<Task> {
    let (players, luck) = on_paper(scenario, scenario.pair.each_ref())?;
    let rounds = luck.len();
    let question = format!(
        "A masked stranger is one of these two. Find {rounds} moves of yours that are sure to show which."
    );
    let prompt = introduce(
        Why::new("In each round both players cooperate (C) or defect (D) at the same moment."),
        &players,
    );
    let names = [0, 1].map(|at| players[at].name().to_owned());
    let answers = move |plan: &[Move]| [0, 1].map(|at| replies(&meet(plan, &players[at], &luck)));
    let find = |differ: bool| {
        let suits =
            |plan: &Vec<Move>| matches!(answers(plan), [first, second] if (first != second) == differ);
        every_plan(rounds)
            .find(suits)
            .ok_or_else(|| unsuitable("two strategies that only some moves tell apart"))
    };
    let (right, wrong) = (find(true)?, find(false)?);
    let [first, second] = answers(&right);
    let solution = Move::write_all(right);
    let working =
        Why::new(format!("To {solution}, {} answers {first} and {} answers {second}.", names[0], names[1]));
    let check = move |answer: &str| match answers(&read_plan(answer, rounds)?) {
        [first, second] if first == second => Err(format!("Both would answer {first}.")),
        _ => Ok(()),
    };
    Ok(Task {
        prompt: prompt.text(question),
        expects: Expects::Construction {
            format: PLAN_FORMAT.into(),
            solution,
            spoiled: Move::write_all(wrong),
            check: Box::new(check),
        },
        hint: "They differ only once provoked. Defect early, and leave time to see whether they forgive."
            .into(),
        working,
    })
}
