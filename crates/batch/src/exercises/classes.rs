//! K_in and K_out for one job on one cluster.

use allot_lab::exercise::{Expects, Task};
use allot_lab::words::number;
use allot_lab::{Result, Why};
use allot_sim::Random;
use rand::RngExt;

use super::{on_one_cluster, unsuitable};
use crate::pool::Pool;
use crate::scenario::Scenario;
use crate::site::Site;
use crate::time::Seconds;

const CLASSES: [(&str, [bool; 2]); 4] = [
    ("Light both ways", [false, false]),
    ("Heavy input only", [true, false]),
    ("Heavy output only", [false, true]),
    ("Heavy both ways", [true, true]),
];

pub fn draw(random: &mut Random) -> Scenario {
    let (compute, bandwidth) = (10 * random.random_range(4..=9_u32), 10 * random.random_range(1..=5_u32));
    let mut scenario = on_one_cluster(8, &[[0, 2 * compute, 4]]);
    let mut size = || Some(f64::from(bandwidth * (compute + 10 * random.random_range(0..=6) - 30)));
    (scenario.jobs[0].input, scenario.jobs[0].output) = (size(), size());
    (scenario.clusters[0].speed, scenario.clusters[0].bandwidth) = (2.0, Some(bandwidth.into()));
    scenario
}

pub fn pose(scenario: &Scenario) -> Result<Task> {
    let ([job], [cluster], None) = (&scenario.jobs[..], &scenario.clusters[..], &scenario.workload) else {
        return Err(unsuitable("one job and one cluster"));
    };
    let bandwidth = number(cluster.bandwidth.ok_or_else(|| unsuitable("a cluster with a bandwidth"))?);
    let pool = Pool::of(scenario)?;
    let phases = pool.phases(0, Site::default().with(0), pool.runtimes[0]);
    let [input, compute, output] = [phases.input, phases.compute, phases.output].map(Seconds);
    let verdict = |class: [bool; 2]| match [0, 1].into_iter().find(|&way| class[way] != phases.class()[way]) {
        None => Ok(()),
        Some(way) => Err(format!(
            "Moving the {} takes {}, and computing {compute}.",
            ["input", "output"][way],
            [input, output][way]
        )),
    };
    let [runtime, size_in, size_out, speed, latency] =
        [job.runtime, job.input.unwrap_or(0.0), job.output.unwrap_or(0.0), cluster.speed, cluster.latency]
            .map(number);
    let [k_in, k_out] = phases.class().map(u8::from);
    Ok(Task {
        prompt: Why::new(format!(
            "A job computes for {runtime} s at speed 1. It reads {size_in} MB and writes {size_out} MB. \
             A cluster has speed {speed}, and a link of {bandwidth} MB/s with a latency of {latency} s."
        ))
        .text("A transfer is heavy if it takes at least as long as the computing. What is the job’s class on this cluster?"),
        expects: Expects::Choice(CLASSES.iter().map(|&(name, class)| (name.into(), verdict(class))).collect()),
        hint: "Divide the run time by the speed, and each size by the bandwidth. A tie counts as heavy.".into(),
        working: Why::new(format!("Here the job computes for {compute}. Its input takes {input} to move, and its output {output}."))
            .formula(format!(r"K_\text{{in}} = {k_in}, \quad K_\text{{out}} = {k_out}")),
    })
}
