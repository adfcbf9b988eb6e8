//! CSV and TSV.

use rustc_hash::FxHashMap;

use super::rows::Rows;
use super::sheet;
use crate::formats::builder::Builder;
use crate::formats::language::Declared;
use crate::formats::source::utf_8_or_windows_1252;
use crate::formats::{Definition, FormatError, Role, TEXT, scan};

pub(in crate::formats) const CSV: Definition = Definition {
    name: "csv",
    extensions: &["csv"],
    language_ids: &["csv"],
    role: Role::Translation,
    // Excel's two kinds of CSV.
    declared_encoding: utf_8_or_windows_1252,
    read: |builder| read(builder, b';'),
    comment_openers: &[],
    ..TEXT
};

pub(in crate::formats) const TSV: Definition = Definition {
    name: "tsv",
    extensions: &["tsv"],
    language_ids: &["tsv"],
    read: |builder| read(builder, b'\t'),
    ..CSV
};

fn read(builder: &mut Builder<'_>, usual_delimiter: u8) -> Result<(), FormatError> {
    let source = builder.source;
    let delimiter = delimiter(source, usual_delimiter);
    let at = if declared_delimiter(source).is_some() { scan::next_line(source, 0) } else { 0 };
    let has_german = sheet::read(builder, Rows { source, at, delimiter, has_quotes: true }, None)?;
    builder.language = Some(if has_german { Declared::German } else { Declared::Other });
    Ok(())
}

/// Excel's first line `sep=;`.
fn declared_delimiter(source: &str) -> Option<u8> {
    match source.as_bytes() {
        [b's', b'e', b'p', b'=', delimiter, b'\r' | b'\n', ..]
            if delimiter.is_ascii() && !b"\r\n\"".contains(delimiter) =>
        {
            Some(*delimiter)
        }
        _ => None,
    }
}

/// The sign that gives most of the first rows one number of cells. The `usual` one wins a tie.
fn delimiter(source: &str, usual: u8) -> u8 {
    // The cells of TSV have no quotes, so their commas say nothing.
    if usual == b'\t' && fit(source, usual) > 0 {
        return usual;
    }
    let by_fit = || [b'|', b',', b'\t', b';', usual].into_iter().max_by_key(|&delimiter| fit(source, delimiter));
    declared_delimiter(source).or_else(by_fit).unwrap_or(usual)
}

fn fit(source: &str, delimiter: u8) -> usize {
    const ROWS: usize = 50;
    let (mut rows, mut cells) = (Rows { source, at: 0, delimiter, has_quotes: true }, Vec::new());
    let mut rows_by_width = FxHashMap::<usize, usize>::default();
    let (mut count, mut is_punctuation) = (0, true);
    while count < ROWS && rows.read(&mut cells).unwrap_or(false) {
        count += usize::from(cells.len() > 1 || !cells[0].span.is_empty());
        *rows_by_width.entry(cells.len()).or_default() += 1;
        is_punctuation &= cells[1..].iter().all(|cell| source[..cell.span.start].ends_with(' '));
    }
    rows_by_width.remove(&1);
    let fitting = rows_by_width.into_values().max().unwrap_or(0);
    // A sign that always has a space after it is that of a sentence, unless every row agrees.
    if is_punctuation && (fitting < count || count < 2) { 0 } else { fitting }
}
