//! Apple's `.strings` and `.stringsdict`.

use std::ops::Range;

use super::message;
use crate::formats::backslash::{self, Dialect};
use crate::formats::builder::Builder;
use crate::formats::escapes::Escapes;
use crate::formats::xml::{self, Node, Nodes, XML};
use crate::formats::{Definition, FormatError, Role, TEXT, entities, scan};

pub(in crate::formats) const STRINGS: Definition = Definition {
    name: "strings",
    extensions: &["strings"],
    language_ids: &["strings"],
    role: Role::Translation,
    read: |builder| if xml::root(builder.source).is_some() { read_property_list(builder) } else { read_pairs(builder) },
    comment_openers: &["//", "/*"],
    ..TEXT
};

pub(in crate::formats) const STRINGSDICT: Definition =
    Definition { name: "stringsdict", extensions: &["stringsdict"], read: read_property_list, ..XML };

/// Reads `"key" = "value";`.
fn read_pairs(builder: &mut Builder<'_>) -> Result<(), FormatError> {
    let source = builder.source;
    if source.is_ascii() && source.contains("\\U00") {
        builder.escapes = Escapes::Apple;
    }
    let mut at = past_comments(source, 0)?;
    while at < source.len() {
        let key = &source[string(source, &mut at)?];
        // A key alone stands for itself.
        if source[at..].starts_with('=') {
            at = past_comments(source, at + 1)?;
            let start = builder.position();
            backslash::text(builder, string(source, &mut at)?, Dialect::Apple)?;
            // A key is either a name or the text in the language of development.
            message::end(builder, start, key, key.contains(' ').then_some(key));
        }
        if !source[at..].starts_with(';') {
            return Err(FormatError::new(source[..at].trim_end().len(), "expected `;` after the string"));
        }
        at = past_comments(source, at + 1)?;
    }
    Ok(())
}

fn past_comments(source: &str, at: usize) -> Result<usize, FormatError> {
    scan::past_comments(source, at, &["//"])
}

/// The content of a string, which needs no quotes if it is one word. Moves `at` to the next token.
fn string(source: &str, at: &mut usize) -> Result<Range<usize>, FormatError> {
    let start = *at;
    let (content, end) = if source[start..].starts_with(['"', '\'']) {
        let close = scan::closing_quote(source, start).ok_or_else(|| FormatError::unclosed_string(start))?;
        (start + 1..close, close + 1)
    } else {
        let end = scan::skip(source, start, |c| c.is_ascii_alphanumeric() || "_$/:.-".contains(c));
        (start..end, end)
    };
    if end == start {
        return Err(FormatError::new(start, "expected a string in quotes"));
    }
    // A string may hold line ends, so one that lacks its quote runs on to the next key.
    if source[content.clone()].contains('\n') && source[end..].starts_with(char::is_alphanumeric) {
        return Err(FormatError::unclosed_string(start));
    }
    *at = past_comments(source, end)?;
    Ok(content)
}

/// Every string is text but those that say how a number is formatted. Each is a form of its top-level key.
fn read_property_list(builder: &mut Builder<'_>) -> Result<(), FormatError> {
    /// Inside `<plist><dict><key>`.
    const TOP_LEVEL: usize = 3;
    let source = builder.source;
    let mut nodes = Nodes::new(source);
    let (mut id, mut key) = (String::new(), String::new());
    let (mut depth, mut in_key, mut text_start) = (0, false, None);
    while let Some((node, span)) = nodes.read()? {
        match node {
            Node::Start(element) => {
                depth += 1;
                match element.local_name().into_inner() {
                    name if depth == 1 && name != "plist" => {
                        return Err(FormatError::new(span.start, "the root element is not <plist>"));
                    }
                    "key" => (in_key, key) = (true, String::new()),
                    "string" if !key.starts_with("NSStringFormat") => _ = text_start.get_or_insert(builder.position()),
                    _ => {}
                }
            }
            Node::End => {
                if std::mem::take(&mut in_key) && depth == TOP_LEVEL {
                    id.clone_from(&key);
                }
                if let Some(start) = text_start.take() {
                    message::end(builder, start, &id, None);
                }
                depth -= 1;
            }
            _ if in_key => key.push_str(&htmlize::unescape(&source[span])),
            _ if text_start.is_none() => {}
            Node::Text => builder.text(span),
            Node::Entity => entities::entity(builder, span),
        }
    }
    Ok(())
}
