//! One JSON object a line. Outside tools rely on these fields.

use std::io::{self, Write};

use fuge::formats::UnitKind;
use fuge::rules::{Rule, Severity};
use serde::Serialize;

use super::file::Entry;
use super::form::Form;
use crate::cli::text::steers;

pub struct Json;

#[derive(Serialize)]
struct Line<'a> {
    path: &'a str,
    line: usize,
    column: usize,
    text: &'a str,
    rule: Rule,
    severity: Severity,
    message: &'a str,
    suggestions: Vec<&'a str>,
    certain: bool,
    #[serde(flatten)]
    unit: Option<UnitFields<'a>>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum UnitFields<'a> {
    Translation { unit: &'a str, source: Option<&'a str> },
    Office { unit: &'a str, paragraph: &'a str },
}

impl Form for Json {
    fn finding(&mut self, out: &mut dyn Write, entry: &Entry<'_>) -> io::Result<()> {
        let finding = entry.finding;
        let unit = finding.unit.as_ref().map(|unit| match entry.file.format.unit_kind() == UnitKind::Paragraph {
            true => UnitFields::Office { unit: &unit.id, paragraph: &unit.target },
            false => UnitFields::Translation { unit: &unit.id, source: entry.source() },
        });
        let line = Line {
            path: &entry.file.name,
            line: entry.start.line,
            column: entry.start.column,
            text: &finding.text,
            rule: finding.rule,
            severity: finding.severity,
            message: &finding.message,
            suggestions: entry.suggestions().collect(),
            certain: finding.certain,
            unit,
        };
        write(out, &line)?;
        writeln!(out)
    }
}

/// On one line. JSON lets some control characters stand bare that a terminal acts on, so those are escaped too.
pub fn write(out: &mut dyn Write, value: &impl Serialize) -> io::Result<()> {
    let json = serde_json::to_string(value)?;
    let mut written = 0;
    for (at, character) in json.char_indices().filter(|&(_, character)| steers(character)) {
        write!(out, "{}\\u{:04x}", &json[written..at], u32::from(character))?;
        written = at + character.len_utf8();
    }
    out.write_all(&json.as_bytes()[written..])
}
