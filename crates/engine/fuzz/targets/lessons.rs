//! Any text, as a lesson, a hand-in file, an answer or a change to an exercise's numbers, is marked or refused.

#![no_main]

use std::sync::LazyLock;

use allot_engine::names;
use allot_lessons::{Submission, Work, Worksheet, grade, mark};

/// The exercises of the lessons that come with Allot, each with its lab.
static EXERCISES: LazyLock<Vec<(&str, Work)>> = LazyLock::new(|| {
    let of = |lab: &'static str| {
        let path = format!("{}/../../../www/lessons/{lab}.md", env!("CARGO_MANIFEST_DIR"));
        let sheet = Worksheet::new(lab, &std::fs::read_to_string(path).unwrap(), 1, None).unwrap();
        sheet.hand_in.exercises.into_iter().map(move |work| (lab, work))
    };
    names().into_iter().flat_map(of).collect()
});

libfuzzer_sys::fuzz_target!(|text: &str| {
    let _ = Worksheet::new("fuzz", text, 1, None);
    grade(&[Submission { name: "fuzz".into(), text: text.into() }]);
    // The first character chooses the exercise that the rest answers.
    let mut letters = text.chars();
    let (lab, work) = &EXERCISES[letters.next().map_or(0, |first| first as usize) % EXERCISES.len()];
    mark(lab, &Work { answer: letters.collect(), ..work.clone() }).expect("a drawn exercise can be posed");
    let mut spoilt = work.clone();
    allot_fuzz::spoil(&mut spoilt.scenario, text.as_bytes().get(1..).unwrap_or_default());
    let _ = mark(lab, &Work { answer: "1".into(), ..spoilt });
});
