//! Rows under a header, looked up by column name.

use allot_lab::words::listed;
use allot_lab::{Error, Result};

use crate::{Cell, Row, Sheet};

/// How far down the header may be, under titles and notes.
const HEADER_SEARCH_ROWS: usize = 50;

/// A column that a lab looks for: its name, then other names that people give it.
#[derive(Clone, Copy, Debug)]
pub struct Column {
    names: &'static [&'static str],
    required: bool,
}

impl Column {
    pub const fn required(names: &'static [&'static str]) -> Self {
        Self { names, required: true }
    }

    pub const fn optional(names: &'static [&'static str]) -> Self {
        Self { names, required: false }
    }

    fn heads(&self, cell: &Cell) -> bool {
        self.names.iter().any(|name| letters(name) == letters(cell.text))
    }
}

/// `Run Time (s)` and `run_time` head the same column.
fn letters(heading: &str) -> String {
    let name = heading.split(['(', '[']).next().unwrap_or_default();
    name.chars().filter(|letter| letter.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

pub struct Records<'a> {
    sheet: &'a Sheet,
    header: Row<'a>,
    places: Vec<(&'static str, usize)>,
}

impl Sheet {
    /// Finds the header, the first row that names the most of `columns`.
    pub fn records(&self, columns: &[Column]) -> Result<Records<'_>> {
        let named =
            |row: &Row| columns.iter().filter(|column| row.cells().any(|cell| column.heads(&cell))).count();
        let candidates = self.rows().take(HEADER_SEARCH_ROWS);
        let header = candidates.min_by_key(|row| std::cmp::Reverse(named(row))).filter(|row| named(row) > 0);
        let required =
            columns.iter().filter(|column| column.required).map(|column| format!("“{}”", column.names[0]));
        let needs = format!("The table needs a header row that names {}.", listed(required));
        let header = header.ok_or_else(|| Error::new(&needs))?;
        let mut places = Vec::new();
        for column in columns {
            let name = column.names[0];
            match header.cells().filter(|cell| column.heads(cell)).collect::<Vec<_>>()[..] {
                [] if column.required => {
                    return Err(Error::on_line(
                        header.line,
                        format_args!("there is no column “{name}”. {needs}"),
                    ));
                }
                [] => {}
                [cell] => places.push((name, cell.column)),
                [first, second, ..] => {
                    let message =
                        format!("“{}” and “{}” both mean {name}. Rename one.", first.text, second.text);
                    return Err(second.error(message));
                }
            }
        }
        let records = Records { sheet: self, header, places };
        if let Some(long) = records.iter().find(|record| record.row.width() > header.width()) {
            let message =
                "there are more cells than headings. Put quotes round a cell that holds the separator.";
            return Err(Error::on_line(long.line(), message));
        }
        Ok(records)
    }
}

impl<'a> Records<'a> {
    pub fn iter(&self) -> impl Iterator<Item = Record<'_>> {
        let heading =
            |row: &Row| row.cells().map(|cell| cell.text).eq(self.header.cells().map(|cell| cell.text));
        // Tables pasted one under another repeat their header.
        let rows = self.sheet.rows().filter(move |row| row.line > self.header.line && !heading(row));
        rows.map(|row| Record { row, records: self })
    }

    pub fn has(&self, name: &str) -> bool {
        self.places.iter().any(|(known, _)| *known == name)
    }

    /// For an import's notes: the columns that were not read.
    pub fn notes(&self) -> Vec<String> {
        let unread =
            |cell: &Cell| !cell.text.is_empty() && self.places.iter().all(|&(_, at)| at != cell.column);
        self.header
            .cells()
            .filter(unread)
            .map(|cell| format!("The column “{}” was not used.", cell.text))
            .collect()
    }
}

#[derive(Clone, Copy)]
pub struct Record<'a> {
    row: Row<'a>,
    records: &'a Records<'a>,
}

impl<'a> Record<'a> {
    pub fn line(&self) -> usize {
        self.row.line
    }

    /// The cell under a column's first name, or `None` when it is empty or the table has no such column.
    pub fn optional(&self, name: &str) -> Option<Cell<'a>> {
        let &(_, column) = self.records.places.iter().find(|(known, _)| *known == name)?;
        let cell = Cell { heading: Some(self.records.header.cell(column).text), ..self.row.cell(column) };
        (!cell.text.is_empty()).then_some(cell)
    }

    pub fn cell(&self, name: &str) -> Result<Cell<'a>> {
        self.optional(name)
            .ok_or_else(|| Error::on_line(self.line(), format_args!("“{name}” is empty. Fill it in.")))
    }
}
