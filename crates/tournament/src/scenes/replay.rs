//! One match between two strategies: the first repetition of their meeting in the round robin.

use allot_lab::words::{counted, number, percent};
use allot_lab::{Figure, Headline, Result, Why};

use schemars::JsonSchema;
use serde::Serialize;

use super::story::{self, Round};
use super::with_interval;
use crate::cast::Player;
use crate::play::{self, Terms};
use crate::report::Scene;
use crate::round_robin::{Meeting, count, for_the_other, total};
use crate::scenario::Scenario;

const MOST_ROUNDS_TOLD: usize = 500;

#[derive(Serialize, JsonSchema)]
#[schemars(inline)]
pub struct Replay {
    /// The first 500 at most.
    pub rounds: Vec<Round>,
}

pub fn stage(scenario: &Scenario, tell: &mut dyn FnMut(f64)) -> Result<(Headline, Scene)> {
    let terms = scenario.terms();
    let seat = |at: usize| scenario.player(&scenario.pair[at], terms.rounds, format_args!("pair[{at}]"));
    let pair = [&seat(0)?, &seat(1)?];
    let names = match pair.map(Player::name) {
        [name, _] if pair[0].number == pair[1].number => [name, "Its twin"],
        names => names,
    };
    let luck = terms.luck(0);
    let turns = play::rounds(pair, &luck).take(MOST_ROUNDS_TOLD);
    let rounds = story::tell(turns, terms.points, |seat, turn| story::reasoned(names[seat], turn));

    let counts = count(pair, &luck);
    let counts = [counts, for_the_other(counts)];
    let totals = counts.map(|counts| total(counts, &terms));
    let is_one_of_many = terms.leaves_to_chance(pair) && terms.repetitions > 1;
    let usual = is_one_of_many.then(|| Meeting::of(pair, &terms, tell).totals);
    let score = |seat: usize| {
        let opening = format!("{} scored {} in this match.", names[seat], number(totals[seat]));
        let mut why = story::sum_up(opening, counts[seat], terms.points);
        if let Some(usual) = usual {
            let mean = with_interval(usual[seat]);
            why = why.text(format!("This is one match of {}, whose mean is {mean}.", terms.repetitions));
        }
        Figure::new(names[seat], number(totals[seat]), why)
    };
    let (peace, length) = (counts[0][0], counted(terms.rounds as usize, "round", "rounds"));
    let slips = luck.iter().flatten().filter(|luck| luck.slips).count();
    let why = Why::new(format!("Both cooperated in {} of {length}.", number(peace)))
        .text(format!("Noise flipped {}.", counted(slips, "move", "moves")));
    let together = Figure::new("Both cooperated", percent(peace / f64::from(terms.rounds)), why);

    let finding = finding(names, totals, &terms);
    Ok((Headline { finding, figures: vec![score(0), score(1), together] }, Scene::Replay(Replay { rounds })))
}

fn finding(names: [&str; 2], totals: [f64; 2], terms: &Terms) -> String {
    let winner = usize::from(totals[1] > totals[0]);
    let [more, less] = [totals[winner], totals[1 - winner]].map(number);
    let in_sentence = |seat: usize| names[seat].replace("Its twin", "its twin");
    let result = match (totals[0] == totals[1], names[winner]) {
        (true, _) => format!("{} and {} draw at {more}", names[0], in_sentence(1)),
        (_, "Its twin") => format!("{} loses to its twin by {less} to {more}", names[0]),
        (_, name) => format!("{name} beats {} by {more} to {less}", in_sentence(1 - winner)),
    };
    let peace = total([f64::from(terms.rounds), 0.0, 0.0, 0.0], terms);
    match totals[winner] < peace {
        true => format!("{result}, where steady cooperation would have paid each {}.", number(peace)),
        false => result + ".",
    }
}
