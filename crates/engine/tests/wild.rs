//! No table, however it is jumbled, stops the engine.

use allot_engine::{complete, import, names};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

const HEADERS: &[&str] = &[
    "",
    "name bid items",
    "job duration submit",
    "coalition value",
    "party seats",
    "time cpus",
    "cores memory",
    "submit runtime cpus",
    "manager parent modules",
    "- L Total",
    "--- -- ---",
];
const CELLS: &[&str] = &[
    "",
    "-",
    "1",
    "2",
    "3",
    "0",
    "-1",
    "1,5",
    "1.250",
    "1e308",
    "1/0",
    "3; 1",
    "(3, 1)",
    "4G",
    "1:00:00",
    "$",
    "2026-02-30 00:00:00",
    "A",
    "a",
    "A+B",
    "Ы\\Ж",
    "Total",
    "All A",
    "Mean",
    "\"",
    "\u{200b}",
];

proptest! {
    #![proptest_config(allot_lab::testing::seeded(2000))]

    #[test]
    fn a_jumbled_table_opens_or_is_refused(
        header in select(HEADERS),
        rows in vec(vec(select(CELLS), 0..4), 0..6),
        separator in select(&["\t", ";", ",", " ", "  "][..]),
    ) {
        let lines = rows.iter().map(|row| row.join(separator) + "\n");
        let text = header.replace(' ', separator) + "\n" + &lines.collect::<String>();
        for lab in names() {
            match import(lab, text.as_bytes(), "", None) {
                Ok(opened) => prop_assert!(complete(&opened.scenario).is_ok(), "{lab}"),
                Err(error) => prop_assert!(error.message.ends_with(['.', '?']), "{lab}: {error}"),
            }
        }
    }
}
