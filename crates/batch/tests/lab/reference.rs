//! The classic policies again, as plainly as they can be written: a tick at a time, with a count for every tick.

use allot_lab::testing::seeded;
use proptest::prelude::*;
use serde_json::json;

use crate::{one_cluster, run};

const PROCESSORS: u32 = 8;
const HORIZON: usize = 2000;

/// The processors taken in each tick, by running jobs' estimates and by reservations.
struct Ticks<'a> {
    jobs: &'a [[u32; 4]],
    taken: Vec<u32>,
}

impl Ticks<'_> {
    fn earliest(&self, job: usize, now: usize) -> usize {
        let [_, _, width, estimate] = self.jobs[job];
        let fits = |start: &usize| {
            self.taken[*start..][..estimate as usize].iter().all(|taken| taken + width <= PROCESSORS)
        };
        (now..).find(fits).unwrap()
    }

    fn mark(&mut self, job: usize, start: usize, sign: i32) {
        let [_, _, width, estimate] = self.jobs[job];
        for taken in &mut self.taken[start..][..estimate as usize] {
            *taken = taken.strict_add_signed(sign * width as i32);
        }
    }
}

fn starts(jobs: &[[u32; 4]], policy: &str) -> Vec<usize> {
    let mut ticks = Ticks { jobs, taken: vec![0; HORIZON] };
    let (mut starts, mut queue) = (vec![HORIZON; jobs.len()], Vec::<usize>::new());
    for now in 0..HORIZON {
        let mut ended_early = false;
        for (job, &[_, runtime, _, estimate]) in jobs.iter().enumerate() {
            if runtime < estimate && starts[job] + runtime as usize == now {
                ticks.mark(job, starts[job], -1);
                ended_early = true;
            }
        }
        let waited = queue.len();
        queue.extend((0..jobs.len()).filter(|&job| jobs[job][0] as usize == now));
        match policy {
            "lifo" => queue.sort_by_key(|&job| (u32::MAX - jobs[job][0], job)),
            "sjf" => queue.sort_by_key(|&job| (jobs[job][3], job)),
            _ => {}
        }
        let mut head = None;
        for (place, &job) in queue.iter().enumerate() {
            if policy == "conservative" && place < waited {
                if !ended_early {
                    continue;
                }
                ticks.mark(job, starts[job], -1);
            }
            let start = ticks.earliest(job, now);
            if start == now || policy == "conservative" {
                ticks.mark(job, start, 1);
                starts[job] = start;
            } else if policy != "easy" {
                break;
            } else if head.is_none() {
                ticks.mark(job, start, 1);
                head = Some((job, start));
            }
        }
        head.inspect(|&(job, start)| ticks.mark(job, start, -1));
        queue.retain(|&job| starts[job] > now);
    }
    starts
}

proptest! {
    #![proptest_config(seeded(250))]

    #[test]
    fn the_classic_policies_match_a_simulation_tick_by_tick(
        jobs in prop::collection::vec([0..40_u32, 1..12, 1..PROCESSORS + 1, 1..16], 1..110)
    ) {
        let policies = ["fcfs", "lifo", "sjf", "easy", "conservative"];
        let report = run(&one_cluster(PROCESSORS, &jobs, &policies)).unwrap();
        for (at, policy) in policies.iter().enumerate() {
            prop_assert_eq!(&report["results"][at]["starts"], &json!(starts(&jobs, policy)), "{}", policy);
        }
    }
}
