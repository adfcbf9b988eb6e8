//! Settings files: finding, reading and writing them.

mod accept;
mod atomic;
#[path = "../support/project.rs"]
mod project;
mod reading;
mod release_0_1;
mod schema;

use std::fs;
use std::sync::Arc;

use fuge::rules::Language;
use fuge::settings::{Resolver, Settings};
use project::Project;

/// The user's settings are in `home/fuge.toml`.
impl Project {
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
    let settings = Project::new(&[("fuge.toml", source)]).settings("a.md");
    settings.problems.iter().map(|problem| format!("{}: {}", problem.line.unwrap(), problem.message)).collect()
}
