//! What a scenario must keep to.

use allot_lab::check::{self, between};
use allot_lab::words::number;
use allot_lab::{Error, Result, Within};

use crate::machines::MAX_PROCESSORS;
use crate::scenario::{Genetic, Host, Job, Machine, Model, Scenario};

const MAX_HOSTS: usize = 256;
const MAX_JOBS: usize = 128;
pub const MAX_JOB_PROCESSES: usize = 256;
const MAX_PROCESSES: usize = 2048;
const MAX_MEMORY: f64 = 1e6;
/// Evaluations times processes and hosts, which is roughly what a search costs.
pub const MAX_WORK: f64 = 1e9;

pub fn scenario(scenario: &Scenario) -> Result<()> {
    check::count("hosts", "hosts", scenario.hosts.len(), 1..=MAX_HOSTS)?;
    for (index, each) in scenario.hosts.iter().enumerate() {
        host(each).within(format_args!("hosts[{index}]"))?;
    }
    check::count("jobs", "jobs", scenario.jobs.len(), 1..=MAX_JOBS)?;
    for (index, each) in scenario.jobs.iter().enumerate() {
        job(each).within(format_args!("jobs[{index}]"))?;
    }
    check::count("jobs", "processes in all", processes(scenario), 1..=MAX_PROCESSES)?;
    machines(scenario, &scenario.machines)?;
    let methods = &scenario.methods;
    if let Some(index) = (0..methods.len()).find(|&index| methods[..index].contains(&methods[index])) {
        return Err(Error::at(format_args!("methods[{index}]"), "This method is listed twice. Remove one."));
    }
    model(&scenario.model).within("model")?;
    genetic(&scenario.genetic, (MAX_WORK / evaluation_cost(scenario)).floor()).within("genetic")
}

fn processes(scenario: &Scenario) -> usize {
    scenario.jobs.iter().map(|job| job.processes).sum()
}

pub fn evaluation_cost(scenario: &Scenario) -> f64 {
    (processes(scenario) + scenario.hosts.len()) as f64
}

pub fn host(host: &Host) -> Result<()> {
    between("cores", "The cores", host.cores as f64, 1.0..=256.0)?;
    between("memory", "The memory", host.memory, 0.001..=MAX_MEMORY)
}

pub fn job(job: &Job) -> Result<()> {
    if job.name.chars().count() > check::MAX_NAME_LENGTH {
        let message = format!("A name may have at most {} characters.", check::MAX_NAME_LENGTH);
        return Err(Error::at("name", message));
    }
    between("processes", "The processes", job.processes as f64, 2.0..=MAX_JOB_PROCESSES as f64)?;
    if job.processes % 2 == 1 {
        let (fewer, more) = (job.processes - 1, job.processes + 1);
        let message = format!("A job has an even number of processes. Try {fewer} or {more}.");
        return Err(Error::at("processes", message));
    }
    between("memory", "The memory", job.memory, 0.001..=MAX_MEMORY)?;
    between("intensity", "The operations for each byte", job.intensity, 0.01..=1e6)?;
    between("message_size", "The size of a message", job.message_size, 0.0..=1e4)?;
    for (index, measurement) in job.measured.iter().enumerate() {
        if job.measured[..index].iter().any(|earlier| earlier.key == measurement.key) {
            let message = format!("{:?} is measured twice. Keep one.", measurement.key);
            return Err(Error::at(format_args!("measured[{index}].key"), message));
        }
        between(format_args!("measured[{index}].phi"), "φ", measurement.phi, 0.001..=1.0)?;
        if let Some(throughput) = measurement.throughput {
            between(format_args!("measured[{index}].throughput"), "The throughput", throughput, 1e-6..=1e9)?;
        }
    }
    Ok(())
}

pub fn machines(scenario: &Scenario, machines: &[Machine]) -> Result<()> {
    check::count("machines", "machines", machines.len(), 0..=MAX_PROCESSES)?;
    for (place, machine) in machines.iter().enumerate() {
        index("job", "job", machine.job, scenario.jobs.len())
            .and_then(|_| index("host", "host", machine.host, scenario.hosts.len()))
            .and_then(|_| processors(machine.processors))
            .within(format_args!("machines[{place}]"))?;
    }
    Ok(())
}

pub fn processors(count: usize) -> Result<()> {
    between("processors", "A machine’s virtual processors", count as f64, 1.0..=MAX_PROCESSORS as f64)
}

pub fn index(path: &str, thing: &str, index: usize, count: usize) -> Result<usize> {
    if index < count {
        return Ok(index);
    }
    Err(Error::at(path, format!("There is no {thing} {index}: there are {count}, counted from 0.")))
}

fn genetic(genetic: &Genetic, affordable: f64) -> Result<()> {
    let population = genetic.population as f64;
    between("population", "The population", population, 2.0..=1000.0)?;
    between("generations", "The generations", genetic.generations as f64, 1.0..=5000.0)?;
    between("tournament", "A tournament’s size", genetic.tournament as f64, 1.0..=20.0)?;
    between("crossover", "The chance of crossover", genetic.crossover, 0.0..=1.0)?;
    between("mutation", "The chance of mutation", genetic.mutation, 0.0..=1.0)?;
    between("elite", "The elite", genetic.elite as f64, 0.0..=population - 1.0)?;
    if genetic.evaluations() as f64 > affordable {
        let message = format!(
            "That is {} evaluations, and the limit in a room of this size is {}. Lower the generations or the population.",
            number(genetic.evaluations() as f64),
            number(affordable)
        );
        return Err(Error::at("generations", message));
    }
    Ok(())
}

fn model(model: &Model) -> Result<()> {
    let ranges = [
        ("core_speed", "A core’s speed", model.core_speed, 0.001..=1e6),
        ("memory_speed", "The memory bandwidth", model.memory_speed, 0.001..=1e6),
        ("network_speed", "The speed between hosts", model.network_speed, 0.001..=1e6),
        ("switch_speed", "The speed within a host", model.switch_speed, 0.001..=1e6),
        ("latency", "The latency", model.latency, 0.0..=1e4),
        ("contention", "The contention", model.contention, 0.0..=10.0),
        ("comfortable", "The comfortable share", model.comfortable, 0.0..=0.99),
        ("paging", "The cost of paging", model.paging, 0.0..=100.0),
        ("host_reserve", "A host’s reserve", model.host_reserve, 0.0..=MAX_MEMORY),
        ("machine_reserve", "A machine’s reserve", model.machine_reserve, 0.0..=MAX_MEMORY),
        ("boot_time", "The time to start", model.boot_time, 0.0..=86_400.0),
        ("recopied", "The share copied again", model.recopied, 0.0..=0.99),
    ];
    ranges.into_iter().try_for_each(|(path, what, value, range)| between(path, what, value, range))
}
