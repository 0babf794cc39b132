//! Work is counted, not timed, so that a proof ends at the same place on every machine.

const WORK_BETWEEN_NEWS: u64 = 500_000;

/// The proof was given up.
pub struct Spent;

pub struct Budget<'a> {
    spent: &'a mut u64,
    total: u64,
    tell: &'a mut dyn FnMut(f64),
}

impl<'a> Budget<'a> {
    pub fn new(spent: &'a mut u64, total: u64, tell: &'a mut dyn FnMut(f64)) -> Self {
        Self { spent, total, tell }
    }

    pub fn spend(&mut self, work: usize) -> Result<(), Spent> {
        let before = *self.spent;
        *self.spent += work as u64;
        if *self.spent > self.total {
            return Err(Spent);
        }
        if before / WORK_BETWEEN_NEWS != *self.spent / WORK_BETWEEN_NEWS {
            (self.tell)(*self.spent as f64 / self.total as f64);
        }
        Ok(())
    }
}
