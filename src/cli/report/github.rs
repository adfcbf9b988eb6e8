//! Workflow commands, which GitHub Actions shows as annotations.

use std::io::{self, Write};

use fuge::rules::Severity;

use super::file::Entry;
use super::form::Form;
use crate::cli::text::{percent_encode, steers, visible};

pub struct Github;

impl Form for Github {
    fn finding(&mut self, out: &mut dyn Write, entry: &Entry<'_>) -> io::Result<()> {
        let command = match entry.finding.severity {
            Severity::Error => "error",
            Severity::Warning => "warning",
            Severity::Info | Severity::Hint => "notice",
        };
        let Entry { start, end, .. } = entry;
        let file = percent_encode(&entry.file.name, |character| steers(character) || "%:,".contains(character));
        write!(out, "::{command} title=fuge {},file={file},", entry.finding.rule.name())?;
        write!(out, "line={},endLine={}", start.line, end.line)?;
        // An annotation over several lines has no columns.
        if start.line == end.line {
            write!(out, ",col={},endColumn={}", start.column, end.column)?;
        }
        writeln!(out, "::{}", visible(&entry.sentence()).replace('%', "%25"))
    }
}
