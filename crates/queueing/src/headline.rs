use allot_exact::float;
use allot_lab::words::{counted, interval, number, percent, tex};
use allot_lab::{Figure, Headline, Table, Why};

use crate::design::Design;
use crate::explain::{self, seconds};
use crate::grid::Grid;
use crate::healing::Change;
use crate::load::{self, State};
use crate::rules::{Rule, levels};
use crate::scenario::{Mode, Scenario};
use crate::simulation::Routing;
use crate::study::{Study, pooled};
use crate::times::Times;

/// `design` is given when the tree is the designed one.
pub fn of(
    grid: &Grid,
    study: &Study,
    capacity: Option<f64>,
    design: Option<&Design>,
    rules: &[Rule],
) -> Headline {
    let worst = load::bottleneck(&study.loads);
    let (name, share, why) = bottleneck(grid, study, worst);
    let bottleneck = Figure::new(format!("Bottleneck: {name}"), share, why);
    let last = match (design.zip(rules.last()), capacity) {
        (Some((design, rule)), Some(_)) => {
            Figure::new("Fewest levels", design.fewest_levels, rule.why.clone())
        }
        (_, Some(capacity)) => most_carried(grid, capacity),
        (_, None) => lost(study),
    };
    let third = match &study.prediction {
        Some(prediction) => {
            let label = if prediction.exact { "By formula, exact" } else { "By formula, rough" };
            Figure::new(label, seconds(prediction.response), explain::prediction(grid, prediction))
        }
        None => backlog(grid, study),
    };
    let finding = match design.filter(|_| grid.scenario.mode == Mode::Centralised) {
        Some(design) => designed(grid.scenario, design),
        None => finding(grid, study, worst),
    };
    Headline { finding, figures: vec![bottleneck, response(study), third, last] }
}

/// Its name, its load and the working. Clusters that share their work are a bottleneck only together.
fn bottleneck(grid: &Grid, study: &Study, worst: usize) -> (String, String, Why) {
    if grid.scenario.mode == Mode::Centralised || worst < grid.managers.len() {
        return (
            grid.queues[worst].name.clone(),
            study.loads[worst].written(),
            explain::queue(grid, &study.loads, worst),
        );
    }
    let pool = pooled(grid, &study.incidents);
    let why = Why::new("A full cluster sends jobs to the others, so one may be kept busy all the time and still be stable. What counts is the load on all N modules within reach, taken together:")
.formula(format!(r"\rho = \frac{{\lambda}}{{N v}} = \frac{{{}}}{{{}}} = {}", tex(pool.flow), tex(pool.flow / pool.utilisation), tex(pool.utilisation)));
    ("the modules".into(), pool.written(), why)
}

pub fn without_a_tree(scenario: &Scenario, reason: String, rules: &[Rule]) -> Headline {
    let [stream, module, target] =
        [&scenario.arrival_rate, &scenario.module_rate, &scenario.target_utilisation]
            .map(|rate| rate.to_float());
    let why = |rule: Option<&Rule>| rule.map_or_else(|| Why::new(&reason), |rule| rule.why.clone());
    let modules =
        (&scenario.arrival_rate.0 / &scenario.module_rate.0 / &scenario.target_utilisation.0).ceil();
    let modules = Figure::new("Modules needed", number(float(&modules.into())), why(rules.first()));
    let figures = match rules.get(2) {
        Some(root) => Figure::new("Least C for any tree", number(2.0 * stream / target), why(Some(root))),
        None => Figure::new("Modules at work", number(stream / module), why(None)),
    };
    Headline { figures: vec![modules, figures], finding: reason }
}

fn designed(scenario: &Scenario, design: &Design) -> String {
    let modules = counted(design.modules_each as usize, "module", "modules");
    let (stream, target) = (number(scenario.arrival_rate.to_float()), scenario.target_utilisation.to_float());
    let tree = match design.fan_outs.iter().product::<u32>() {
        1 => format!("one cluster of {modules} and no upper manager"),
        clusters => format!(
            "{} clusters of {modules} under {}",
            number(clusters.into()),
            levels(design.fewest_levels)
        ),
    };
    let aside = match design.levels_by_rule {
        by_rule if by_rule == design.fewest_levels => String::new(),
        by_rule => format!(", where the paper’s rule 4 says {by_rule}"),
    };
    format!(
        "To carry {stream} jobs a second with no load above {}, the shallowest tree has {tree}{aside}.",
        percent(target)
    )
}

fn finding(grid: &Grid, study: &Study, worst: usize) -> String {
    let (queue, load) = (&grid.queues[worst], &study.loads[worst]);
    let (name, share, _) = bottleneck(grid, study, worst);
    let is_alike = |&other: &usize| {
        other != worst
            && (study.loads[other].state, study.loads[other].utilisation) == (load.state, load.utilisation)
    };
    let alike: Vec<usize> = (0..study.loads.len()).filter(is_alike).collect();
    let subject = match alike[..] {
        [] => format!("{name} is"),
        [other] => format!("{name} and {} are", grid.queues[other].name),
        _ => format!("{name} and {} are", counted(alike.len(), "other queue", "other queues")),
    };
    let scenario = grid.scenario;
    let is_clockwork =
        [scenario.arrival_times, scenario.handling_times, grid.times(worst)] == [Times::Constant; 3];
    let failures = study.incidents.iter().filter(|incident| incident.change == Change::Fails).count();
    let after = format!("After {} no job is lost", counted(failures, "failure", "failures"));
    let pool = pooled(grid, &study.incidents);
    match (grid.scenario.mode, load.state) {
        (Mode::Centralised, State::Stable) if alike.len() + 1 == study.loads.len() => {
            format!("Every queue is stable, and all are equally busy, at a load of {share}.")
        }
        (Mode::Centralised, State::Stable) if !alike.is_empty() => {
            format!("Every queue is stable. {subject} the busiest, each at a load of {share}.")
        }
        (Mode::Centralised, State::Critical) if is_clockwork => format!(
            "{subject} critical: at a load of exactly 1, only perfectly regular times keep a queue short."
        ),
        (Mode::Centralised, State::Stable) => {
            format!("Every queue is stable. The bottleneck is {name}, at a load of {share}.")
        }
        (Mode::Centralised, State::Critical) => {
            format!(
                "{subject} critical: at a load of exactly 1 a queue never settles, but wanders ever higher."
            )
        }
        (Mode::Centralised, State::Overloaded) => format!(
            "{name} is overloaded: {} jobs a second reach it and it can do {}, so its queue grows without end.",
            number(load.flow),
            number(float(&queue.capacity))
        ),
        (_, State::Stable) if failures > 0 => format!("{after}, and the healed tree is stable."),
        (_, State::Stable) => format!(
            "The clusters share out the work, and every queue is stable. The bottleneck is {name}, at a load of {share}."
        ),
        (_, state) => {
            let trouble = match state {
                _ if pool.state != State::Stable => {
                    format!("the modules cannot keep up: together they have a load of {}", pool.written())
                }
                State::Critical => format!("{name} is on the edge, at a measured load of {share}"),
                _ => format!("{name} is overloaded, at a measured load of {share}"),
            };
            if failures > 0 {
                format!("{after}, but {trouble}.")
            } else {
                format!("Jobs enter at the clusters, but {trouble}.")
            }
        }
    }
}

fn response(study: &Study) -> Figure {
    let Some(steady) = &study.steady else {
        let mean = seconds(study.measured.plain_mean());
        if load::all_stable(&study.loads) {
            let why = "A failure is a passing upset, so there is no steady state to estimate. This is the plain mean over every job.";
            return Figure::new("Response in this run", mean, Why::new(why));
        }
        let why = Why::new("A queue that is not stable has no long-run mean: the longer the run, the longer the wait.")
            .text(format!("The jobs of this run took {mean} on average. Simulate four times as many and see that figure grow."));
        return Figure::new("Mean response", "None", why);
    };
    let value = interval(steady.response.mean, steady.response.high, &number);
    let label =
        if steady.jobs_needed.is_some() { "Mean response (s), short run" } else { "Mean response (s)" };
    Figure::new(label, value, explain::response(&study.measured, steady))
}

fn backlog(grid: &Grid, study: &Study) -> Figure {
    let measured = &study.measured;
    let mut why = Why::new(format!(
        "The last of the {} jobs arrived after {}. At that moment {} were waiting in some queue.",
        number(measured.accounts.arrived.into()),
        seconds(measured.end),
        number(measured.accounts.waiting.into())
    ));
    let worst = load::bottleneck(&study.loads);
    let (queue, load) = (&grid.queues[worst], &study.loads[worst]);
    if load.state == State::Overloaded && grid.scenario.mode == Mode::Centralised {
        let gain = load.flow - float(&queue.capacity);
        let expected = gain * f64::from(measured.accounts.arrived) / grid.scenario.arrival_rate.to_float();
        why = why.text(format!(
            "{} falls behind by {} jobs a second, so about {} are expected there. This run left {}.",
            queue.name,
            number(gain),
            number(expected.round()),
            number(measured.queues[worst].waiting_at_end.into())
        ));
    }
    if !grid.scenario.routes_blindly() {
        why = why.text("There is no formula for the response time here, because a job’s way depends on the queues that it meets.");
    }
    Figure::new("Waiting at the end", number(measured.accounts.waiting.into()), why)
}

fn most_carried(grid: &Grid, capacity: f64) -> Figure {
    let rule = match grid.scenario.routing {
        Routing::ShortestQueue => {
            "Shortest-queue routing steers round a full branch, so a manager’s children carry the sum of what each can."
        }
        _ => {
            "Every child gets an equal share, so a manager’s children carry only what the weakest can, times their number."
        }
    };
    let why = Why::new(format!(
        "At {} jobs a second some queue reaches a load of 1. Any slower stream is stable.",
        number(capacity)
    ))
    .text("A branch carries the lesser of what its manager can handle and what lies below it can take.")
    .text(rule);
    Figure::new("Stable below (jobs/s)", number(capacity), why)
}

fn lost(study: &Study) -> Figure {
    let accounts = study.measured.accounts;
    let (arrived, finished) = (accounts.arrived, accounts.finished_at_last);
    let mut why = Why::new(format!("{} jobs arrived, and {} ran to their end.", number(arrived.into()), number(finished.into())))
        .text("Whoever sends a job keeps a copy, so the manager that takes over from a failed one gets all of its jobs.");
    if !study.incidents.is_empty() {
        let rows =
            study.incidents.iter().map(|incident| vec![seconds(incident.time), incident.story.clone()]);
        why = why.table(Table::new(["When", "What happens"], rows));
    }
    Figure::new("Jobs lost", number(f64::from(arrived) - f64::from(finished)), why)
}
