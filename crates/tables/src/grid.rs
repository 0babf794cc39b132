//! Text cut into cells. They share one string, since a table may have millions.

use std::ops::Range;

use allot_lab::{Error, Result, check};
use csv::{Reader, ReaderBuilder, StringRecord};

const MAX_ROWS: usize = 2_500_000;
const MAX_COLUMNS: usize = 1000;
/// Empty ones count, since they too take memory.
const MAX_CELLS: usize = 40_000_000;
const MAX_ROW_BYTES: usize = 1 << 20;
const NO_BREAK_SPACE: char = '\u{a0}';

pub(crate) struct Grid {
    text: String,
    /// Cell `i` is `text[bounds[i]..bounds[i + 1]]`.
    bounds: Vec<u32>,
    pub lines: Vec<Line>,
}

/// A row's cells up to the last that holds anything, and where it stands in the file.
pub(crate) struct Line {
    pub number: u32,
    pub cells: Range<u32>,
}

impl Grid {
    pub fn read(text: &str, delimiter: u8) -> Result<Self> {
        check::count("", "cells", occurrences(text, delimiter), 0..=MAX_CELLS)?;
        let mut grid = Self { text: String::with_capacity(text.len()), bounds: vec![0], lines: Vec::new() };
        let (mut rows, mut margin) = (Rows::new(text, delimiter), u32::MAX);
        while let Some((number, written)) = rows.advance() {
            if written.contains('"') && runs_on(rows.cells(), written) {
                let message =
                    "a quotation mark opens a cell here and does not close it. Remove it, or add its pair.";
                return Err(Error::on_line(number, message));
            }
            if written.len() > MAX_ROW_BYTES {
                return Err(Error::on_line(number, "this row is over 1 MB long. Is the file a table?"));
            }
            let (first, mut filled) = (grid.bounds.len() - 1, None::<Range<usize>>);
            for (column, cell) in rows.cells().enumerate() {
                if grid.push(cell) {
                    filled.get_or_insert(column..column).end = column + 1;
                    check::count("", "columns", column + 1, 0..=MAX_COLUMNS)?;
                }
            }
            grid.bounds.truncate(first + 1 + filled.as_ref().map_or(0, |filled| filled.end));
            let Some(filled) = filled else { continue };
            margin = margin.min(filled.start as u32);
            grid.lines.push(Line { number: number as u32, cells: first as u32..(first + filled.end) as u32 });
            check::count("", "rows", grid.lines.len(), 0..=MAX_ROWS)?;
        }
        // A table may start in column B, or after the bar that opens each row in Markdown.
        grid.lines.iter_mut().for_each(|line| line.cells.start += margin);
        Ok(grid)
    }

    pub fn cell(&self, index: usize) -> &str {
        &self.text[self.bounds[index] as usize..self.bounds[index + 1] as usize]
    }

    /// Whether the cell holds anything.
    fn push(&mut self, cell: &str) -> bool {
        let start = self.text.len();
        if cell.bytes().all(|byte| (b' '..=b'~').contains(&byte)) {
            self.text += bare(cell);
        } else {
            // A name copied from a web page must still match the same name typed.
            let seen = cell.chars().filter(|&letter| !is_invisible(letter));
            let typed: String =
                seen.map(|letter| if letter == NO_BREAK_SPACE { ' ' } else { letter }).collect();
            self.text += bare(&typed);
        }
        self.bounds.push(self.text.len() as u32);
        self.text.len() > start
    }
}

/// Without the quotes of `1, "Ada"`, which a space has hidden from the CSV reader, and without the
/// apostrophe that [`crate::write_csv`] puts before a formula.
fn bare(cell: &str) -> &str {
    let cell = cell.trim();
    match cell.as_bytes() {
        [b'"', .., b'"'] => &cell[1..cell.len() - 1],
        [b'\'', b'=' | b'+' | b'-' | b'@', ..] => &cell[1..],
        _ => cell,
    }
}

/// Control codes, zero-width spaces, marks of direction, soft hyphens and byte-order marks.
fn is_invisible(letter: char) -> bool {
    letter.is_control() && !letter.is_whitespace()
        || "\u{200b}\u{200e}\u{200f}\u{ad}\u{feff}".contains(letter)
}

fn occurrences(text: &str, sign: u8) -> usize {
    text.bytes().filter(|&byte| byte == sign).count()
}

/// A stray quotation mark swallows the rows below it. A cell that really spans lines is quoted whole.
fn runs_on<'a>(cells: impl Iterator<Item = &'a str>, written: &str) -> bool {
    let mut spanning = cells.filter(|cell| cell.contains(['\r', '\n']));
    let past =
        |rest, cell: &str| Some(str::split_once(rest, &format!("\"{}\"", cell.replace('"', "\"\"")))?.1);
    spanning.try_fold(written, past).is_none()
}

/// Excel's hint of the separator, and the fences and rules of a table copied from Markdown or a terminal.
fn is_decoration(row: &str) -> bool {
    row.starts_with("sep=")
        || row.starts_with("```")
        || row.chars().all(|letter| letter.is_whitespace() || "-=+:".contains(letter))
}

/// The rows that hold anything, one at a time.
pub(crate) struct Rows<'a> {
    text: &'a str,
    delimiter: u8,
    reader: Reader<&'a [u8]>,
    row: StringRecord,
    /// The number of the line on which the byte `counted` stands.
    line: usize,
    counted: usize,
}

impl<'a> Rows<'a> {
    pub fn new(text: &'a str, delimiter: u8) -> Self {
        let mut builder = ReaderBuilder::new();
        let reader =
            builder.delimiter(delimiter).has_headers(false).flexible(true).from_reader(text.as_bytes());
        Self { text, delimiter, reader, row: StringRecord::new(), line: 1, counted: 0 }
    }

    /// Moves to the next row, and gives its line and the text that it was read from.
    pub fn advance(&mut self) -> Option<(usize, &'a str)> {
        // Reading cannot fail: the text is UTF-8 already, and rows may differ in length.
        while self.reader.read_record(&mut self.row).ok()? {
            if is_decoration(self.row.as_slice()) {
                continue;
            }
            // A record's position is that of the blank lines before it.
            let (from, end) = (self.row.position()?.byte() as usize, self.reader.position().byte() as usize);
            let written = self.text.get(from..end)?.trim_start_matches(['\r', '\n']);
            let passed = self.text.get(self.counted..end - written.len())?;
            self.line += occurrences(passed, b'\n').max(occurrences(passed, b'\r'));
            self.counted += passed.len();
            return Some((self.line, written));
        }
        None
    }

    pub fn cells(&self) -> impl Iterator<Item = &str> {
        self.row.iter().filter(|cell| self.delimiter != b' ' || !cell.is_empty())
    }
}
