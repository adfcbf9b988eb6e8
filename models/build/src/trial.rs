//! Trials: words that the lexicon is made to forget, as they are and with planted slips.

use std::path::Path;

use anyhow::Result;
use fuge::Analyzer;
use fuge::compound::judge::{Examined, SHORTEST_JUDGED};
use fuge::grammar::Key;
use fuge::lexicon::{Lexicon, Traits};
use fuge::model::Model;
use fuge::model::scorer::Scorer;
use rayon::prelude::*;

use crate::assemble::{self, Selection};
use crate::dictionary::{Dictionary, Form};
use crate::folds::{chance, fold_of};
use crate::mine::Mined;
use crate::plant::plant;

/// The tries at a slip in each forgotten compound.
const ATTEMPTS: usize = 2;
/// Only words with fewer uses in a billion are like those that the lexicon really lacks.
const RARE_USES: f32 = 50.0;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// A compound that the lexicon does not know.
    NewCompound,
    /// Any other word that it does not know: mostly names and foreign words.
    NewWord,
    SlipInNewCompound,
    SlipInKnownCompound,
}

pub struct Sample {
    pub kind: Kind,
    pub written: Key,
    pub meant: Key,
    /// How many words of a text it stands for.
    pub weight: f32,
    pub suspects: Vec<Examined>,
}

impl Sample {
    pub fn has_slip(&self) -> bool {
        matches!(self.kind, Kind::SlipInNewCompound | Kind::SlipInKnownCompound)
    }
}

pub struct Trials<'a> {
    dictionary: &'a Dictionary,
    mined: &'a Mined,
    /// The whole lexicon, which shows where the joints are.
    pub truth: Lexicon,
    pub data_dir: &'a Path,
}

impl<'a> Trials<'a> {
    pub fn new(dictionary: &'a Dictionary, mined: &'a Mined, data_dir: &'a Path) -> Self {
        Self { dictionary, mined, truth: assemble::lexicon(dictionary, mined, &Selection::all(mined)), data_dir }
    }

    /// An analyzer that has forgotten one fold of the words that no dictionary lists, and its samples.
    pub fn run(&self, fold: usize, scorer: Scorer) -> Result<(Analyzer, Vec<Sample>)> {
        let is_in_fold = |form: &Form| fold_of("word", &form.lemma()) == fold;
        let is_forgotten =
            |form: &Form| !form.word.is(Traits::LISTED | Traits::FOREIGN | Traits::SUFFIX) && is_in_fold(form);
        let compounds =
            self.mined.compounds.iter().filter(|compound| compound.is_listed || fold_of("word", &compound.key) != fold);
        let selection =
            Selection { compounds: compounds.collect(), has_form: &|form| !is_forgotten(form), has_lemma: &|_| true };
        let lexicon = assemble::lexicon(self.dictionary, self.mined, &selection);
        let analyzer = Analyzer::new(lexicon, Model::open_network(self.data_dir, scorer)?);

        let is_miswritten = |form: &Form| {
            let key = form.key.as_str();
            form.word.is(Traits::COMPOUND) && fold_of("slip", key) == fold && chance("used", key) < slips_in(form)
        };
        let is_tried = |form: &&Form| {
            form.key.len() >= SHORTEST_JUDGED
                && if is_forgotten(form) { form.uses < RARE_USES } else { is_miswritten(form) }
        };
        let mut forms: Vec<_> = self.dictionary.forms.par_iter().map(|(_, form)| form).filter(is_tried).collect();
        forms.par_sort_unstable_by_key(|form| form.key.as_str());
        let words = |form: &&Form| {
            let sample = |kind: Kind, written: Key, weight: f32| Sample {
                kind,
                written,
                meant: form.key.clone(),
                weight,
                suspects: Vec::new(),
            };
            let slips = (0..ATTEMPTS).filter_map(|attempt| plant(&self.truth, &form.key, attempt));
            if !is_forgotten(form) {
                return slips
                    .map(|slip| sample(Kind::SlipInKnownCompound, slip, slips_in(form).max(1.0)))
                    .collect::<Vec<_>>();
            }
            let right = match form.word.is(Traits::COMPOUND) {
                true => sample(Kind::NewCompound, form.key.clone(), 1.0),
                // Text has more names among its unknown words than the lists have among their rarest.
                false => sample(Kind::NewWord, form.key.clone(), 3.0),
            };
            slips.map(|slip| sample(Kind::SlipInNewCompound, slip, 1.0)).chain([right]).collect()
        };
        let mut samples: Vec<_> = forms.par_iter().flat_map_iter(words).collect();
        samples.par_chunks_mut(512).for_each(|samples| {
            let suspects = analyzer.examine(&samples.iter().map(|sample| &sample.written).collect::<Vec<_>>());
            samples.iter_mut().zip(suspects).for_each(|(sample, suspects)| sample.suspects = suspects);
        });
        Ok((analyzer, samples))
    }
}

/// How many times a known compound is tried: frequent words are written more often, and so miswritten more often.
fn slips_in(form: &Form) -> f32 {
    ((form.uses + 3.0) / 150.0).powf(0.8).min(20.0)
}
