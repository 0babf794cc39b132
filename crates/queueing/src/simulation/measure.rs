//! What a run measures, in memory that does not grow with the number of jobs.

use allot_lab::Result;
use allot_sim::Estimate;
use schemars::JsonSchema;
use serde::Serialize;

use super::census::Census;
use super::{Observer, Tell, Visit, arrivals, simulate};
use crate::grid::Grid;
use crate::healing::Incident;

/// The jobs are cut into slices in order of arrival, and the first tenth of these is the warm-up.
const SLICES: usize = 40;
const WARM_UP_SLICES: usize = SLICES / 10;
/// The ways to join the other 36 slices into equal batches.
pub const BATCH_COUNTS: [usize; 6] = [18, 12, 9, 6, 4, 3];
const MOMENTS: usize = 201;

pub struct Measured {
    /// When the last job arrived.
    pub end: f64,
    /// Loads and stays are those of the visits that begin between this time and the end.
    pub since: f64,
    pub queues: Vec<Totals>,
    pub accounts: Accounts,
    /// A lane of waiting jobs for each queue, and then one of all the jobs in the grid.
    pub census: Census,
    tiers: Vec<usize>,
    /// Turns a job's number into its slice, as a fraction of 2⁴⁸.
    slicer: u64,
    jobs: [f64; SLICES],
    responses: [f64; SLICES],
    tier_stays: Vec<[f64; SLICES]>,
}

#[derive(Clone, Copy, Default)]
pub struct Totals {
    pub served: u32,
    pub work: f64,
    pub stay: f64,
    pub waiting_at_end: u32,
}

/// Where the jobs are at the moment when the last one arrives.
#[derive(Clone, Copy, Debug, Default, Serialize, JsonSchema)]
pub struct Accounts {
    pub arrived: u32,
    pub finished: u32,
    pub waiting: u32,
    /// Being handled by a manager or run by a module.
    pub in_service: u32,
    /// How many had finished once the grid had drained.
    pub finished_at_last: u32,
}

pub fn measure(grid: &Grid, incidents: &[Incident], tell: Tell) -> Result<Measured> {
    let jobs = grid.scenario.jobs;
    // A hair later, so that rounding cannot put the last job after the last head count.
    let end = arrivals(grid.scenario).fold(0.0, |_, time| time) * (1.0 + 1e-12);
    let healed =
        incidents.iter().map(|incident| incident.time).filter(|&time| time <= end).fold(0.0, f64::max);
    let mut measured = Measured {
        end,
        since: healed.clamp(0.1 * end, 0.95 * end),
        queues: vec![Totals::default(); grid.queues.len()],
        accounts: Accounts { arrived: jobs, ..Accounts::default() },
        census: Census::new(grid.queues.len() + 1, MOMENTS, 0.0, end),
        tiers: grid.queues.iter().map(|queue| queue.tier).collect(),
        slicer: ((SLICES as u64) << 48).div_ceil(jobs.into()),
        jobs: [0.0; SLICES],
        responses: [0.0; SLICES],
        tier_stays: vec![[0.0; SLICES]; grid.tiers()],
    };
    simulate(grid, jobs, &mut measured, tell)?;
    Ok(measured)
}

impl Observer for Measured {
    #[inline(always)]
    fn visit(&mut self, Visit { job, queue, came, started, left, served, .. }: Visit) {
        let slice = self.slice(job);
        self.tier_stays[self.tiers[queue]][slice] += left - came;
        self.census.add(queue, came, started);
        if came > self.end {
            return;
        }
        let totals = &mut self.queues[queue];
        if came > self.since {
            totals.served += u32::from(served);
            totals.work += left - started;
            totals.stay += left - came;
        }
        if started > self.end {
            totals.waiting_at_end += 1;
            self.accounts.waiting += 1;
        } else if left > self.end {
            self.accounts.in_service += 1;
        }
    }

    #[inline(always)]
    fn finish(&mut self, job: u32, entered: f64, finished: f64) {
        let slice = self.slice(job);
        self.jobs[slice] += 1.0;
        self.responses[slice] += finished - entered;
        self.census.add(self.queues.len(), entered, finished);
        self.accounts.finished += u32::from(finished <= self.end);
        self.accounts.finished_at_last += 1;
    }
}

impl Measured {
    fn slice(&self, job: u32) -> usize {
        ((u64::from(job) * self.slicer) >> 48) as usize
    }

    /// The work that reached a queue, as a share of its servers' time.
    pub fn utilisation(&self, queue: usize, servers: u32) -> f64 {
        self.queues[queue].work / ((self.end - self.since) * f64::from(servers))
    }

    pub fn warm_up_jobs(&self) -> u32 {
        self.jobs[..WARM_UP_SLICES].iter().sum::<f64>() as u32
    }

    /// The mean over every job, the warm-up included.
    pub fn plain_mean(&self) -> f64 {
        self.responses.iter().sum::<f64>() / f64::from(self.accounts.arrived)
    }

    pub fn response(&self, batches: usize) -> Estimate {
        self.batch_means(&self.responses, batches)
    }

    /// The time that an average job spends in a tier.
    pub fn stay(&self, tier: usize, batches: usize) -> Estimate {
        self.batch_means(&self.tier_stays[tier], batches)
    }

    /// The jobs in the grid, from the head counts after the warm-up.
    pub fn population(&self, batches: usize) -> Estimate {
        let counts = self.census.counts(self.queues.len());
        let counts = &counts[MOMENTS / 10 + 1..];
        let mean =
            |batch: &[i32]| batch.iter().map(|&count| f64::from(count)).sum::<f64>() / batch.len() as f64;
        not_negative(Estimate::of(counts.chunks(counts.len() / batches).map(mean)))
    }

    /// One job's time is much like the next one's, so only the means of long batches count as independent.
    fn batch_means(&self, sums: &[f64; SLICES], batches: usize) -> Estimate {
        let size = (SLICES - WARM_UP_SLICES) / batches;
        let [sums, jobs] = [sums, &self.jobs].map(|slices| slices[WARM_UP_SLICES..].chunks(size));
        let means = sums.zip(jobs).map(|(sums, jobs)| sums.iter().sum::<f64>() / jobs.iter().sum::<f64>());
        not_negative(Estimate::of(means))
    }
}

fn not_negative(estimate: Estimate) -> Estimate {
    Estimate { low: estimate.low.max(0.0), ..estimate }
}
