//! A lesson with one student's numbers in it.

use allot_engine::{FORMAT, exercises, json};
use allot_lab::exercise::{Expects, Task};
use allot_lab::{Error, Result, Why};
use allot_sim::stream;
use schemars::JsonSchema;
use serde::Serialize;

use crate::hand_in::{HandIn, Help, Work};
use crate::lesson::{Lesson, Set};

const MAX_ANSWER_BYTES: usize = 2000;

#[derive(Serialize, JsonSchema)]
pub struct Worksheet {
    pub lesson: Lesson,
    pub hand_in: HandIn,
    /// One for each exercise of the hand-in file.
    pub tasks: Vec<Posed>,
}

#[derive(Serialize, JsonSchema)]
pub struct Posed {
    pub prompt: Why,
    /// How to write the answer.
    pub format: String,
    /// Empty unless the answer is a choice.
    pub options: Vec<String>,
    pub hint: String,
    pub solution: String,
    pub working: Why,
    pub marked: Marked,
}

#[derive(Serialize, JsonSchema)]
pub struct Marked {
    pub right: bool,
    /// Why the answer is wrong.
    pub reason: Option<String>,
}

impl Worksheet {
    /// Kept work brings its own seed, and its exercises stay as they were drawn.
    pub fn new(name: &str, markdown: &str, seed: u32, kept: Option<HandIn>) -> Result<Self> {
        let lesson = Lesson::read(markdown)?;
        let mut hand_in = kept.unwrap_or_else(|| HandIn {
            format: FORMAT,
            lesson: name.into(),
            lab: lesson.lab.clone(),
            student: String::new(),
            seed,
            exercises: Vec::new(),
            predictions: Vec::new(),
        });
        if hand_in.lesson != name || hand_in.lab != lesson.lab {
            return Err(Error::at(
                "lesson",
                format!("This file is for the lesson “{}”. Open it there.", hand_in.lesson),
            ));
        }
        let (earlier, mut tasks) = (std::mem::take(&mut hand_in.exercises), Vec::new());
        for set in lesson.exercises() {
            let in_block = |error: Error| Error::on_line(set.line, format_args!("in this exercise, {error}"));
            let begun = earlier
                .iter()
                .find(|work| work.id == set.id && (work.attempts > 0 || set.scenario.is_none()));
            let work =
                begun.cloned().map_or_else(|| draw(&lesson.lab, set, hand_in.seed), Ok).map_err(in_block)?;
            tasks.push(posed(pose(&lesson.lab, &work).map_err(in_block)?, &work.answer));
            hand_in.exercises.push(work);
        }
        // An answer outlives an exercise that the lesson has dropped.
        for work in earlier
            .into_iter()
            .filter(|work| work.attempts > 0 && lesson.exercises().all(|set| set.id != work.id))
        {
            tasks.push(posed(pose(&lesson.lab, &work)?, &work.answer));
            hand_in.exercises.push(work);
        }
        Ok(Self { lesson, hand_in, tasks })
    }
}

pub fn mark(lab: &str, work: &Work) -> Result<Marked> {
    Ok(marked(&pose(lab, work)?.expects, &work.answer))
}

fn draw(lab: &str, set: &Set, seed: u32) -> Result<Work> {
    // The stream follows the exercise's id (by FNV-1a), so adding another to the lesson changes nobody's numbers.
    let number = set
        .id
        .bytes()
        .fold(0x811c_9dc5, |hash: u32, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
    let scenario = match &set.scenario {
        Some(scenario) => scenario.clone(),
        None => json::read(&exercises::draw(lab, &set.name, &mut stream(seed, number))?)?,
    };
    Ok(Work {
        id: set.id.clone(),
        name: set.name.clone(),
        scenario,
        answer: String::new(),
        attempts: 0,
        help: Help::None,
    })
}

fn pose(lab: &str, work: &Work) -> Result<Task> {
    exercises::pose(lab, &work.name, &json::write(&work.scenario))
}

fn posed(Task { prompt, expects, hint, working }: Task, answer: &str) -> Posed {
    let options = match &expects {
        Expects::Choice(options) => options.iter().map(|(option, _)| option.clone()).collect(),
        _ => Vec::new(),
    };
    Posed {
        prompt,
        format: expects.format(),
        options,
        hint,
        solution: expects.solution(),
        working,
        marked: marked(&expects, answer),
    }
}

fn marked(expects: &Expects, answer: &str) -> Marked {
    let verdict = match answer.len() {
        0 => return Marked { right: false, reason: None },
        1..=MAX_ANSWER_BYTES => expects.mark(answer),
        _ => Err(format!("An answer may have at most {MAX_ANSWER_BYTES} characters.")),
    };
    Marked { right: verdict.is_ok(), reason: verdict.err() }
}
