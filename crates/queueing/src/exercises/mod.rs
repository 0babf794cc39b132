mod designs;
mod loads;

use allot_lab::exercise::unsuitable;
use allot_lab::{Exercise, Result, Why};

use crate::scenario::Scenario;
use crate::simulation::Routing;

pub const ALL: &[Exercise<Scenario>] = &[
    Exercise { name: "load", draw: |random| loads::flat(random, 0.5..0.95), pose: loads::first_level_load },
    Exercise { name: "root-state", draw: loads::near_the_edge, pose: loads::root_state },
    Exercise { name: "backlog", draw: |random| loads::flat(random, 1.1..2.0), pose: loads::backlog },
    Exercise {
        name: "response-time",
        draw: |random| loads::flat(random, 0.5..0.95),
        pose: loads::response_time,
    },
    Exercise { name: "littles-law", draw: |random| loads::flat(random, 0.5..0.95), pose: loads::littles_law },
    Exercise { name: "fewest-levels", draw: designs::rule_four_errs, pose: designs::fewest_levels },
    Exercise { name: "stable-tree", draw: designs::needs_two_levels, pose: designs::stable_tree },
];

/// The scenario's rates alone, as a Jackson network, since a prompt states nothing else.
fn plain(scenario: &Scenario) -> Result<Scenario> {
    scenario.check()?;
    let Scenario { arrival_rate, module_rate, c1, c2, target_utilisation, jobs, .. } = scenario.clone();
    Ok(Scenario {
        routing: Routing::Random,
        target_utilisation,
        jobs,
        ..Scenario::new([arrival_rate, module_rate, c1, c2])
    })
}

fn setting(Scenario { arrival_rate, module_rate, c1, c2, .. }: &Scenario) -> Why {
    Why::new(format!(
        "λ = {arrival_rate} jobs a second reach the root, at random moments. An upper manager with k children handles {c2}/k \
         jobs a second, and shares them equally. A first-level manager with m modules handles {c1}/m jobs a second, and \
         each module finishes {module_rate} a second."
    ))
}
