//! Entities and escapes: reading them, and writing the letters of a fix as the file writes its own.

use std::fmt::Write;
use std::ops::Range;

use unicode_normalization::UnicodeNormalization;

use super::builder::Builder;

/// How a file writes letters outside ASCII.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Escapes {
    None,
    /// `&#228;`
    Entities,
    /// `\u00e4`
    Unicode,
    Latex(Umlauts),
}

/// How a LaTeX file writes its umlauts.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Umlauts {
    Plain,
    /// `"a`
    Shorthand,
    /// `\"a`
    Command,
}

impl Escapes {
    /// `text` as it must be written after the source `before` it.
    pub fn write(self, text: &str, before: &str) -> String {
        let mut written = String::new();
        // A letter after `\ss` would become part of the command's name.
        let stem = before.trim_end_matches(|c: char| c.is_ascii_alphabetic());
        if matches!(self, Self::Latex(_)) && stem.len() < before.len() && stem.ends_with('\\') {
            written.push_str("{}");
        }
        for letter in text.chars() {
            match (self, letter.nfd().collect::<Vec<_>>().as_slice()) {
                _ if letter.is_ascii() => written.push(letter),
                (Self::Entities, _) => _ = write!(written, "&#{};", u32::from(letter)),
                (Self::Unicode, _) => {
                    letter.encode_utf16(&mut [0; 2]).iter().for_each(|unit| _ = write!(written, "\\u{unit:04x}"));
                }
                (Self::Latex(Umlauts::Shorthand), ['ß']) => written.push_str("\"s"),
                (Self::Latex(Umlauts::Command), ['ß']) => written.push_str("\\ss{}"),
                (Self::Latex(Umlauts::Shorthand), [vowel, '\u{308}']) => _ = write!(written, "\"{vowel}"),
                (Self::Latex(Umlauts::Command), [vowel, '\u{308}']) => _ = write!(written, "\\\"{vowel}"),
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
