//! A Spark event log as a workload: its successful attempts become tasks.

use std::collections::BTreeMap;

use allot_lab::words::counted;
use allot_lab::{Error, Result};

use super::events::{Event, Kind};
use crate::policies::sort_by_key;
use crate::scenario::{Executor, Job, MAX_EXECUTORS, Scenario, Stage, Task};

/// The kinds of event that are read, without their prefix "SparkListener".
const KNOWN: [&str; 5] = ["JobStart", "TaskEnd", "ExecutorAdded", "ExecutorRemoved", "BlockManagerAdded"];

/// Twice what a workload may have, since a log also lists stages that never ran.
const MAX_LISTED_STAGES: usize = 4_000_000;

#[derive(Default)]
struct History {
    /// Each job's id and time of submission.
    jobs: Vec<(Option<u64>, Option<f64>)>,
    stages: BTreeMap<u64, SeenStage>,
    /// Ids with cores, for those alive now and for the most that ever were at once.
    alive: Vec<(String, u32)>,
    most_alive: Vec<(String, u32)>,
    memories: Vec<(String, f64)>,
    failures: usize,
}

#[derive(Default)]
struct SeenStage {
    job: Option<usize>,
    parents: Option<Vec<u64>>,
    /// With their launch times.
    tasks: Vec<(f64, Task)>,
}

/// Replaces the scenario's executors and jobs, and gives the notes.
pub fn read(bytes: &[u8], scenario: &mut Scenario) -> Result<Vec<String>> {
    let (mut history, mut notes) = (History::default(), Vec::new());
    let lines = bytes.trim_ascii_end().split(|&byte| byte == b'\n');
    let mut lines = (1..).zip(lines).filter(|(_, line)| !line.trim_ascii().is_empty()).peekable();
    while let Some((number, line)) = lines.next() {
        let fault = match serde_json::from_slice::<Event>(line) {
            Ok(event) => history.hear(event).err(),
            Err(_) => match serde_json::from_slice::<Kind>(line) {
                Ok(Kind { event }) => KNOWN
                    .contains(&short(&event))
                    .then_some("this event lacks a field, or has one of the wrong kind"),
                Err(error) if error.is_eof() && lines.peek().is_none() => {
                    notes.push(format!("The log stops in the middle of line {number}, which was left out."));
                    None
                }
                Err(_) => Some("this is not a Spark event, which is one JSON object with an “Event” field"),
            },
        };
        if let Some(fault) = fault {
            return Err(Error::on_line(
                number,
                format_args!("{fault}. Remove the line, or get a fresh copy of the log."),
            ));
        }
    }
    scenario.executors = history.executors(&mut notes);
    let largest = scenario.executors.iter().map(|executor| executor.memory).fold(0.0, f64::max);
    scenario.jobs = history.jobs(largest, &mut notes);
    if scenario.jobs.is_empty() {
        return Err(Error::new("No task finished in this log, so there is nothing to replay."));
    }
    Ok(notes)
}

fn short(kind: &str) -> &str {
    kind.strip_prefix("SparkListener").unwrap_or_default()
}

/// To the thousandth, which is as fine as the model counts memory.
fn in_gib(bytes: f64) -> f64 {
    (bytes.max(0.0) / f64::from(1 << 30) * 1e3).round() / 1e3
}

impl History {
    fn hear(&mut self, event: Event) -> std::result::Result<(), &'static str> {
        match short(&event.kind) {
            "JobStart" => {
                let listed = event.stage_ids.into_iter().map(|id| (id, None));
                for (id, parents) in
                    listed.chain(event.stages.into_iter().map(|stage| (stage.id, stage.parents)))
                {
                    if self.stages.len() >= MAX_LISTED_STAGES {
                        return Err("this job takes the log past 4,000,000 stages");
                    }
                    // A later job lists the stages that it reuses as well as those that it runs.
                    let stage = self.stages.entry(id).or_default();
                    if stage.tasks.is_empty() {
                        (stage.job, stage.parents) = (Some(self.jobs.len()), parents);
                    }
                }
                self.jobs.push((event.job, event.submitted));
            }
            "TaskEnd" if event.end.as_ref().is_some_and(|end| end.reason != "Success") => self.failures += 1,
            "TaskEnd" => {
                let (Some(stage), Some(task), Some(_)) = (event.stage, event.task, event.end) else {
                    return Err("this task’s end lacks its stage, its reason or its times");
                };
                if task.finish < task.launch {
                    return Err("this task finishes before it is launched");
                }
                let memory = event.metrics.map_or(0.0, |metrics| in_gib(metrics.memory));
                let done = Task { memory, ..Task::new((task.finish - task.launch) / 1e3) };
                self.stages.entry(stage as u64).or_default().tasks.push((task.launch, done));
            }
            "ExecutorAdded" if self.alive.len() <= MAX_EXECUTORS => {
                self.alive.extend(event.executor.zip(event.executor_info.map(|info| info.cores.max(1))));
                if self.alive.len() > self.most_alive.len() {
                    self.most_alive.clone_from(&self.alive);
                }
            }
            "ExecutorRemoved" => self.alive.retain(|(id, _)| Some(id) != event.executor.as_ref()),
            "BlockManagerAdded" => {
                self.memories.extend(event.block_manager.map(|manager| manager.executor).zip(event.memory))
            }
            _ => {}
        }
        Ok(())
    }

    fn executors(&self, notes: &mut Vec<String>) -> Vec<Executor> {
        if self.most_alive.is_empty() {
            notes.push(
                "The log names no executors, so the paper’s two are assumed, each with 2 cores and 2 GiB."
                    .into(),
            );
            return Executor::two_workers();
        }
        if self.most_alive.len() > MAX_EXECUTORS {
            notes.push(format!("The log has more than {MAX_EXECUTORS} executors. Only that many are kept."));
        }
        let memory =
            |id: &String| self.memories.iter().find(|(own, _)| own == id).map(|&(_, bytes)| in_gib(bytes));
        if self.most_alive.iter().any(|(id, _)| memory(id).is_none()) {
            notes.push("An executor whose memory the log does not give has 2 GiB.".into());
        }
        let kept = self.most_alive.iter().take(MAX_EXECUTORS);
        kept.map(|(id, cores)| Executor::new(*cores, memory(id).unwrap_or(2.0))).collect()
    }

    fn jobs(self, most_memory: f64, notes: &mut Vec<String>) -> Vec<Job> {
        // The last group is for stages whose job began before the log did.
        let mut groups: Vec<Vec<(u64, &SeenStage)>> = vec![Vec::new(); self.jobs.len() + 1];
        let ran = || self.stages.iter().filter(|(_, stage)| !stage.tasks.is_empty());
        for (&id, stage) in ran() {
            groups[stage.job.unwrap_or(self.jobs.len())].push((id, stage));
        }
        let tasks = || ran().flat_map(|(_, stage)| &stage.tasks);
        let unordered = groups
            .iter()
            .filter(|group| group.len() > 1 && group.iter().any(|(_, stage)| stage.parents.is_none()));
        let remarks = [
            (
                self.failures,
                "attempt",
                "failed or was killed, and is left out",
                "failed or were killed, and are left out",
            ),
            (
                self.stages.len() - ran().count(),
                "stage",
                "finished no task, and is left out",
                "finished no task, and are left out",
            ),
            (
                unordered.count(),
                "job",
                "names no parents for its stages, so they run in order",
                "name no parents for their stages, so those run in order",
            ),
            (
                groups[self.jobs.len()].len(),
                "stage",
                "belongs to no job in the log, and is given one",
                "belong to no job in the log, and are given one",
            ),
            (
                tasks().filter(|(_, task)| task.memory > most_memory).count(),
                "task",
                "has its memory cut to fit an executor",
                "have their memory cut to fit an executor",
            ),
        ];
        for (count, noun, one, many) in remarks.into_iter().filter(|remark| remark.0 > 0) {
            notes.push(counted(count, &format!("{noun} {one}."), &format!("{noun}s {many}.")));
        }

        let mut jobs = Vec::new();
        for (index, group) in groups.iter().enumerate().filter(|(_, group)| !group.is_empty()) {
            let (id, submitted) = self.jobs.get(index).copied().unwrap_or_default();
            let launches = group.iter().flat_map(|(_, stage)| &stage.tasks).map(|&(launch, _)| launch);
            let submit = submitted.unwrap_or_else(|| launches.fold(f64::INFINITY, f64::min));
            let stages = group.iter().map(|(_, stage)| stage.among(group, most_memory)).collect();
            let name = id.map_or("Earlier stages".into(), |id| format!("Job {id}"));
            jobs.push(Job { name, ..Job::new(submit, stages) });
        }
        let first = jobs.iter().map(|job| job.submit).fold(f64::INFINITY, f64::min);
        jobs.iter_mut().for_each(|job| job.submit = (job.submit - first) / 1e3);
        jobs
    }
}

impl SeenStage {
    /// `group` is its job's stages that ran, in order of id.
    fn among(&self, group: &[(u64, &SeenStage)], most_memory: f64) -> Stage {
        let place =
            |parent: &u64| group.binary_search_by_key(parent, |&(id, _)| id).ok().map(|place| place as u32);
        let mut order: Vec<usize> = (0..self.tasks.len()).collect();
        sort_by_key(&mut order, &|index| self.tasks[index].0);
        let tasks = order.into_iter().map(|index| self.tasks[index].1);
        Stage {
            parents: self.parents.as_ref().map(|parents| parents.iter().filter_map(place).collect()),
            tasks: tasks.map(|task| Task { memory: task.memory.min(most_memory), ..task }).collect(),
        }
    }
}
