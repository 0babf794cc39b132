//! Rows of cells, before any header gives them a meaning.

use allot_lab::{Error, Result};

use crate::grid::{Grid, Line};
use crate::separator::Separator;
use crate::{Cell, Notation};

pub struct Sheet {
    grid: Grid,
    pub(crate) separator: Separator,
}

impl Sheet {
    /// Rows with nothing in them are dropped; the rest keep their line numbers.
    pub fn read(text: &str) -> Result<Self> {
        Self::parted_by(text, Separator::of(text))
    }

    /// The text under every separator, the likeliest first. For a small table whose cells hold separators too.
    pub fn readings(text: &str) -> impl Iterator<Item = Result<Self>> {
        let likeliest = Separator::of(text);
        let others = Separator::ALL.into_iter().filter(move |&separator| separator != likeliest);
        [likeliest].into_iter().chain(others).map(|separator| Self::parted_by(text, separator))
    }

    fn parted_by(text: &str, separator: Separator) -> Result<Self> {
        let (text, delimiter) = separator.delimit(text);
        let grid = Grid::read(&text, delimiter)?;
        if grid.lines.is_empty() {
            return Err(Error::new("The table is empty."));
        }
        Ok(Self { grid, separator })
    }

    /// Every row, for a table with no header, such as a matrix.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = Row<'_>> + Clone {
        self.grid.lines.iter().map(|Line { number, cells }| Row {
            line: *number as usize,
            grid: &self.grid,
            first: cells.start,
            width: cells.end - cells.start,
        })
    }

    /// How these cells, which should all be numbers, are written.
    pub fn notation<'a>(&self, numbers: impl Iterator<Item = Cell<'a>>) -> Notation {
        Notation::of(numbers, self.separator == Separator::Sign(b','))
    }
}

#[derive(Clone, Copy)]
pub struct Row<'a> {
    pub line: usize,
    grid: &'a Grid,
    first: u32,
    width: u32,
}

impl<'a> Row<'a> {
    /// Up to the last cell that holds anything.
    pub fn width(&self) -> usize {
        self.width as usize
    }

    /// Empty past the end of the row.
    #[inline]
    pub fn cell(&self, column: usize) -> Cell<'a> {
        let text = if column < self.width() { self.grid.cell(self.first as usize + column) } else { "" };
        Cell::new(text, self.line, column)
    }

    pub fn cells(self) -> impl Iterator<Item = Cell<'a>> + Clone {
        (0..self.width()).map(move |column| self.cell(column))
    }
}
