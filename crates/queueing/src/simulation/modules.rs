//! A cluster: one queue, first come first served, in front of many modules.

/// When each module is next free, as a binary heap with the earliest on top.
///
/// A job only ever replaces the top, and the last place holds a module that is never free so that every
/// parent has two children. That leaves the walk down the heap with one unpredictable branch, its end.
pub struct Modules(Vec<f64>);

impl Modules {
    pub fn new(count: u32) -> Self {
        Self((0..count).map(|_| 0.0).chain([f64::INFINITY]).collect())
    }

    /// Gives a job to the module that is free first, and says when it starts. Jobs must come in order.
    #[inline(always)]
    pub fn start(&mut self, came: f64, run_time: f64) -> f64 {
        let free = &mut self.0[..];
        let started = later(came, free[0]);
        let (finished, mut place) = (started + run_time, 0);
        while let Some(&[left, right]) = free.get(2 * place + 1..2 * place + 3) {
            let child = 2 * place + 1 + usize::from(right < left);
            if finished <= free[child] {
                break;
            }
            free[place] = free[child];
            place = child;
        }
        free[place] = finished;
        started
    }
}

/// `f64::max` also looks out for NaN, which makes it a slow call in WebAssembly. The bits of times, which
/// are never negative, are in the same order as the times.
#[inline(always)]
pub fn later(one: f64, other: f64) -> f64 {
    f64::from_bits(one.to_bits().max(other.to_bits()))
}
