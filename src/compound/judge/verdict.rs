//! What the judge says of a word.

use std::ops::Range;
use std::sync::Arc;

use super::suspect::Slip;
use crate::grammar::spelling::{Umlauts, drop_letters};
use crate::grammar::{Key, Link};
use crate::lexicon::Modifier;

/// Probabilities hold for text in which this share of the distinct unknown words has a slip, as in a learner's draft.
/// A document that shows a lower rate gets lower ones.
pub const SLIP_RATE: f32 = 0.2;
/// From this probability of a slip, a word is flagged: a false alarm counts as two misses.
pub const LIKELY: f32 = 2.0 / 3.0;
/// The same, for `sensitivity = "strict"`.
pub const POSSIBLE: f32 = 0.15;
/// From this probability of one correction, it may be applied unseen if it is also beyond doubt.
pub const CERTAIN: f32 = 0.98;

/// A way to mend one joint.
#[derive(Debug, Clone)]
pub struct Correction {
    pub probability: f32,
    pub(crate) slip: Slip,
    /// The letters of the key that hold the modifier with its written link.
    pub(crate) form: Range<usize>,
    pub(crate) modifier: Modifier,
    pub(crate) written: Link,
    /// The key of the corrected word.
    #[cfg_attr(not(feature = "builder"), doc(hidden))]
    pub twin: Key,
    /// Whether a dictionary or a rule backs it, and the word has no plausible innocent reading.
    pub(super) is_beyond_doubt: bool,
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
    /// five has one.
    pub fn probability(&self) -> f32 {
        self.corrections().iter().map(|correction| correction.probability).sum()
    }

    /// With only this share of the odds of a slip. What is certain stays so.
    pub(crate) fn excused(&self, share: f32) -> Self {
        if self.is_certain() {
            return self.clone();
        }
        let scale = share / (1.0 - self.probability() * (1.0 - share));
        let scaled =
            |correction: &Correction| Correction { probability: correction.probability * scale, ..correction.clone() };
        Self::of(self.corrections().iter().map(scaled).collect())
    }

    /// Whether the first correction may be applied unseen.
    pub fn is_certain(&self) -> bool {
        self.corrections().first().is_some_and(|first| first.probability >= CERTAIN && first.is_beyond_doubt)
    }
}
