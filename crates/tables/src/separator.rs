//! What parts the cells, going by the text itself.

use std::borrow::Cow;

use allot_exact::{DecimalMark, read_float};

use crate::grid::Rows;

const SAMPLED_ROWS: usize = 100;
const SAMPLED_BYTES: usize = 1 << 16;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Separator {
    Sign(u8),
    /// Two spaces or more, so that a cell may hold one.
    Gap,
    /// The breaks in a line of dashes under the header, as `sacct` and `qstat` print.
    Rule,
}

use Separator::{Gap, Rule, Sign};

pub(crate) const SPACE: Separator = Sign(b' ');
const TAB: Separator = Sign(b'\t');

impl Separator {
    /// In order of trust: a comma also turns up inside numbers and titles, a space inside everything.
    pub const ALL: [Self; 6] = [TAB, Sign(b';'), Sign(b'|'), Sign(b','), Gap, SPACE];

    pub fn of(text: &str) -> Self {
        let text = sample(text);
        if is_one_column(text) {
            return TAB;
        }
        let splits = Self::ALL.map(|separator| Split::of(text, separator));
        let [tab, signs @ .., gap, space] = &splits;
        if tab.is_usual {
            return TAB;
        }
        if rule(text).is_some() && !signs.iter().any(|split| split.is_usual) {
            return Rule;
        }
        // A spreadsheet puts no quotes round `3; 1` between commas, so an even split may beat a more trusted one.
        let gap = (gap.even == gap.parted && gap.even > space.even).then_some(gap);
        let (mut best, mut longest, mut to_match) = (None, 1, 0);
        for split in signs.iter().chain(gap) {
            if split.even > longest && split.even >= to_match {
                (best, longest) = (Some(split), split.even);
            }
            to_match = to_match.max(split.parted);
        }
        let usual = || signs.iter().chain([space]).find(|split| split.is_usual);
        best.or_else(usual).map_or(TAB, |split| split.separator)
    }

    /// The text with one byte between cells, and that byte.
    pub fn delimit(self, text: &str) -> (Cow<'_, str>, u8) {
        let starts = match self {
            Sign(sign) => return (text.into(), sign),
            Gap => None,
            Rule => rule(sample(text)),
        };
        let mut tabbed = String::with_capacity(text.len());
        for line in text.split_inclusive(['\r', '\n']) {
            match &starts {
                Some(starts) => cut(line, starts, &mut tabbed),
                None => {
                    let cells = line.split("  ").filter(|cell| !cell.is_empty());
                    for (index, cell) in cells.enumerate() {
                        tabbed.extend((index > 0 && !cell.trim().is_empty()).then_some('\t'));
                        tabbed += cell;
                    }
                }
            }
        }
        (tabbed.into(), b'\t')
    }
}

/// How well a separator does on the first rows.
struct Split {
    separator: Separator,
    /// How many rows it parts at all.
    parted: usize,
    /// How many rows, from the last one up, it parts into the same number of cells.
    even: usize,
    /// Whether it parts most rows, or several under many lines of titles.
    is_usual: bool,
}

impl Split {
    fn of(text: &str, separator: Separator) -> Self {
        let (text, delimiter) = separator.delimit(text);
        let (mut rows, mut widths) = (Rows::new(&text, delimiter), Vec::new());
        while widths.len() < SAMPLED_ROWS && rows.advance().is_some() {
            widths.push(rows.cells().count());
        }
        let last = widths.last().filter(|&&last| last > 1);
        let parted = widths.iter().filter(|&&width| width > 1).count();
        Self {
            separator,
            parted,
            even: widths.iter().rev().take_while(|&width| Some(width) == last).count(),
            is_usual: 2 * parted > widths.len() || parted > 1 && last.is_some(),
        }
    }
}

/// The opening of a long text, in whole lines if it has any.
fn sample(text: &str) -> &str {
    let opening = &text[..text.floor_char_boundary(SAMPLED_BYTES)];
    let end = opening.rfind(['\r', '\n']).filter(|_| opening.len() < text.len());
    end.map_or(opening, |end| &opening[..end])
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

/// Where each column but the first starts, going by a line such as `------ ---- - -----`.
fn rule(text: &str) -> Option<Vec<usize>> {
    let is_rule = |line: &&str| {
        line.bytes().all(|byte| b"- ".contains(&byte)) && line.contains("- ") && line.contains("---")
    };
    let line = text.split(['\r', '\n']).map(str::trim_end).take(SAMPLED_ROWS).find(is_rule)?;
    let starts = line.match_indices(" -").map(|(space, _)| space + 1);
    Some(starts.skip(usize::from(line.starts_with(' '))).collect())
}

/// A cell that overflows its column pushes the cut on to the next space.
fn cut(line: &str, starts: &[usize], tabbed: &mut String) {
    let (mut starts, mut before) = (starts.iter().peekable(), ' ');
    for (place, letter) in line.chars().enumerate() {
        if (before == ' ' || letter == ' ') && starts.next_if(|&&start| start <= place).is_some() {
            tabbed.push('\t');
        }
        tabbed.push(letter);
        before = letter;
    }
}
