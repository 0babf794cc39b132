//! Exercises whose answer is a number.

use allot_exact::{Exact, IBig, Ratio, float, fraction, tex};
use allot_lab::exercise::{Expects, Task};
use allot_lab::words::{listed, number};
use allot_lab::{Result, Table, Why};
use allot_sim::Random;
use rand::RngExt;

use super::{alike_hosts, unsuitable};
use crate::census::Census;
use crate::keys::Key;
use crate::machines::labels;
use crate::performance::{Message, Performance};
use crate::room::Room;
use crate::scenario::{Job, Machine, Pattern, Scenario};
use crate::today;

/// One job in machines of two processors, on hosts with cores to spare.
pub fn draw_machines(random: &mut Random) -> Scenario {
    let (hosts, count) = (random.random_range(2..=7), random.random_range(3..=7));
    let job = Job::new(2 * count, f64::from(random.random_range(1..=12)) / 2.0);
    let mut machines: Vec<_> =
        (0..count).map(|_| Machine { job: 0, host: random.random_range(0..hosts), processors: 2 }).collect();
    machines[1].host = (machines[0].host + 1) % hosts;
    Scenario { machines, ..Scenario::new(alike_hosts(hosts, 16, 16.0), vec![job]) }
}

pub fn draw_one_job(random: &mut Random) -> Scenario {
    let memory = [6.0, 8.0, 12.0, 16.0][random.random_range(0..4)];
    Scenario::new(alike_hosts(8, 4, memory), vec![Job::new(2 * random.random_range(3..=15), 1.0)])
}

pub fn draw_population(random: &mut Random) -> Scenario {
    let mut scenario = draw_one_job(random);
    scenario.genetic.population = random.random_range(5..=20);
    scenario.genetic.tournament = random.random_range(2..=4);
    scenario
}

pub fn count_placements(scenario: &Scenario) -> Result<Task> {
    let (machines, hosts) = (today::machines(&Room::new(scenario)?).len(), scenario.hosts.len());
    if !(1..=12).contains(&machines) {
        return Err(unsuitable("from 1 to 12 machines"));
    }
    let power = |base: usize, exponent: usize| Ratio::from(IBig::from(base).pow(exponent));
    let value = power(hosts, machines);
    Ok(Task {
        prompt: Why::new(format!(
            "A cluster has {machines} virtual machines and {hosts} hosts, each with a name of its own. Any host has room for all the machines. In how many ways can they be placed?"
        )),
        hint: "Place the machines one at a time. How many choices has each?".into(),
        working: Why::new(format!(
            "Each machine may go to any of the {hosts} hosts, whatever the others do."
        ))
        .formula(format!("{hosts}^{{{machines}}} = {value}")),
        expects: Expects::Number {
            value,
            within: 0.0,
            slips: vec![
                (
                    power(machines, hosts),
                    "That lets each host choose one machine. It is the machines that choose.".into(),
                ),
                (
                    Ratio::from(machines * hosts),
                    "That counts the ways to place just one of the machines. The choices multiply.".into(),
                ),
            ],
        },
    })
}

pub fn phi(scenario: &Scenario) -> Result<Task> {
    let machines = today::machines(&Room::new(scenario)?);
    let census = Census::of(scenario, &machines);
    if scenario.jobs.len() > 1 || scenario.jobs[0].messages != Pattern::Ring || !census.runs(scenario, 0) {
        return Err(unsuitable("one job that runs, with its messages in a ring"));
    }
    let whole_ms = |seconds: f64| (seconds * 1000.0).round().clamp(1.0, 1e9) as u64;
    let computing = whole_ms(Performance::of(scenario, &census).paces[0].computing);
    let hop = whole_ms(Message::of(&scenario.jobs[0], &scenario.model).sent);
    let crossings = census.groups.iter().map(|group| group.sent as u64).sum::<u64>();
    let with = |hops: u64| fraction(computing, computing + hops * hop);
    let rows = machines
        .iter()
        .zip(labels(&machines))
        .map(|(machine, label)| vec![label, (machine.host + 1).to_string()]);
    Ok(Task {
        prompt: Why::new("A job runs on these machines, and every process has a core to itself.")
            .table(Table::new(["Machine", "Host"], rows))
            .text(format!(
                "In each step all the processes compute for {computing} ms. Then they wait while one message goes round the machines in order, and back to \
                 the first. A hop between hosts takes {hop} ms; take a hop within a host as instant. What is φ, the share of the time that a processor is busy?"
            )),
        hint: "Count the hops at which the host changes, and remember the hop from the last machine back to the first.".into(),
        working: Why::new(format!("The host changes at {crossings} hops of the ring."))
            .formula(format!(r"\varphi = \frac{{{computing}}}{{{computing} + {crossings} \cdot {hop}}} \approx {:.3}", float(&with(crossings)))),
        expects: Expects::Number {
            value: with(crossings),
            within: 0.002,
            slips: vec![
                (with(crossings.saturating_sub(1)), "That is one hop short. Does the message get back to the first machine?".into()),
                (with(machines.len() as u64), "That charges every hop, but those within a host are instant.".into()),
            ],
        },
    })
}

pub fn largest_job(scenario: &Scenario) -> Result<Task> {
    Room::new(scenario)?;
    let (host, model, processes) = (scenario.hosts[0], &scenario.model, scenario.jobs[0].processes);
    let is_plain = scenario.hosts.iter().all(|&other| other == host);
    let machines = Key::K2.machines(scenario, 0).ok().filter(|_| is_plain);
    let machines =
        machines.ok_or_else(|| unsuitable("alike hosts, and a first job that fits on one of them"))?;
    let [memory, own, each] = [host.memory, model.host_reserve, model.machine_reserve]
        .map(|value| Exact::from_float(value).unwrap_or_default().0);
    let left = |machines: usize| &memory - &own - &each * Ratio::from(machines);
    let value = left(machines.len());
    Ok(Task {
        prompt: Why::new(format!(
            "Each host has {} cores and {} GiB, and keeps {} GiB for itself. Each machine keeps {} GiB more, and has at most 4 virtual processors. \
             A job has {processes} processes. What is the most memory, in GiB, that the whole job can have if K2, with all of it on one host, is to be possible?",
            host.cores,
            number(host.memory),
            number(model.host_reserve),
            number(model.machine_reserve)
        )),
        hint: "K2 makes each machine as large as it can. How many machines does that take?".into(),
        working: Why::new(format!(
            "K3 makes machines of {} processors, and K2 puts them all on one host.",
            listed(machines.iter().map(|machine| machine.processors))
        ))
        .formula(format!(
            r"{} - {} - {} \cdot {} = {}",
            tex(&memory),
            tex(&own),
            machines.len(),
            tex(&each),
            float(&value)
        )),
        expects: Expects::Number {
            value,
            within: 0.005,
            slips: vec![
                (left(1), "That allows for one machine, but a machine has at most 4 processors.".into()),
                (
                    left(processes),
                    "That gives each process a machine of its own, but up to 4 share one.".into(),
                ),
                (left(0), "The machines keep some memory for themselves too.".into()),
            ],
        },
    })
}

pub fn tournament(scenario: &Scenario) -> Result<Task> {
    Room::new(scenario)?;
    let (members, size) = (scenario.genetic.population, scenario.genetic.tournament);
    let value = Ratio::ONE - fraction(IBig::from(members - 1).pow(size), IBig::from(members).pow(size));
    Ok(Task {
        prompt: Why::new(format!(
            "A population has {members} members, no two equally fit. A tournament draws {size} of them at random, one after another, and may draw the \
             same one again. The fittest drawn becomes a parent. What is the chance that the parent is the best of the whole population?"
        )),
        hint: "The best wins whenever it is drawn. What is the chance that every draw misses it?".into(),
        working: Why::new("The best member loses only if all the draws miss it.").formula(format!(
            r"1 - \left(\frac{{{}}}{{{members}}}\right)^{{{size}}} \approx {:.3}",
            members - 1,
            float(&value)
        )),
        expects: Expects::Number {
            value,
            within: 0.001,
            slips: vec![
                (fraction(size, members), "That would be right if no member could be drawn twice.".into()),
                (fraction(1, members), "That is its chance in one draw, and it has several.".into()),
            ],
        },
    })
}
