//! How good a configuration is, by the prediction or by the full model.

use std::cmp::Reverse;

use crate::census::{Census, refill};
use crate::forecast::{Forecast, Scarcity, forecast};
use crate::performance::{Performance, Reading};
use crate::room::Room;
use crate::scenario::{Aim, Basis, Machine};

/// Larger is better. Between equal fitnesses, fewer machines win, and then jobs on fewer hosts.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub struct Score {
    pub fitness: f64,
    pieces: Reverse<(usize, usize)>,
}

/// Holds the working for the configuration that it last looked at.
pub struct Judge<'a> {
    pub room: &'a Room<'a>,
    pub census: Census,
    pub performance: Performance,
    /// For each job.
    pub forecasts: Vec<Option<Forecast>>,
    /// For each job, with the other jobs taken into account.
    pub predictions: Vec<Reading>,
    /// The predicted load on each host, as a share of its cores.
    demands: Vec<f64>,
    machines: Vec<Machine>,
}

impl<'a> Judge<'a> {
    pub fn new(room: &'a Room) -> Self {
        Self {
            room,
            census: Census::default(),
            performance: Performance::default(),
            forecasts: Vec::new(),
            predictions: Vec::new(),
            demands: Vec::new(),
            machines: Vec::new(),
        }
    }

    /// With both the model and the prediction worked out.
    pub fn of(room: &'a Room, machines: &[Machine]) -> Self {
        let mut judge = Self::new(room);
        judge.census.take(room.scenario, machines);
        judge.performance.measure(room.scenario, &judge.census);
        judge.predict();
        judge
    }

    /// One evaluation of tidy genes. `None` means that they exceed a host's memory.
    pub fn score(&mut self, genes: &[usize]) -> Option<Score> {
        let scenario = self.room.scenario;
        self.room.decode_into(genes, &mut self.machines);
        self.census.take(scenario, &self.machines);
        if (0..self.room.hosts()).any(|host| self.census.is_overfull(scenario, host)) {
            return None;
        }
        match scenario.basis {
            Basis::Model => self.performance.measure(scenario, &self.census),
            Basis::Keys | Basis::ScaledKeys => self.predict(),
        }
        Some(Score {
            fitness: self.fitness(),
            pieces: Reverse((self.machines.len(), self.census.groups.len())),
        })
    }

    /// Rounded, so that the order of a sum cannot break a tie.
    pub fn fitness(&self) -> f64 {
        let fitness =
            if self.room.scenario.basis == Basis::Model { self.modelled() } else { self.predicted() };
        (fitness * 1e9).round() / 1e9
    }

    pub fn modelled(&self) -> f64 {
        self.total(self.performance.paces.iter().map(|pace| pace.reading))
    }

    pub fn predicted(&self) -> f64 {
        self.total(self.predictions.iter().copied())
    }

    fn total(&self, readings: impl Iterator<Item = Reading>) -> f64 {
        let scenario = self.room.scenario;
        let worth = readings.zip(&scenario.jobs).map(|(reading, job)| match scenario.aim {
            Aim::Load => reading.phi * job.processes as f64,
            Aim::Throughput => reading.throughput,
        });
        worth.sum()
    }

    /// Each job alone first. Then, since a host's load cannot exceed its cores, the jobs share what there is.
    fn predict(&mut self) {
        let (Room { scenario, keys, .. }, census) = (self.room, &self.census);
        refill(&mut self.forecasts, keys.len(), None);
        refill(&mut self.predictions, keys.len(), Reading::default());
        refill(&mut self.demands, scenario.hosts.len(), 0.0);
        let mut unmeasured = Vec::new();
        for job in (0..keys.len()).filter(|&job| census.runs(scenario, job)) {
            self.forecasts[job] = forecast(scenario, &keys[job], Scarcity::of(scenario, census, job));
            match self.forecasts[job] {
                Some(forecast) => self.predictions[job] = forecast.reading,
                None => unmeasured.push(job),
            }
        }
        // A job with no possible key leaves nothing to predict from, so the full model stands in.
        if !unmeasured.is_empty() {
            self.performance.measure(scenario, census);
            unmeasured
                .into_iter()
                .for_each(|job| self.predictions[job] = self.performance.paces[job].reading);
        }
        for group in &census.groups {
            let load = group.processes as f64 * self.predictions[group.job].phi;
            self.demands[group.host] += load / scenario.hosts[group.host].cores as f64;
        }
        for (job, reading) in self.predictions.iter_mut().enumerate() {
            let crowding =
                census.groups_of(job).iter().map(|group| self.demands[group.host]).fold(1.0, f64::max);
            *reading = Reading { phi: reading.phi / crowding, throughput: reading.throughput / crowding };
        }
    }
}
