//! How well three measurements of each job predict the full model.

use allot_lab::words::{number, percent};
use schemars::JsonSchema;
use serde::Serialize;

use crate::fitness::Judge;
use crate::room::Room;
use crate::search::random;

const SAMPLES: usize = 150;

#[derive(Debug, Serialize, JsonSchema)]
pub struct Accuracy {
    pub finding: String,
    /// The aim in each of some random configurations, as predicted.
    pub predicted: Vec<f64>,
    /// The same by the full model.
    pub modelled: Vec<f64>,
}

pub fn of(room: &Room) -> Accuracy {
    let judged = random::draws(room, room.scenario.seed).take(SAMPLES).map(|member| {
        let judge = Judge::of(room, &room.decode(&member.genes));
        (judge.predicted(), judge.modelled())
    });
    let (predicted, modelled): (Vec<f64>, Vec<f64>) = judged.unzip();
    let error = predicted.iter().zip(&modelled).map(|(guess, truth)| (guess - truth).abs()).sum::<f64>()
        / SAMPLES as f64;
    // A search needs only the order to be right.
    let (mut pairs, mut right) = (0.0, 0.0);
    for (a, b) in (0..SAMPLES).flat_map(|a| (0..SAMPLES).map(move |b| (a, b))) {
        if modelled[a] > modelled[b] + 1e-9 {
            pairs += 1.0;
            right += f64::from(predicted[a] > predicted[b] + 1e-9);
        }
    }
    let order = if pairs > 0.0 {
        format!(", and it tells the better of two {} of the time", percent(right / pairs))
    } else {
        String::new()
    };
    let finding = format!(
        "Over {SAMPLES} random configurations the prediction is off by {} {} on average{order}.",
        number((error * 100.0).round() / 100.0),
        room.scenario.aim.unit()
    );
    Accuracy { finding, predicted, modelled }
}
