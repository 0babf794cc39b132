//! Rows that sum up other rows. A label and the numbers must both speak for a row before it is left out;
//! if only one does, the reader cannot know, and asks.

use allot_lab::{Error, Result};

use crate::column::letters;
use crate::{Cell, Row};

const TOTALS: [&str; 20] = [
    "total",
    "totals",
    "subtotal",
    "grandtotal",
    "sum",
    "summe",
    "zwischensumme",
    "gesamt",
    "gesamtsumme",
    "gesamtergebnis",
    "insgesamt",
    "итог",
    "итого",
    "общийитог",
    "всего",
    "сумма",
    "разом",
    "усього",
    "всього",
    "сума",
];
/// Besides those, words that may open or close the label of a total: “All parties”.
const WHOLES: [&str; 5] = ["all", "overall", "together", "ergebnis", "все"];
const MEANS: [&str; 7] = ["average", "avg", "mean", "mittelwert", "durchschnitt", "среднее", "середнє"];
/// A spreadsheet adds up its numbers before it rounds them for show.
const ROUNDING: f64 = 0.011;
/// With fewer rows above it, an ordinary row is too often their sum by chance.
const ROWS_TO_SUSPECT: usize = 3;

/// Whether `text` is a word for a total, and nothing more.
pub fn says_total(text: &str) -> bool {
    Label::of(text, &mut String::new()) == Label::Total
}

/// Whether a figure that is labelled as a total can be this sum.
pub fn is_near(total: f64, sum: f64) -> bool {
    (total - sum).abs() <= ROUNDING * sum.abs()
}

#[derive(Clone, Copy, PartialEq)]
enum Label {
    Total,
    /// “Total bids”, which could be a name too.
    LikeTotal,
    Mean,
    Name,
    /// Every row above has a name, and this has none.
    Missing,
    /// The last row of a table of bare numbers.
    None,
}

impl Label {
    /// `word` is room to work in, which spares a long table a million strings.
    fn of(text: &str, word: &mut String) -> Self {
        let mut is_in = |lists: &[&[&str]], text: &str| {
            word.clear();
            word.extend(letters(text).take(20));
            lists.iter().any(|list| list.contains(&word.as_str()))
        };
        let is_short = text.len() < 40 && !text.contains('+');
        if is_short && is_in(&[&TOTALS, &MEANS], text) {
            return if is_in(&[&TOTALS], text) { Self::Total } else { Self::Mean };
        }
        let ends = [text.split(' ').next(), text.rsplit_once(' ').map(|(_, last)| last)];
        match ends.into_iter().flatten().any(|end| is_short && is_in(&[&TOTALS, &WHOLES], end)) {
            true => Self::LikeTotal,
            false => Self::Name,
        }
    }
}

/// The sum of each column over some rows.
#[derive(Default)]
struct Sums {
    columns: Vec<f64>,
    rows: usize,
}

/// Reads a cell as its column is read.
pub(crate) type Reader<'a> = &'a dyn Fn(Cell) -> Option<f64>;

impl Sums {
    fn add(&mut self, rows: &[Row], read: Reader) {
        for (column, value) in rows.iter().flat_map(|row| numbers(row, read)) {
            self.columns.resize(self.columns.len().max(column + 1), 0.0);
            self.columns[column] += value;
        }
        self.rows += rows.len();
    }

    /// Each number in `row`, beside the sum of its column.
    fn beside(&self, row: &Row, read: Reader) -> Vec<(f64, f64)> {
        numbers(row, read)
            .map(|(column, value)| (value, self.columns.get(column).copied().unwrap_or(0.0)))
            .collect()
    }
}

fn numbers(row: &Row, read: Reader) -> impl Iterator<Item = (usize, f64)> {
    let figures = row.cells().filter(|cell| !cell.is_blank() && !cell.text.starts_with(char::is_alphabetic));
    figures.filter_map(move |cell| Some((cell.column, read(cell)?)))
}

/// Parts the rows of data from the rows of totals.
pub(crate) fn set_apart<'a>(rows: Vec<Row<'a>>, read: Reader) -> Result<(Vec<Row<'a>>, Vec<Row<'a>>)> {
    let (mut body, mut totals, mut word) = (Vec::with_capacity(rows.len()), Vec::new(), String::new());
    // Over all the data so far, and over the data since the last total. They catch up only when asked.
    let (mut all, mut part) = (Sums::default(), Sums::default());
    // The column of the last name, while every row has had one.
    let mut named_in = Some(0);
    for (index, &row) in rows.iter().enumerate() {
        let name = row.cells().find(|cell| cell.text.starts_with(char::is_alphabetic));
        let label = match name {
            Some(name) => Label::of(name.text, &mut word),
            None if named_in.is_some_and(|column| row.cell(column).is_blank()) => Label::Missing,
            None if index + 1 == rows.len() && could_be_a_sum(&row, &body, read) => Label::None,
            None => Label::Name,
        };
        let is_total = match label {
            Label::Total if index == 0 => {
                let mut below = Sums::default();
                below.add(&rows[1..], read);
                telling(&below.beside(&row, read)).any(|(value, sum)| is_near(value, sum))
            }
            Label::Name => false,
            _ if body.len() < 2 && label != Label::Total => false,
            _ => {
                part.add(&body[all.rows..], read);
                all.add(&body[all.rows..], read);
                let pairs = [&all, &part].map(|sums| sums.beside(&row, read));
                verdict(label, &pairs, body.len()).map_err(|doubt| Error::on_line(row.line, doubt))?
            }
        };
        if is_total {
            totals.push(row);
            part = Sums::default();
        } else {
            body.push(row);
            named_in = named_in.and(name).map(|name| name.column);
        }
    }
    Ok((body, totals))
}

/// Spares nearly every table of bare numbers the adding up.
fn could_be_a_sum(row: &Row, body: &[Row], read: Reader) -> bool {
    let tops = |cell: Cell| {
        let mut above = body.iter().rev().take(100).filter_map(|row| read(row.cell(cell.column)));
        read(cell).is_some_and(|value| above.all(|above| above <= value))
    };
    body.len() >= ROWS_TO_SUSPECT && row.cells().all(|cell| cell.is_blank() || tops(cell))
}

/// A zero is the sum of too many things to prove anything.
fn telling(pairs: &[(f64, f64)]) -> impl Iterator<Item = (f64, f64)> {
    pairs.iter().copied().filter(|&(value, _)| value != 0.0)
}

/// Whether a row is a total, or the doubt about it. `pairs` sets its numbers beside the sums of all the
/// `rows` above, and beside the sums since the last total.
fn verdict(
    label: Label,
    pairs: &[Vec<(f64, f64)>; 2],
    rows: usize,
) -> std::result::Result<bool, &'static str> {
    let is_sum = |(value, sum): (f64, f64)| (value - sum).abs() <= 1e-9 * sum.abs();
    let all_sums = |pairs: &Vec<_>| telling(pairs).next().is_some() && pairs.iter().copied().all(is_sum);
    let mut figures = pairs.iter().flat_map(|pairs| telling(pairs)).peekable();
    match label {
        Label::Total if figures.peek().is_none() => Ok(true),
        Label::Total => figures.any(|(value, sum)| is_near(value, sum)).then_some(true).ok_or(NOT_THE_SUM),
        Label::LikeTotal => Ok(pairs.iter().any(all_sums)),
        Label::Missing => Ok(figures.any(is_sum)),
        Label::Mean if figures.any(|(value, sum)| is_near(value * rows as f64, sum)) => Err(THE_MEAN),
        Label::None if all_sums(&pairs[0]) => Err(THE_SUM),
        _ => Ok(false),
    }
}

const NOT_THE_SUM: &str = "this row is labelled as a total, but is not the sum of the rows above. \
                           Delete it if it is a total, or give it another name.";
const THE_SUM: &str = "this row is the sum of the rows above. Delete it if it is a total; \
                       if it is not, give it a name in a column of names.";
const THE_MEAN: &str = "this row is the average of the rows above. Delete it if that is all it is, \
                        or give it another name.";
