//! A matrix of whole numbers that pivots without fractions (Edmonds, 1967; Bareiss, 1968).
//!
//! The search asks it only for signs, and floats with a bound on their error settle nearly all of those. The
//! long numbers themselves are worked out when the floats cannot tell, from the last matrix that has them.

use std::cell::{Cell, OnceCell};
use std::cmp::Ordering;
use std::ops::Neg;
use std::rc::Rc;

use allot_exact::{IBig, bits};

use super::rough::Rough;

/// Bounds the memory that a long path holds, and the depth of the recursion along it.
const MOST_PIVOTS_PUT_OFF: u32 = 200;
/// The product of two numbers this long is still a float.
const MOST_BITS: i32 = 500;

pub struct Integers {
    width: usize,
    /// Whether the floats stand for the entries only up to a power of two on each row and each column, which
    /// changes no sign of an entry or of a determinant. That keeps them in range, but they cannot be snapped.
    is_shrunk: bool,
    /// Row by row, and then one more: the last pivot, which divides everything at the next.
    rough: Vec<Rough>,
    worked_out: OnceCell<WorkedOut>,
    /// Until then, the matrix before this one, and the row and column of its pivot.
    origin: Cell<Option<(Rc<Self>, [usize; 2])>>,
    pivots_put_off: u32,
}

struct WorkedOut {
    exact: Vec<IBig>,
    /// Rounded afresh, so that errors start again from almost nothing.
    rough: Vec<Rough>,
}

impl WorkedOut {
    fn of(exact: Vec<IBig>, width: usize, is_shrunk: bool) -> Self {
        let rough = if is_shrunk { shrunk(&exact, width) } else { exact.iter().map(Rough::of).collect() };
        Self { rough, exact }
    }
}

/// Brings the largest entry of each row, and then of each column, to about 1.
fn shrunk(entries: &[IBig], width: usize) -> Vec<Rough> {
    let longest = |line: &[IBig]| line.iter().map(bits).max().unwrap_or(0);
    let lines: Vec<_> = entries.chunks_exact(width).map(|line| (line, longest(line))).collect();
    let of_column = |column: usize| lines.iter().map(|(line, of_row)| bits(&line[column]) - of_row).max();
    let of_columns: Vec<i32> = (0..width).filter_map(of_column).collect();
    let mut rough = Vec::new();
    for (line, of_row) in lines {
        rough.extend(
            line.iter().zip(&of_columns).map(|(entry, of_column)| Rough::shrunk(entry, of_row + of_column)),
        );
    }
    rough.extend(entries.last().map(|divisor| Rough::shrunk(divisor, bits(divisor))));
    rough
}

impl Integers {
    pub fn new(width: usize, mut entries: Vec<IBig>) -> Rc<Self> {
        // Every later entry is a determinant of these, so each pivot may add about this many bits.
        let growth = entries.iter().map(bits).max().unwrap_or(0) + 2;
        let is_shrunk = growth * width.min(entries.len() / width) as i32 > MOST_BITS;
        entries.push(IBig::ONE);
        let worked_out = WorkedOut::of(entries, width, is_shrunk).into();
        Rc::new(Self {
            width,
            is_shrunk,
            rough: Vec::new(),
            worked_out,
            origin: Cell::new(None),
            pivots_put_off: 0,
        })
    }

    #[inline]
    fn snapped(&self, rough: Rough) -> Rough {
        if self.is_shrunk { rough } else { rough.snapped() }
    }

    fn rough(&self) -> &[Rough] {
        self.worked_out.get().map_or(&self.rough, |worked_out| &worked_out.rough)
    }

    fn work_out(&self) -> &[IBig] {
        let worked_out = self.worked_out.get_or_init(|| {
            let (before, at) = self.origin.take().expect("a matrix has its entries or its origin");
            let entries = before.work_out();
            let divisor = &entries[entries.len() - 1];
            let exact = pivot(entries, self.width, at, IBig::clone, |a, b, c, d| (a * b - c * d) / divisor);
            WorkedOut::of(exact, self.width, self.is_shrunk)
        });
        &worked_out.exact
    }

    pub fn exact(&self, row: usize, column: usize) -> IBig {
        let at = row * self.width + column;
        self.rough()[at].whole().unwrap_or_else(|| self.work_out()[at].clone())
    }

    #[inline]
    pub fn sign(&self, row: usize, column: usize) -> Ordering {
        self.rough()[row * self.width + column]
            .sign()
            .unwrap_or_else(|| self.exact(row, column).cmp(&IBig::ZERO))
    }

    /// The sign of the 2 × 2 determinant on these rows and columns, which is how two ratios compare.
    pub fn minor(&self, [top, bottom]: [usize; 2], [left, right]: [usize; 2]) -> Ordering {
        let rough = |row: usize, column: usize| self.rough()[row * self.width + column];
        let minor = rough(top, left) * rough(bottom, right) - rough(bottom, left) * rough(top, right);
        minor.sign().or_else(|| self.snapped(minor).sign()).unwrap_or_else(|| {
            (self.exact(top, left) * self.exact(bottom, right))
                .cmp(&(self.exact(bottom, left) * self.exact(top, right)))
        })
    }

    /// Swaps the roles of a row and a column. Every other entry becomes its 2 × 2 determinant with
    /// the pivot over the last pivot, and that division never leaves a remainder.
    pub fn pivoted(self: &Rc<Self>, row: usize, column: usize) -> Rc<Self> {
        if self.pivots_put_off == MOST_PIVOTS_PUT_OFF {
            self.work_out();
        }
        let entries = self.rough();
        let reciprocal = entries[entries.len() - 1].reciprocal();
        let cross = |&a: &Rough, &b: &Rough, &c: &Rough, &d: &Rough| self.snapped(a * b - c * d);
        Rc::new(Self {
            width: self.width,
            is_shrunk: self.is_shrunk,
            rough: pivot(entries, self.width, [row, column], |&factor| factor * reciprocal, cross),
            worked_out: OnceCell::new(),
            origin: Cell::new(Some((self.clone(), [row, column]))),
            pivots_put_off: self.worked_out.get().map_or(self.pivots_put_off, |_| 0) + 1,
        })
    }
}

/// `cross(a, scale(b), c, scale(d))` must be (a·b − c·d) / the last pivot.
fn pivot<Whole: Clone + Neg<Output = Whole>>(
    entries: &[Whole],
    width: usize,
    [row, column]: [usize; 2],
    scale: impl Fn(&Whole) -> Whole,
    cross: impl Fn(&Whole, &Whole, &Whole, &Whole) -> Whole,
) -> Vec<Whole> {
    let pivot_line = &entries[row * width..][..width];
    let pivot = scale(&pivot_line[column]);
    let mut next = Vec::with_capacity(entries.len());
    for (index, line) in entries.chunks_exact(width).enumerate() {
        if index == row {
            next.extend_from_slice(line);
            next[index * width + column] = entries[entries.len() - 1].clone();
        } else {
            let factor = scale(&line[column]);
            next.extend(
                line.iter().zip(pivot_line).map(|(entry, above)| cross(entry, &pivot, above, &factor)),
            );
            next[index * width + column] = -line[column].clone();
        }
    }
    next.push(pivot_line[column].clone());
    next
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;

    /// Entries that differ only in their last digits make the floats cancel as badly as they can.
    #[test]
    fn floats_never_claim_a_sign_or_a_value_that_the_long_numbers_deny() {
        let mut random = allot_sim::stream(1, 0);
        for digits in [0, 2, 7, 15, 16, 40, 100, 400] {
            for (is_near, is_uneven) in [(false, false), (true, false), (false, true)] {
                let mut draw = || {
                    let large =
                        IBig::from(10).pow(if is_uneven { random.random_range(0..=digits) } else { digits });
                    let lead = if is_near { 1 } else { random.random_range(-9..=9) };
                    large * lead + random.random_range(0..=3)
                };
                let mut path = vec![Integers::new(6, (0..36).map(|_| draw()).collect())];
                for _ in 0..60 {
                    let (last, row, column) =
                        (&path[path.len() - 1], random.random_range(0..6), random.random_range(0..6));
                    path.extend(last.sign(row, column).is_ne().then(|| last.pivoted(row, column)));
                }
                // Last first, so that each is judged on floats that have come the whole way.
                let minors: Vec<_> = path.iter().rev().map(|matrix| matrix.minor([0, 1], [2, 3])).collect();
                for (matrix, minor) in path.iter().zip(minors.into_iter().rev()) {
                    let exact = matrix.work_out();
                    assert_eq!(minor, (&exact[2] * &exact[9]).cmp(&(&exact[8] * &exact[3])));
                    for (rough, exact) in matrix.rough.iter().zip(exact) {
                        assert!(rough.sign().is_none_or(|sign| sign == exact.cmp(&IBig::ZERO)));
                        assert!(rough.whole().is_none_or(|whole| whole == *exact));
                    }
                }
            }
        }
    }
}
