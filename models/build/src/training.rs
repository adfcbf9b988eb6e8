//! The network's training set: each compound as it would look if the lexicon did not know it.

use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::Path;

use anyhow::Result;
use fuge::compound::joint::{Left, joint};
use fuge::grammar::Link;
use fuge::model::links::input::{
    ENCODING_VERSION, Encoded, FEATURES, HEAD_FEATURES, LETTERS, LINK_FEATURES, MODIFIER_LETTERS,
};
use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::assemble::{self, Selection};
use crate::dictionary::{Dictionary, Form};
use crate::folds::{FOLDS, TEST_FOLD, fold_of, trial_fold};
use crate::mine::{Compound, Mined};

/// A large family would otherwise teach the network its own link, and not how to guess that of a new modifier.
const MOST_PER_UNSEEN_MODIFIER: usize = 16;

pub struct Row<'a> {
    pub compound: &'a Compound,
    pub input: Encoded,
}

pub struct Encoder<'a> {
    pub dictionary: &'a Dictionary,
    pub mined: &'a Mined,
}

impl<'a> Encoder<'a> {
    /// Encodes the `new` compounds with a lexicon that has counted only the `known` ones.
    pub fn rows(&self, known: Vec<&'a Compound>, new: &[&'a Compound]) -> Vec<Row<'a>> {
        let with_parts = |compound: &&Compound| self.mined.last_parts(compound.modifier).chain([compound.modifier]);
        let lemmas: FxHashSet<_> = new.iter().flat_map(with_parts).collect();
        let forms_of = |&id| Link::ALL.map(|link| link.apply(&self.dictionary.lemma(id).key));
        let forms: FxHashSet<_> = lemmas.iter().flat_map(forms_of).flatten().collect();
        let has_form = &|form: &Form| forms.contains(form.key.as_str());
        let selection = Selection { compounds: known, has_form, has_lemma: &|id| lemmas.contains(&id) };
        let lexicon = assemble::lexicon(self.dictionary, self.mined, &selection);
        let row = |&compound: &&'a Compound| {
            let lemma = self.dictionary.lemma(compound.modifier);
            let modifier = lexicon.modifier(&lemma.key, lemma.grammar.class)?;
            let left = Left { letters: &lemma.key, earlier: 0, modifier };
            Some(Row { compound, input: joint(&lexicon, left, &compound.head, compound.head_traits).encode() })
        };
        new.par_iter().filter_map(row).collect()
    }

    /// Encodes each compound with the counts of the folds that it is not in.
    fn out_of_fold(&self, compounds: &[&'a Compound], fold: impl Fn(&Compound) -> usize) -> Vec<Row<'a>> {
        let rows = |number: usize| {
            let (new, known): (Vec<_>, Vec<_>) = compounds.iter().partition(|compound| fold(compound) == number);
            self.rows(known, &new)
        };
        (0..FOLDS).flat_map(rows).collect()
    }

    /// Each compound that `is_typical` as a new member of its family, and a few of each family as if it had none.
    pub fn training_rows(&self, compounds: &[&'a Compound], is_typical: fn(&Compound) -> bool) -> Vec<Row<'a>> {
        let mut rows = self.out_of_fold(compounds, |compound| {
            compound.page_group.map_or_else(|| fold_of("member", &compound.key), |group| group as usize % FOLDS)
        });
        rows.retain(|row| is_typical(row.compound));
        rows.extend(few_per_modifier(self.out_of_fold(compounds, |compound| fold_of("family", self.root(compound)))));
        rows
    }

    /// Whether the network must never train on this compound.
    pub fn is_for_testing(&self, compound: &Compound) -> bool {
        compound.page_group.map(trial_fold) == Some(TEST_FOLD) || self.has_test_modifier(compound)
    }

    pub fn has_test_modifier(&self, compound: &Compound) -> bool {
        fold_of("modifier", self.root(compound)) == TEST_FOLD
    }

    /// The same for a verb and its noun, which share compounds, so that no fold learns of one from the other.
    pub fn root(&self, compound: &Compound) -> &'a str {
        self.dictionary.lemma(compound.modifier).key.trim_end_matches('n')
    }

    /// Writes the tables `train`, `new-compounds` and `new-modifiers`.
    pub fn write_training_set(&self, folder: &Path) -> Result<()> {
        let all = &self.mined.compounds;
        let (test, train): (Vec<_>, Vec<_>) = all.iter().partition(|compound| self.is_for_testing(compound));
        let (mut new_modifiers, new_compounds): (Vec<&Compound>, Vec<_>) =
            test.iter().partition(|compound| self.has_test_modifier(compound));
        new_modifiers.retain(|compound| !compound.is_of_one_page());
        // The network is only asked about new compounds, and a dictionary's are often made in an older way.
        self.write(&folder.join("train"), &self.training_rows(&train, |compound| !compound.is_listed))?;
        self.write(&folder.join("new-compounds"), &self.rows(train.clone(), &new_compounds))?;
        self.write(&folder.join("new-modifiers"), &self.rows(train, &new_modifiers))
    }

    /// A table is a folder: the inputs as raw little-endian arrays, the words and links as text, and their layout.
    pub fn write(&self, folder: &Path, rows: &[Row<'_>]) -> Result<()> {
        fs::create_dir_all(folder)?;
        let create = |name: &str| File::create(folder.join(name)).map(BufWriter::new);
        let (mut letters, mut features, mut words) =
            (create("letters.i32")?, create("features.f32")?, create("words.tsv")?);
        for Row { compound, input } in rows {
            letters.write_all(input.letters.map(i32::to_le_bytes).as_flattened())?;
            features.write_all(input.features.map(f32::to_le_bytes).as_flattened())?;
            let modifier = &self.dictionary.lemma(compound.modifier).key;
            writeln!(words, "{modifier}\t{}\t{}\t{}", compound.head, compound.key, compound.link as usize)?;
        }
        [letters, features, words].iter_mut().try_for_each(Write::flush)?;
        let layout = serde_json::json!({
            "encoding": ENCODING_VERSION,
            "letters": LETTERS,
            "modifier_letters": MODIFIER_LETTERS,
            "features": FEATURES,
            "link_features": LINK_FEATURES,
            "head_features": HEAD_FEATURES,
            "links": Link::ALL.map(|link| link.to_string()),
        });
        Ok(fs::write(folder.join("layout.json"), layout.to_string())?)
    }
}

fn few_per_modifier(mut rows: Vec<Row<'_>>) -> Vec<Row<'_>> {
    rows.sort_by_cached_key(|row| crate::folds::hash("order", &row.compound.key));
    let mut taken = FxHashMap::<_, usize>::default();
    rows.retain(|row| {
        *taken.entry(row.compound.modifier).and_modify(|count| *count += 1).or_insert(1) <= MOST_PER_UNSEEN_MODIFIER
    });
    rows
}
