//! A packing made by hand: is it one, and how does it compare?

use allot_lab::words::{counted, listed, number, percent};
use allot_lab::{Error, Result, Table, Why, check};
use schemars::JsonSchema;
use serde::Serialize;

use crate::packing::Corner;
use crate::pool::{Goal, Pool, Size};
use crate::report::Packed;
use crate::scenario::Placement;
use crate::{headline, puzzles};

const MOST_JOBS: usize = 200;
const FARTHEST: f64 = 1e12;
/// How far above the best algorithm still earns two stars.
const NEAR: f64 = 0.1;

/// One entry for each job.
pub struct Hand(Vec<Option<Corner>>);

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Judgement {
    pub verdict: String,
    /// The enclosure of the jobs placed so far.
    pub length: f64,
    pub height: u64,
    /// The measure, area or length, once every job is placed and none is at fault.
    pub value: Option<f64>,
    /// The jobs that overlap another or pass the limit.
    pub at_fault: Vec<usize>,
    /// From 0 to 3.
    pub stars: u8,
    /// The size of a board with room to try things out.
    pub board: [f64; 2],
    /// Which puzzle of the ladder these jobs are, counted from 0.
    pub rung: Option<usize>,
    pub why: Why,
}

impl Judgement {
    pub(crate) fn scoring() -> Why {
        Why::new("One star for placing every job, with no overlap and within any limit.")
            .text(format!("Two for coming within {} of the best algorithm that is ticked.", percent(NEAR)))
            .text("Three for matching it or beating it.")
    }
}

impl Hand {
    /// Starts are rounded to the pool's tick. Places beyond the last job are left over from a larger pool, and ignored.
    pub fn read(pool: &Pool, placements: &[Option<Placement>]) -> Result<Self> {
        check::count("", "jobs to pack by hand", pool.jobs.len(), 1..=MOST_JOBS)?;
        let corner = |job: usize| {
            let Some(&Some(Placement { x, y })) = placements.get(job) else { return Ok(None) };
            check::between(format_args!("[{job}].x"), "A start", x, 0.0..=FARTHEST)?;
            check::between(format_args!("[{job}].y"), "A processor", y as f64, 0.0..=FARTHEST)?;
            Ok::<_, Error>(Some(Corner { x: (x * pool.ticks as f64).round() as u64, y }))
        };
        (0..pool.jobs.len()).map(corner).collect::<Result<_>>().map(Self)
    }

    /// Each placed job with its lower left and upper right corners.
    fn placed(&self, pool: &Pool) -> Vec<(usize, Corner, Size)> {
        let extent = |job: usize| self.0[job].map(|corner| (job, corner, corner.reach(pool.jobs[job])));
        (0..self.0.len()).filter_map(extent).collect()
    }

    pub fn enclosure(&self, pool: &Pool) -> Size {
        self.placed(pool).into_iter().map(|(_, _, reach)| reach).fold(Size::default(), Size::around)
    }

    /// Each job that is at fault, with the reason.
    pub fn faults(&self, pool: &Pool) -> Vec<(usize, String)> {
        let placed = self.placed(pool);
        let fault = |&(job, corner, reach): &(usize, Corner, Size)| {
            let overlaps = |&&(other, start, end): &&(usize, Corner, Size)| {
                other != job
                    && corner.x.max(start.x) < reach.length.min(end.length)
                    && corner.y.max(start.y) < reach.height.min(end.height)
            };
            let problem = match placed.iter().find(overlaps) {
                Some(&(other, ..)) => format!("overlaps {}", pool.name(other)),
                None if reach.height > pool.limit() => {
                    format!("reaches {}, past the limit of {}", reach.height, pool.limit())
                }
                None => return None,
            };
            Some((job, format!("Job {} ({}) {problem}.", job + 1, pool.sides(pool.jobs[job]))))
        };
        placed.iter().filter_map(fault).collect()
    }

    /// `best` is the enclosure of the best of `results`.
    pub fn judge(&self, pool: &Pool, results: &[Packed], best: Size) -> Judgement {
        let (enclosure, faults) = (self.enclosure(pool), self.faults(pool));
        let waiting = self.0.iter().filter(|corner| corner.is_none()).count();
        let [own, target] = [enclosure, best].map(|size| pool.value(pool.cost(size)));
        let is_packing = waiting == 0 && faults.is_empty();
        let (stars, verdict, why) = if is_packing {
            let stars = 1 + u8::from(own <= target * (1.0 + NEAR)) + u8::from(own <= target);
            let row = |result: &Packed| vec![result.name.into(), number(result.value)];
            let rivals =
                Table::new(["Algorithm", &format!("Its {}", pool.goal.noun())], results.iter().map(row));
            (
                stars,
                standing(pool, own, target, results),
                headline::value_working(pool, enclosure).table(rivals),
            )
        } else {
            let to_do = format!(
                "{} to place. The {} to match is {}.",
                counted(waiting, "job", "jobs"),
                pool.goal.noun(),
                number(target)
            );
            let verdict = faults.first().map_or(to_do, |(_, reason)| reason.clone());
            let why =
                Why::new("A packing counts once every job is placed, with no overlap and within any limit.");
            (0, verdict, faults.iter().take(10).fold(why, |why, (_, reason)| why.text(reason)))
        };
        let board = board(pool, best).around(enclosure);
        Judgement {
            verdict,
            length: pool.time(enclosure.length),
            height: enclosure.height,
            value: is_packing.then_some(own),
            at_fault: faults.into_iter().map(|(job, _)| job).collect(),
            stars,
            board: [pool.time(board.length), board.height as f64],
            rung: puzzles::rung(pool),
            why,
        }
    }
}

fn standing(pool: &Pool, own: f64, target: f64, results: &[Packed]) -> String {
    let opening = format!("Your {} of {}", pool.goal.noun(), number(own));
    let beaten: Vec<_> =
        results.iter().filter(|result| own < result.value).map(|result| result.name).collect();
    if results.iter().any(|result| own <= result.lower_bound) {
        format!("{opening} is perfect: nothing can do better.")
    } else if own < target {
        format!("{opening} beats every algorithm here.")
    } else if own == target {
        format!("{opening} matches the best algorithm here.")
    } else if beaten.is_empty() {
        format!("{opening} counts, but {} is possible.", number(target))
    } else {
        format!("{opening} beats {}, but {} is possible.", listed(beaten), number(target))
    }
}

/// Loose enough not to give the best shape away.
fn board(pool: &Pool, best: Size) -> Size {
    let side = best.length.max(best.height * pool.ticks).min(4 * best.length);
    let height = match pool.goal {
        Goal::Length { limit } => limit.min(pool.total.height),
        _ => (side / pool.ticks).clamp(best.height, 4 * best.height) * 6 / 5 + 1,
    };
    Size { length: 2 * side, height }
}
