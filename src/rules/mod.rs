//! The rules. They take prose, and know nothing of file formats.

mod agreement;
mod byte_classes;
mod distinct;
mod ellipsis;
mod foreign;
mod hyphenated;
mod inconsistent_link;
mod lookups;
mod messages;
mod noun_phrase;
mod scan;
mod words;
mod written_apart;
mod wrong_link;

use std::ops::Range;

use distinct::WordId;
use lookups::Lookups;
use rayon::prelude::*;
use scan::Scan;
use serde::{Deserialize, Serialize};
pub use words::word_at;

use crate::Analyzer;
pub use crate::compound::{Vocabulary, WordList};

/// Fewer words than this are not worth another thread.
const PER_TASK: usize = 2048;

/// Prose this long all but surely has a word that the network is asked about.
const BYTES_THAT_NEED_THE_NETWORK: usize = 100_000;

const RULES: [fn(&Context<'_>) -> Vec<Hit>; 5] =
    [wrong_link::check, hyphenated::check, ellipsis::check, written_apart::check, inconsistent_link::check];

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

/// What a rule says about some words, wherever they stand.
#[derive(Debug, Clone)]
struct Advice {
    message: String,
    suggestions: Vec<String>,
    certain: bool,
}

impl Advice {
    fn at(self, range: Range<usize>, rule: Rule) -> Hit {
        let Self { message, suggestions, certain } = self;
        Hit { range, rule, message, suggestions, certain, related: None }
    }
}

/// Runs every rule, in parallel where the prose is long. Hits come in order. URLs, addresses, paths and passages in
/// other languages are passed over. With `run`, spellings are compared with that vocabulary, not the prose's own.
///
/// # Panics
///
/// On 4 GB of prose or more, which no format's reader gives.
pub fn check(analyzer: &Analyzer, prose: &str, options: &Options, run: Option<&Vocabulary>) -> Vec<Hit> {
    // The scan has one piece for each core, so it cannot spare one to load the engine.
    let scan = Scan::of(prose);
    let check = || {
        let lookups = Lookups::of(analyzer.lexicon(), &scan.words);
        Context { analyzer, prose, options, run, scan, lookups }.hits()
    };
    if prose.len() < BYTES_THAT_NEED_THE_NETWORK { check() } else { analyzer.model().load_during(check) }
}

/// What every rule works from.
struct Context<'a> {
    analyzer: &'a Analyzer,
    prose: &'a str,
    options: &'a Options,
    run: Option<&'a Vocabulary>,
    scan: Scan,
    lookups: Lookups,
}

impl Context<'_> {
    fn hits(&self) -> Vec<Hit> {
        let is_worth_threads = self.scan.words.len() > 2 * PER_TASK;
        let rules = RULES.par_iter().with_min_len(if is_worth_threads { 1 } else { RULES.len() }).with_max_len(1);
        let hits: Vec<_> = rules.flat_map_iter(|rule| rule(self)).collect();
        let stands = |hit: &Hit| {
            !self.options.accepted.contains(&self.prose[hit.range.clone()])
                && !words::is_in_address(self.prose, &hit.range)
                && !self.is_in_foreign_passage(&hit.range)
        };
        let mut hits: Vec<_> = hits.into_par_iter().with_min_len(PER_TASK).filter(stands).collect();
        hits.sort_by_key(|hit| (hit.range.start, hit.rule));
        hits.dedup_by(|later, first| later.range.start < first.range.end);
        hits
    }

    fn text(&self, id: WordId) -> &str {
        self.scan.words.text(id)
    }
}
