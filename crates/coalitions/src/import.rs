//! Games from a spreadsheet: coalitions with their values, a bare column of 2ⁿ values, or players with their
//! weights, costs, claims or capacities.

use allot_exact::{Exact, Ratio, read_float};
use allot_lab::words::fraction;
use allot_lab::{Error, Import, Result, check};
use allot_tables::{Column, Record, Records, Row, Sheet};

use crate::model::{common_unit, sum};
use crate::scenario::{Entries, Game, Goal, MAX_PLAYERS, Scenario};

const COALITIONS: [Column; 3] = [
    Column::optional(&["coalition", "coalitions", "members"]),
    Column::optional(&["value", "values", "worth", "gain"]),
    Column::optional(&["cost", "costs"]),
];
const PLAYERS: [Column; 5] = [
    Column::optional(&[
        "player", "name", "voter", "party", "country", "state", "creditor", "executor", "aircraft",
    ]),
    Column::optional(&["weight", "weights", "votes", "seats"]),
    Column::optional(&["cost", "costs"]),
    Column::optional(&["claim", "claims"]),
    Column::optional(&["capacity", "capacities"]),
];

const HOLDINGS: [&str; 4] = ["weight", "cost", "claim", "capacity"];
const NEEDS: &str = "The table needs the columns “coalition” and “value”, or “player” and one of “weight”, “cost”, \
    “claim” and “capacity”.";

pub fn read(text: &str, current: Option<Scenario>) -> Result<Import<Scenario>> {
    let sheet = Sheet::read(text)?;
    let before = current.as_ref().map(|current| &current.game);
    let mut import = match (sheet.records(&COALITIONS), sheet.records(&PLAYERS)) {
        (Ok(records), _) if records.has("coalition") && (records.has("value") || records.has("cost")) => {
            coalitions(&records)?
        }
        (_, Ok(records)) if HOLDINGS.iter().any(|name| records.has(name)) => players(&records, before)?,
        (first, second) => {
            // A fault on some line says more than the lack of a header does.
            let fault = [first.err(), second.err()]
                .into_iter()
                .flatten()
                .find(|error| error.message.starts_with("Line"));
            let game = bare(&sheet)?.ok_or_else(|| fault.unwrap_or_else(|| Error::new(NEEDS)))?;
            Import { scenario: Scenario::new(game), notes: Vec::new() }
        }
    };
    if let Some(current) = current {
        let is_listed = |game: &Game| matches!(game, Game::Table { .. } | Game::Vector { .. });
        let scenario = &mut import.scenario;
        if is_listed(&current.game) && is_listed(&scenario.game) && scenario.goal.is_none() {
            scenario.goal = current.goal;
        }
        (scenario.samples, scenario.seed) = (current.samples, current.seed);
    }
    Ok(import)
}

fn coalitions(records: &Records) -> Result<Import<Scenario>> {
    let column = if records.has("cost") && !records.has("value") { "cost" } else { "value" };
    let mut rows = Vec::new();
    for record in records.iter() {
        rows.push((record.optional("coalition").map_or("", |cell| cell.text), record.cell(column)?.exact()?));
    }
    let mut notes = records.notes();
    if records.has("cost") && column != "cost" {
        notes.push("The table has values as well as costs, and the costs were not used.".into());
    }
    let goal = (column == "cost").then_some(Goal::Cost);
    Ok(Import { scenario: Scenario { goal, ..Scenario::new(table(rows)) }, notes })
}

/// With no known header, the table starts at the first row that ends in a number.
fn bare(sheet: &Sheet) -> Result<Option<Game>> {
    let ends_in_a_number = |row: &Row| {
        row.cells().last().is_some_and(|cell| read_float(cell.text, None).is_ok() || cell.float().is_ok())
    };
    let rows = sheet.rows().skip_while(|row| !ends_in_a_number(row));
    match rows.clone().map(|row| row.width()).max() {
        Some(1) => {
            let values = rows.map(|row| row.cell(0).exact()).collect::<Result<Vec<_>>>()?;
            if !values.len().is_power_of_two() {
                return Err(Error::new(
                    "A bare column needs 2ⁿ values, indexed by bit mask from a 0 for nobody. Or name each coalition beside its value.",
                ));
            }
            Ok(Some(Game::Vector { values }))
        }
        Some(2) => {
            let rows = rows.map(|row| Ok((row.cell(0).text, row.cell(1).exact()?)));
            Ok(Some(table(rows.collect::<Result<_>>()?)))
        }
        _ => Ok(None),
    }
}

/// Reads `A+B`, `{A, B}` and `A & B`, and also `AB` or `A B` in a table that uses none of those.
fn table(mut rows: Vec<(&str, Exact)>) -> Game {
    const JOINTS: [char; 4] = ['+', ',', ';', '&'];

    rows.iter_mut().for_each(|(written, _)| *written = written.trim_matches(['{', '}', '∅', ' ']));
    let any = |joints: &[char]| rows.iter().any(|(written, _)| written.contains(joints));
    let (joined, spaced) = (any(&JOINTS), any(&[' ']));
    let letters: String =
        rows.iter().map(|(written, _)| *written).filter(|name| name.chars().count() == 1).take(64).collect();
    let lettered = rows.iter().all(|(written, _)| written.chars().all(|letter| letters.contains(letter)));
    let key = |written: &str| {
        let names: Vec<&str> = match (joined, spaced, lettered) {
            (false, true, _) => written.split_whitespace().collect(),
            (false, _, true) => written.split_inclusive(|_| true).collect(),
            _ => written.split(JOINTS).map(str::trim).collect(),
        };
        names.join("+")
    };
    Game::Table {
        values: Entries(rows.iter().map(|(written, value)| (key(written), value.clone())).collect()),
    }
}

fn players(records: &Records, before: Option<&Game>) -> Result<Import<Scenario>> {
    let mut notes = records.notes();
    let columns: Vec<&str> = HOLDINGS.into_iter().filter(|name| records.has(name)).collect();
    let [column] = columns[..] else {
        return Err(Error::new("Keep just one of the columns “weight”, “cost”, “claim” and “capacity”."));
    };
    let numbers =
        records.iter().map(|record| record.cell(column)?.exact()).collect::<Result<Vec<Exact>>>()?;
    check::count("", "players", numbers.len(), 1..=MAX_PLAYERS)?;
    let total = sum(numbers.iter().map(|number| &number.0));
    let half = &total / Ratio::from(2);
    let mut assume = |what: &str, value: Ratio| {
        notes.push(format!("The table does not give the {what}, so it is {}.", fraction(&value)));
        Exact(value)
    };
    let game = match (column, before) {
        ("weight", Some(Game::Voting { quota, .. })) if half < quota.0 && quota.0 <= total => {
            Game::Voting { quota: assume("quota", quota.0.clone()), weights: numbers }
        }
        ("weight", _) => {
            let step = common_unit("", numbers.iter().map(|number| &number.0).chain([&Ratio::ONE]))?;
            let majority = Ratio::from((half / &step).floor() + 1) * step;
            Game::Voting { quota: assume("quota", majority), weights: numbers }
        }
        ("cost", _) => Game::Airport { costs: numbers },
        ("claim", Some(Game::Bankruptcy { estate, .. })) if estate.0 <= total => {
            Game::Bankruptcy { estate: assume("estate", estate.0.clone()), claims: numbers }
        }
        ("claim", _) => Game::Bankruptcy { estate: assume("estate", half), claims: numbers },
        (_, before) => {
            let capacities = numbers.iter().map(Exact::to_float).collect();
            if let Some(&Game::Executors { work, overhead, .. }) = before {
                Game::Executors { capacities, work, overhead }
            } else {
                let [work, overhead] = [("work", 100), ("overhead", 1)]
                    .map(|(what, value)| assume(what, value.into()).to_float());
                Game::Executors { capacities, work, overhead }
            }
        }
    };
    let name = |record: Record| record.optional("player").map_or(String::new(), |cell| cell.text.into());
    Ok(Import {
        scenario: Scenario { players: records.iter().map(name).collect(), ..Scenario::new(game) },
        notes,
    })
}
