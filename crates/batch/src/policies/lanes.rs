//! Finds the next job worth backfilling without reading the whole queue, which would take quadratic time
//! on an overloaded machine. Jobs of one width share a lane, and a lane knows its shortest job.

use crate::machine::Machine;
use crate::pool::Request;
use crate::site::Sites;
use crate::time::{NEVER, Time};

/// Empty lanes are kept for the next job of their width, unless there are this many lanes to look through.
const MANY_LANES: usize = 64;

/// Narrowest first.
#[derive(Default)]
pub struct Lanes(Vec<Lane>);

impl Lanes {
    fn find(&self, job: &Request, sites: Sites) -> Result<usize, usize> {
        self.0.binary_search_by_key(&(job.processors, sites), |lane| (lane.processors, lane.sites))
    }

    /// `length` is the least time that the job could take.
    pub fn add(&mut self, job: &Request, sites: Sites, length: Time) {
        let at = self.find(job, sites).unwrap_or_else(|at| {
            self.0.insert(
                at,
                Lane { processors: job.processors, sites, turns: Vec::new(), tree: vec![NEVER; 8] },
            );
            at
        });
        self.0[at].push(job.turn, length);
    }

    pub fn remove(&mut self, job: &Request, sites: Sites) {
        let Ok(at) = self.find(job, sites) else { return };
        let lane = &mut self.0[at];
        if let Ok(place) = lane.turns.binary_search(&job.turn) {
            lane.set(place, NEVER);
        }
        if lane.shortest() == NEVER {
            lane.turns.clear();
            if self.0.len() > MANY_LANES {
                self.0.remove(at);
            }
        }
    }

    /// The first turn after this one whose job has room now, and either fits in `spare` or may take at most `gap`.
    pub fn next_candidate(&self, machine: &Machine, after: u32, spare: &[u32], gap: Time) -> Option<u32> {
        let free: u32 = machine.free.iter().sum();
        let narrow = self.0.iter().take_while(|lane| lane.processors <= free);
        let candidate = |lane: &Lane| {
            machine.spend(10);
            let fits = |site, room: &[u32]| {
                machine.pool.parts(lane.processors, site).all(|(cluster, part)| part <= room[cluster])
            };
            let open = lane.sites.filter(|&site| fits(site, &machine.free));
            let longest = open.map(|site| if fits(site, spare) { NEVER - 1 } else { gap }).max()?;
            lane.first_after(after, longest)
        };
        narrow.filter(|lane| lane.shortest() != NEVER).filter_map(candidate).min()
    }
}

struct Lane {
    processors: u32,
    sites: Sites,
    turns: Vec<u32>,
    /// A tournament tree. Node n holds the lesser of nodes 2n and 2n + 1, and the second half holds the
    /// jobs' lengths, with `NEVER` for one that has left.
    tree: Vec<Time>,
}

impl Lane {
    fn shortest(&self) -> Time {
        self.tree[1]
    }

    fn leaves(&self) -> usize {
        self.tree.len() / 2
    }

    fn set(&mut self, place: usize, length: Time) {
        let mut node = self.leaves() + place;
        self.tree[node] = length;
        while node > 1 {
            node /= 2;
            self.tree[node] = self.tree[2 * node].min(self.tree[2 * node + 1]);
        }
    }

    fn push(&mut self, turn: u32, length: Time) {
        if self.turns.len() == self.leaves() {
            self.rebuild();
        }
        self.turns.push(turn);
        self.set(self.turns.len() - 1, length);
    }

    /// Closes the gaps, and leaves room for as many jobs again.
    fn rebuild(&mut self) {
        let lengths = self.tree[self.leaves()..].iter().copied();
        let waiting: Vec<_> =
            self.turns.drain(..).zip(lengths).filter(|&(_, length)| length != NEVER).collect();
        self.tree = vec![NEVER; 4 * waiting.len().next_power_of_two().max(2)];
        waiting.into_iter().for_each(|(turn, length)| self.push(turn, length));
    }

    fn first_after(&self, turn: u32, longest: Time) -> Option<u32> {
        if self.shortest() > longest {
            return None;
        }
        let mut node = self.leaves() + self.turns.partition_point(|&other| other <= turn);
        // Move right, over ever larger subtrees, to the first that holds a job short enough.
        while *self.tree.get(node)? > longest {
            node = (node + 1) >> (node + 1).trailing_zeros();
            if node == 1 {
                return None;
            }
        }
        while node < self.leaves() {
            node = 2 * node + usize::from(self.tree[2 * node] > longest);
        }
        Some(self.turns[node - self.leaves()])
    }
}
