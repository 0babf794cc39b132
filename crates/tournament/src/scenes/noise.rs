//! The round robin, played again at each level of noise.

use allot_lab::{Error, Result};
use allot_sim::Estimate;
use schemars::JsonSchema;
use serde::Serialize;

use crate::cast::Player;
use crate::play::Terms;
use crate::round_robin::RoundRobin;
use crate::scenario::MAX_ROUNDS_PLAYED;

const NOISES: [f64; 11] = [0.0, 0.01, 0.02, 0.035, 0.05, 0.075, 0.1, 0.15, 0.2, 0.25, 0.3];

#[derive(Serialize, JsonSchema)]
pub struct NoiseSweep {
    pub noises: Vec<f64>,
    pub curves: Vec<NoiseCurve>,
}

#[derive(Serialize, JsonSchema)]
pub struct NoiseCurve {
    pub key: String,
    pub name: String,
    /// Points a round at each noise.
    pub points: Vec<Estimate>,
}

pub fn sweep(entrants: &[Player], terms: Terms, tell: &mut dyn FnMut(f64)) -> Result<NoiseSweep> {
    let steps = NOISES.len() as f64;
    if steps * terms.rounds_played(entrants.len()) > MAX_ROUNDS_PLAYED {
        let message = "This tournament is too long to play at every noise. Use fewer repetitions or rounds.";
        return Err(Error::at("repetitions", message));
    }
    let curve = |Player { profile, .. }: &Player| NoiseCurve {
        key: profile.key.clone(),
        name: profile.name.clone(),
        points: Vec::new(),
    };
    let mut curves: Vec<_> = entrants.iter().map(curve).collect();
    for (step, noise) in NOISES.into_iter().enumerate() {
        let played = RoundRobin::play(entrants, Terms { noise, ..terms }, &mut |done| {
            tell((step as f64 + done) / steps)
        });
        curves.iter_mut().enumerate().for_each(|(entrant, curve)| curve.points.push(played.average(entrant)));
    }
    Ok(NoiseSweep { noises: NOISES.into(), curves })
}
