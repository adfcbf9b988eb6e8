//! Markdown: CommonMark with GitHub's extensions, maths and front matter.

mod extensions;
mod ignore;
mod parser;

use std::ops::Range;

pub(super) use ignore::ignore_line;
use parser::events;
use pulldown_cmark::{CodeBlockKind, Event, LinkType, Tag, TagEnd};

use super::{front_matter, html, templates};
use crate::formats::builder::Builder;
use crate::formats::{Definition, Obstacle, TEXT, entities, scan};

pub(in crate::formats) const MARKDOWN: Definition = Definition {
    name: "markdown",
    extensions: &["md", "markdown", "mdown", "mkd", "qmd", "rmd"],
    language_ids: &["markdown", "quarto", "rmd", "pandoc"],
    read: |builder| {
        read(builder);
        Ok(())
    },
    is_local: Some(is_local),
    comment_openers: &["<!--", "#"],
    ignore_line,
    ..TEXT
};

/// Each level is parsed anew, so deeper ones are left as code.
const DEEPEST_ADMONITION: usize = 4;

pub(super) fn read(builder: &mut Builder<'_>) {
    let body = front_matter::read(builder);
    read_blocks(builder, body, 0);
    templates::hide_tags(builder);
}

/// `depth` counts the admonitions around the source.
fn read_blocks(builder: &mut Builder<'_>, body: usize, depth: usize) {
    let source = builder.source;
    let code = extensions::code(source);
    let mut follows_admonition = false;
    let mut elements = html::Elements::default();
    // What begins before these offsets lies inside an element that was dealt with as a whole, or that is locked.
    let (mut done, mut locked_until, mut struck_until) = (0, 0, 0);
    let mut events = events(&source[body..]).peekable();
    while let Some((event, span)) = events.next() {
        let span = body + span.start..body + span.end;
        if span.start < done && !matches!(event, Event::End(_)) {
            continue;
        }
        builder.lock = match span.start {
            at if at < struck_until || elements.is_struck_out() => Some(Obstacle::StruckOut),
            at if at < locked_until => Some(Obstacle::Referenced),
            _ => None,
        };
        match event {
            Event::Text(_) if elements.hide_text() => builder.opaque(span),
            Event::Text(text) if *text == source[span.clone()] => {
                templates::cut_out(builder, span, &code, |builder, span| builder.text(span));
            }
            Event::Text(_) if source[span.clone()].starts_with('&') => entities::entity(builder, span),
            // It takes in the next line's indentation and quotation marks, which go when the lines are joined.
            Event::SoftBreak => {
                let start = source[..span.start].trim_end_matches([' ', '\t']).len().max(builder.source_position());
                let next = events.peek().map_or(span.end, |(_, next)| body + next.start).max(span.end);
                builder
                    .escape(start.min(span.start)..scan::skip(&source[..next], span.end, |c| " \t>".contains(c)), "\n");
            }
            Event::Text(_) | Event::Code(_) | Event::InlineMath(_) | Event::DisplayMath(_) => builder.opaque(span),
            Event::FootnoteReference(_) => builder.opaque(span),
            Event::InlineHtml(_) => elements.read(builder, span),
            Event::Start(Tag::HtmlBlock) => {
                builder.end_block();
                done = span.end;
                elements.read(builder, span);
            }
            Event::Start(Tag::CodeBlock(kind)) if depth < DEEPEST_ADMONITION && is_prose(&kind, follows_admonition) => {
                let texts = events.by_ref().map_while(|(event, span)| matches!(event, Event::Text(_)).then_some(span));
                read_admonition(builder, texts.map(|span| body + span.start..body + span.end), kind.is_fenced(), depth);
            }
            Event::Start(Tag::Paragraph) => {
                let last_line = source[span].trim_end().lines().rfind(|line| !line.starts_with("    "));
                follows_admonition = last_line.is_some_and(extensions::is_admonition);
                builder.end_block();
            }
            Event::Start(Tag::CodeBlock(_) | Tag::Link { link_type: LinkType::Autolink | LinkType::Email, .. }) => {
                done = span.end;
                builder.opaque(span);
            }
            // Other pages link to a heading by its text.
            Event::Start(Tag::Heading { .. }) => {
                follows_admonition = false;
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
            Event::Start(Tag::Strikethrough) => {
                struck_until = struck_until.max(span.end);
                builder.opaque(span.start..span.start + 1);
            }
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
}

/// Template tags and attributes reach beyond a blank line, and a footnote's label is markup only if it is defined.
fn is_local(source: &str, offset: usize, prose_before: &str) -> bool {
    let reaches_out =
        |before: &str| ["{", "[[", "[^"].iter().any(|opener| scan::nearby_before(before).contains(opener));
    offset > front_matter::length(source) && !reaches_out(&source[..offset]) && !reaches_out(prose_before)
}

fn is_prose(block: &CodeBlockKind<'_>, follows_admonition: bool) -> bool {
    match block {
        CodeBlockKind::Indented => follows_admonition,
        CodeBlockKind::Fenced(info) => extensions::directive_name(info).is_some_and(extensions::has_prose_body),
    }
}

/// Reads the lines of what the parser took for code as Markdown.
fn read_admonition(
    builder: &mut Builder<'_>,
    lines: impl Iterator<Item = Range<usize>>,
    has_options: bool,
    depth: usize,
) {
    builder.end_block();
    let start = builder.position();
    for line in lines {
        let line = scan::with_carriage_return(builder.source, line);
        if builder.position() > start {
            builder.indentation(builder.source_position()..line.start);
        }
        builder.text(line);
    }
    builder.reread(start, |builder| {
        let body = if has_options { extensions::past_options(builder.source, 0) } else { 0 };
        read_blocks(builder, body, depth + 1);
    });
    builder.end_block();
}
