//! A tree on one line: a number is a cluster of that many modules, and brackets are an upper manager.

use std::iter::Peekable;
use std::str::SplitWhitespace;

use crate::tree::{MAX_LEVELS, MAX_MANAGERS, Tree, too_deep};

/// Room for the largest tree, however it is indented.
const MAX_BYTES: usize = 200 * MAX_MANAGERS;

pub fn write(tree: &Tree) -> String {
    match tree.modules {
        Some(modules) => modules.to_string(),
        None => format!("({})", tree.children().iter().map(write).collect::<Vec<_>>().join(" ")),
    }
}

pub fn read(text: &str) -> Result<Tree, String> {
    allot_lab::check::count("", "characters", text.len(), 0..=MAX_BYTES).map_err(|error| error.message)?;
    let spaced = text.replace(['(', '['], " ( ").replace([')', ']'], " ) ").replace([',', ';'], " ");
    let mut words = spaced.split_whitespace().peekable();
    let tree = subtree(&mut words, 0)?;
    match words.next() {
        None => Ok(tree),
        Some(")") => Err("There is one closing bracket too many.".into()),
        Some(_) => Err("A tree has one root. Put brackets round the whole of it.".into()),
    }
}

fn subtree(words: &mut Peekable<SplitWhitespace>, depth: usize) -> Result<Tree, String> {
    match words.next() {
        None if depth == 0 => Err("Write a tree, such as (25 25).".into()),
        None => Err("A closing bracket is missing.".into()),
        Some("(") if depth >= MAX_LEVELS => Err(too_deep()),
        Some("(") => {
            let mut children = Vec::new();
            while words.next_if_eq(&")").is_none() {
                children.push(subtree(words, depth + 1)?);
            }
            Ok(Tree::over(children))
        }
        Some(word) => word.parse().map(Tree::cluster).map_err(|_| {
            format!("“{}” is not a whole number of modules.", word.chars().take(30).collect::<String>())
        }),
    }
}
