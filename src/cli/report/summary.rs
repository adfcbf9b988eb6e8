//! What a run came to.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::path::Path;

use fuge::checker::{Finding, Skip};
use fuge::rules::Severity;

use crate::cli::status::{Status, print_error};
use crate::cli::text::{clip, count, visible};

/// The summary names the commonest.
const MOST_EXTENSIONS: usize = 20;

/// Why a file is not checked.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, thiserror::Error)]
pub enum Skipped {
    #[error(transparent)]
    ByChecker(Skip),
    #[error("it is no text")]
    Binary,
    #[error("it is no regular file")]
    NoRegularFile,
    #[error("it is a baseline")]
    Baseline,
}

impl Skipped {
    /// What follows a number of files.
    fn label(self) -> &'static str {
        match self {
            Self::ByChecker(Skip::Excluded) => "excluded",
            Self::ByChecker(Skip::UnknownFormat) => "in no format that fuge reads",
            Self::ByChecker(Skip::NotDeclaredGerman) => "not declared German",
            Self::ByChecker(Skip::OtherLanguage) => "in another language",
            Self::Binary => "binary",
            Self::NoRegularFile => "symlink or special",
            Self::Baseline => "baseline",
        }
    }
}

#[derive(Debug, Default)]
pub struct Summary {
    pub checked: usize,
    /// Without hints.
    pub findings: usize,
    pub hints: usize,
    pub fixed: usize,
    pub accepted: usize,
    /// The findings that a baseline has, and that are not reported.
    pub recorded: usize,
    pub excluded_folders: usize,
    /// One line for each thing that could not be done.
    pub errors: Vec<String>,
    fixable: usize,
    skipped: BTreeMap<Skipped, usize>,
    /// Of the files in no known format.
    extensions: BTreeMap<String, usize>,
}

impl Summary {
    /// Counts the findings that are left.
    pub fn add<'f>(&mut self, findings: impl IntoIterator<Item = &'f Finding>) {
        for finding in findings {
            *(if finding.severity == Severity::Hint { &mut self.hints } else { &mut self.findings }) += 1;
            self.fixable += usize::from(finding.certain);
        }
    }

    pub fn skip(&mut self, path: &Path, reason: Skipped) {
        *self.skipped.entry(reason).or_default() += 1;
        // Word's lock files only look like documents.
        let is_lock = path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"~$"));
        if let (Skipped::ByChecker(Skip::UnknownFormat), Some(extension), false) = (reason, path.extension(), is_lock) {
            *self.extensions.entry(extension.to_string_lossy().to_lowercase()).or_default() += 1;
        }
    }

    /// Prints the error, and remembers it.
    pub fn fail(&mut self, error: String) {
        print_error(&error);
        self.errors.push(error);
    }

    pub fn skipped(&self) -> usize {
        self.skipped.values().sum()
    }

    pub fn status(&self) -> Status {
        match self {
            Self { errors, .. } if !errors.is_empty() => Status::Failed,
            Self { findings: 0, .. } => Status::Clean,
            _ => Status::Findings,
        }
    }

    /// `3 findings, 1 hint (2 for --fix); 12 files checked, 4 skipped (4 excluded)`.
    pub fn line(&self) -> String {
        let unless_zero = |number: usize, text: String| if number == 0 { String::new() } else { text };
        // An error may be the very reason why they were not fixed.
        let fixable = if self.errors.is_empty() { self.fixable } else { 0 };
        [
            unless_zero(self.fixed, format!("{} fixed, ", self.fixed)),
            unless_zero(self.accepted, format!("{} accepted, ", self.accepted)),
            count(self.findings, "finding"),
            unless_zero(self.fixed + self.accepted, " left".into()),
            unless_zero(self.hints, format!(", {}", count(self.hints, "hint"))),
            unless_zero(fixable, format!(" ({fixable} for --fix)")),
            unless_zero(self.recorded, format!(", {} in the baseline", self.recorded)),
            format!("; {} checked, {} skipped", count(self.checked, "file"), self.skipped()),
            unless_zero(self.skipped(), format!(" ({})", self.reasons())),
            unless_zero(self.excluded_folders, format!(", {} excluded", count(self.excluded_folders, "folder"))),
            unless_zero(self.errors.len(), format!(", {}", count(self.errors.len(), "error"))),
        ]
        .concat()
    }

    /// `1 excluded, 2 in no format that fuge reads: .c .pdf`.
    pub fn reasons(&self) -> String {
        let mut extensions: Vec<_> = self.extensions.iter().collect();
        extensions.sort_by_key(|&(_, files)| Reverse(files));
        let names = extensions.iter().take(MOST_EXTENSIONS).map(|(name, _)| format!(" .{}", visible(&clip(name, 16))));
        let names: String = names.chain((extensions.len() > MOST_EXTENSIONS).then(|| " …".into())).collect();
        let reasons = self.skipped.iter().map(|(&reason, files)| match reason {
            Skipped::ByChecker(Skip::UnknownFormat) if !names.is_empty() => {
                format!("{files} {}:{names}", reason.label())
            }
            _ => format!("{files} {}", reason.label()),
        });
        reasons.collect::<Vec<_>>().join(", ")
    }
}
