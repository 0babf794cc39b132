//! Maximal rectangles: all the free space is remembered, as every empty rectangle that cannot grow,
//! so a small job can go back into a hole that the skyline would have forgotten.

use super::{Commentary, Entry, Method};
use crate::packing::{Corner, Packing};
use crate::pool::{Pool, Size, in_full};

pub const ENTRY: Entry = Entry {
    name: "MaxRects",
    rule: "MaxRects keeps a list of the largest empty rectangles, holes included. It takes the jobs longest first, \
           and puts each at the earliest place where it fits (the lowest, in a tie).",
    most_jobs: 20_000,
    method: Method::Strip(pack),
};

#[derive(Clone, Copy)]
struct Rectangle {
    left: u64,
    bottom: u64,
    right: u64,
    top: u64,
}

impl Rectangle {
    fn holds(&self, job: Size) -> bool {
        self.left + job.length <= self.right && self.bottom + job.height <= self.top
    }

    fn meets(&self, other: &Self) -> bool {
        self.left < other.right
            && other.left < self.right
            && self.bottom < other.top
            && other.bottom < self.top
    }

    fn contains(&self, other: &Self) -> bool {
        self.left <= other.left
            && other.right <= self.right
            && self.bottom <= other.bottom
            && other.top <= self.top
    }

    /// What is left on each side of `taken`. The parts overlap, and some may be empty.
    fn around(self, taken: &Self) -> [Self; 4] {
        [
            Self { right: taken.left, ..self },
            Self { left: taken.right, ..self },
            Self { top: taken.bottom, ..self },
            Self { bottom: taken.top, ..self },
        ]
    }
}

fn pack(pool: &Pool, height: u64, commentary: &mut Commentary) -> Packing {
    let least = |side: fn(&Size) -> u64| pool.jobs.iter().map(side).min().unwrap_or(1);
    let smallest = Size { length: least(|job| job.length), height: least(|job| job.height) };
    let mut corners = vec![Corner::default(); pool.jobs.len()];
    // Long enough for the jobs end to end, so there is always a place.
    let mut free = vec![Rectangle { left: 0, bottom: 0, right: pool.total.length, top: height }];
    for (index, job) in pool.longest_first() {
        let places = free.iter().filter(|space| space.holds(job)).map(|space| (space.left, space.bottom));
        let (x, y) = places.min().unwrap_or_default();
        corners[index] = Corner { x, y };
        commentary.say(index, || {
            let (count, start) = (free.len(), in_full(pool.time(x)));
            format!(
                "Of the empty rectangles ({count} now), the earliest that holds it starts at time {start}."
            )
        });

        let taken = Rectangle { left: x, bottom: y, right: x + job.length, top: y + job.height };
        let cut = free.extract_if(.., |space| space.meets(&taken));
        let mut parts: Vec<_> =
            cut.flat_map(|space| space.around(&taken)).filter(|part| part.holds(smallest)).collect();
        while let Some(part) = parts.pop() {
            if !parts.iter().chain(free.iter().rev()).any(|other| other.contains(&part)) {
                free.push(part);
            }
        }
    }
    Packing::new(pool, corners)
}
