//! One version of a document under one set of settings. What is worked out from it is worked out once.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};

use fuge::Analyzer;
use fuge::checker::{self, Finding};
use fuge::formats::{Document, Format, FormatError};
use fuge::settings::Settings;
use serde::Serialize;
use tower_lsp_server::ls_types::Uri;

use super::phrases::Phrase;
use super::text::Text;

/// What stays the same while a document is open.
#[derive(Debug)]
pub struct Origin {
    pub uri: Uri,
    /// None for a buffer that was never saved.
    pub path: Option<PathBuf>,
    pub language_id: String,
}

/// None for any scheme but `file`, and for Neovim's unnamed buffers.
pub fn file_path(uri: &Uri) -> Option<PathBuf> {
    uri.to_file_path().filter(|_| uri.scheme().as_str().eq_ignore_ascii_case("file")).map(PathBuf::from)
}

/// Why a document has no findings, whatever it says.
#[derive(Debug, Serialize)]
#[serde(tag = "reason", rename_all = "kebab-case")]
pub enum Unchecked {
    Excluded,
    UnknownFormat,
    Foreign,
    /// The line counts from 1.
    Malformed {
        line: u32,
        message: String,
    },
}

type Outcome<'s> = Result<Document<'s>, FormatError>;

self_cell::self_cell! {
    struct Parsed {
        owner: Arc<Text>,
        #[covariant]
        dependent: Outcome,
    }
}

pub struct Snapshot {
    pub origin: Arc<Origin>,
    pub version: i32,
    pub text: Arc<Text>,
    pub settings: Arc<Settings>,
    /// None for a document that is not checked.
    parsed: OnceLock<Option<(Format, Parsed)>>,
    findings: OnceLock<Vec<Finding>>,
    published: AtomicBool,
}

impl Snapshot {
    pub fn new(origin: Arc<Origin>, version: i32, text: Arc<Text>, settings: Arc<Settings>) -> Self {
        Self {
            origin,
            version,
            text,
            settings,
            parsed: OnceLock::new(),
            findings: OnceLock::new(),
            published: false.into(),
        }
    }

    pub fn format(&self) -> Option<Format> {
        self.parsed().map(|(format, _)| *format)
    }

    /// Editors call every unknown kind of file plain text, source code included.
    pub fn may_be_code(&self) -> bool {
        let is_unknown = |path: &Path| path.extension().is_some() && !self.name_tells_format(path);
        self.format() == Some(Format::PLAIN) && self.origin.path.as_deref().is_some_and(is_unknown)
    }

    /// None for a document that is excluded, of an unknown kind, or malformed.
    pub fn document(&self) -> Option<&Document<'_>> {
        self.parsed()?.1.borrow_dependent().as_ref().ok()
    }

    pub fn findings(&self, analyzer: &Analyzer) -> &[Finding] {
        self.findings.get_or_init(|| {
            self.document().map(|document| checker::check(analyzer, document, &self.settings, None)).unwrap_or_default()
        })
    }

    /// None for a document that is checked.
    pub fn why_unchecked(&self) -> Option<Unchecked> {
        let Some((_, parsed)) = self.parsed() else {
            let is_excluded = self.origin.path.as_deref().is_some_and(|path| self.settings.excludes_file(path));
            return Some(if is_excluded { Unchecked::Excluded } else { Unchecked::UnknownFormat });
        };
        match parsed.borrow_dependent() {
            Ok(document) => document.is_foreign().then_some(Unchecked::Foreign),
            Err(error) => {
                let line = self.text.range(&(error.offset..error.offset)).start.line + 1;
                Some(Unchecked::Malformed { line, message: error.to_string() })
            }
        }
    }

    /// True for the first caller only.
    pub fn claim_publishing(&self) -> bool {
        !self.published.swap(true, Ordering::Relaxed)
    }

    /// In the document's message language.
    pub fn say(&self, phrase: Phrase) -> String {
        phrase.say(self.settings.options.language)
    }

    fn parsed(&self) -> Option<&(Format, Parsed)> {
        let parse = || {
            let format = self.choose_format().filter(|format| !format.is_read_only())?;
            let path = self.origin.path.as_deref();
            Some((format, Parsed::new(Arc::clone(&self.text), |text| format.read(text.as_str(), path))))
        };
        self.parsed.get_or_init(parse).as_ref()
    }

    /// As on the command line. The editor's language id counts only where the name says nothing.
    fn choose_format(&self) -> Option<Format> {
        let (source, language_id) = (self.text.as_str(), &self.origin.language_id);
        match self.origin.path.as_deref() {
            Some(path) if self.settings.excludes_file(path) => None,
            Some(path) if self.name_tells_format(path) => {
                self.settings.file_type(path).or_else(|| Format::detect(path, source))
            }
            // All dialects share this id, and are told apart by their content.
            _ if language_id == "xml" => Format::detect(Path::new("unsaved.xml"), source),
            _ => Format::for_language_id(language_id),
        }
    }

    fn name_tells_format(&self, path: &Path) -> bool {
        self.settings.file_type(path).or(Format::by_name(path)).is_some()
    }
}
