//! A document's text, and the only place that converts between byte offsets and the protocol's positions.

use std::ops;

use fuge::formats::{Edit, Splice};
use ropey::Rope;
use tower_lsp_server::ls_types::{Position, Range, TextDocumentContentChangeEvent, TextEdit};

/// What a position's column counts.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Encoding {
    Utf8,
    Utf16,
}

/// A string with an index of its lines, which end in LF, CRLF or CR.
#[derive(Debug, Clone)]
pub struct Text {
    /// In one piece, as the formats read it.
    source: String,
    /// The same text. An edit or a conversion costs the logarithm of its length, however long the lines are.
    rope: Rope,
    encoding: Encoding,
}

impl Text {
    pub fn new(mut source: String, encoding: Encoding) -> Self {
        // Otherwise the first keystroke would move the text, and leave a hole of its size in the heap.
        source.reserve_exact(source.len() / 8);
        Self { rope: Rope::from_str(&source), source, encoding }
    }

    pub fn as_str(&self) -> &str {
        &self.source
    }

    /// Applies a client's edits in turn, and returns the last one in bytes.
    pub fn apply(&mut self, changes: &[TextDocumentContentChangeEvent]) -> Splice {
        let mut replaced = 0..0;
        for change in changes {
            let characters = change.range.map_or(0..self.rope.len_chars(), |range| self.characters(range));
            replaced = self.bytes(characters.clone());
            self.rope.remove(characters.clone());
            self.rope.insert(characters.start, &change.text);
        }
        if let [change] = changes {
            self.source.replace_range(replaced.clone(), &change.text);
        } else {
            self.source.clear();
            self.source.extend(self.rope.chunks());
        }
        let inserted = changes.last().map_or(0, |change| change.text.len());
        Splice { start: replaced.start, removed: replaced.len(), inserted }
    }

    /// A position past the end of its line or of the text means that end, and one inside a character its start.
    pub fn offset(&self, position: Position) -> usize {
        self.rope.char_to_byte(self.character(position))
    }

    /// The bytes between a range's two ends, whichever comes first.
    pub fn span(&self, range: Range) -> ops::Range<usize> {
        self.bytes(self.characters(range))
    }

    pub fn range(&self, span: &ops::Range<usize>) -> Range {
        Range::new(self.position(span.start), self.position(span.end))
    }

    /// From 1, as people count.
    pub fn line_number(&self, offset: usize) -> usize {
        self.rope.byte_to_line(offset) + 1
    }

    pub fn text_edit(&self, edit: &Edit) -> TextEdit {
        TextEdit::new(self.range(&edit.span), edit.text.clone())
    }

    fn position(&self, offset: usize) -> Position {
        let line = self.rope.byte_to_line(offset);
        let utf16 = |character| self.rope.char_to_utf16_cu(character);
        let column = match self.encoding {
            Encoding::Utf8 => offset - self.rope.line_to_byte(line),
            Encoding::Utf16 => utf16(self.rope.byte_to_char(offset)) - utf16(self.rope.line_to_char(line)),
        };
        Position::new(line as u32, column as u32)
    }

    fn character(&self, position: Position) -> usize {
        let (number, column) = (position.line as usize, position.character as usize);
        let Some(line) = self.rope.get_line(number) else { return self.rope.len_chars() };
        let line_end = line.chars_at(line.len_chars()).reversed().take_while(|last| matches!(last, '\n' | '\r'));
        let characters = match self.encoding {
            Encoding::Utf8 => line.byte_to_char(column.min(line.len_bytes())),
            Encoding::Utf16 => line.utf16_cu_to_char(column.min(line.len_utf16_cu())),
        };
        self.rope.line_to_char(number) + characters.min(line.len_chars() - line_end.count())
    }

    fn characters(&self, range: Range) -> ops::Range<usize> {
        let (start, end) = (self.character(range.start), self.character(range.end));
        start.min(end)..start.max(end)
    }

    fn bytes(&self, characters: ops::Range<usize>) -> ops::Range<usize> {
        self.rope.char_to_byte(characters.start)..self.rope.char_to_byte(characters.end)
    }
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
        let line = "aä€😀".repeat(1024);
        let text = Text::new(format!("ö\n{line}"), Encoding::Utf16);
        let mut column = 0;
        for (at, character) in line.char_indices().chain([(line.len(), ' ')]) {
            assert_eq!(text.position("ö\n".len() + at), Position::new(1, column));
            column += character.len_utf16() as u32;
        }
    }
}
