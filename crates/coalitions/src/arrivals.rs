//! Orders of arrival, with what each player adds on coming in.

use allot_exact::{Ratio, float};
use allot_lab::Result;
use allot_sim::stream;
use schemars::JsonSchema;
use serde::Serialize;

use crate::model::{Amount, Model};
use crate::power::sampling::shuffle;
use crate::scenario::MAX_LISTED;

/// Five players have 120 orders. With more, `DRAWN` are drawn at random.
const MAX_COMPLETE: usize = 5;
const DRAWN: usize = 24;

#[derive(Serialize, JsonSchema)]
pub struct Orders {
    pub players: Vec<String>,
    /// Whether these are all the orders, so that their mean is the Shapley value.
    pub complete: bool,
    pub orders: Vec<Order>,
    /// What each player adds on average over these orders.
    pub means: Vec<Amount>,
}

#[derive(Serialize, JsonSchema)]
pub struct Order {
    /// The players, first to last.
    pub arrivals: Vec<usize>,
    /// The coalition's value after each arrival.
    pub values: Vec<Amount>,
    /// What each player adds, in the order of `players`.
    pub adds: Vec<Amount>,
    /// The mean of that over the orders up to this one.
    pub means: Vec<f64>,
}

pub fn orders(model: &Model, seed: u32) -> Result<Orders> {
    model.at_most(MAX_LISTED, "game", "Orders of arrival are played")?;
    let n = model.players();
    let complete = n <= MAX_COMPLETE;
    let (mut order, mut random): (Vec<usize>, _) = ((0..n).collect(), stream(seed, 0));
    let draw = |_| {
        shuffle(&mut order, &mut random);
        order.clone()
    };
    let all = if complete { every_order(n) } else { (0..DRAWN).map(draw).collect() };
    let (mut orders, mut means) = (Vec::new(), vec![Ratio::ZERO; n]);
    for arrivals in all {
        let adds = contributions(model, &arrivals);
        for (mean, added) in means.iter_mut().zip(&adds) {
            *mean += (added - &*mean) / Ratio::from(orders.len() + 1);
        }
        let values =
            (1..=n).map(|count| model.amount(&model.value(arrivals[..count].iter().copied()))).collect();
        orders.push(Order {
            arrivals,
            values,
            adds: model.amounts(&adds),
            means: means.iter().map(float).collect(),
        });
    }
    Ok(Orders { players: model.names.clone(), complete, orders, means: model.amounts(&means) })
}

/// What each player adds, in the order of the players.
pub fn contributions(model: &Model, arrivals: &[usize]) -> Vec<Ratio> {
    let (mut adds, mut before) = (vec![Ratio::ZERO; arrivals.len()], Ratio::ZERO);
    for (place, &player) in arrivals.iter().enumerate() {
        let after = model.value(arrivals[..=place].iter().copied());
        adds[player] = &after - before;
        before = after;
    }
    adds
}

/// In dictionary order.
fn every_order(players: usize) -> Vec<Vec<usize>> {
    (0..players).fold(vec![Vec::new()], |orders, _| {
        let mut longer = Vec::new();
        for order in &orders {
            let absent = (0..players).filter(|player| !order.contains(player));
            longer.extend(absent.map(|player| [&order[..], &[player]].concat()));
        }
        longer
    })
}
