//! The Markdown parser, with the extensions that it knows.

use std::ops::Range;

use pulldown_cmark::{BrokenLink, CowStr, Event, Options, Parser};

const OPTIONS: Options = Options::ENABLE_TABLES
    .union(Options::ENABLE_FOOTNOTES)
    .union(Options::ENABLE_STRIKETHROUGH)
    .union(Options::ENABLE_TASKLISTS)
    .union(Options::ENABLE_HEADING_ATTRIBUTES)
    .union(Options::ENABLE_MATH)
    .union(Options::ENABLE_WIKILINKS);

/// A label may be defined in another file, so every `[label]` counts as a reference.
pub(super) fn events(text: &str) -> impl Iterator<Item = (Event<'_>, Range<usize>)> {
    fn defined_elsewhere(_: BrokenLink<'_>) -> Option<(CowStr<'_>, CowStr<'_>)> {
        Some(("".into(), "".into()))
    }
    Parser::new_with_broken_link_callback(text, OPTIONS, Some(defined_elsewhere)).into_offset_iter()
}
