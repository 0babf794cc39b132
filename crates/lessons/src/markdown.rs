//! Markdown into HTML that is safe to show, whoever wrote it.

use pulldown_cmark::{CowStr, Event, Options, Parser, Tag, html};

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

pub fn render(text: &str) -> String {
    to_html(parser(text))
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
