//! The state of one connection.

use std::collections::BTreeSet;
use std::sync::{Arc, Mutex};

use fuge::Analyzer;
use fuge::settings::Problem;
use tower_lsp_server::Client;
use tower_lsp_server::jsonrpc::{self, Error};
use tower_lsp_server::ls_types::{InitializeParams, TextDocumentItem, Uri};

use super::abilities::Abilities;
use super::documents::Documents;
use super::snapshot::{Origin, Snapshot, file_path};
use super::sync::blocking;
use super::text::Text;
use super::transport::Output;
use super::vocabulary::RecentVocabulary;
use super::workspace::Workspace;

pub struct Session {
    pub client: Client,
    /// The direct way to the client, for diagnostics.
    pub output: Output,
    pub analyzer: Arc<Analyzer>,
    pub abilities: Abilities,
    pub workspace: Workspace,
    pub documents: Documents,
    pub vocabulary: RecentVocabulary,
    /// The mistakes in the settings that the client has been told of.
    pub reported_problems: Mutex<BTreeSet<Problem>>,
}

impl Session {
    pub fn new(client: Client, output: Output, analyzer: Arc<Analyzer>, params: &InitializeParams) -> Self {
        Self {
            client,
            output,
            analyzer,
            abilities: Abilities::of(&params.capabilities),
            workspace: Workspace::new(params),
            documents: Documents::default(),
            vocabulary: RecentVocabulary::default(),
            reported_problems: Mutex::default(),
        }
    }

    pub fn open(&self, item: TextDocumentItem) {
        let origin = Origin { path: file_path(&item.uri), uri: item.uri, language_id: item.language_id };
        let settings = self.workspace.settings_for(&origin);
        self.documents.open(origin, item.version, Text::new(item.text, self.abilities.encoding), settings);
    }

    /// Works out an answer from a document's current version, off the message loop. Unknown documents have none.
    /// Fails if an edit has overtaken the answer.
    pub async fn answer<T: Send + 'static>(
        self: &Arc<Self>,
        uri: &Uri,
        work: impl FnOnce(&Self, &Snapshot) -> Option<T> + Send + 'static,
    ) -> jsonrpc::Result<Option<T>> {
        let Some(snapshot) = self.documents.snapshot(uri) else { return Ok(None) };
        let session = Arc::clone(self);
        let version = snapshot.version;
        // A request that waited behind others may be outdated before it starts.
        let answer = blocking(move || session.documents.is_current(&snapshot).then(|| work(&session, &snapshot))).await;
        answer.filter(|_| self.documents.version(uri) == Some(version)).ok_or_else(Error::content_modified)
    }
}
