use allot_lab::{Error, Result, Within, check};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::cluster::Cluster;
use crate::job::Job;
use crate::policies::Policy;
use crate::ranking::{Criterion, Plan, Weights};
use crate::workload::Workload;

pub const MAX_JOBS: usize = 2_000_000;
/// A set of clusters is kept in the bits of a `u32`.
pub const MAX_CLUSTERS: usize = 32;
pub const MAX_PLANS: usize = 200;

#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Scenario {
    /// The machines. Where several suit a job equally, the one listed first takes it.
    pub clusters: Vec<Cluster>,
    /// The pool, in any order. Ties go to the job listed first.
    pub jobs: Vec<Job>,
    /// More jobs, drawn from the seed. They are numbered after those listed.
    pub workload: Option<Workload>,
    /// Decides which jobs `workload` draws.
    pub seed: u32,
    /// The policies to compare, each on the same jobs.
    pub policies: Vec<Policy>,
    /// The criteria that count when plans are ranked.
    pub criteria: Vec<Criterion>,
    /// How much each criterion counts, in the ranking and in the `smart` policy.
    pub weights: Weights,
    /// Results from elsewhere, ranked together with the policies. With these, the pool may be empty.
    pub plans: Vec<Plan>,
    /// How many of the longest-waiting jobs `lp` and `smart` consider at a time.
    pub window: u32,
    /// A job may be split over several clusters if its coupling is at most this.
    pub split_limit: f64,
}

impl Default for Scenario {
    fn default() -> Self {
        Self {
            clusters: Vec::new(),
            jobs: Vec::new(),
            workload: None,
            seed: allot_sim::default_seed(),
            policies: vec![Policy::Fcfs, Policy::Easy, Policy::Conservative],
            criteria: Criterion::ALL.to_vec(),
            weights: Weights::default(),
            plans: Vec::new(),
            window: 16,
            split_limit: 0.5,
        }
    }
}

impl Scenario {
    pub(crate) fn job_count(&self) -> usize {
        self.jobs.len().saturating_add(self.workload.as_ref().map_or(0, |workload| workload.jobs as usize))
    }

    /// The weight of each criterion, or 0 for one that is not chosen.
    pub(crate) fn chosen_weights(&self) -> [f64; 3] {
        Criterion::ALL.map(
            |criterion| if self.criteria.contains(&criterion) { self.weights.of(criterion) } else { 0.0 },
        )
    }

    pub(crate) fn check(&self) -> Result<()> {
        if let Some(workload) = &self.workload {
            workload.check().within("workload")?;
        }
        check::count("jobs", "jobs", self.job_count(), usize::from(self.plans.is_empty())..=MAX_JOBS)?;
        let needed = usize::from(self.job_count() > 0);
        check::count("clusters", "clusters", self.clusters.len(), needed..=MAX_CLUSTERS)?;
        check::count("policies", "policies", self.policies.len(), needed..=Policy::ALL.len())?;
        check::count("plans", "plans", self.plans.len(), 0..=MAX_PLANS)?;
        check::count("criteria", "criteria", self.criteria.len(), 1..=Criterion::ALL.len())?;
        check::names(self.policies.iter().map(|policy| policy.name()), |at| format!("policies[{at}]"))?;
        check::names(self.plans.iter().map(|plan| plan.name.as_str()), |at| format!("plans[{at}].name"))?;
        check::between("window", "The window", self.window, 1.0..=100.0)?;
        check::between("split_limit", "The coupling up to which jobs split", self.split_limit, 0.0..=1.0)?;
        self.weights.check().within("weights")?;
        if self.chosen_weights() == [0.0; 3] {
            return Err(Error::at("weights", "Give a weight above 0 to one of the chosen criteria."));
        }
        for (index, cluster) in self.clusters.iter().enumerate() {
            cluster.check().within(format_args!("clusters[{index}]"))?;
        }
        for (index, job) in self.jobs.iter().enumerate() {
            job.check().within(format_args!("jobs[{index}]"))?;
        }
        for (index, plan) in self.plans.iter().enumerate() {
            plan.check().within(format_args!("plans[{index}]"))?;
        }
        Ok(())
    }
}

/// A name or a tag that may be left out.
pub(crate) fn check_text(path: &str, text: Option<&str>) -> Result<()> {
    text.map_or(Ok(()), |text| {
        check::count(path, "characters", text.chars().count(), 0..=check::MAX_NAME_LENGTH)
    })
}

/// An amount that may be left out.
pub(crate) fn check_amount(path: &str, what: &str, amount: Option<f64>) -> Result<()> {
    amount.map_or(Ok(()), |amount| check::between(path, what, amount, 0.0..=1e12))
}

/// Text that says something, without the spaces around it.
pub(crate) fn stated(text: &Option<Box<str>>) -> Option<&str> {
    text.as_deref().map(str::trim).filter(|text| !text.is_empty())
}
