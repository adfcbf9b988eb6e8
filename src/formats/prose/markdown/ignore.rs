//! Where an ignore comment can stand in Markdown.

use pulldown_cmark::{Event, Tag, TagEnd};

use super::parser::events;
use crate::formats::prose::front_matter;
use crate::formats::prose::html::{self, COMMENT};
use crate::formats::{Edit, scan};

/// Puts the comment at the end of the line's text, or else at the end of the word, if the block then parses as before.
pub(in crate::formats::prose) fn ignore_line(source: &str, offset: usize) -> Option<Edit> {
    let line = scan::line_at(source, offset);
    if offset < front_matter::length(source) {
        if source.starts_with('{') {
            return None;
        }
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
