//! INI, as Joomla and others keep their strings.

use std::ops::Range;

use super::message;
use crate::formats::backslash::{self, Dialect};
use crate::formats::builder::Builder;
use crate::formats::units::{MAX_ID_BYTES, push_cut};
use crate::formats::{Definition, FormatError, Role, TEXT, scan};

pub(in crate::formats) const INI: Definition = Definition {
    name: "ini",
    extensions: &["ini"],
    language_ids: &["ini", "dosini"],
    role: Role::TranslationOrConfiguration,
    read,
    comment_openers: &[";", "#"],
    ..TEXT
};

/// How older versions of Joomla write a quote inside a value.
const QUOTE_CONSTANT: &str = "\"_QQ_\"";

fn read(builder: &mut Builder<'_>) -> Result<(), FormatError> {
    let source = builder.source;
    // The id is `key`, or `section.key`.
    let (mut id, mut section_end) = (String::new(), 0);
    let mut end = 0;
    loop {
        let start = scan::skip(source, end, char::is_whitespace);
        end = scan::line_end(source, start);
        let line = &source[start..end];
        match line.as_bytes() {
            [] => return Ok(()),
            [b';' | b'#', ..] | [b'/', b'/', ..] => continue,
            [b'[', ..] => {
                let (section, _) = line[1..].split_once(']').ok_or_else(|| FormatError::new(start, "expected `]`"))?;
                id.clear();
                section_end = push_cut(&mut id, section, MAX_ID_BYTES) + 1;
                id.push('.');
                continue;
            }
            _ => {}
        }
        // Python's dialect also has `key: value`, and goes on with a value in indented lines.
        let pair = line.split_once('=').or_else(|| line.split_once(':').filter(|(key, _)| is_key(key.trim_end())));
        if pair.is_none() && id.len() > section_end && source[..start].ends_with([' ', '\t']) {
            let text_start = builder.position();
            builder.text(start..end);
            message::end(builder, text_start, &id, None);
            continue;
        }
        let (key, value) = pair.ok_or_else(|| FormatError::new(start, "expected KEY=value"))?;
        let value = end - value.trim_start().len();
        let text_start = builder.position();
        if let Some(close) = closing_quote(source, value, end)? {
            quoted(builder, value + 1..close)?;
            end = scan::line_end(source, close);
        } else {
            let length = source[value..end].find(" ;").unwrap_or(end - value);
            builder.text(value..value + length);
        }
        id.truncate(section_end);
        id.push_str(key.trim_end());
        message::end(builder, text_start, &id, None);
    }
}

/// The quote that ends a value which begins with one, in its own line or a later one.
fn closing_quote(source: &str, value: usize, line_end: usize) -> Result<Option<usize>, FormatError> {
    let Some(quote @ ('"' | '\'')) = source[value..line_end].chars().next() else { return Ok(None) };
    let closes = |at: &usize| {
        matches!(source[at + 1..].trim_start_matches([' ', '\t']).chars().next(), None | Some(';' | '\n' | '\r'))
    };
    for line in scan::lines(source, value + 1) {
        let text = &source[line.clone()];
        let is_first = line.start == value + 1;
        if !is_first && text.split_once('=').is_some_and(|(key, _)| is_key(key.trim())) {
            break;
        }
        let quotes = text.match_indices(quote).map(|(at, _)| line.start + at);
        if let Some(close) = quotes.filter(closes).find(|&at| !scan::ends_in_backslash(&source[..at])) {
            return Ok(Some(close));
        }
        // The quotes are part of a value such as `"Ja" wählen`.
        if is_first && (quote == '\'' || text.matches('"').count() % 2 == 1 && !text.contains("\\\"")) {
            return Ok(None);
        }
    }
    Err(FormatError::unclosed_string(value))
}

fn is_key(text: &str) -> bool {
    !text.is_empty() && text.chars().all(|c| c.is_ascii_alphanumeric() || "_.-".contains(c))
}

fn quoted(builder: &mut Builder<'_>, content: Range<usize>) -> Result<(), FormatError> {
    let mut done = content.start;
    for (at, _) in builder.source[content.clone()].match_indices(QUOTE_CONSTANT) {
        let at = content.start + at;
        backslash::text(builder, done..at, Dialect::Php)?;
        done = at + QUOTE_CONSTANT.len();
        builder.escaped_char(at..done, '"');
    }
    backslash::text(builder, done..content.end, Dialect::Php)
}
