//! Backslash escapes, as most formats for strings write them.

use std::ops::Range;

use super::builder::Builder;
use super::{FormatError, Obstacle, scan};

/// The escapes that a format has beyond `\n`, `\uXXXX` and a backslash before a line end or punctuation.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Dialect {
    Common,
    /// `\303` and `\xC3` are bytes.
    C,
    /// `\xE4` and `\U000000E4` are characters.
    Yaml,
    /// `\U00E4` is `\u00E4`.
    Apple,
    /// In double quotes: `\u{E4}` and C's bytes. A backslash before any other letter is itself.
    Php,
    /// A backslash escapes only itself and quotes.
    Quotes,
}

/// Passes on the content of a string.
pub(super) fn text(builder: &mut Builder<'_>, span: Range<usize>, dialect: Dialect) -> Result<(), FormatError> {
    let source = &builder.source[..span.end];
    let mut done = span.start;
    while let Some(found) = memchr::memchr(b'\\', &source.as_bytes()[done..]) {
        let at = done + found;
        builder.text(done..at);
        done = escape(builder, source, at, dialect).ok_or_else(|| FormatError::new(at, "invalid escape sequence"))?;
    }
    builder.text(done..span.end);
    Ok(())
}

/// Passes on the escape at an offset, and returns its end.
fn escape(builder: &mut Builder<'_>, source: &str, at: usize, dialect: Dialect) -> Option<usize> {
    let Some(letter) = source[at + 1..].chars().next() else { return Some(at + 1) };
    let mut end = at + 1 + letter.len_utf8();
    match (letter, dialect) {
        ('\\' | '\'' | '"', _) | ('$', Dialect::Php) => builder.escaped_char(at..end, letter),
        ('n' | 'r' | 't', Dialect::Php) => builder.line_break(at..end),
        ('u', Dialect::Php) if source[end..].starts_with('{') => {
            let digits = end + 1;
            end = scan::past_nearby(source, digits, "}")?;
            builder.escaped_char(at..end, char::from_u32(number(&source[digits..end - 1], 16)?)?);
        }
        ('0'..='7', Dialect::Php) => return bytes(builder, source, at),
        ('x', Dialect::Php) if source[end..].starts_with(|c: char| c.is_ascii_hexdigit()) => {
            return bytes(builder, source, at);
        }
        (_, Dialect::Php | Dialect::Quotes) => builder.text(at..end),
        ('\n' | '\r', _) => {
            end = scan::skip(source, scan::next_line(source, at), |c| c == ' ' || c == '\t');
            builder.seam(at..end);
        }
        ('n' | 'r' | 't' | 'f', _) => builder.line_break(at..end),
        ('0'..='7' | 'x', Dialect::C) => return bytes(builder, source, at),
        ('u', _) | ('x' | 'U', Dialect::Yaml) | ('U', Dialect::Apple) => {
            let digits = if letter == 'u' || dialect == Dialect::Apple {
                4
            } else if letter == 'x' {
                2
            } else {
                8
            };
            let code = number(source.get(end..end + digits)?, 16)?;
            end += digits;
            match char::from_u32(code) {
                Some(character) => builder.escaped_char(at..end, character),
                // Half of a surrogate pair, so an emoji or the like.
                None => builder.opaque(at..end),
            }
        }
        ('a' | 'b' | 'e' | 'v' | '0' | '_' | 'N' | 'L' | 'P', _) => builder.opaque(at..end),
        _ => builder.escaped_char(at..end, letter),
    }
    Some(end)
}

/// Passes on the byte escapes that make up one character.
fn bytes(builder: &mut Builder<'_>, source: &str, at: usize) -> Option<usize> {
    let mut bytes = Vec::new();
    let mut end = at;
    while bytes.len() < 4 && (bytes.is_empty() || str::from_utf8(&bytes).is_err()) {
        let Some(rest) = source[end..].strip_prefix('\\') else { break };
        let (prefix, radix, most) = if rest.starts_with('x') { (1, 16, 2) } else { (0, 8, 3) };
        let digits = rest[prefix..].chars().take(most).take_while(|c| c.is_digit(radix)).count();
        let Some(byte) = number(&rest[prefix..prefix + digits], radix) else { break };
        bytes.push(byte as u8);
        end += 1 + prefix + digits;
    }
    // An `e` inserted after `\xA4` would be read as a third digit.
    let lock = builder.lock;
    builder.lock = lock.or(source[at..].starts_with("\\x").then_some(Obstacle::Markup));
    match str::from_utf8(&bytes) {
        Ok(text) => builder.escape(at..end, text),
        Err(_) => builder.opaque(at..end),
    }
    builder.lock = lock;
    (end > at).then_some(end)
}

fn number(digits: &str, radix: u32) -> Option<u32> {
    u32::from_str_radix(digits, radix).ok().filter(|_| !digits.starts_with('+'))
}
