//! Next fit, decreasing height (NFDH): only the newest column is open.

use super::shelves::{self, Chooser};
use super::{Entry, Method};
use crate::scenario::MAX_JOBS;

pub const ENTRY: Entry = Entry {
    name: "Next fit",
    rule: "Next fit (NFDH) takes the jobs longest first. Each goes in the newest column if there is room, or else \
           opens another. It never looks back.",
    most_jobs: MAX_JOBS,
    method: Method::Strip(|pool, height, commentary| {
        shelves::pack(pool, height, Newest::default(), commentary)
    }),
};

#[derive(Default)]
struct Newest {
    column: usize,
    room: u64,
}

impl Chooser for Newest {
    const CHOICE: &str = "the newest, and has room";
    const REFUSAL: &str = "The newest column has no room";

    fn choose(&mut self, processors: u64) -> Option<usize> {
        (processors <= self.room).then_some(self.column)
    }

    fn update(&mut self, column: usize, room: u64) {
        *self = Self { column, room };
    }
}
