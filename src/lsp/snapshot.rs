//! One version of a document under one set of settings. What is worked out from it is worked out once.

use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, OnceLock};

use fuge::Analyzer;
use fuge::checker::{self, File, Finding, Remark, Skip, Unread};
use fuge::formats::{Detached, Document, Splice};
use fuge::rules::Cache;
use fuge::settings::Settings;
use tower_lsp_server::ls_types::Uri;

use super::phrases::Phrase;
use super::sync::lock;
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
    /// The version before, if one splice made this one.
    previous: Mutex<Option<(Detached, Splice)>>,
    /// None for a document that was not edited.
    cache: Option<Arc<Mutex<Cache>>>,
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
            previous: Mutex::default(),
            cache: None,
            parsed: OnceLock::new(),
            findings: OnceLock::new(),
            published: false.into(),
        }
    }

    /// For a version that an edit made, with what spares reading all of it again.
    pub fn edited(self, previous: Option<(Detached, Splice)>, cache: Arc<Mutex<Cache>>) -> Self {
        Self { previous: previous.into(), cache: Some(cache), ..self }
    }

    /// Its document, if that was read, for the next version to patch.
    pub fn detach(self) -> Option<Detached> {
        let take = |_: &_, outcome: &mut Outcome<'_>| {
            std::mem::replace(outcome, Err(Skip::Excluded.into())).ok().map(Document::detach)
        };
        self.parsed.into_inner()?.with_dependent_mut(take)
    }

    /// What the checker needs to know besides the text.
    pub fn file(&self) -> File<'_> {
        let origin = checker::Origin::Opened { language_id: &self.origin.language_id };
        File { path: self.origin.path.as_deref(), settings: &self.settings, origin }
    }

    /// The document, or why it is not checked.
    pub fn read(&self) -> &Outcome<'_> {
        let parse = || {
            Parsed::new(Arc::clone(&self.text), |text| {
                let patched = lock(&self.previous).take().and_then(|(old, splice)| old.patch(text.as_str(), splice));
                patched.map_or_else(|| self.file().read(text.as_str()), Ok)
            })
        };
        self.parsed.get_or_init(parse).borrow_dependent()
    }

    pub fn document(&self) -> Option<&Document<'_>> {
        self.read().as_ref().ok()
    }

    pub fn findings(&self, analyzer: &Analyzer) -> &[Finding] {
        let check = |document| match &self.cache {
            Some(cache) => with_taken(cache, |cache| self.file().recheck(analyzer, document, cache)),
            None => self.file().check(analyzer, document, None),
        };
        self.findings.get_or_init(|| self.document().map(check).unwrap_or_default())
    }

    /// What is shown of the findings. Most versions are typed over before anyone asks for a fix.
    pub fn remarks(&self, analyzer: &Analyzer) -> Vec<Remark> {
        match (&self.cache, self.document(), self.findings.get()) {
            (Some(cache), Some(document), None) => {
                with_taken(cache, |cache| self.file().remarks(analyzer, document, cache))
            }
            _ => self.findings(analyzer).iter().map(Remark::from).collect(),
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
}

/// The cache is taken out meanwhile, so that a long check holds up no other document.
fn with_taken<T>(shared: &Mutex<Cache>, check: impl FnOnce(&mut Cache) -> T) -> T {
    let mut cache = std::mem::take(&mut *lock(shared));
    let result = check(&mut cache);
    *lock(shared) = cache;
    result
}
