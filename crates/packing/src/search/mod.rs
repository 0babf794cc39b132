//! An improving search. It draws a frame a little better than its best packing, and swaps jobs in
//! an order of preference until they all get in. Counting the area left out, and not the length,
//! lets it see progress between one success and the next.

mod fill;

use allot_sim::{Random, stream};
use rand::RngExt;

use crate::algorithms::{Algorithm, Commentary, Effort, Entry, Method};
use crate::bound;
use crate::packing::{Outcome, Packing, Watch};
use crate::pool::{Goal, Pool, Size, largest_first};
use fill::Filler;

pub const ENTRY: Entry = Entry {
    name: "Search",
    rule: "The search starts from the best of the quick algorithms. It draws a slightly better frame and fills it gap \
           by gap with the snuggest job, then swaps two jobs in its order of preference, and keeps the swap unless \
           more area is left out. When every job gets in, it tightens the frame.",
    most_jobs: 5000,
    method: Method::Improving(improve),
};

/// The work at the usual effort, counted in looks at a waiting job.
const WORK: f64 = 5e8;
/// Each round starts afresh, on another height if there is no limit.
const ROUNDS: u64 = 16;
const WORK_BETWEEN_NEWS: u64 = 300_000;

/// Orders worth starting from.
const KEYS: [fn(Size) -> u128; 4] =
    [Size::area, |job| job.length.into(), |job| job.height.into(), |job| (job.length + job.height).into()];

struct Search<'a> {
    pool: &'a Pool,
    filler: Filler<'a>,
    random: Random,
    best: Outcome,
    floor: u128,
    /// A frame aims to close one part in this many of the distance to the floor.
    caution: u128,
    budget: u64,
    watch: Watch<'a>,
}

pub fn improve(pool: &Pool, effort: Effort, watch: Watch) -> Outcome {
    let mut best = Outcome::default();
    for quick in Algorithm::ALL.into_iter().filter_map(|quick| quick.build(pool, &mut Commentary::silent())) {
        best.tries += 1;
        best.offer(pool, quick.packing);
    }
    // A few jobs have few orders, and need less.
    let budget = (effort.amount * WORK.min(1500.0 * (pool.jobs.len() as f64).powi(4))) as u64;
    let (filler, random, floor) = (Filler::new(pool), stream(effort.seed, 1), bound::least_cost(pool));
    let mut search = Search { pool, filler, random, best, floor, caution: 4, budget, watch };
    let mut starts = KEYS.map(|key| largest_first(&pool.jobs, key)).to_vec();
    for round in 1..=ROUNDS {
        let until = budget * round / ROUNDS;
        if search.filler.work < until
            && let Some(frame) = search.fresh_frame()
        {
            let order = search.round(&starts, frame, until);
            starts.truncate(KEYS.len());
            starts.push(order);
        }
        search.caution *= 2;
    }
    search.best
}

impl Search<'_> {
    fn tighter_frame(&self, height: u64) -> Option<Size> {
        let cost = self.best.cost(self.pool);
        let distance = Some(cost - self.floor).filter(|&distance| distance > 0)?;
        self.pool.frame(height, cost - (distance / self.caution).max(1))
    }

    /// The roomiest of a few frames that would beat the best packing.
    fn fresh_frame(&mut self) -> Option<Size> {
        if let Goal::Length { limit } = self.pool.goal {
            return self.tighter_frame(limit);
        }
        let frames = (0..100).filter_map(|_| {
            let height = self.random_height();
            self.tighter_frame(height)
        });
        frames.take(4).max_by_key(|frame| frame.area())
    }

    /// The height of a random stack of jobs, since a height that no stack reaches is partly wasted.
    fn random_height(&mut self) -> u64 {
        let (pool, random) = (self.pool, &mut self.random);
        let centre = if random.random() { pool.square_side() } else { self.best.packing.enclosure.height };
        let spread = if pool.goal == Goal::Area { 0.7 } else { 0.15 };
        let aim = (centre as f64 * (1.0 + spread * random.random_range(-1.0..1.0))) as u64;
        let first = random.random_range(0..pool.jobs.len() as u32) as usize;
        let jobs = pool.jobs[first..].iter().chain(&pool.jobs[..first]);
        let stack = jobs.fold(0, |top, job| if top + job.height <= aim { top + job.height } else { top });
        stack.max(pool.largest.height)
    }

    /// Works on frames of one height until the work done reaches `until`, and gives the order that it ends on.
    fn round(&mut self, starts: &[Vec<usize>], mut frame: Size, until: u64) -> Vec<usize> {
        let (mut order, mut left_out) = (Vec::new(), f64::INFINITY);
        for start in starts {
            if let Some(less) = self.attempt(start, frame, left_out) {
                (order, left_out) = (start.clone(), less);
            }
        }
        while self.filler.work < until {
            if left_out == 0.0 {
                let Some(tighter) = self.tighter_frame(frame.height) else { break };
                frame = tighter;
                left_out = self.attempt(&order, frame, f64::INFINITY).unwrap_or(f64::INFINITY);
                continue;
            }
            let [first, second] = self.two_places();
            order.swap(first, second);
            match self.attempt(&order, frame, left_out) {
                Some(less) => left_out = less,
                None => order.swap(first, second),
            }
        }
        order
    }

    /// Half the time they are close together, which disturbs a long order less.
    fn two_places(&mut self) -> [usize; 2] {
        let count = self.pool.jobs.len() as u32;
        let reach = if self.random.random() { count } else { count.div_ceil(8) };
        let first = self.random.random_range(0..count);
        [first, (first + self.random.random_range(1..=reach)) % count].map(|place| place as usize)
    }

    fn attempt(&mut self, order: &[usize], frame: Size, tolerated: f64) -> Option<f64> {
        let before = self.filler.work;
        let left_out = self.filler.left_out(order, frame, tolerated);
        self.best.tries += 1;
        if left_out == Some(0.0) {
            self.best.offer(self.pool, Packing::new(self.pool, self.filler.corners.clone()));
        }
        if before / WORK_BETWEEN_NEWS != self.filler.work / WORK_BETWEEN_NEWS {
            (self.watch)((self.filler.work as f64 / self.budget as f64).min(1.0), &self.best);
        }
        left_out
    }
}
