//! Turns byte offsets into lines, columns and excerpts, in time that grows only with the text.

use std::ops::Range;

use crate::cli::text::{clip, visible};

/// Both from 1. Columns count characters.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Position {
    pub line: usize,
    pub column: usize,
}

/// The positions of some offsets of a text, found in one pass. LF, CRLF and a lone CR each end a line.
pub struct Positions(Vec<(usize, Position)>);

impl Positions {
    pub fn new(text: &str, offsets: impl IntoIterator<Item = usize>) -> Self {
        let mut offsets: Vec<_> = offsets.into_iter().collect();
        offsets.sort_unstable();
        let bytes = text.as_bytes();
        let (mut passed, mut position) = (0, Position { line: 1, column: 1 });
        let advance = |offset: usize| {
            let (start, end) = (passed, offset.min(bytes.len()));
            let lone_crs =
                memchr::memchr_iter(b'\r', &bytes[start..end]).filter(|at| bytes.get(start + at + 1) != Some(&b'\n'));
            position.line += memchr::memchr_iter(b'\n', &bytes[start..end]).count() + lone_crs.count();
            if let Some(last) = memchr::memrchr2(b'\n', b'\r', &bytes[start..end]) {
                (passed, position.column) = (start + last + 1, 1);
            }
            position.column += bytes[passed..end].iter().filter(|&&byte| byte & 0xC0 != 0x80).count();
            passed = end;
            (offset, position)
        };
        Self(offsets.into_iter().map(advance).collect())
    }

    /// The offset must be one of those given.
    pub fn of(&self, offset: usize) -> Position {
        self.0[self.0.partition_point(|&(known, _)| known < offset)].1
    }
}

/// A span with some of the line around it, fit to be shown.
pub struct Excerpt {
    pub before: String,
    pub marked: String,
    pub after: String,
}

impl Excerpt {
    /// At most `width` characters. A span that runs on over a line end is shown on one line.
    pub fn new(text: &str, span: Range<usize>, width: usize) -> Self {
        let in_line = |character: &char| !matches!(character, '\n' | '\r');
        let marked = clip(&text[span.clone()], width - 2);
        let room = width - marked.chars().count();
        let before: String = text[..span.start].chars().rev().take_while(in_line).take(room + 1).collect();
        let after: String = text[span.end..].chars().take_while(in_line).take(room + 1).collect();
        let room_before = before.chars().count().min(room - after.chars().count().min(room / 2));
        Self {
            before: visible(&clip(&before, room_before)).trim_end_matches(' ').chars().rev().collect(),
            marked: visible(&marked).into_owned(),
            after: visible(&clip(&after, room - room_before)).trim_end_matches(' ').to_owned(),
        }
    }
}
