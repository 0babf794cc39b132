use allot_lab::words::{interval, listed, number, percent};
use allot_lab::{Figure, Headline, Table, Why};
use allot_sim::Estimate;

use crate::experiment::{Trials, lowest};
use crate::measures::{Measure, Unit};
use crate::room::share;
use crate::scenario::Scenario;

pub fn of(scenario: &Scenario, trials: &[Trials]) -> Headline {
    let labels: Vec<String> = scenario.runs().iter().map(|run| run.label()).collect();
    let troubled = trials.iter().any(|own| own.mean(Measure::Spills) > 0.0);
    let last = if troubled { Measure::Spills } else { Measure::Imbalance };
    let figures = [Measure::MeanJobTime, Measure::MeanTaskTime, Measure::TailTaskTime, last];
    Headline {
        finding: finding(scenario, trials, &labels),
        figures: figures.map(|measure| figure(scenario, trials, &labels, measure)).into(),
    }
}

fn finding(scenario: &Scenario, trials: &[Trials], labels: &[String]) -> String {
    let measure = Measure::MeanJobTime;
    let time = |run: usize| Unit::Seconds.write(trials[run].mean(measure));
    let gap = |run: usize| trials[run].less(&trials[0], measure);
    let change = |run: usize| percent(share(gap(run).mean.abs(), trials[0].mean(measure)));
    let (first, best) = (&labels[0], lowest(trials, measure));
    let named = |holds: &dyn Fn(usize) -> bool| -> Vec<&String> {
        (0..trials.len()).filter(|&run| holds(run)).map(|run| &labels[run]).collect()
    };
    if trials.len() == 1 {
        let failures = trials[0].mean(Measure::OutOfMemory).round();
        let trouble = if failures > 1.0 {
            format!(", and {} tasks run out of memory", number(failures))
        } else {
            String::new()
        };
        return format!("Under {first} a job takes {} on average{trouble}.", time(0));
    }
    if gap(best).high < 0.0 {
        let winners = named(&|run| trials[run].less(&trials[best], measure) == Estimate::certain(0.0));
        let verb = if winners.len() == 1 { "finishes" } else { "finish" };
        let luck =
            if scenario.draws() == 1 && !scenario.streams.is_empty() { " on this one workload" } else { "" };
        return format!(
            "{} {verb} jobs {} sooner than {first}{luck}: {} against {}.",
            listed(winners),
            change(best),
            time(best),
            time(0)
        );
    }
    match &named(&|run| gap(run).low > 0.0)[..] {
        _ if best != 0 => format!(
            "{} leads {first} by {}, but a gap that small could be chance.",
            labels[best],
            change(best)
        ),
        [] => format!("No policy beats {first} here, where a job takes {} on average.", time(0)),
        slower => {
            let verb = if slower.len() == 1 { "is" } else { "are" };
            format!("No policy beats {first}’s {} a job here, and {} {verb} slower.", time(0), listed(slower))
        }
    }
}

fn figure(scenario: &Scenario, trials: &[Trials], labels: &[String], measure: Measure) -> Figure {
    let definition = measure.definition();
    let best = lowest(trials, measure);
    let write = |Estimate { mean, high, .. }| interval(mean, high, &|value| definition.unit.write(value));
    let line = |(own, label): (&Trials, &String)| {
        vec![label.clone(), write(own.estimate(measure)), write(own.less(&trials[0], measure))]
    };
    let columns = ["Policy", definition.label, &format!("Less {}’s", labels[0])];
    let why: Why = definition.why.clone().table(Table::new(columns, trials.iter().zip(labels).map(line)));
    let why = why.text(match scenario.draws() {
        _ if scenario.streams.is_empty() => "Nothing here is random, so these figures are exact.".into(),
        1 => "Only one workload was drawn, so there are no intervals. Ask for more replications to see \
             how far chance moves these figures."
            .into(),
        draws => format!(
            "Every policy met the same {draws} random workloads, and each ± is a 95% interval. The \
             differences are taken workload by workload, so the luck that both policies met cancels \
             out. A difference larger than its ± is unlikely to be chance."
        ),
    });
    let ties = |(own, _): &(&Trials, &String)| own.less(&trials[best], measure).mean == 0.0;
    let label = match &trials.iter().zip(labels).filter(ties).map(|(_, label)| label).collect::<Vec<_>>()[..]
    {
        all if all.len() == trials.len() => definition.label.into(),
        few @ ([_] | [_, _]) => format!("{}, {}", definition.label, listed(few)),
        several => format!("{}, {} runs alike", definition.label, several.len()),
    };
    Figure::new(label, definition.unit.write(trials[best].mean(measure)), why)
}
