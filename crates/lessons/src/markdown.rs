//! Markdown into HTML that is safe to show, whoever wrote it.

use allot_lab::{Error, Result, check};
use pulldown_cmark::{CowStr, Event, Options, Parser, Tag, html};

pub const MAX_BYTES: usize = 1 << 20;
/// A table's short rows are filled out, so a little text can make a great deal of HTML.
const MAX_GROWTH: usize = 50;

pub fn parser(text: &str) -> Parser<'_> {
    let extensions =
        Options::ENABLE_MATH | Options::ENABLE_TABLES | Options::ENABLE_YAML_STYLE_METADATA_BLOCKS;
    Parser::new_ext(text, extensions | Options::ENABLE_SMART_PUNCTUATION)
}

pub fn to_html<'a>(events: impl IntoIterator<Item = Event<'a>>) -> String {
    let mut text = String::new();
    html::push_html(&mut text, events.into_iter().map(harmless));
    text
}

pub fn render(text: &str) -> Result<String> {
    check::count("", "bytes of Markdown", text.len(), 0..=MAX_BYTES)?;
    let html = to_html(parser(text));
    if html.len() > MAX_GROWTH * text.len() {
        return Err(Error::new(
            "the text grows too much when it is shown. Write out the cells of its tables.",
        ));
    }
    Ok(html)
}

/// Raw HTML stays text, and a link may not run a script.
fn harmless(mut event: Event) -> Event {
    match &mut event {
        Event::Html(text) | Event::InlineHtml(text) => return Event::Text(text.clone()),
        Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
            let scheme = dest_url
                .split_once(':')
                .map(|(scheme, _)| scheme)
                .filter(|scheme| !scheme.contains(['/', '?', '#']));
            if scheme.is_some_and(|scheme| !["http", "https", "mailto"].contains(&scheme)) {
                *dest_url = CowStr::Borrowed("");
            }
        }
        _ => {}
    }
    event
}
