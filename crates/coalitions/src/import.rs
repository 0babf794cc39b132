//! Games from a spreadsheet: coalitions with their values, a bare column of 2ⁿ values, or players with their
//! weights, costs, claims or capacities.

use allot_exact::{Exact, Ratio};
use allot_lab::words::fraction;
use allot_lab::{Error, Import, Result, check};
use allot_tables::{Column, Record, Records, Sheet};

use crate::model::{common_unit, sum};
use crate::scenario::{Entries, Game, Goal, MAX_PLAYERS, Scenario};

const COALITIONS: [Column; 3] = [
    Column::optional(&["coalition", "coalitions", "members"]).of_text(),
    Column::optional(&["value", "values", "worth", "gain"]),
    Column::optional(&["cost", "costs"]),
];
const PLAYERS: [Column; 5] = [
    Column::optional(&[
        "player", "name", "voter", "party", "country", "state", "creditor", "executor", "aircraft",
    ])
    .of_text(),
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
    let names = |columns: &[Column]| columns.iter().any(|&column| sheet.names(column));
    let mut import = if names(&COALITIONS[..1]) && names(&COALITIONS[1..]) {
        coalitions(&sheet.records(&COALITIONS)?)?
    } else if names(&PLAYERS[1..]) {
        players(&sheet.records(&PLAYERS)?, before)?
    } else {
        bare(&sheet)?.ok_or_else(|| Error::new(format!("{NEEDS} {}", sheet.opening())))?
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
fn bare(sheet: &Sheet) -> Result<Option<Import<Scenario>>> {
    let rows = sheet.rows().skip_while(|row| !row.cell(row.width() - 1).is_number());
    match (rows.clone().next(), rows.clone().map(|row| row.width()).max()) {
        (_, Some(1)) => {
            let cells = rows.map(|row| row.cell(0));
            let notation = sheet.notation(cells.clone());
            let values = cells.map(|cell| cell.written_in(notation).exact()).collect::<Result<Vec<_>>>()?;
            if !values.len().is_power_of_two() {
                return Err(Error::new(
                    "A bare column needs 2ⁿ values, indexed by bit mask from a 0 for nobody. Or name each coalition beside its value.",
                ));
            }
            Ok(Some(Import { scenario: Scenario::new(Game::Vector { values }), notes: Vec::new() }))
        }
        (Some(first), Some(2)) => {
            let import = coalitions(&sheet.unheaded(first, &COALITIONS[..2])?)?;
            // With nobody joined to anybody, these are players under headings that are not known.
            let is_joint = |(coalition, _): &(String, Exact)| coalition.contains('+');
            let lists_players = matches!(&import.scenario.game,
                Game::Table { values } if values.0.len() > 1 && !values.0.iter().any(is_joint));
            Ok((!lists_players).then_some(import))
        }
        _ => Ok(None),
    }
}

/// Reads `A+B`, `{A, B}` and `A & B`, and also `AB` or `A B` in a table that uses none of those.
fn table(mut rows: Vec<(&str, Exact)>) -> Game {
    const JOINTS: [char; 4] = ['+', ',', ';', '&'];

    rows.iter_mut().for_each(|(written, _)| *written = written.trim_matches(['{', '}', '∅', ' ']));
    let any = |joints: &[char]| rows.iter().any(|(written, _)| written.contains(joints));
    let joined = any(&JOINTS);
    let spaced = !joined && any(&[' ']);
    let alone = rows.iter().map(|(written, _)| *written).filter(|name| name.chars().nth(1).is_none());
    let letters: String = alone.take(if joined { 0 } else { 64 }).collect();
    let lettered =
        !joined && rows.iter().all(|(written, _)| written.chars().all(|letter| letters.contains(letter)));
    let key = |written: &str| {
        let mut key = String::with_capacity(written.len());
        let mut add = |name: &str| key.extend([if key.is_empty() { "" } else { "+" }, name]);
        match (spaced, lettered) {
            (true, _) => written.split_whitespace().for_each(add),
            (_, true) => written.split_inclusive(|_| true).for_each(add),
            _ if written.bytes().any(|byte| matches!(byte, b',' | b';' | b'&' | b' ')) => {
                written.split(JOINTS).map(str::trim).for_each(add)
            }
            _ => add(written),
        }
        key
    };
    Game::Table { values: Entries(rows.into_iter().map(|(written, value)| (key(written), value)).collect()) }
}

fn players(records: &Records, before: Option<&Game>) -> Result<Import<Scenario>> {
    let mut notes = records.notes();
    let columns: Vec<&str> = HOLDINGS.into_iter().filter(|name| records.has(name)).collect();
    let [column] = columns[..] else {
        return Err(Error::new("Keep just one of the columns “weight”, “cost”, “claim” and “capacity”."));
    };
    let name = |record: &Record| record.optional("player").map_or(String::new(), |cell| cell.text.into());
    let setting = [("weight", "quota"), ("claim", "estate")].into_iter().find(|&(of, _)| of == column);
    let (given, players): (Vec<Record>, Vec<Record>) = records
        .iter()
        .partition(|record| setting.is_some_and(|(_, setting)| name(record).eq_ignore_ascii_case(setting)));
    check::count("", "players", players.len(), 1..=MAX_PLAYERS)?;
    if let [_, second, ..] = given[..] {
        return Err(Error::on_line(
            second.line(),
            format_args!("“{}” is given twice. Keep one.", name(&second)),
        ));
    }
    let number = |record: &Record| record.cell(column)?.exact();
    let given = given.first().map(number).transpose()?;
    let numbers = players.iter().map(number).collect::<Result<Vec<Exact>>>()?;
    let total = sum(numbers.iter().map(|number| &number.0));
    let half = &total / Ratio::from(2);
    let mut assume = |what: &str, value: Ratio| {
        notes.push(format!("The table does not give the {what}, so it is {}.", fraction(&value)));
        Exact(value)
    };
    let game = match (column, given, before) {
        ("weight", Some(quota), _) => Game::Voting { quota, weights: numbers },
        ("claim", Some(estate), _) => Game::Bankruptcy { estate, claims: numbers },
        ("weight", _, Some(Game::Voting { quota, .. })) if half < quota.0 && quota.0 <= total => {
            Game::Voting { quota: assume("quota", quota.0.clone()), weights: numbers }
        }
        ("weight", ..) => {
            let step = common_unit("", numbers.iter().map(|number| &number.0).chain([&Ratio::ONE]))?;
            let majority = Ratio::from((half / &step).floor() + 1) * step;
            Game::Voting { quota: assume("quota", majority), weights: numbers }
        }
        ("cost", ..) => Game::Airport { costs: numbers },
        ("claim", _, Some(Game::Bankruptcy { estate, .. })) if estate.0 <= total => {
            Game::Bankruptcy { estate: assume("estate", estate.0.clone()), claims: numbers }
        }
        ("claim", ..) => Game::Bankruptcy { estate: assume("estate", half), claims: numbers },
        (.., before) => {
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
    Ok(Import {
        scenario: Scenario { players: players.iter().map(name).collect(), ..Scenario::new(game) },
        notes,
    })
}
