//! Exercises on noise, evolution, the discount factor and reputation.

use allot_exact::{Ratio, float, tex};
use allot_lab::exercise::{Expects, Task};
use allot_lab::words::{fraction, listed, number, percent};
use allot_lab::{Result, Table, Why};
use allot_sim::Random;
use rand::RngExt;

use super::{dilemma, exactly, one_of, payoffs_in_words, unsuitable};
use crate::evolution::Fitness;
use crate::payoffs::{Move, OUTCOMES};
use crate::reputation::Rule;
use crate::round_robin::RoundRobin;
use crate::scenario::Scenario;

const WITHIN: f64 = 0.005;

/// A number that the simulation's own floats give, with likely slips.
fn about(value: f64, slips: &[(f64, &str)]) -> Result<Expects> {
    let rounded = |value: f64| exactly((value * 1e9).round() / 1e9);
    let slips = slips.iter().map(|&(wrong, reason)| Ok((rounded(wrong)?, reason.to_owned())));
    Ok(Expects::Number { value: rounded(value)?, within: WITHIN, slips: slips.collect::<Result<_>>()? })
}

pub fn draw_noise(random: &mut Random) -> Scenario {
    Scenario { noise: one_of(&[0.05, 0.1, 0.2, 0.25], random), ..dilemma(random) }
}

pub fn noise(scenario: &Scenario) -> Result<Task> {
    scenario.check()?;
    let (noise, points) = (scenario.noise, scenario.payoffs.points());
    let chances = OUTCOMES.map(|[own, other]| own.chance(noise) * other.chance(1.0 - noise));
    let value: f64 = chances.iter().zip(points.0).map(|(chance, points)| chance * points).sum();
    let row = |at: usize| vec![Move::write_all(OUTCOMES[at]), number(chances[at]), number(points.0[at])];
    let one_slip = (1.0 - noise) * points.of([Move::D, Move::C]) + noise * points.of([Move::C; 2]);
    Ok(Task {
        prompt: payoffs_in_words(&scenario.payoffs).text(format!(
            "Always defect meets Always cooperate, but noise flips each one’s move with a chance of \
             {}. What does the defector earn in an average round?",
            number(noise)
        )),
        expects: about(
            value,
            &[(one_slip, "That lets only the defector slip. Both can, even in the same round.")],
        )?,
        hint: "There are four outcomes. The two slips are independent, so multiply their chances.".into(),
        working: Why::default()
            .table(Table::new(["Defector’s move, then the other’s", "Chance", "Pays"], (0..4).map(row)))
            .text(format!("Each chance times its payoff, summed, is {}.", number(value))),
    })
}

pub fn draw_shares(random: &mut Random) -> Scenario {
    let mut scenario = Scenario { rounds: one_of(&[4, 5, 10], random), ..dilemma(random) };
    let tenths = f64::from(random.random_range(1..=7_u32));
    scenario.evolution.start =
        scenario.strategies.iter().cloned().zip([Some(tenths), Some(10.0 - tenths)]).collect();
    scenario
}

pub fn replicator(scenario: &Scenario) -> Result<Task> {
    scenario.check()?;
    let entrants = scenario.entrants()?;
    let is_small = entrants.len() == 2 && scenario.rounds <= 200 && scenario.payoffs.points().lowest() >= 0.0;
    if !is_small || scenario.terms().leaves_to_chance([&entrants[0], &entrants[1]]) {
        return Err(unsuitable("two strategies, at most 200 rounds, no chance and no negative payoff"));
    }
    let played = RoundRobin::play(&entrants, scenario.terms(), &mut |_| ());
    let (shares, scores) = (scenario.evolution.first_shares(&played)?, played.scores());
    let mut next = shares.clone();
    Fitness::from(&played).replicate(&mut next, 0.0);

    let names = [entrants[0].name(), entrants[1].name()];
    let row =
        |at: usize| vec![names[at].into(), percent(shares[at]), number(scores[at][0]), number(scores[at][1])];
    let columns =
        ["Strategy".into(), "Share".into(), format!("Against {}", names[0]), format!("Against {}", names[1])];
    let fitness = [0, 1].map(|at| shares[0] * scores[at][0] + shares[1] * scores[at][1]);
    let mean = shares[0] * fitness[0] + shares[1] * fitness[1];
    let [share, own, other, mean_text] = [shares[0], fitness[0], fitness[1], mean].map(number);
    Ok(Task {
        prompt: Why::new(
            "The table gives each strategy’s share of a large population, and its total in one match.",
        )
        .table(Table::new(columns, (0..2).map(row)))
        .text(
            "A strategy’s fitness is its mean total against a random member. In one generation each \
             share is multiplied by its fitness over the population’s mean fitness.",
        )
        .text(format!("What share, from 0 to 1, has {} in the next generation?", names[0])),
        expects: about(next[0], &[(next[1], "That is the other strategy’s share.")])?,
        hint: "Weigh each row’s two totals by the shares. Then weigh the two fitnesses by the shares \
               again."
            .into(),
        working: Why::new(format!(
            "The fitnesses are {own} and {other}, so the population’s mean is {mean_text}."
        ))
        .text(format!("The new share is {share} × {own} / {mean_text} = {}.", number(next[0]))),
    })
}

pub fn discount(scenario: &Scenario) -> Result<Task> {
    scenario.check()?;
    if !scenario.payoffs.points().is_dilemma() {
        return Err(unsuitable("a prisoner’s dilemma"));
    }
    let [r, _, t, p] = scenario.payoffs.exact();
    let value = (t - r) / (t - p);
    let slips = vec![
        (Ratio::ONE - &value, "That is 1 − δ, the chance that the match ends.".into()),
        ((t - r) / (r - p), "That counts one round of punishment. The grudger punishes for ever.".into()),
    ];
    let [r, t, p] = [r, t, p].map(tex);
    Ok(Task {
        prompt: payoffs_in_words(&scenario.payoffs)
            .text(
                "You face a grudger in an endless match: it cooperates until you defect, then defects for \
                 ever. Each round counts δ times as much as the one before.",
            )
            .text(
                "What is the least δ at which cooperating for ever is worth as much as defecting from the \
                 start?",
            ),
        hint: "A payoff x in every round is worth x / (1 − δ). The cheat gets the temptation once, then \
               the punishment."
            .into(),
        working: Why::new("Set the two plans’ values equal, and multiply by 1 − δ.")
            .formula(format!(r"\frac{{{r}}}{{1 - \delta}} = {t} + \frac{{\delta \cdot {p}}}{{1 - \delta}}"))
            .text(format!(
                "That gives δ = (T − R) / (T − P) = {}, or {}.",
                fraction(&value),
                number(float(&value))
            )),
        expects: Expects::Number { value, within: WITHIN, slips },
    })
}

pub fn draw_record(random: &mut Random) -> Scenario {
    let mut scenario = dilemma(random);
    let rule = &mut scenario.reputation;
    rule.forgetting = one_of(&[0.6, 0.7, 0.75, 0.8, 0.9], random);
    (rule.release_weight, rule.deadline_weight) =
        one_of(&[(0.5, 0.5), (0.6, 0.4), (0.7, 0.3), (0.8, 0.2)], random);
    scenario.hand.moves = one_of(&["DDC", "DCD", "CDD", "DCC", "CDC"], random).into();
    scenario
}

pub fn reputation(scenario: &Scenario) -> Result<Task> {
    scenario.check()?;
    let (rule, moves) = (scenario.reputation, scenario.hand.moves()?);
    if !(1..=6).contains(&moves.len()) {
        return Err(unsuitable("one to six moves in hand.moves"));
    }
    let follow = |rule: Rule| -> Vec<f64> {
        let step = |reputation: &mut f64, &played: &Move| {
            *reputation = rule.update(*reputation, f64::from(played == Move::C), 1.0);
            Some(*reputation)
        };
        moves.iter().scan(rule.spotless(), step).collect()
    };
    let (path, last) = (follow(rule), moves.len() - 1);
    let swapped = follow(Rule { forgetting: 1.0 - rule.forgetting, ..rule });
    let deed = |played: &Move| if *played == Move::C { "releases" } else { "holds" };
    let [beta, alpha, gamma, start] =
        [rule.forgetting, rule.release_weight, rule.deadline_weight, rule.spotless()].map(number);
    let row = |at: usize| vec![(at + 1).to_string(), deed(&moves[at]).into(), number(path[at])];
    Ok(Task {
        prompt: Why::new(
            "After each task an executor’s reputation r changes as below. C is 1 if it released its \
             memory and 0 if it held it, and A is 1 if it met its deadline.",
        )
        .formula(r"r \leftarrow \beta\, r + (1 - \beta)(\alpha\, C + \gamma\, A)")
        .text(format!(
            "Take β = {beta}, α = {alpha} and γ = {gamma}. An executor starts at r = {start} and \
             meets every deadline. In turn it {}. What is its reputation then?",
            listed(moves.iter().map(deed))
        )),
        expects: about(
            path[last],
            &[(swapped[last], "That swaps β and 1 − β. The old reputation is multiplied by β.")],
        )?,
        hint: "The bracket is α + γ after a release and γ after a hold. Apply the rule once for each \
               task."
            .into(),
        working: Why::default().table(Table::new(["Task", "It", "Reputation after"], (0..=last).map(row))),
    })
}
