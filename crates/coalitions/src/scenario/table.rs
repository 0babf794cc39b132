//! Coalitions written by name, as in `"A+C": 4`.

use allot_exact::Exact;
use allot_lab::words::{listed, number};
use allot_lab::{Error, Result};

use super::checking::letter;
use super::{Entries, MAX_LISTED, check_digits};
use crate::coalition::{Coalition, by_size, members};

fn parts(coalition: &str) -> impl Iterator<Item = &str> {
    coalition.split('+').map(str::trim).filter(|name| !name.is_empty())
}

/// The players of a table that does not list them: A, B and so on if those are its names, and otherwise
/// in the order in which they stand alone.
pub fn names_in(entries: &Entries) -> Vec<String> {
    let coalitions = entries.0.iter().map(|(coalition, _)| coalition);
    let alone = coalitions.clone().filter(|coalition| !coalition.contains('+'));
    // In a complete table everybody stands alone somewhere, which spares reading a million names.
    let is_complete = entries.0.len() + 1 == 1 << alone.clone().count().min(MAX_LISTED + 1);
    let mut names: Vec<String> = Vec::new();
    for name in alone.chain(coalitions.take_while(|_| !is_complete)).flat_map(|coalition| parts(coalition)) {
        if names.len() <= MAX_LISTED && !names.iter().any(|known| known == name) {
            names.push(name.into());
        }
    }
    let letters: Vec<String> = (0..names.len()).map(letter).collect();
    if letters.iter().all(|letter| names.contains(letter)) { letters } else { names }
}

pub fn in_order(entries: &Entries, names: &[String]) -> Result<Vec<Exact>> {
    if let Some(player) = names.iter().position(|name| name.contains('+')) {
        let message = "A plus sign joins the names in a table, so it cannot be part of one.";
        return Err(Error::at(format_args!("players[{player}]"), message));
    }
    let path = |index: usize| format!("game.values.{}", entries.0[index].0);
    check_digits(entries.0.iter().map(|(_, value)| value), path)?;
    let mut values = vec![Exact::default(); 1 << names.len()];
    let mut given = vec![false; values.len()];
    for (index, (written, value)) in entries.0.iter().enumerate() {
        let coalition = read(written, names).map_err(|message| Error::at(path(index), message))?;
        if std::mem::replace(&mut given[coalition], true) {
            return Err(Error::at(path(index), format!("The coalition {written} is given twice. Keep one.")));
        }
        if coalition == 0 && !value.is_zero() {
            return Err(Error::at(path(index), "The coalition of nobody must be worth 0."));
        }
        values[coalition] = value.clone();
    }
    let missing = given[1..].iter().filter(|&&is_given| !is_given).count();
    if let Some(first) = by_size(names.len()).take_while(|_| missing > 0).find(|&s| !given[s]) {
        let first = members(first).map(|player| names[player].as_str()).collect::<Vec<_>>().join("+");
        let others =
            if missing > 1 { format!(" (and {} more)", number(missing as f64 - 1.0)) } else { String::new() };
        return Err(Error::at("game.values", format!("The coalition {first}{others} has no value. Add it.")));
    }
    Ok(values)
}

fn read(written: &str, names: &[String]) -> std::result::Result<Coalition, String> {
    let (mut coalition, mut next) = (0, 0);
    for name in parts(written) {
        // Names are mostly written in order, so the search goes on from the last one.
        let Some(player) = (next..names.len()).chain(0..next).find(|&player| names[player] == name) else {
            return Err(format!("“{name}” is not a player. The players are {}.", listed(names)));
        };
        if coalition & 1 << player != 0 {
            return Err(format!("“{name}” is named twice in {written}."));
        }
        coalition |= 1 << player;
        next = player + 1;
    }
    Ok(coalition)
}
