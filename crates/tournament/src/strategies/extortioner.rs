//! A zero-determinant strategy (Press and Dyson, 2012). In the long run its gain over the punishment P is
//! a fixed multiple of the other's, whatever the other does.

use super::{Setting, Strategy, memory_one};
use crate::machine::Machine;

const FACTOR: f64 = 3.0;

pub const EXTORTIONER: Strategy = Strategy {
    key: "extortioner",
    name: "Extortioner",
    rule: "Cooperates just often enough that, in the long run, it gains three times as much over \
           the punishment as the other does.",
    source: "Press and Dyson (2012)",
    build: extortioner,
};

fn extortioner(Setting { points, .. }: Setting) -> Option<Machine> {
    let [r, s, t, p] = points.is_dilemma().then_some(points.0)?;
    let [cc, cd, dc] = [(FACTOR - 1.0) * (r - p), (p - s) + FACTOR * (t - p), (t - p) + FACTOR * (p - s)];
    // Any scale that leaves these as chances will do. Like Press and Dyson, take half the largest.
    let scaled = |pull: f64| pull / cd.max(dc) / 2.0;
    Some(memory_one::machine(1.0, [1.0 - scaled(cc), 1.0 - scaled(cd), scaled(dc), 0.0]))
}
