//! What the judge says of a word.

use std::ops::Range;
use std::sync::Arc;

use super::suspect::Slip;
use crate::grammar::spelling::{Umlauts, drop_letters};
use crate::grammar::{Key, Link};
use crate::lexicon::Modifier;

/// From this probability of a slip, a word is flagged: a false alarm counts as two misses.
pub const LIKELY: f32 = 2.0 / 3.0;
/// The same, for `sensitivity = "strict"`.
pub const POSSIBLE: f32 = 0.15;
/// From this probability of one correction, it may be applied unseen if a dictionary or a rule backs it.
pub const CERTAIN: f32 = 0.98;

/// A way to mend one joint.
#[derive(Debug, Clone)]
pub struct Correction {
    pub probability: f32,
    pub slip: Slip,
    /// The letters of the key that hold the modifier with its written link.
    pub form: Range<usize>,
    pub modifier: Modifier,
    pub written: Link,
    /// The corrected word.
    pub twin: Key,
    /// Whether it has a ground beside the probability: a rare word that is right can look just like a slip.
    pub(super) is_vouched_for: bool,
}

impl Correction {
    /// The corrected word, in the case and spelling of `word`.
    pub fn apply(&self, word: &str) -> Option<String> {
        let form = Key::span_in(word, self.form.clone());
        let (before, text, after) = (&word[..form.start], &word[form.clone()], &word[form.end..]);
        Some(match self.slip {
            Slip::Link(link) => {
                [before, &link.apply_as_typed(&self.written.undo(text)?, Umlauts::of(word))?, after].concat()
            }
            Slip::MissingLetter => [before, text, &text[drop_letters(text, 1).len()..], after].concat(),
            Slip::DoubledLetter => {
                let extra = Key::span_in(word, self.form.end..self.form.end + 1);
                [&word[..extra.start], &word[extra.end..]].concat()
            }
        })
    }
}

/// What a word may be a slip for. Known words, and most others, have no corrections.
#[derive(Debug, Clone, Default)]
pub struct Verdict(Option<Arc<[Correction]>>);

impl Verdict {
    pub(super) fn of(mut corrections: Vec<Correction>) -> Self {
        corrections.sort_by(|a, b| b.probability.total_cmp(&a.probability));
        Self((!corrections.is_empty()).then(|| corrections.into()))
    }

    /// The likeliest first.
    pub fn corrections(&self) -> &[Correction] {
        self.0.as_deref().unwrap_or_default()
    }

    /// The probability that the word has a slip at a joint. It is calibrated for text in which one unknown word in
    /// ten has one.
    pub fn probability(&self) -> f32 {
        self.corrections().iter().map(|correction| correction.probability).sum()
    }

    /// Whether the first correction may be applied unseen.
    pub fn is_certain(&self) -> bool {
        self.corrections().first().is_some_and(|first| first.probability >= CERTAIN && first.is_vouched_for)
    }
}
