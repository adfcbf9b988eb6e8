//! The two forms for a terminal.

use std::io::{self, Write};

use clap::builder::styling::{AnsiColor, Style};
use fuge::checker::Hold;
use fuge::rules::{Language, Severity};
use unicode_width::UnicodeWidthStr;

use super::file::{EXCERPT_WIDTH, Entry};
use super::form::Form;
use super::position::{Excerpt, Position};
use crate::cli::text::{clip, visible};

const BOLD: Style = Style::new().bold();
const MARGIN: Style = AnsiColor::Blue.on_default().bold();

pub struct Readable {
    pub explains_holds: bool,
}

impl Form for Readable {
    fn finding(&mut self, out: &mut dyn Write, entry: &Entry<'_>) -> io::Result<()> {
        let (severity, rule, style) = heading(entry);
        let Position { line, column } = entry.start;
        let Excerpt { before, marked, after } = entry.excerpt;
        let indent = " ".repeat(line.ilog10() as usize + 1);
        writeln!(out, "{style}{severity}[{rule}]{style:#}: {BOLD}{}{BOLD:#}", visible(&entry.change()))?;
        writeln!(out, "{indent}{MARGIN}-->{MARGIN:#} {}:{line}:{column}", visible(&entry.file.name))?;
        writeln!(out, "{MARGIN}{line} |{MARGIN:#} {before}{style}{marked}{style:#}{after}")?;
        let (gap, carets) = (" ".repeat(before.width()), "^".repeat(marked.width()));
        writeln!(out, "{indent} {MARGIN}|{MARGIN:#} {gap}{style}{carets}{style:#}")?;

        // In gettext the id is the source text.
        let source = entry.source().filter(|&source| entry.unit().is_none_or(|(_, id)| id != source));
        // A finding without edits says why in its message.
        let hold = entry.finding.hold.filter(|hold| self.explains_holds && !matches!(hold, Hold::NoEdit(_)));
        let notes = [
            Some(entry.finding.message.clone()),
            hold.map(|hold| format!("not fixed unseen: {}", hold.reason(Language::English))),
            entry.related().map(|[other, _]| format!("other form: line {}, column {}", other.line, other.column)),
            entry.unit().map(|(kind, id)| format!("{kind}: {}", clip(id, EXCERPT_WIDTH))),
            source.map(|source| format!("source: {}", clip(source, EXCERPT_WIDTH))),
        ];
        for note in notes.into_iter().flatten() {
            writeln!(out, "{indent} {MARGIN}={MARGIN:#} {}", visible(&note))?;
        }
        writeln!(out)
    }
}

pub struct Short;

impl Form for Short {
    fn finding(&mut self, out: &mut dyn Write, entry: &Entry<'_>) -> io::Result<()> {
        let (severity, rule, style) = heading(entry);
        let Position { line, column } = entry.start;
        let (name, sentence) = (visible(&entry.file.name), entry.sentence());
        writeln!(
            out,
            "{BOLD}{name}{BOLD:#}:{line}:{column}: {style}{severity}[{rule}]{style:#}: {}",
            visible(&sentence)
        )
    }
}

fn heading(entry: &Entry<'_>) -> (&'static str, &'static str, Style) {
    let colour = match entry.finding.severity {
        Severity::Error => AnsiColor::Red,
        Severity::Warning => AnsiColor::Yellow,
        Severity::Info | Severity::Hint => AnsiColor::Cyan,
    };
    (entry.finding.severity.name(), entry.finding.rule.name(), colour.on_default().bold())
}
