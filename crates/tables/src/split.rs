//! Text into rows of cells, with the separator taken from the text itself.

use allot_exact::{DecimalMark, read_float};
use allot_lab::{Error, Result, check};
use csv::{ReaderBuilder, StringRecord};

/// In order of trust: a comma also turns up inside numbers and titles, a space inside everything.
const SEPARATORS: [u8; 5] = *b"\t;|, ";
const NO_BREAK_SPACE: char = '\u{a0}';
const SAMPLED_ROWS: usize = 100;
const SAMPLED_BYTES: usize = 1 << 20;
const MAX_ROWS: usize = 2_500_000;
const MAX_COLUMNS: usize = 1000;
/// Empty ones count, since they too take memory.
const MAX_CELLS: usize = 40_000_000;

/// A row's cells up to the last that holds anything, and where it stands in the text.
pub(crate) struct Line {
    pub number: usize,
    pub cells: StringRecord,
}

pub(crate) fn separator(text: &str) -> u8 {
    let text = &text[..text.floor_char_boundary(SAMPLED_BYTES)];
    if is_one_column(text) {
        return b'\t';
    }
    let widths = |separator| -> Vec<usize> {
        records(text, separator).take(SAMPLED_ROWS).map(|(line, _)| line.cells.len()).collect()
    };
    let splits_evenly = |&separator: &u8| {
        let widths = widths(separator);
        separator != b' ' && widths.len() > 1 && widths.iter().all(|&width| width > 1 && width == widths[0])
    };
    let splits_most_rows = |&separator: &u8| {
        let widths = widths(separator);
        let count = widths.iter().filter(|&&width| width > 1).count();
        2 * count > widths.len() || count > 1 && widths.last() > Some(&1)
    };
    // A spreadsheet puts no quotes round `3; 1` between commas, so an even split is trusted first.
    let even = SEPARATORS.into_iter().find(splits_evenly);
    even.or_else(|| SEPARATORS.into_iter().find(splits_most_rows)).unwrap_or(b'\t')
}

/// The comma of 1,5 and the space of 1 250 part nothing if the first line has none.
fn is_one_column(text: &str) -> bool {
    let mut lines = text.split(['\r', '\n']).map(str::trim).filter(|line| !line.is_empty());
    let first = lines.next().unwrap_or_default();
    let is_number = |line: &str| {
        [',', ' '].iter().all(|&sign| !(line.contains(sign) && first.contains(sign)))
            && read_float(line, Some(DecimalMark::Comma)).is_ok()
    };
    lines.next().is_some_and(is_number) && lines.take(SAMPLED_ROWS).all(is_number)
}

pub(crate) fn lines(text: &str, separator: u8) -> Result<Vec<Line>> {
    check::count("", "cells", text.bytes().filter(|&byte| byte == separator).count(), 0..=MAX_CELLS)?;
    let mut lines = Vec::new();
    for (mut line, written) in records(text, separator) {
        if line.cells.iter().any(|cell| runs_on(cell, written)) {
            let message =
                "a quotation mark opens a cell here and does not close it. Remove it, or add its pair.";
            return Err(Error::on_line(line.number, message));
        }
        let unused = line.cells.iter().rev().take_while(|cell| cell.trim().is_empty()).count();
        line.cells.truncate(line.cells.len() - unused);
        check::count("", "columns", line.cells.len(), 0..=MAX_COLUMNS)?;
        check::count("", "rows", lines.len() + 1, 0..=MAX_ROWS)?;
        lines.push(line);
    }
    // A table may start in column B, or after the bar that opens each row in Markdown.
    let indent = |line: &Line| line.cells.iter().take_while(|cell| cell.trim().is_empty()).count();
    if let Some(margin @ 1..) = lines.iter().map(indent).min() {
        lines.iter_mut().for_each(|line| line.cells = line.cells.iter().skip(margin).collect());
    }
    Ok(lines)
}

/// A stray quotation mark swallows the rows below it. A cell that really spans lines is quoted whole.
fn runs_on(cell: &str, written: &str) -> bool {
    cell.contains(['\r', '\n']) && !written.contains(&format!("\"{}\"", cell.replace('"', "\"\"")))
}

/// Excel's hint of the separator, and the fences and rules of a table copied from Markdown or a terminal.
fn is_decoration(row: &str) -> bool {
    row.starts_with("sep=")
        || row.starts_with("```")
        || row.chars().all(|letter| letter.is_whitespace() || "-=+:".contains(letter))
}

/// Each row that holds anything, with the text that it was read from.
fn records(text: &str, separator: u8) -> impl Iterator<Item = (Line, &str)> {
    let mut reader = ReaderBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let (mut number, mut counted, mut row) = (1, 0, StringRecord::new());
    std::iter::from_fn(move || {
        // Reading cannot fail: the text is UTF-8 already, and rows may differ in length.
        while reader.read_record(&mut row).ok()? {
            if is_decoration(row.as_slice()) {
                continue;
            }
            // A record's position is that of the blank lines before it.
            let (from, end) = (row.position()?.byte() as usize, reader.position().byte() as usize);
            let written = text.get(from..end)?.trim_start_matches(['\r', '\n']);
            let passed = text.get(counted..end - written.len())?;
            number += passed.matches('\n').count().max(passed.matches('\r').count());
            counted += passed.len();
            // A clone would copy the spare room that the longest row so far has left.
            let mut cells = StringRecord::with_capacity(row.as_slice().len(), row.len());
            for cell in row.iter().filter(|cell| separator != b' ' || !cell.is_empty()) {
                // A name copied from a web page must still match the same name typed.
                match cell.contains(NO_BREAK_SPACE) {
                    true => cells.push_field(&cell.replace(NO_BREAK_SPACE, " ")),
                    false => cells.push_field(cell),
                }
            }
            return Some((Line { number, cells }, written));
        }
        None
    })
}
