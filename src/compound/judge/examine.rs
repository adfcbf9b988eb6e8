//! Examining unknown words: their suspects, and the clues to them. The network gets all their joints at once.

use rayon::prelude::*;

use super::certainty::Objection;
use super::clues::{Case, Strangeness};
use super::innocence::{has_precedents, is_established};
use super::suspect::{Suspect, suspects};
use crate::compound::joint::{Left, joint};
use crate::compound::lattice::Lattice;
use crate::compound::{Analyzer, tasks};
use crate::grammar::{ByLink, Key};
use crate::lexicon::Traits;
use crate::model::links::input::JointFacts;
use crate::model::scorer::ClueValues;

/// Fewer words with suspects than these are not worth another thread.
const DOUBTS_PER_TASK: usize = 16;

/// A suspect, with the clues to it.
#[derive(Debug, Clone)]
pub struct Examined {
    pub suspect: Suspect,
    pub probabilities: ByLink,
    pub clues: ClueValues,
    pub(super) objection: Objection,
}

/// A word that has suspects.
struct Doubt {
    /// Which of the words it is.
    index: usize,
    lattice: Box<Lattice>,
    suspects: Vec<Suspect>,
}

impl Analyzer {
    /// For each word, taken to be unknown, its suspects and the clues to them.
    #[cfg_attr(not(feature = "builder"), doc(hidden))]
    pub fn examine(&self, keys: &[&Key]) -> Vec<Vec<Examined>> {
        let doubt = |(index, key): (usize, &&Key)| {
            let lattice = Lattice::new(&self.lexicon, key);
            let mut suspects = suspects(&self.lexicon, key, &lattice);
            suspects.retain(|suspect| {
                !is_established(&self.lexicon, key, suspect) && !has_precedents(&self.lexicon, key, suspect)
            });
            let joints: Vec<_> = suspects.iter().map(|suspect| self.joint_of(key, suspect)).collect();
            (!suspects.is_empty()).then(|| (Doubt { index, lattice: lattice.into(), suspects }, joints))
        };
        let words = tasks::heavy(keys).enumerate();
        let (doubts, joints): (Vec<_>, Vec<_>) = words.filter_map(doubt).unzip();
        let joints: Vec<_> = joints.into_iter().flatten().collect();
        let mut answers = joints.iter().zip(self.predict(&joints));
        let answers: Vec<Vec<_>> =
            doubts.iter().map(|doubt| answers.by_ref().take(doubt.suspects.len()).collect()).collect();
        let doubts = doubts.into_par_iter().zip(answers).with_min_len(DOUBTS_PER_TASK);
        let found = doubts.map(|(doubt, answers)| (doubt.index, self.gather_clues(keys[doubt.index], doubt, answers)));
        let mut examined = vec![Vec::new(); keys.len()];
        found.collect::<Vec<_>>().into_iter().for_each(|(index, suspects)| examined[index] = suspects);
        examined
    }

    fn gather_clues(&self, key: &Key, doubt: Doubt, answers: Vec<(&JointFacts, ByLink)>) -> Vec<Examined> {
        let (lexicon, lattice) = (&self.lexicon, &*doubt.lattice);
        let (strangeness, readings) = (Strangeness::of(lexicon, key, lattice), &lattice.readings());
        let examine = |(suspect, (joint, probabilities))| {
            let case = Case {
                lexicon,
                key,
                lattice,
                readings,
                strangeness,
                suspect: &suspect,
                joint,
                probabilities: &probabilities,
            };
            Examined { clues: case.clues().to_array(), objection: case.objection(), suspect, probabilities }
        };
        doubt.suspects.into_iter().zip(answers).map(examine).collect()
    }

    fn joint_of(&self, key: &Key, suspect: &Suspect) -> JointFacts {
        let Suspect { edge, rest, .. } = suspect;
        let letters = [&key.as_str()[..edge.start], &edge.lemma(key)].concat();
        let (next, traits) = match rest.modifiers.first() {
            Some(next) => (next.lemma(key), Traits::NOUN),
            None => (rest.head.ending.lemma_of(&key.as_str()[rest.head_start..]), rest.head.traits),
        };
        joint(&self.lexicon, Left { letters: &letters, earlier: edge.start, modifier: edge.modifier }, &next, traits)
    }
}
