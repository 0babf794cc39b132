mod building;
mod reckoning;

use allot_lab::Exercise;
use allot_lab::exercise::unsuitable;

use crate::scenario::{Host, Scenario};

pub const ALL: &[Exercise<Scenario>] = &[
    Exercise { name: "count-placements", draw: reckoning::draw_machines, pose: reckoning::count_placements },
    Exercise { name: "fit-in-memory", draw: building::draw_tight_room, pose: building::fit_in_memory },
    Exercise { name: "phi", draw: reckoning::draw_machines, pose: reckoning::phi },
    Exercise { name: "short-ring", draw: building::draw_ring, pose: building::short_ring },
    Exercise { name: "largest-job", draw: reckoning::draw_one_job, pose: reckoning::largest_job },
    Exercise { name: "tournament", draw: reckoning::draw_population, pose: reckoning::tournament },
];

fn alike_hosts(count: usize, cores: usize, memory: f64) -> Vec<Host> {
    vec![Host { cores, memory }; count]
}
