//! Settings that notice when their files change.
//!
//! A server looks at the files itself. Many editors watch none, and the others do not watch the user's own settings,
//! a `fuge.toml` above the workspace, or a word list elsewhere.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::SystemTime;

use super::patterns::real;
use super::resolver::{Resolver, user_file};
use super::{FILE_NAME, Settings};
use crate::rules::Language;

/// A file's time of change and size; none for a missing file.
type Stamp = Option<(SystemTime, u64)>;

/// A [`Resolver`] for a program that runs for long.
#[derive(Debug)]
pub struct WatchedSettings {
    resolver: Resolver,
    stamps: Mutex<HashMap<PathBuf, Stamp>>,
}

impl WatchedSettings {
    /// Messages are in `language` unless the settings name another.
    pub fn new(language: Language) -> Self {
        let watched = Self { resolver: Resolver::new(user_file(), language), stamps: Mutex::default() };
        // Before it is read: a change between the reading and a later stamp would never be noticed.
        watched.watch(user_file());
        watched
    }

    pub fn resolver(&self) -> &Resolver {
        &self.resolver
    }

    /// The settings for a file. From now on their files are watched, and so is every place where a new `fuge.toml`
    /// would apply.
    pub fn for_file(&self, path: &Path) -> Arc<Settings> {
        self.watching(Some(path), |resolver| resolver.for_file(path))
    }

    /// The same for a folder, or without one the user's own.
    pub fn for_folder(&self, folder: Option<&Path>) -> Arc<Settings> {
        self.watching(folder, |resolver| {
            folder.map_or_else(|| resolver.for_user(), |folder| resolver.for_folder(folder))
        })
    }

    /// Whether a watched file has changed. If so, settings are read anew when next asked for.
    pub fn forget_if_changed(&self) -> bool {
        let mut changed = false;
        for (file, known) in self.stamps().iter_mut() {
            let current = stamp(file);
            changed |= std::mem::replace(known, current) != current;
        }
        if changed {
            self.resolver.invalidate();
        }
        changed
    }

    fn stamps(&self) -> MutexGuard<'_, HashMap<PathBuf, Stamp>> {
        self.stamps.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn watching(&self, place: Option<&Path>, resolve: impl FnOnce(&Resolver) -> Arc<Settings>) -> Arc<Settings> {
        let real_place = place.map(real);
        let places = [place, real_place.as_deref()].into_iter().flatten();
        self.watch(places.flat_map(Path::ancestors).map(|folder| folder.join(FILE_NAME)));
        let settings = resolve(&self.resolver);
        self.watch(self.resolver.files_read());
        settings
    }

    fn watch(&self, files: impl IntoIterator<Item = PathBuf>) {
        let mut stamps = self.stamps();
        for file in files {
            stamps.entry(file).or_insert_with_key(|file| stamp(file));
        }
    }
}

fn stamp(file: &Path) -> Stamp {
    let metadata = fs::metadata(file).ok()?;
    Some((metadata.modified().ok()?, metadata.len()))
}
