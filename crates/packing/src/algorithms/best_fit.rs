//! Best fit, decreasing height (BFDH): every column stays open, and the tightest fit wins.

use std::collections::BTreeSet;

use super::shelves::{self, Chooser};
use super::{Entry, Method};
use crate::scenario::MAX_JOBS;

pub const ENTRY: Entry = Entry {
    name: "Best fit",
    rule: "Best fit (BFDH) takes the jobs longest first. Each goes in the column that it leaves with the least room \
           (the earliest, in a tie), or else opens another.",
    most_jobs: MAX_JOBS,
    method: Method::Strip(|pool, height, commentary| {
        shelves::pack(pool, height, ByRoom::default(), commentary)
    }),
};

#[derive(Default)]
struct ByRoom(BTreeSet<(u64, usize)>);

impl Chooser for ByRoom {
    const CHOICE: &str = "the tightest fit";
    const REFUSAL: &str = "No column has room";

    fn choose(&mut self, processors: u64) -> Option<usize> {
        let tightest @ (_, column) = *self.0.range((processors, 0)..).next()?;
        self.0.remove(&tightest);
        Some(column)
    }

    fn update(&mut self, column: usize, room: u64) {
        self.0.insert((room, column));
    }
}
