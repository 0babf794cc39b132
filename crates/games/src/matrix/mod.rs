//! A game pasted from a spreadsheet: one table with both payoffs in each cell, or the row player's table
//! above the column player's. Names along the top and down the side are optional.

mod block;

use allot_exact::{Exact, Ratio, float};
use allot_lab::{Error, Import, Result, check};
use allot_tables::{Cell, Row, Sheet, is_near, says_total};

use self::block::Block;
use crate::scenario::Scenario;

const SHAPES: &str = "Give both payoffs in each cell, as in “3; 1”, or the row player’s table, \
                      an empty line, and then the column player’s.";
/// Far more than the largest game takes, with any titles.
const MAX_BYTES: usize = 1 << 20;

type Cells<'a> = Vec<Vec<Cell<'a>>>;

/// A pair holds a comma, a semicolon or a space itself, so what parts the cells is whichever gives a game.
pub fn read(text: &str) -> Result<Import<Scenario>> {
    check::count("", "characters for a table of payoffs", text.len(), 0..=MAX_BYTES)?;
    let mut games = Sheet::readings(text).map(|sheet| game(&sheet?));
    let likeliest = games.next().unwrap_or_else(|| Err(Error::new(SHAPES)));
    // Any two columns of numbers could pass for one column of pairs.
    let is_wide = |game: &Import<Scenario>| game.scenario.row.len() > 1 && game.scenario.row[0].len() > 1;
    likeliest.or_else(|fault| games.flatten().find(is_wide).ok_or(fault))
}

fn game(sheet: &Sheet) -> Result<Import<Scenario>> {
    let rows: Vec<Row> = sheet.rows().collect();
    let table = Block::find(&rows)?;
    let has_pairs = table.cells().iter().flatten().any(is_plainly_a_pair);
    let (block, cells) = match table.halves().filter(|_| !has_pairs) {
        Some([upper, lower]) => {
            let could_be_pairs = table.cells().iter().flatten().all(|cell| pair(cell).is_some());
            match upper.check_alike(&lower) {
                Ok(()) if could_be_pairs && upper.rows.len() == 1 && upper.row_names().is_empty() => {
                    let doubt = "these could be pairs, or a second table of decimals. Write pairs as “3; 1”.";
                    return Err(Error::on_line(lower.rows[0].line, doubt));
                }
                Err(_) if could_be_pairs && lower.header.is_none() => in_pairs(table)?,
                alike => {
                    alike.and(upper.check()).and(lower.check())?;
                    let cells = [upper.cells(), lower.cells()];
                    (upper, cells)
                }
            }
        }
        None => in_pairs(table)?,
    };

    let notation = sheet.notation(cells.iter().flatten().flatten().copied());
    let numbers = |cells: &Cells| -> Result<Vec<Vec<Exact>>> {
        cells.iter().map(|line| line.iter().map(|cell| cell.written_in(notation).exact()).collect()).collect()
    };
    let mut scenario = Scenario {
        row_strategies: block.row_names(),
        column_strategies: block.column_names(),
        ..Scenario::new(numbers(&cells[0])?, numbers(&cells[1])?)
    };
    let notes = drop_totals(&mut scenario)?;
    Ok(Import { scenario, notes })
}

fn in_pairs(table: Block<'_>) -> Result<(Block<'_>, [Cells<'_>; 2])> {
    table.check()?;
    let mut sides = [Cells::new(), Cells::new()];
    for line in table.cells() {
        let pairs = line.iter().map(|cell| {
            split(cell).ok_or_else(|| cell.error(format_args!("{cell} is not a pair. {SHAPES}")))
        });
        let (own, other) = pairs.map(|pair| pair.map(<(_, _)>::from)).collect::<Result<_>>()?;
        sides[0].push(own);
        sides[1].push(other);
    }
    Ok((table, sides))
}

fn split<'a>(cell: &Cell<'a>) -> Option<[Cell<'a>; 2]> {
    let inside = cell.text.trim_matches(['(', ')']).trim();
    let halves = [";", ", ", "|", " ", ","].into_iter().find_map(|between| inside.split_once(between));
    halves.map(|(first, second)| [cell.part(first), cell.part(second)])
}

fn pair<'a>(cell: &Cell<'a>) -> Option<[Cell<'a>; 2]> {
    split(cell).filter(|halves| halves.iter().all(Cell::is_number))
}

/// `3,1` may be a decimal, but `3; 1` cannot.
fn is_plainly_a_pair(cell: &Cell) -> bool {
    !cell.is_number() && pair(cell).is_some()
}

/// A last row or column that is called Total, and adds up, is no strategy.
fn drop_totals(scenario: &mut Scenario) -> Result<Vec<String>> {
    let Scenario { row, column, row_strategies, column_strategies, .. } = scenario;
    let mut notes = Vec::new();
    let mut settle = |names: &mut Vec<String>, what: &str, lines: Vec<Vec<&Exact>>| {
        let Some(name) = names.last().filter(|name| names.len() > 1 && says_total(name)) else {
            return Ok(false);
        };
        let adds_up = |line: &Vec<&Exact>| {
            line.split_last().is_some_and(|(total, parts)| {
                is_near(total.to_float(), float(&parts.iter().fold(Ratio::ZERO, |sum, part| sum + &part.0)))
            })
        };
        if !lines.iter().all(adds_up) {
            return Err(Error::new(format!(
                "The {what} “{name}” is not the sum of the others. Delete it if it is a total, or give it another name."
            )));
        }
        notes.push(format!("The {what} “{name}” adds up the others, and was left out."));
        Ok(names.pop().is_some())
    };
    let across = row.iter().chain(&*column).map(|line| line.iter().collect()).collect();
    if settle(column_strategies, "column", across)? {
        row.iter_mut().chain(&mut *column).for_each(|line| _ = line.pop());
    }
    let down = [&*row, &*column]
        .into_iter()
        .flat_map(|matrix| (0..matrix[0].len()).map(move |at| matrix.iter().map(|line| &line[at]).collect()));
    if settle(row_strategies, "row", down.collect())? {
        row.pop();
        column.pop();
    }
    Ok(notes)
}
