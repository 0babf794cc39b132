//! The working behind a queue's load and a job's time.

use allot_exact::{Ratio, float};
use allot_lab::words::{counted, number, percent, tex};
use allot_lab::{Table, Why};
use allot_sim::Estimate;

use crate::formulas::{self, Prediction};
use crate::grid::{Grid, Kind};
use crate::load::{Basis, Load, State};
use crate::report::Little;
use crate::simulation::Routing;
use crate::simulation::measure::Measured;
use crate::study::Steady;
use crate::times::Times;

pub fn decimal(ratio: &Ratio) -> String {
    tex(float(ratio))
}

pub fn seconds(value: f64) -> String {
    format!("{} s", number(value))
}

pub fn queue(grid: &Grid, loads: &[Load], index: usize) -> Why {
    let (queue, load, scenario) = (&grid.queues[index], &loads[index], grid.scenario);
    let (name, manager) = (&queue.name, &grid.managers[queue.manager]);
    if load.basis == Basis::Measured {
        return measured_queue(grid, load, index);
    }
    let modules = counted(manager.modules as usize, "module", "modules");
    let (has, rate) = match queue.kind {
        Kind::Upper => (
            counted(manager.children.len(), "child", "children")
                + ", and the more it has the slower it works",
            format!(r"\frac{{C}}{{k}} = \frac{{{}}}{{{}}}", decimal(&scenario.c2), manager.children.len()),
        ),
        Kind::FirstLevel => (
            modules + " to look after, and the more it has the slower it works",
            format!(r"\frac{{C_1}}{{m}} = \frac{{{}}}{{{}}}", decimal(&scenario.c1), manager.modules),
        ),
        Kind::Cluster => {
            (modules, format!(r"m v = {} \cdot {}", manager.modules, decimal(&scenario.module_rate)))
        }
    };
    let capacity = decimal(&queue.capacity);
    let why = Why::new(source(grid, loads, index))
        .text(format!("{name} has {has}. The jobs that it can do in a second, μ, and its load, ρ, are:"))
        .formula(format!(r"\mu = {rate} = {capacity}"))
        .formula(format!(r"\rho = \frac{{{}}}{{{capacity}}} = {}", tex(load.flow), tex(load.utilisation)));
    match load.state {
        State::Overloaded => why.text(format!(
            "That is above 1, so it is overloaded. Its queue gains {} jobs every second, for ever.",
            number(load.flow - float(&queue.capacity))
        )),
        State::Critical => why.text(
            "That is exactly 1, so it is critical. Time that it spends idle can never be made up, and so, unless every \
             time is constant, its queue wanders upwards like the square root of time and has no mean.",
        ),
        State::Stable => stay(why.text("That is below 1, so it is stable."), grid, loads, index),
    }
}

fn source(grid: &Grid, loads: &[Load], index: usize) -> String {
    let (name, flow) = (&grid.queues[index].name, number(loads[index].flow));
    let Some(above) = grid.above(index) else {
        return format!("Every job enters at {name}: {flow} a second.");
    };
    let (parent, load, ways) = (&grid.queues[above], &loads[above], grid.below(above).len());
    let passes = match load.state {
        State::Overloaded => {
            format!(
                "is overloaded, and passes on only the {} jobs a second that it can handle",
                number(float(&parent.capacity))
            )
        }
        _ => format!("passes on {} jobs a second", number(load.flow)),
    };
    match (ways, loads[index].basis) {
        (1, _) => format!("{} {passes}, all to {name}.", parent.name),
        (_, Basis::Exact) => {
            format!("{} {passes}. Shared among {ways} children, that is {flow} for {name}.", parent.name)
        }
        _ => format!(
            "{} {passes}. Shortest-queue routing among unlike branches has no formula, so {flow} for {name} is an \
             estimate. A full branch is avoided, so the branches can run short only all together.",
            parent.name
        ),
    }
}

fn stay(why: Why, grid: &Grid, loads: &[Load], index: usize) -> Why {
    let Some(stay) = formulas::stays(grid, loads)[index] else { return why };
    let (queue, load) = (&grid.queues[index], &loads[index]);
    let (service, spare) = (tex(queue.service_time()), tex(float(&queue.capacity) * load.spare));
    let chance = formulas::chance_of_waiting(queue.servers, load);
    let factor = match grid.times(index) {
        Times::Exponential => String::new(),
        times => format!(r" \cdot \frac{{1 + {}}}{{2}}", tex(times.variability(grid.scenario))),
    };
    why.text(format!(
        "With Poisson arrivals, {} of jobs have to wait. The mean stay is the service, plus that chance over the \
         jobs a second to spare{}:",
        percent(chance),
        if factor.is_empty() { "" } else { ", scaled for how much the service varies" }
    ))
    .formula(format!(r"W = {service} + \frac{{{}}}{{{spare}}}{factor} = {} \text{{ s}}", tex(chance), tex(stay.plain)))
    .text(if stay.exact {
        "For this queue the formula is exact.".into()
    } else {
        format!("For this queue the formula is not exact. Allowing for the rhythm of its arrivals gives about {}.", seconds(stay.refined))
    })
}

fn measured_queue(grid: &Grid, load: &Load, index: usize) -> Why {
    let queue = &grid.queues[index];
    let verdict = match (queue.kind, load.state) {
        (Kind::Cluster, State::Stable) => {
            "A full cluster sends jobs away, and together the clusters have modules to spare, so it is stable."
        }
        (Kind::Cluster, _) => "Even all together, the clusters have no modules to spare.",
        (_, State::Stable) => "That is clearly below 100%, so it is stable.",
        (_, State::Critical) => "This run cannot tell that from 100%, so it counts as critical.",
        (_, State::Overloaded) => "That is clearly above 100%, so it is overloaded.",
    };
    Why::new("When jobs enter at the clusters, chance decides how many are sent up, so loads are measured in the simulation.")
        .text(format!(
            "After the warm-up and any healing, {} received {} jobs a second, which is work for {} of its time.",
            queue.name,
            number(load.flow),
            percent(load.utilisation)
        ))
        .text(verdict)
}

pub fn prediction(grid: &Grid, prediction: &Prediction) -> Why {
    let scenario = grid.scenario;
    let rows =
        prediction.tiers.iter().enumerate().map(|(tier, &time)| vec![grid.tier_name(tier), number(time)]);
    let why = Why::new(
        "A job’s response time is the sum of its stays on the way down. The formulas take each queue alone.",
    )
    .table(Table::new(
        ["Where", "Seconds"],
        rows.chain([vec!["In all".into(), number(prediction.response)]]),
    ));
    let all_exponential =
        [scenario.arrival_times, scenario.handling_times, scenario.run_times] == [Times::Exponential; 3];
    let refined = seconds(prediction.refined);
    why.text(match scenario.routing {
        _ if prediction.exact => "Every queue here sees a Poisson stream, as in a Jackson network, so the sum is exact.".into(),
        Routing::Cyclic if all_exponential => format!(
            "The root’s figure is exact. Below it, taking turns makes arrivals smoother than Poisson, so the formulas \
             overestimate. Allowing for that gives about {refined}."
        ),
        _ => format!(
            "The formulas assume Poisson arrivals at every queue, which these times do not give, so the sum is only a \
             guide. Allowing for the rhythm of the arrivals gives about {refined}."
        ),
    })
}

pub fn response(measured: &Measured, steady: &Steady) -> Why {
    let Estimate { mean, low, high } = steady.response;
    let why = Why::new(format!(
        "The grid starts empty, so the first {} of the {} jobs have it too easy and are left out. The rest took {} on average.",
        number(measured.warm_up_jobs().into()),
        number(measured.accounts.arrived.into()),
        seconds(mean)
    ))
    .text(format!(
        "One slow job is followed by others, so single jobs are not independent. They are cut into {} long batches, and \
         the spread of the batches’ means gives the 95% interval, from {} to {}.",
        steady.batches,
        seconds(low),
        seconds(high)
    ));
    match steady.jobs_needed {
        None => why,
        Some(needed) => why.text(format!(
            "This run is too short for such slow-moving queues: the mean is likely to be low, and the interval may miss. \
             It would take about {} jobs.",
            number(needed)
        )),
    }
}

pub fn little(grid: &Grid, measured: &Measured, steady: &Steady) -> Little {
    let (stream, response) = (grid.scenario.arrival_rate.to_float(), steady.response);
    let counted = measured.population(steady.batches);
    let implied =
        Estimate { mean: stream * response.mean, low: stream * response.low, high: stream * response.high };
    let verdict = if counted.low <= implied.high && implied.low <= counted.high {
        "They agree within their intervals."
    } else {
        "They differ by more than their intervals, as can happen in a short run."
    };
    let finding = format!(
        "Counting heads finds {} jobs in the grid on average. The arrival rate times the mean response is {}. {verdict}",
        number(counted.mean),
        number(implied.mean)
    );
    let why = Why::new(
        "Let every job pay a coin for each second that it spends in the grid. With L jobs inside, the grid takes L coins a \
         second. It also takes W coins from each of the λ jobs that come each second. So in any stable system:",
    )
    .formula(format!(r"L = \lambda W = {} \cdot {} = {}", tex(stream), tex(response.mean), tex(implied.mean)))
    .text(format!(
        "The lab measures L separately, by counting the jobs at 180 moments after the warm-up, and gets from {} to {}.",
        number(counted.low),
        number(counted.high)
    ));
    Little { counted, implied, finding, why }
}
