//! The executors' formulas, with their numbers filled in.

use allot_exact::{Exact, Ratio, tex};
use allot_lab::{Figure, Table, Why};

use super::words::{MOST_ROWS, amount, room};
use crate::executor::Formula;
use crate::scenario::{Executor, Task};
use crate::task::Tender;

pub const PAPER_BID: &str =
    r"b = \frac{1}{\min(F_\text{cpu}, R_\text{cpu})} + \frac{\alpha}{\min(F_\text{mem}, R_\text{mem})}";
const LOAD_AWARE_BID: &str = r"b = \frac{\text{backlog} + \text{work} / \text{pace}}{\text{speed}}";

/// How one executor comes to its bid.
pub fn bid(task: &Task, executor: &Executor) -> Why {
    let why = Why::new(format!(
        "The task needs {}, and {} has {} free.",
        room(&task.need()),
        executor.name,
        room(&executor.free())
    ));
    let Some(bid) = executor.bid(task, task.formula) else {
        return why.text("With none of something that the task needs, the formula divides by zero. There is no finite bid, so the executor abstains.");
    };
    let sizes = [(&executor.cpu, &task.cpu, &Exact::from(1)), (&executor.memory, &task.memory, &task.alpha)];
    let needed = sizes.iter().filter(|(_, need, _)| !need.is_zero());
    match task.formula {
        Formula::Paper => {
            let terms: Vec<String> = needed
                .map(|(free, need, weight)| {
                    format!(r"\frac{{{}}}{{\min({}, {})}}", tex(weight), tex(free), tex(need))
                })
                .collect();
            let sum = if terms.is_empty() { "0".into() } else { terms.join(" + ") };
            why.formula(format!("{PAPER_BID} = {sum} = {}", tex(&bid)))
        }
        Formula::LoadAware => {
            let pace = needed.map(|(free, need, _)| &free.0 / &need.0).fold(Ratio::ONE, Ratio::min);
            let [backlog, work, speed] =
                [&executor.backlog, &task.work, &executor.speed].map(|value| tex(value));
            why.text(format!(
                "The task would run at a pace of {}: the share that is free of whichever need is shortest.",
                amount(&pace)
            ))
            .formula(format!(
                r"{LOAD_AWARE_BID} = \frac{{{backlog} + {work} \div {}}}{{{speed}}} = {}",
                tex(&pace),
                tex(&bid)
            ))
        }
    }
}

pub fn finish(executors: &[Executor], tender: &Tender, winner: usize) -> Figure {
    let times = &tender.load_aware.bids;
    let time = |at: usize| times[at].as_ref().map_or("never".into(), |time| format!("{} s", amount(time)));
    let verdict = match tender.load_aware.lowest.first() {
        Some(&best) if times[best] != times[winner] => format!(
            "{} would be done after {}, but the paper’s bid cannot see that: it ignores backlog, speed and spare room.",
            executors[best].name,
            time(best),
        ),
        _ => "No executor would be done sooner.".into(),
    };
    let rows = executors
        .iter()
        .enumerate()
        .take(MOST_ROWS)
        .map(|(at, executor)| vec![executor.name.clone(), time(at)]);
    let why = Why::new(format!(
        "{} expects to finish the task after {}. {verdict}",
        executors[winner].name,
        time(winner)
    ))
    .formula(LOAD_AWARE_BID)
    .table(Table::new(["Executor", "Expected finish"], rows));
    Figure::new("Task done after", time(winner), why)
}

pub fn ties(task: &Task, tender: &Tender, tied: usize) -> Figure {
    let holders = tender.holds.iter().filter(|&&holds| holds).count();
    let why = Why::new(format!("{holders} of the {} executors can hold the whole task.", tender.holds.len()))
        .formula(PAPER_BID)
        .text(format!(
            "For any of them, each minimum in the paper’s formula is just the task’s own need of {}. So they all make the same bid, \
             however idle or fast they are, and the tie rule alone chooses among them.",
            room(&task.need())
        ))
        .text("The load-aware bid is the expected finish time, which ties only when executors really are as good as each other.");
    Figure::new(
        "Tied for lowest",
        if tied == 1 { "no tie".into() } else { format!("{tied} of {}", tender.holds.len()) },
        why,
    )
}
