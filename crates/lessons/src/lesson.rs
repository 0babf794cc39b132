//! A lesson file, cut into steps at its second-level headings and into blocks at its fences.

use allot_engine::json;
use allot_lab::{Error, Result, check};
use pulldown_cmark::{CodeBlockKind, Event, HeadingLevel, Tag, TagEnd};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::hand_in::MAX_EXERCISES;
use crate::markdown::{self, MAX_BYTES};

/// Headings and fences.
const MAX_PARTS: usize = 2000;

#[derive(Serialize, JsonSchema)]
pub struct Lesson {
    pub lab: String,
    pub title: String,
    /// The first is the introduction, and has no title.
    pub steps: Vec<Step>,
}

#[derive(Default, Serialize, JsonSchema)]
#[schemars(rename = "LessonStep")]
pub struct Step {
    pub title: String,
    pub blocks: Vec<Block>,
}

/// Every string here but an exercise's is HTML.
#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Block {
    Text(String),
    Predict { question: String, options: Vec<String> },
    Lab(LiveLab),
    Explain(String),
    Exercise(Set),
}

#[derive(Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct LiveLab {
    pub preset: Option<String>,
    #[serde(default)]
    pub set: Map<String, Value>,
    pub scenario: Option<Map<String, Value>>,
    pub controls: Option<String>,
    pub hide: Option<String>,
    pub sections: Option<Vec<String>>,
    /// Where the block opens in the lesson's file.
    #[serde(default)]
    pub line: usize,
}

/// An exercise as the lesson sets it.
#[derive(Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "SetExercise")]
pub struct Set {
    pub name: String,
    pub scenario: Option<Value>,
    /// The name, numbered from its second use in the lesson.
    #[serde(default)]
    pub id: String,
    #[serde(skip)]
    pub line: usize,
}

impl Lesson {
    pub fn read(text: &str) -> Result<Self> {
        check::count("", "bytes in the lesson", text.len(), 0..=MAX_BYTES)?;
        let text = text.trim_start_matches('\u{feff}');
        let mut lesson = Self { lab: String::new(), title: String::new(), steps: vec![Step::default()] };
        let (mut prose, mut depth, mut parts) = (Vec::new(), 0, 0);
        let mut events = markdown::parser(text).into_offset_iter();
        while let Some((event, span)) = events.next() {
            match event {
                Event::Start(tag) if depth == 0 && is_structure(&tag) => {
                    parts += 1;
                    check::count("", "headings and blocks", parts, 0..=MAX_PARTS)?;
                    lesson.add_prose(&mut prose);
                    let inside = text_until(tag.to_end(), events.by_ref().map(|(event, _)| event));
                    lesson.take(&tag, &inside, text[..span.start].matches('\n').count() + 1)?;
                }
                other => {
                    depth += i32::from(matches!(other, Event::Start(_)))
                        - i32::from(matches!(other, Event::End(_)));
                    prose.push(other);
                }
            }
        }
        lesson.add_prose(&mut prose);
        if !allot_engine::names().contains(&lesson.lab.as_str()) {
            let labs = allot_engine::names().join(", ");
            return Err(Error::on_line(
                1,
                format_args!("a lesson opens with three lines: ---, lab: NAME, ---. The labs are {labs}."),
            ));
        }
        check::count("", "exercises", lesson.exercises().count(), 0..=MAX_EXERCISES)?;
        if lesson.title.is_empty() {
            return Err(Error::new("A lesson needs a title, on a line that starts with #."));
        }
        Ok(lesson)
    }

    pub fn exercises(&self) -> impl Iterator<Item = &Set> {
        let blocks = self.steps.iter().flat_map(|step| &step.blocks);
        blocks.filter_map(|block| if let Block::Exercise(set) = block { Some(set) } else { None })
    }

    fn take(&mut self, tag: &Tag, inside: &str, line: usize) -> Result<()> {
        let in_block = |error: Error| Error::on_line(line, format_args!("in this block, {error}"));
        match tag {
            Tag::MetadataBlock(_) => {
                let lab = inside.lines().find_map(|line| line.strip_prefix("lab:"));
                self.lab = lab.unwrap_or_default().trim().trim_matches(['"', '\'']).into();
            }
            Tag::Heading { level: HeadingLevel::H1, .. } if self.title.is_empty() => {
                self.title = inside.into()
            }
            Tag::Heading { .. } => self.steps.push(Step { title: inside.into(), blocks: Vec::new() }),
            _ => match fence(tag) {
                "predict" => self.add(prediction(inside).map_err(in_block)?),
                "explain" => self.add(Block::Explain(markdown::render(inside).map_err(in_block)?)),
                "lab" => self.add(Block::Lab(LiveLab { line, ..json::read(inside).map_err(in_block)? })),
                _ => {
                    let set: Set = json::read(inside).map_err(in_block)?;
                    let id = match self.exercises().filter(|earlier| earlier.name == set.name).count() {
                        0 => set.name.clone(),
                        earlier => format!("{}-{}", set.name, earlier + 1),
                    };
                    self.add(Block::Exercise(Set { id, line, ..set }));
                }
            },
        }
        Ok(())
    }

    fn add(&mut self, block: Block) {
        if let Some(step) = self.steps.last_mut() {
            step.blocks.push(block);
        }
    }

    fn add_prose(&mut self, prose: &mut Vec<Event>) {
        if !prose.is_empty() {
            self.add(Block::Text(markdown::to_html(prose.drain(..))));
        }
    }
}

fn fence<'a>(tag: &'a Tag) -> &'a str {
    if let Tag::CodeBlock(CodeBlockKind::Fenced(kind)) = tag { kind.trim() } else { "" }
}

fn is_structure(tag: &Tag) -> bool {
    matches!(tag, Tag::MetadataBlock(_) | Tag::Heading { level: HeadingLevel::H1 | HeadingLevel::H2, .. })
        || ["predict", "lab", "explain", "exercise"].contains(&fence(tag))
}

fn text_until<'a>(end: TagEnd, events: impl Iterator<Item = Event<'a>>) -> String {
    let words = events.take_while(|event| *event != Event::End(end)).filter_map(|event| match event {
        Event::Text(text) | Event::Code(text) | Event::InlineMath(text) | Event::InlineHtml(text) => {
            Some(text.into_string())
        }
        Event::SoftBreak => Some(" ".into()),
        _ => None,
    });
    words.collect()
}

fn prediction(text: &str) -> Result<Block> {
    let mut parts = text.split("\n- ").map(markdown::render);
    let (question, options) =
        (parts.next().transpose()?.unwrap_or_default(), parts.collect::<Result<Vec<_>>>()?);
    if options.len() < 2 {
        return Err(Error::new(
            "give a question and then at least two options, each on a line that starts with “- ”.",
        ));
    }
    Ok(Block::Predict { question, options })
}
