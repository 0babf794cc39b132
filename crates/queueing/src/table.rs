//! A tree from a table with a row for each manager.

use std::collections::BTreeMap;

use allot_lab::{Error, Result, check};
use allot_tables::{Column, Record, Sheet, Unit};

use crate::tree::{MAX_LEVELS, MAX_MANAGERS, Tree, too_deep};

const COLUMNS: [Column; 5] = [
    Column::required(&["manager", "name", "node", "id"]).of_text(),
    Column::required(&["parent", "reports to", "above"]).of_text(),
    Column::required(&["modules", "size", "cluster size"]),
    Column::optional(&["demand", "share"]),
    Column::optional(&["fails at", "failure"]).in_unit(Unit::Seconds),
];

/// The tree, and notes on what was not read.
pub fn read(text: &str) -> Result<(Tree, Vec<String>)> {
    let sheet = Sheet::read(text)?;
    let records = sheet.records(&COLUMNS)?;
    let rows: Vec<Record> = records.iter().collect();
    check::count("", "managers", rows.len(), 1..=MAX_MANAGERS)?;
    let mut places = BTreeMap::new();
    for (place, row) in rows.iter().enumerate() {
        let name = row.cell("manager")?;
        if places.insert(name.text, place).is_some() {
            return Err(name.error(format_args!("{name} is used twice. Give each manager its own name.")));
        }
    }
    let (mut root, mut children) = (None, vec![Vec::new(); rows.len()]);
    for (place, row) in rows.iter().enumerate() {
        match row.optional("parent") {
            None if root.is_none() => root = Some(place),
            None => {
                return Err(Error::on_line(row.line(), "a tree has one root. Give this manager a parent."));
            }
            Some(parent) => match places.get(parent.text) {
                Some(&parent) => children[parent].push(place),
                None => return Err(parent.error(format_args!("no manager is called {parent}."))),
            },
        }
    }
    let root = root.ok_or_else(|| Error::new("The tree has no root. Leave one manager’s parent empty."))?;
    let mut reached = vec![false; rows.len()];
    let tree = subtree(&rows, &children, root, 0, &mut reached)?;
    match reached.iter().position(|reached| !reached) {
        Some(lost) => Err(Error::on_line(
            rows[lost].line(),
            "this manager’s parents go round in a circle, and never reach the root.",
        )),
        None => Ok((tree, records.notes())),
    }
}

fn subtree(
    rows: &[Record],
    children: &[Vec<usize>],
    place: usize,
    depth: usize,
    reached: &mut [bool],
) -> Result<Tree> {
    let row = &rows[place];
    reached[place] = true;
    let fault = |message: &str| Err(Error::on_line(row.line(), message));
    let float = |column: &str| row.optional(column).map(|cell| cell.float()).transpose();
    let modules =
        row.optional("modules").map(|cell| cell.whole()).transpose()?.filter(|&modules| modules > 0);
    let own = Tree {
        name: Some(row.cell("manager")?.text.into()),
        demand: float("demand")?.filter(|_| modules.is_some()),
        fails_at: float("fails at")?,
        ..Tree::default()
    };
    match (modules, &children[place][..]) {
        (Some(_), []) => Ok(Tree { modules, ..own }),
        (Some(_), _) => fault("this manager has both children and modules. Leave its modules empty."),
        (None, []) => fault("this manager has no children and no modules. Give it one or the other."),
        (None, _) if depth >= MAX_LEVELS => fault(&too_deep()),
        (None, below) => {
            let below = below.iter().map(|&child| subtree(rows, children, child, depth + 1, reached));
            Ok(Tree { children: Some(below.collect::<Result<_>>()?), ..own })
        }
    }
}
