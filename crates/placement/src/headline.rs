use allot_lab::words::{counted, number, percent};
use allot_lab::{Figure, Headline, Table, Why};

use crate::keys::Keys;
use crate::layout::Layout;
use crate::report::Outcome;
use crate::room::Room;
use crate::scenario::{Aim, Basis};

/// Differences smaller than this share are not worth a sentence.
const NOTICEABLE: f64 = 0.005;

impl Aim {
    pub(crate) fn unit(self) -> &'static str {
        match self {
            Self::Load => "cores",
            Self::Throughput => "Gflop/s",
        }
    }
}

impl Basis {
    pub(crate) fn describe(self) -> &'static str {
        match self {
            Self::ScaledKeys | Self::Keys => "as predicted from the key configurations",
            Self::Model => "by the full model",
        }
    }
}

/// To one decimal, unless that would hide a small number.
fn rounded(value: f64) -> String {
    number(if value < 1.0 { value } else { (value * 10.0).round() / 10.0 })
}

pub fn of(room: &Room, today: &Layout, best: Option<&Outcome>) -> Headline {
    let scenario = room.scenario;
    let by_job = Table::new(
        ["Job", "Processes", "φ", "Load (cores)", "Throughput (Gflop/s)"],
        today.jobs.iter().zip(&scenario.jobs).enumerate().map(|(index, (used, job))| {
            let (phi, processes) = (used.reading.phi, job.processes as f64);
            let figures =
                [number(processes), percent(phi), number(phi * processes), number(used.reading.throughput)];
            [scenario.job_name(index)].into_iter().chain(figures).collect()
        }),
    );
    let load = Why::new(
        "The useful load is the time that the hosts’ cores spend on the jobs’ own work. Waiting for messages, for the \
         slowest process or for the disk does not count, and nor does switching between processes. Each job adds its φ times its processes.",
    );
    let phi = Why::new("φ is the mean load of the virtual processors, which is what a performance counter shows.")
        .formula(format!(r"\varphi = \frac{{{:.2}}}{{{}}} = {:.3}", today.load, room.processes().max(1), today.phi))
        .text("A core that waits for memory looks busy to a counter, so a higher φ does not always mean a faster job.");
    let throughput = Why::new(
        "Throughput is the arithmetic that gets done each second: the work in a job’s step over the time that the step takes. \
         It is what users want, but a real cluster shows it only when a job ends, and φ can be read at any moment.",
    );
    let mut figures = vec![
        Figure::new(
            "Useful load today",
            format!("{} cores", rounded(today.load)),
            load.table(by_job.clone()),
        ),
        Figure::new("Busy share φ today", percent(today.phi), phi),
        Figure::new("Gflop/s today", rounded(today.throughput), throughput.table(by_job)),
    ];
    figures.extend(best.map(|best| {
        let value = rounded(best.layout.modelled);
        match scenario.aim {
            Aim::Load => Figure::new("Best found", format!("{value} cores"), best.why.clone()),
            Aim::Throughput => Figure::new("Best Gflop/s found", value, best.why.clone()),
        }
    }));
    if goes_by_measurements(room) {
        figures.iter_mut().for_each(|figure| figure.label += ", by the model");
    }
    Headline { finding: finding(room, today, best), figures }
}

fn goes_by_measurements(room: &Room) -> bool {
    let is_measured = room.keys.iter().flat_map(Keys::possible).any(|gauge| gauge.is_own);
    is_measured && room.scenario.basis != Basis::Model && room.left_out.is_empty()
}

fn finding(room: &Room, today: &Layout, best: Option<&Outcome>) -> String {
    let (scenario, aim) = (room.scenario, room.scenario.aim);
    if let Some(fault) = &today.fault {
        return format!("This is impossible. {fault}");
    }
    let standing = match aim {
        Aim::Load => format!(
            "keep {} of {} usefully busy",
            rounded(today.load),
            counted(scenario.cores(), "core", "cores")
        ),
        Aim::Throughput => format!("do {} Gflop/s", rounded(today.throughput)),
    };
    let opening = match &room.left_out[..] {
        [] => format!("Today’s machines {standing}"),
        all if room.processes() == 0 => {
            return format!("{} cannot fit. {}", scenario.job_name(all[0].job), all[0].reason);
        }
        [one] => format!("{} cannot fit. The rest {standing}", scenario.job_name(one.job)),
        many => format!("{} jobs cannot fit. The rest {standing}", many.len()),
    };
    let Some(best) = best else { return opening + "." };
    if goes_by_measurements(room) {
        // The model has no standing to overrule a real measurement.
        let (now, unit) = (rounded(today.fitness), aim.unit());
        return format!(
            "By your measurements today’s machines give {now} {unit}, and {} reaches {}.",
            best.method.name(),
            rounded(best.fitness)
        );
    }
    let (name, found) = (best.method.name(), best.layout.modelled);
    let (gain, speed) = (found / today.modelled - 1.0, best.layout.throughput / today.throughput - 1.0);
    if gain > NOTICEABLE {
        let work = match aim {
            Aim::Load if speed > NOTICEABLE => format!(" and gets {} more work done", percent(speed)),
            Aim::Load if speed < -NOTICEABLE => format!(", yet gets {} less work done", percent(-speed)),
            _ => String::new(),
        };
        format!("{opening}; {name} reaches {}{work}.", rounded(found))
    } else if gain < -NOTICEABLE && best.fitness > today.fitness {
        format!(
            "{opening}; misled by the prediction, {name} prefers a configuration that gives {}.",
            rounded(found)
        )
    } else if gain < -NOTICEABLE {
        format!("{opening}, which beats the {} of {name}.", rounded(found))
    } else {
        format!("{opening}, and no search does noticeably better.{}", fastest_key(room).unwrap_or_default())
    }
}

/// For a job that has the room to itself, as in the paper's experiments.
fn fastest_key(room: &Room) -> Option<String> {
    let [keys] = &room.keys[..] else { return None };
    let (fastest, busiest) =
        (keys.best_by(|reading| reading.throughput)?.key, keys.best_by(|reading| reading.phi)?.key);
    Some(if fastest == busiest {
        format!(" {fastest:?} is the fastest key.")
    } else {
        format!(" {busiest:?} has the highest φ, yet {fastest:?} is faster.")
    })
}
