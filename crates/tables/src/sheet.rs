//! Rows of cells, with the decimal mark taken from the cells themselves.

use allot_exact::DecimalMark;
use allot_lab::{Error, Result};

use crate::Cell;
use crate::split::{self, Line};
use crate::units::Scale;

pub struct Sheet {
    lines: Vec<Line>,
    mark: Option<DecimalMark>,
}

impl Sheet {
    /// Rows with nothing in them are dropped; the rest keep their line numbers.
    pub fn read(text: &str) -> Result<Self> {
        let separator = split::separator(text);
        let lines = split::lines(text, separator)?;
        if lines.is_empty() {
            return Err(Error::new("The table is empty."));
        }
        let cells = || lines.iter().flat_map(|line| &line.cells);
        let mut marks = cells().filter_map(DecimalMark::shown_by);
        let mark = match marks.next() {
            Some(first) => marks.all(|mark| mark == first).then_some(first),
            None if separator == b',' && !cells().any(|cell| cell.contains(',')) => Some(DecimalMark::Point),
            None => None,
        };
        Ok(Self { lines, mark })
    }

    /// Every row, for a table with no header, such as a matrix.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = Row<'_>> + Clone {
        self.lines.iter().map(|line| Row { line: line.number, cells: &line.cells, mark: self.mark })
    }
}

#[derive(Clone, Copy)]
pub struct Row<'a> {
    pub line: usize,
    cells: &'a csv::StringRecord,
    mark: Option<DecimalMark>,
}

impl<'a> Row<'a> {
    /// Up to the last cell that holds anything.
    pub fn width(&self) -> usize {
        self.cells.len()
    }

    /// Empty past the end of the row.
    pub fn cell(&self, column: usize) -> Cell<'a> {
        let text = self.cells.get(column).unwrap_or_default().trim();
        // Quotes after a space, as in `1, "Ada"`, are still on.
        let text = text.strip_prefix('"').and_then(|text| text.strip_suffix('"')).unwrap_or(text);
        Cell { text, line: self.line, column, heading: None, mark: self.mark, scale: Scale::ONE }
    }

    pub fn cells(self) -> impl Iterator<Item = Cell<'a>> {
        (0..self.width()).map(move |column| self.cell(column))
    }
}
