//! Finds the settings for a file, for the command line and the server alike.

use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use etcetera::BaseStrategy;

use super::layer::Layer;
use super::merged::Settings;
use super::patterns::{absolute, real};
use super::problem::Problem;
use crate::rules::{Language, Sensitivity};

/// The name of a settings file, in a project and in the user's folder.
pub const FILE_NAME: &str = "fuge.toml";

/// Where the user's own settings are, whether or not the file exists. None for a user without a home.
pub fn user_file() -> Option<PathBuf> {
    Some(etcetera::choose_base_strategy().ok()?.config_dir().join("fuge").join(FILE_NAME))
}

/// The language of `LC_ALL`, `LC_MESSAGES` or `LANG`, else that of Windows or macOS.
pub fn system_language() -> Language {
    let mut variables = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().filter_map(|name| std::env::var(name).ok());
    let locale = variables.find(|value| !value.is_empty()).or_else(sys_locale::get_locale);
    Language::of_locale(&locale.unwrap_or_default())
}

/// Lays the nearest `fuge.toml` over the user's own, and remembers the result for each folder.
#[derive(Debug)]
pub struct Resolver {
    user_file: Option<PathBuf>,
    language: Language,
    overrides: Layer,
    cache: Mutex<Cache>,
}

#[derive(Debug, Default)]
struct Cache {
    /// By settings file.
    layers: HashMap<PathBuf, Arc<Layer>>,
    /// The settings file that rules each folder.
    nearest: HashMap<PathBuf, Option<PathBuf>>,
    /// By the project files that they come from.
    merged: HashMap<Vec<PathBuf>, Arc<Settings>>,
    by_folder: HashMap<PathBuf, Arc<Settings>>,
}

impl Resolver {
    /// `user_file` is usually [`user_file()`]. Messages are in `language` unless a file names another.
    pub fn new(user_file: Option<PathBuf>, language: Language) -> Self {
        Self { user_file, language, overrides: Layer::default(), cache: Mutex::default() }
    }

    /// With the settings and the language of whoever runs this program.
    pub fn of_user() -> Self {
        Self::new(user_file(), system_language())
    }

    /// A sensitivity that goes before any file's.
    pub fn with_sensitivity(mut self, sensitivity: Option<Sensitivity>) -> Self {
        self.overrides.sensitivity = sensitivity;
        self
    }

    /// The settings for a file, which need not exist yet. One that is reached through a symlink also obeys the
    /// `fuge.toml` above its real place.
    pub fn for_file(&self, path: &Path) -> Arc<Settings> {
        let path = absolute(path);
        let folder = path.parent().unwrap_or(&path);
        if !path.is_symlink() {
            return self.for_folder(folder);
        }
        let target = real(&path);
        self.for_places(&mut self.cache(), folder, target.parent().unwrap_or(&target))
    }

    /// The settings for the files directly in a folder.
    pub fn for_folder(&self, folder: &Path) -> Arc<Settings> {
        let folder = absolute(folder);
        let mut cache = self.cache();
        let known = cache.by_folder.get(&folder).cloned();
        known.unwrap_or_else(|| {
            let settings = self.for_places(&mut cache, &folder, &real(&folder));
            Arc::clone(cache.by_folder.entry(folder).or_insert(settings))
        })
    }

    /// The user's settings alone, for text that is in no folder.
    pub fn for_user(&self) -> Arc<Settings> {
        self.merge(&mut self.cache(), Vec::new())
    }

    /// The user's own settings file, as given to [`Resolver::new`].
    pub fn user_file(&self) -> Option<&Path> {
        self.user_file.as_deref()
    }

    /// The `fuge.toml` that rules a folder: the nearest one upwards.
    pub fn project_file(&self, folder: &Path) -> Option<PathBuf> {
        absolute(folder).ancestors().find_map(|folder| self.file_in(folder))
    }

    /// The settings files and word lists read so far, missing ones included. Call [`Resolver::invalidate`] when one
    /// of them changes, or a `fuge.toml` appears anywhere.
    pub fn files_read(&self) -> BTreeSet<PathBuf> {
        self.cache().layers.values().flat_map(|layer| layer.files.clone()).collect()
    }

    /// The mistakes in all files read so far, each once.
    pub fn problems(&self) -> BTreeSet<Problem> {
        self.cache().layers.values().flat_map(|layer| layer.problems.clone()).collect()
    }

    /// Forgets everything, so that files are read again.
    pub fn invalidate(&self) {
        *self.cache() = Cache::default();
    }

    fn cache(&self) -> MutexGuard<'_, Cache> {
        // Entries are inserted whole, so a panic elsewhere leaves the cache sound.
        self.cache.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn file_in(&self, folder: &Path) -> Option<PathBuf> {
        Some(folder.join(FILE_NAME)).filter(|file| file.exists() && Some(file) != self.user_file.as_ref())
    }

    fn for_places(&self, cache: &mut Cache, folder: &Path, real_folder: &Path) -> Arc<Settings> {
        let mut files = Vec::from_iter(self.nearest(cache, folder));
        if real_folder != folder {
            files.extend(self.nearest(cache, real_folder));
            files.dedup_by_key(|file| file.parent().map(real));
        }
        self.merge(cache, files)
    }

    fn nearest(&self, cache: &mut Cache, folder: &Path) -> Option<PathBuf> {
        let mut passed = Vec::new();
        let found = folder.ancestors().find_map(|folder| {
            cache.nearest.get(folder).cloned().or_else(|| {
                passed.push(folder.to_owned());
                self.file_in(folder).map(Some)
            })
        });
        let found = found.flatten();
        cache.nearest.extend(passed.into_iter().map(|folder| (folder, found.clone())));
        found
    }

    fn merge(&self, cache: &mut Cache, project_files: Vec<PathBuf>) -> Arc<Settings> {
        let Cache { layers, merged, .. } = cache;
        Arc::clone(merged.entry(project_files).or_insert_with_key(|files| {
            let user = self.user_file().map(|file| (file, None));
            let files = user.into_iter().chain(files.iter().map(|file| (file.as_path(), file.parent())));
            let read = |(file, root): (&Path, _)| {
                Arc::clone(layers.entry(file.to_owned()).or_insert_with(|| Arc::new(Layer::read(file, root))))
            };
            let read: Vec<_> = files.map(read).collect();
            let layers: Vec<_> = read.iter().map(Arc::as_ref).chain([&self.overrides]).collect();
            Arc::new(Settings::merge(&layers, self.language))
        }))
    }
}
