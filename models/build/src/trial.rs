//! Trials: the unknown words on some pages of the corpus, as they are and with planted slips, before a lexicon that
//! has not seen those pages.

use std::path::Path;

use anyhow::Result;
use fuge::Analyzer;
use fuge::compound::judge::{Examined, SHORTEST_JUDGED};
use fuge::compound::lattice::{ESTABLISHED_COST, Edge, Lattice, Reading, SHORTEST_PART, unknown_cost};
use fuge::grammar::{Class, Key};
use fuge::lexicon::{Lexicon, Traits};
use fuge::model::Model;
use fuge::model::scorer::Scorer;
use rayon::prelude::*;
use rustc_hash::FxHashSet;

use crate::assemble::{self, Selection};
use crate::dictionary::{Dictionary, Form};
use crate::folds::{TRIAL_FOLDS, chance, hash, trial_fold};
use crate::mine::{Compound, Mined};
use crate::plant::plant;

/// The tries at a slip in each chosen compound.
const ATTEMPTS: usize = 2;
/// The share of the new compounds that are chosen.
const SPOILED_SHARE: f32 = 0.4;
/// A word counts once for each page that has it, up to this.
const MOST_PAGES: u32 = 4;
const FREQUENT_ZIPF: f32 = 3.0;
/// By how much a plain compound's reading beats that of unknown letters.
const PLAIN_LEAD: f32 = 3.0;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// A compound that the lexicon does not know. A few of these are their writers' own slips.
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

    /// Whether mining found a word of the text to be a slip for a frequent word.
    pub fn is_evident_slip(&self, sample: &Sample) -> bool {
        let has_frequent_twin = |examined: &Examined| {
            self.truth.word(examined.suspect.twin.as_str()).is_some_and(|twin| twin.zipf.get() >= FREQUENT_ZIPF)
        };
        !sample.has_slip()
            && !self.dictionary.forms.contains_key(sample.written.as_str())
            && sample.suspects.iter().any(has_frequent_twin)
    }

    /// Whether it is plainly a compound, but of more parts than mining keeps, or of an unknown modifier. Without slips
    /// in these, the scorer would learn that long words have none.
    fn has_unmined_shape(&self, key: &Key) -> bool {
        let is_plain = |edge: &Edge| {
            matches!(edge.class(), Class::Noun | Class::Verb | Class::Suffix)
                && edge.end - edge.start > SHORTEST_PART
                && edge.link_cost < ESTABLISHED_COST
        };
        Lattice::new(&self.truth, key).best().is_some_and(|Reading { modifiers, head, cost, .. }| {
            (modifiers.len() > 1 || modifiers[0].class() == Class::Suffix)
                && modifiers.iter().all(is_plain)
                && head.is_true_head()
                && cost + PLAIN_LEAD < unknown_cost(key.len())
        })
    }

    /// An analyzer that has not seen one fold of the pages, and its samples.
    pub fn run(&self, fold: usize, scorer: Scorer) -> Result<(Analyzer, Vec<Sample>)> {
        let attested = &self.mined.attested;
        let is_in_fold = |key: &str| trial_fold(attested.count(key).page_group) == fold;
        let is_forgotten = |key: &str| attested.new_words.contains(key) && is_in_fold(key);
        let (forgotten, compounds): (Vec<&Compound>, _) =
            self.mined.compounds.iter().partition(|compound| compound.page_group.map(trial_fold) == Some(fold));
        let selection =
            Selection { compounds, has_form: &|form| !is_forgotten(form.key.as_str()), has_lemma: &|_| true };
        let lexicon = assemble::lexicon(self.dictionary, self.mined, &selection);

        let forgotten: FxHashSet<_> = forgotten.iter().map(|compound| compound.key.as_str()).collect();
        let sample = |kind, written: Key, meant: &Key, weight| Sample {
            kind,
            written,
            meant: meant.clone(),
            weight,
            suspects: Vec::new(),
        };
        let slips =
            |key: &Key| (0..ATTEMPTS).filter_map(|attempt| plant(&self.truth, key, attempt)).collect::<Vec<_>>();
        let of_text = |key: &Key| {
            let form = self.dictionary.forms.get(key.as_str());
            let is_compound = form.is_some_and(|form| form.word.is(Traits::COMPOUND));
            let weight = attested.count(key.as_str()).pages.min(MOST_PAGES) as f32;
            let mut samples =
                vec![sample(if is_compound { Kind::NewCompound } else { Kind::NewWord }, key.clone(), key, weight)];
            let is_mined = || form.is_some_and(|form| forgotten.contains(form.lemma().as_str()));
            if chance("spoiled", key.as_str()) < SPOILED_SHARE && (is_mined() || self.has_unmined_shape(key)) {
                samples.extend(slips(key).into_iter().map(|slip| sample(Kind::SlipInNewCompound, slip, key, 1.0)));
            }
            samples
        };
        let is_unknown =
            |key: &&Key| key.len() >= SHORTEST_JUDGED && is_in_fold(key.as_str()) && !lexicon.knows(key.as_str());
        let mut samples: Vec<_> = attested.words.par_iter().filter(is_unknown).flat_map_iter(of_text).collect();

        let is_miswritten = |form: &&Form| {
            let key = form.key.as_str();
            form.word.is(Traits::COMPOUND)
                && !attested.new_words.contains(key)
                && hash("slip", key) as usize % TRIAL_FOLDS == fold
                && chance("used", key) < slips_in(form)
        };
        let mut known: Vec<_> = self.dictionary.forms.par_iter().map(|(_, form)| form).filter(is_miswritten).collect();
        known.par_sort_unstable_by_key(|form| form.key.as_str());
        samples.par_extend(known.par_iter().flat_map_iter(|form| {
            slips(&form.key)
                .into_iter()
                .map(|slip| sample(Kind::SlipInKnownCompound, slip, &form.key, slips_in(form).max(1.0)))
        }));
        let analyzer = Analyzer::new(lexicon, Model::open_network(self.data_dir, scorer)?);
        samples.par_chunks_mut(512).for_each(|samples| {
            let suspects = analyzer.examine(&samples.iter().map(|sample| &sample.written).collect::<Vec<_>>());
            samples.iter_mut().zip(suspects).for_each(|(sample, suspects)| sample.suspects = suspects);
        });
        Ok((analyzer, samples))
    }
}

/// How many times a known compound is tried: frequent words are written more often, and so miswritten more often.
fn slips_in(form: &Form) -> f32 {
    ((form.uses + 3.0) / 300.0).powf(0.8).min(20.0)
}
