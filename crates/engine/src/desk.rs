//! A lab with its types hidden behind JSON.

use std::marker::PhantomData;

use allot_lab::{File, Import, Lab, Listener, Progress, Result, Within};
use serde::Serialize;

use crate::envelope::fields;
use crate::labs::Visitor;
use crate::{Tape, json};

/// Follows a long run. `snapshot` builds the report so far as JSON, for a watcher that wants to show it.
pub trait Watcher {
    fn hear(&mut self, done: f64, snapshot: Option<&dyn Fn() -> String>);
}

pub struct Unwatched;

impl Watcher for Unwatched {
    fn hear(&mut self, _: f64, _: Option<&dyn Fn() -> String>) {}
}

struct AsJson<'a>(&'a mut dyn Watcher);

impl<Report: Serialize> Listener<Report> for AsJson<'_> {
    fn hear(&mut self, done: f64, snapshot: Option<&dyn Fn() -> Report>) {
        match snapshot {
            Some(report) => self.0.hear(done, Some(&|| json::write(&report()))),
            None => self.0.hear(done, None),
        }
    }
}

/// Scenarios come in whole. They go out as the lab's own fields, for the caller to put in an envelope.
pub(crate) trait Desk {
    fn name(&self) -> &'static str;
    fn run(&self, scenario: &Tape, watcher: &mut dyn Watcher) -> Result<String>;
    fn ask(&self, scenario: &Tape, question: &str, watcher: &mut dyn Watcher) -> Result<String>;
    fn check(&self, scenario: &Tape) -> Result<()>;
    fn complete(&self, scenario: &Tape) -> Result<String>;
    fn import(&self, file: &File, current: Option<&str>) -> Result<Import<String>>;
}

struct DeskOf<L>(PhantomData<L>);

impl Visitor for Vec<Box<dyn Desk>> {
    fn visit<L: Lab>(&mut self) {
        self.push(Box::new(DeskOf::<L>(PhantomData)));
    }
}

impl<L: Lab> Desk for DeskOf<L> {
    fn name(&self) -> &'static str {
        L::NAME
    }

    fn run(&self, scenario: &Tape, watcher: &mut dyn Watcher) -> Result<String> {
        L::run(&fields(scenario)?, &mut Progress::to(&mut AsJson(watcher))).map(|report| json::write(&report))
    }

    fn ask(&self, scenario: &Tape, question: &str, watcher: &mut dyn Watcher) -> Result<String> {
        let question = json::read(question).within("question")?;
        let answer = L::ask(&fields(scenario)?, question, &mut Progress::to(&mut AsJson(watcher)))?;
        Ok(json::write(&answer))
    }

    fn check(&self, scenario: &Tape) -> Result<()> {
        fields::<L::Scenario>(scenario).map(drop)
    }

    fn complete(&self, scenario: &Tape) -> Result<String> {
        Ok(json::write(&fields::<L::Scenario>(scenario)?))
    }

    fn import(&self, file: &File, current: Option<&str>) -> Result<Import<String>> {
        // A half-edited scenario must not stand in the way of the file that replaces it.
        let current = current.and_then(|current| fields(&Tape::parse(current).ok()?).ok());
        let Import { scenario, notes } = L::import(file, current)?;
        Ok(Import { scenario: json::write(&scenario), notes })
    }
}
