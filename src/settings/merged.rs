//! The settings that hold for one file.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use super::keys::KeyPatterns;
use super::layer::Layer;
use super::patterns::{PathPatterns, real};
use super::problem::Problem;
use crate::formats::Format;
use crate::grammar::Region;
use crate::prose::WordList;
use crate::rules::{Language, Options, Rule, Severity};

/// The settings that hold for one file. A [`Resolver`](super::Resolver) finds them. A copy shares their lists.
#[derive(Debug, Clone, Default)]
pub struct Settings {
    pub options: Options,
    /// The words of the word lists, which completion prefers. They are among the accepted words too.
    pub terms: WordList,
    /// The header or letter of the column to check in a table.
    pub german_column: Option<String>,
    /// The mistakes in the files read. Whatever they do not touch applies.
    pub problems: Vec<Problem>,
    severities: BTreeMap<Rule, Severity>,
    excluded_paths: Vec<Arc<PathPatterns>>,
    excluded_keys: Vec<Arc<KeyPatterns>>,
    file_types: Vec<(Arc<PathPatterns>, Format)>,
}

impl Settings {
    /// Lists add up; of two single values, that of the later layer wins.
    pub(super) fn merge(layers: &[&Layer], language: Language) -> Self {
        let each = || layers.iter().copied();
        let levels: BTreeMap<_, _> = each().flat_map(|layer| layer.severities.clone()).collect();
        Self {
            options: Options {
                sensitivity: each().rev().find_map(|layer| layer.sensitivity).unwrap_or_default(),
                language: each().rev().find_map(|layer| layer.language).unwrap_or(language),
                region: each().rev().find_map(|layer| layer.region),
                accepted: WordList::join(each().flat_map(|layer| [&layer.accepted, &layer.terms])),
                // A house style is one choice: two lists together could prefer both forms of a word.
                prefer: each().rev().find_map(|layer| layer.prefer.clone()).unwrap_or_default(),
                switched_off: levels.iter().filter(|(_, level)| level.is_none()).map(|(&rule, _)| rule).collect(),
            },
            terms: WordList::join(each().map(|layer| &layer.terms)),
            german_column: each().rev().find_map(|layer| layer.german_column.clone()),
            problems: each().flat_map(|layer| layer.problems.clone()).collect(),
            severities: levels.into_iter().filter_map(|(rule, level)| Some((rule, level?))).collect(),
            excluded_paths: each().filter_map(|layer| layer.excluded_paths.clone()).collect(),
            excluded_keys: each().filter_map(|layer| layer.excluded_keys.clone()).collect(),
            file_types: each().flat_map(|layer| layer.file_types.clone()).collect(),
        }
    }

    /// `None` where the rule is off.
    pub fn severity(&self, rule: Rule) -> Option<Severity> {
        let severity = self.severities.get(&rule).copied().unwrap_or(rule.definition().severity);
        (!self.options.switched_off.contains(&rule)).then_some(severity)
    }

    /// Turns a rule on or off, whatever the files say.
    pub fn switch(&mut self, rule: Rule, on: bool) {
        let off = &mut self.options.switched_off;
        _ = if on { off.remove(&rule) } else { off.insert(rule) };
    }

    /// The options for a file that may declare its own region, which goes before that of the settings.
    pub(crate) fn for_region(&self, region: Option<Region>) -> Cow<'_, Options> {
        match region {
            Some(_) => Cow::Owned(Options { region, ..self.options.clone() }),
            None => Cow::Borrowed(&self.options),
        }
    }

    /// Whether the unit with this segment id or key is left out.
    pub fn excludes_key(&self, key: &str) -> bool {
        self.excluded_keys.iter().any(|patterns| patterns.matches(key))
    }

    /// Whether this file is left out, by its own name or a folder's, as given or without symlinks.
    pub fn excludes_file(&self, path: &Path) -> bool {
        self.excludes_path(path, false)
    }

    /// Whether this folder is left out.
    pub fn excludes_folder(&self, path: &Path) -> bool {
        self.excludes_path(path, true)
    }

    fn excludes_path(&self, path: &Path, is_folder: bool) -> bool {
        let excludes = |path: &Path| {
            self.excluded_paths.iter().rev().find_map(|patterns| patterns.decide(path, is_folder)).unwrap_or(false)
        };
        !self.excluded_paths.is_empty() && (excludes(path) || excludes(&real(path)))
    }

    /// The format that `[file-types]` gives this file. It goes before any that the file's name suggests.
    pub fn file_type(&self, path: &Path) -> Option<Format> {
        let chosen =
            |path: &Path| self.file_types.iter().rev().find(|(pattern, _)| pattern.decide(path, false) == Some(true));
        self.file_types.first()?;
        chosen(path).or_else(|| chosen(&real(path))).map(|&(_, format)| format)
    }
}
