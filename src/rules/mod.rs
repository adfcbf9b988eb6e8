//! The rules. They take prose, and know nothing of file formats.
//!
//! The bodies here are stand-ins that fix the interface until the lexicon is built.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::Analyzer;

/// Stands in prose for something that is not text: code, a placeholder, an image. It ends a word, and nothing is
/// joined across it.
pub const OPAQUE: char = '\u{FFFC}';

/// Ends a paragraph, cell or string in prose. A single line end counts as a space.
pub const BREAK: &str = "\n\n";

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Rule {
    WrongLink,
    WrittenApart,
    InconsistentLink,
}

impl Rule {
    pub const ALL: [Self; 3] = [Self::WrongLink, Self::WrittenApart, Self::InconsistentLink];

    pub fn name(self) -> &'static str {
        match self {
            Self::WrongLink => "wrong-link",
            Self::WrittenApart => "written-apart",
            Self::InconsistentLink => "inconsistent-link",
        }
    }
}

/// The language of messages.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default, Serialize, Deserialize)]
pub enum Language {
    #[serde(rename = "de")]
    German,
    #[default]
    #[serde(rename = "en")]
    English,
}

impl Language {
    /// The language for a locale such as `de_AT.UTF-8` or `de-CH`.
    pub fn of_locale(locale: &str) -> Self {
        let language = locale.split(['_', '-', '.', '@']).next().unwrap_or_default();
        if language.eq_ignore_ascii_case("de") { Self::German } else { Self::English }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Sensitivity {
    #[default]
    Normal,
    Strict,
}

/// Words that a user listed. Matching ignores case, spelling (ß/ss, ä/ae, decomposed umlauts) and inflection.
#[derive(Debug, Clone, Default)]
pub struct WordList(Vec<String>);

impl<S: AsRef<str>> FromIterator<S> for WordList {
    fn from_iter<I: IntoIterator<Item = S>>(words: I) -> Self {
        Self(words.into_iter().map(|w| w.as_ref().to_owned()).collect())
    }
}

impl WordList {
    pub fn contains(&self, word: &str) -> bool {
        self.0.iter().any(|w| w == word)
    }
}

#[derive(Debug, Clone, Default)]
pub struct Options {
    pub sensitivity: Sensitivity,
    pub language: Language,
    /// Never flagged.
    pub accepted: WordList,
    /// The house style among two right forms.
    pub prefer: WordList,
}

/// The distinct words of some prose, with their counts.
#[derive(Debug, Clone, Default)]
pub struct Vocabulary;

impl Vocabulary {
    pub fn of(_prose: &str) -> Self {
        Self
    }
    pub fn merge(&mut self, _other: Self) {}
}

/// What a rule has to say about a range of prose.
#[derive(Debug, Clone, PartialEq)]
pub struct Hit {
    pub range: Range<usize>,
    pub rule: Rule,
    pub message: String,
    /// Whole replacements for the range, best first.
    pub suggestions: Vec<String>,
    /// Whether the first suggestion may be applied unseen.
    pub certain: bool,
    /// Where the other form stands, for `inconsistent-link`.
    pub related: Option<Range<usize>>,
}

/// Runs every rule, in parallel where the prose is long. Hits come in order. URLs, addresses, paths and passages in
/// other languages are passed over. With `run`, spellings are compared with that vocabulary, not the prose's own.
pub fn check(_analyzer: &Analyzer, prose: &str, options: &Options, _run: Option<&Vocabulary>) -> Vec<Hit> {
    let table = [
        ("Arbeitzimmer", "Arbeitszimmer", Rule::WrongLink),
        ("Arbeitplätze", "Arbeitsplätze", Rule::WrongLink),
        ("Heimatsland", "Heimatland", Rule::WrongLink),
        ("Sicherheits Fehler", "Sicherheitsfehler", Rule::WrittenApart),
    ];
    let mut hits = Vec::new();
    for (wrong, right, rule) in table.into_iter().filter(|row| !options.accepted.contains(row.0)) {
        hits.extend(prose.match_indices(wrong).map(|(at, _)| Hit {
            range: at..at + wrong.len(),
            rule,
            message: format!("write {right}"),
            suggestions: vec![right.into()],
            certain: rule == Rule::WrongLink,
            related: None,
        }));
    }
    hits.sort_by_key(|hit| hit.range.start);
    hits
}

/// The word that touches `offset`, hyphens included, unless it is part of a URL, address or path.
pub fn word_at(prose: &str, offset: usize) -> Option<Range<usize>> {
    let start = prose.get(..offset)?.trim_end_matches(char::is_alphabetic).len();
    let end = prose.len() - prose[offset..].trim_start_matches(char::is_alphabetic).len();
    (start < end).then_some(start..end)
}
