//! Measuring the genders that are shown for compounds which the lexicon does not know.

use fuge::Analyzer;
use fuge::grammar::spelling::capitalize;
use fuge::model::Model;
use rayon::prelude::*;
use rustc_hash::FxHashMap;

use crate::annotate::settle_genders;
use crate::assemble::{self, Selection};
use crate::dictionary::{Dictionary, Entry, Form};
use crate::folds::{TEST_FOLD, fold_of};
use crate::mine::Mined;

const FLOOR: f32 = 99.0;

/// Forgets a tenth of the compounds that Wiktionary defines and declines, and describes them. Prints the figures as Markdown,
/// and returns whether they reach their floor.
pub fn evaluate(dictionary: &mut Dictionary, mined: &Mined, model: Model, show_misses: bool) -> bool {
    let is_held_out = |key: &String, entry: &mut Entry| {
        let is_compound = dictionary.forms.get(key).and_then(Form::head).is_some();
        is_compound && entry.is_defined && !entry.genders.is_empty() && fold_of("gender", key) == TEST_FOLD
    };
    let held_out: FxHashMap<_, _> = dictionary.entries.extract_if(is_held_out).collect();
    settle_genders(dictionary);
    let dictionary = &*dictionary;
    let selection = Selection {
        compounds: mined.compounds.iter().filter(|compound| !held_out.contains_key(&compound.key)).collect(),
        has_form: &|form| !held_out.contains_key(&form.lemma()) && !held_out.contains_key(form.key.as_str()),
        has_lemma: &|id| !held_out.contains_key(&dictionary.lemma(id).key),
    };
    let analyzer = Analyzer::new(assemble::lexicon(dictionary, mined, &selection), model);
    let describe = |(key, entry): (&String, &Entry)| {
        let spelled = dictionary.forms[key].word.spelling.map_or(key.clone(), |spelling| spelling.of_key(key));
        let description = analyzer.describe(&capitalize(&spelled))?;
        Some((description.split.to_string(), description.genders, entry.genders.each().collect::<Vec<_>>()))
    };
    let mut outcomes: Vec<_> = held_out.par_iter().filter_map(describe).collect();
    outcomes.sort_by(|a, b| a.0.cmp(&b.0));
    let (right, wrong): (Vec<_>, Vec<_>) = outcomes
        .iter()
        .partition(|(_, shown, listed)| !shown.is_empty() && shown.iter().all(|gender| listed.contains(gender)));
    for (split, shown, listed) in wrong.iter().filter(|_| show_misses) {
        println!("{split}\t{shown:?}\t{listed:?}");
    }
    let percent = |count: usize, of: usize| 100.0 * count as f32 / of as f32;
    let complete = right.iter().filter(|(_, shown, listed)| shown == listed).count();
    println!("| Held-out compounds | Are split | Of those, show only right genders | Show all of them |");
    println!("|--:|--:|--:|--:|");
    let shares = [(outcomes.len(), held_out.len()), (right.len(), outcomes.len()), (complete, outcomes.len())];
    let [split, right, complete] = shares.map(|(count, of)| percent(count, of));
    println!("| {} | {split:.2}% | {right:.2}% | {complete:.2}% |", held_out.len());
    right >= FLOOR
}
