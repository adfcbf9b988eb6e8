//! One version of a document under one set of settings. What is worked out from it is worked out once.

use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};

use fuge::Analyzer;
use fuge::checker::{self, File, Finding, Unread};
use fuge::formats::Document;
use fuge::settings::Settings;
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

type Outcome<'s> = Result<Document<'s>, Unread>;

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
    parsed: OnceLock<Parsed>,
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

    /// What the checker needs to know besides the text.
    pub fn file(&self) -> File<'_> {
        let origin = checker::Origin::Opened { language_id: &self.origin.language_id };
        File { path: self.origin.path.as_deref(), settings: &self.settings, origin }
    }

    /// The document, or why it is not checked.
    pub fn read(&self) -> &Outcome<'_> {
        let parse = || Parsed::new(Arc::clone(&self.text), |text| self.file().read(text.as_str()));
        self.parsed.get_or_init(parse).borrow_dependent()
    }

    pub fn document(&self) -> Option<&Document<'_>> {
        self.read().as_ref().ok()
    }

    pub fn findings(&self, analyzer: &Analyzer) -> &[Finding] {
        let check = |document| self.file().check(analyzer, document, None);
        self.findings.get_or_init(|| self.document().map(check).unwrap_or_default())
    }

    /// True for the first caller only.
    pub fn claim_publishing(&self) -> bool {
        !self.published.swap(true, Ordering::Relaxed)
    }

    /// In the document's message language.
    pub fn say(&self, phrase: Phrase) -> String {
        phrase.say(self.settings.options.language)
    }
}
