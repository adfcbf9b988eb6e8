//! The workspace folders, and the settings that hold in them.

use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use fuge::rules::Language;
use fuge::settings::{FILE_NAME, Settings, WatchedSettings, system_language};
use tower_lsp_server::ls_types::{InitializeParams, WorkspaceFoldersChangeEvent};

use super::snapshot::{Origin, file_path};
use super::sync::lock;

pub struct Workspace {
    pub settings: WatchedSettings,
    folders: Mutex<Vec<PathBuf>>,
}

impl Workspace {
    pub fn new(params: &InitializeParams) -> Self {
        #[expect(deprecated, reason = "clients without workspace folders name their root here")]
        let folders = match &params.workspace_folders {
            Some(folders) => folders.iter().filter_map(|folder| file_path(&folder.uri)).collect(),
            None => params.root_uri.iter().filter_map(file_path).collect(),
        };
        let language = params.locale.as_deref().map_or_else(system_language, Language::of_locale);
        Self { settings: WatchedSettings::new(language), folders: Mutex::new(folders) }
    }

    pub fn change_folders(&self, event: &WorkspaceFoldersChangeEvent) {
        let removed: Vec<_> = event.removed.iter().filter_map(|folder| file_path(&folder.uri)).collect();
        let mut folders = lock(&self.folders);
        folders.retain(|folder| !removed.contains(folder));
        folders.extend(event.added.iter().filter_map(|folder| file_path(&folder.uri)));
    }

    pub fn settings_for(&self, origin: &Origin) -> Arc<Settings> {
        match &origin.path {
            Some(path) => self.settings.for_file(path),
            None => self.settings.for_folder(self.folder_of(origin).as_deref()),
        }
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

    /// An unsaved buffer belongs to the first workspace folder.
    fn folder_of(&self, origin: &Origin) -> Option<PathBuf> {
        match &origin.path {
            Some(path) => path.parent().map(PathBuf::from),
            None => lock(&self.folders).first().cloned(),
        }
    }
}
