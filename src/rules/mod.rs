//! The rules. They take prose, and know nothing of file formats.

mod cache;
mod definition;
mod explain;
mod inconsistent_hyphen;
mod inconsistent_link;
mod misplaced_hyphen;
mod options;
mod partly_hyphenated;
mod survey;
mod written_apart;
mod wrong_link;

use std::ops::Range;

pub use cache::Cache;
use definition::Scope;
pub use definition::{Definition, FixSafety, Severity};
pub use explain::explain;
pub use options::{Language, Options, Sensitivity};
use serde::{Deserialize, Serialize};
use survey::Survey;
use wrong_link::Suspects;

use crate::Analyzer;
use crate::prose::{Lookups, Scan, Text, Vocabulary, WordId};
use crate::spacing::{OpenCompound, Spacing};

macro_rules! rules {
    ($($rule:ident in $module:ident,)*) => {
        /// Of two findings that overlap, that of the earlier rule stands.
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
    PartlyHyphenated in partly_hyphenated,
    MisplacedHyphen in misplaced_hyphen,
    InconsistentLink in inconsistent_link,
    InconsistentHyphen in inconsistent_hyphen,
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
    /// Where the other form stands, for the rules on consistency.
    pub related: Option<Range<usize>>,
}

impl Hit {
    fn uncertain(rule: Rule, range: Range<usize>, message: String, suggestions: Vec<String>) -> Self {
        Advice { message, suggestions, certain: false }.at(range, rule)
    }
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
    Survey::of(analyzer, text, options).hits(analyzer, text, options, run)
}

/// What every rule works from.
struct Context<'a> {
    analyzer: &'a Analyzer,
    prose: &'a str,
    options: &'a Options,
    run: Option<&'a Vocabulary>,
    scan: &'a Scan,
    lookups: &'a Lookups,
    suspects: &'a Suspects,
    spacing: Spacing<'a>,
    open_compounds: Vec<OpenCompound>,
}

impl Context<'_> {
    fn text(&self, id: WordId) -> &str {
        self.scan.words.text(id)
    }
}
