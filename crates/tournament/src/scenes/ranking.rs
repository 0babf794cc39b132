//! The round robin's results.

use allot_lab::words::{counted, listed, number, percent};
use allot_lab::{Error, Figure, Headline, Result, Table, Why};
use allot_sim::Estimate;
use schemars::JsonSchema;
use serde::Serialize;

use super::{story, with_interval};
use crate::cast::Player;
use crate::play::Terms;
use crate::round_robin::{Meeting, RoundRobin};

#[derive(Serialize, JsonSchema)]
pub struct Standing {
    /// Its row in `scores`.
    pub entrant: usize,
    /// From 1. Equal scores share a rank.
    pub rank: usize,
    /// Points a round, over all its matches.
    pub points: Estimate,
    /// The share of its moves that were C.
    pub cooperation: f64,
    /// How many opponents it outscored, on average.
    pub wins: usize,
}

pub fn rank(played: &RoundRobin) -> Vec<Standing> {
    let (everyone, rounding) = (0..played.entrants.len(), played.terms.points.rounding());
    let averages: Vec<_> = everyone.clone().map(|entrant| played.average(entrant)).collect();
    let standing = |entrant: usize| {
        let margin = |other: usize| played.score(entrant, other) - played.score(other, entrant);
        Standing {
            entrant,
            rank: 1 + averages.iter().filter(|other| other.mean > averages[entrant].mean + rounding).count(),
            points: averages[entrant],
            cooperation: played.cooperation(entrant),
            wins: everyone.clone().filter(|&other| margin(other) > rounding).count(),
        }
    };
    let mut ranking: Vec<_> = everyone.clone().map(standing).collect();
    ranking.sort_by_key(|standing| standing.rank);
    ranking
}

pub fn headline(played: &RoundRobin, ranking: &[Standing]) -> Result<Headline> {
    let name = |standing: &Standing| played.entrants[standing.entrant].name();
    let (winners, others) = ranking.split_at(ranking.partition_point(|standing| standing.rank == 1));
    let (top, points) = (&winners[0], number(winners[0].points.mean));
    let lead = others.first().map(|second| (name(second), played.lead(top.entrant, second.entrant)));
    let finding = match (winners.len(), lead) {
        (1, None) => format!("{} has only its twin to play, and earns {points} points a round.", name(top)),
        (1, Some((second, lead))) if lead.low <= 0.0 => {
            format!("{} leads with {points} points a round, but {second} is too close to call.", name(top))
        }
        (1, _) if top.wins == 0 => {
            format!(
                "{} comes first with {points} points a round, without outscoring a single opponent.",
                name(top)
            )
        }
        (1, _) => format!("{} comes first with {points} points a round.", name(top)),
        (..=3, _) => {
            format!("{} share first place with {points} points a round.", listed(winners.iter().map(name)))
        }
        (many, _) => format!("{many} strategies share first place with {points} points a round."),
    };

    let mut figures = vec![Figure::new("Best points a round", points, explain(played, top.entrant)?)];
    if let Some((second, lead)) = lead {
        let why =
            Why::new(format!("{} earns {} more a round than {second}.", name(top), with_interval(lead)));
        figures.push(Figure::new("Lead over the next", number(lead.mean), why.text(how_sure(played))));
    }
    let cooperation = ranking.iter().map(|standing| standing.cooperation).sum::<f64>() / ranking.len() as f64;
    let rows = ranking.iter().map(|standing| vec![name(standing).into(), percent(standing.cooperation)]);
    let why = Why::new("The share of all moves in all matches that were C, counted after noise.")
        .table(Table::new(["Strategy", "Cooperated"], rows));
    figures.push(Figure::new("Moves that cooperate", percent(cooperation), why));
    Ok(Headline { finding, figures })
}

fn how_sure(played: &RoundRobin) -> String {
    let is_chancy = played.entrants.iter().any(|entrant| played.terms.leaves_to_chance([entrant; 2]));
    match played.terms.repetitions {
        _ if !is_chancy => "Chance plays no part here, so the figures are exact.".into(),
        1 => "One repetition gives no interval. Ask for more to see how much of this is luck.".into(),
        many => format!(
            "The interval comes from {many} repetitions, in each of which every pair meets the same luck."
        ),
    }
}

pub fn explain(played: &RoundRobin, entrant: usize) -> Result<Why> {
    let player = find(played.entrants, entrant, "entrant")?;
    let row = |(other, opponent): (usize, &Player)| {
        let figures = [played.score(entrant, other), played.score(other, entrant)].map(number);
        let peace = percent(played.counts[entrant][other][0] / f64::from(played.terms.rounds));
        let name = if other == entrant { "Its twin" } else { opponent.name() };
        [name.to_owned()].into_iter().chain(figures).chain([peace]).collect()
    };
    let (size, rounds) = (played.entrants.len(), played.terms.rounds as usize);
    let sum: f64 = (0..size).map(|other| played.score(entrant, other)).sum();
    Ok(Why::new(format!("{}: {}", player.name(), player.profile.rule))
        .table(Table::new(
            ["Against", "It gets", "They get", "Both cooperate"],
            played.entrants.iter().enumerate().map(row),
        ))
        .text(format!(
            "That is {} points from {} of {}, or {} a round. {}",
            number(sum),
            counted(size, "match", "matches"),
            counted(rounds, "round", "rounds"),
            with_interval(played.average(entrant)),
            how_sure(played),
        )))
}

/// The working behind one of `scores`.
pub fn explain_score(
    entrants: &[Player],
    pair: [usize; 2],
    terms: &Terms,
    tell: &mut dyn FnMut(f64),
) -> Result<Why> {
    let pair = [find(entrants, pair[0], "own")?, find(entrants, pair[1], "other")?];
    let Meeting { counts, totals } = Meeting::of(pair, terms, tell);
    let ([own, other], [gets, gives]) = (pair.map(Player::name), totals.map(with_interval));
    let opening = format!("{own} gets {gets} from a match against {other}, which gets {gives}.");
    let why = story::sum_up(opening, counts, terms.points);
    Ok(match terms.leaves_to_chance(pair) {
        true => why.text(format!(
            "These are means over {}.",
            counted(terms.repetitions as usize, "match", "matches")
        )),
        false => why,
    })
}

fn find<'a>(entrants: &'a [Player], entrant: usize, path: &str) -> Result<&'a Player> {
    entrants
        .get(entrant)
        .ok_or_else(|| Error::at(path, format!("Choose an entrant from 0 to {}.", entrants.len() - 1)))
}
