//! The rules. They take prose, and know nothing of file formats.

mod agreement;
mod foreign;
mod hyphenated;
mod inconsistent_link;
mod messages;
mod noun_phrase;
mod scan;
mod words;
mod written_apart;
mod wrong_link;

use std::ops::Range;

use rayon::prelude::*;
use scan::{Place, Scan, WordId};
use serde::{Deserialize, Serialize};
pub use words::word_at;

use crate::Analyzer;
pub use crate::compound::{Vocabulary, WordList};
use crate::grammar::Key;
use crate::lexicon::Word;

/// Fewer words than this are not worth another thread.
const PER_TASK: usize = 2048;

const RULES: [fn(&Context<'_>) -> Vec<Hit>; 3] = [wrong_link::check, written_apart::check, inconsistent_link::check];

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

/// What users may choose.
#[derive(Debug, Clone, Default)]
pub struct Options {
    pub sensitivity: Sensitivity,
    pub language: Language,
    /// Never flagged.
    pub accepted: WordList,
    /// The house style among two right forms.
    pub prefer: WordList,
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
pub fn check(analyzer: &Analyzer, prose: &str, options: &Options, run: Option<&Vocabulary>) -> Vec<Hit> {
    let context = Context::new(analyzer, prose, options, run);
    let is_worth_threads = context.entries.len() > 2 * PER_TASK;
    let rules = RULES.par_iter().with_min_len(if is_worth_threads { 1 } else { RULES.len() });
    let hits: Vec<_> = rules.flat_map_iter(|rule| rule(&context)).collect();
    let stands = |hit: &Hit| {
        !options.accepted.contains(&prose[hit.range.clone()])
            && !words::is_in_address(prose, &hit.range)
            && !context.is_in_foreign_passage(&hit.range)
    };
    let mut hits: Vec<_> = hits.into_par_iter().with_min_len(PER_TASK).filter(stands).collect();
    hits.sort_by_key(|hit| (hit.range.start, hit.rule));
    hits.dedup_by(|later, first| later.range.start < first.range.end);
    hits
}

/// A distinct word of the prose.
struct Entry {
    /// Left out where no rule needs it, as for most known words.
    key: Option<Key>,
    known: Option<Word>,
    skeleton: Option<u64>,
}

/// What every rule works from.
struct Context<'a> {
    analyzer: &'a Analyzer,
    prose: &'a str,
    options: &'a Options,
    run: Option<&'a Vocabulary>,
    scan: Scan<'a>,
    /// One for each of the scan's words.
    entries: Vec<Entry>,
    hyphenated: Vec<WordId>,
}

impl<'a> Context<'a> {
    fn new(analyzer: &'a Analyzer, prose: &'a str, options: &'a Options, run: Option<&'a Vocabulary>) -> Self {
        let scan = Scan::of(prose);
        let entry = |key: &mut Key, &(word, _): &(&str, usize)| {
            if !key.refill(word) {
                return Entry { key: None, known: None, skeleton: None };
            }
            let known = analyzer.lexicon().word(key.as_str());
            let skeleton = inconsistent_link::variant_skeleton(key, known);
            Entry { key: (known.is_none() || skeleton.is_some()).then(|| key.clone()), known, skeleton }
        };
        let entries: Vec<_> = scan.words.par_iter().with_min_len(PER_TASK).map_init(Key::default, entry).collect();
        let has_hyphen = |&id: &WordId| {
            let (entry, word) = (&entries[id as usize], scan.words[id as usize].0);
            entry.key.is_none() && entry.known.is_none() && word.contains(words::is_hyphen)
        };
        let hyphenated = (0..entries.len() as WordId).filter(has_hyphen).collect();
        Self { analyzer, prose, options, run, scan, entries, hyphenated }
    }

    fn known(&self, place: Place) -> Option<Word> {
        self.entries[place.id as usize].known
    }

    fn text(&self, id: WordId) -> &'a str {
        self.scan.words[id as usize].0
    }
}
