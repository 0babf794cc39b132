//! EASY backfilling that minds where a job goes. The slides name a "Backfill_mod" and do not define it.
//!
//! A job is choosy if K_in or K_out is 1 on some cluster, or if it is loose enough to be spread over all its
//! clusters. It takes the site that would finish it soonest, transfers included, even if that means waiting.
//! Any other job starts as soon as it can, on the quickest of the clusters that have room.

use super::easy::Preference;
use crate::machine::{Machine, Slot};
use crate::pool::{Pool, Request};
use crate::site::Sites;
use crate::time::Time;

pub struct SoonestDone;

fn is_choosy(pool: &Pool, job: usize) -> bool {
    let mut sites = pool.jobs[job].sites;
    sites.any(|site| site.is_split() || pool.expected(job, site).class().contains(&true))
}

impl Preference for SoonestDone {
    const IS_CHOOSY: bool = true;

    fn sites(&self, job: &Request) -> Sites {
        job.sites
    }

    fn rank(&self, pool: &Pool, slot: &Slot) -> (Time, Time) {
        if is_choosy(pool, slot.job) { (slot.end, slot.start) } else { (slot.start, slot.end) }
    }

    fn rather(&self, machine: &Machine, &Slot { job, end, .. }: &Slot) -> Option<Slot> {
        if !is_choosy(machine.pool, job) {
            return None;
        }
        let busy = machine.pool.jobs[job].sites.filter(|&site| !machine.has_room(job, site));
        busy.map(|site| machine.earliest(job, site))
            .filter(|later| later.end < end)
            .min_by_key(|later| later.end)
    }
}
