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
    truth: Lexicon,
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

        let forms = self.dictionary.forms.par_iter().map(|(_, form)| form);
        let mut forms: Vec<_> = forms.filter(|form| form.key.len() >= SHORTEST_JUDGED && is_in_fold(form)).collect();
        forms.par_sort_unstable_by_key(|form| form.key.as_str());
        let words = |form: &&Form| {
            let is_compound = form.word.is(Traits::COMPOUND);
            let slip =
                |kind: Kind, attempt: usize| Some((kind, plant(&self.truth, &form.key, attempt)?, form.key.clone()));
            let mut words = Vec::new();
            if is_forgotten(form) {
                words.push((
                    if is_compound { Kind::NewCompound } else { Kind::NewWord },
                    form.key.clone(),
                    form.key.clone(),
                ));
                words.extend((0..ATTEMPTS).filter_map(|attempt| slip(Kind::SlipInNewCompound, attempt)));
            } else if is_compound && chance("used", form.key.as_str()) < (form.uses + 1.0).sqrt() / 15.0 {
                words.extend((0..ATTEMPTS).filter_map(|attempt| slip(Kind::SlipInKnownCompound, attempt)));
            }
            words
        };
        let words: Vec<_> = forms.par_iter().flat_map_iter(words).collect();
        let examine = |words: &[(Kind, Key, Key)]| {
            let suspects = analyzer.examine(&words.iter().map(|word| &word.1).collect::<Vec<_>>());
            let sample = |((kind, written, meant), suspects)| Sample { kind, written, meant, suspects };
            words.iter().cloned().zip(suspects).map(sample).collect::<Vec<_>>()
        };
        let samples = words.par_chunks(512).flat_map_iter(examine).collect();
        Ok((analyzer, samples))
    }
}
