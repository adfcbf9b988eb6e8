//! Judging words: is this one right, or a slip for another?

use std::ops::Range;
use std::sync::Arc;

use rayon::prelude::*;

use super::Analyzer;
use super::evidence::{Case, Strangeness, link_probabilities};
use super::joint::{Left, joint};
use super::lattice::Lattice;
use super::suspect::{Slip, Suspect, has_precedents, suspects};
use crate::grammar::spelling::{Umlauts, drop_letters};
use crate::grammar::{ByLink, Key, Link, NOUN_SUFFIXES};
use crate::lexicon::{Modifier, Traits};
use crate::model::input::Joint;
use crate::model::scorer::Clues;

/// No shorter word is judged: too many names would have a reading.
pub const SHORTEST_JUDGED: usize = 6;
/// From this probability of a slip, a word is flagged: a false alarm counts as two misses.
pub const LIKELY: f32 = 2.0 / 3.0;
/// The same, for `sensitivity = "strict"`.
pub const POSSIBLE: f32 = 0.15;
/// From this probability of one correction, it may be applied unseen if a dictionary or a rule backs it.
pub const CERTAIN: f32 = 0.98;

/// No more joints of one word are corrected.
pub const MOST_SLIPS_IN_A_WORD: usize = 3;

/// The words that one thread takes at a time: enough to fill the network's batches.
const WORDS_PER_TASK: usize = 2048;
const CACHED_VERDICTS: usize = 50_000;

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
    is_vouched_for: bool,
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

/// A suspect, with the evidence on it.
#[derive(Debug, Clone)]
pub struct Examined {
    pub suspect: Suspect,
    pub probabilities: ByLink,
    pub clues: Clues,
}

impl Analyzer {
    /// The verdict on one word, whatever its case and spelling.
    pub fn judge(&self, word: &str) -> Verdict {
        Key::of(word).and_then(|key| self.judge_all(&[key]).pop()).unwrap_or_default()
    }

    /// The verdict on each word. Far faster than one call a word, since the network takes them in batches.
    pub fn judge_all(&self, keys: &[Key]) -> Vec<Verdict> {
        keys.par_chunks(WORDS_PER_TASK).flat_map_iter(|keys| self.judge_batch(keys)).collect()
    }

    fn judge_batch(&self, keys: &[Key]) -> Vec<Verdict> {
        let at_hand = |key: &Key| {
            let is_right = key.len() < SHORTEST_JUDGED || self.lexicon.knows(key.as_str());
            if is_right { Some(Verdict::default()) } else { self.verdicts.get(key).map(|verdict| verdict.clone()) }
        };
        let mut verdicts: Vec<_> = keys.iter().map(at_hand).collect();
        let (new, slots): (Vec<_>, Vec<_>) = keys.iter().zip(&mut verdicts).filter(|(_, slot)| slot.is_none()).unzip();
        if !new.is_empty() && self.verdicts.len() > CACHED_VERDICTS {
            self.verdicts.clear();
        }
        for ((examined, key), slot) in self.examine(&new).into_iter().zip(new).zip(slots) {
            self.verdicts.insert(key.clone(), slot.insert(self.weigh(examined)).clone());
        }
        verdicts.into_iter().flatten().collect()
    }

    /// For each word, taken to be unknown, its suspects and the evidence on them.
    pub fn examine(&self, keys: &[&Key]) -> Vec<Vec<Examined>> {
        let lexicon = &self.lexicon;
        let mut joints = Vec::new();
        let mut open = Vec::new();
        for (index, &key) in keys.iter().enumerate() {
            let lattice = Lattice::new(lexicon, key);
            let mut suspects = suspects(lexicon, key, &lattice);
            suspects.retain(|suspect| !has_precedents(lexicon, key, suspect));
            if !suspects.is_empty() {
                joints.extend(suspects.iter().map(|suspect| self.joint_of(key, suspect)));
                open.push((index, lattice, suspects));
            }
        }
        let mut answers = joints.iter().zip(self.predict(&joints));
        let mut examined = vec![Vec::new(); keys.len()];
        for (index, lattice, suspects) in open {
            let (key, lattice) = (keys[index], &lattice);
            let strangeness = Strangeness::of(lexicon, key, lattice);
            for (suspect, (joint, probabilities)) in suspects.into_iter().zip(&mut answers) {
                let case = Case {
                    lexicon,
                    key,
                    lattice,
                    strangeness,
                    suspect: &suspect,
                    joint,
                    probabilities: &probabilities,
                };
                examined[index].push(Examined { clues: case.clues(), suspect, probabilities });
            }
        }
        examined
    }

    /// The probability of each link at each joint.
    pub(super) fn predict(&self, joints: &[Joint]) -> Vec<ByLink> {
        let predicted = self.model.predict(joints);
        joints.iter().zip(predicted).map(|(joint, predicted)| link_probabilities(joint, &predicted)).collect()
    }

    fn joint_of(&self, key: &Key, suspect: &Suspect) -> Joint {
        let Suspect { edge, rest, .. } = suspect;
        let letters = [&key.as_str()[..edge.start], &edge.lemma(key)].concat();
        let (next, traits) = match rest.modifiers.first() {
            Some(next) => (next.lemma(key), Traits::NOUN),
            None => (rest.head.ending.lemma_of(&key.as_str()[rest.head_start..]), rest.head.traits),
        };
        joint(&self.lexicon, Left { letters: &letters, earlier: edge.start, modifier: edge.modifier }, &next, traits)
    }

    /// Whether a dictionary lists the twin, or the twin has the s that `-ung` and its like always take before a noun.
    fn vouches_for(&self, Suspect { edge, slip, twin, rest, .. }: &Suspect) -> bool {
        let listed = self.lexicon.word_or_lemma(twin.as_str(), rest.head.ending);
        // English has nouns in -ion too, and they keep their ways: `Promotiontour`.
        let mut suffixes = NOUN_SUFFIXES.iter().filter(|suffix| !suffix.ends_with("ion"));
        let has_lost_s = (edge.link, *slip) == (Link::None, Slip::Link(Link::S)) && rest.head.makes_noun();
        listed.is_some_and(|word| word.is(Traits::LISTED) && !word.is(Traits::NAME) && word.zipf.get() >= 2.0)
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
        let mut corrections: Vec<_> = examined.into_iter().zip(probabilities).map(correct).collect();
        corrections.sort_by(|a, b| b.probability.total_cmp(&a.probability));
        Verdict((!corrections.is_empty()).then(|| corrections.into()))
    }
}
