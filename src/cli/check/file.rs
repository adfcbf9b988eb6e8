//! Checks, and perhaps fixes, one file.

use std::borrow::Cow;
use std::collections::HashMap;
use std::path::Path;
use std::sync::{Mutex, PoisonError};

use fuge::Analyzer;
use fuge::checker::{self, Finding, Fixed};
use fuge::formats::Edit;
use fuge::prose::Vocabulary;
use fuge::settings::{self, Resolver, atomic};

use super::baseline::{Baseline, is_baseline};
use super::diff;
use super::read::{Reader, Unchecked, read_file};
use super::walk::{Input, Origin};
use crate::cli::args::Check;
use crate::cli::report::{FileReport, Skipped};

/// What all files of a run share.
pub struct Job<'a> {
    pub analyzer: &'a Analyzer,
    pub arguments: &'a Check,
    pub resolver: &'a Resolver,
    pub stdin: &'a [u8],
    pub baseline: Option<Baseline>,
    /// For `--across-files`: the words of every file.
    pub vocabulary: Option<Vocabulary>,
    /// What pipes such as `<(…)` held when the words were collected, since they cannot be read again.
    pub drained: Mutex<HashMap<Box<Path>, Vec<u8>>>,
}

/// A file that was checked.
pub struct Checked {
    /// After `--fix`, what is left.
    pub report: FileReport,
    /// How many findings were fixed.
    pub fixes: usize,
    /// How many are in the baseline.
    pub recorded: usize,
    pub diff: String,
    /// The new text of standard input for `--fix`, or the file as it was read for `--interactive`.
    pub bytes: Option<Vec<u8>>,
    /// Why the fixes were not made.
    pub refusal: Option<String>,
}

impl Job<'_> {
    pub fn is_choosy(&self, input: &Input) -> bool {
        input.origin == Origin::Found || self.arguments.skip_unrelated
    }

    /// None where the file cannot be read, which the check itself reports later.
    pub fn words_of(&self, input: &Input) -> Option<Vocabulary> {
        let words = self.with_bytes(input, |reader, bytes| {
            if input.origin == Origin::Named && !input.path.is_file() {
                let mut drained = self.drained.lock().unwrap_or_else(PoisonError::into_inner);
                drained.insert(input.path.as_path().into(), bytes.to_vec());
            }
            Ok(checker::vocabulary(&reader.parse(reader.decode(bytes)?.text())?, reader.file.settings))
        });
        words.ok()
    }

    pub fn check(&self, input: &Input) -> Result<Checked, Unchecked> {
        self.with_bytes(input, |reader, bytes| self.check_bytes(reader, bytes))
    }

    /// A file's bytes after some edits, if it can still be read then.
    pub fn edited(&self, input: &Input, bytes: &[u8], edits: &[Edit]) -> Result<Vec<u8>, String> {
        let damaged = |_| checker::FixError::Damaged.to_string();
        self.with_reader(input, |reader| {
            let new = reader.decode(bytes).map_err(damaged)?.apply(edits).map_err(|error| error.to_string())?;
            reader.parse(reader.decode(&new).map_err(damaged)?.text()).map_err(damaged)?;
            Ok(new)
        })
    }

    fn check_bytes(&self, reader: &Reader<'_>, bytes: &[u8]) -> Result<Checked, Unchecked> {
        let (input, source) = (reader.input, reader.decode(bytes)?);
        let (text, run) = (source.text(), self.vocabulary.as_ref());
        let document = reader.parse(text)?;
        let new_ones = |text: &str, all| match &self.baseline {
            Some(baseline) => baseline.new_findings(&input.path, text, all),
            None => all,
        };
        let all = reader.file.check(self.analyzer, &document, run);
        let (total, findings) = (all.len(), new_ones(text, all));
        let recorded = total - findings.len();
        let checked = |text: &str, findings: Vec<Finding>, refusal| Checked {
            bytes: (self.arguments.interactive && !findings.is_empty()).then(|| bytes.to_vec()),
            report: FileReport::new(input.name(), document.format(), text, findings),
            fixes: 0,
            recorded,
            diff: String::new(),
            refusal,
        };

        let fix = |fixes| reader.file.fix(self.analyzer, &document, &findings, run, fixes, new_ones).transpose();
        let Some(fixed) = self.arguments.fixes().and_then(fix) else { return Ok(checked(text, findings, None)) };
        let encode = |fixed: Fixed| Ok((source.apply(&fixed.edits).map_err(|error| error.to_string())?, fixed));
        let (new, fixed) = match fixed.map_err(|error| error.to_string()).and_then(encode) {
            Ok(both) => both,
            Err(refusal) => return Ok(checked(text, findings, Some(refusal))),
        };
        if self.arguments.diff {
            // The diff must have the byte order mark of a UTF-8 file, to apply to it.
            let mark = if bytes.starts_with("\u{FEFF}".as_bytes()) { "\u{FEFF}" } else { "" };
            let diff = diff::unified(&input.name_in_working_folder(), mark, text, &fixed.edits);
            return Ok(Checked { diff, ..checked(text, findings, None) });
        }
        let is_filter = input.origin == Origin::Stdin;
        if !is_filter && let Err(error) = atomic::replace(&input.path, Some(bytes), &new) {
            return Ok(checked(text, findings, Some(format!("not fixed: {error}"))));
        }
        Ok(Checked { fixes: fixed.count, bytes: is_filter.then_some(new), ..checked(&fixed.text, fixed.left, None) })
    }

    fn with_reader<T>(&self, input: &Input, work: impl FnOnce(&Reader<'_>) -> T) -> T {
        let path = &settings::absolute(&input.path);
        let settings = &self.resolver.for_file(path);
        let origin = if self.is_choosy(input) { checker::Origin::Found } else { checker::Origin::Named };
        // Nameless input is not a file of the working folder, whose name may be that of a language.
        let path = (input.path.as_os_str() != "-").then_some(path.as_path());
        work(&Reader { input, file: checker::File { path, settings, origin }, encoding: self.arguments.encoding })
    }

    fn with_bytes<T>(
        &self,
        input: &Input,
        work: impl FnOnce(&Reader<'_>, &[u8]) -> Result<T, Unchecked>,
    ) -> Result<T, Unchecked> {
        self.with_reader(input, |reader| {
            reader.admit()?;
            let drained = self.drained.lock().unwrap_or_else(PoisonError::into_inner).remove(input.path.as_path());
            let bytes: Cow<'_, [u8]> = match drained {
                _ if input.origin == Origin::Stdin => self.stdin.into(),
                Some(bytes) => bytes.into(),
                None => read_file(&input.path).map_err(Unchecked::failed)?.into(),
            };
            if is_baseline(&bytes) { Err(Unchecked::Skipped(Skipped::Baseline)) } else { work(reader, &bytes) }
        })
    }
}
