//! A linear program at each decision. The slides name a "Simplex" and do not define it.
//!
//! Each pairing of a job in the window with a site that has room gets a share x from 0 to 1. The program
//! maximises Σ processors × urgency × x, with no job placed more than once and no cluster overfilled.
//! Urgency is (time waited + the job's quickest stay) / its stay on that site: it favours old jobs, short
//! jobs and quick sites. Pairings are then started in order of their shares, where they still fit.

use std::collections::VecDeque;

use allot_lab::Result;
use allot_lab::words::{listed, number};
use microlp::{ComparisonOp, OptimizationDirection, Problem};

use super::{Hindrance, News, Scheduler};
use crate::machine::{Machine, Slot};
use crate::time::{Time, in_order, key};

/// What each place further back in the queue takes off a job's urgency, so that ties go to the oldest.
const TIE_BREAK: f64 = 1e-5;

#[derive(Default)]
pub struct Lp {
    queue: VecDeque<usize>,
    /// The latest program's pairings and their shares, for the remark.
    solved: Vec<(Slot, f64)>,
}

fn urgency(machine: &Machine, slot: &Slot) -> f64 {
    let job = &machine.pool.jobs[slot.job];
    let waited = machine.now - job.submit;
    (waited + machine.pool.quickest(slot.job, job.sites.usual())) as f64 / (slot.end - slot.start) as f64
}

/// `None` if the solver fails, which takes numbers of wildly different sizes.
fn shares(machine: &Machine, pairings: &[Slot], urgencies: &[f64]) -> Option<Vec<f64>> {
    let mut program = Problem::new(OptimizationDirection::Maximize);
    let most = urgencies.iter().copied().fold(0.0, f64::max);
    let worth =
        |slot: &Slot, urgency: f64| f64::from(machine.pool.jobs[slot.job].processors) * urgency / most;
    let shares: Vec<_> = pairings
        .iter()
        .zip(urgencies)
        .map(|(slot, &urgency)| (program.add_var(worth(slot, urgency), (0.0, 1.0)), slot))
        .collect();
    for of_one_job in shares.chunk_by(|(_, a), (_, b)| a.job == b.job).filter(|chunk| chunk.len() > 1) {
        let once: Vec<_> = of_one_job.iter().map(|&(share, _)| (share, 1.0)).collect();
        program.add_constraint(&once[..], ComparisonOp::Le, 1.0);
    }
    for (cluster, &free) in machine.free.iter().enumerate() {
        let taken = shares.iter().map(|&(share, slot)| (share, f64::from(machine.held(slot, cluster))));
        let taken: Vec<_> = taken.filter(|&(_, processors)| processors > 0.0).collect();
        if !taken.is_empty() {
            program.add_constraint(&taken[..], ComparisonOp::Le, f64::from(free));
        }
    }
    machine.spend(10_000 + pairings.len() * (2000 + 20 * pairings.len()));
    let solution = program.solve().ok()?.into_solution().ok()?;
    Some(shares.iter().map(|&(share, _)| solution.var_value(share)).collect())
}

impl Scheduler for Lp {
    fn schedule(&mut self, machine: &mut Machine, news: News) -> Result<()> {
        self.queue.extend(news.arrived);
        self.solved.clear();
        loop {
            let window = self.queue.len().min(machine.pool.scenario.window as usize);
            let (mut pairings, mut urgencies) = (Vec::new(), Vec::new());
            for (place, &job) in self.queue.range(..window).enumerate() {
                for slot in machine.openings(job) {
                    pairings.push(slot);
                    urgencies.push(urgency(machine, &slot) * (1.0 - TIE_BREAK * place as f64));
                }
            }
            machine.spend(20 * window * machine.free.len());
            let shares = match pairings.len() {
                0 => return Ok(()),
                1 => vec![1.0],
                count => shares(machine, &pairings, &urgencies).unwrap_or_else(|| vec![0.0; count]),
            };
            // Shares that differ only by the solver's rounding are equal, and urgency decides between them.
            let by_urgency = in_order(urgencies.iter().enumerate().map(|(at, &urgency)| (-key(urgency), at)));
            let share_keys =
                by_urgency.iter().enumerate().map(|(rank, &at)| (-(shares[at] * 1e6).round() as Time, rank));
            for slot in in_order(share_keys).into_iter().map(|rank| pairings[by_urgency[rank]]) {
                if !machine.has_started(slot.job) && machine.has_room(slot.job, slot.site) {
                    machine.start(slot)?;
                }
            }
            for place in (0..window).rev() {
                if machine.has_started(self.queue[place]) {
                    self.queue.remove(place);
                }
            }
            if pairings.len() > 1 && self.solved.is_empty() {
                self.solved.extend(pairings.into_iter().zip(shares));
            }
        }
    }

    /// A pass ends only when no job in the window has room.
    fn hindrance(&self, _: &Machine, _: usize) -> Hindrance {
        Hindrance::OutsideWindow
    }

    fn remark(&self, machine: &Machine) -> Option<String> {
        let pool = machine.pool;
        let share = |&(slot, share): &(Slot, f64)| {
            let place = if pool.clusters.len() > 1 {
                format!(" on {}", pool.site_name(slot.site))
            } else {
                String::new()
            };
            format!("{} of {}{place}", number(share), pool.name(slot.job))
        };
        let placed: Vec<_> =
            self.solved.iter().filter(|(_, share)| *share > 1e-6).take(8).map(share).collect();
        (!placed.is_empty()).then(|| format!("The linear program places {}.", listed(placed)))
    }
}
