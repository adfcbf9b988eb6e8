//! MDX. Its JavaScript is taken out, and what is left is read as Markdown.

use super::{front_matter, html, markdown};
use crate::formats::builder::Builder;
use crate::formats::{Definition, Edit, FormatError, ProseOffset, TEXT, scan};

pub(in crate::formats) const MDX: Definition = Definition {
    name: "mdx",
    extensions: &["mdx"],
    language_ids: &["mdx", "markdown.mdx"],
    read,
    comment_openers: &["/*", "<!--", "#"],
    ignore_line,
    ..TEXT
};

const IS_SYNTAX: [bool; 256] = scan::byte_set(b"\n\r\\`{<");

fn read(builder: &mut Builder<'_>) -> Result<(), FormatError> {
    let source = builder.source;
    let mut at = front_matter::length(source);
    builder.text(0..at);
    let mut after_blank_line = true;
    while at < source.len() {
        let line = &source[at..scan::line_end(source, at)];
        let content = line.trim_start_matches([' ', '\t', '>', '-', '*']);
        if after_blank_line && (line.starts_with("import ") || line.starts_with("export ")) {
            let end = past_statement(source, at);
            builder.opaque(std::mem::replace(&mut at, end)..end);
        } else if content.starts_with("~~~")
            || content.starts_with("```") && !content.trim_start_matches('`').contains('`')
        {
            let end = past_fence(source, at, content);
            builder.end_block();
            builder.opaque(std::mem::replace(&mut at, end)..end);
            builder.end_block();
        } else {
            // MDX has no indented code.
            let start = scan::skip(source, at, |c| c == ' ' || c == '\t');
            builder.indentation(at..start);
            at = read_line(builder, start);
        }
        after_blank_line = line.trim().is_empty();
    }
    builder.reread(ProseOffset::new(0), markdown::read);
    Ok(())
}

/// Passes on a line, with the later lines that a tag or expression in it takes, and returns its end.
fn read_line(builder: &mut Builder<'_>, start: usize) -> usize {
    let source = builder.source;
    let (mut done, mut at) = (start, start);
    let mut in_tag = false;
    while let Some(&byte) = source.as_bytes().get(at) {
        let mut end = at + 1;
        match byte {
            _ if !in_tag && !IS_SYNTAX[usize::from(byte)] => {
                end = scan::find_any(source, at, &IS_SYNTAX).unwrap_or(source.len())
            }
            b'\n' | b'\r' if !in_tag || source[scan::next_line(source, at)..].starts_with(['\n', '\r']) => {
                at = scan::next_line(source, at);
                break;
            }
            // In Markdown, a `>` that begins a line would be a quotation.
            b'\n' | b'\r' => {
                end = scan::next_line(source, at);
                builder.text(std::mem::replace(&mut done, end)..at);
                builder.escape(at..end, " ");
            }
            b'\\' if source[end..].starts_with(['{', '<', '`', '\\']) => end += 1,
            b'`' => end = scan::past_code_span(source, at).unwrap_or_else(|| scan::skip(source, at, |c| c == '`')),
            b'"' if in_tag => end = scan::past_nearby(source, end, "\"").unwrap_or(end),
            b'>' => in_tag = false,
            // Neither `<Tabs.Item>` nor a spread of attributes is HTML.
            b'.' if in_tag => builder.text(std::mem::replace(&mut done, end)..at),
            b'{' => {
                end = past_expression(source, at);
                let is_comment = source[at + 1..].trim_start().starts_with("/*");
                // Markdown's line break would take in the spaces before it, and with them the comment.
                let ends_line = is_comment && source[end..].trim_start_matches(' ').starts_with(['\n', '\r']);
                let text_end = if ends_line { done + source[done..at].trim_end_matches(' ').len() } else { at };
                builder.text(std::mem::replace(&mut done, end)..text_end);
                let is_spread = in_tag && !source[..at].ends_with('=');
                if !is_comment && !is_spread {
                    builder.opaque(at..end);
                }
            }
            b'<' if source[end..].trim_start_matches('/').starts_with(char::is_alphabetic) => {
                in_tag = true;
                // A tag that begins a line would begin an HTML block, in which Markdown is not read.
                if at == start {
                    builder.opaque(at..at);
                }
            }
            _ => {}
        }
        at = end;
    }
    builder.text(done..at);
    at
}

/// The end of the expression that begins with `{`.
fn past_expression(source: &str, mut at: usize) -> usize {
    let mut depth = 0_usize;
    while let Some(&byte) = source.as_bytes().get(at) {
        at += 1;
        match byte {
            b'{' => depth += 1,
            b'}' if depth == 1 => break,
            b'}' => depth -= 1,
            b'/' if source[at..].starts_with('*') => at = scan::past(source, at, "*/"),
            // A brace that is a whole string. Other quotes may as well be text inside a tag.
            b'"' | b'\'' | b'`' if matches!(source.as_bytes()[at..], [b'{' | b'}', end, ..] if end == byte) => at += 2,
            _ => {}
        }
    }
    at
}

/// An import or export ends at the first blank line outside braces.
fn past_statement(source: &str, start: usize) -> usize {
    let mut depth = 0;
    let mut lines = scan::lines(source, start);
    let blank = lines.find(|line| {
        let text = &source[line.clone()];
        depth +=
            text.matches(['{', '(', '[']).count().cast_signed() - text.matches(['}', ')', ']']).count().cast_signed();
        depth <= 0 && text.trim().is_empty()
    });
    blank.map_or(source.len(), |line| scan::trim(source, start..line.start).end)
}

fn past_fence(source: &str, start: usize, opener: &str) -> usize {
    let fence = &opener[..scan::skip(opener, 0, |c| opener.starts_with(c))];
    let mut lines = scan::lines(source, start).skip(1);
    let is_closer = |line: &str| line.starts_with(fence) && line.trim_end().trim_start_matches(['`', '~']).is_empty();
    let closer = lines.find(|line| is_closer(source[line.clone()].trim_start_matches([' ', '\t', '>'])));
    closer.map_or(source.len(), |line| line.end)
}

fn ignore_line(source: &str, offset: usize) -> Option<Edit> {
    // It is placed as an HTML comment, which is what the Markdown parser can tell from text.
    let mut edit = markdown::ignore_line(source, offset)?;
    if edit.text == html::COMMENT {
        let line = &source[scan::line_at(source, offset).start..edit.span.start];
        if line.rfind('<') > line.rfind('>')
            || line.rfind('{') > line.rfind('}')
            || line.contains("=\"") && !line.contains('>')
        {
            return None;
        }
        edit.text = "{/* fuge-ignore */}".into();
    }
    Some(edit)
}
