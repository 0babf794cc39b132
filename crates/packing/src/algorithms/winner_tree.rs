//! A list that finds its first large enough entry in logarithmic time.

/// A binary tree in an array: node i holds the larger of nodes 2i and 2i + 1, and the entries are the leaves.
pub struct WinnerTree(Vec<u64>);

impl WinnerTree {
    pub fn new(entries: impl ExactSizeIterator<Item = u64>) -> Self {
        let leaves = entries.len().next_power_of_two();
        let mut nodes = vec![0; leaves];
        nodes.extend(entries);
        nodes.resize(2 * leaves, 0);
        for node in (1..leaves).rev() {
            nodes[node] = nodes[2 * node].max(nodes[2 * node + 1]);
        }
        Self(nodes)
    }

    fn leaves(&self) -> usize {
        self.0.len() / 2
    }

    pub fn set(&mut self, index: usize, value: u64) {
        let mut node = self.leaves() + index;
        self.0[node] = value;
        while node > 1 {
            node /= 2;
            self.0[node] = self.0[2 * node].max(self.0[2 * node + 1]);
        }
    }

    pub fn first_at_least(&self, value: u64) -> Option<usize> {
        if self.0[1] < value {
            return None;
        }
        let mut node = 1;
        while node < self.leaves() {
            node = 2 * node + usize::from(self.0[2 * node] < value);
        }
        Some(node - self.leaves())
    }
}
