//! Which jobs fit into the hosts' memory at all. This is bin packing, so it backtracks, within a budget.

use allot_lab::words::number;
use schemars::JsonSchema;
use serde::Serialize;

use crate::scenario::Scenario;

/// Trial placements for each packing. Small rooms are settled long before.
const BUDGET: usize = 200_000;

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct LeftOut {
    pub job: usize,
    pub reason: String,
}

/// For each job, the host of each of its processes. A job that is left out has none.
type Packing = Vec<Vec<usize>>;

/// Admits the jobs in order, each if it fits with those admitted before it.
pub fn admit(scenario: &Scenario) -> (Packing, Vec<LeftOut>) {
    let all: Vec<usize> = (0..scenario.jobs.len()).collect();
    if let Ok(packing) = pack(scenario, &all) {
        return (packing, Vec::new());
    }
    let (mut packing, mut admitted, mut left_out) = (vec![Vec::new(); all.len()], Vec::new(), Vec::new());
    for job in all {
        admitted.push(job);
        match fits_alone(scenario, job).and_then(|()| pack(scenario, &admitted)) {
            Ok(found) => packing = found,
            Err(reason) => {
                admitted.pop();
                left_out.push(LeftOut { job, reason });
            }
        }
    }
    (packing, left_out)
}

/// The most processes of a job, up to `wanted`, that a host takes on top of `used`.
fn capacity(scenario: &Scenario, job: usize, host: usize, used: f64, wanted: usize) -> usize {
    (1..=wanted).take_while(|&count| scenario.holds(host, used + scenario.group_memory(job, count))).count()
}

/// The same for all the hosts together, when they are empty.
fn places(scenario: &Scenario, job: usize, wanted: usize) -> usize {
    let reserve = scenario.model.host_reserve;
    (0..scenario.hosts.len())
        .fold(0, |found, host| found + capacity(scenario, job, host, reserve, wanted - found))
}

fn fits_alone(scenario: &Scenario, job: usize) -> Result<(), String> {
    let (reserve, processes) = (scenario.model.host_reserve, scenario.jobs[job].processes);
    let share = number(scenario.jobs[job].share());
    match places(scenario, job, processes) {
        0 => Err(format!(
            "Each process needs {share} GiB, or {} with the machine’s and the host’s reserves, and no host has that much. Give it more processes or a larger host.",
            number(reserve + scenario.group_memory(job, 1))
        )),
        places if places < processes => Err(format!(
            "Each process needs {share} GiB, so even the empty hosts hold only {places} of its {processes}. Add a host or more memory."
        )),
        _ => Ok(()),
    }
}

fn pack(scenario: &Scenario, jobs: &[usize]) -> Result<Packing, String> {
    let reserve = scenario.model.host_reserve;
    let free: f64 = scenario.hosts.iter().map(|host| (host.memory - reserve).max(0.0)).sum();
    let needed: f64 = jobs.iter().map(|&job| scenario.group_memory(job, scenario.jobs[job].processes)).sum();
    if needed > free + 1e-9 {
        return Err(format!(
            "With the jobs before it, it needs at least {} GiB, and the hosts have {} to give.",
            number(needed),
            number(free)
        ));
    }
    let mut largest_first = jobs.to_vec();
    largest_first.sort_by(|&a, &b| scenario.jobs[b].share().total_cmp(&scenario.jobs[a].share()));
    let processes = jobs.iter().map(|&job| scenario.jobs[job].processes).sum();
    if let Some(&smallest) = largest_first.last()
        && let places = places(scenario, smallest, processes)
        && places < processes
    {
        return Err(format!(
            "With the jobs before it there are {processes} processes of {} GiB or more, and the hosts hold only {places} such.",
            number(scenario.jobs[smallest].share())
        ));
    }
    let mut packer = Packer {
        scenario,
        used: vec![reserve; scenario.hosts.len()],
        packing: vec![Vec::new(); scenario.jobs.len()],
        budget: BUDGET,
    };
    match (packer.place(&largest_first, 0), packer.budget) {
        (true, _) => Ok(packer.packing),
        (false, 0) => Err(format!(
            "No way to pack it with the jobs before it was found in {} tries, though one may exist.",
            number(BUDGET as f64)
        )),
        (false, _) => Err("However the jobs before it are placed, the gaps are too small for it.".into()),
    }
}

struct Packer<'a> {
    scenario: &'a Scenario,
    used: Vec<f64>,
    packing: Packing,
    budget: usize,
}

impl Packer<'_> {
    /// Places what is left of the first job on hosts from `first_host` on, and then the other jobs.
    fn place(&mut self, jobs: &[usize], first_host: usize) -> bool {
        let Some((&job, later)) = jobs.split_first() else { return true };
        let placed = self.packing[job].len();
        let left = self.scenario.jobs[job].processes - placed;
        if left == 0 {
            return self.place(later, 0);
        }
        for host in first_host..self.used.len() {
            if self.budget == 0 {
                break;
            }
            let before = self.used[host];
            let most = capacity(self.scenario, job, host, before, left);
            self.budget = self.budget.saturating_sub(1 + most);
            for count in (1..=most).rev() {
                self.used[host] = before + self.scenario.group_memory(job, count);
                self.packing[job].resize(placed + count, host);
                if self.place(jobs, host + 1) {
                    return true;
                }
                self.packing[job].truncate(placed);
            }
            self.used[host] = before;
        }
        false
    }
}
