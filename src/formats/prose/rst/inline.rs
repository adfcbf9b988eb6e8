//! The markup inside a reStructuredText paragraph.

use std::ops::Range;

use crate::formats::builder::Builder;
use crate::formats::{Obstacle, scan};

const IS_SYNTAX: [bool; 256] = scan::byte_set(b"\n\r\\`*_|[");

/// Roles whose content is shown as ordinary words.
const TEXT_ROLES: &[&str] = &["abbr", "dfn", "emphasis", "guilabel", "menuselection", "strong", "term", "title"];

/// Roles whose content is shown where it has the form `text <target>`.
const LINK_ROLES: &[&str] = &["any", "doc", "download", "numref", "ref"];

pub(super) fn read(builder: &mut Builder<'_>, span: Range<usize>) {
    let source = &builder.source[..span.end];
    let (mut done, mut from) = (span.start, span.start);
    while let Some(at) = scan::find_any(source, from, &IS_SYNTAX) {
        let after_word = source[..at].ends_with(char::is_alphanumeric);
        from = at + 1;
        match source.as_bytes()[at] {
            b'\n' | b'\r' => {
                from = scan::skip(source, at, char::is_whitespace);
                builder.text(done..at);
                builder.escape(at..from, "\n");
            }
            b'\\' => {
                from = source.ceil_char_boundary(at + 2);
                builder.text(done..at);
                builder.escape(at..from, source[at + 1..from].trim());
            }
            b'*' => {
                from = scan::skip(source, at, |c| c == '*');
                let is_in_word = after_word && source[from..].starts_with(char::is_alphanumeric);
                if is_in_word || source[..at].ends_with(' ') && source[from..].starts_with(' ') {
                    continue;
                }
                builder.text(done..at);
            }
            b'_' if after_word => {
                from = scan::skip(source, at, |c| c == '_');
                if source[from..].starts_with(char::is_alphanumeric) {
                    continue;
                }
                // `Name_` refers to a target of that name.
                let name = done + source[done..at].trim_end_matches(|c: char| c.is_alphanumeric() || c == '-').len();
                builder.text(done..name);
                reference(builder, name..at, from);
            }
            b'|' if !after_word && !source[from..].starts_with(' ') => {
                let Some(end) = scan::past_nearby(source, from, "|") else { continue };
                from = end;
                builder.text(done..at);
                builder.opaque(at..end);
            }
            // A citation or footnote is found by its label.
            b'[' => {
                let label_end = scan::skip(source, from, |c| c.is_alphanumeric() || "#*-_.:+".contains(c));
                if !source[label_end..].starts_with("]_") {
                    continue;
                }
                from = label_end + 2;
                builder.text(done..at);
                builder.opaque(at..from);
            }
            b'`' => {
                from = scan::skip(source, at, |c| c == '`');
                let Some(end) = scan::past_code_span(source, at) else { continue };
                from = interpreted(builder, source, done, at..end);
            }
            _ => continue,
        }
        done = from;
    }
    builder.text(done..span.end);
}

/// Passes on the text from `done`, and then what stands in backticks. Returns the end of it.
fn interpreted(builder: &mut Builder<'_>, source: &str, done: usize, span: Range<usize>) -> usize {
    let before = &source[done..span.start];
    let role_start = before.trim_end_matches(|c: char| c.is_ascii_alphanumeric() || ":-".contains(c)).len();
    let role = before[role_start..].strip_prefix(':').and_then(|role| role.strip_suffix(':'));
    let start = if role.is_some() { done + role_start } else { span.start };
    let end = scan::skip(source, span.end, |c| c == '_');
    builder.text(done..start);

    let content = &source[span.start + 1..span.end - 1];
    let title = content.strip_suffix('>').and_then(|content| content.rsplit_once('<')).map(|(title, _)| title);
    let is_shown = match role {
        Some(role) => TEXT_ROLES.contains(&role) || title.is_some() && LINK_ROLES.contains(&role),
        None => !content.starts_with('`') && (end > span.end || before.ends_with('_')),
    };
    if is_shown {
        builder.opaque(start..span.start + 1);
        reference(builder, span.start + 1..span.start + 1 + title.unwrap_or(content).len(), end);
    } else {
        builder.opaque(start..end);
    }
    end
}

/// A reference finds its target by its text, so that text is never changed.
fn reference(builder: &mut Builder<'_>, text: Range<usize>, end: usize) {
    let lock = builder.lock.replace(Obstacle::Referenced);
    builder.text(text.clone());
    builder.lock = lock;
    builder.opaque(text.end..end);
}
