use allot_lab::words::{counted, duration, listed};
use allot_lab::{Figure, Headline, Table, Why};

use crate::ranking::{Criterion, Ranked};
use crate::report::Report;

pub fn of(report: &Report) -> Headline {
    let best = &report.ranking[0];
    let figure = |label: &str, by: Criterion, meaning: &str| {
        let line =
            |ranked: &Ranked| vec![ranked.plan.name.clone(), by.written(ranked.plan.values()[by as usize])];
        let why = Why::new(meaning)
            .text(format!(
                "The figure shown is that of {}, the best plan by all the weights together.",
                best.plan.name
            ))
            .table(Table::new(["Plan", label], report.ranking.iter().map(line)));
        Figure::new(label, by.written(best.plan.values()[by as usize]), why)
    };
    let mut total = String::from("The total time runs from the first submission to the last completion.");
    if report.jobs > report.refused {
        total +=
            &format!(" No schedule of these jobs could take less than {}.", duration(report.makespan_bound));
    }
    let winner = match &winners(&report.ranking)[..] {
        few @ ([_] | [_, _]) => listed(few),
        several => format!("{} tie", several.len()),
    };
    let mut figures = vec![
        Figure::new("Best plan", winner, best.why.clone()),
        figure("Total time", Criterion::Makespan, &total),
        figure(
            "Mean wait",
            Criterion::MeanWait,
            "A job waits from its submission until it gets its processors. Refused jobs are not counted.",
        ),
        figure(
            "Idle share",
            Criterion::IdleShare,
            "This is the part of processors × total time in which nothing is computed. A processor that waits for data is idle.",
        ),
    ];
    if report.ranking.len() == 1 {
        figures.remove(0);
    }
    Headline { finding: finding(report), figures }
}

fn finding(report: &Report) -> String {
    if report.jobs > 0 && report.refused == report.jobs {
        return "Every job is refused, since no cluster meets its requirements.".into();
    }
    let refusals = match report.refused {
        0 => String::new(),
        count => format!("; {} refused", counted(count, "job is", "jobs are")),
    };
    format!("{}{refusals}.", comparison(&report.ranking))
}

fn winners(ranking: &[Ranked]) -> Vec<&String> {
    ranking.iter().filter(|ranked| ranked.place == 1).map(|ranked| &ranked.plan.name).collect()
}

fn comparison(ranking: &[Ranked]) -> String {
    let (best, worst) = (&ranking[0], &ranking[ranking.len() - 1]);
    let winners = winners(ranking);
    let [total, wait] = [best.plan.makespan, best.plan.mean_wait].map(duration);
    let winners = match winners[..] {
        [only] if ranking.len() == 1 => {
            return format!("Under {only} the pool takes {total}, and the mean wait is {wait}");
        }
        _ if worst.place == 1 => {
            return format!("The plans score alike, with {total} in all and a mean wait of {wait}");
        }
        [only] => format!("{only} scores best"),
        [_, _] | [_, _, _] => format!("{} tie for first", listed(winners)),
        _ => format!("{} plans tie for first", winners.len()),
    };
    let gain = |by: Criterion| worst.terms[by as usize] - best.terms[by as usize];
    let by = Criterion::ALL
        .into_iter()
        .fold(Criterion::Makespan, |most, by| if gain(by) > gain(most) { by } else { most });
    let [ours, theirs] = [best, worst].map(|ranked| by.written(ranked.plan.values()[by as usize]));
    format!("{winners}: the {} is {ours}, against {theirs} under {}", by.name(), worst.plan.name)
}
