//! A class's marks, worked out again from the answers in their files.

use allot_lab::{Result, Table, Within};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::hand_in::{HandIn, Help};
use crate::worksheet::mark;

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Submission {
    pub name: String,
    pub text: String,
}

#[derive(Serialize, JsonSchema)]
pub struct Grades {
    /// A row for each file, with 1 or 0 under each exercise that was answered.
    pub table: Table,
    pub csv: String,
    /// A line for each file that could not be marked.
    pub problems: Vec<String>,
}

const COLUMNS: [&str; 9] =
    ["File", "Student", "Lesson", "Seed", "Right", "Out of", "Attempts", "Solutions seen", "Problem"];

pub fn grade(files: &[Submission]) -> Grades {
    let marked: Vec<_> = files.iter().map(|file| marks(&file.text)).collect();
    let mut ids: Vec<&str> = Vec::new();
    for work in marked.iter().flatten().flat_map(|(hand_in, _)| &hand_in.exercises) {
        if !ids.contains(&work.id.as_str()) {
            ids.push(&work.id);
        }
    }
    let (mut rows, mut problems) = (Vec::new(), Vec::new());
    for (file, marked) in files.iter().zip(&marked) {
        let mut row = vec![file.name.clone()];
        match marked {
            Ok((hand_in, rights)) => row.extend(cells(hand_in, rights, &ids)),
            Err(error) => {
                problems.push(format!("{}: {error}", file.name));
                row.resize(COLUMNS.len() - 1, String::new());
                row.push(error.to_string());
            }
        }
        row.resize(COLUMNS.len() + ids.len(), String::new());
        rows.push(row);
    }
    let table = Table::new(COLUMNS.iter().chain(&ids), rows);
    let csv = allot_tables::write_csv(&[std::slice::from_ref(&table.columns), &table.rows].concat());
    Grades { table, csv, problems }
}

fn marks(text: &str) -> Result<(HandIn, Vec<bool>)> {
    let hand_in = HandIn::read(text)?;
    let right =
        |(index, work)| Ok(mark(&hand_in.lab, work).within(format_args!("exercises[{index}]"))?.right);
    let rights = hand_in.exercises.iter().enumerate().map(right).collect::<Result<_>>()?;
    Ok((hand_in, rights))
}

fn cells(hand_in: &HandIn, rights: &[bool], ids: &[&str]) -> Vec<String> {
    let works = &hand_in.exercises;
    let attempts: u64 = works.iter().map(|work| u64::from(work.attempts)).sum();
    let seen = works.iter().filter(|work| work.help == Help::Solution).count();
    let right = rights.iter().filter(|&&right| right).count();
    let counts = [hand_in.seed.into(), right as u64, works.len() as u64, attempts, seen as u64]
        .map(|count: u64| count.to_string());
    let under = |id: &&str| {
        let answered = works.iter().position(|work| work.id == *id && !work.answer.is_empty());
        answered.map_or(String::new(), |index| u8::from(rights[index]).to_string())
    };
    [hand_in.student.clone(), hand_in.lesson.clone()]
        .into_iter()
        .chain(counts)
        .chain([String::new()])
        .chain(ids.iter().map(under))
        .collect()
}
