//! Markdown: CommonMark with GitHub's extensions, maths and front matter.

use std::ops::Range;

use pulldown_cmark::{BrokenLink, CowStr, Event, LinkType, Options, Parser, Tag, TagEnd};

use super::html::{self, COMMENT};
use super::{front_matter, templates};
use crate::formats::builder::Builder;
use crate::formats::{Definition, Edit, TEXT, escapes, scan};

pub(in crate::formats) const MARKDOWN: Definition = Definition {
    name: "markdown",
    extensions: &["md", "markdown", "mdown", "mkd", "qmd", "rmd"],
    language_ids: &["markdown", "quarto", "rmd", "pandoc"],
    read: |builder| {
        read(builder);
        Ok(())
    },
    comment_openers: &["<!--", "#"],
    ignore_line,
    ..TEXT
};

const OPTIONS: Options = Options::ENABLE_TABLES
    .union(Options::ENABLE_FOOTNOTES)
    .union(Options::ENABLE_STRIKETHROUGH)
    .union(Options::ENABLE_TASKLISTS)
    .union(Options::ENABLE_HEADING_ATTRIBUTES)
    .union(Options::ENABLE_MATH)
    .union(Options::ENABLE_WIKILINKS);

/// A label may be defined in another file, so every `[label]` counts as a reference.
fn events(text: &str) -> impl Iterator<Item = (Event<'_>, Range<usize>)> {
    fn defined_elsewhere(_: BrokenLink<'_>) -> Option<(CowStr<'_>, CowStr<'_>)> {
        Some(("".into(), "".into()))
    }
    Parser::new_with_broken_link_callback(text, OPTIONS, Some(defined_elsewhere)).into_offset_iter()
}

pub(super) fn read(builder: &mut Builder<'_>) {
    let source = builder.source;
    let body = front_matter::read(builder);
    let mut elements = html::Elements::default();
    // What begins before these offsets lies inside an element that was dealt with as a whole, or that is locked.
    let (mut done, mut locked_until) = (0, 0);
    for (event, span) in events(&source[body..]) {
        let span = body + span.start..body + span.end;
        if span.start < done && !matches!(event, Event::End(_)) {
            continue;
        }
        builder.locked = span.start < locked_until;
        match event {
            Event::Text(_) if elements.hide_text() => builder.opaque(span),
            Event::Text(text) if *text == source[span.clone()] => builder.text(span),
            Event::Text(_) if source[span.clone()].starts_with('&') => escapes::entity(builder, span),
            Event::SoftBreak => builder.escape(span.start..scan::skip(source, span.end, |c| c == ' '), " "),
            Event::Text(_) | Event::Code(_) | Event::InlineMath(_) | Event::DisplayMath(_) => builder.opaque(span),
            Event::FootnoteReference(_) => builder.opaque(span),
            Event::InlineHtml(_) => elements.read(builder, span),
            Event::Start(Tag::HtmlBlock) => {
                builder.end_block();
                done = span.end;
                elements.read(builder, span);
            }
            Event::Start(Tag::CodeBlock(_) | Tag::Link { link_type: LinkType::Autolink | LinkType::Email, .. }) => {
                done = span.end;
                builder.opaque(span);
            }
            // Other pages link to a heading by its text.
            Event::Start(Tag::Heading { .. }) => {
                builder.end_block();
                locked_until = span.end;
            }
            Event::Start(Tag::Link { link_type, .. } | Tag::Image { link_type, .. }) => {
                if !matches!(link_type, LinkType::Inline | LinkType::Reference | LinkType::ReferenceUnknown) {
                    locked_until = locked_until.max(span.end);
                }
                builder.opaque(span.start..span.start + 1);
            }
            Event::Start(Tag::Emphasis | Tag::Strong) | Event::End(TagEnd::Emphasis | TagEnd::Strong) => {}
            Event::Start(Tag::Strikethrough) => builder.opaque(span.start..span.start + 1),
            Event::End(TagEnd::Link | TagEnd::Image | TagEnd::Strikethrough) => {
                let end = source.floor_char_boundary(span.end - 1)..span.end;
                builder.opaque(end);
            }
            Event::End(TagEnd::Paragraph | TagEnd::Heading(_) | TagEnd::TableCell | TagEnd::Item) => {
                elements.close_inline();
                builder.end_block();
            }
            _ => builder.end_block(),
        }
    }
    templates::hide_tags(builder);
}

/// Puts the comment at the end of the line's text, or else at the end of the word, if the block then parses as before.
pub(super) fn ignore_line(source: &str, offset: usize) -> Option<Edit> {
    let line = scan::line_at(source, offset);
    if offset < front_matter::length(source) {
        let value = source[line.clone()].split_once([':', '=']).filter(|(key, _)| !key.contains("  "))?.1;
        // In a value that goes on in the next line, a comment would be text.
        let goes_on = source[scan::next_line(source, offset)..].starts_with([' ', '\t']);
        return (!goes_on && !value.contains("\"\"\"")).then(|| Edit::insert(line.end, " # fuge-ignore"));
    }
    // The first line of an admonition must end with its title.
    if [":::", "!!!", "???"].iter().any(|opener| source[line.clone()].trim_start().starts_with(opener)) {
        return None;
    }
    let block = scan::trim(source, scan::paragraph_at(source, offset));
    let text = &source[block.clone()];
    let line_text_end = line.start + source[line].trim_end_matches([' ', '\t', '\\', '|', '#']).len();
    let rendered = rendering(text);
    let keeps_rendering = |&at: &usize| {
        let Some((before, after)) = at.checked_sub(block.start).and_then(|at| text.split_at_checked(at)) else {
            return false;
        };
        rendering(&[before, COMMENT, after].concat()) == rendered
    };
    let at = [line_text_end, scan::skip(source, offset, char::is_alphabetic)].into_iter().find(keeps_rendering)?;
    Some(Edit::insert(at, COMMENT))
}

/// A block's events as text, without the ignore comment wherever that is read as a comment.
fn rendering(text: &str) -> String {
    let mut image_depth = 0;
    let shown = events(text).map(|(event, span)| {
        image_depth += i32::from(matches!(event, Event::Start(Tag::Image { .. })));
        image_depth -= i32::from(event == Event::End(TagEnd::Image));
        match event {
            Event::Text(text) => text.into_string(),
            Event::InlineHtml(html) if *html == *COMMENT && image_depth == 0 => String::new(),
            Event::Start(Tag::HtmlBlock) => match text[span.clone()].split_once(COMMENT) {
                Some((before, after)) if html::allows_comment(before, before.len()) => [before, after].concat(),
                _ => text[span].into(),
            },
            Event::Html(_) => String::new(),
            Event::Start(Tag::Link { dest_url, title, id, .. }) => format!("[{dest_url}|{title}|{id}]"),
            Event::Start(Tag::Image { dest_url, title, id, .. }) => format!("![{dest_url}|{title}|{id}]"),
            Event::Code(code) | Event::InlineMath(code) | Event::InlineHtml(code) => format!("`{code}`"),
            event => format!("{event:?}"),
        }
    });
    shown.collect()
}
