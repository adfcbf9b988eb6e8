//! The rules. They take prose, and know nothing of file formats.

mod definition;
mod inconsistent_link;
mod options;
mod written_apart;
mod wrong_link;

use std::ops::Range;

pub use definition::{Definition, FixSafety, Severity};
pub use options::{Language, Options, Sensitivity};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use crate::Analyzer;
use crate::prose::address::is_in_address;
use crate::prose::foreign::is_in_foreign_passage;
use crate::prose::{Lookups, PER_TASK, Scan, Text, Vocabulary, WordId};

/// Prose this long all but surely has a word that the network is asked about.
const BYTES_THAT_NEED_THE_NETWORK: usize = 100_000;

macro_rules! rules {
    ($($rule:ident in $module:ident,)*) => {
        /// Of two findings that start together, that of the earlier rule stands.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
        #[serde(rename_all = "kebab-case")]
        pub enum Rule { $($rule),* }

        impl Rule {
            pub const ALL: [Self; [$(Self::$rule),*].len()] = [$(Self::$rule),*];

            pub fn definition(self) -> &'static Definition {
                match self { $(Self::$rule => &$module::RULE),* }
            }
        }
    };
}

rules! {
    WrongLink in wrong_link,
    WrittenApart in written_apart,
    InconsistentLink in inconsistent_link,
}

impl Rule {
    /// As written in settings and reports.
    pub fn name(self) -> &'static str {
        self.definition().name
    }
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
    check_text(analyzer, prose.into(), options, run)
}

/// Like [`check`], with what the file tells about its prose.
pub fn check_text(analyzer: &Analyzer, text: Text<'_>, options: &Options, run: Option<&Vocabulary>) -> Vec<Hit> {
    let prose = text.prose;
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
        let rules =
            Rule::ALL.par_iter().with_min_len(if is_worth_threads { 1 } else { Rule::ALL.len() }).with_max_len(1);
        let rules = rules.filter(|rule| !self.options.switched_off.contains(rule));
        let hits: Vec<_> = rules.flat_map_iter(|rule| (rule.definition().check)(self)).collect();
        let stands = |hit: &Hit| {
            !self.options.accepted.contains(&self.prose[hit.range.clone()])
                && !is_in_address(self.prose, &hit.range)
                && !is_in_foreign_passage(self.analyzer.lexicon(), self.prose, &hit.range)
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
