//! The open documents.

use std::sync::Arc;
use std::time::{Duration, Instant};

use dashmap::DashMap;
use fuge::formats::{Detached, Splice};
use fuge::rules::Cache;
use fuge::settings::Settings;
use tokio::sync::{Mutex, OwnedMutexGuard};
use tower_lsp_server::ls_types::{TextDocumentContentChangeEvent, Uri};

use super::snapshot::{Origin, Snapshot};
use super::sync::lock;
use super::text::Text;

/// For this long after an edit, the user counts as typing.
const TYPING_PAUSE: Duration = Duration::from_millis(500);

#[derive(Default)]
pub struct Documents {
    open: DashMap<Uri, OpenDocument>,
    /// Freed off the message loop, once no check holds them any more.
    closed: std::sync::Mutex<Vec<OpenDocument>>,
    /// One for all, since people type in one document at a time.
    cache: Arc<std::sync::Mutex<Cache>>,
}

struct OpenDocument {
    origin: Arc<Origin>,
    version: i32,
    text: Arc<Text>,
    settings: Arc<Settings>,
    /// Made when first needed, so that a burst of edits changes the text in place.
    snapshot: Option<Arc<Snapshot>>,
    /// For the next snapshot, if it is one splice away from the last.
    previous: Option<(Detached, Splice)>,
    cache: Arc<std::sync::Mutex<Cache>>,
    last_edit: Option<Instant>,
    /// Where the last edit left the cursor, if it was a keystroke.
    last_keystroke: Option<usize>,
    /// Held during a check, so that edits made meanwhile share the next one.
    turn: Arc<Mutex<()>>,
}

impl OpenDocument {
    fn snapshot(&mut self) -> Arc<Snapshot> {
        let new = || {
            let new = Snapshot::new(self.origin.clone(), self.version, self.text.clone(), self.settings.clone());
            Arc::new(if self.last_edit.is_some() { new.edited(self.previous.take(), self.cache.clone()) } else { new })
        };
        Arc::clone(self.snapshot.get_or_insert_with(new))
    }

    fn is_being_edited(&self) -> bool {
        self.last_edit.is_some_and(|time| time.elapsed() < TYPING_PAUSE)
    }
}

impl Documents {
    pub fn open(&self, origin: Origin, version: i32, text: Text, settings: Arc<Settings>) {
        let uri = origin.uri.clone();
        let document = OpenDocument {
            origin: Arc::new(origin),
            version,
            text: Arc::new(text),
            settings,
            snapshot: None,
            previous: None,
            cache: Arc::clone(&self.cache),
            last_edit: None,
            last_keystroke: None,
            turn: Arc::default(),
        };
        self.open.insert(uri, document);
    }

    pub fn edit(&self, uri: &Uri, version: i32, changes: &[TextDocumentContentChangeEvent]) {
        let Some(mut document) = self.open.get_mut(uri) else {
            return tracing::warn!("passed over an edit to {}, which is not open", uri.as_str());
        };
        let old = document.snapshot.take().and_then(Arc::into_inner).and_then(Snapshot::detach);
        document.version = version;
        document.last_edit = Some(Instant::now());
        let splice = Arc::make_mut(&mut document.text).apply(changes);
        let end = splice.start + splice.inserted;
        document.previous = old.filter(|_| changes.len() == 1).map(|old| (old, splice));
        document.last_keystroke = changes.last().filter(|change| change.text.chars().nth(1).is_none()).map(|_| end);
    }

    /// Whether the document was open.
    pub fn close(&self, uri: &Uri) -> bool {
        self.open.remove(uri).map(|(_, document)| lock(&self.closed).push(document)).is_some()
    }

    /// Frees the closed documents that are not being checked, and tells whether there were any.
    pub fn drop_closed(&self) -> bool {
        let idle: Vec<_> = lock(&self.closed).extract_if(.., |document| document.turn.try_lock().is_ok()).collect();
        if !idle.is_empty() {
            std::mem::take(&mut *lock(&self.cache));
        }
        !idle.is_empty()
    }

    /// Gives each document the settings that now hold for it, and names those that got new ones.
    pub fn replace_settings(&self, settings_for: impl Fn(&Origin) -> Arc<Settings>) -> Vec<Uri> {
        let changed = self.open.iter_mut().filter_map(|mut document| {
            let settings = settings_for(&document.origin);
            (!Arc::ptr_eq(&settings, &document.settings)).then(|| {
                document.settings = settings;
                (document.snapshot, document.previous) = (None, None);
                document.key().clone()
            })
        });
        changed.collect()
    }

    pub fn snapshot(&self, uri: &Uri) -> Option<Arc<Snapshot>> {
        Some(self.open.get_mut(uri)?.snapshot())
    }

    pub fn version(&self, uri: &Uri) -> Option<i32> {
        Some(self.open.get(uri)?.version)
    }

    /// Whether neither the text nor the settings have changed since the snapshot was taken.
    pub fn is_current(&self, snapshot: &Arc<Snapshot>) -> bool {
        let document = self.open.get(&snapshot.origin.uri);
        document.is_some_and(|document| document.snapshot.as_ref().is_some_and(|own| Arc::ptr_eq(own, snapshot)))
    }

    /// Waits until no check of this document is running.
    pub async fn turn(&self, uri: &Uri) -> Option<OwnedMutexGuard<()>> {
        let turn = Arc::clone(&self.open.get(uri)?.turn);
        Some(turn.lock_owned().await)
    }

    /// Where a keystroke left the cursor a moment ago.
    pub fn typing_at(&self, uri: &Uri) -> Option<usize> {
        self.open.get(uri).filter(|document| document.is_being_edited())?.last_keystroke
    }

    /// The current version, unless the user is typing.
    pub fn idle_snapshot(&self, uri: &Uri) -> Option<Arc<Snapshot>> {
        Some(self.open.get_mut(uri).filter(|document| !document.is_being_edited())?.snapshot())
    }
}
