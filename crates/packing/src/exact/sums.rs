//! Push every job left and down as far as it goes, and each edge lies at a sum of other jobs' sides.
//! Only those places need trying, however large the numbers are.

pub const MOST: usize = 4096;

/// Every sum of some of `sides` up to `bound`, rising from 0, or `None` if there are too many.
pub fn subset_sums(sides: impl Iterator<Item = u64>, bound: u64) -> Option<Vec<u64>> {
    let mut sums = vec![0];
    for side in sides {
        let mut without = sums.iter().copied().peekable();
        let mut merged = Vec::with_capacity(2 * sums.len());
        for with in sums.iter().map(|sum| sum + side).take_while(|&sum| sum <= bound) {
            merged.extend(std::iter::from_fn(|| without.next_if(|&sum| sum < with)));
            without.next_if_eq(&with);
            merged.push(with);
        }
        merged.extend(without);
        sums = Some(merged).filter(|sums| sums.len() <= MOST)?;
    }
    Some(sums)
}
