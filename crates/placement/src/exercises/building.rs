//! Exercises that ask for a placement. Any that meets the conditions passes.

use allot_exact::float;
use allot_lab::exercise::{Expects, Task, Verdict, numbers};
use allot_lab::words::{listed, number};
use allot_lab::{Result, Table, Why};
use allot_sim::Random;
use rand::RngExt;
use rand::seq::SliceRandom;

use super::{alike_hosts, unsuitable};
use crate::census::Census;
use crate::machines::labels;
use crate::room::Room;
use crate::scenario::{Job, Machine, Pattern, Scenario};
use crate::today;

/// Six machines that fill three hosts nearly to the brim, in pairs.
pub fn draw_tight_room(random: &mut Random) -> Scenario {
    let mut quarters = Vec::new();
    for _ in 0..3 {
        let small = random.random_range(4..=13);
        quarters.extend([small, 28 - small - random.random_range(0..=1)]);
    }
    quarters.shuffle(random);
    let jobs = quarters.into_iter().map(|quarters| Job::new(2, f64::from(quarters) / 4.0)).collect();
    let machines = (0..6).map(|job| Machine { job, host: 0, processors: 2 }).collect();
    Scenario { machines, ..Scenario::new(alike_hosts(3, 4, 8.0), jobs) }
}

/// One job whose machines fit three hosts' cores.
pub fn draw_ring(random: &mut Random) -> Scenario {
    loop {
        let machines: Vec<_> =
            (0..6).map(|_| Machine { job: 0, host: 0, processors: random.random_range(1..=3) }).collect();
        let processes = machines.iter().map(|machine| machine.processors).sum();
        let scenario =
            Scenario { machines, ..Scenario::new(alike_hosts(3, 4, 8.0), vec![Job::new(processes, 1.0)]) };
        if processes >= 10 && short_ring(&scenario).is_ok() {
            return scenario;
        }
    }
}

/// The scenario's machines, and every way to place them.
fn placements(scenario: &Scenario) -> Result<Vec<Vec<Machine>>> {
    let (machines, hosts) = (today::machines(&Room::new(scenario)?), scenario.hosts.len());
    if !(1..=7).contains(&machines.len())
        || hosts > 4
        || scenario.hosts.iter().any(|&host| host != scenario.hosts[0])
    {
        return Err(unsuitable("from 1 to 7 machines and at most 4 alike hosts"));
    }
    let host = |code: usize, place: usize| code / hosts.pow((machines.len() - 1 - place) as u32) % hosts;
    let placement = |code| {
        machines
            .iter()
            .enumerate()
            .map(|(place, &machine)| Machine { host: host(code, place), ..machine })
            .collect()
    };
    Ok((0..hosts.pow(machines.len() as u32)).map(placement).collect())
}

fn written(machines: &[Machine]) -> String {
    machines.iter().map(|machine| (machine.host + 1).to_string()).collect::<Vec<_>>().join(" ")
}

/// A construction that `test` marks, with the first placement that passes as its solution.
fn placing(
    scenario: &Scenario,
    all: &[Vec<Machine>],
    test: impl Fn(&Scenario, &[Machine]) -> Verdict + 'static,
) -> Result<Expects> {
    let first = |passes: bool| {
        all.iter()
            .find(|machines| test(scenario, machines).is_ok() == passes)
            .map(|machines| written(machines))
    };
    let (solution, spoiled) =
        first(true).zip(first(false)).ok_or_else(|| unsuitable("both a right and a wrong placement"))?;
    let (scenario, machines) = (scenario.clone(), all[0].clone());
    let format = "Give the number of each machine’s host, in the table’s order: 2, 1, 2 and so on.".into();
    let check = move |answer: &str| {
        let hosts = scenario.hosts.len();
        let mut placed = machines.clone();
        for (machine, given) in placed.iter_mut().zip(numbers(answer, machines.len())?) {
            let host = (0..hosts).find(|&host| (host + 1) as f64 == float(&given));
            machine.host =
                host.ok_or_else(|| format!("There is no host {given}. They run from 1 to {hosts}."))?;
        }
        test(&scenario, &placed)
    };
    Ok(Expects::Construction { format, solution, spoiled, check: Box::new(check) })
}

pub fn fit_in_memory(scenario: &Scenario) -> Result<Task> {
    let all = placements(scenario)?;
    let expects =
        placing(scenario, &all, |scenario, machines| scenario.overflow(machines).map_or(Ok(()), Err))?;
    let (model, memory) = (&scenario.model, scenario.hosts[0].memory);
    let data = |machine: &Machine| number(scenario.machine_memory(machine) - model.machine_reserve);
    let rows = all[0].iter().zip(labels(&all[0])).map(|(machine, label)| vec![label, data(machine)]);
    Ok(Task {
        prompt: Why::new(format!(
            "There are {} hosts of {} GiB. Each keeps {} GiB for itself, and each machine needs {} GiB besides its processes’ memory. Place these machines so that no host runs out.",
            scenario.hosts.len(),
            number(memory),
            number(model.host_reserve),
            number(model.machine_reserve)
        ))
        .table(Table::new(["Machine", "Its processes’ memory (GiB)"], rows)),
        hint: "Place the largest machines first, then fill each gap with the largest that still fits.".into(),
        working: Why::new(format!(
            "A host has {} GiB to give, and each machine takes {} more than the table says. One placement that keeps within that is {}.",
            number(memory - model.host_reserve),
            number(model.machine_reserve),
            expects.solution()
        )),
        expects,
    })
}

fn crossings(scenario: &Scenario, machines: &[Machine]) -> std::result::Result<usize, String> {
    let (census, cores) = (Census::of(scenario, machines), scenario.hosts[0].cores);
    match census.processes.iter().position(|&processes| processes > cores) {
        Some(host) => Err(format!(
            "Host {} would carry {} processes on {cores} cores.",
            host + 1,
            census.processes[host]
        )),
        None => Ok(census.groups.iter().map(|group| group.sent).sum()),
    }
}

pub fn short_ring(scenario: &Scenario) -> Result<Task> {
    let all = placements(scenario)?;
    let is_a_ring = scenario.jobs.len() == 1 && scenario.jobs[0].messages == Pattern::Ring;
    let fewest =
        all.iter().filter_map(|machines| crossings(scenario, machines).ok()).min().filter(|_| is_a_ring);
    let fewest = fewest.ok_or_else(|| unsuitable("one job in a ring, whose machines fit the cores"))?;
    let expects = placing(scenario, &all, move |scenario, machines| match crossings(scenario, machines)? {
        count if count > fewest => {
            let names = labels(machines);
            let hops = (0..machines.len()).map(|from| (from, (from + 1) % machines.len()));
            let crossing = hops.filter(|&(from, to)| machines[from].host != machines[to].host);
            Err(format!(
                "That crosses the network {count} times: {}.",
                listed(crossing.map(|(from, to)| format!("{} to {}", names[from], names[to])))
            ))
        }
        _ => Ok(()),
    })?;
    let rows = all[0]
        .iter()
        .zip(labels(&all[0]))
        .map(|(machine, label)| vec![label, machine.processors.to_string()]);
    Ok(Task {
        prompt: Why::new(format!(
            "A message goes round these machines in order, and from the last back to the first. Place them on {} hosts of {} cores, so that every \
             process has a core and at most {fewest} hops go between hosts.",
            scenario.hosts.len(),
            scenario.hosts[0].cores
        ))
        .table(Table::new(["Machine", "Processes"], rows)),
        hint: "Keep neighbours together. The last machine and the first are neighbours too.".into(),
        working: Why::new(format!(
            "Cut the ring into as few arcs as will fit the hosts: each cut is one hop between hosts. The fewest is {fewest}, as in {}.",
            expects.solution()
        )),
        expects,
    })
}
