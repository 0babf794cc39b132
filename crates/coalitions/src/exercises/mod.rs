mod shares;
mod stability;

use allot_exact::Exact;
use allot_lab::exercise::unsuitable;
use allot_lab::{Exercise, Result, Table, Why};
use allot_sim::Random;
use rand::RngExt;

use crate::coalition::by_size;
use crate::model::{Model, Rule};
use crate::scenario::{Game, Scenario};

pub const ALL: &[Exercise<Scenario>] = &[
    Exercise { name: "shapley", draw: three_players, pose: shares::shapley },
    Exercise { name: "airport", draw: airport, pose: shares::airport },
    Exercise { name: "voting-power", draw: vote, pose: shares::voting_power },
    Exercise { name: "heavy-partition", draw: executors, pose: shares::heavy_partition },
    Exercise {
        name: "walk-out",
        draw: |random| until(random, stability::walk_out),
        pose: stability::walk_out,
    },
    Exercise {
        name: "core-allocation",
        draw: |random| until(random, stability::is_roomy),
        pose: stability::core_allocation,
    },
    Exercise {
        name: "empty-core",
        draw: |random| until(random, stability::empty_core),
        pose: stability::empty_core,
    },
];

/// How far a decimal may be from the exact answer.
const WITHIN: f64 = 0.005;

fn until<T>(random: &mut Random, suits: fn(&Scenario) -> Result<T>) -> Scenario {
    allot_lab::exercise::until(random, three_players, |scenario| suits(scenario).is_ok())
}

/// A superadditive game in small whole numbers.
fn three_players(random: &mut Random) -> Scenario {
    let [a, b, c] = [0; 3].map(|_| random.random_range(1..=6_i64));
    let [ab, ac, bc] = [a + b, a + c, b + c].map(|apart| apart + random.random_range(1..=9));
    let all = (ab + c).max(ac + b).max(bc + a) + random.random_range(0..=5);
    Scenario::new(Game::Vector { values: [0, a, b, ab, c, ac, bc, all].map(Exact::from).into() })
}

fn airport(random: &mut Random) -> Scenario {
    let mut cost = 0;
    let costs = [0; 4].map(|_| {
        cost += random.random_range(2..=12_i64);
        Exact::from(cost)
    });
    Scenario::new(Game::Airport { costs: costs.into() })
}

fn vote(random: &mut Random) -> Scenario {
    let weights = [5..=8_i64, 3..=5, 2..=4, 1..=2].map(|range| random.random_range(range));
    let quota = weights.iter().sum::<i64>() / 2 + random.random_range(1..=3);
    Scenario::new(Game::Voting { quota: quota.into(), weights: weights.map(Exact::from).into() })
}

fn executors(random: &mut Random) -> Scenario {
    let capacities = [4..=8_u32, 2..=3, 1..=2].map(|range| f64::from(random.random_range(range)));
    let work = capacities.iter().sum::<f64>() * f64::from(random.random_range(4..=15_u32));
    Scenario::new(Game::Executors {
        capacities: capacities.into(),
        work,
        overhead: random.random_range(1..=2_u32).into(),
    })
}

/// A game that fits on paper.
fn small(scenario: &Scenario) -> Result<Model<'_>> {
    let model = scenario.model()?;
    if (2..=5).contains(&model.players()) { Ok(model) } else { Err(unsuitable("two to five players")) }
}

/// A small game whose every value can be printed exactly.
fn tabled(scenario: &Scenario) -> Result<Model<'_>> {
    let model = small(scenario)?;
    if matches!(model.rule, Rule::Executors { .. }) {
        Err(unsuitable("a table of values"))
    } else {
        Ok(model)
    }
}

fn table_of_values(model: &Model) -> Why {
    let values = model.table();
    let rows =
        by_size(model.players()).map(|coalition| vec![model.label(coalition), values[coalition].to_string()]);
    Why::new(format!("The table shows what each coalition would {} on its own.", model.say("earn", "pay")))
        .table(Table::new(["Coalition", model.say("Value", "Cost")], rows))
}

fn table_of_players(model: &Model, heading: &str, numbers: impl IntoIterator<Item = impl ToString>) -> Table {
    Table::new(
        ["Player", heading],
        model.names.iter().zip(numbers).map(|(name, own)| vec![name.clone(), own.to_string()]),
    )
}
