//! The words that the judge has anything against. They are few, so all of them are weighed anew after each edit.

use super::{hyphenated, word};
use crate::compound::judge::Verdict;
use crate::grammar::Key;
use crate::prose::{ByWord, Renumbering};
use crate::rules::Context;

#[derive(Default)]
pub struct Suspects {
    pub(super) closed: ByWord<(Key, Verdict)>,
    pub(super) hyphenated: ByWord<Vec<(hyphenated::Segment, Verdict)>>,
}

impl Suspects {
    pub(in crate::rules) fn of(context: &Context<'_>) -> Self {
        Self { closed: word::suspects(context), hyphenated: hyphenated::suspects(context) }
    }

    pub fn follow(&mut self, change: Renumbering, passage: &Self) {
        self.closed.follow(change, &passage.closed);
        self.hyphenated.follow(change, &passage.hyphenated);
    }
}

/// Whether a word may be flagged, depending on the rest of the document.
pub(super) fn is_suspect(context: &Context<'_>, key: &Key, verdict: &Verdict) -> bool {
    let regional = || context.analyzer.for_region(key, Verdict::default(), context.options.region);
    !verdict.corrections().is_empty() || !regional().corrections().is_empty()
}
