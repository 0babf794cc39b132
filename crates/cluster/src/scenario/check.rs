//! Refuses what cannot run, before any of it is simulated.

use allot_lab::check::{MAX_NAME_LENGTH, between, count, names};
use allot_lab::words::{counted, number};
use allot_lab::{Error, Result, Within};

use super::{Executor, Job, Scenario, Stream, Task, parents_of};
use crate::room::Room;

pub const MAX_EXECUTORS: usize = 200;
pub const MAX_STREAMS: usize = 16;
const MAX_TASKS: u64 = 10_000_000;
/// In a whole workload, and likewise the links from stages to their parents.
const MAX_STAGES: u64 = 2_000_000;
const MAX_STAGES_IN_A_JOB: usize = 10_000;
/// Tasks × runs × replications.
const MAX_EFFORT: f64 = 2e8;
const MAX_SECONDS: f64 = 1e10;

impl Scenario {
    pub(crate) fn check(&self) -> Result<()> {
        count("executors", "executors", self.executors.len(), 1..=MAX_EXECUTORS)?;
        for (index, executor) in self.executors.iter().enumerate() {
            check_executor(executor).within(format_args!("executors[{index}]"))?;
        }
        names(self.executor_names().iter().map(String::as_str), |index| format!("executors[{index}].name"))?;
        self.check_work()?;
        self.check_rules()?;
        self.check_effort(self.runs().len())
    }

    fn check_work(&self) -> Result<()> {
        if self.jobs.is_empty() && self.streams.is_empty() {
            return Err(Error::at("jobs", "There is no work to do. Add a job or a stream of jobs."));
        }
        count("streams", "streams", self.streams.len(), 0..=MAX_STREAMS)?;
        let mut size = 0;
        for (index, job) in self.jobs.iter().enumerate() {
            size += check_job(job, &self.executors).within(format_args!("jobs[{index}]"))?;
        }
        for (index, stream) in self.streams.iter().enumerate() {
            size += check_stream(stream, &self.executors).within(format_args!("streams[{index}]"))?;
        }
        for (things, found, limit) in [("tasks", self.task_count(), MAX_TASKS), ("stages", size, MAX_STAGES)]
        {
            if found > limit {
                let (found, limit) = (number(found as f64), number(limit as f64));
                let path = if self.streams.is_empty() { "jobs" } else { "streams" };
                return Err(Error::at(
                    path,
                    format!("Too many {things}: {found}, where the limit is {limit}."),
                ));
            }
        }
        between("skew", "The skew", self.skew, 0.0..=5.0)?;
        between("replications", "The number of replications", self.replications.unwrap_or(1), 1.0..=1000.0)
    }

    fn check_rules(&self) -> Result<()> {
        count("policies", "policies", self.policies.len(), 1..=6)?;
        names(self.policies.iter().map(|policy| policy.label()), |index| format!("policies[{index}]"))?;
        self.tuning.check().within("tuning")?;
        count("switches", "switches", self.switches.len(), 0..=50)?;
        for (index, switch) in self.switches.iter().enumerate() {
            between(format_args!("switches[{index}].at"), "The time", switch.at, 0.0..=MAX_SECONDS)?;
            switch.tuning.unwrap_or_default().check().within(format_args!("switches[{index}].tuning"))?;
        }
        Ok(())
    }

    /// Refuses to simulate this many runs if that would take more than minutes.
    pub(crate) fn check_effort(&self, runs: usize) -> Result<()> {
        let effort = self.task_count() as f64 * f64::from(self.draws()) * runs as f64;
        if effort <= MAX_EFFORT {
            return Ok(());
        }
        let message = format!(
            "This would simulate {} tasks in all, where the limit is {}. Use fewer replications, \
             policies or jobs.",
            number(effort),
            number(MAX_EFFORT)
        );
        Err(Error::at("replications", message))
    }
}

fn check_name(name: &str) -> Result<()> {
    count("name", "characters in a name", name.chars().count(), 0..=MAX_NAME_LENGTH)
}

fn check_executor(executor: &Executor) -> Result<()> {
    between("cores", "The number of cores", executor.cores, 1.0..=1024.0)?;
    between("memory", "The memory", executor.memory, 0.0..=100_000.0)?;
    between("speed", "The speed", executor.speed, 0.001..=1000.0)
}

fn check_terms(priority: f64, deadline: Option<f64>) -> Result<()> {
    between("priority", "The priority", priority, 0.001..=1e6)?;
    between("deadline", "The deadline", deadline.unwrap_or(0.0), 0.0..=MAX_SECONDS)
}

pub fn check_job_terms(job: &Job) -> Result<()> {
    check_name(&job.name)?;
    between("submit", "The time of arrival", job.submit, 0.0..=MAX_SECONDS)?;
    check_terms(job.priority, job.deadline)
}

/// Gives the size of the job's graph.
fn check_job(job: &Job, executors: &[Executor]) -> Result<u64> {
    check_job_terms(job)?;
    for (s, stage) in job.stages.iter().enumerate() {
        count(format_args!("stages[{s}].tasks"), "tasks", stage.tasks.len(), 1..=MAX_TASKS as usize)?;
        for (t, task) in stage.tasks.iter().enumerate() {
            check_task(task, executors).within(format_args!("stages[{s}].tasks[{t}]"))?;
        }
    }
    check_graph(&job.stages.iter().map(|stage| stage.parents.as_deref()).collect::<Vec<_>>())
}

/// Gives the size of all its jobs' graphs.
fn check_stream(stream: &Stream, executors: &[Executor]) -> Result<u64> {
    check_name(&stream.name)?;
    between("jobs", "The number of jobs", stream.jobs, 1.0..=1e6)?;
    between("gap", "The gap", stream.gap, 0.0..=1e6)?;
    between("start", "The start", stream.start, 0.0..=MAX_SECONDS)?;
    between("spread", "The spread", stream.spread, 0.0..=1.0)?;
    check_terms(stream.priority, stream.deadline)?;
    for (s, stage) in stream.stages.iter().enumerate() {
        between(format_args!("stages[{s}].tasks"), "The number of tasks", stage.tasks, 1.0..=1e6)?;
        check_task(&stage.mean_task(), executors).within(format_args!("stages[{s}]"))?;
    }
    let size = check_graph(&stream.stages.iter().map(|stage| stage.parents.as_deref()).collect::<Vec<_>>())?;
    Ok(size * u64::from(stream.jobs))
}

pub fn check_task(task: &Task, executors: &[Executor]) -> Result<()> {
    between("duration", "The duration", task.duration, 0.0..=1e9)?;
    between("cores", "The number of cores", task.cores, 1.0..=1024.0)?;
    between("memory", "The memory", task.memory, 0.0..=100_000.0)?;
    let need = Room::new(task.cores, task.memory);
    if executors.iter().any(|executor| Room::new(executor.cores, executor.memory).holds(need)) {
        return Ok(());
    }
    let field =
        if executors.iter().any(|executor| executor.cores >= task.cores) { "memory" } else { "cores" };
    let message = format!(
        "A task that needs {} and {} GiB fits no executor. Shrink the task or enlarge an executor.",
        counted(task.cores as usize, "core", "cores"),
        number(task.memory)
    );
    Err(Error::at(field, message))
}

/// Gives the number of stages or of links between them, whichever is more.
fn check_graph(parents: &[Option<&[u32]>]) -> Result<u64> {
    count("stages", "stages", parents.len(), 1..=MAX_STAGES_IN_A_JOB)?;
    let mut links = 0;
    for (stage, &named) in parents.iter().enumerate() {
        if let Some(missing) = parents_of(stage, named).find(|&parent| parent >= parents.len()) {
            let last = parents.len() - 1;
            let message = format!("There is no such parent as {missing}: the places run from 0 to {last}.");
            return Err(Error::at(format_args!("stages[{stage}].parents"), message));
        }
        links += parents_of(stage, named).count();
    }
    let Some(cycle) = find_cycle(parents) else { return Ok(links.max(parents.len()) as u64) };
    let chain: Vec<String> = cycle[1..].iter().take(12).map(|stage| format!("stage {}", stage + 1)).collect();
    let message = format!(
        "These stages form a cycle, so none can start: stage {} waits for {}. Remove one of the links.",
        cycle[0] + 1,
        chain.join(", which waits for ")
    );
    Err(Error::at(format_args!("stages[{}].parents", cycle[0]), message))
}

/// Depth-first search. The cycle ends with the stage that it starts with.
fn find_cycle(parents: &[Option<&[u32]>]) -> Option<Vec<usize>> {
    let (mut seen, mut cleared) = (vec![false; parents.len()], vec![false; parents.len()]);
    let mut path = Vec::new();
    for first in 0..parents.len() {
        seen[first] = true;
        path.push((first, parents_of(first, parents[first])));
        while let Some((stage, rest)) = path.last_mut() {
            match rest.find(|&parent| !cleared[parent]) {
                None => {
                    cleared[*stage] = true;
                    path.pop();
                }
                Some(parent) if seen[parent] => {
                    let cycle = path.iter().map(|(stage, _)| *stage).skip_while(|&stage| stage != parent);
                    return Some(cycle.chain([parent]).collect());
                }
                Some(parent) => {
                    seen[parent] = true;
                    path.push((parent, parents_of(parent, parents[parent])));
                }
            }
        }
    }
    None
}
