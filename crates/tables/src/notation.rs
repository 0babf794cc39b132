//! How a table writes its numbers, going by the numbers themselves.

use allot_exact::DecimalMark;

use crate::Cell;

const CURRENCIES: [char; 6] = ['$', '€', '£', '¥', '₴', '₽'];

#[derive(Clone, Copy, Debug, Default)]
pub struct Notation {
    /// `None` if no number shows it, or two disagree.
    pub(crate) mark: Option<DecimalMark>,
    /// Only the first that is met, so that dollars are never added to euros.
    pub(crate) currency: Option<char>,
}

impl Notation {
    pub(crate) fn is_currency(sign: char) -> bool {
        CURRENCIES.contains(&sign)
    }

    pub(crate) fn of<'a>(numbers: impl Iterator<Item = Cell<'a>>, commas_part_cells: bool) -> Self {
        let (mut notation, mut has_comma, mut is_mixed) = (Self::default(), false, false);
        for Cell { text, .. } in numbers {
            // Once a mark is known, only a cell with the other one has news.
            let is_dull = |byte| match byte {
                b'0'..=b'9' => true,
                b'.' => notation.mark == Some(DecimalMark::Point),
                b',' => notation.mark == Some(DecimalMark::Comma),
                _ => false,
            };
            if text.bytes().all(is_dull) {
                continue;
            }
            has_comma |= text.contains(',');
            notation.currency =
                notation.currency.or_else(|| text.chars().find(|&sign| Self::is_currency(sign)));
            let figure = text.trim_matches(|sign: char| sign.is_alphabetic() || Self::is_currency(sign));
            if let Some(shown) = DecimalMark::shown_by(figure) {
                is_mixed |= *notation.mark.get_or_insert(shown) != shown;
            }
        }
        let unshown = (commas_part_cells && !has_comma).then_some(DecimalMark::Point);
        Self { mark: notation.mark.or(unshown).filter(|_| !is_mixed), ..notation }
    }
}
