//! The words of the document in which completion was last used.
//!
//! Counting them for each keystroke would be too slow, and keeping them for each open document too large.

use std::sync::{Arc, Mutex};

use fuge::compound::DocumentWords;

use super::documents::Documents;
use super::snapshot::{Origin, Snapshot};
use super::sync::lock;

/// A text up to this size is counted anew for each request: someone who starts to write may not pause for long.
const SHORT_BYTES: usize = 16_000;

#[derive(Default)]
pub struct RecentVocabulary(Mutex<Option<Counted>>);

#[derive(Clone)]
struct Counted {
    origin: Arc<Origin>,
    version: i32,
    words: Arc<DocumentWords>,
}

impl RecentVocabulary {
    /// The document's words as of the last pause in typing, or as of now where it is short.
    pub fn of(&self, snapshot: &Snapshot) -> Arc<DocumentWords> {
        let will_do = |counted: &Counted| {
            Arc::ptr_eq(&counted.origin, &snapshot.origin)
                && (counted.version == snapshot.version || snapshot.text.as_str().len() > SHORT_BYTES)
        };
        let known = lock(&self.0).clone().filter(will_do);
        known.map_or_else(|| self.count(snapshot), |counted| counted.words)
    }

    /// Counts again if the document has changed and the user has paused. Forgets a closed one.
    pub fn refresh(&self, documents: &Documents) {
        let Some(counted) = lock(&self.0).clone() else { return };
        if documents.version(&counted.origin.uri).is_none() {
            *lock(&self.0) = None;
        }
        let snapshot = documents.idle_snapshot(&counted.origin.uri);
        if let Some(snapshot) = snapshot.filter(|snapshot| snapshot.version != counted.version) {
            self.count(&snapshot);
        }
    }

    fn count(&self, snapshot: &Snapshot) -> Arc<DocumentWords> {
        let words =
            Arc::new(snapshot.document().map(|document| DocumentWords::of(document.prose())).unwrap_or_default());
        *lock(&self.0) = Some(Counted {
            origin: Arc::clone(&snapshot.origin),
            version: snapshot.version,
            words: Arc::clone(&words),
        });
        words
    }
}
