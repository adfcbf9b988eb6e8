//! As much of PHP's grammar as tells strings from code.

use std::ops::Range;

use crate::formats::backslash::Dialect;
use crate::formats::{FormatError, scan};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) enum Token<'s> {
    /// Its content, and the escapes in that.
    String(Range<usize>, Dialect),
    /// A name, variable or number.
    Word(&'s str),
    /// A bracket or operator. The end tag is `;`.
    Sign(&'s str),
}

/// Yields the tokens between PHP's tags, each with its span.
#[derive(Clone)]
pub(super) struct Tokens<'s> {
    source: &'s str,
    at: usize,
}

impl<'s> Tokens<'s> {
    pub fn new(source: &'s str) -> Self {
        Self { source, at: scan::past(source, 0, "<?") }
    }

    pub fn read(&mut self) -> Result<Option<(Token<'s>, Range<usize>)>, FormatError> {
        let source = self.source;
        let start = scan::past_comments(source, self.at, &["//", "#"])?;
        let rest = &source[start..];
        let is_in_word = |c: char| c.is_ascii_alphanumeric() || c == '_' || c == '$' || !c.is_ascii();
        let (token, end) = match rest.as_bytes() {
            [] => return Ok(None),
            [quote @ (b'\'' | b'"'), ..] => {
                let close = scan::closing_quote(source, start).ok_or_else(|| FormatError::unclosed_string(start))?;
                // A string may hold line ends, so one that lacks its quote runs on to the next key.
                if source[start..close].contains('\n') && source[close + 1..].starts_with(char::is_alphanumeric) {
                    return Err(FormatError::unclosed_string(start));
                }
                let dialect = if *quote == b'"' { Dialect::Php } else { Dialect::Quotes };
                (Token::String(start + 1..close, dialect), close + 1)
            }
            [b'<', b'<', b'<', ..] => heredoc(source, start)?,
            [b'?', b'>', ..] => (Token::Sign(";"), scan::past(source, start, "<?")),
            _ if rest.starts_with(is_in_word) => {
                let end = scan::skip(source, start, is_in_word);
                (Token::Word(&source[start..end]), end)
            }
            [b'=' | b'-', b'>', ..] | [b'=' | b'!' | b'<' | b'>' | b'.', b'=', ..] => {
                let end = scan::skip(source, start + 2, |c| c == '=');
                (Token::Sign(&source[start..end]), end)
            }
            _ => (Token::Sign(&rest[..1]), start + 1),
        };
        self.at = end;
        Ok(Some((token, start..end)))
    }
}

/// `<<<NAME` or `<<<'NAME'`, up to the line that begins with the name.
fn heredoc(source: &str, start: usize) -> Result<(Token<'_>, usize), FormatError> {
    let label = source[start + 3..scan::line_end(source, start)].trim();
    let (name, body) = (label.trim_matches(['\'', '"']), scan::next_line(source, start));
    let closes = |line: &Range<usize>| {
        let rest = source[line.clone()].trim_start().strip_prefix(name);
        rest.is_some_and(|rest| !rest.starts_with(|c: char| c.is_alphanumeric() || c == '_'))
    };
    let last =
        scan::lines(source, body).find(closes).ok_or_else(|| FormatError::new(start, "the heredoc is never closed"))?;
    let dialect = if label.starts_with('\'') { Dialect::Quotes } else { Dialect::Php };
    Ok((Token::String(body..last.start, dialect), scan::skip(source, last.start, char::is_whitespace) + name.len()))
}
