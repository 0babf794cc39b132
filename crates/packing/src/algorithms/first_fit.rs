//! First fit, decreasing height (FFDH): every column stays open, and the earliest with room wins.

use super::shelves::{self, Chooser};
use super::winner_tree::WinnerTree;
use super::{Entry, Method};
use crate::scenario::MAX_JOBS;

pub const ENTRY: Entry = Entry {
    name: "First fit",
    rule: "First fit (FFDH) takes the jobs longest first. Each goes in the earliest column that has room, or else \
           opens another.",
    most_jobs: MAX_JOBS,
    method: Method::Strip(|pool, height, commentary| {
        shelves::pack(pool, height, Rooms(WinnerTree::new(pool.jobs.iter().map(|_| 0))), commentary)
    }),
};

struct Rooms(WinnerTree);

impl Chooser for Rooms {
    const CHOICE: &str = "the first with room";
    const REFUSAL: &str = "No column has room";

    fn choose(&mut self, processors: u64) -> Option<usize> {
        self.0.first_at_least(processors)
    }

    fn update(&mut self, column: usize, room: u64) {
        self.0.set(column, room);
    }
}
