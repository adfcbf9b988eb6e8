//! Settings files: finding, reading and writing them.

mod accept;
mod atomic;
mod reading;
mod schema;

use std::fs;
use std::path::PathBuf;
use std::sync::Arc;

use fuge::rules::Language;
use fuge::settings::{Resolver, Settings};
use tempfile::TempDir;

/// A scratch folder, in which `home/fuge.toml` is the user's file.
struct Tree(TempDir);

impl Tree {
    fn new(files: &[(&str, &str)]) -> Self {
        let tree = Self(TempDir::new().unwrap());
        files.iter().for_each(|(name, text)| tree.write(name, text));
        tree
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn resolver(&self) -> Resolver {
        Resolver::new(Some(self.path("home/fuge.toml")), Language::English)
    }

    fn settings(&self, file: &str) -> Arc<Settings> {
        self.resolver().for_file(&self.path(file))
    }
}

/// The mistakes in one settings file, as `line: message`.
fn mistakes(source: &str) -> Vec<String> {
    let settings = Tree::new(&[("fuge.toml", source)]).settings("a.md");
    settings.problems.iter().map(|problem| format!("{}: {}", problem.line.unwrap(), problem.message)).collect()
}
