use allot_lab::words::{counted, number, percent};
use allot_lab::{Headline, Why};
use schemars::JsonSchema;
use serde::Serialize;

use crate::admission::LeftOut;
use crate::census::Census;
use crate::headline;
use crate::keys::{Gauge, Key};
use crate::layout::Layout;
use crate::performance::Reading;
use crate::room::Room;
use crate::scenario::{Machine, letter};
use crate::search::{Method, Tell, exhaustive};
use crate::today::{self, Renumbering};

#[derive(Debug, Serialize, JsonSchema)]
pub struct Report {
    pub headline: Headline,
    /// For each job, taken alone.
    pub key_configurations: Vec<KeyConfigurations>,
    /// One for each method, in the scenario's order.
    pub results: Vec<Outcome>,
    /// The result with the highest fitness. Of equals, the first.
    pub best: Option<usize>,
    pub today: Layout,
    pub jobs: Vec<JobFacts>,
    /// The jobs that cannot fit. Every configuration goes without them.
    pub left_out: Vec<LeftOut>,
    /// How many configurations there are to search among, written out.
    pub space: String,
    /// The unit of every fitness.
    pub unit: &'static str,
}

/// The processes on each host, or null where the configuration is impossible.
#[derive(Debug, Serialize, JsonSchema)]
pub struct KeyConfigurations {
    pub k1: Option<Vec<usize>>,
    pub k2: Option<Vec<usize>>,
    pub k3: Option<Vec<usize>>,
}

#[derive(Debug, Serialize, JsonSchema)]
pub struct Outcome {
    pub method: Method,
    /// Larger is better.
    pub fitness: f64,
    pub evaluations: f64,
    pub layout: Layout,
    pub why: Why,
}

#[derive(Debug, Serialize, JsonSchema)]
pub struct JobFacts {
    pub name: String,
    pub letter: String,
    /// K1, K2 and K3.
    pub keys: Vec<KeyFacts>,
}

#[derive(Debug, Serialize, JsonSchema)]
pub struct KeyFacts {
    pub key: Key,
    pub rule: &'static str,
    /// Empty where it is impossible.
    pub machines: Vec<Machine>,
    pub reading: Option<Reading>,
    /// Whether the reading is the user's own measurement.
    pub is_own: bool,
    /// Why it is impossible.
    pub reason: Option<String>,
}

impl Report {
    pub(crate) fn new(room: &Room, tell: Tell) -> Self {
        let scenario = room.scenario;
        let work: f64 = scenario.methods.iter().map(|method| method.evaluations(room)).sum();
        let (mut results, mut done) = (Vec::<Outcome>::new(), 0.0);
        for &method in &scenario.methods {
            let evaluations = method.evaluations(room);
            results.push(Outcome::new(room, method, &mut |share| tell((done + share * evaluations) / work)));
            done += evaluations;
        }
        let best = (0..results.len())
            .reduce(|best, at| if results[at].fitness > results[best].fitness { at } else { best });
        let today = Layout::new(room, today::machines(room));
        let spread = |gauge: &Gauge| Census::of(scenario, &gauge.machines).processes;
        let key_configurations = room.keys.iter().map(|keys| {
            let [k1, k2, k3] = Key::ALL.map(|key| keys.get(key).map(spread));
            KeyConfigurations { k1, k2, k3 }
        });
        Self {
            headline: headline::of(room, &today, best.map(|best| &results[best])),
            key_configurations: key_configurations.collect(),
            results,
            best,
            today,
            jobs: (0..scenario.jobs.len()).map(|job| JobFacts::new(room, job)).collect(),
            left_out: room.left_out.clone(),
            space: exhaustive::size_in_words(room),
            unit: scenario.aim.unit(),
        }
    }
}

impl Outcome {
    fn new(room: &Room, method: Method, tell: Tell) -> Self {
        let scenario = room.scenario;
        let mut genes = method.search(room, scenario.seed, tell).genes;
        // First fit is known by its order of hosts, so it keeps them.
        if method != Method::FirstFit {
            genes = Renumbering::towards_today(room, &genes).apply(&genes);
        }
        let (layout, evaluations) = (Layout::new(room, room.decode(&genes)), method.evaluations(room));
        let why = Why::new(method.rule())
            .text(format!(
                "It made {} in a space of {} configurations. Its best has a fitness of {} {}, {}.",
                counted(evaluations as usize, "evaluation", "evaluations"),
                exhaustive::size_in_words(room),
                number(layout.fitness),
                scenario.aim.unit(),
                scenario.basis.describe(),
            ))
            .text(format!(
                "In the full model that configuration keeps {} cores usefully busy, with φ = {}, and does {} Gflop/s.",
                number(layout.load),
                percent(layout.phi),
                number(layout.throughput)
            ));
        Self { method, fitness: layout.fitness, evaluations, layout, why }
    }
}

impl JobFacts {
    fn new(room: &Room, job: usize) -> Self {
        let facts = |(key, found): (Key, &Result<Gauge, String>)| {
            let gauge = found.as_ref().ok();
            KeyFacts {
                key,
                rule: key.rule(),
                machines: gauge.map(|gauge| gauge.machines.clone()).unwrap_or_default(),
                reading: gauge.map(|gauge| gauge.reading),
                is_own: gauge.is_some_and(|gauge| gauge.is_own),
                reason: found.as_ref().err().cloned(),
            }
        };
        let keys = Key::ALL.into_iter().zip(&room.keys[job].0).map(facts).collect();
        Self { name: room.scenario.job_name(job), letter: letter(job), keys }
    }
}
