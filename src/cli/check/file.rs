//! Checks, and perhaps fixes, one file.

use std::borrow::Cow;
use std::collections::HashMap;
use std::path::Path;
use std::sync::{Mutex, PoisonError};

use fuge::Analyzer;
use fuge::checker::{self, Finding, Fixes};
use fuge::formats::Format;
use fuge::prose::Vocabulary;
use fuge::settings::{self, Resolver, atomic};

use super::diff;
use super::read::{Reader, Unchecked};
use super::walk::{Input, Origin};
use crate::cli::args::Check;
use crate::cli::report::FileReport;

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
        self.with_bytes(input, |reader, bytes| {
            let source = reader.decode(bytes)?;
            let (text, run) = (source.text(), self.vocabulary.as_ref());
            let document = reader.parse(text)?;
            let findings = reader.file.check(self.analyzer, &document, run);
            let as_it_is = |findings, refusal| Checked::new(input, document.format(), text, findings, refusal);
            if !(self.arguments.fix || self.arguments.diff) {
                return Ok(as_it_is(findings, None));
            }
            let fixed = match reader.file.fix(self.analyzer, &document, &findings, run, Fixes::Certain, |_, all| all) {
                Ok(Some(fixed)) => fixed,
                unfixed => return Ok(as_it_is(findings, unfixed.err().map(|refusal| refusal.to_string()))),
            };
            let new = match source.apply(&fixed.edits) {
                Ok(new) => new,
                Err(refusal) => return Ok(as_it_is(findings, Some(refusal.to_string()))),
            };
            if self.arguments.diff {
                let diff = diff::unified(&input.name(), as_stored(bytes, text), as_stored(&new, &fixed.text));
                return Ok(Checked { diff, ..as_it_is(findings, None) });
            }
            let checked = Checked::new(input, document.format(), &fixed.text, fixed.left, None);
            let checked = Checked { fixes: fixed.count, ..checked };
            if input.origin == Origin::Stdin {
                return Ok(Checked { fixed_input: Some(new), ..checked });
            }
            Ok(match atomic::replace(&input.path, Some(bytes), &new) {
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
        let origin = if self.is_choosy(input) { checker::Origin::Found } else { checker::Origin::Named };
        // Nameless input is not a file of the working folder, whose name may be that of a language.
        let path = (input.path.as_os_str() != "-").then_some(path.as_path());
        let reader =
            Reader { input, file: checker::File { path, settings, origin }, encoding: self.arguments.encoding };
        reader.admit()?;
        let drained = self.drained.lock().unwrap_or_else(PoisonError::into_inner).remove(input.path.as_path());
        let bytes: Cow<'_, [u8]> = match drained {
            _ if input.origin == Origin::Stdin => self.stdin.into(),
            Some(bytes) => bytes.into(),
            None => reader.bytes()?.into(),
        };
        work(&reader, &bytes)
    }
}

impl Checked {
    fn new(input: &Input, format: Format, text: &str, findings: Vec<Finding>, refusal: Option<String>) -> Self {
        let report = FileReport::new(input.name(), format, text, findings);
        Self { report, fixes: 0, diff: String::new(), fixed_input: None, refusal }
    }
}

/// With its byte order mark, where the file is UTF-8, so that the diff applies to it.
fn as_stored<'t>(bytes: &'t [u8], text: &'t str) -> &'t str {
    str::from_utf8(bytes).ok().filter(|stored| stored.ends_with(text)).unwrap_or(text)
}
