//! A run as OpenMetrics text, which `promtool tsdb create-blocks-from openmetrics` loads into Prometheus.
//!
//! Every family is a gauge and every timestamp a whole second, since Prometheus's older text format, which
//! `promtool check metrics` reads, agrees with OpenMetrics on nothing more.

use std::fmt::Write;

use super::Replay;
use super::dashboard::{ExecutorTrack, Frame, MOST_FRAMES, end_of, film};

const BYTES_IN_A_GIB: f64 = (1 << 30) as f64;

type ClusterFamily = (&'static str, &'static str, fn(&Frame) -> f32);
type ExecutorFamily = (&'static str, &'static str, fn(&ExecutorTrack) -> &[f32]);

const CLUSTER: [ClusterFamily; 10] = [
    ("cpu_ratio", "Share of all cores that are busy.", |frame| frame.cpu),
    ("memory_ratio", "Share of all memory that tasks and caches hold.", |frame| frame.memory),
    ("waiting_tasks", "Tasks that are ready and waiting.", |frame| frame.queue),
    ("load_imbalance", "Coefficient of variation of the executors' loads.", |frame| frame.imbalance),
    ("fairness_index", "Jain's index of the cores that unfinished jobs hold.", |frame| frame.fairness),
    ("stranded_ratio", "Share of all cores that are idle while a task waits.", |frame| frame.stranded),
    ("completed_tasks", "Tasks done so far.", |frame| frame.tasks_done as f32),
    ("completed_jobs", "Jobs done so far.", |frame| frame.jobs_done as f32),
    ("spilt_tasks", "Tasks that have spilt to disk so far.", |frame| frame.spills as f32),
    ("failed_attempts", "Attempts that have run out of memory so far.", |frame| frame.out_of_memory as f32),
];

const EXECUTOR: [ExecutorFamily; 6] = [
    ("cpu_ratio", "Share of the executor's cores that are busy.", |track| &track.load),
    ("task_memory_bytes", "Memory that the executor's tasks hold.", |track| &track.task_memory),
    ("cached_bytes", "The executor's memory that all caches fill.", |track| &track.cached),
    ("hoard_bytes", "The cache that the executor keeps.", |track| &track.hoard),
    ("shapley_ratio", "The executor's Shapley value over the sum of all.", |track| &track.share),
    ("reputation", "The executor's reputation.", |track| &track.reputation),
];

/// The last sample is stamped `ends_at`, in Unix seconds, unless that would put the first before 1970.
pub fn write(replay: &Replay, ends_at: u32, tick: &mut dyn FnMut(f64)) -> String {
    let start = replay.workload.jobs[0].submit;
    let length = end_of(replay, tick) - start;
    let step = (length / MOST_FRAMES).ceil().max(1.0);
    let frames = (length / step).ceil().max(1.0);
    let film = film(replay, start, step, frames as usize, tick);
    let first = (f64::from(ends_at) - (frames - 1.0) * step).max(0.0);
    let mut text = String::new();
    let series = |text: &mut String, name: &str, labels: &str, values: &mut dyn Iterator<Item = f64>| {
        for (frame, value) in values.enumerate() {
            _ = writeln!(text, "{name}{{{labels}}} {value} {}", first + frame as f64 * step);
        }
    };
    let policy = format!("policy=\"{}\"", escaped(&film.label));
    for (name, help, read) in CLUSTER {
        let name = open_family(&mut text, "cluster", name, help);
        series(&mut text, &name, &policy, &mut film.frames.iter().map(|frame| tidy(read(frame))));
    }
    for (name, help, read) in EXECUTOR {
        let name = open_family(&mut text, "executor", name, help);
        let in_units = |&value: &f32| {
            if name.ends_with("_bytes") { (tidy(value) * BYTES_IN_A_GIB).round() } else { tidy(value) }
        };
        for (index, track) in film.executors.iter().enumerate() {
            // The number keeps apart two names that differ only in control characters.
            let labels = format!("{policy},executor=\"{}\",number=\"{}\"", escaped(&track.name), index + 1);
            series(&mut text, &name, &labels, &mut read(track).iter().map(in_units));
        }
    }
    text + "# EOF\n"
}

fn open_family(text: &mut String, subject: &str, name: &str, help: &str) -> String {
    let name = format!("allot_{subject}_{name}");
    _ = writeln!(text, "# TYPE {name} gauge");
    if let Some(unit) = ["ratio", "bytes"].into_iter().find(|unit| name.ends_with(unit)) {
        _ = writeln!(text, "# UNIT {name} {unit}");
    }
    _ = writeln!(text, "# HELP {name} {help}");
    name
}

fn tidy(value: f32) -> f64 {
    (f64::from(value) * 1e6).round() / 1e6
}

fn escaped(name: &str) -> String {
    name.replace('\\', r"\\").replace('"', "\\\"").replace('\n', r"\n").replace(char::is_control, " ")
}
