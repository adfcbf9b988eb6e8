//! The rows and cells of a table in text, by RFC 4180 and as spreadsheets bend it.

use std::ops::Range;

use crate::formats::{FormatError, scan};

#[derive(Debug, Clone)]
pub(super) struct Cell {
    /// Without its quotes.
    pub span: Range<usize>,
    pub is_quoted: bool,
}

/// A cursor over a table.
#[derive(Debug, Clone)]
pub(super) struct Rows<'s> {
    /// The text up to the table's end.
    pub source: &'s str,
    pub at: usize,
    pub delimiter: u8,
    pub has_quotes: bool,
}

impl Rows<'_> {
    /// Puts the next row in `cells`. False at the end.
    pub fn read(&mut self, cells: &mut Vec<Cell>) -> Result<bool, FormatError> {
        cells.clear();
        if self.at == self.source.len() {
            return Ok(false);
        }
        loop {
            let (cell, end) = self.quoted_cell()?.unwrap_or_else(|| self.plain_cell());
            cells.push(cell);
            if self.source.as_bytes().get(end) != Some(&self.delimiter) {
                self.at = scan::next_line(self.source, end);
                return Ok(true);
            }
            self.at = end + 1;
        }
    }

    fn plain_cell(&self) -> (Cell, usize) {
        let rest = &self.source.as_bytes()[self.at..];
        let end = self.at + memchr::memchr3(self.delimiter, b'\n', b'\r', rest).unwrap_or(rest.len());
        (Cell { span: scan::trim(self.source, self.at..end), is_quoted: false }, end)
    }

    fn quoted_cell(&self) -> Result<Option<(Cell, usize)>, FormatError> {
        let source = self.source;
        let open = scan::skip(source, self.at, |c| c == ' ');
        if !self.has_quotes || !source[open..].starts_with('"') {
            return Ok(None);
        }
        let unclosed = || FormatError::new(open, "the cell has no closing quote");
        let mut close = open + 1;
        loop {
            close += memchr::memchr(b'"', &source.as_bytes()[close..]).ok_or_else(unclosed)?;
            if !source[close + 1..].starts_with('"') {
                break;
            }
            close += 2;
        }
        let end = scan::skip(source, close + 1, |c| c == ' ');
        match source.as_bytes().get(end) {
            Some(&next) if next != self.delimiter && next != b'\n' && next != b'\r' => {
                // A cell that merely begins with a quotation, as programs write them that know no quoting.
                let is_in_cell = memchr::memchr2(self.delimiter, b'\n', &source.as_bytes()[open..close]).is_none();
                if is_in_cell { Ok(None) } else { Err(unclosed()) }
            }
            _ => Ok(Some((Cell { span: open + 1..close, is_quoted: true }, end))),
        }
    }
}

/// A column's name in a spreadsheet: `A` for 0, and `AA` for 26.
pub(super) fn column_letters(index: usize) -> String {
    let mut letters = (index / 26).checked_sub(1).map(column_letters).unwrap_or_default();
    letters.push(char::from(b'A' + (index % 26) as u8));
    letters
}

pub(super) fn column_index(letters: &str) -> Option<usize> {
    let is_name = (1..=3).contains(&letters.len()) && letters.bytes().all(|byte| byte.is_ascii_uppercase());
    is_name.then(|| letters.bytes().fold(0, |number, letter| number * 26 + usize::from(letter - b'A') + 1) - 1)
}
