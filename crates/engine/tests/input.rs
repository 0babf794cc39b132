//! What the engine makes of input before any lab sees it.

use std::io::Write;

use allot_engine::{Error, MAX_BYTES, Unwatched, complete, import, run};
use flate2::Compression;
use flate2::write::GzEncoder;
use serde_json::Value;

const GAME: &str = r#"{"format": 1, "lab": "game", "title": "Mine", "row": [[1, 2]], "column": [[3, 4]]}"#;

fn refusal(from: &str, to: &str) -> Error {
    run(&GAME.replace(from, to), &mut Unwatched).unwrap_err()
}

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut packer = GzEncoder::new(Vec::new(), Compression::fast());
    packer.write_all(bytes).unwrap();
    packer.finish().unwrap()
}

#[test]
fn a_fault_is_named_at_its_field() {
    for (from, to, path, says) in [
        ("[[3, 4]]", r#"[[3, "four"]]"#, "column[0][1]", "“four” is not a number"),
        ("[[3, 4]]", "7", "column", "Found `7`, expected a list."),
        (r#", "column": [[3, 4]]"#, "", "column", "The field `column` is missing"),
        ("title", "titel", "titel", "Unknown field `titel`"),
        (r#""title": "Mine""#, r#""budget": -1"#, "budget", "Found `-1`, expected a whole number"),
        (r#""title""#, r#""row": [], "title""#, "row", "The field `row` is given twice"),
        ("[[3, 4]]", "null", "column", "Found null, expected a list."),
        ("game", "chess", "lab", "There is no lab “chess”"),
        (r#""format": 1"#, r#""format": 2"#, "format", "Format 2 is from a later Allot"),
        ("[[1, 2]],", "\n[[1, 2]]", "", "Line 2: this is not valid JSON"),
    ] {
        let error = refusal(from, to);
        assert!(error.path == path && error.message.starts_with(says), "{error}");
    }
}

#[test]
fn a_message_stays_short_whatever_it_quotes() {
    let error = refusal("title", &"ы".repeat(1 << 20));
    assert!(error.message.len() + error.path.len() < 5000 && error.message.ends_with("`budget`."), "{error}");
}

#[test]
fn deep_nesting_is_refused() {
    let nested = "[".repeat(100_000) + &"]".repeat(100_000);
    assert!(refusal("[[1, 2]]", &nested).message.contains("too many levels of nesting"));
}

#[test]
fn an_endless_list_is_refused_before_it_fills_the_memory() {
    for (lab, opening, item, count, closing, says) in [
        ("game", r#"NFG 1 R "" {"#, r#" """#, 20_000, "", "list is too long"),
        ("game", r#"{"lab": "game", "row": [["#, "1,", 30_000_001, "1]]}", "Too many values"),
        ("batch", r#"{"format": 1, "lab": "batch", "jobs": ["#, "{},", 6_000_000, "{}]}", "too long to hold"),
        ("managers", "(", "1 ", 3_000_000, "", "Too many characters"),
        ("auction", "bid,items\n1,", "A+", 1000, "", "Too many items"),
    ] {
        let file = opening.to_owned() + &item.repeat(count) + closing;
        let message = import(lab, file.as_bytes(), "", None).unwrap_err().message;
        assert!(message.contains(says), "{message}");
    }
}

#[test]
fn completing_adds_the_defaults_and_keeps_the_title() {
    let completed: Value = serde_json::from_str(&complete(GAME).unwrap()).unwrap();
    assert_eq!((&completed["title"], &completed["fine"]), (&"Mine".into(), &"0".into()));
}

#[test]
fn a_saved_scenario_opens_gzipped_or_with_a_byte_order_mark() {
    for bytes in [gzip(GAME.as_bytes()), format!("\u{feff}{GAME}").into_bytes()] {
        assert_eq!(import("game", &bytes, "", None).unwrap().scenario, GAME);
    }
}

#[test]
fn a_file_that_cannot_be_read_gets_the_cause() {
    let bomb = gzip(&vec![b' '; 1 << 20]).repeat((MAX_BYTES >> 20) + 1);
    let utf16: Vec<u8> = GAME.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (lab, bytes, says) in [
        ("game", &bomb[..], "more than the limit"),
        ("game", &gzip(GAME.as_bytes())[..30], "cut short"),
        ("game", &utf16, "not UTF-8"),
        ("game", format!("// Mine\n{GAME}").as_bytes(), "Line 1: this is not valid JSON"),
        ("", &utf16, "not UTF-8"),
        ("game", br#"{"format": 1, "lesson": "game", "lab": "game"}"#, "This is a hand-in file"),
        ("batch", GAME.as_bytes(), "for the game lab"),
    ] {
        let message = import(lab, bytes, "", None).unwrap_err().message;
        assert!(message.contains(says), "{message}");
    }
}
