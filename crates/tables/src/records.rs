//! Rows under a header, looked up by column name.

use allot_lab::words::{counted, listed};
use allot_lab::{Error, Result};

use crate::column::letters;
use crate::units::Scale;
use crate::{Cell, Column, Row, Sheet};

/// How far down the header may be, under titles and notes.
const HEADER_SEARCH_ROWS: usize = 50;
const TOTALS: [&str; 9] =
    ["total", "totals", "subtotal", "grandtotal", "sum", "итого", "всего", "разом", "усього"];

pub struct Records<'a> {
    header: Row<'a>,
    places: Vec<Place<'a>>,
    body: Vec<Row<'a>>,
    totals: Vec<Row<'a>>,
}

/// Where a column was found, and in what unit.
struct Place<'a> {
    column: Column,
    heading: Cell<'a>,
    scale: Scale,
}

impl Sheet {
    /// Whether a heading names `column`, for a lab that reads several kinds of table.
    pub fn names(&self, column: Column) -> bool {
        self.header(&[column]).is_some()
    }

    /// The first row that names the most of `columns`.
    fn header(&self, columns: &[Column]) -> Option<Row<'_>> {
        let named =
            |row: &Row| columns.iter().filter(|column| row.cells().any(|cell| column.heads(&cell))).count();
        let candidates = self.rows().take(HEADER_SEARCH_ROWS);
        candidates.min_by_key(|row| std::cmp::Reverse(named(row))).filter(|row| named(row) > 0)
    }

    pub fn records(&self, columns: &[Column]) -> Result<Records<'_>> {
        let required =
            columns.iter().filter(|column| column.required).map(|column| format!("“{}”", column.name()));
        let needs = format!("The table needs a header row that names {}.", listed(required));
        let header = self.header(columns).ok_or_else(|| Error::new(&needs))?;
        let mut places = Vec::new();
        for &column in columns {
            let name = column.name();
            match header.cells().filter(|cell| column.heads(cell)).collect::<Vec<_>>()[..] {
                [] if column.required => {
                    return Err(Error::on_line(
                        header.line,
                        format_args!("there is no column “{name}”. {needs}"),
                    ));
                }
                [] => {}
                [heading] => places.push(Place { column, heading, scale: Scale::ONE }),
                [first, second, ..] => {
                    let message =
                        format!("“{}” and “{}” both mean {name}. Rename one.", first.text, second.text);
                    return Err(second.error(message));
                }
            }
        }

        // Tables pasted one under another repeat their header.
        let repeats = |row: &Row| row.cells().map(|cell| cell.text).eq(header.cells().map(|cell| cell.text));
        let mut rows = self.rows().filter(|row| row.line > header.line && !repeats(row)).peekable();
        let units = rows.next_if(|row| gives_units(row, &places));
        for Place { column, heading, scale } in &mut places {
            let below = units.map(|row| row.cell(heading.column)).filter(|cell| !cell.is_blank());
            *scale = column.scale(heading, below.map_or("", |cell| cell.text))?;
        }
        let (mut body, mut totals) = (Vec::new(), Vec::new());
        for row in rows {
            if row.width() > header.width() {
                let message =
                    "there are more cells than headings. Put quotes round a cell that holds the separator.";
                return Err(Error::on_line(row.line, message));
            }
            if !body.is_empty() && is_total(&row) { totals.push(row) } else { body.push(row) }
        }
        Ok(Records { header, places, body, totals })
    }
}

fn gives_units(row: &Row, places: &[Place]) -> bool {
    row.cells().filter(|cell| !cell.is_blank()).all(|cell| {
        let place = places.iter().find(|place| place.heading.column == cell.column);
        place.and_then(|place| place.column.unit?.scale(cell.text)).is_some()
    })
}

fn is_total(row: &Row) -> bool {
    let first = row.cells().map(|cell| cell.text).find(|text| !text.is_empty()).unwrap_or_default();
    first.starts_with(char::is_alphabetic) && TOTALS.iter().any(|word| word.chars().eq(letters(first)))
}

impl<'a> Records<'a> {
    pub fn iter(&self) -> impl Iterator<Item = Record<'_>> {
        self.body.iter().map(|&row| Record { row, records: self })
    }

    pub fn has(&self, name: &str) -> bool {
        self.place(name).is_some()
    }

    fn place(&self, name: &str) -> Option<&Place<'a>> {
        self.places.iter().find(|place| place.column.name() == name)
    }

    /// A column of shares. If a number with no % by it is above 1, all such are percentages, and a note says so.
    pub fn shares(&self, name: &str, notes: &mut Vec<String>) -> Result<Vec<f64>> {
        let read = |record: Record| {
            let cell = record.cell(name)?;
            Ok((cell.float()?, cell.scale == Scale::ONE && !cell.text.ends_with('%')))
        };
        let values = self.iter().map(read).collect::<Result<Vec<_>>>()?;
        let in_percent = values.iter().any(|&(value, is_bare)| is_bare && value > 1.0);
        if in_percent {
            notes.push(format!("Some values of “{name}” are above 1, so all were read as percentages."));
        }
        Ok(values
            .iter()
            .map(|&(value, bare)| if in_percent && bare { value / 100.0 } else { value })
            .collect())
    }

    /// For an import's notes: what was not read, and what was converted.
    pub fn notes(&self) -> Vec<String> {
        let note = |cell: Cell| match self.places.iter().find(|place| place.heading.column == cell.column) {
            None => Some(format!("The column “{}” was not used.", cell.text)),
            Some(place) => {
                let unit = place.column.unit.filter(|_| place.scale != Scale::ONE)?;
                Some(format!("The column “{}” was converted to {}.", cell.text, unit.name()))
            }
        };
        let totals = self.totals.first().map(|first| {
            let rows = counted(self.totals.len(), "row of totals was", "rows of totals were");
            format!("{rows} left out, from line {}. If that is a name, change it.", first.line)
        });
        self.header.cells().filter(|cell| !cell.text.is_empty()).filter_map(note).chain(totals).collect()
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

    /// The cell under a column's first name, or `None` when it is blank or the table has no such column.
    pub fn optional(&self, name: &str) -> Option<Cell<'a>> {
        let &Place { heading, scale, .. } = self.records.place(name)?;
        let cell = Cell { heading: Some(heading.text), scale, ..self.row.cell(heading.column) };
        (!cell.is_blank()).then_some(cell)
    }

    pub fn cell(&self, name: &str) -> Result<Cell<'a>> {
        self.optional(name)
            .ok_or_else(|| Error::on_line(self.line(), format_args!("“{name}” is empty. Fill it in.")))
    }
}
