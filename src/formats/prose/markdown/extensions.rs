//! The syntax that MyST, Pandoc, MkDocs, Hugo and wikis add to Markdown, and that CommonMark would take for text.

use std::ops::Range;

use crate::formats::prose::directives::{BODY_DIRECTIVES, TITLED_DIRECTIVES};
use crate::formats::prose::templates;
use crate::formats::scan;

/// The spans that hold names, options or code, in order. Where they lie in code anyway, they do no harm.
pub(super) fn code(source: &str) -> Vec<Range<usize>> {
    let mut spans = templates::code_blocks(source);
    let mut done = 0;
    for line in scan::lines(source, 0) {
        if line.start < done {
            continue;
        }
        let text = source[line.clone()].trim_start_matches([' ', '\t', '>']);
        let start = line.end - text.len();
        done = match text.as_bytes() {
            [b':', b':', b':', ..] => past_fence_markup(source, start..line.end, &mut spans),
            [b'(', ..] if text.trim_end().ends_with(")=") => line.end,
            _ if is_admonition(text) => start + text.find('"').unwrap_or(text.len()),
            _ => continue,
        };
        spans.push(start..done);
    }
    for at in memchr::memchr2_iter(b'{', b'[', source.as_bytes()) {
        let (before, after) = (&source[..at], &source[at + 1..]);
        let end = if source[at..].starts_with('[') {
            // In a table, the parser takes the bar after a wiki link's target for the end of a cell.
            after.starts_with('[').then(|| scan::past_nearby(source, at, "|")).flatten()
        } else {
            // Attributes, as in `[Text]{.name}`.
            let is_attributes =
                before.ends_with([']', ')', '`']) || after.trim_start_matches(' ').starts_with(['.', '#', ':']);
            is_attributes.then(|| scan::past_nearby(source, at, "}")).flatten()
        };
        spans.extend(end.map(|end| at..end).filter(|span| !source[span.clone()].contains(['\n', ']', '`'])));
    }
    templates::merged(spans)
}

/// The end of `::: name`, or of all that is no prose in `:::{name} argument`. What lies beyond a title goes to `spans`.
fn past_fence_markup(source: &str, line: Range<usize>, spans: &mut Vec<Range<usize>>) -> usize {
    let text = &source[..line.end];
    let fence = &source[line.start..scan::skip(text, line.start, |c| c == ':')];
    let info = scan::skip(text, line.start + fence.len(), char::is_whitespace);
    let Some(name) = directive_name(&text[info..]) else {
        let name_end = scan::skip(text, info, |c| !c.is_whitespace() && c != '[');
        // Pandoc has only attributes here; Docusaurus and VuePress have a title.
        return if text[info..].contains(['{', '=']) { line.end } else { name_end };
    };
    let body = scan::next_line(source, line.end);
    if !has_prose_body(name) {
        let closer = scan::lines(source, body)
            .find(|line| source[line.clone()].trim_start_matches([' ', '\t', '>']).starts_with(fence));
        return closer.map_or(source.len(), |closer| closer.end);
    }
    spans.push(body..past_options(source, body));
    if TITLED_DIRECTIVES.contains(&name) { info + name.len() + 2 } else { line.end }
}

/// The `note` in MyST's `{note} Title`.
pub(super) fn directive_name(info: &str) -> Option<&str> {
    let (name, _) = info.strip_prefix('{')?.split_once('}')?;
    name.chars().all(|c| c.is_ascii_alphabetic() || c == '-' || c == ':').then_some(name)
}

pub(super) fn has_prose_body(directive: &str) -> bool {
    TITLED_DIRECTIVES.contains(&directive) || BODY_DIRECTIVES.contains(&directive)
}

/// The end of the `:name: value` lines, or the block of YAML, at the start of a directive's body.
pub(super) fn past_options(source: &str, body: usize) -> usize {
    let lines = scan::lines(source, body).map(|line| (source[line.clone()].trim(), line.end));
    if lines.clone().next().is_some_and(|(first, _)| first == "---") {
        return lines.skip(1).find(|(line, _)| *line == "---" || line.starts_with(":::")).map_or(body, |(_, end)| end);
    }
    lines.take_while(|(line, _)| line.starts_with(':') && !line.starts_with("::")).last().map_or(body, |(_, end)| end)
}

/// Whether a line begins one of MkDocs' admonitions or tabs, whose text is indented as code is.
pub(super) fn is_admonition(line: &str) -> bool {
    ["!!! ", "??? ", "???+ ", "=== \""].iter().any(|opener| line.starts_with(opener))
}
