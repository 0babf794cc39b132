//! A match played by hand, against a chosen strategy or a masked stranger.

use allot_lab::words::{counted, listed, number};
use allot_lab::{Error, Figure, Headline, Result, Why, check};
use allot_sim::stream;
use rand::RngExt;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::story::{self, Round};
use crate::best_reply;
use crate::cast::Player;
use crate::payoffs::{Move, Points, mirrored, place};
use crate::play::{self, STRANGER_STREAM, Terms, Turn, outcome};
use crate::report::Scene;
use crate::round_robin::{for_the_other, total};
use crate::scenario::Scenario;

const MAX_ROUNDS: usize = 200;

#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Hand {
    /// A strategy's key, or null for a masked stranger, drawn from the entrants by the seed.
    pub opponent: Option<String>,
    pub rounds: u32,
    /// Your moves so far, such as "CCD". Any beyond the last round are not played.
    pub moves: String,
    /// Who you say the stranger is. A guess takes the mask off.
    pub guess: Option<String>,
}

impl Default for Hand {
    fn default() -> Self {
        Self { opponent: None, rounds: 10, moves: String::new(), guess: None }
    }
}

impl Hand {
    pub fn check(&self) -> Result<()> {
        check::between("rounds", "The number of rounds", self.rounds, 1.0..=MAX_ROUNDS as f64)?;
        check::count("moves", "moves", self.moves()?.len(), 0..=MAX_ROUNDS)
    }

    pub fn moves(&self) -> Result<Vec<Move>> {
        Move::read_all(&self.moves).map_err(|message| Error::at("moves", message))
    }
}

#[derive(Serialize, JsonSchema)]
#[schemars(inline)]
pub struct Sitting {
    /// The opponent's key, or null while it is masked.
    pub opponent: Option<String>,
    /// You are the first player.
    pub rounds: Vec<Round>,
    pub finished: bool,
}

pub fn stage(scenario: &Scenario) -> Result<(Headline, Scene)> {
    let hand = &scenario.hand;
    let terms = Terms { rounds: hand.rounds, ..scenario.terms() };
    let entrants = scenario.entrants_for(hand.rounds)?;
    let opponent = match &hand.opponent {
        Some(key) => scenario.player(key, hand.rounds, "hand.opponent")?,
        None => entrants[stream(terms.seed, STRANGER_STREAM).random_range(0..entrants.len() as u32) as usize]
            .clone(),
    };
    let guess = hand.guess.as_ref().filter(|_| hand.opponent.is_none());
    let guess = guess.map(|key| scenario.player(key, hand.rounds, "hand.guess")).transpose()?;
    let is_masked = hand.opponent.is_none() && guess.is_none();
    let name = if is_masked { "The stranger" } else { opponent.name() };

    let turns: Vec<_> = play::against(&hand.moves()?, &opponent, &terms.luck(0)).collect();
    let rounds = story::tell(turns.iter().copied(), terms.points, |seat, turn| match seat {
        0 => bare("You", turn),
        _ if is_masked => bare(name, turn),
        _ => story::reasoned(name, turn),
    });
    let mut counts = [0.0; 4];
    turns.iter().for_each(|&turns| counts[place(outcome(turns))] += 1.0);
    let score = |label: &str, counts| {
        let points = number(total(counts, &terms));
        let opening = format!("{points} points from {}.", counted(turns.len(), "round", "rounds"));
        Figure::new(label, points, story::sum_up(opening, counts, terms.points))
    };
    let last =
        if is_masked { suspects(&entrants, &turns) } else { best(&opponent, terms.points, hand.rounds) };
    let figures = vec![score("You", counts), score(name, for_the_other(counts)), last];

    let finished = turns.len() == hand.rounds as usize;
    let finding = match (&guess, rounds.last()) {
        (Some(guess), _) => unmask(guess, &opponent, &turns),
        (_, None) => format!("{name} sits down opposite you. Cooperate or defect: it is your move."),
        (_, Some(Round { totals, .. })) => {
            let [yours, theirs] = totals.map(number);
            let next = match (finished, is_masked) {
                (false, _) => {
                    format!("with {} to go.", counted(hand.rounds as usize - turns.len(), "round", "rounds"))
                }
                (true, true) => "and the match is over. Now say who is behind the mask.".into(),
                (true, false) => "and the match is over.".into(),
            };
            format!("You have {yours} to your opponent’s {theirs}, {next}")
        }
    };
    let opponent = (!is_masked).then_some(opponent.profile.key);
    Ok((Headline { finding, figures }, Scene::Play(Sitting { opponent, rounds, finished })))
}

fn bare(name: &str, turn: &Turn) -> String {
    match turn.slipped {
        true => format!("{name} meant to {}, but slipped and {}.", turn.meant().verb(), turn.played.past()),
        false => format!("{name} {}.", turn.played.past()),
    }
}

/// The first round in which the suspect could not have meant what the stranger meant.
fn alibi(suspect: &Player, turns: &[[Turn; 2]]) -> Option<String> {
    let mut mood = suspect.moods[0];
    for (round, &turns) in (1..).zip(turns) {
        if turns[1].meant().chance(mood.cooperates) == 0.0 {
            return Some(format!(
                "{} would not have chosen to {} in round {round}.",
                suspect.name(),
                turns[1].meant().verb()
            ));
        }
        mood = suspect.moods[mood.after(mirrored(outcome(turns)))];
    }
    None
}

fn suspects(entrants: &[Player], turns: &[[Turn; 2]]) -> Figure {
    let left: Vec<_> =
        entrants.iter().filter(|suspect| alibi(suspect, turns).is_none()).map(Player::name).collect();
    let why = Why::new(format!("The moves so far fit {}.", listed(&left)));
    let why = entrants.iter().filter_map(|suspect| alibi(suspect, turns)).fold(why, Why::text);
    Figure::new("Suspects left", format!("{} of {}", left.len(), entrants.len()), why)
}

fn unmask(guess: &Player, stranger: &Player, turns: &[[Turn; 2]]) -> String {
    if guess.number == stranger.number {
        return format!("Well spotted: it is {}.", stranger.name());
    }
    let reason =
        alibi(guess, turns).unwrap_or_else(|| format!("Your moves did not tell it from {}.", guess.name()));
    format!("No, it is {}. {reason}", stranger.name())
}

fn best(opponent: &Player, points: Points, rounds: u32) -> Figure {
    let (value, plan) = best_reply::over_rounds(&opponent.moods, points, rounds as usize);
    let how = match opponent.is_certain() {
        true => {
            format!("The moves {} earn {}, and no others earn more.", Move::write_all(plan), number(value))
        }
        false => {
            format!("It leaves some moves to chance, so {} is the best that you can expect.", number(value))
        }
    };
    let why = Why::new(format!("{}: {}", opponent.name(), opponent.profile.rule)).text(how).text(
        "The lab works back from the last round, keeping the better move for each mood of the \
         opponent. Noise is left out.",
    );
    Figure::new("Best possible", number(value), why)
}
