//! How good an enclosure is. Costs are whole numbers, so ties and proofs are exact.

use crate::pool::{Goal, Pool, Size};

impl Goal {
    pub fn noun(self) -> &'static str {
        match self {
            Self::Measure => "measure",
            Self::Area => "area",
            Self::Length { .. } => "length",
        }
    }
}

impl Pool {
    /// Rises and falls with the goal's value.
    pub fn cost(&self, enclosure: Size) -> u128 {
        match self.goal {
            Goal::Measure => self.measure_cost(enclosure),
            Goal::Area => enclosure.area(),
            Goal::Length { .. } => enclosure.length.into(),
        }
    }

    /// A cost as the measure, area or length that it stands for.
    pub fn value(&self, cost: u128) -> f64 {
        match self.goal {
            Goal::Measure => self.as_measure(cost),
            Goal::Area | Goal::Length { .. } => cost as f64 / self.ticks as f64,
        }
    }

    pub fn measure(&self, enclosure: Size) -> f64 {
        self.as_measure(self.measure_cost(enclosure))
    }

    /// L·H + (L − H)², with both sides in ticks.
    fn measure_cost(&self, Size { length, height }: Size) -> u128 {
        let height = height * self.ticks;
        Size { length, height }.area() + u128::from(length.abs_diff(height)).pow(2)
    }

    fn as_measure(&self, cost: u128) -> f64 {
        cost as f64 / (2 * self.area * u128::from(self.ticks)) as f64
    }

    /// The cheapest enclosure that holds this one. The measure has a quirk: a side less than half
    /// as long as the other scores better when padded out with nothing.
    pub fn padded(&self, enclosure: Size) -> Size {
        let half = Size {
            length: enclosure.height * self.ticks / 2,
            height: (enclosure.length + self.ticks - 1) / (2 * self.ticks),
        };
        if self.goal == Goal::Measure { enclosure.around(half) } else { enclosure }
    }

    /// The longest frame of this height that costs at most `cost` once padded, if it has room for
    /// the jobs' area and for the largest of them.
    pub fn frame(&self, height: u64, cost: u128) -> Option<Size> {
        let (mut cheap, mut dear) = (0, self.total.length + 1);
        while dear - cheap > 1 {
            let length = cheap.midpoint(dear);
            if self.cost(self.padded(Size { length, height })) <= cost {
                cheap = length;
            } else {
                dear = length;
            }
        }
        Some(Size { length: cheap, height })
            .filter(|frame| frame.holds(self.largest) && frame.area() >= self.area)
    }
}
