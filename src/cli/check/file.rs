//! Checks, and perhaps fixes, one file.

use std::borrow::Cow;
use std::collections::HashMap;
use std::path::Path;
use std::sync::{Mutex, PoisonError};

use fuge::Analyzer;
use fuge::checker::{self, Finding};
use fuge::formats::Edit;
use fuge::prose::Vocabulary;
use fuge::settings::{self, Resolver, atomic};

use super::diff;
use super::read::{Reader, Text, Unchecked};
use super::walk::{Input, Origin};
use crate::cli::args::Check;
use crate::cli::report::FileReport;

/// One fix can bring another to light, in a word with two wrong joints.
const MOST_FIX_ROUNDS: usize = 4;

/// What all files of a run share.
pub struct Job<'a> {
    pub analyzer: &'a Analyzer,
    pub arguments: &'a Check,
    pub resolver: &'a Resolver,
    pub stdin: &'a [u8],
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
    pub diff: String,
    /// For `--fix` on standard input.
    pub fixed_input: Option<Vec<u8>>,
    /// Why the fixes were not made.
    pub refusal: Option<String>,
}

/// A file with every certain fix applied, so far only in memory.
struct Fixed {
    bytes: Vec<u8>,
    fixes: usize,
    left: Vec<Finding>,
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
            Ok(checker::vocabulary(&reader.parse(&reader.decode(bytes)?)?, reader.settings))
        });
        words.ok()
    }

    pub fn check(&self, input: &Input) -> Result<Checked, Unchecked> {
        self.with_bytes(input, |reader, bytes| {
            let text = reader.decode(bytes)?;
            let findings = self.findings(reader, &text)?;
            let as_it_is = |findings, refusal| Checked::new(input, &text, findings, refusal);
            if !(self.arguments.fix || self.arguments.diff) || !findings.iter().any(|finding| finding.certain) {
                return Ok(as_it_is(findings, None));
            }
            let fixed = match self.fix(reader, &text, &findings) {
                Ok(fixed) => fixed,
                Err(refusal) => return Ok(as_it_is(findings, Some(refusal))),
            };
            let new = reader.decode(&fixed.bytes)?;
            if self.arguments.diff {
                let diff = diff::unified(&input.name(), as_stored(bytes, &text), as_stored(&fixed.bytes, &new));
                return Ok(Checked { diff, ..as_it_is(findings, None) });
            }
            let checked = Checked { fixes: fixed.fixes, ..Checked::new(input, &new, fixed.left, None) };
            if input.origin == Origin::Stdin {
                return Ok(Checked { fixed_input: Some(fixed.bytes), ..checked });
            }
            Ok(match atomic::replace(&input.path, Some(bytes), &fixed.bytes) {
                Ok(()) => checked,
                Err(error) => as_it_is(findings, Some(format!("not fixed: {error}"))),
            })
        })
    }

    fn with_bytes<T>(
        &self,
        input: &Input,
        work: impl FnOnce(&Reader<'_>, &[u8]) -> Result<T, Unchecked>,
    ) -> Result<T, Unchecked> {
        let path = &settings::absolute(&input.path);
        let settings = &self.resolver.for_file(path);
        let (encoding, is_choosy) = (self.arguments.encoding, self.is_choosy(input));
        let reader = Reader { input, path, settings, encoding, is_choosy };
        reader.admit()?;
        let drained = self.drained.lock().unwrap_or_else(PoisonError::into_inner).remove(input.path.as_path());
        let bytes: Cow<'_, [u8]> = match drained {
            _ if input.origin == Origin::Stdin => self.stdin.into(),
            Some(bytes) => bytes.into(),
            None => reader.bytes()?.into(),
        };
        work(&reader, &bytes)
    }

    fn findings(&self, reader: &Reader<'_>, text: &Text<'_>) -> Result<Vec<Finding>, Unchecked> {
        let mut findings =
            checker::check(self.analyzer, &reader.parse(text)?, reader.settings, self.vocabulary.as_ref());
        for finding in &mut findings {
            finding.certain &= text.is_format_known;
        }
        Ok(findings)
    }

    /// The result is read and checked like any file, so nothing is written that the format's parser rejects, and a
    /// second run has nothing to do.
    fn fix(&self, reader: &Reader<'_>, text: &Text<'_>, findings: &[Finding]) -> Result<Fixed, String> {
        if !reader.settings.problems.is_empty() {
            return Err("not fixed: the mistake in the settings may hide accepted words".into());
        }
        let damaged = |_| "not fixed: the file could not be read after the fixes".to_owned();
        let (mut bytes, mut fixes) = apply_certain(text, findings)?;
        for _ in 0..MOST_FIX_ROUNDS {
            let text = reader.decode(&bytes).map_err(damaged)?;
            let left = self.findings(reader, &text).map_err(damaged)?;
            if !left.iter().any(|finding| finding.certain) {
                return Ok(Fixed { bytes, fixes, left });
            }
            let (next, more) = apply_certain(&text, &left)?;
            (bytes, fixes) = (next, fixes + more);
        }
        Err("not fixed: each fix calls for another".into())
    }
}

impl Checked {
    fn new(input: &Input, text: &Text<'_>, findings: Vec<Finding>, refusal: Option<String>) -> Self {
        let report = FileReport::new(input.name(), text.format, text.source.text(), findings);
        Self { report, fixes: 0, diff: String::new(), fixed_input: None, refusal }
    }
}

/// The new bytes, and how many findings they fix.
fn apply_certain(text: &Text<'_>, findings: &[Finding]) -> Result<(Vec<u8>, usize), String> {
    let fixes: Vec<&[Edit]> =
        findings.iter().filter(|finding| finding.certain).map(|finding| &*finding.suggestions[0].edits).collect();
    let bytes = text.source.apply(fixes.iter().copied().flatten()).map_err(|error| error.to_string())?;
    Ok((bytes, fixes.len()))
}

/// With its byte order mark, where the file is UTF-8, so that the diff applies to it.
fn as_stored<'t>(bytes: &'t [u8], text: &'t Text<'_>) -> &'t str {
    let text = text.source.text();
    str::from_utf8(bytes).ok().filter(|stored| stored.ends_with(text)).unwrap_or(text)
}
