//! Small scans that several readers share.

use std::ops::Range;

/// How far the end of a placeholder, tag or inline span is looked for. It keeps a text of unclosed openers linear.
const LOOKAHEAD_BYTES: usize = 1000;

/// The start of `text` in which a closing delimiter is looked for.
pub(super) fn nearby(text: &str) -> &str {
    &text[..text.floor_char_boundary(LOOKAHEAD_BYTES)]
}

/// The offset just past the first `closer` that is near `from`.
pub(super) fn past_nearby(source: &str, from: usize, closer: &str) -> Option<usize> {
    let text = nearby(&source[from..]);
    let mut candidates = memchr::memchr_iter(*closer.as_bytes().first()?, text.as_bytes());
    candidates.find(|&at| text[at..].starts_with(closer)).map(|at| from + at + closer.len())
}

/// The offset just past the first `closer` after `from`, or the end of the source.
pub(super) fn past(source: &str, from: usize, closer: &str) -> usize {
    source[from..].find(closer).map_or(source.len(), |at| from + at + closer.len())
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

/// The lines after `from`, without their line ends.
pub(super) fn lines(source: &str, mut from: usize) -> impl Iterator<Item = Range<usize>> + Clone {
    std::iter::from_fn(move || {
        let line = (from < source.len()).then(|| from..line_end(source, from))?;
        from = next_line(source, line.end);
        Some(line)
    })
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
