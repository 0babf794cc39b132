//! Punishes a little longer each time, and always offers peace afterwards.

use super::{Setting, Strategy};
use crate::machine::{Machine, cooperate, defect};

pub const GRADUAL: Strategy = Strategy {
    key: "gradual",
    name: "Gradual",
    rule: "Answers the nth provocation with n defections and then two cooperations. It takes no new \
           offence until the second of those.",
    source: "Beaufils, Delahaye and Mathieu (1997)",
    build: gradual,
};

/// A chain of ever longer punishments. Past the length of the match the last one repeats.
fn gradual(Setting { rounds, .. }: Setting) -> Option<Machine> {
    let mut moods = Vec::new();
    for length in 1.. {
        let watching = moods.len();
        moods.push(cooperate("is at peace").watch(watching, watching + 1));
        for _ in 0..length {
            moods.push(defect("punishes, a round longer for each offence").then(moods.len() + 1));
        }
        // The second cooperation is the next link's first mood, which is watching again.
        let is_last = moods.len() + 1 >= rounds;
        moods.push(cooperate("offers peace").then(if is_last { watching } else { moods.len() + 1 }));
        if is_last {
            break;
        }
    }
    Some(moods)
}
