//! How jobs and clusters suit each other: requirements, transfer times and the four classes of job.

use allot_lab::words::{counted, duration, number};
use allot_lab::{Table, Why};
use schemars::JsonSchema;
use serde::Serialize;

use crate::matching::lack;
use crate::pool::Pool;
use crate::site::Site;
use crate::time::{Seconds, seconds};

const MAX_ROWS: usize = 200;
const MAX_POINTS: usize = 600;

#[derive(Serialize, JsonSchema)]
pub struct Fit {
    clusters: Vec<String>,
    /// Refused jobs first, then the rest, up to 200 in all.
    rows: Vec<Row>,
    /// How many jobs are of each class on the chosen cluster. The index is K_in + 2 K_out.
    classes: [usize; 4],
    /// Up to 600 jobs, evenly spread through the pool. Empty if no job has data.
    points: Vec<Point>,
}

#[derive(Serialize, JsonSchema)]
pub struct Row {
    job: usize,
    name: String,
    situation: Situation,
    /// For each cluster, how long the job expects to stay there, or what rules it out.
    verdicts: Vec<Verdict>,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Situation {
    Fits,
    Split,
    Refused,
}

#[derive(Serialize, JsonSchema)]
pub struct Verdict {
    suits: bool,
    text: String,
}

#[derive(Serialize, JsonSchema)]
pub struct Point {
    job: usize,
    name: String,
    class: usize,
    input: Seconds,
    compute: Seconds,
    output: Seconds,
}

fn verdict(pool: &Pool, job: usize, at: usize) -> Verdict {
    let cluster = &pool.clusters[at];
    // A job that was drawn has no requirements.
    let text = match pool.scenario.jobs.get(job).and_then(|job| lack(job, cluster)) {
        Some(lack) => lack.to_string(),
        None if cluster.processors < pool.jobs[job].processors => {
            format!("has only {}", counted(cluster.processors as usize, "processor", "processors"))
        }
        None => {
            return Verdict {
                suits: true,
                text: duration(seconds(pool.expected(job, Site::default().with(at)).total())),
            };
        }
    };
    Verdict { suits: false, text }
}

pub fn refusal(pool: &Pool, job: usize) -> Why {
    let request = &pool.jobs[job];
    let line = |at: usize| vec![pool.cluster_name(at), verdict(pool, job, at).text];
    let suits = |cluster: &&_| pool.scenario.jobs.get(job).is_none_or(|job| lack(job, cluster).is_none());
    let together: u32 = pool.clusters.iter().filter(suits).map(|cluster| cluster.processors).sum();
    let splitting = match together {
        0 => "Splitting would not help, since no cluster meets its other requirements.".into(),
        few if few < request.processors => {
            format!(
                "Splitting would not help: the suitable clusters have {} between them.",
                number(few.into())
            )
        }
        _ => format!(
            "It could be split, if it had a coupling of at most {}.",
            number(pool.scenario.split_limit)
        ),
    };
    let needs = counted(request.processors as usize, "processor", "processors");
    Why::new(format!(
        "{} needs {needs}. No cluster can run it, so it is refused and holds nobody up.",
        pool.name(job)
    ))
    .table(Table::new(["Cluster", "What rules it out"], (0..pool.clusters.len()).map(line)))
    .text(splitting)
}

pub fn of(pool: &Pool, cluster: usize) -> Fit {
    let situation = |job: usize| match pool.jobs[job].sites {
        sites if sites.is_empty() => Situation::Refused,
        sites if sites.whole.is_empty() => Situation::Split,
        _ => Situation::Fits,
    };
    let row = |job: usize| {
        let verdicts = (0..pool.clusters.len()).map(|at| verdict(pool, job, at)).collect();
        Row { job, name: pool.name(job), situation: situation(job), verdicts }
    };
    let refused = (0..pool.jobs.len()).filter(|&job| pool.jobs[job].sites.is_empty());

    let (mut classes, mut points) = ([0; 4], Vec::new());
    let has_data = pool.jobs.iter().any(|job| job.input + job.output > 0.0);
    let stride = pool.jobs.len().div_ceil(MAX_POINTS);
    for job in 0..pool.jobs.len() {
        let phases = pool.phases(job, Site::default().with(cluster), pool.runtimes[job]);
        let [k_in, k_out] = phases.class().map(usize::from);
        let class = k_in + 2 * k_out;
        classes[class] += 1;
        if has_data && job % stride == 0 {
            let [input, compute, output] = [phases.input, phases.compute, phases.output].map(Seconds);
            points.push(Point { job, name: pool.name(job), class, input, compute, output });
        }
    }
    Fit {
        clusters: (0..pool.clusters.len()).map(|at| pool.cluster_name(at)).collect(),
        rows: refused.chain(pool.arrivals.iter().copied()).take(MAX_ROWS).map(row).collect(),
        classes,
        points,
    }
}
