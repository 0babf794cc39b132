//! Rows under a header, looked up by column name.

use std::cmp::Reverse;

use allot_exact::read_float;
use allot_lab::words::{counted, listed};
use allot_lab::{Error, Result};

use crate::separator::SPACE;
use crate::totals::set_apart;
use crate::units::Scale;
use crate::{Cell, Column, Notation, Row, Sheet};

/// How far down the header may be, under titles and notes.
const HEADER_SEARCH_ROWS: usize = 50;
/// How many headings a message lists.
const SHOWN_HEADINGS: usize = 8;
const ROWS_AT_A_TIME: usize = 1 << 15;

pub struct Records<'a> {
    header: Option<Row<'a>>,
    places: Vec<Place<'a>>,
    notation: Notation,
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
        candidates.min_by_key(|row| Reverse(named(row))).filter(|row| named(row) > 0)
    }

    pub fn records(&self, columns: &[Column]) -> Result<Records<'_>> {
        let required =
            columns.iter().filter(|column| column.required).map(|column| format!("“{}”", column.name()));
        let needs = format!("The table needs a header row that names {}.", listed(required));
        let header = self.header(columns).ok_or_else(|| Error::new(format!("{needs} {}", self.opening())))?;
        let mut places = Vec::new();
        for &column in columns {
            match heading(header, column)? {
                Some(heading) => places.push(Place { column, heading, scale: Scale::ONE }),
                None if column.required => {
                    let message = format!("there is no column “{}”. {needs}", column.name());
                    return Err(Error::on_line(header.line, message));
                }
                None => {}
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
        self.gather(Some(header), places, rows.collect())
    }

    /// A table with no header, which starts at `first` and has `columns` in their order.
    pub fn unheaded(&self, first: Row, columns: &[Column]) -> Result<Records<'_>> {
        let place = |(index, &column): (usize, &Column)| Place {
            column,
            heading: Cell::new(column.name(), first.line, index),
            scale: Scale::ONE,
        };
        let rows = self.rows().filter(|row| row.line >= first.line);
        self.gather(None, columns.iter().enumerate().map(place).collect(), rows.collect())
    }

    /// For a message: what stands where a header might.
    pub fn opening(&self) -> String {
        let widest = self.rows().take(HEADER_SEARCH_ROWS).min_by_key(|row| Reverse(row.width()));
        widest.map_or(String::new(), |row| {
            let cells = row.cells().filter(|cell| !cell.is_blank()).take(SHOWN_HEADINGS);
            format!("Line {} has {}.", row.line, listed(cells))
        })
    }

    fn gather<'a>(
        &self,
        header: Option<Row<'a>>,
        places: Vec<Place<'a>>,
        rows: Vec<Row<'a>>,
    ) -> Result<Records<'a>> {
        let numeric = places.iter().filter(|place| !place.column.is_text);
        let numeric: Vec<usize> = numeric.map(|place| place.heading.column).collect();
        let notation = self.notation(rows.iter().flat_map(|row| numeric.iter().map(|&at| row.cell(at))));
        let read = |cell: Cell| match places.iter().find(|place| place.heading.column == cell.column) {
            Some(place) => place.of(cell).written_in(notation).float().ok(),
            None => read_float(cell.text, notation.mark).ok(),
        };
        let (body, totals) = set_apart(rows, &read)?;

        let width = header.map_or(places.len(), |header| header.width());
        let by_spaces = self.separator == SPACE;
        if let Some(row) = body.iter().find(|row| row.width() > width || by_spaces && row.width() < width) {
            let count = if row.width() > width { "more" } else { "fewer" };
            let cure = match by_spaces {
                true => {
                    "Spaces part the cells here, so write - for an empty one, and quote any that holds a space."
                }
                false => "Put quotes round a cell that holds the separator.",
            };
            let than = header.map_or(format!("the {width} of a table with no header"), |_| "headings".into());
            return Err(Error::on_line(
                row.line,
                format_args!("there are {count} cells than {than}. {cure}"),
            ));
        }
        Ok(Records { header, places, notation, body, totals })
    }
}

/// Of several headings that could be the column's, the one with its own name.
fn heading(header: Row<'_>, column: Column) -> Result<Option<Cell<'_>>> {
    let mut headings: Vec<Cell> = header.cells().filter(|cell| column.heads(cell)).collect();
    if headings.iter().any(|cell| column.heads_by_its_own_name(cell)) {
        headings.retain(|cell| column.heads_by_its_own_name(cell));
    }
    match headings[..] {
        [first, second, ..] => {
            Err(second.error(format_args!("{first} and {second} both mean {}. Rename one.", column.name())))
        }
        _ => Ok(headings.pop()),
    }
}

impl<'a> Place<'a> {
    #[inline]
    fn of(&self, cell: Cell<'a>) -> Cell<'a> {
        Cell { heading: Some(self.heading.text), unit: self.column.unit, scale: self.scale, ..cell }
    }
}

/// For small things WebAssembly's memory grows by 64 KB, and each step wakes the host's garbage collector.
/// Asking for much, and giving it back, makes one step of hundreds.
fn make_room() {
    drop(std::hint::black_box(Vec::<u8>::with_capacity(512 * ROWS_AT_A_TIME)));
}

fn gives_units(row: &Row, places: &[Place]) -> bool {
    row.cells().filter(|cell| !cell.is_blank() && !cell.text.chars().all(Notation::is_currency)).all(|cell| {
        let place = places.iter().find(|place| place.heading.column == cell.column);
        place.and_then(|place| place.column.unit?.scale(cell.text)).is_some()
    })
}

impl<'a> Records<'a> {
    pub fn iter(&self) -> impl ExactSizeIterator<Item = Record<'_>> + Clone {
        self.body.iter().enumerate().map(|(index, &row)| {
            if (index + 1) % ROWS_AT_A_TIME == 0 {
                make_room();
            }
            Record { row, records: self }
        })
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
            None => Some(format!("The column {cell} was not used.")),
            Some(place) => {
                let unit = place.column.unit.filter(|_| place.scale != Scale::ONE)?;
                Some(format!("The column {cell} was converted to {}.", unit.name()))
            }
        };
        let totals = self.totals.first().map(|first| {
            let rows = counted(self.totals.len(), "row of totals was", "rows of totals were");
            format!("{rows} left out, from line {}. If that is a name, change it.", first.line)
        });
        self.header
            .into_iter()
            .flat_map(Row::cells)
            .filter(|cell| !cell.text.is_empty())
            .filter_map(note)
            .chain(totals)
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

    /// The cell under a column's first name, or `None` when it is blank or the table has no such column.
    pub fn optional(&self, name: &str) -> Option<Cell<'a>> {
        let place = self.records.place(name)?;
        let cell = place.of(self.row.cell(place.heading.column)).written_in(self.records.notation);
        (!cell.is_blank()).then_some(cell)
    }

    pub fn cell(&self, name: &str) -> Result<Cell<'a>> {
        self.optional(name).ok_or_else(|| {
            let heading = self.records.place(name).map_or(name, |place| place.heading.text);
            Error::on_line(self.line(), format_args!("“{heading}” is empty. Fill it in."))
        })
    }
}
