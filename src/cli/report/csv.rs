//! A table that Excel opens with its umlauts, and in which no cell is a formula.

use std::io::{self, Write};

use fuge::rules::Language;

use super::file::Entry;
use super::form::Form;
use crate::cli::text::visible;

const COLUMNS: [&str; 11] =
    ["path", "line", "column", "unit", "text", "suggestions", "rule", "severity", "message", "source", "target"];

const FORMULA_SIGNS: [char; 4] = ['=', '+', '-', '@'];

pub struct Csv {
    separator: &'static str,
}

impl Csv {
    /// Excel splits at the list separator of its locale.
    pub fn new(language: Language) -> Self {
        Self { separator: if language == Language::German { ";" } else { "," } }
    }

    fn row(&self, out: &mut dyn Write, cells: [&str; COLUMNS.len()]) -> io::Result<()> {
        write!(out, "{}\r\n", cells.map(cell).join(self.separator))
    }
}

impl Form for Csv {
    fn begin(&mut self, out: &mut dyn Write) -> io::Result<()> {
        // Without the mark, Excel reads the system's legacy encoding.
        write!(out, "\u{FEFF}")?;
        self.row(out, COLUMNS)
    }

    fn finding(&mut self, out: &mut dyn Write, entry: &Entry<'_>) -> io::Result<()> {
        let finding = entry.finding;
        self.row(
            out,
            [
                &entry.file.name,
                &entry.start.line.to_string(),
                &entry.start.column.to_string(),
                entry.unit().map_or("", |(_, id)| id),
                &finding.text,
                &entry.suggestions().collect::<Vec<_>>().join(" | "),
                finding.rule.name(),
                finding.severity.name(),
                &finding.message,
                entry.source().unwrap_or_default(),
                &entry.context().concat(),
            ],
        )
    }
}

/// An apostrophe keeps a cell from being a formula. A program that splits at the other separator starts a cell after
/// each comma or semicolon, so a sign there is guarded too.
fn cell(text: &str) -> String {
    let text = visible(text);
    let mut guarded = String::with_capacity(text.len());
    for piece in text.split_inclusive([',', ';']) {
        let start = if guarded.is_empty() { piece.trim_start() } else { piece };
        if start.trim_start_matches('"').starts_with(FORMULA_SIGNS) {
            guarded.push('\'');
        }
        guarded.push_str(piece);
    }
    if guarded.contains([',', ';', '"']) { format!("\"{}\"", guarded.replace('"', "\"\"")) } else { guarded }
}
