//! Small scans that several readers share.

use std::ops::Range;

use super::error::FormatError;

/// How far the end of a placeholder, tag or inline span is looked for. It keeps a text of unclosed openers linear.
const LOOKAHEAD_BYTES: usize = 1000;

/// The start of `text` in which a closing delimiter is looked for.
pub(super) fn nearby(text: &str) -> &str {
    &text[..text.floor_char_boundary(LOOKAHEAD_BYTES)]
}

/// The end of `text` in which the opening delimiter of what follows it may stand.
pub(super) fn nearby_before(text: &str) -> &str {
    &text[text.floor_char_boundary(text.len().saturating_sub(LOOKAHEAD_BYTES + 2))..]
}

/// The offset just past the first `closer` that is near `from`.
pub(super) fn past_nearby(source: &str, from: usize, closer: &str) -> Option<usize> {
    memchr::memmem::find(nearby(&source[from..]).as_bytes(), closer.as_bytes()).map(|at| from + at + closer.len())
}

/// The end of the code that a run of backticks begins.
pub(super) fn past_code_span(source: &str, start: usize) -> Option<usize> {
    let content = skip(source, start, |c| c == '`');
    past_nearby(source, content, &source[start..content])
}

/// The offset of the quote that closes the one at `open`, past those that a backslash escapes.
pub(super) fn closing_quote(source: &str, open: usize) -> Option<usize> {
    let bytes = source.as_bytes();
    let mut at = open + 1;
    loop {
        at += memchr::memchr2(bytes[open], b'\\', bytes.get(at..)?)?;
        if bytes[at] != b'\\' {
            return Some(at);
        }
        at += 2;
    }
}

/// Whether a backslash at the end of a text escapes what follows.
pub(super) fn ends_in_backslash(text: &str) -> bool {
    (text.len() - text.trim_end_matches('\\').len()) % 2 == 1
}

/// The offset of the next byte that is in a set.
pub(super) fn find_any(source: &str, from: usize, set: &[bool; 256]) -> Option<usize> {
    source.as_bytes()[from..].iter().position(|&byte| set[usize::from(byte)]).map(|at| from + at)
}

/// A table that says of each byte whether it is one of these.
pub(super) const fn byte_set(bytes: &[u8]) -> [bool; 256] {
    let mut set = [false; 256];
    let mut index = 0;
    while index < bytes.len() {
        set[bytes[index] as usize] = true;
        index += 1;
    }
    set
}

/// The offset just past the first `closer` after `from`, or the end of the source.
pub(super) fn past(source: &str, from: usize, closer: &str) -> usize {
    source[from..].find(closer).map_or(source.len(), |at| from + at + closer.len())
}

/// Passes over white space, `/* … */`, and the comments that these openers begin and a line end ends.
pub(super) fn past_comments(source: &str, mut at: usize, line_openers: &[&str]) -> Result<usize, FormatError> {
    loop {
        at = skip(source, at, char::is_whitespace);
        if let Some(comment) = source[at..].strip_prefix("/*") {
            at += 4 + comment.find("*/").ok_or_else(|| FormatError::new(at, "the comment is never closed"))?;
        } else if line_openers.iter().any(|opener| source[at..].starts_with(opener)) {
            at = line_end(source, at);
        } else {
            return Ok(at);
        }
    }
}

/// The offset of the first character after `from` that fails a test.
pub(super) fn skip(source: &str, from: usize, test: impl Fn(char) -> bool) -> usize {
    source.len() - source[from..].trim_start_matches(test).len()
}

/// The offset of the line end after `from`.
pub(super) fn line_end(source: &str, from: usize) -> usize {
    memchr::memchr2(b'\n', b'\r', &source.as_bytes()[from..]).map_or(source.len(), |at| from + at)
}

/// The start of the line after the one that `from` is in.
pub(super) fn next_line(source: &str, from: usize) -> usize {
    let end = line_end(source, from);
    if source[end..].starts_with("\r\n") { end + 2 } else { source.len().min(end + 1) }
}

/// The line around an offset, without its line end.
pub(super) fn line_at(source: &str, offset: usize) -> Range<usize> {
    memchr::memrchr2(b'\n', b'\r', &source.as_bytes()[..offset]).map_or(0, |at| at + 1)..line_end(source, offset)
}

/// The line end that the file uses near an offset.
pub(super) fn line_ending(source: &str, offset: usize) -> &'static str {
    if source[line_end(source, offset)..].starts_with("\r\n") || source[..offset].contains("\r\n") {
        "\r\n"
    } else {
        "\n"
    }
}

/// The lines between the blank ones around an offset.
pub(super) fn paragraph_at(source: &str, offset: usize) -> Range<usize> {
    let start = line_at(source, offset).start;
    let is_text = |line: &&str| !line.trim().is_empty();
    let before: usize = source[..start].split_inclusive('\n').rev().take_while(is_text).map(str::len).sum();
    start - before..paragraph_end(source, start)
}

/// The end of the last line before a blank one.
pub(super) fn paragraph_end(source: &str, from: usize) -> usize {
    lines(source, from).take_while(|line| !source[line.clone()].trim().is_empty()).last().map_or(from, |line| line.end)
}

/// The lines after `from`, without their line ends.
pub(super) fn lines(source: &str, mut from: usize) -> impl Iterator<Item = Range<usize>> + Clone {
    std::iter::from_fn(move || {
        let line = (from < source.len()).then(|| from..line_end(source, from))?;
        from = next_line(source, line.end);
        Some(line)
    })
}

/// A span with the first half of its line end, where a parser gave only the second.
pub(super) fn with_carriage_return(source: &str, span: Range<usize>) -> Range<usize> {
    let is_halved = source[span.clone()].starts_with('\n') && source[..span.start].ends_with('\r');
    span.start - usize::from(is_halved)..span.end
}

/// A span without the white space around it.
pub(super) fn trim(source: &str, span: Range<usize>) -> Range<usize> {
    let text = source[span.clone()].trim_end();
    let end = span.start + text.len();
    end - text.trim_start().len()..end
}

/// Where a slice of the source lies in it.
pub(super) fn span_of(source: &str, slice: &str) -> Option<Range<usize>> {
    let start = slice.as_ptr().addr().checked_sub(source.as_ptr().addr())?;
    (start + slice.len() <= source.len()).then_some(start..start + slice.len())
}
