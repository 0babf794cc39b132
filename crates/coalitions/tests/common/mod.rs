//! Games go in and reports come out as JSON, as they do for a user.

use allot_coalitions::CoalitionsLab;
use allot_exact::{Ratio, read};
use allot_lab::testing::{run, scenario};
use allot_lab::{Lab, Progress, Result};
use proptest::prelude::*;
use serde_json::{Value, from_value, json, to_value};

pub fn solve(fields: Value) -> Value {
    to_value(run::<CoalitionsLab>(fields).unwrap()).unwrap()
}

pub fn ask(fields: Value, name: &str, details: Value) -> Result<Value> {
    let question = from_value(json!({ name: details })).unwrap();
    let answer = CoalitionsLab::ask(&scenario::<CoalitionsLab>(fields), question, &mut Progress::ignored())?;
    Ok(to_value(answer).unwrap()[name].take())
}

pub fn vector(values: &[impl ToString]) -> Value {
    json!({ "game": { "kind": "vector", "values": values.iter().map(ToString::to_string).collect::<Vec<_>>() } })
}

pub fn ratio(value: &Value) -> Ratio {
    match value.as_str() {
        Some(text) => text.parse().unwrap(),
        None => read(&value.to_string(), None).unwrap(),
    }
}

pub fn ratios(list: &Value) -> Vec<Ratio> {
    list.as_array().unwrap().iter().map(ratio).collect()
}

/// x(S).
pub fn held(shares: &[Ratio], coalition: usize) -> Ratio {
    (0..shares.len()).filter(|i| coalition >> i & 1 == 1).fold(Ratio::ZERO, |sum, i| sum + &shares[i])
}

/// Small whole values, so that ties are everywhere, which grow with size by a random amount.
pub fn games(players: std::ops::RangeInclusive<usize>) -> impl Strategy<Value = Vec<i64>> {
    (players, 1..12_i64, 0..6_i64).prop_flat_map(|(n, spread, growth)| {
        prop::collection::vec(-1..=spread, 1 << n).prop_map(move |noise| {
            let value =
                |s: usize| if s == 0 { 0 } else { noise[s] + growth * i64::from(s.count_ones().pow(2)) / 2 };
            (0..1 << n).map(value).collect()
        })
    })
}
