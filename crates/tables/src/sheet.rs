//! Text into rows of cells, with the separator and the decimal mark taken from the text itself.

use allot_exact::DecimalMark;
use allot_lab::{Error, Result};
use csv::{ReaderBuilder, StringRecord};

use crate::Cell;

/// In order of trust: a comma also turns up inside numbers and titles, a space inside everything.
const SEPARATORS: [u8; 5] = *b"\t;|, ";
const SAMPLED_ROWS: usize = 100;

pub struct Sheet {
    rows: Vec<(usize, StringRecord)>,
    pub(crate) mark: Option<DecimalMark>,
}

impl Sheet {
    /// Rows with nothing in them are dropped; the rest keep their line numbers.
    pub fn read(text: &str) -> Result<Self> {
        let splits_most_rows = |&separator: &u8| {
            let sample: Vec<_> = split(text, separator).take(SAMPLED_ROWS).collect();
            let parted = |row: &StringRecord| row.len() > 1;
            let count = sample.iter().filter(|(_, row)| parted(row)).count();
            2 * count > sample.len() || count > 1 && sample.last().is_some_and(|(_, row)| parted(row))
        };
        let separator = SEPARATORS.into_iter().find(splits_most_rows).unwrap_or(b'\t');
        let rows: Vec<_> = split(text, separator).collect();
        if rows.is_empty() {
            return Err(Error::new("The table is empty."));
        }
        let mut marks = rows.iter().flat_map(|(_, row)| row).filter_map(DecimalMark::shown_by);
        let mark = match marks.next() {
            Some(first) => marks.all(|mark| mark == first).then_some(first),
            None if separator == b',' && !rows.iter().any(|(_, row)| row.as_slice().contains(',')) => {
                Some(DecimalMark::Point)
            }
            None => None,
        };
        Ok(Self { rows, mark })
    }

    /// Every row, for a table with no header, such as a matrix.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = Row<'_>> + Clone {
        self.rows.iter().map(|(line, cells)| Row { line: *line, cells, sheet: self })
    }
}

#[derive(Clone, Copy)]
pub struct Row<'a> {
    pub line: usize,
    cells: &'a StringRecord,
    sheet: &'a Sheet,
}

impl<'a> Row<'a> {
    /// Up to the last cell that holds anything.
    pub fn width(&self) -> usize {
        self.cells.iter().rev().skip_while(|text| text.trim().is_empty()).count()
    }

    /// Empty past the end of the row.
    pub fn cell(&self, column: usize) -> Cell<'a> {
        let text = self.cells.get(column).unwrap_or_default().trim();
        Cell { text, line: self.line, column, heading: None, mark: self.sheet.mark }
    }

    pub fn cells(self) -> impl Iterator<Item = Cell<'a>> {
        (0..self.width()).map(move |column| self.cell(column))
    }
}

fn split(text: &str, separator: u8) -> impl Iterator<Item = (usize, StringRecord)> {
    let reader = ReaderBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let (mut line, mut counted) = (1, 0);
    // Reading cannot fail: the text is UTF-8 already, and rows may differ in length.
    reader.into_records().flatten().filter_map(move |row| {
        // A record's position is that of the blank lines before it.
        let from = row.position()?.byte() as usize;
        let start = text.len() - text.get(from..)?.trim_start_matches(['\r', '\n']).len();
        let passed = text.get(counted..start)?;
        line += passed.matches('\n').count().max(passed.matches('\r').count());
        counted = start;
        let row = if separator == b' ' { row.iter().filter(|text| !text.is_empty()).collect() } else { row };
        let excel_hint = line == 1 && row.as_slice().starts_with("sep=");
        (!excel_hint && !row.as_slice().trim().is_empty()).then_some((line, row))
    })
}
