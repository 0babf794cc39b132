pub use allot_lab::words::tex;
use allot_lab::words::{counted, listed, number, percent};
use allot_lab::{Figure, Headline, Why};

use crate::bound;
use crate::hand::Judgement;
use crate::pool::{Goal, Pool, Size, in_full};
use crate::report::Packed;

pub fn of(
    pool: &Pool,
    results: &[Packed],
    (best, enclosure): (usize, Size),
    has_proof: bool,
    hand: Option<&Judgement>,
) -> Headline {
    let (best, noun) = (&results[best], pool.goal.noun());
    let value = Figure::new(format!("Best {noun}"), number(best.value), best.why.clone());
    let floor = if has_proof {
        let why = bound::why(pool)
            .text("The exact method then ruled out everything between that and its own packing.");
        Figure::new("Proven optimum", number(best.lower_bound), why)
    } else {
        let why = bound::why(pool)
            .text("The best possible packing lies somewhere between this and the best found.");
        Figure::new("Lower bound", number(best.lower_bound), why)
    };
    if let Some(hand) = hand {
        let own = hand.value.map_or_else(|| "not yet".into(), number);
        let stars = format!("{} of 3", hand.stars);
        let figures = vec![
            Figure::new(format!("Your {noun}"), own, hand.why.clone()),
            Figure::new("Stars", stars, Judgement::scoring()),
            Figure { label: "Best algorithm".into(), ..value },
        ];
        return Headline { finding: hand.verdict.clone(), figures };
    }
    let gap = Why::new(format!(
        "The gap is the most by which the best {noun} found can be above the best possible."
    ))
    .formula(format!(
        r"\frac{{{}}}{{{}}} - 1 = {}",
        tex(best.value),
        tex(best.lower_bound),
        percent(best.gap).replace('%', r"\%")
    ));
    let waste = Why::new(format!(
        "The jobs cover part of an enclosure of {}. The rest is idle.",
        pool.sides(enclosure)
    ))
    .formula(format!(
        r"1 - \frac{{\sum ab}}{{L \cdot H}} = 1 - \frac{{{}}}{{{} \cdot {}}} = {}",
        tex(pool.work()),
        tex(best.length),
        tex(best.height as f64),
        percent(best.waste).replace('%', r"\%")
    ));
    let figures = vec![
        value,
        floor,
        Figure::new("Gap", percent(best.gap), gap),
        Figure::new("Idle space", percent(best.waste), waste),
    ];
    Headline { finding: finding(pool, results, best, enclosure), figures }
}

fn finding(pool: &Pool, results: &[Packed], best: &Packed, enclosure: Size) -> String {
    let jobs = counted(pool.jobs.len(), "job", "jobs");
    let winners: Vec<_> =
        results.iter().filter(|result| result.value == best.value).map(|result| result.name).collect();
    let who = match winners.len() {
        _ if results.len() == 1 => format!("{} packs", best.name),
        1 => format!("{} wins, packing", best.name),
        all if all == results.len() => "It is a tie: each packs".into(),
        ..=3 => format!("{} tie, packing", listed(winners)),
        many => format!("{many} algorithms tie, packing"),
    };
    let sides = pool.sides(enclosure);
    let what = match pool.goal {
        Goal::Measure => format!("into {sides} for a measure of {}", number(best.value)),
        Goal::Area => format!("into {sides}, an area of {}", in_full(best.value)),
        Goal::Length { limit } => {
            format!(
                "into a length of {} on {}",
                in_full(best.length),
                counted(limit as usize, "processor", "processors")
            )
        }
    };
    format!("{who} {jobs} {what}.{}", if best.proven_optimal { " Nothing can do better." } else { "" })
}

/// The goal's formula with an enclosure's numbers filled in.
pub fn value_working(pool: &Pool, enclosure: Size) -> Why {
    let (length, height) = (tex(pool.time(enclosure.length)), tex(enclosure.height as f64));
    let value = tex(pool.value(pool.cost(enclosure)));
    match pool.goal {
        Goal::Measure => Why::new("The measure is 1/2 for a full square, and grows with waste and with oblong shape.")
            .formula(format!(
                r"\frac{{LH + (L - H)^2}}{{2 \sum ab}} = \frac{{{length} \cdot {height} + ({length} - {height})^2}}{{2 \cdot {}}} = {value}",
                tex(pool.work())
            )),
        Goal::Area => Why::new("The area is that of the whole enclosure, idle space included.")
            .formula(format!(r"L \cdot H = {length} \cdot {height} = {value}")),
        Goal::Length { .. } => Why::new(format!("The last job ends at time {}.", in_full(pool.time(enclosure.length)))),
    }
}
