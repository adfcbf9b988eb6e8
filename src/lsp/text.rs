//! A document's text, and the only place that converts between byte offsets and the protocol's positions.

use std::ops;
use std::sync::OnceLock;

use tower_lsp_server::ls_types::{Position, Range, TextDocumentContentChangeEvent, TextEdit};

use fuge::formats::Edit;

/// Columns further than this into a line are looked up, not counted, so that many findings on one line stay cheap.
const BLOCK_BYTES: usize = 1024;

/// What a position's column counts.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Encoding {
    Utf8,
    Utf16,
}

/// A string with an index of its lines, which end in LF, CRLF or CR.
#[derive(Debug, Clone)]
pub struct Text {
    source: String,
    encoding: Encoding,
    line_starts: Vec<usize>,
    /// The UTF-16 length of the text before each block.
    block_starts: OnceLock<Vec<usize>>,
}

impl Text {
    pub fn new(mut source: String, encoding: Encoding) -> Self {
        // Otherwise the first keystroke would move the text, and leave a hole of its size in the heap.
        source.reserve_exact(source.len() / 8);
        let line_starts = [0].into_iter().chain(line_starts_after(&source, 0..source.len())).collect();
        Self { source, encoding, line_starts, block_starts: OnceLock::new() }
    }

    pub fn as_str(&self) -> &str {
        &self.source
    }

    /// Applies a client's edit, and returns the offset at which the new text ends.
    pub fn apply(&mut self, change: &TextDocumentContentChangeEvent) -> usize {
        let replaced = change.range.map_or(0..self.source.len(), |range| self.span(range));
        let end = replaced.start + change.text.len();
        self.source.replace_range(replaced.clone(), &change.text);
        self.block_starts.take();

        // The byte before the edit is looked at again: a CR there may have gained or lost its LF.
        let rescanned = replaced.start.saturating_sub(1)..end;
        let first = self.line_starts.partition_point(|&start| start <= rescanned.start);
        let moved = self.line_starts.partition_point(|&start| start <= replaced.end);
        for start in &mut self.line_starts[moved..] {
            *start = *start - replaced.end + end;
        }
        self.line_starts.splice(first..moved, line_starts_after(&self.source, rescanned));
        end
    }

    /// A position past the end of its line or of the text means that end, and one inside a character its start.
    pub fn offset(&self, position: Position) -> usize {
        let line_number = position.line as usize;
        let Some(&start) = self.line_starts.get(line_number) else { return self.source.len() };
        let end = self.line_starts.get(line_number + 1).copied().unwrap_or(self.source.len());
        let line = self.source[start..end].trim_end_matches(['\n', '\r']);
        let column = position.character as usize;
        if self.encoding == Encoding::Utf8 {
            return start + line.floor_char_boundary(column);
        }
        let mut units = 0;
        let past_column = line.find(|character: char| {
            units += character.len_utf16();
            units > column
        });
        start + past_column.unwrap_or(line.len())
    }

    /// The bytes between a range's two ends, whichever comes first.
    pub fn span(&self, range: Range) -> ops::Range<usize> {
        let (start, end) = (self.offset(range.start), self.offset(range.end));
        start.min(end)..start.max(end)
    }

    pub fn range(&self, span: &ops::Range<usize>) -> Range {
        Range::new(self.position(span.start), self.position(span.end))
    }

    pub fn text_edit(&self, edit: &Edit) -> TextEdit {
        TextEdit::new(self.range(&edit.span), edit.text.clone())
    }

    fn position(&self, offset: usize) -> Position {
        let line = self.line_starts.partition_point(|&start| start <= offset) - 1;
        let start = self.line_starts[line];
        let column = match self.encoding {
            Encoding::Utf8 => offset - start,
            Encoding::Utf16 if offset - start <= BLOCK_BYTES => utf16_len(&self.source.as_bytes()[start..offset]),
            Encoding::Utf16 => self.utf16_len_before(offset) - self.utf16_len_before(start),
        };
        Position::new(line as u32, column as u32)
    }

    fn utf16_len_before(&self, offset: usize) -> usize {
        let bytes = self.source.as_bytes();
        let block_starts = self.block_starts.get_or_init(|| {
            let block_ends = bytes.chunks(BLOCK_BYTES).scan(0, |total, block| {
                *total += utf16_len(block);
                Some(*total)
            });
            [0].into_iter().chain(block_ends).collect()
        });
        let block = offset / BLOCK_BYTES;
        block_starts[block] + utf16_len(&bytes[block * BLOCK_BYTES..offset])
    }
}

/// The starts of the lines that follow the line ends in `span`.
fn line_starts_after(source: &str, span: ops::Range<usize>) -> impl Iterator<Item = usize> {
    let bytes = source.as_bytes();
    memchr::memchr2_iter(b'\n', b'\r', &bytes[span.clone()])
        .map(move |at| span.start + at)
        .filter(|&at| !bytes[at..].starts_with(b"\r\n"))
        .map(|at| at + 1)
}

/// Counts each character at its first byte, so the bytes may begin or end inside one.
fn utf16_len(utf8: &[u8]) -> usize {
    utf8.iter().map(|&byte| usize::from(byte & 0xC0 != 0x80) + usize::from(byte >= 0xF0)).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn columns_count_bytes_or_utf16_units() {
        let source = "a\r\n😀ä b";
        let b = source.len() - 1;
        for (encoding, column) in [(Encoding::Utf8, 7), (Encoding::Utf16, 4)] {
            let text = Text::new(source.into(), encoding);
            assert_eq!(text.position(b), Position::new(1, column));
            assert_eq!(text.offset(Position::new(1, column)), b);
        }
    }

    #[test]
    fn impossible_positions_are_clamped() {
        for encoding in [Encoding::Utf8, Encoding::Utf16] {
            let text = Text::new("ab\r\n😀\rc".into(), encoding);
            assert_eq!(text.offset(Position::new(0, 99)), 2);
            assert_eq!(text.offset(Position::new(1, 1)), 4);
            assert_eq!(text.offset(Position::new(2, 0)), 9);
            assert_eq!(text.offset(Position::new(u32::MAX, u32::MAX)), 10);
        }
    }

    #[test]
    fn columns_are_right_all_along_a_long_line() {
        let line = "aä€😀".repeat(BLOCK_BYTES);
        let text = Text::new(format!("ö\n{line}"), Encoding::Utf16);
        let mut column = 0;
        for (at, character) in line.char_indices().chain([(line.len(), ' ')]) {
            assert_eq!(text.position("ö\n".len() + at), Position::new(1, column));
            column += character.len_utf16() as u32;
        }
    }
}
