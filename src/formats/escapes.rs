//! Writing the letters of a fix as the file writes its own.

use std::fmt::Write;

use unicode_normalization::UnicodeNormalization;

/// How a file writes letters outside ASCII.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Escapes {
    None,
    /// `&#228;`
    Entities,
    /// `\u00e4`
    Unicode,
    /// `\U00e4`
    Apple,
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
                (Self::Unicode | Self::Apple, _) => {
                    let sign = if self == Self::Apple { 'U' } else { 'u' };
                    letter.encode_utf16(&mut [0; 2]).iter().for_each(|unit| _ = write!(written, "\\{sign}{unit:04x}"));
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
