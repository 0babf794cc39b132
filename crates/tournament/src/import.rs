//! A table of memory-one strategies, one a row, such as a class hands in for a tournament.

use allot_lab::words::counted;
use allot_lab::{Error, Import, Result, check};
use allot_tables::{Cell, Column, Record, Sheet};

use crate::payoffs::Move;
use crate::scenario::{MAX_OWN, Scenario};
use crate::strategies::memory_one::OwnRule;

const COLUMNS: [Column; 6] = [
    Column::required(&["name", "strategy", "student"]).of_text(),
    Column::optional(&["opening", "first", "first move", "p0"]),
    Column::required(&["CC", "after CC", "pCC"]),
    Column::required(&["CD", "after CD", "pCD"]),
    Column::required(&["DC", "after DC", "pDC"]),
    Column::required(&["DD", "after DD", "pDD"]),
];

pub fn own_rules(text: &str, mut scenario: Scenario) -> Result<Import<Scenario>> {
    let sheet = Sheet::read(text)?;
    let records = sheet.records(&COLUMNS)?;
    check::count("", "strategies", records.iter().len(), 1..=MAX_OWN)?;
    let own = records.iter().map(|record| rule(&record)).collect::<Result<Vec<_>>>()?;
    let lines: Vec<usize> = records.iter().map(|record| record.line()).collect();
    check::names(own.iter().map(|rule| rule.name.as_str()), |at| format!("Line {}", lines[at]))
        .map_err(|error| Error::new(error.to_string()))?;

    let mut notes = records.notes();
    if records.iter().any(|record| record.optional("opening").is_none()) {
        notes.push("A strategy with no opening starts by cooperating.".into());
    }
    if !scenario.own.is_empty() {
        let replaced = counted(scenario.own.len(), "strategy", "strategies");
        notes.push(format!("The table takes the place of the {replaced} of your own that you had."));
    }
    scenario.own = own;
    forget_the_missing(&mut scenario);
    Ok(Import { scenario, notes })
}

fn rule(record: &Record) -> Result<OwnRule> {
    let after = |outcome| chance(record.cell(outcome)?);
    Ok(OwnRule {
        name: record.cell("name")?.text.into(),
        opening: record.optional("opening").map_or(Ok(1.0), chance)?,
        cc: after("CC")?,
        cd: after("CD")?,
        dc: after("DC")?,
        dd: after("DD")?,
    })
}

fn chance(cell: Cell) -> Result<f64> {
    if let Ok([only]) = Move::read_all(cell.text).as_deref() {
        return Ok(f64::from(*only == Move::C));
    }
    let chance = cell.float()?;
    if !(0.0..=1.0).contains(&chance) {
        let cure = "Write a number from 0 to 1, a percentage with its sign, C or D.";
        return Err(cell.error(format_args!("{cell} is not a chance. {cure}")));
    }
    Ok(chance)
}

/// A shorter table may leave other fields naming a strategy that has gone.
fn forget_the_missing(scenario: &mut Scenario) {
    let cast = scenario.cast();
    let is_known = |key: &String| cast.iter().any(|profile| profile.key == *key);
    scenario.evolution.start.retain(|key, _| is_known(key));
    scenario.hand.guess.take_if(|key| !is_known(key));
    let named = scenario.pair.iter_mut().chain([&mut scenario.guard]).chain(&mut scenario.hand.opponent);
    named.filter(|key| !is_known(key)).for_each(|key| *key = crate::cast::own_key(0));
}
