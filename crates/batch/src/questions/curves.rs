//! Queue length and utilisation over time, and how waits and slowdowns are distributed.

use schemars::JsonSchema;
use serde::Serialize;

use crate::machine::Passage;
use crate::outcome::bounded_slowdown;
use crate::pool::Pool;
use crate::time::{Time, in_order, key, seconds};

/// With more jobs than this, exact levels are a blur, so they are averaged over equal stretches.
const MAX_EXACT: usize = 100;
const MAX_STRETCHES: usize = 200;
const MAX_QUANTILES: usize = 400;

/// Each y holds until the next x.
#[derive(Default, Serialize, JsonSchema)]
pub struct Curve {
    x: Vec<f64>,
    y: Vec<f64>,
}

impl Curve {
    fn push(&mut self, x: f64, y: f64) {
        self.x.push(x);
        self.y.push(y);
    }
}

#[derive(Serialize, JsonSchema)]
pub struct Curves {
    /// Jobs waiting, over time.
    queue: Curve,
    /// The share of processors that compute, over time.
    utilisation: Curve,
    /// The share of jobs that waited at most x seconds.
    waits: Curve,
    /// The share of jobs whose bounded slowdown is at most x.
    slowdowns: Curve,
    /// Whether the curves over time show averages.
    averaged: bool,
}

/// Something that adds `height` to a level from one time to another.
type Spell = (Time, Time, f64);

pub fn of(pool: &Pool, passages: &[Passage], during: [Time; 2]) -> Curves {
    let ran = || pool.arrivals.iter().map(|&job| (job, &pool.jobs[job], &passages[job]));
    let processors = f64::from(pool.processors());
    let mut waiting = ran().map(|(_, request, passage)| (request.submit, passage.start, 1.0));
    let mut computing = ran().map(|(job, request, passage)| {
        let phases = pool.actual(job, passage.site);
        (
            passage.start + phases.input,
            passage.end - phases.output,
            f64::from(request.processors) / processors,
        )
    });
    let averaged = pool.arrivals.len() > MAX_EXACT;
    let stretches = (pool.arrivals.len() / 4).clamp(MAX_EXACT, MAX_STRETCHES);
    let level = |spells: &mut dyn Iterator<Item = Spell>| {
        if averaged { average_level(spells, during, stretches) } else { exact_level(spells, during) }
    };
    Curves {
        queue: level(&mut waiting),
        utilisation: level(&mut computing),
        waits: cumulative(
            ran().map(|(_, request, passage)| seconds(passage.start - request.submit)).collect(),
        ),
        slowdowns: cumulative(
            ran().map(|(_, request, passage)| bounded_slowdown(request.submit, passage)).collect(),
        ),
        averaged,
    }
}

/// Sums of fractions leave dust where they should cancel.
fn tidy(level: f64) -> f64 {
    (level * 1e6).round().abs() / 1e6
}

fn exact_level(spells: &mut dyn Iterator<Item = Spell>, [first, last]: [Time; 2]) -> Curve {
    let changes = spells.flat_map(|(from, to, height)| [(from, height), (to, -height)]);
    let changes: Vec<_> = changes.chain([(first, 0.0), (last, 0.0)]).collect();
    let order = in_order(changes.iter().enumerate().map(|(at, &(time, _))| (time, at)));
    let (mut curve, mut level) = (Curve::default(), 0.0);
    for instant in order.chunk_by(|&a, &b| changes[a].0 == changes[b].0) {
        level += instant.iter().map(|&at| changes[at].1).sum::<f64>();
        curve.push(seconds(changes[instant[0]].0), tidy(level));
    }
    curve
}

fn average_level(
    spells: &mut dyn Iterator<Item = Spell>,
    [first, last]: [Time; 2],
    stretches: usize,
) -> Curve {
    let width = (last - first).max(1) as f64 / stretches as f64;
    // A change part-way through a stretch counts in part there, and in full from the next one on.
    let mut changes = vec![0.0; stretches + 2];
    for (time, change) in spells.flat_map(|(from, to, height)| [(from, height), (to, -height)]) {
        let place = (time - first) as f64 / width;
        changes[place as usize] += change * (1.0 - place.fract());
        changes[place as usize + 1] += change * place.fract();
    }
    let (mut curve, mut level) = (Curve::default(), 0.0);
    for (at, change) in changes[..=stretches].iter().enumerate() {
        level += change;
        curve.push(seconds(first + (at as f64 * width) as Time), tidy(level));
    }
    curve
}

fn cumulative(values: Vec<f64>) -> Curve {
    let order = in_order(values.iter().enumerate().map(|(at, &value)| (key(value), at)));
    let mut curve = Curve::default();
    let (mut count, mut drawn) = (0, 0);
    for equal in order.chunk_by(|&a, &b| values[a] == values[b]) {
        count += equal.len();
        if drawn == 0 || (count - drawn) * MAX_QUANTILES >= values.len() || count == values.len() {
            curve.push(values[equal[0]], count as f64 / values.len() as f64);
            drawn = count;
        }
    }
    curve
}
