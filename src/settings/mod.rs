//! `fuge.toml`: a project's settings over the user's own.

mod accept;
pub mod atomic;
mod layer;
mod patterns;
mod resolver;

use std::collections::BTreeMap;
use std::fmt;
use std::path::{Path, PathBuf};

use globset::GlobMatcher;

pub use self::accept::accept_word;
use self::layer::Layer;
use self::patterns::PathPatterns;
pub use self::patterns::absolute;
pub use self::resolver::{Resolver, system_language, user_file};
use crate::formats::Format;
use crate::prose::WordList;
use crate::rules::{Language, Options, Rule, Severity};

/// The name of a settings file, in a project and in the user's folder.
pub const FILE_NAME: &str = "fuge.toml";

/// A mistake in a settings file, or a reason why it cannot be written. Prints as `path:line: message`.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, thiserror::Error)]
pub struct Problem {
    pub path: PathBuf,
    /// From 1. None where the file as a whole is at fault.
    pub line: Option<usize>,
    pub message: String,
}

impl Problem {
    fn of_file(path: &Path, message: impl fmt::Display) -> Self {
        Self { path: path.to_owned(), line: None, message: message.to_string() }
    }

    fn at(path: &Path, source: &str, offset: usize, message: impl fmt::Display) -> Self {
        let line = 1 + source.bytes().take(offset).filter(|&byte| byte == b'\n').count();
        Self { line: Some(line), ..Self::of_file(path, message) }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "{}:{line}: {}", self.path.display(), self.message),
            None => write!(f, "{}: {}", self.path.display(), self.message),
        }
    }
}

/// The settings that hold for one file. A [`Resolver`] finds them.
#[derive(Debug, Clone, Default)]
pub struct Settings {
    pub options: Options,
    /// The words of the word lists, which completion prefers. They are among the accepted words too.
    pub terms: WordList,
    /// The mistakes in the files read. Whatever they do not touch applies.
    pub problems: Vec<Problem>,
    severities: BTreeMap<Rule, Option<Severity>>,
    excluded_paths: Vec<PathPatterns>,
    excluded_keys: Vec<GlobMatcher>,
    file_types: Vec<(PathPatterns, Format)>,
}

impl Settings {
    /// Lists add up; of two single values, that of the later layer wins.
    fn merge(layers: &[&Layer], language: Language) -> Self {
        let each = || layers.iter().copied();
        Self {
            options: Options {
                sensitivity: each().rev().find_map(|layer| layer.sensitivity).unwrap_or_default(),
                language: each().rev().find_map(|layer| layer.language).unwrap_or(language),
                accepted: each().flat_map(|layer| layer.accepted.iter().chain(&layer.terms)).collect(),
                // A house style is one choice: two lists together could prefer both forms of a word.
                prefer: each().rev().find_map(|layer| layer.prefer.as_ref()).into_iter().flatten().collect(),
                ..Options::default()
            },
            terms: each().flat_map(|layer| &layer.terms).collect(),
            problems: each().flat_map(|layer| layer.problems.clone()).collect(),
            severities: each().flat_map(|layer| layer.severities.clone()).collect(),
            excluded_paths: each().filter_map(|layer| layer.excluded_paths.clone()).collect(),
            excluded_keys: each().flat_map(|layer| layer.excluded_keys.clone()).collect(),
            file_types: each().flat_map(|layer| layer.file_types.clone()).collect(),
        }
    }

    /// `None` where the rule is off.
    pub fn severity(&self, rule: Rule) -> Option<Severity> {
        self.severities.get(&rule).copied().unwrap_or(Some(rule.definition().severity))
    }

    /// Whether the unit with this segment id or key is left out.
    pub fn excludes_key(&self, key: &str) -> bool {
        self.excluded_keys.iter().any(|pattern| pattern.is_match(key))
    }

    /// Whether this file is left out, by its own name or a folder's.
    pub fn excludes_file(&self, path: &Path) -> bool {
        self.excludes_path(path, false)
    }

    /// Whether this folder is left out.
    pub fn excludes_folder(&self, path: &Path) -> bool {
        self.excludes_path(path, true)
    }

    fn excludes_path(&self, path: &Path, is_folder: bool) -> bool {
        self.excluded_paths.iter().rev().find_map(|patterns| patterns.decide(path, is_folder)).unwrap_or(false)
    }

    /// The format that `[file-types]` gives this file. It goes before any that the file's name suggests.
    pub fn file_type(&self, path: &Path) -> Option<Format> {
        let matching = self.file_types.iter().rev().find(|(pattern, _)| pattern.decide(path, false) == Some(true));
        matching.map(|&(_, format)| format)
    }
}
