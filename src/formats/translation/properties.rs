//! Java's `.properties`.

use super::message;
use crate::formats::backslash::{self, Dialect};
use crate::formats::builder::Builder;
use crate::formats::escapes::Escapes;
use crate::formats::source::utf_8_or_windows_1252;
use crate::formats::{Definition, FormatError, Role, TEXT, scan};

pub(in crate::formats) const PROPERTIES: Definition = Definition {
    name: "properties",
    extensions: &["properties"],
    language_ids: &["properties", "jproperties", "java-properties"],
    role: Role::TranslationOrConfiguration,
    // Java itself reads a resource bundle so.
    declared_encoding: utf_8_or_windows_1252,
    read,
    comment_openers: &["#", "!"],
    ..TEXT
};

fn read(builder: &mut Builder<'_>) -> Result<(), FormatError> {
    let source = builder.source;
    if source.is_ascii() {
        builder.escapes = Escapes::Unicode;
    }
    let is_blank = |c| matches!(c, ' ' | '\t' | '\u{C}');
    let mut end = 0;
    loop {
        let start = scan::skip(source, end, char::is_whitespace);
        end = scan::line_end(source, start);
        match source.as_bytes().get(start) {
            None => return Ok(()),
            Some(b'#' | b'!') => continue,
            Some(_) => {}
        }
        while end < source.len() && scan::ends_in_backslash(&source[..end]) {
            end = scan::line_end(source, scan::next_line(source, end));
        }
        let entry = &source[..end];
        let key_end = key_end(entry, start);
        let separator = scan::skip(entry, key_end, is_blank);
        let value = scan::skip(entry, separator + usize::from(entry[separator..].starts_with(['=', ':'])), is_blank);
        let text_start = builder.position();
        backslash::text(builder, value..end, Dialect::Common)?;
        message::end(builder, text_start, &source[start..key_end], None);
    }
}

fn key_end(entry: &str, start: usize) -> usize {
    let mut is_escaped = false;
    let length = entry[start..].bytes().position(|byte| {
        let ends = !is_escaped && matches!(byte, b'=' | b':' | b' ' | b'\t');
        is_escaped = !is_escaped && byte == b'\\';
        ends
    });
    length.map_or(entry.len(), |length| start + length)
}
