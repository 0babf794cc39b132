//! A checked scenario, in the form that the simulation works on. A job is known by its index in the pool.

use allot_lab::words::listed;
use allot_lab::{Error, Result};

use crate::cluster::Cluster;
use crate::job::Job;
use crate::matching;
use crate::scenario::{Scenario, stated};
use crate::site::{Site, Sites};
use crate::time::{Time, from_seconds, in_order};

/// Past this many milliseconds a float could not hold a time exactly.
const END_OF_TIME: Time = 1 << 53;

/// What a policy may know of a job.
#[derive(Clone, Debug)]
pub struct Request {
    pub submit: Time,
    pub estimate: Time,
    pub processors: u32,
    pub priority: i32,
    pub sites: Sites,
    /// Its place in the order of arrival.
    pub turn: u32,
    pub number: u32,
    pub user: Option<u32>,
    pub coupling: f64,
    pub input: f64,
    pub output: f64,
}

/// A job holds its processors through all three phases.
#[derive(Clone, Copy, Debug, Default)]
pub struct Phases {
    pub input: Time,
    pub compute: Time,
    pub output: Time,
}

impl Phases {
    #[inline]
    fn on(cluster: &Cluster, job: &Request, work: f64, share_of_data: f64) -> Self {
        let moving =
            |size: f64| if size > 0.0 { from_seconds(cluster.transfer(size * share_of_data)) } else { 0 };
        let compute = ((work / cluster.speed + 0.5) as Time).max(1);
        Self { input: moving(job.input), compute, output: moving(job.output) }
    }

    pub fn total(self) -> Time {
        self.input + self.compute + self.output
    }

    /// K_in and K_out: whether moving the input, and the output, takes at least as long as computing.
    pub fn class(self) -> [bool; 2] {
        [self.input >= self.compute, self.output >= self.compute]
    }
}

#[derive(Clone)]
pub struct Pool<'a> {
    pub scenario: &'a Scenario,
    pub clusters: &'a [Cluster],
    pub jobs: Vec<Request>,
    /// Kept apart from the requests, since policies must not read them.
    pub runtimes: Vec<Time>,
    /// The jobs that are not refused, in the order of their arrival.
    pub arrivals: Vec<usize>,
}

impl<'a> Pool<'a> {
    pub fn of(scenario: &'a Scenario) -> Result<Self> {
        Self::with_seed(scenario, scenario.seed)
    }

    pub fn with_seed(scenario: &'a Scenario, seed: u32) -> Result<Self> {
        scenario.check()?;
        let (count, clusters) = (scenario.job_count(), &scenario.clusters[..]);
        let (jobs, runtimes) = (Vec::with_capacity(count), Vec::with_capacity(count));
        let mut pool = Self { scenario, clusters, jobs, runtimes, arrivals: Vec::new() };
        scenario.jobs.iter().for_each(|job| pool.add(job));
        if let Some(workload) = &scenario.workload {
            workload.draw(seed, clusters).for_each(|job| pool.add(&job));
        }
        let admitted = pool.jobs.iter().enumerate().filter(|(_, job)| !job.sites.is_empty());
        pool.arrivals = in_order(admitted.map(|(index, job)| (job.submit, index)));
        for (turn, &job) in pool.arrivals.iter().enumerate() {
            pool.jobs[job].turn = turn as u32;
        }
        pool.check_length()?;
        Ok(pool)
    }

    fn add(&mut self, job: &Job) {
        let next_number = self.jobs.last().map_or(1, |last| last.number.wrapping_add(1));
        self.runtimes.push(from_seconds(job.runtime));
        self.jobs.push(Request {
            submit: from_seconds(job.submit),
            estimate: from_seconds(job.estimate.unwrap_or(job.runtime)),
            processors: job.processors,
            priority: job.priority.unwrap_or(0),
            sites: matching::sites(job, self.clusters, self.scenario.split_limit),
            turn: 0,
            number: job.number.unwrap_or(next_number),
            user: job.user,
            coupling: job.coupling.unwrap_or(1.0),
            input: job.input.unwrap_or(0.0),
            output: job.output.unwrap_or(0.0),
        });
    }

    /// Even one job after another, each on its worst site, must leave the clock exact.
    fn check_length(&self) -> Result<()> {
        let longest = |job: usize| self.jobs[job].sites.map(|site| self.expected(job, site).total()).max();
        let last = self.arrivals.last().map_or(0, |&job| self.jobs[job].submit);
        if self.arrivals.iter().filter_map(|&job| longest(job)).fold(last, Time::saturating_add) > END_OF_TIME
        {
            let message =
                "These jobs could last over 285,000 years in all. Shorten them, or speed up the clusters.";
            return Err(Error::at("jobs", message));
        }
        Ok(())
    }

    pub fn processors(&self) -> u32 {
        self.clusters.iter().map(|cluster| cluster.processors).sum()
    }

    pub fn first_submit(&self) -> Time {
        self.jobs.iter().map(|job| job.submit).min().unwrap_or(0)
    }

    /// How many processors each cluster of a site gives.
    pub fn parts(&self, processors: u32, site: Site) -> impl Iterator<Item = (usize, u32)> {
        site.clusters().map(move |cluster| (cluster, self.part(processors, site, cluster)))
    }

    #[inline]
    pub fn part(&self, processors: u32, site: Site, cluster: usize) -> u32 {
        if !site.is_split() {
            return if site.has(cluster) { processors } else { 0 };
        }
        self.split_part(processors, site, cluster)
    }

    /// Shares are in proportion to the clusters' sizes. Rounding the running total makes them add up.
    #[cold]
    #[inline(never)]
    fn split_part(&self, processors: u32, site: Site, cluster: usize) -> u32 {
        let before = |end: usize| -> u64 {
            site.clusters().filter(|&at| at < end).map(|at| u64::from(self.clusters[at].processors)).sum()
        };
        let given = |end: usize| u64::from(processors) * before(end) / before(self.clusters.len());
        (given(cluster + 1) - given(cluster)) as u32
    }

    /// By the job's estimate.
    pub fn expected(&self, job: usize, site: Site) -> Phases {
        self.phases(job, site, self.jobs[job].estimate)
    }

    /// A job that outruns its estimate is ended there.
    pub fn actual(&self, job: usize, site: Site) -> Phases {
        self.phases(job, site, self.runtimes[job].min(self.jobs[job].estimate))
    }

    /// `work` is the time that the job computes at speed 1.
    #[inline]
    pub fn phases(&self, job: usize, site: Site, work: Time) -> Phases {
        let job = &self.jobs[job];
        let cluster = site.clusters().next().filter(|_| !site.is_split()).map(|at| &self.clusters[at]);
        match cluster {
            // The usual case needs no arithmetic.
            Some(cluster) if cluster.speed == 1.0 && job.input + job.output == 0.0 => {
                Phases { compute: work.max(1), ..Phases::default() }
            }
            _ => self.phases_of_parts(job, site, work),
        }
    }

    /// Each part moves its own share of the data, and each phase waits for the slowest part.
    #[inline(never)]
    fn phases_of_parts(&self, job: &Request, site: Site, work: Time) -> Phases {
        let work = work as f64 * if site.is_split() { 1.0 + job.coupling } else { 1.0 };
        let parts = self.parts(job.processors, site).filter(|&(_, part)| part > 0);
        parts.fold(Phases::default(), |slowest, (cluster, part)| {
            let own =
                Phases::on(&self.clusters[cluster], job, work, f64::from(part) / f64::from(job.processors));
            Phases {
                input: slowest.input.max(own.input),
                compute: slowest.compute.max(own.compute),
                output: slowest.output.max(own.output),
            }
        })
    }

    /// The least time for which a job can expect to hold processors, over these sites.
    pub fn quickest(&self, job: usize, sites: Sites) -> Time {
        sites.map(|site| self.expected(job, site).total()).min().unwrap_or(1)
    }

    pub fn given_name(&self, job: usize) -> Option<&'a str> {
        stated(&self.scenario.jobs.get(job)?.name)
    }

    pub fn name(&self, job: usize) -> String {
        self.given_name(job).map_or_else(|| format!("Job {}", self.jobs[job].number), str::to_owned)
    }

    /// "A, B, C and 12 more".
    pub fn names(&self, jobs: &[usize]) -> String {
        let named = if jobs.len() > 5 { 4 } else { jobs.len() };
        let rest = (named < jobs.len()).then(|| format!("{} more", jobs.len() - named));
        listed(jobs[..named].iter().map(|&job| self.name(job)).chain(rest))
    }

    pub fn cluster_name(&self, cluster: usize) -> String {
        stated(&self.clusters[cluster].name).map_or_else(|| format!("Cluster {}", cluster + 1), str::to_owned)
    }

    pub fn site_name(&self, site: Site) -> String {
        listed(site.clusters().map(|cluster| self.cluster_name(cluster)))
    }
}
