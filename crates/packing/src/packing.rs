//! Jobs with their places.

use crate::pool::{Pool, Size};

/// A job's lower left corner, with `x` in ticks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Corner {
    pub x: u64,
    pub y: u64,
}

impl Corner {
    /// The enclosure, from the origin, of a job placed here.
    pub fn reach(self, job: Size) -> Size {
        Size { length: self.x + job.length, height: self.y + job.height }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Packing {
    /// In the order of the jobs.
    pub corners: Vec<Corner>,
    pub enclosure: Size,
}

impl Packing {
    pub fn new(pool: &Pool, corners: Vec<Corner>) -> Self {
        let reaches = corners.iter().zip(&pool.jobs).map(|(corner, &job)| corner.reach(job));
        Self { enclosure: reaches.fold(Size::default(), Size::around), corners }
    }

    /// Slides the outermost job further out, where the measure rewards that: see [`Pool::padded`].
    pub fn padded(mut self, pool: &Pool) -> Self {
        let (tight, loose) = (self.enclosure, pool.padded(self.enclosure));
        let outermost = |corners: &[Corner], side: fn(Size) -> u64| {
            corners.iter().zip(&pool.jobs).position(|(corner, &job)| side(corner.reach(job)) == side(tight))
        };
        if let Some(job) = outermost(&self.corners, |size| size.length) {
            self.corners[job].x += loose.length - tight.length;
        }
        if let Some(job) = outermost(&self.corners, |size| size.height) {
            self.corners[job].y += loose.height - tight.height;
        }
        Self { enclosure: loose, ..self }
    }
}

/// What an algorithm has to show, when it ends or on the way.
#[derive(Clone, Debug, Default)]
pub struct Outcome {
    pub packing: Packing,
    /// The height that a strip packer settled on.
    pub strip: Option<u64>,
    /// How many packings a search has tried.
    pub tries: u64,
    /// Each packing that was the best so far, with the try that found it.
    pub records: Vec<(u64, Packing)>,
    /// Whether every better enclosure has been ruled out.
    pub proven: bool,
}

/// The oldest records but the first give way, so that a report stays small.
const MOST_RECORDS: usize = 40;

impl Outcome {
    pub fn of(packing: Packing) -> Self {
        Self { packing, ..Self::default() }
    }

    /// Keeps the packing if it is the best so far.
    pub fn offer(&mut self, pool: &Pool, packing: Packing) {
        let packing = packing.padded(pool);
        if self.records.is_empty() || pool.cost(packing.enclosure) < self.cost(pool) {
            if self.records.len() == MOST_RECORDS {
                self.records.remove(1);
            }
            self.records.push((self.tries, packing.clone()));
            self.packing = packing;
        }
    }

    pub fn cost(&self, pool: &Pool) -> u128 {
        pool.cost(self.packing.enclosure)
    }
}

/// Hears how far long work has got, from 0 to 1, and its best so far.
pub type Watch<'a> = &'a mut dyn FnMut(f64, &Outcome);
