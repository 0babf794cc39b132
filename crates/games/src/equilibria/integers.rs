//! A matrix of whole numbers that pivots without fractions (Edmonds, 1967; Bareiss, 1968), in machine
//! integers for as long as they are wide enough.

use std::cmp::Ordering;

use allot_exact::IBig;

#[derive(Clone)]
pub struct Integers {
    width: usize,
    /// Row by row, and then one more: the last pivot, which divides everything at the next.
    exact: Entries,
    /// The same as floats, which settle all but the closest comparisons.
    rough: Vec<f64>,
}

#[derive(Clone)]
enum Entries {
    Narrow(Vec<i128>),
    Wide(Vec<IBig>),
}

impl Integers {
    pub fn new(width: usize, mut entries: Vec<IBig>) -> Self {
        entries.push(IBig::ONE);
        let narrow: Option<_> =
            entries.iter().map(|entry| i64::try_from(entry).ok().map(i128::from)).collect();
        Self::holding(width, narrow.map_or(Entries::Wide(entries), Entries::Narrow))
    }

    fn holding(width: usize, exact: Entries) -> Self {
        let rough = match &exact {
            // WebAssembly converts 64 bits in one instruction, but 128 in a library call.
            Entries::Narrow(entries) => entries
                .iter()
                .map(|&entry| i64::try_from(entry).map_or_else(|_| long(entry), |entry| entry as f64))
                .collect(),
            Entries::Wide(entries) => entries.iter().map(|entry| entry.to_f64().value()).collect(),
        };
        Self { width, exact, rough }
    }

    /// Has the entry's sign, and is zero only if the entry is.
    pub fn rough(&self, row: usize, column: usize) -> f64 {
        self.rough[row * self.width + column]
    }

    pub fn exact(&self, row: usize, column: usize) -> IBig {
        match &self.exact {
            Entries::Narrow(entries) => entries[row * self.width + column].into(),
            Entries::Wide(entries) => entries[row * self.width + column].clone(),
        }
    }

    /// The sign of the 2 × 2 determinant on these rows and columns, which is how two ratios compare.
    pub fn minor(&self, [top, bottom]: [usize; 2], [left, right]: [usize; 2]) -> Ordering {
        let (down, up) = (
            self.rough(top, left) * self.rough(bottom, right),
            self.rough(bottom, left) * self.rough(top, right),
        );
        let size = down.abs() + up.abs();
        // Floats are exact below 2^53, and otherwise right to 15 digits.
        if size < 9e15 || (down - up).abs() > 1e-12 * size {
            return (down + 0.0).total_cmp(&(up + 0.0));
        }
        (self.exact(top, left) * self.exact(bottom, right))
            .cmp(&(self.exact(bottom, left) * self.exact(top, right)))
    }

    /// Swaps the roles of a row and a column. Every other entry becomes its 2 × 2 determinant with
    /// the pivot over the last pivot, and that division never leaves a remainder.
    pub fn pivoted(&self, row: usize, column: usize) -> Self {
        let exact = match &self.exact {
            Entries::Narrow(entries) if self.stays_narrow(entries) => {
                // Dividing exactly by an odd number is multiplying by its inverse modulo 2^128, so the
                // products may overflow as long as the quotient does not.
                let divisor = entries[entries.len() - 1];
                let twos = divisor.trailing_zeros();
                let inverse = inverse_of_odd(divisor >> twos);
                let scale = |factor: &i128| factor.wrapping_mul(inverse);
                let cross = |a: &i128, b: &i128, c: &i128, d: &i128| {
                    a.wrapping_mul(*b).wrapping_sub(c.wrapping_mul(*d)) >> twos
                };
                Entries::Narrow(pivot(entries, self.width, [row, column], scale, cross))
            }
            Entries::Narrow(entries) => {
                self.wide_pivot(&entries.iter().map(|&entry| entry.into()).collect::<Vec<_>>(), row, column)
            }
            Entries::Wide(entries) => self.wide_pivot(entries, row, column),
        };
        Self::holding(self.width, exact)
    }

    fn wide_pivot(&self, entries: &[IBig], row: usize, column: usize) -> Entries {
        let divisor = &entries[entries.len() - 1];
        Entries::Wide(pivot(entries, self.width, [row, column], IBig::clone, |a, b, c, d| {
            (a * b - c * d) / divisor
        }))
    }

    fn stays_narrow(&self, entries: &[i128]) -> bool {
        let largest =
            self.rough.iter().fold(0.0, |most, entry| if entry.abs() > most { entry.abs() } else { most });
        let divisor = entries[entries.len() - 1];
        let odd_part = long(divisor >> divisor.trailing_zeros()).abs();
        2.0 * largest * largest / odd_part < 1e38
    }
}

#[inline(never)]
fn long(entry: i128) -> f64 {
    entry as f64
}

/// `cross(a, scale(b), c, scale(d))` must be (a·b − c·d) / the last pivot.
fn pivot<Whole: Clone + std::ops::Neg<Output = Whole>>(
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

/// Newton's method doubles the number of right bits, and an odd number is its own inverse to three.
fn inverse_of_odd(odd: i128) -> i128 {
    (0..6).fold(odd, |guess, _| guess.wrapping_mul(2_i128.wrapping_sub(odd.wrapping_mul(guess))))
}
