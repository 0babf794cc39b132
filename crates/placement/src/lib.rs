//! Virtual machines placed on hosts by a genetic search. docs/labs/placement.md states the model.

mod admission;
mod census;
mod exercises;
mod experiment;
mod film;
mod fitness;
mod forecast;
mod headline;
mod import;
mod keys;
mod layout;
mod limits;
mod machines;
mod performance;
mod plan;
mod report;
mod room;
mod scenario;
mod search;
mod studies;
mod today;
mod working;

use allot_lab::{Exercise, File, Import, Lab, Progress, Result, Why};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use keys::Key;
pub use layout::Layout;
pub use report::Report;
pub use scenario::{Machine, Scenario};
pub use search::Method;

use room::Room;
use studies::{accuracy, breeding, evolution, seeds, sweep};

pub struct PlacementLab;

/// Jobs, hosts and machines are counted from 0.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Question {
    /// These machines, once one of them has that many virtual processors.
    Resize { machines: Vec<Machine>, machine: usize, processors: usize },
    /// The working behind a job's φ and throughput on these machines.
    Job { machines: Vec<Machine>, job: usize },
    /// The same in one of the job's key configurations, with no other job there.
    Key { job: usize, key: Key },
    /// The working behind a host's load, memory and traffic under these machines.
    Host { machines: Vec<Machine>, host: usize },
    /// A job's key configurations against its number of processes.
    Sweep { job: usize },
    /// The prediction against the full model, on random configurations.
    Accuracy {},
    /// The genetic search, generation by generation.
    Evolution {},
    /// How one child of a generation was bred. The first bred generation is 1. With no `child`, it is
    /// the first one there that is both crossed and mutated.
    Breeding { generation: usize, child: Option<usize> },
    /// Every method again, from that many seeds.
    Seeds { count: u32 },
    /// How to get from today's machines to these.
    Plan { machines: Vec<Machine> },
    /// The submission filter's experiment on one job.
    Experiment { job: usize },
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Answer {
    Resize(today::Resized),
    Job(Why),
    Key(Why),
    Host(Why),
    Sweep(sweep::Sweep),
    Accuracy(accuracy::Accuracy),
    Evolution(evolution::Evolution),
    Breeding(breeding::Breeding),
    Seeds(seeds::Seeds),
    Plan(plan::Plan),
    Experiment(experiment::Experiment),
}

impl Lab for PlacementLab {
    const NAME: &'static str = "placement";
    const EXERCISES: &'static [Exercise<Scenario>] = exercises::ALL;

    type Scenario = Scenario;
    type Report = Report;
    type Question = Question;
    type Answer = Answer;

    fn run(scenario: &Scenario, progress: &mut Progress<Report>) -> Result<Report> {
        Ok(Report::new(&Room::new(scenario)?, &mut |done| progress.tell(done)))
    }

    fn ask(scenario: &Scenario, question: Question, progress: &mut Progress<Report>) -> Result<Answer> {
        let room = &Room::new(scenario)?;
        let tell = &mut |done| progress.tell(done);
        let whole = |machines: &[Machine]| {
            limits::machines(scenario, machines).map(|()| today::completed(room, machines))
        };
        let known_job = |job| limits::index("job", "job", job, scenario.jobs.len());
        Ok(match question {
            Question::Resize { machines, machine, processors } => {
                Answer::Resize(today::resize(whole(&machines)?, machine, processors)?)
            }
            Question::Job { machines, job } => {
                Answer::Job(working::job(room, &whole(&machines)?, known_job(job)?))
            }
            Question::Key { job, key } => Answer::Key(working::key(room, known_job(job)?, key)),
            Question::Host { machines, host } => {
                let host = limits::index("host", "host", host, scenario.hosts.len())?;
                Answer::Host(working::host(room, &whole(&machines)?, host))
            }
            Question::Sweep { job } => Answer::Sweep(sweep::of(scenario, known_job(job)?)),
            Question::Accuracy {} => Answer::Accuracy(accuracy::of(room)),
            Question::Evolution {} => Answer::Evolution(evolution::of(room, tell)),
            Question::Breeding { generation, child } => {
                Answer::Breeding(breeding::of(room, generation, child, tell)?)
            }
            Question::Seeds { count } => Answer::Seeds(seeds::of(room, count, tell)?),
            Question::Plan { machines } => Answer::Plan(plan::to(room, &whole(&machines)?)?),
            Question::Experiment { job } => Answer::Experiment(experiment::on(room, known_job(job)?)),
        })
    }

    fn import(file: &File, current: Option<Scenario>) -> Result<Import<Scenario>> {
        import::read(file.text()?, current)
    }
}
