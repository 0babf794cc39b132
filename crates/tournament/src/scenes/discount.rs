//! How much the future must matter before cheating stops paying. Matches here are endless and free of noise.

use allot_lab::words::number;
use allot_lab::{Figure, Headline, Result, Table, Why};
use schemars::JsonSchema;
use serde::Serialize;

use super::term;
use crate::best_reply::Plan;
use crate::cast::Player;
use crate::payoffs::{Move, Points};
use crate::report::Scene;
use crate::scenario::{MAX_DISCOUNT, Scenario};

/// Gives Gradual nine punishments, the last of which repeats. Its mildest set the threshold.
const HORIZON: u32 = 60;
const ROUNDS_SHOWN: usize = 12;

#[derive(Serialize, JsonSchema)]
#[schemars(inline)]
pub struct Patience {
    /// The least discount factor from which cheating the guard does not pay, if there is one.
    pub threshold: Option<f64>,
    pub discounts: Vec<f64>,
    /// At each of those, the discounted total times 1 − δ, which is a mean a round.
    pub cooperating: Vec<f64>,
    pub cheating: Vec<f64>,
    /// The first rounds, at the scenario's discount factor.
    pub rounds: Vec<Prospect>,
    /// The same question for every entrant.
    pub guards: Vec<Guard>,
}

/// What a round's expected points are worth now.
#[derive(Serialize, JsonSchema)]
pub struct Prospect {
    pub cooperating: f64,
    pub cheating: f64,
    /// The cheat's likelier move.
    pub cheats_with: Move,
}

#[derive(Serialize, JsonSchema)]
pub struct Guard {
    pub key: String,
    pub threshold: Option<f64>,
    /// At the scenario's discount factor.
    pub holds: bool,
    pub verdict: String,
    pub why: Why,
}

fn discounts() -> impl DoubleEndedIterator<Item = f64> {
    (0..=50).map(|step| f64::min(f64::from(step) / 50.0, MAX_DISCOUNT))
}

/// Whether it never defects first.
fn is_nice(guard: &Player) -> bool {
    let next = |&at: &usize| Some(guard.moods[at].after([Move::C; 2]));
    std::iter::successors(Some(0), next).take(guard.moods.len()).all(|at| guard.moods[at].cooperates == 1.0)
}

fn cheating_pays(guard: &Player, points: Points, discount: f64) -> bool {
    let cheat = Plan::cheat(&guard.moods, points, discount);
    (1.0 - discount) * cheat.value > points.of([Move::C; 2]) + points.rounding()
}

/// Steps down from the most patient player until cheating pays, then bisects that step.
fn threshold(guard: &Player, points: Points) -> Option<f64> {
    let pays = |discount: f64| cheating_pays(guard, points, discount);
    if !is_nice(guard) || pays(MAX_DISCOUNT) {
        return None;
    }
    let Some(mut low) = discounts().rev().find(|&discount| pays(discount)) else { return Some(0.0) };
    let mut high = discounts().find(|&discount| discount > low)?;
    for _ in 0..30 {
        let middle = low.midpoint(high);
        *if pays(middle) { &mut low } else { &mut high } = middle;
    }
    Some((high * 1e8).round() / 1e8)
}

fn judge(guard: &Player, points: Points, discount: f64) -> Guard {
    let threshold = threshold(guard, points);
    let verdict = match threshold {
        Some(0.0) => "Cheating never pays".into(),
        Some(least) => format!("Cooperation holds from δ = {}", number(least)),
        None if is_nice(guard) => format!("Too soft: cheating pays even at δ = {MAX_DISCOUNT}"),
        None => "It defects unprovoked, so there is no peace to keep".into(),
    };
    let (honest, cheat) =
        (Plan::cooperate(&guard.moods, points, discount), Plan::cheat(&guard.moods, points, discount));
    let opening = Move::write_all(cheat.opening(ROUNDS_SHOWN).into_iter().map(|(chosen, _)| chosen));
    let [now, honest, cheat] = [discount, honest.value, cheat.value].map(number);
    let why = Why::new(format!("{}: {}", guard.name(), guard.profile.rule))
        .text(format!(
            "At δ = {now}, cooperating for ever is worth {honest}. The best cheat begins {opening}, \
             and is worth {cheat}."
        ))
        .text(format!("{verdict}."));
    let holds = is_nice(guard) && !cheating_pays(guard, points, discount);
    Guard { key: guard.profile.key.clone(), threshold, holds, verdict, why }
}

pub fn stage(scenario: &Scenario) -> Result<(Headline, Scene)> {
    let (points, discount) = (scenario.payoffs.points(), scenario.discount);
    let guard = scenario.player(&scenario.guard, HORIZON, "guard")?;
    let plans = |discount| {
        [Plan::cooperate(&guard.moods, points, discount), Plan::cheat(&guard.moods, points, discount)]
    };
    let means = |discount: f64| plans(discount).map(|plan| (1.0 - discount) * plan.value).into();
    let (cooperating, cheating) = discounts().map::<(f64, f64), _>(means).unzip();

    let [honest, cheat] = plans(discount);
    let weights = std::iter::successors(Some(1.0), |weight| Some(weight * discount));
    let both = honest.opening(ROUNDS_SHOWN).into_iter().zip(cheat.opening(ROUNDS_SHOWN));
    let rounds: Vec<_> = (both.zip(weights))
        .map(|(((_, honest), (cheats_with, cheat)), weight)| Prospect {
            cooperating: weight * honest,
            cheating: weight * cheat,
            cheats_with,
        })
        .collect();

    let judged = judge(&guard, points, discount);
    let headline = headline(scenario, &guard, &judged, [honest.value, cheat.value], &rounds);
    let guards =
        scenario.entrants_for(HORIZON)?.iter().map(|entrant| judge(entrant, points, discount)).collect();
    let (threshold, discounts) = (judged.threshold, discounts().collect());
    Ok((headline, Scene::Discount(Patience { threshold, discounts, cooperating, cheating, rounds, guards })))
}

fn headline(
    scenario: &Scenario,
    guard: &Player,
    judged: &Guard,
    values: [f64; 2],
    rounds: &[Prospect],
) -> Headline {
    let (name, points, now) = (guard.name(), scenario.payoffs.points(), number(scenario.discount));
    let finding = match judged.threshold {
        Some(least) if !judged.holds => {
            format!(
                "At δ = {now} it pays to cheat {name}. Cooperation holds only from δ = {}.",
                number(least)
            )
        }
        Some(least) => format!(
            "At δ = {now} cheating {name} gains nothing. Cooperation holds from δ = {}.",
            number(least)
        ),
        None if is_nice(guard) => format!("{name} is too soft: cheating it pays even at δ = {MAX_DISCOUNT}."),
        None => format!("{name} defects unprovoked, so no discount factor keeps the peace with it."),
    };

    let mut why = judged.why.clone().text(
        "Cooperation holds when no way of cheating is worth more than cooperating for ever. The \
         lab finds the best move against each mood of the strategy, and searches for the δ at \
         which cheating stops paying.",
    );
    if points.is_dilemma() {
        let [r, _, t, p] = scenario.payoffs.exact();
        let least = allot_exact::tex(&((t - r) / (t - p)));
        let condition = r"T - R \le \frac{\delta\,(R - P)}{1 - \delta} \iff \delta \ge \frac{T - R}{T - P}";
        why = why
            .text(
                "No punishment is harsher than the grudger’s. A cheat gains T − R once, and loses R − P \
                 in every later round:",
            )
            .formula(format!("{condition} = {least}"));
    }
    let sum = |opening: &str, value: f64, part: fn(&Prospect) -> f64| {
        let terms: Vec<_> = rounds.iter().take(4).map(|round| term(part(round))).collect();
        Why::new(opening).formula(format!(r"{} + \dots = {}", terms.join(" + "), term(value)))
    };
    let plan = rounds.iter().zip(1..).map(|(round, at): (_, u32)| {
        vec![
            at.to_string(),
            Move::write_all([round.cheats_with]),
            number(round.cheating),
            number(round.cooperating),
        ]
    });
    let honest =
        sum("Each round counts δ times as much as the one before.", values[0], |round| round.cooperating);
    let cheat =
        sum("The cheat defects in round 1, and from then on does whatever pays best.", values[1], |round| {
            round.cheating
        })
        .table(Table::new(["Round", "Cheat’s move", "Worth now", "Cooperating instead"], plan));
    let figures = vec![
        Figure::new("Cooperation holds from δ", judged.threshold.map_or("never".into(), number), why),
        Figure::new("Cooperating is worth", number(values[0]), honest),
        Figure::new("The best cheat is worth", number(values[1]), cheat),
    ];
    Headline { finding, figures }
}
