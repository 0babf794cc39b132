//! Who sits where, and which way their messages go. The model and the prediction both start from this.

use std::ops::Range;

use crate::scenario::{Machine, Pattern, Scenario};

/// One job's processes on one host.
#[derive(Clone, Copy, Default)]
pub struct Group {
    pub job: usize,
    pub host: usize,
    pub processes: usize,
    /// Messages in a step that go to another host.
    pub sent: usize,
    /// Those that go to another machine on this host.
    pub switched: usize,
    /// Those that stay inside their machine.
    pub copied: usize,
}

/// A search takes thousands of these, so one is filled again and again.
#[derive(Default)]
pub struct Census {
    pub groups: Vec<Group>,
    /// Each job's stretch of `groups`.
    pub spans: Vec<Range<usize>>,
    /// On each host.
    pub processes: Vec<usize>,
    /// On each host, in GiB, reserves included.
    pub memory: Vec<f64>,
    /// Where in `groups` each host was last seen.
    seen: Vec<usize>,
}

pub fn refill<T: Clone>(list: &mut Vec<T>, length: usize, value: T) {
    list.clear();
    list.resize(length, value);
}

impl Census {
    pub fn of(scenario: &Scenario, machines: &[Machine]) -> Self {
        let mut census = Self::default();
        census.take(scenario, machines);
        census
    }

    /// The machines come job after job, each job's in the order of its ring.
    pub fn take(&mut self, scenario: &Scenario, machines: &[Machine]) {
        let hosts = scenario.hosts.len();
        self.groups.clear();
        refill(&mut self.spans, scenario.jobs.len(), 0..0);
        refill(&mut self.processes, hosts, 0);
        refill(&mut self.memory, hosts, scenario.model.host_reserve);
        refill(&mut self.seen, hosts, usize::MAX);
        for own in machines.chunk_by(|a, b| a.job == b.job) {
            self.count_job(scenario, own);
        }
    }

    fn count_job(&mut self, scenario: &Scenario, machines: &[Machine]) {
        let (job, start) = (machines[0].job, self.groups.len());
        let (pattern, processes) = (scenario.jobs[job].messages, scenario.jobs[job].processes);
        for (place, machine) in machines.iter().enumerate() {
            let Machine { host, processors, .. } = *machine;
            self.processes[host] += processors;
            self.memory[host] += scenario.machine_memory(machine);
            if !(start..self.groups.len()).contains(&self.seen[host]) {
                self.seen[host] = self.groups.len();
                self.groups.push(Group { job, host, ..Group::default() });
            }
            let group = &mut self.groups[self.seen[host]];
            match pattern {
                Pattern::Ring if machines.len() == 1 => group.copied = processors,
                Pattern::Ring => {
                    group.copied += processors - 1;
                    let next = machines.get(place + 1).unwrap_or(&machines[0]);
                    *(if next.host == host { &mut group.switched } else { &mut group.sent }) += 1;
                }
                Pattern::AllToAll => {
                    let together = group.processes + processors;
                    group.copied += processors * (processors - 1);
                    group.switched += 2 * processors * group.processes;
                    group.sent = together * (processes - together);
                }
                Pattern::None => {}
            }
            group.processes += processors;
        }
        self.spans[job] = start..self.groups.len();
    }

    pub fn groups_of(&self, job: usize) -> &[Group] {
        &self.groups[self.spans[job].clone()]
    }

    pub fn is_overfull(&self, scenario: &Scenario, host: usize) -> bool {
        self.processes[host] > 0 && !scenario.holds(host, self.memory[host])
    }

    /// A job cannot run if it was left out, or if one of its hosts is short of memory.
    pub fn runs(&self, scenario: &Scenario, job: usize) -> bool {
        let groups = self.groups_of(job);
        !groups.is_empty() && groups.iter().all(|group| !self.is_overfull(scenario, group.host))
    }

    pub fn fullness(&self, scenario: &Scenario, host: usize) -> f64 {
        self.memory[host] / scenario.hosts[host].memory
    }
}
