//! The Standard Workload Format of the Parallel Workloads Archive: a job a line, in 18 fields, with -1 for unknown.

use allot_lab::words::{counted, number};
use allot_lab::{Error, File, Import, Result, check};

use super::drop_plain_numbers;
use crate::cluster::{Cluster, PROCESSORS};
use crate::job::Job;
use crate::scenario::{MAX_JOBS, Scenario};

const FIELDS: usize = 18;

/// Bytes, not text, since old headers are in all sorts of encodings.
fn lines<'a>(file: &File<'a>) -> impl Iterator<Item = &'a [u8]> {
    let bytes = file.bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(file.bytes);
    let end = if bytes.contains(&b'\n') { b'\n' } else { b'\r' };
    bytes.split(move |&byte| byte == end).map(<[u8]>::trim_ascii)
}

fn words(line: &[u8]) -> impl Iterator<Item = &[u8]> {
    let before_comment = line.split(|&byte| byte == b';').next().unwrap_or_default();
    before_comment.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty())
}

fn value(word: &[u8]) -> Option<f64> {
    str::from_utf8(word).ok()?.parse().ok().filter(|value: &f64| value.is_finite())
}

pub fn recognises(file: &File) -> bool {
    let is_named_so = file.name.to_ascii_lowercase().trim_end_matches(".gz").ends_with(".swf");
    let first = lines(file).find(|line| words(line).next().is_some());
    let looks_so = first.is_some_and(|line| {
        words(line).count() > FIELDS / 2 && words(line).all(|word| value(word).is_some())
    });
    (is_named_so || looks_so) && !file.bytes.contains(&0)
}

fn fields(line: &[u8]) -> std::result::Result<[f64; FIELDS], String> {
    let (mut fields, mut count) = ([0.0; FIELDS], 0);
    for word in words(line) {
        let Some(value) = value(word) else {
            let shown = String::from_utf8_lossy(&word[..word.len().min(30)]);
            return Err(format!(
                "field {} is “{shown}”, which is not a number. Write -1 for unknown.",
                count + 1
            ));
        };
        if let Some(field) = fields.get_mut(count) {
            *field = value;
        }
        count += 1;
    }
    if count != FIELDS {
        return Err(format!(
            "a record needs {FIELDS} fields, and this has {count}. Mend the line, or put ; before it."
        ));
    }
    Ok(fields)
}

#[derive(Default)]
struct Header {
    computer: Option<Box<str>>,
    processors: Option<u32>,
    nodes: Option<u32>,
}

impl Header {
    fn read(&mut self, comment: &[u8]) {
        let comment = String::from_utf8_lossy(comment);
        let Some((key, text)) = comment.split_once(':') else { return };
        let count = text.split_whitespace().next().and_then(|word| word.parse::<u32>().ok());
        let count = count.filter(|&count| PROCESSORS.contains(&count.into()));
        match key.trim().to_ascii_lowercase().as_str() {
            "computer" => self.computer = Some(text.trim().chars().take(40).collect::<String>().into()),
            "maxprocs" => self.processors = count,
            "maxnodes" => self.nodes = count,
            _ => {}
        }
    }
}

pub fn read(file: &File, settings: Scenario) -> Result<Import<Scenario>> {
    let (mut header, mut jobs) = (Header::default(), Vec::new());
    let (mut no_runtime, mut no_width, mut no_submit, mut no_estimate) = (0, 0, 0, 0);
    for (line, text) in (1..).zip(lines(file)).filter(|(_, text)| !text.is_empty()) {
        if let Some(comment) = text.strip_prefix(b";") {
            header.read(comment);
            continue;
        }
        let [number, submit, _, runtime, allocated, _, _, requested, estimate, _, _, user, ..] =
            fields(text).map_err(|fault| Error::on_line(line, fault))?;
        let width = if requested > 0.0 { requested } else { allocated };
        if runtime <= 0.0 {
            no_runtime += 1;
        } else if width <= 0.0 {
            no_width += 1;
        } else if submit < 0.0 {
            no_submit += 1;
        } else {
            no_estimate += usize::from(estimate <= 0.0);
            let known = |value: f64| (value >= 0.0).then_some(value as u32);
            let job = Job {
                submit,
                runtime,
                processors: width.ceil().min(*PROCESSORS.end()) as u32,
                estimate: (estimate > 0.0 && estimate != runtime).then_some(estimate),
                number: known(number),
                user: known(user),
                ..Job::default()
            };
            job.check().map_err(|error| Error::on_line(line, error.message))?;
            jobs.push(job);
            check::count("", "jobs", jobs.len(), 0..=MAX_JOBS)?;
        }
    }

    let widest = jobs.iter().map(|job| job.processors).max();
    let sources = [(header.processors, "MaxProcs"), (header.nodes, "MaxNodes"), (widest, "its widest job")];
    let (processors, source) =
        sources.into_iter().find_map(|(count, source)| Some((count?, source))).unwrap_or_default();
    let read = jobs.len();
    jobs.retain(|job| job.processors <= processors);
    if jobs.is_empty() {
        return Err(Error::new(
            "The trace holds no job with a run time and a number of processors that the machine has.",
        ));
    }
    drop_plain_numbers(&mut jobs);

    let size = number(processors.into());
    let mut notes = vec![format!(
        "Read {}. The machine has {size} processors, going by {source}.",
        counted(jobs.len(), "job", "jobs")
    )];
    for (count, remark) in [
        (no_runtime, "left out for having no positive run time"),
        (no_width, "left out for having no positive number of processors"),
        (no_submit, "left out for having no submit time"),
        (read - jobs.len(), "left out for being wider than the machine"),
        (no_estimate, "given the run time for want of an estimate"),
    ] {
        if count > 0 {
            notes.push(format!("{} {remark}.", counted(count, "record was", "records were")));
        }
    }
    let clusters = vec![Cluster { name: header.computer, ..Cluster::of(processors) }];
    Ok(Import { scenario: Scenario { clusters, jobs, ..settings }, notes })
}
