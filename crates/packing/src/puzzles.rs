//! A ladder of puzzles to pack by hand. No answer is stored: `exact` finds the score to match.

use schemars::JsonSchema;
use serde::Serialize;

use crate::algorithms::Algorithm;
use crate::generator::squares;
use crate::pool::Pool;
use crate::scenario::{Job, Objective, Scenario};

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Puzzle {
    pub title: &'static str,
    pub scenario: Scenario,
}

pub fn ladder() -> Vec<Puzzle> {
    let jobs =
        |sides: &[(u32, u32)]| sides.iter().map(|&(time, processors)| Job::new(time, processors)).collect();
    let puzzle = |title, jobs, processors, objective| {
        let algorithms = vec![Algorithm::LevelWave, Algorithm::Ffdh, Algorithm::Skyline, Algorithm::Exact];
        let hand = Some(Vec::new());
        Puzzle {
            title,
            scenario: Scenario { algorithms, processors, objective, hand, ..Scenario::new(jobs) },
        }
    };
    let (measure, area) = (Objective::Measure, Objective::Area);
    vec![
        puzzle("Warm-up", jobs(&[(4, 2), (3, 2), (2, 4), (3, 2), (2, 2)]), Some(4), measure),
        puzzle("Pinwheel", jobs(&[(5, 2), (2, 4), (4, 3), (3, 5), (2, 2)]), None, measure),
        puzzle("Six squares", squares(6), None, area),
        puzzle(
            "No columns",
            jobs(&[(2, 2), (7, 2), (3, 4), (2, 3), (4, 4), (5, 1), (4, 5)]),
            Some(7),
            measure,
        ),
        puzzle("Eight squares", squares(8), None, area),
        puzzle(
            "Full house",
            jobs(&[(7, 1), (6, 2), (5, 3), (2, 2), (5, 4), (5, 3), (4, 3), (2, 6), (4, 6)]),
            None,
            measure,
        ),
        puzzle(
            "Rush hour",
            jobs(&[(6, 6), (4, 5), (2, 4), (6, 4), (6, 2), (7, 2), (3, 2), (6, 2), (4, 4), (4, 3)]),
            Some(10),
            measure,
        ),
        puzzle(
            "Nine squares, no waste",
            [18, 15, 14, 10, 9, 8, 7, 4, 1].map(|side| Job::new(side, side)).to_vec(),
            Some(32),
            measure,
        ),
    ]
}

pub fn rung(pool: &Pool) -> Option<usize> {
    let is_same = |other: Pool| other.jobs == pool.jobs && other.goal == pool.goal;
    ladder().iter().position(|puzzle| puzzle.scenario.pool().is_ok_and(is_same))
}
