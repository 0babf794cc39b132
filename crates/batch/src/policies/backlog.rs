//! Finds the next job worth backfilling without reading the whole queue, which would take quadratic time on
//! an overloaded machine. The newest few are simply read through. Older jobs of one shape share a [`Lane`].

use super::lane::Lane;
use crate::machine::Machine;
use crate::site::Sites;
use crate::time::{NEVER, Time};

const MOST_READ_THROUGH: usize = 20;

/// All that decides whether a job has room.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Shape {
    pub processors: u32,
    pub sites: Sites,
}

struct Entry {
    turn: u32,
    shape: Shape,
    length: Time,
}

#[derive(Default)]
pub struct Backlog {
    newest: Vec<Entry>,
    /// Narrowest first.
    lanes: Vec<(Shape, Lane)>,
}

impl Backlog {
    fn lane_of(&self, shape: Shape) -> Result<usize, usize> {
        self.lanes.binary_search_by_key(&shape, |&(shape, _)| shape)
    }

    /// `length` is the least time that the job could take.
    pub fn add(&mut self, turn: u32, shape: Shape, length: Time) {
        self.newest.push(Entry { turn, shape, length });
        if self.newest.len() > MOST_READ_THROUGH {
            let oldest = self.newest.remove(0);
            let at = self.lane_of(oldest.shape).unwrap_or_else(|at| {
                self.lanes.insert(at, (oldest.shape, Lane::default()));
                at
            });
            self.lanes[at].1.push(oldest.turn, oldest.length);
        }
    }

    pub fn remove(&mut self, turn: u32, shape: Shape) {
        if self.newest.first().is_some_and(|first| first.turn <= turn) {
            self.newest.retain(|entry| entry.turn != turn);
        } else if let Ok(at) = self.lane_of(shape) {
            self.lanes[at].1.remove(turn);
            if self.lanes[at].1.is_empty() {
                self.lanes.remove(at);
            }
        }
    }

    /// The first turn after this one whose job has room now, and either fits in `spare` or may take at most `gap`.
    pub fn next_candidate(&self, machine: &Machine, after: u32, spare: &[u32], gap: Time) -> Option<u32> {
        let free: u32 = machine.free.iter().sum();
        let longest_allowed = |Shape { processors, sites }: Shape| {
            machine.spend(10);
            let fits = |site, room: &[u32]| {
                machine.pool.parts(processors, site).all(|(cluster, part)| part <= room[cluster])
            };
            let open = sites.filter(|&site| fits(site, &machine.free));
            open.map(|site| if fits(site, spare) { NEVER - 1 } else { gap }).max()
        };
        let narrow = self.lanes.iter().take_while(|(shape, _)| shape.processors <= free);
        let older =
            narrow.filter_map(|(shape, lane)| lane.first_after(after, longest_allowed(*shape)?)).min();
        older.or_else(|| {
            let mut narrow =
                self.newest.iter().filter(|entry| entry.shape.processors <= free && entry.turn > after);
            narrow.find(|entry| longest_allowed(entry.shape) >= Some(entry.length)).map(|entry| entry.turn)
        })
    }
}
