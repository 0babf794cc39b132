//! A game pasted from a spreadsheet: one table with both payoffs in each cell, or the row player's table
//! above the column player's. Names along the top and down the side are optional.

use allot_exact::{Exact, NumberError};
use allot_lab::{Error, Result};
use allot_tables::{Cell, Row, Sheet};

use crate::scenario::Scenario;

const SHAPES: &str = "Give both payoffs in each cell, as in “3; 1”, or the row player’s table, \
                      an empty line, and then the column player’s.";

pub fn read(text: &str) -> Result<Scenario> {
    let sheet = Sheet::read(text)?;
    let (body, headings): (Vec<Row>, Vec<Row>) = sheet.rows().partition(holds_payoffs);
    let first = body.first().ok_or_else(|| Error::new(format!("No payoffs were found. {SHAPES}")))?;
    let header = headings.iter().rfind(|row| row.line < first.line && row.width() > 1);
    let named =
        usize::from(header.is_some_and(|row| row.cell(0).text.is_empty()) || !is_numeric(&first.cell(0)));
    if let Some(ragged) = body.iter().find(|row| row.width() != first.width()) {
        let (has, needs) = (ragged.width().saturating_sub(named), first.width() - named);
        return Err(Error::on_line(
            ragged.line,
            format_args!("this row has {has} cells of payoffs, but the first has {needs}."),
        ));
    }
    let cells: Vec<Vec<Cell>> = body.iter().map(|row| row.cells().skip(named).collect()).collect();

    let half = body.len() / 2;
    let gaps: Vec<usize> =
        (1..body.len()).filter(|&index| body[index].line > body[index - 1].line + 1).collect();
    let parted = gaps == [half]
        || half > 0 && headings.iter().any(|row| (body[half - 1].line..body[half].line).contains(&row.line));
    let in_pairs = cells.iter().flatten().any(|cell| cell.exact().is_err() && halves(cell).is_some());
    let (row, column) = if parted && body.len().is_multiple_of(2) && !in_pairs {
        (numbers(&cells[..half], Cell::exact)?, numbers(&cells[half..], Cell::exact)?)
    } else {
        (numbers(&cells, |cell| payoff(cell, 0))?, numbers(&cells, |cell| payoff(cell, 1))?)
    };
    let row_strategies = body.iter().take(row.len() * named).map(|row| row.cell(0).text.into()).collect();
    let columns = first.width() - named;
    let names = |row: &Row| {
        row.cells().skip(row.width().saturating_sub(columns)).map(|cell| cell.text.into()).collect()
    };
    Ok(Scenario {
        row_strategies,
        column_strategies: header.map(names).unwrap_or_default(),
        ..Scenario::new(row, column)
    })
}

fn numbers<'a>(
    cells: &[Vec<Cell<'a>>],
    read: impl Fn(&Cell<'a>) -> Result<Exact>,
) -> Result<Vec<Vec<Exact>>> {
    cells.iter().map(|line| line.iter().map(&read).collect()).collect()
}

fn holds_payoffs(row: &Row) -> bool {
    !row.cell(0).text.is_empty() && row.cells().any(|cell| is_numeric(&cell))
}

fn is_numeric(cell: &Cell) -> bool {
    let text = halves(cell).map_or(cell.text, |[first, _]| first);
    !matches!(allot_exact::read(text, None), Err(NumberError::Empty | NumberError::NotANumber(_)))
}

fn halves<'a>(cell: &Cell<'a>) -> Option<[&'a str; 2]> {
    let inside = cell.text.trim_matches(['(', ')']);
    [";", ", ", "|", " ", ","].into_iter().find_map(|between| inside.split_once(between)).map(|(a, b)| [a, b])
}

fn payoff(cell: &Cell, side: usize) -> Result<Exact> {
    let halves =
        halves(cell).ok_or_else(|| cell.error(format_args!("“{}” is not a pair. {SHAPES}", cell.text)))?;
    allot_exact::read(halves[side], None).map(Exact).map_err(|error| cell.error(error))
}
