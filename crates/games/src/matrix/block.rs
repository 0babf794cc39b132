//! Where the payoffs stand among a sheet's titles and names.

use allot_lab::words::counted;
use allot_lab::{Error, Result};
use allot_tables::{Cell, Row};

use super::{Cells, SHAPES, is_plainly_a_pair, pair};

/// Rows of payoffs, all of one width.
pub struct Block<'a> {
    pub header: Option<Row<'a>>,
    pub rows: Vec<Row<'a>>,
    /// The rows of words between the first and the last of those.
    between: Vec<Row<'a>>,
    /// How many columns hold names: none, the strategies', or the player's and then the strategies'.
    margin: usize,
}

fn is_payoff(cell: &Cell) -> bool {
    cell.is_number() || pair(cell).is_some()
}

/// Strategies may be called 1 and 2, under a corner that is empty or reads `Row\Column`.
fn holds_payoffs(row: &Row) -> bool {
    let corner = row.cell(0).text;
    let opens_with_a_number = row.cells().find(|cell| !cell.is_blank()).is_some_and(|cell| is_payoff(&cell));
    let is_header = corner.contains('\\') || corner.is_empty() && opens_with_a_number;
    row.cells().any(|cell| is_plainly_a_pair(&cell) || !is_header && is_payoff(&cell))
}

impl<'a> Block<'a> {
    pub fn find(sheet: &[Row<'a>]) -> Result<Self> {
        let (mut rows, words): (Vec<Row>, Vec<Row>) = sheet.iter().copied().partition(holds_payoffs);
        let last = *rows.last().ok_or_else(|| Error::new(format!("No payoffs were found. {SHAPES}")))?;
        // A title such as “Seed, 42” is told by a full header below it.
        let is_full = |row: &&Row| row.width() == last.width() && row.line < last.line;
        if let Some(header) = words.iter().find(is_full) {
            rows.retain(|row| row.line > header.line || row.width() >= last.width());
        }
        let first = rows[0];
        let header = words.iter().rfind(|row| row.line < first.line && row.width() > 1).copied();
        let is_named = header
            .is_some_and(|row| row.cell(0).text.is_empty() || row.cell(0).text.contains('\\'))
            || !is_payoff(&first.cell(0));
        let names_the_player = rows.iter().all(|row| row.width() > 2 && !is_payoff(&row.cell(1)))
            && rows.iter().any(|row| row.cell(0).is_blank());
        let margin = if names_the_player { 2 } else { usize::from(is_named) };
        if let Some(ragged) = rows.iter().find(|row| row.width() != first.width()) {
            let has = counted(ragged.width().saturating_sub(margin), "cell", "cells");
            let needs = first.width() - margin;
            let message = format!("this row has {has} of payoffs, but the first has {needs}.");
            return Err(Error::on_line(ragged.line, message));
        }
        // Words as wide as the table, straight below it, are a row of mistyped payoffs.
        let is_inside = |row: &Row| {
            (first.line..last.line).contains(&row.line)
                || row.line == last.line + 1 && row.width() == last.width()
        };
        Ok(Self { header, rows, between: words.into_iter().filter(is_inside).collect(), margin })
    }

    /// The upper and the lower table, if an empty line or a heading stands in the middle.
    pub fn halves(&self) -> Option<[Self; 2]> {
        let (upper, lower) = self.rows.split_at(self.rows.len() / 2);
        let (end, start) = (upper.last()?.line, lower.first()?.line);
        let among =
            |lines: std::ops::Range<usize>| self.between.iter().filter(move |row| lines.contains(&row.line));
        let half = |header, rows: &[Row<'a>], lines| Self {
            header,
            rows: rows.to_vec(),
            between: among(lines).copied().collect(),
            margin: self.margin,
        };
        let header = among(end..start).rfind(|row| row.width() > 1).copied();
        (upper.len() == lower.len() && start > end + 1)
            .then(|| [half(self.header, upper, 0..end), half(header, lower, start..usize::MAX)])
    }

    /// No row may be passed over, or lack the name that the others have.
    pub fn check(&self) -> Result<()> {
        let repeats = |row: &Row| self.header.is_some_and(|header| texts(header).eq(texts(*row)));
        if let Some(row) = self.between.iter().find(|row| row.width() > 1 && !repeats(row)) {
            let message = "this row needs a name and payoffs like the others. Mend it, or delete it.";
            return Err(Error::on_line(row.line, message));
        }
        match self.rows.iter().find(|row| self.margin > 0 && row.cell(self.margin - 1).text.is_empty()) {
            Some(row) => Err(Error::on_line(
                row.line,
                "this row has no name. Give it one, or delete it if it is a total.",
            )),
            None => Ok(()),
        }
    }

    /// The column player's table must not be turned over, or in another order.
    pub fn check_alike(&self, lower: &Self) -> Result<()> {
        let pairs = [(self.row_names(), lower.row_names()), (self.column_names(), lower.column_names())];
        let mut names = pairs.iter().flat_map(|(upper, lower)| upper.iter().zip(lower));
        match names.find(|(upper, lower)| upper.to_lowercase() != lower.to_lowercase()) {
            None => Ok(()),
            Some((upper, under)) => Err(Error::on_line(
                lower.header.unwrap_or(lower.rows[0]).line,
                format_args!(
                    "the second table has “{under}” where the first has “{upper}”. \
                     Give both the same rows and columns in the same order, and leave their corners empty."
                ),
            )),
        }
    }

    pub fn cells(&self) -> Cells<'a> {
        self.rows.iter().map(|row| row.cells().skip(self.margin).collect()).collect()
    }

    pub fn row_names(&self) -> Vec<String> {
        let name = |row: &Row| Some(row.cell(self.margin.checked_sub(1)?).text.into());
        self.rows.iter().filter_map(name).collect()
    }

    /// A header may lack its corner. One that is narrower than the payoffs is only a title.
    pub fn column_names(&self) -> Vec<String> {
        let columns = self.rows[0].width() - self.margin;
        let names =
            |row: Row| Some(texts(row).skip(row.width().checked_sub(columns)?).map(String::from).collect());
        self.header.and_then(names).unwrap_or_default()
    }
}

fn texts(row: Row<'_>) -> impl Iterator<Item = &str> {
    row.cells().map(|cell| cell.text)
}
