//! Which clusters meet a job's requirements.

use std::fmt;

use allot_lab::words::number;

use crate::cluster::Cluster;
use crate::job::Job;
use crate::scenario::stated;
use crate::site::{Site, Sites};
use crate::time::{Time, in_order};

/// The first requirement that a cluster fails: what the job needs, then what the cluster has.
pub enum Lack<'a> {
    Kind(&'a str, &'a str),
    Speed(f64, f64),
    Room(&'static str, f64, f64),
}

impl fmt::Display for Lack<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Kind(needs, has) => write!(out, "is {has}, not {needs}"),
            Self::Speed(needs, has) => write!(out, "has speed {}, under {}", number(has), number(needs)),
            Self::Room(what, needs, has) => {
                write!(out, "has {} GB of {what}, under {}", number(has), number(needs))
            }
        }
    }
}

/// Everything but the number of processors, which splitting may make up for.
pub fn lack<'a>(job: &'a Job, cluster: &'a Cluster) -> Option<Lack<'a>> {
    let kind = |needs, has| {
        let (needs, has) = (stated(needs)?, stated(has)?);
        let lower = |text: &'a str| text.chars().flat_map(char::to_lowercase);
        lower(needs).ne(lower(has)).then_some(Lack::Kind(needs, has))
    };
    let room = |what, needs: Option<f64>, has: Option<f64>| {
        (needs? > has?).then_some(Lack::Room(what, needs?, has?))
    };
    kind(&job.architecture, &cluster.architecture)
        .or_else(|| kind(&job.os, &cluster.os))
        .or_else(|| {
            job.speed.filter(|&needs| needs > cluster.speed).map(|needs| Lack::Speed(needs, cluster.speed))
        })
        .or_else(|| room("memory", job.memory, cluster.memory))
        .or_else(|| room("disk", job.disk, cluster.disk))
}

pub fn sites(job: &Job, clusters: &[Cluster], split_limit: f64) -> Sites {
    let (mut suitable, mut sites) = (Site::default(), Sites::default());
    for (index, cluster) in clusters.iter().enumerate().filter(|(_, cluster)| lack(job, cluster).is_none()) {
        suitable = suitable.with(index);
        if job.processors <= cluster.processors {
            sites.whole = sites.whole.with(index);
        }
    }
    let is_loose = job.coupling.is_some_and(|coupling| coupling <= split_limit);
    if is_loose && sites.whole.is_empty() {
        sites.split = fewest_that_hold(job.processors, suitable, clusters);
    } else if is_loose && suitable.is_split() && job.processors as usize >= suitable.clusters().count() {
        sites.split = suitable;
    }
    sites
}

/// Takes the widest first. Empty if all of them together are too small.
fn fewest_that_hold(processors: u32, suitable: Site, clusters: &[Cluster]) -> Site {
    let (mut site, mut gathered) = (Site::default(), 0);
    for cluster in in_order(suitable.clusters().map(|at| (-Time::from(clusters[at].processors), at))) {
        site = site.with(cluster);
        gathered += clusters[cluster].processors;
        if gathered >= processors {
            return site;
        }
    }
    Site::default()
}
