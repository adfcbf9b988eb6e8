//! Judging words: is this one right, or a slip for another?

mod clues;
mod examine;
mod explain;
mod suspect;
mod verdict;

pub use examine::Examined;
pub use explain::Explanation;
use rayon::prelude::*;
pub use suspect::{Slip, Suspect, suspects};
pub use verdict::{CERTAIN, Correction, LIKELY, POSSIBLE, Verdict};

use super::{Analyzer, tasks};
use crate::grammar::{Key, Link, NOUN_SUFFIXES};
use crate::lexicon::{Traits, Word};

/// No shorter word is judged: too many names would have a reading.
pub const SHORTEST_JUDGED: usize = 6;
/// No more joints of one word are corrected.
pub const MOST_SLIPS_IN_A_WORD: usize = 3;

/// The words that are judged together: enough to fill the network's batches on many cores.
const WORDS_PER_BATCH: usize = 32_768;
const CACHED_VERDICTS: usize = 10_000;

impl Analyzer {
    /// The verdict on one word, whatever its case and spelling.
    pub fn judge(&self, word: &str) -> Verdict {
        Key::of(word).and_then(|key| self.judge_all(&[key]).pop()).unwrap_or_default()
    }

    /// The verdict on each word. Far faster than one call a word, since the network takes them in batches.
    pub fn judge_all(&self, keys: &[Key]) -> Vec<Verdict> {
        let is_known = |key: &Key| self.lexicon.knows(key.as_str());
        keys.chunks(WORDS_PER_BATCH).flat_map(|keys| self.judge_batch(keys, is_known)).collect()
    }

    /// Like [`Analyzer::judge_all`], for words that the lexicon was found to lack.
    pub(crate) fn judge_unknown(&self, keys: &[Key]) -> Vec<Verdict> {
        keys.chunks(WORDS_PER_BATCH).flat_map(|keys| self.judge_batch(keys, |_| false)).collect()
    }

    fn judge_batch(&self, keys: &[Key], is_known: impl Fn(&Key) -> bool + Sync) -> Vec<Verdict> {
        let at_hand = |key: &Key| {
            let is_right =
                key.len() < SHORTEST_JUDGED || self.cleared.get(key.fingerprint()).is_some() || is_known(key);
            if is_right { Some(Verdict::default()) } else { self.verdicts.get(key).map(|verdict| verdict.clone()) }
        };
        let mut verdicts: Vec<_> = tasks::light(keys).map(at_hand).collect();
        let (new, slots): (Vec<_>, Vec<_>) = keys.iter().zip(&mut verdicts).filter(|(_, slot)| slot.is_none()).unzip();
        if !new.is_empty() && self.verdicts.len() > CACHED_VERDICTS {
            self.verdicts.clear();
        }
        let examined = tasks::light(self.examine(&new)).zip(new).zip(slots);
        examined.for_each(|((examined, key), slot)| {
            if examined.is_empty() {
                self.cleared.set(key.fingerprint(), 0);
                *slot = Some(Verdict::default());
            } else {
                self.verdicts.insert(key.clone(), slot.insert(self.weigh(examined)).clone());
            }
        });
        verdicts.into_iter().flatten().collect()
    }

    /// Whether a dictionary lists the twin, or the twin has the s that `-ung` and its like always take before a noun.
    fn vouches_for(&self, Suspect { edge, slip, twin, rest, .. }: &Suspect) -> bool {
        let listed = self.lexicon.word_or_lemma(twin.as_str(), rest.head.ending);
        // English has nouns in -ion too, and they keep their ways: `Promotiontour`.
        let mut suffixes = NOUN_SUFFIXES.iter().filter(|suffix| !suffix.ends_with("ion"));
        let has_lost_s = (edge.link, *slip) == (Link::None, Slip::Link(Link::S)) && rest.head.makes_noun();
        // Laws and street names leave the s out before `st` on purpose, in words that no dictionary has that way.
        let may_be_official = has_lost_s && twin.as_str()[edge.end..].starts_with("sst");
        let is_standard = |word: Word| word.is(Traits::LISTED) && !word.is(Traits::NAME) && word.zipf.get() >= 2.0;
        listed.is_some_and(is_standard) && !may_be_official
            || has_lost_s && suffixes.any(|suffix| twin.as_str()[..edge.end].ends_with(suffix))
    }

    /// The verdict that the evidence on a word's suspects amounts to.
    pub fn weigh(&self, examined: Vec<Examined>) -> Verdict {
        let clues: Vec<_> = examined.iter().map(|examined| examined.clues).collect();
        let probabilities = self.model.scorer().probabilities(&clues);
        let correct = |(Examined { suspect, .. }, probability)| Correction {
            probability,
            slip: suspect.slip,
            form: suspect.edge.start..suspect.edge.end,
            modifier: suspect.edge.modifier,
            written: suspect.edge.link,
            is_vouched_for: self.vouches_for(&suspect),
            twin: suspect.twin,
        };
        Verdict::of(examined.into_iter().zip(probabilities).map(correct).collect())
    }
}
