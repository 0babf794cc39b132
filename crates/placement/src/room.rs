//! A checked scenario, with what every search needs to know about it.

use std::ops::Range;

use allot_lab::Result;

use crate::admission::{LeftOut, admit};
use crate::keys::Keys;
use crate::limits;
use crate::machines::machines_for;
use crate::scenario::{Machine, Scenario};
use crate::search::{Method, exhaustive};

/// A chromosome has a gene for each process, job after job, and the gene is that process's host.
/// So it says at once how many machines there are, where they sit and how large they are.
pub type Genes = Vec<usize>;

pub struct Room<'a> {
    pub scenario: &'a Scenario,
    /// Each job's stretch of a chromosome. It is empty for a job that is left out.
    pub spans: Vec<Range<usize>>,
    /// One configuration that is known to fit, for a search to fall back on.
    pub packing: Genes,
    pub left_out: Vec<LeftOut>,
    pub keys: Vec<Keys>,
}

impl<'a> Room<'a> {
    pub fn new(scenario: &'a Scenario) -> Result<Self> {
        limits::scenario(scenario)?;
        let (hosts_by_job, left_out) = admit(scenario);
        let (mut spans, mut packing) = (Vec::new(), Vec::new());
        for hosts in hosts_by_job {
            spans.push(packing.len()..packing.len() + hosts.len());
            packing.extend(hosts);
        }
        let keys = (0..scenario.jobs.len()).map(|job| Keys::measure(scenario, job)).collect();
        let room = Self { scenario, spans, packing, left_out, keys };
        if scenario.methods.contains(&Method::Exhaustive) {
            exhaustive::check_size(&room)?;
        }
        Ok(room)
    }

    pub fn hosts(&self) -> usize {
        self.scenario.hosts.len()
    }

    /// The processes of the jobs that were admitted.
    pub fn processes(&self) -> usize {
        self.packing.len()
    }

    pub fn span_around(&self, gene: usize) -> Range<usize> {
        self.spans[self.spans.partition_point(|span| span.end <= gene)].clone()
    }

    /// A job's processes are alike, so sorting their genes gives each configuration one spelling.
    pub fn tidy(&self, genes: &mut [usize]) {
        for span in &self.spans {
            genes[span.clone()].sort_unstable();
        }
    }

    /// Reads tidy genes: a job's processes on one host form the fewest machines.
    pub fn decode_into(&self, genes: &[usize], machines: &mut Vec<Machine>) {
        machines.clear();
        for (job, span) in self.spans.iter().enumerate() {
            for together in genes[span.clone()].chunk_by(|a, b| a == b) {
                machines.extend(machines_for(job, together[0], together.len()));
            }
        }
    }

    /// Reads any genes.
    pub fn decode(&self, genes: &[usize]) -> Vec<Machine> {
        let (mut genes, mut machines) = (genes.to_vec(), Vec::new());
        self.tidy(&mut genes);
        self.decode_into(&genes, &mut machines);
        machines
    }
}
