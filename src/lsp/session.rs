//! The state of one connection.

use std::collections::BTreeSet;
use std::panic;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, Once, PoisonError};
use std::time::Duration;

use fuge::Analyzer;
use fuge::rules::Language;
use fuge::settings::{FILE_NAME, Problem, Settings, system_language};
use tower_lsp_server::Client;
use tower_lsp_server::jsonrpc::{self, Error};
use tower_lsp_server::ls_types::{InitializeParams, TextDocumentItem, Uri, WorkspaceFoldersChangeEvent};

use super::capabilities::Abilities;
use super::diagnostics;
use super::documents::Documents;
use super::snapshot::{Origin, Snapshot, file_path};
use super::text::Text;
use super::vocabulary::RecentVocabulary;
use super::watched_settings::WatchedSettings;

/// How often the settings files are looked at, and the vocabulary brought up to date.
const HOUSEKEEPING_PERIOD: Duration = Duration::from_millis(500);

pub struct Session {
    pub client: Client,
    pub analyzer: Arc<Analyzer>,
    pub abilities: Abilities,
    pub documents: Documents,
    pub vocabulary: RecentVocabulary,
    pub settings: WatchedSettings,
    folders: Mutex<Vec<PathBuf>>,
    reported_problems: Mutex<BTreeSet<Problem>>,
    reported_engine_failure: Once,
}

impl Session {
    pub fn new(client: Client, analyzer: Arc<Analyzer>, params: &InitializeParams) -> Self {
        #[expect(deprecated, reason = "clients without workspace folders name their root here")]
        let folders = match &params.workspace_folders {
            Some(folders) => folders.iter().filter_map(|folder| file_path(&folder.uri)).collect(),
            None => params.root_uri.iter().filter_map(file_path).collect(),
        };
        let language = params.locale.as_deref().map_or_else(system_language, Language::of_locale);
        Self {
            client,
            analyzer,
            abilities: Abilities::of(&params.capabilities),
            documents: Documents::default(),
            vocabulary: RecentVocabulary::default(),
            settings: WatchedSettings::new(language),
            folders: Mutex::new(folders),
            reported_problems: Mutex::default(),
            reported_engine_failure: Once::new(),
        }
    }

    pub fn open(&self, item: TextDocumentItem) {
        let origin = Origin { path: file_path(&item.uri), uri: item.uri, language_id: item.language_id };
        let settings = self.settings_for(&origin);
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

    /// The `fuge.toml` that takes a document's accepted words: the one that rules it, else a new one at the top of its
    /// workspace folder, else beside it.
    pub fn project_file(&self, origin: &Origin) -> Option<PathBuf> {
        let folder = self.folder_of(origin)?;
        self.settings.resolver().project_file(&folder).or_else(|| {
            let workspace = lock(&self.folders);
            let root = folder.ancestors().find(|ancestor| workspace.iter().any(|root| root == ancestor));
            Some(root.unwrap_or(&folder).join(FILE_NAME))
        })
    }

    pub async fn change_folders(self: &Arc<Self>, event: &WorkspaceFoldersChangeEvent) {
        let removed: Vec<_> = event.removed.iter().filter_map(|folder| file_path(&folder.uri)).collect();
        lock(&self.folders).retain(|folder| !removed.contains(folder));
        lock(&self.folders).extend(event.added.iter().filter_map(|folder| file_path(&folder.uri)));
        self.apply_settings().await;
    }

    /// Runs for as long as the server does.
    pub async fn keep_house(self: Arc<Self>) {
        loop {
            tokio::time::sleep(HOUSEKEEPING_PERIOD).await;
            let session = Arc::clone(&self);
            // A task of its own, so that a panic ends one round only.
            let _ = tokio::spawn(async move {
                if let Some(failure) = session.analyzer.model().load_failure() {
                    session
                        .reported_engine_failure
                        .call_once(|| tracing::warn!("using the built-in engine: {failure}"));
                }
                session.reload_changed_settings().await;
                blocking(move || session.vocabulary.refresh(&session.documents)).await;
            })
            .await;
        }
    }

    pub async fn reload_changed_settings(self: &Arc<Self>) {
        let session = Arc::clone(self);
        if blocking(move || session.settings.forget_if_changed()).await {
            self.apply_settings().await;
        }
    }

    /// Tells the client of mistakes in the settings that it has not heard of, and withdraws those that are mended.
    pub async fn report_settings_problems(&self) {
        let problems = self.settings.resolver().problems();
        let reported = std::mem::replace(&mut *lock(&self.reported_problems), problems.clone());
        diagnostics::report_problems(&self.client, &reported, &problems).await;
    }

    async fn apply_settings(self: &Arc<Self>) {
        let changed = self.documents.replace_settings(|origin| self.settings_for(origin));
        diagnostics::refresh(self, changed);
        self.report_settings_problems().await;
    }

    fn settings_for(&self, origin: &Origin) -> Arc<Settings> {
        self.settings.for_folder(self.folder_of(origin).as_deref())
    }

    /// An unsaved buffer belongs to the first workspace folder.
    fn folder_of(&self, origin: &Origin) -> Option<PathBuf> {
        match &origin.path {
            Some(path) => path.parent().map(PathBuf::from),
            None => lock(&self.folders).first().cloned(),
        }
    }
}

/// Runs `work` on a worker thread. A panic there continues in the caller, whose request then fails.
pub async fn blocking<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    match tokio::task::spawn_blocking(work).await {
        Ok(value) => value,
        Err(error) => panic::resume_unwind(error.try_into_panic().unwrap_or_else(|error| Box::new(error))),
    }
}

/// Locks whatever a panic left behind: the server outlives a failed request.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
