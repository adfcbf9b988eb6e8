//! Reads one settings file. Each value is taken on its own, so that a mistake costs only that value.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fmt, fs, io};

use serde::Deserialize;
use serde::de::{DeserializeOwned, IntoDeserializer};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::keys::KeyPatterns;
use super::patterns::PathPatterns;
use super::problem::Problem;
use crate::formats::Format;
use crate::grammar::Region;
use crate::prose::WordList;
use crate::rules::{Language, Rule, Sensitivity, Severity};

pub(super) const NOT_UTF_8: &str = "not UTF-8; save the file as UTF-8";

type Value<'s> = Spanned<DeValue<'s>>;

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Key {
    Accept,
    WordLists,
    Prefer,
    Exclude,
    ExcludeKeys,
    Sensitivity,
    Language,
    Region,
    GermanColumn,
    Rules,
    FileTypes,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Level {
    Error,
    Warning,
    Info,
    Hint,
    Off,
}

impl Level {
    fn severity(self) -> Option<Severity> {
        match self {
            Self::Error => Some(Severity::Error),
            Self::Warning => Some(Severity::Warning),
            Self::Info => Some(Severity::Info),
            Self::Hint => Some(Severity::Hint),
            Self::Off => None,
        }
    }
}

/// What one file says.
#[derive(Debug, Default)]
pub(super) struct Layer {
    pub accepted: WordList,
    pub terms: WordList,
    pub prefer: Option<WordList>,
    pub region: Option<Region>,
    pub german_column: Option<String>,
    pub sensitivity: Option<Sensitivity>,
    pub language: Option<Language>,
    pub severities: BTreeMap<Rule, Option<Severity>>,
    pub excluded_paths: Option<Arc<PathPatterns>>,
    pub excluded_keys: Option<Arc<KeyPatterns>>,
    pub file_types: Vec<(Arc<PathPatterns>, Format)>,
    pub problems: Vec<Problem>,
    /// The settings file and its word lists, whether or not they exist.
    pub files: Vec<PathBuf>,
}

impl Layer {
    /// A missing file says nothing. Path patterns start from `root`.
    pub fn read(path: &Path, root: Option<&Path>) -> Self {
        let mut layer = Self { files: vec![path.to_owned()], ..Self::default() };
        match read_text(path) {
            Ok(source) => Reader { path, root, source: &source, layer: &mut layer }.read(),
            Err(error) if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => {}
            Err(error) => layer.problems.push(Problem::of_file(path, error)),
        }
        layer
    }
}

struct Reader<'a> {
    path: &'a Path,
    root: Option<&'a Path>,
    source: &'a str,
    layer: &'a mut Layer,
}

impl Reader<'_> {
    fn read(mut self) {
        let (mut table, errors) = DeTable::parse_recoverable(self.source);
        let blanked;
        // Later syntax errors mostly follow from the first.
        if let Some((offset, message)) = errors.iter().map(|error| (error_offset(error), error.message())).min() {
            self.report(offset, message);
            // The parser gives up after some mistakes, such as a missing `=`. Without that line it may get further.
            blanked = blank_line(self.source, offset);
            let (retried, _) = DeTable::parse_recoverable(&blanked);
            if retried.get_ref().len() > table.get_ref().len() {
                table = retried;
            }
        }
        for (name, value) in self.entries(&Spanned::new(table.span(), DeValue::Table(table.into_inner()))) {
            if let Some(key) = self.choice("setting", &name) {
                self.read_setting(key, &value);
            }
        }
        self.layer.problems.sort_by_key(|problem| problem.line);
        self.layer.problems.dedup_by_key(|problem| problem.line);
    }

    fn read_setting(&mut self, key: Key, value: &Value<'_>) {
        match key {
            Key::Accept => self.layer.accepted = WordList::with_patterns(self.each(value, word)),
            Key::Prefer => self.layer.prefer = Some(self.each(value, word).into_iter().collect()),
            Key::Region => self.layer.region = self.choice("region", value),
            Key::GermanColumn => self.layer.german_column = self.string(value, word),
            Key::Sensitivity => self.layer.sensitivity = self.choice("sensitivity", value),
            Key::Language => self.layer.language = self.choice("language", value),
            Key::WordLists => self.read_word_lists(value),
            Key::ExcludeKeys => {
                self.layer.excluded_keys = Some(Arc::new(KeyPatterns::new(self.each(value, globset::Glob::new))));
            }
            Key::Exclude => {
                let lines = self.each(value, |line| PathPatterns::new(None, &[line]).map(|_| line.to_owned()));
                self.layer.excluded_paths = self.keep(value, PathPatterns::new(self.root, &lines)).map(Arc::new);
            }
            Key::Rules => {
                for (rule, level) in self.entries(value) {
                    let (rule, level) = (self.choice("rule", &rule), self.choice("severity", &level));
                    self.layer.severities.extend(rule.zip(level.map(Level::severity)));
                }
            }
            Key::FileTypes => {
                let root = self.root;
                for (pattern, format) in self.entries(value) {
                    let pattern = self.string(&pattern, |pattern| PathPatterns::new(root, &[pattern]));
                    let format = self.string(&format, format_named);
                    self.layer.file_types.extend(pattern.map(Arc::new).zip(format));
                }
            }
        }
    }

    fn read_word_lists(&mut self, value: &Value<'_>) {
        let mut files = Vec::new();
        let folder = self.path.parent().unwrap_or(self.path);
        let lists = self.each(value, |name| {
            let file = super::patterns::absolute(&folder.join(name));
            let list = read_text(&file).map_err(|error| format!("{name}: {error}"));
            files.push(file);
            list
        });
        self.layer.files.extend(files);
        let lines = lists.iter().flat_map(|list| list.split(['\n', '\r'])).map(str::trim);
        let terms = lines.filter(|line| !line.is_empty() && !line.starts_with('#'));
        // The rules meet the words of `häusliches Arbeitzimmer` one at a time.
        let with_words = terms
            .flat_map(|term| std::iter::once(term).chain(term.split_whitespace().filter(move |&word| word != term)));
        self.layer.terms = with_words.collect();
    }

    /// A table's keys, as string values, and its values, in the order written.
    fn entries<'s>(&mut self, value: &Value<'s>) -> Vec<(Value<'s>, Value<'s>)> {
        let table = self.keep(value, value.get_ref().as_table().ok_or("expected a table"));
        let mut entries: Vec<_> = (table.into_iter().flatten())
            .map(|(key, value)| (Spanned::new(key.span(), DeValue::String(key.get_ref().clone())), value.clone()))
            .collect();
        entries.sort_by_key(|(key, _)| key.span().start);
        entries
    }

    /// Converts each string of a list.
    fn each<T, E: fmt::Display>(&mut self, value: &Value<'_>, mut convert: impl FnMut(&str) -> Result<T, E>) -> Vec<T> {
        let list = self.keep(value, value.get_ref().as_array().ok_or(r#"expected a list, such as ["one", "two"]"#));
        list.into_iter().flatten().filter_map(|item| self.string(item, &mut convert)).collect()
    }

    fn string<T, E: fmt::Display>(
        &mut self,
        value: &Value<'_>,
        convert: impl FnOnce(&str) -> Result<T, E>,
    ) -> Option<T> {
        let text = self.keep(value, value.get_ref().as_str().ok_or("expected text in quotes"))?;
        self.keep(value, convert(text))
    }

    /// One of an enum's names. Serde's message lists them all.
    fn choice<T: DeserializeOwned>(&mut self, what: &str, value: &Value<'_>) -> Option<T> {
        self.string(value, |name| {
            T::deserialize(name.into_deserializer())
                .map_err(|error: serde::de::value::Error| error.to_string().replacen("variant", what, 1))
        })
    }

    fn keep<T>(&mut self, value: &Value<'_>, result: Result<T, impl fmt::Display>) -> Option<T> {
        result.map_err(|error| self.report(value.span().start, error)).ok()
    }

    fn report(&mut self, offset: usize, message: impl fmt::Display) {
        self.layer.problems.push(Problem::at(self.path, self.source, offset, message));
    }
}

pub(super) fn error_offset(error: &toml::de::Error) -> usize {
    error.span().map_or(0, |span| span.start)
}

/// Spaces in place of the line at `offset`, so that all other offsets hold.
fn blank_line(source: &str, offset: usize) -> String {
    let (before, after) = source.split_at(source.floor_char_boundary(offset));
    let (before, after) = (before.trim_end_matches(|c| c != '\n'), after.trim_start_matches(|c| c != '\n'));
    format!("{before}{}{after}", " ".repeat(source.len() - before.len() - after.len()))
}

fn format_named(name: &str) -> Result<Format, String> {
    Format::named(name).ok_or_else(|| {
        let names: Vec<_> = Format::all().map(|format| format!("`{}`", format.name())).collect();
        format!("unknown format `{name}`, expected one of {}", names.join(", "))
    })
}

fn word(text: &str) -> Result<String, &'static str> {
    Some(text.trim().to_owned()).filter(|word| !word.is_empty()).ok_or("expected a word")
}

fn read_text(path: &Path) -> io::Result<String> {
    // A cloned project may name anything, and a pipe or device would never end.
    if !fs::metadata(path)?.is_file() {
        return Err(io::Error::other("not a regular file"));
    }
    match encoding_rs::UTF_8.decode(&fs::read(path)?) {
        (text, _, false) => Ok(text.into_owned()),
        _ => Err(io::Error::other(NOT_UTF_8)),
    }
}
