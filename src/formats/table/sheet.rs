//! Reading the German cells of one table.

use std::borrow::Cow;
use std::fmt::Write;

use super::columns;
use super::rows::{Cell, Rows, column_letters};
use crate::formats::FormatError;
use crate::formats::builder::Builder;
use crate::formats::language::Declared;
use crate::formats::translation::message;
use crate::formats::units::{MAX_ID_BYTES, push_cut};

/// Stands for a line end inside a cell of an unpacked spreadsheet.
pub(super) const LINE_SEPARATOR: char = '\u{2028}';

/// Returns whether the table has a German column. The cells of a sheet with a `name` are named by their place.
pub(super) fn read(builder: &mut Builder<'_>, mut rows: Rows<'_>, name: Option<&str>) -> Result<bool, FormatError> {
    let source = builder.source;
    let columns = match columns::choose(&rows, builder.column.as_deref(), builder.language == Some(Declared::German)) {
        // Only a header outweighs a path that names another language.
        Ok(columns) if columns.german.is_empty() || columns.is_guess && builder.language == Some(Declared::Other) => {
            return Ok(false);
        }
        Err(_) if builder.language == Some(Declared::Other) => return Ok(false),
        columns => columns?,
    };
    columns.german.iter().filter_map(|(_, tag)| *tag).for_each(|tag| _ = builder.regions.note(tag));
    let (header_end, width) = columns.header.unwrap_or((0, usize::MAX));
    let (mut cells, mut id) = (Vec::new(), String::new());
    let mut number = 0;
    while rows.read(&mut cells)? {
        number += 1;
        if rows.at <= header_end {
            continue;
        }
        // A delimiter that should have been in quotes moves the other languages into the German column.
        if let Some(extra) = cells.iter().skip(width).find(|cell| !cell.span.is_empty() && rows.delimiter != b'\t') {
            return Err(FormatError::new(
                extra.span.start,
                format!("the row has more cells than the {width} of the header"),
            ));
        }
        let text_in = |column: Option<usize>| cells.get(column?).filter(|cell| !cell.span.is_empty());
        let original = text_in(columns.original).map(|cell| plain_text(source, cell));
        for &(column, _) in columns.german.iter().take_while(|(column, _)| *column < cells.len()) {
            let Some(cell) = text_in(Some(column)).filter(|cell| !source[cell.span.clone()].starts_with('=')) else {
                continue;
            };
            id.clear();
            match (name, text_in(columns.key)) {
                (Some(sheet), _) => _ = write!(id, "{sheet}!{}{number}", column_letters(column)),
                (None, Some(key)) => _ = push_cut(&mut id, &source[key.span.clone()], MAX_ID_BYTES),
                (None, None) => _ = write!(id, "{}{number}", column_letters(column)),
            }
            let start = builder.position();
            text(builder, cell);
            if columns.is_guess && builder.lock.is_none() {
                builder.lock_lone_word(start);
            }
            message::end(builder, start, &id, original.as_deref());
        }
    }
    Ok(true)
}

fn plain_text<'s>(source: &'s str, cell: &Cell) -> Cow<'s, str> {
    let text = &source[cell.span.clone()];
    if cell.is_quoted && text.contains('"') { text.replace("\"\"", "\"").into() } else { text.into() }
}

fn text(builder: &mut Builder<'_>, cell: &Cell) {
    let source = &builder.source[..cell.span.end];
    let mut done = cell.span.start;
    // 0xE2 is the first byte of the line separator.
    let signs = memchr::memchr3_iter(b'"', b'\n', 0xE2, &source.as_bytes()[done..]).map(|at| cell.span.start + at);
    for at in signs {
        let rest = &source[at..];
        if at >= done && cell.is_quoted && rest.starts_with("\"\"") {
            builder.text(std::mem::replace(&mut done, at + 2)..at);
            builder.escaped_char(at..done, '"');
        } else if rest.starts_with(['\n', LINE_SEPARATOR]) {
            builder.text(std::mem::replace(&mut done, source.ceil_char_boundary(at + 1))..at);
            builder.line_break(at..done);
        }
    }
    builder.text(done..cell.span.end);
}
