use allot_exact::{Ratio, float, fraction};
use allot_lab::exercise::unsuitable;
use allot_lab::exercise::{Expects, Task, Verdict, numbers};
use allot_lab::words::number;
use allot_lab::{Exercise, Result, Table, Why};
use allot_sim::Random;
use rand::RngExt;

use crate::algorithms::{Algorithm, Commentary, Effort, Method, levels};
use crate::bound;
use crate::hand::Hand;
use crate::headline::value_working;
use crate::packing::Packing;
use crate::pool::{Goal, Pool, Size};
use crate::scenario::{Job, Objective, Placement, Scenario};

pub const ALL: &[Exercise<Scenario>] = &[
    Exercise { name: "measure", draw: |random| draw(random, 4, None, is_oblong), pose: measure },
    Exercise { name: "wave", draw: |random| draw(random, 7, None, wave_stands_alone), pose: wave },
    Exercise {
        name: "better-level",
        draw: |random| draw(random, 6, None, has_better_level),
        pose: better_level,
    },
    Exercise {
        name: "first-fit",
        draw: |random| draw(random, 7, Some(10), looking_back_pays),
        pose: first_fit,
    },
    Exercise { name: "lower-bound", draw: |random| draw(random, 5, Some(10), |_| true), pose: lower_bound },
    Exercise {
        name: "beat-first-fit",
        draw: |random| draw(random, 5, Some(9), columns_lose),
        pose: beat_first_fit,
    },
];

fn draw(random: &mut Random, count: usize, processors: Option<u32>, suits: fn(&Pool) -> bool) -> Scenario {
    loop {
        let jobs =
            (0..count).map(|_| Job::new(random.random_range(2..=8), random.random_range(2..=7))).collect();
        let scenario = Scenario { processors, ..Scenario::new(jobs) };
        if scenario.pool().is_ok_and(|pool| suits(&pool)) {
            return scenario;
        }
    }
}

fn is_oblong(pool: &Pool) -> bool {
    let Size { length, height } = packed(pool, Algorithm::LevelWave).enclosure;
    length.abs_diff(height) >= 2
}

fn wave_stands_alone(pool: &Pool) -> bool {
    let enclosure = |algorithm| packed(pool, algorithm).enclosure;
    ![Algorithm::LevelDeficit, Algorithm::LevelExcess]
        .map(enclosure)
        .contains(&enclosure(Algorithm::LevelWave))
}

fn has_better_level(pool: &Pool) -> bool {
    pool.cost(deficit_at(pool, best_level(pool))) < pool.cost(deficit_at(pool, pool.level))
}

fn looking_back_pays(pool: &Pool) -> bool {
    length_by(pool, Algorithm::Ffdh) < length_by(pool, Algorithm::Nfdh)
}

fn columns_lose(pool: &Pool) -> bool {
    length_by(pool, Algorithm::Skyline) < length_by(pool, Algorithm::Ffdh)
}

/// The pool of an exercise, which must be small enough for paper.
fn on_paper(scenario: &Scenario, needs_limit: bool) -> Result<Pool> {
    let pool = Scenario { objective: Objective::Measure, ..scenario.clone() }.pool()?;
    let is_small =
        pool.jobs.len() <= 12 && pool.ticks == 1 && Size { length: 100, height: 100 }.holds(pool.largest);
    if !is_small || needs_limit != scenario.processors.is_some() {
        let limit = if needs_limit { "a" } else { "no" };
        return Err(unsuitable(&format!(
            "at most 12 jobs, with whole sides up to 100 and {limit} processor limit"
        )));
    }
    Ok(pool)
}

fn packed(pool: &Pool, algorithm: Algorithm) -> Packing {
    algorithm.run(pool, Effort { amount: 0.1, seed: 1 }, &mut |_, _| ()).packing
}

fn length_by(pool: &Pool, algorithm: Algorithm) -> u64 {
    packed(pool, algorithm).enclosure.length
}

fn deficit_at(pool: &Pool, level: u64) -> Size {
    let Method::Level(rule) = levels::DEFICIT.method else { return Size::default() };
    levels::pack(pool, rule, level, &mut Commentary::silent()).enclosure
}

fn best_level(pool: &Pool) -> u64 {
    (1..=pool.total.height).min_by_key(|&level| pool.cost(deficit_at(pool, level))).unwrap_or(1)
}

fn prompt(pool: &Pool, question: &str) -> Why {
    let row = |name: &str, side: fn(&Size) -> u64| {
        [name.to_owned()].into_iter().chain(pool.jobs.iter().map(|job| side(job).to_string())).collect()
    };
    let heading = ["Job".to_owned()].into_iter().chain((1..=pool.jobs.len()).map(|job| job.to_string()));
    let machine = match pool.goal {
        Goal::Length { limit } => format!("These jobs share {limit} processors."),
        _ => "Each of these jobs is a rectangle.".into(),
    };
    Why::new(machine + " Time runs to the right and processors upwards.")
        .table(Table::new(heading, [row("Time", |job| job.length), row("Processors", |job| job.height)]))
        .text(question)
}

fn walk_through(pool: &Pool, algorithm: Algorithm) -> Why {
    let mut commentary = Commentary::on(0..pool.jobs.len());
    let enclosure = algorithm.build(pool, &mut commentary).unwrap_or_default().packing.enclosure;
    let rows = commentary.moves.into_iter().map(|made| vec![pool.name(made.job), made.reason]);
    Why::new(algorithm.entry().rule).table(Table::new(["Next", "What happens"], rows)).text(format!(
        "The columns’ widths add up to {}, and the highest reaches {}.",
        enclosure.length, enclosure.height
    ))
}

fn whole_numbers(answer: &str, count: usize) -> std::result::Result<Vec<u64>, String> {
    let whole =
        |value: &Ratio| Some(float(value)).filter(|value| value.fract() == 0.0 && (0.0..1e6).contains(value));
    let wholes =
        numbers(answer, count)?.iter().map(|value| Some(whole(value)? as u64)).collect::<Option<_>>();
    wholes.ok_or_else(|| "Use whole numbers from 0 to a million.".into())
}

const ORDER: &str = "Take them longest first, and in a tie the one with more processors first.";

fn measure(scenario: &Scenario) -> Result<Task> {
    let pool = on_paper(scenario, false)?;
    let enclosure @ Size { length, height } = packed(&pool, Algorithm::LevelWave).enclosure;
    let (cost, area) = (pool.cost(enclosure), pool.area);
    let slips = vec![
        (
            fraction(enclosure.area(), 2 * area),
            "That counts the waste but not the shape. Add (L − H)².".into(),
        ),
        (fraction(cost, area), "Divide by twice the jobs’ area, so that a full square scores 1/2.".into()),
    ];
    let question =
        format!("They are packed into an enclosure {length} long and {height} high. What is its measure?");
    Ok(Task {
        prompt: prompt(&pool, &question).formula(r"\text{measure} = \frac{LH + (L - H)^2}{2 \sum ab}"),
        expects: Expects::Number { value: fraction(cost, 2 * area), within: 0.005, slips },
        hint: "Σab is the jobs’ own area: multiply each time by its processors, and add up.".into(),
        working: value_working(&pool, enclosure),
    })
}

fn wave(scenario: &Scenario) -> Result<Task> {
    let pool = on_paper(scenario, false)?;
    let [deficit, excess, right] = [Algorithm::LevelDeficit, Algorithm::LevelExcess, Algorithm::LevelWave]
        .map(|algorithm| packed(&pool, algorithm).enclosure);
    let check = move |answer: &str| -> Verdict {
        let sides = whole_numbers(&answer.replace(['×', 'x', 'X', '*'], " ").replace("by", " "), 2)?;
        Err(match (Size { length: sides[0], height: sides[1] }) {
            given if given == right => return Ok(()),
            given if given == deficit => "That is deficit’s enclosure. Wave lets some jobs pass the level.",
            given if given == excess => {
                "That is excess’s enclosure. Wave turns a job away if it overshoots too far."
            }
            given if given == right.turned() => "Give the length first, then the height.",
            given if given.length == right.length => {
                "The length is right. The height is that of the highest column."
            }
            _ => "The length is wrong. Each column is as wide as its first job.",
        }
        .into())
    };
    let question = format!(
        "Pack them by the wave algorithm with a level of {}. {ORDER} How large is the enclosure?",
        pool.level
    );
    Ok(Task {
        prompt: prompt(&pool, &question),
        expects: Expects::Construction {
            format: "Give the length, then the height: 20 15.".into(),
            solution: format!("{} {}", right.length, right.height),
            spoiled: format!("{} {}", right.length + 1, right.height),
            check: Box::new(check),
        },
        hint: "When a job would cross the level, compare the shortfall without it and the overshoot with it. In a tie \
               it joins."
            .into(),
        working: walk_through(&pool, Algorithm::LevelWave),
    })
}

fn better_level(scenario: &Scenario) -> Result<Task> {
    let pool = Some(on_paper(scenario, false)?)
        .filter(has_better_level)
        .ok_or_else(|| unsuitable("jobs for which another level is better"))?;
    let (usual, best) = (deficit_at(&pool, pool.level), Pool { level: best_level(&pool), ..pool.clone() });
    let question = format!(
        "{ORDER} With a level of {}, the deficit algorithm packs them into {}, a measure of {}. Find a level at which \
         it gets a smaller measure.",
        pool.level,
        pool.sides(usual),
        number(pool.measure(usual))
    );
    let mut working = walk_through(&best, Algorithm::LevelDeficit);
    working.steps.extend(value_working(&best, deficit_at(&best, best.level)).steps);
    let (prompt, spoiled) = (prompt(&pool, &question), pool.level.to_string());
    let check = move |answer: &str| -> Verdict {
        let enclosure = deficit_at(&pool, whole_numbers(answer, 1)?[0]);
        if pool.cost(enclosure) < pool.cost(usual) {
            return Ok(());
        }
        let (sides, measure) = (pool.sides(enclosure), number(pool.measure(enclosure)));
        Err(format!("That level gives {sides}, a measure of {measure}, which is no smaller."))
    };
    Ok(Task {
        prompt,
        expects: Expects::Construction {
            format: "Give a whole number. Any level that does better passes.".into(),
            solution: best.level.to_string(),
            spoiled,
            check: Box::new(check),
        },
        hint: "Nothing changes until a column gains or loses a job. Which level would save a whole column?"
            .into(),
        working,
    })
}

fn first_fit(scenario: &Scenario) -> Result<Task> {
    let pool = on_paper(scenario, true)?;
    let length = |algorithm| fraction(length_by(&pool, algorithm), 1);
    let slip = "That is next fit’s length. First fit goes back to any earlier column that has room.";
    Ok(Task {
        prompt: prompt(
            &pool,
            &format!("Pack them into columns by first fit. {ORDER} When does the last column end?"),
        ),
        expects: Expects::Number {
            value: length(Algorithm::Ffdh),
            within: 0.0,
            slips: vec![(length(Algorithm::Nfdh), slip.into())],
        },
        hint: "Keep a note of the room left in every column, and try them from the left for each job.".into(),
        working: walk_through(&pool, Algorithm::Ffdh),
    })
}

fn lower_bound(scenario: &Scenario) -> Result<Task> {
    let pool = on_paper(scenario, true)?;
    let weaker = |(argument, cost): (&str, u128)| {
        (fraction(cost, 1), format!("{argument}: that is a true bound, but another is higher."))
    };
    let question = "No packing can be shorter than any of these: the jobs’ area over the processors, rounded up; the \
                    longest job; and the total time of the jobs that need over half the processors, since no two of \
                    them can run at once. What is the strongest of the three bounds?";
    Ok(Task {
        prompt: prompt(&pool, question),
        expects: Expects::Number {
            value: fraction(bound::least_cost(&pool), 1),
            within: 0.0,
            slips: bound::arguments(&pool).into_iter().map(weaker).collect(),
        },
        hint: "Work out all three. Every one of them holds, so the strongest is the largest.".into(),
        working: bound::why(&pool),
    })
}

fn beat_first_fit(scenario: &Scenario) -> Result<Task> {
    let pool = on_paper(scenario, true)?;
    let (columns, best) = (length_by(&pool, Algorithm::Ffdh), packed(&pool, Algorithm::Exact));
    if best.enclosure.length >= columns {
        return Err(unsuitable("jobs on which first fit can be beaten"));
    }
    let written = |packing: &Packing| -> Vec<String> {
        packing.corners.iter().map(|corner| format!("({}, {})", corner.x, corner.y)).collect()
    };
    let rows = written(&best).into_iter().enumerate().map(|(job, corner)| vec![pool.name(job), corner]);
    let working = Why::new(format!("Here is one packing, which ends at time {}.", best.enclosure.length))
        .table(Table::new(["Job", "Lower left corner"], rows));
    let question =
        format!("First fit ends at time {columns}. Find a packing that ends sooner, with no job turned.");
    let (prompt, spoiled) = (prompt(&pool, &question), written(&packed(&pool, Algorithm::Ffdh)).join(" "));
    let check = move |answer: &str| -> Verdict {
        let values = whole_numbers(answer, 2 * pool.jobs.len())?;
        let placements: Vec<_> =
            values.chunks(2).map(|xy| Some(Placement { x: xy[0] as f64, y: xy[1] })).collect();
        let hand = Hand::read(&pool, &placements).map_err(|error| error.message)?;
        match (hand.faults(&pool).into_iter().next(), hand.enclosure(&pool).length) {
            (Some((_, reason)), _) => Err(reason),
            (None, end) if end >= columns => Err(format!("That is a packing, but it ends at time {end}.")),
            _ => Ok(()),
        }
    };
    Ok(Task {
        prompt,
        expects: Expects::Construction {
            format:
                "Give each job’s lower left corner as (start, lowest processor), counting from 0 and in the \
                     table’s order: (0, 0) (4, 2) and so on."
                    .into(),
            solution: written(&best).join(" "),
            spoiled,
            check: Box::new(check),
        },
        hint: "Forget columns. Draw it on squared paper, and start a job as soon as a shorter one has ended."
            .into(),
        working,
    })
}
