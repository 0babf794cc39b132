//! Any lab's exercises, by name. They have visitors of their own so that a lab's slice leaves them out.

use allot_lab::exercise::Task;
use allot_lab::{Error, Exercise, Lab, Result};
use allot_sim::Random;

use crate::envelope::fields;
use crate::labs::{self, Visitor};
use crate::{Tape, json};

/// The lab's own fields, as JSON.
pub fn draw(lab: &str, exercise: &str, random: &mut Random) -> Result<String> {
    (bank(lab)?.draw)(exercise, random)
}

pub fn pose(lab: &str, exercise: &str, scenario: &str) -> Result<Task> {
    (bank(lab)?.pose)(exercise, scenario)
}

struct Bank {
    lab: &'static str,
    draw: fn(&str, &mut Random) -> Result<String>,
    pose: fn(&str, &str) -> Result<Task>,
}

impl Visitor for Vec<Bank> {
    fn visit<L: Lab>(&mut self) {
        self.push(Bank {
            lab: L::NAME,
            draw: |name, random| Ok(json::write(&(named::<L>(name)?.draw)(random))),
            pose: |name, scenario| (named::<L>(name)?.pose)(&fields(&Tape::parse(scenario)?)?),
        });
    }
}

fn bank(lab: &str) -> Result<Bank> {
    let mut banks: Vec<Bank> = Vec::new();
    labs::each(&mut banks);
    banks.into_iter().find(|bank| bank.lab == lab).ok_or_else(|| labs::unknown(lab))
}

fn named<L: Lab>(name: &str) -> Result<&'static Exercise<L::Scenario>> {
    L::EXERCISES.iter().find(|exercise| exercise.name == name).ok_or_else(|| {
        let known: Vec<_> = L::EXERCISES.iter().map(|exercise| exercise.name).collect();
        Error::new(format!("The {} lab has no exercise “{name}”. It has {}.", L::NAME, known.join(", ")))
    })
}
