//! The open documents.

use std::sync::Arc;
use std::time::{Duration, Instant};

use dashmap::DashMap;
use fuge::settings::Settings;
use tokio::sync::{Mutex, OwnedMutexGuard};
use tower_lsp_server::ls_types::{TextDocumentContentChangeEvent, Uri};

use super::snapshot::{Origin, Snapshot};
use super::text::Text;

/// For this long after an edit, the user counts as typing.
const TYPING_PAUSE: Duration = Duration::from_millis(500);

#[derive(Default)]
pub struct Documents(DashMap<Uri, OpenDocument>);

struct OpenDocument {
    origin: Arc<Origin>,
    version: i32,
    text: Arc<Text>,
    settings: Arc<Settings>,
    /// Made when first needed, so that a burst of edits changes the text in place.
    snapshot: Option<Arc<Snapshot>>,
    last_edit: Option<Instant>,
    /// Where the last edit left the cursor, if it was a keystroke.
    last_keystroke: Option<usize>,
    /// Held during a check, so that edits made meanwhile share the next one.
    turn: Arc<Mutex<()>>,
}

impl OpenDocument {
    fn snapshot(&mut self) -> Arc<Snapshot> {
        let new = || Snapshot::new(self.origin.clone(), self.version, self.text.clone(), self.settings.clone()).into();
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
            last_edit: None,
            last_keystroke: None,
            turn: Arc::default(),
        };
        self.0.insert(uri, document);
    }

    pub fn edit(&self, uri: &Uri, version: i32, changes: &[TextDocumentContentChangeEvent]) {
        let Some(mut document) = self.0.get_mut(uri) else {
            return tracing::warn!("passed over an edit to {}, which is not open", uri.as_str());
        };
        document.snapshot = None;
        document.version = version;
        document.last_edit = Some(Instant::now());
        for change in changes {
            let end = Arc::make_mut(&mut document.text).apply(change);
            document.last_keystroke = (change.text.chars().count() <= 1).then_some(end);
        }
    }

    /// Whether the document was open.
    pub fn close(&self, uri: &Uri) -> bool {
        self.0.remove(uri).is_some()
    }

    /// Gives each document the settings that now hold for it, and names those that got new ones.
    pub fn replace_settings(&self, settings_for: impl Fn(&Origin) -> Arc<Settings>) -> Vec<Uri> {
        let changed = self.0.iter_mut().filter_map(|mut document| {
            let settings = settings_for(&document.origin);
            (!Arc::ptr_eq(&settings, &document.settings)).then(|| {
                document.settings = settings;
                document.snapshot = None;
                document.key().clone()
            })
        });
        changed.collect()
    }

    pub fn snapshot(&self, uri: &Uri) -> Option<Arc<Snapshot>> {
        Some(self.0.get_mut(uri)?.snapshot())
    }

    pub fn version(&self, uri: &Uri) -> Option<i32> {
        Some(self.0.get(uri)?.version)
    }

    /// Whether neither the text nor the settings have changed since the snapshot was taken.
    pub fn is_current(&self, snapshot: &Arc<Snapshot>) -> bool {
        let document = self.0.get(&snapshot.origin.uri);
        document.is_some_and(|document| document.snapshot.as_ref().is_some_and(|own| Arc::ptr_eq(own, snapshot)))
    }

    /// Waits until no check of this document is running.
    pub async fn turn(&self, uri: &Uri) -> Option<OwnedMutexGuard<()>> {
        let turn = Arc::clone(&self.0.get(uri)?.turn);
        Some(turn.lock_owned().await)
    }

    /// Where a keystroke left the cursor a moment ago.
    pub fn typing_at(&self, uri: &Uri) -> Option<usize> {
        self.0.get(uri).filter(|document| document.is_being_edited())?.last_keystroke
    }

    /// The current version, unless the user is typing.
    pub fn idle_snapshot(&self, uri: &Uri) -> Option<Arc<Snapshot>> {
        Some(self.0.get_mut(uri).filter(|document| !document.is_being_edited())?.snapshot())
    }
}
