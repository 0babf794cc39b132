//! Where a job may run.

/// A set of clusters, one bit each. A job runs on a site of one cluster, or is split over a larger one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Site(u32);

impl Site {
    pub fn with(self, cluster: usize) -> Self {
        Self(self.0 | 1 << cluster)
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn has(self, cluster: usize) -> bool {
        self.with(cluster) == self
    }

    pub fn is_split(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    pub fn clusters(self) -> impl Iterator<Item = usize> {
        let mut left = self.0;
        std::iter::from_fn(move || {
            let lowest = (left != 0).then(|| left.trailing_zeros() as usize);
            left &= left.wrapping_sub(1);
            lowest
        })
    }
}

/// The choices open to a job, in the order in which ties are settled.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Sites {
    /// Each of these clusters could run it alone.
    pub whole: Site,
    /// These could run it together. Empty if it cannot be split.
    pub split: Site,
}

impl Sites {
    /// Most policies split a job only when no one cluster can take it.
    pub fn usual(self) -> Self {
        if self.whole.is_empty() { self } else { Self { split: Site::default(), ..self } }
    }

    pub fn is_empty(self) -> bool {
        self.whole.is_empty() && self.split.is_empty()
    }
}

impl Iterator for Sites {
    type Item = Site;

    fn next(&mut self) -> Option<Site> {
        if self.whole.is_empty() {
            return Some(std::mem::take(&mut self.split)).filter(|site| !site.is_empty());
        }
        let lowest = 1 << self.whole.0.trailing_zeros();
        self.whole.0 ^= lowest;
        Some(Site(lowest))
    }
}
