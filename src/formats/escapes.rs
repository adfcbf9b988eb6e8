//! Entities and escapes: reading them, and writing the letters of a fix as the file writes its own.

use std::fmt::Write;
use std::ops::Range;

use super::builder::Builder;

/// How a file writes letters outside ASCII.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Escapes {
    None,
    /// `&#228;`
    Entities,
}

impl Escapes {
    /// `text` as it must be written after `_before`.
    pub fn write(self, text: &str, _before: &str) -> String {
        let mut written = String::new();
        for letter in text.chars() {
            match self {
                Self::Entities if !letter.is_ascii() => _ = write!(written, "&#{};", u32::from(letter)),
                _ => written.push(letter),
            }
        }
        written
    }
}

/// The length of the entity at the start of `text`, which begins with `&`.
pub(super) fn entity_length(text: &str) -> Option<usize> {
    const LONGEST_NAME: usize = 32;
    let name = text.bytes().skip(1).take(LONGEST_NAME).take_while(|b| b.is_ascii_alphanumeric() || *b == b'#').count();
    (name > 0 && text.as_bytes().get(1 + name) == Some(&b';')).then_some(name + 2)
}

/// Passes on one entity. One that HTML does not know is a placeholder: it is never looked up.
pub(super) fn entity(builder: &mut Builder<'_>, span: Range<usize>) {
    let text = htmlize::unescape_attribute(&builder.source[span.clone()]);
    // A fix could not replace half of the few entities that stand for two characters.
    if text.chars().count() == 1 { builder.escape(span, &text) } else { builder.opaque(span) }
}

/// Passes on text that may hold entities.
pub(super) fn text_with_entities(builder: &mut Builder<'_>, span: Range<usize>) {
    let source = builder.source;
    let mut done = span.start;
    for at in memchr::memchr_iter(b'&', source[span.clone()].as_bytes()).map(|at| span.start + at) {
        if let Some(length) = entity_length(&source[at..span.end]) {
            builder.text(done..at);
            done = at + length;
            entity(builder, at..done);
        }
    }
    builder.text(done..span.end);
}
