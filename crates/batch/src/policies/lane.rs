//! Waiting jobs in order of arrival, with a quick way to the first that is short enough.

use crate::time::{NEVER, Time};

pub struct Lane {
    turns: Vec<u32>,
    /// A tournament tree. Node n holds the lesser of nodes 2n and 2n + 1, and the second half holds the
    /// jobs' lengths, with `NEVER` for one that has left.
    tree: Vec<Time>,
}

impl Default for Lane {
    fn default() -> Self {
        Self { turns: Vec::new(), tree: vec![NEVER; 8] }
    }
}

impl Lane {
    pub fn is_empty(&self) -> bool {
        self.shortest() == NEVER
    }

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

    /// Turns must come in order.
    pub fn push(&mut self, turn: u32, length: Time) {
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

    pub fn remove(&mut self, turn: u32) {
        if let Ok(place) = self.turns.binary_search(&turn) {
            self.set(place, NEVER);
        }
    }

    /// The first job after this turn that takes no more than `longest`.
    pub fn first_after(&self, turn: u32, longest: Time) -> Option<u32> {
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
