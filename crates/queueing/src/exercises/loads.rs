//! Exercises on the loads and times of a given tree.

use allot_exact::{Exact, Ratio, float};
use allot_lab::exercise::{Expects, Task};
use allot_lab::words::{number, tex};
use allot_lab::{Result, Why};
use allot_sim::Random;
use rand::RngExt;

use super::{plain, setting, unsuitable};
use crate::explain::{self, decimal};
use crate::formulas;
use crate::grid::{Grid, ROOT};
use crate::load::{self, State};
use crate::scenario::Scenario;
use crate::tree::Tree;

/// A root over equal clusters, stable below the root, with the root's load in the given range.
pub fn flat(random: &mut Random, root_load: std::ops::Range<f64>) -> Scenario {
    loop {
        let (clusters, modules, each) =
            (random.random_range(2..=6), 5 * random.random_range(2..=6), 5 * random.random_range(2..=10));
        let (handled, root) = (each + 5 * random.random_range(1..=4), 10 * random.random_range(2..=40));
        let rates = [clusters * each, 2, handled * modules, root * clusters].map(i64::from);
        let clusters_are_busy = (modules * 3 / 2..2 * modules).contains(&each);
        if clusters_are_busy && root_load.contains(&(f64::from(clusters * each) / f64::from(root))) {
            let tree = Some(Tree::regular(&[clusters], &mut || modules));
            return Scenario { tree, jobs: 1000 * random.random_range(6..=30), ..Scenario::new(rates) };
        }
    }
}

pub fn near_the_edge(random: &mut Random) -> Scenario {
    let root_load = [0.8..0.99, 0.999..1.001, 1.01..1.2][random.random_range(0..3_u32) as usize].clone();
    flat(random, root_load)
}

/// Sets a task on a root over equal clusters. In its grid, queue 1 is a first-level manager.
fn on_flat_tree(scenario: &Scenario, task: fn(&Grid, Why) -> Result<Task>) -> Result<Task> {
    let plain = plain(scenario)?;
    let children = scenario.tree.as_ref().map_or(&[][..], Tree::children);
    let size = children.first().and_then(|first| first.modules);
    let size = size.filter(|_| children.iter().all(|child| child.modules == size));
    let size = size.ok_or_else(|| unsuitable("a root over equal clusters"))?;
    let grid = Grid::new(&plain, &Tree::regular(&[children.len() as u32], &mut || size))?;
    let shape =
        format!("The root has {} first-level managers under it, with {size} modules each.", children.len());
    task(&grid, setting(&plain).text(shape))
}

pub fn first_level_load(scenario: &Scenario) -> Result<Task> {
    on_flat_tree(scenario, |grid, prompt| {
        let (flow, capacity) = (&load::flows(grid)[1].0, &grid.queues[1].capacity);
        let slips = vec![
            (
                &grid.scenario.arrival_rate.0 / capacity,
                "Each first-level manager gets only its share of the stream.".into(),
            ),
            (
                flow / &grid.queues[grid.managers.len()].capacity,
                "That is the load of the modules, not of their manager.".into(),
            ),
            (capacity / flow, "That is upside down: a load is what arrives over what can be handled.".into()),
        ];
        Ok(Task {
            prompt: prompt.text("What is the load of each first-level manager?"),
            expects: Expects::Number { value: flow / capacity, within: 0.005, slips },
            hint: "Divide the jobs that reach one manager each second by the jobs that it can handle.".into(),
            working: explain::queue(grid, &load::loads(grid), 1),
        })
    })
}

pub fn root_state(scenario: &Scenario) -> Result<Task> {
    on_flat_tree(scenario, |grid, prompt| {
        let loads = load::loads(grid);
        let reason = format!(
            "The root can handle {} jobs a second. Compare that with what arrives.",
            grid.queues[ROOT].capacity
        );
        let options = [
            (State::Stable, "It settles round a steady mean"),
            (State::Critical, "It wanders ever higher, like the square root of time"),
            (State::Overloaded, "It grows in proportion to time"),
        ];
        let verdict = |state| if state == loads[ROOT].state { Ok(()) } else { Err(reason.clone()) };
        Ok(Task {
            prompt: prompt.text("What does the root’s queue do in the long run?"),
            expects: Expects::Choice(options.map(|(state, option)| (option.into(), verdict(state))).to_vec()),
            hint: "Find the root’s load. Below 1, exactly 1 and above 1 are three different cases.".into(),
            working: explain::queue(grid, &loads, ROOT),
        })
    })
}

pub fn backlog(scenario: &Scenario) -> Result<Task> {
    on_flat_tree(scenario, |grid, prompt| {
        let (stream, handled) = (&grid.scenario.arrival_rate.0, &grid.queues[ROOT].capacity);
        if stream <= handled {
            return Err(unsuitable("an overloaded root"));
        }
        let jobs = Ratio::from(grid.scenario.jobs);
        let left = &jobs * (stream - handled) / stream;
        let slips = vec![
            (&jobs - &left, "That is how many the root has passed on.".into()),
            (
                stream - handled,
                "That is what the queue gains in one second. For how many seconds do jobs arrive?".into(),
            ),
        ];
        let [count, stream, handled, answer] = [&jobs, stream, handled, &left].map(decimal);
        Ok(Task {
            prompt: prompt.text(format!(
                "About how many jobs are waiting at the root when job number {} arrives?",
                number(float(&jobs))
            )),
            expects: Expects::Number { value: left.round().into(), within: 10.0, slips },
            hint: "Work out how long those jobs take to arrive, and how many the root handles in that time."
                .into(),
            working: explain::queue(grid, &load::loads(grid), ROOT)
                .text("Multiply that gain by the time that the jobs take to arrive:")
                .formula(format!(r"({stream} - {handled}) \cdot \frac{{{count}}}{{{stream}}} = {answer}")),
        })
    })
}

/// The exact stays at the root and at a first-level manager, and a cluster's to the millisecond.
fn stays(grid: &Grid) -> Result<[Ratio; 3]> {
    let (flows, loads) = (load::flows(grid), load::loads(grid));
    let cluster = formulas::stays(grid, &loads)[grid.managers.len()].filter(|_| load::all_stable(&loads));
    let cluster = cluster.ok_or_else(|| unsuitable("a stable tree"))?;
    let rounded = Exact::from_float((cluster.plain * 1000.0).round() / 1000.0)
        .map_err(|_| unsuitable("shorter waits"))?;
    let at_manager = |queue: usize| Ratio::ONE / (&grid.queues[queue].capacity - &flows[queue].0);
    Ok([at_manager(ROOT), at_manager(1), rounded.0])
}

pub fn response_time(scenario: &Scenario) -> Result<Task> {
    on_flat_tree(scenario, |grid, prompt| {
        let [root, first, cluster] = stays(grid)?;
        let (total, children) = (&root + &first + &cluster, Ratio::from(grid.managers[ROOT].children.len()));
        let handling = Ratio::ONE / &grid.queues[ROOT].capacity + Ratio::ONE / &grid.queues[1].capacity;
        let slips = vec![
            (handling + &cluster, "That counts the handling but not the waiting before it.".into()),
            (
                &root + &first * children + &cluster,
                "A job visits only one of the first-level managers.".into(),
            ),
        ];
        let flows = load::flows(grid);
        let term = |queue: usize| {
            format!(r"\frac{{1}}{{{} - {}}}", decimal(&grid.queues[queue].capacity), decimal(&flows[queue].0))
        };
        Ok(Task {
            prompt: prompt.text(format!(
                "Routing is random and times are exponential, so each manager is an M/M/1 queue. A job spends {} s in its \
                 cluster on average. What is its mean response time, in seconds, from the root to the end?",
                float(&cluster)
            )),
            working: Why::new("Add the stays at the root, at one first-level manager and in the cluster.")
                .formula(format!("W = {} + {} + {} = {}", term(ROOT), term(1), decimal(&cluster), decimal(&total))),
            expects: Expects::Number { value: total, within: 0.002, slips },
            hint: "A job’s mean stay at an M/M/1 queue is 1/(μ − λ), with that queue’s own μ and λ.".into(),
        })
    })
}

pub fn littles_law(scenario: &Scenario) -> Result<Task> {
    on_flat_tree(scenario, |grid, prompt| {
        let ([.., stay], flow) = (stays(grid)?, &load::flows(grid)[1].0);
        let (present, running) = (flow * &stay, flow / &grid.scenario.module_rate.0);
        let slips = vec![
            (
                &grid.scenario.arrival_rate.0 * &stay,
                "That is the number in all the clusters together.".into(),
            ),
            (running.clone(), "That counts the jobs that are running, but not those that wait.".into()),
        ];
        Ok(Task {
            prompt: prompt.text(format!(
                "A job spends {} s in its cluster on average, waiting and running. How many jobs does one cluster hold on average?",
                float(&stay)
            )),
            working: Why::new("Little’s law holds for any part of a stable system, with that part’s own arrival rate.")
                .formula(format!(r"L = \lambda W = {} \cdot {} = {}", decimal(flow), tex(float(&stay)), decimal(&present)))
                .text(format!("Of those, {} are running and the rest are waiting.", number(float(&running)))),
            expects: Expects::Number { value: present, within: 0.05, slips },
            hint: "Use L = λW, where λ is the stream that reaches this one cluster.".into(),
        })
    })
}
