//! What a run came to.

use fuge::rules::Severity;

use super::FileReport;
use crate::cli::Status;
use crate::cli::text::count;

/// Why a file is not checked.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, thiserror::Error)]
pub enum Skipped {
    #[error(transparent)]
    ByChecker(fuge::checker::Skip),
    #[error("it is no text")]
    Binary,
    #[error("it is no regular file")]
    NoRegularFile,
}

#[derive(Debug, Default)]
pub struct Summary {
    pub checked: usize,
    pub skipped: usize,
    /// Without hints.
    pub findings: usize,
    pub hints: usize,
    /// One line for each thing that could not be done.
    pub errors: Vec<String>,
    fixable: usize,
    fixed: usize,
}

impl Summary {
    pub fn add(&mut self, file: &FileReport, fixed: usize) {
        let hints = file.findings.iter().filter(|finding| finding.severity == Severity::Hint).count();
        self.checked += 1;
        self.findings += file.findings.len() - hints;
        self.hints += hints;
        self.fixable += file.findings.iter().filter(|finding| finding.certain).count();
        self.fixed += fixed;
    }

    pub fn status(&self) -> Status {
        match self {
            Self { errors, .. } if !errors.is_empty() => Status::Failed,
            Self { findings: 0, .. } => Status::Clean,
            _ => Status::Findings,
        }
    }

    /// `3 findings, 1 hint (2 for --fix); 12 files checked, 4 skipped`.
    pub fn line(&self) -> String {
        let unless_zero = |number: usize, text: String| if number == 0 { String::new() } else { text };
        // An error may be the very reason why they were not fixed.
        let fixable = if self.errors.is_empty() { self.fixable } else { 0 };
        [
            unless_zero(self.fixed, format!("{} fixed, ", self.fixed)),
            count(self.findings, "finding"),
            unless_zero(self.fixed, " left".into()),
            unless_zero(self.hints, format!(", {}", count(self.hints, "hint"))),
            unless_zero(fixable, format!(" ({fixable} for --fix)")),
            format!("; {} checked, {} skipped", count(self.checked, "file"), self.skipped),
            unless_zero(self.errors.len(), format!(", {}", count(self.errors.len(), "error"))),
        ]
        .concat()
    }
}
