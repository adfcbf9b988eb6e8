//! Judging words: is this one right, or a slip for another?

mod certainty;
mod clues;
mod examine;
mod explain;
mod innocence;
mod regional;
mod suspect;
mod verdict;

use certainty::Objection;
pub use examine::Examined;
pub use explain::Explanation;
#[cfg(feature = "builder")]
pub use innocence::is_established;
use rayon::prelude::*;
pub use suspect::Slip;
#[cfg(feature = "builder")]
pub use suspect::{Suspect, suspects};
#[cfg(feature = "builder")]
pub use verdict::CERTAIN;
pub use verdict::{Correction, LIKELY, POSSIBLE, SLIP_RATE, Verdict};

use super::{Analyzer, tasks};
use crate::grammar::Key;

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
    #[cfg_attr(not(feature = "builder"), doc(hidden))]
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

    /// The verdict that the clues to a word's suspects amount to.
    #[cfg_attr(not(feature = "builder"), doc(hidden))]
    pub fn weigh(&self, examined: Vec<Examined>) -> Verdict {
        let clues: Vec<_> = examined.iter().map(|examined| examined.clues).collect();
        let probabilities = self.model.scorer().probabilities(&clues);
        let correct = |(Examined { suspect, objection, .. }, probability)| Correction {
            probability: if objection == Objection::Loan { f32::min(probability, 0.5) } else { probability },
            slip: suspect.slip,
            form: suspect.edge.start..suspect.edge.end,
            modifier: suspect.edge.modifier,
            written: suspect.edge.link,
            is_beyond_doubt: objection == Objection::None,
            twin: suspect.twin,
        };
        Verdict::of(examined.into_iter().zip(probabilities).map(correct).collect())
    }
}
