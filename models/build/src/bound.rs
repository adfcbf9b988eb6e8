//! Finding last parts that are no words of their own: `-nahme`, `-losigkeit`, `-isierung`.

use std::collections::BTreeMap;

use fuge::compound::lattice::{Edge, Lattice};
use fuge::grammar::{Class, Ending, Key};
use fuge::lexicon::{Lexicon, Traits};

use crate::dictionary::{Dictionary, Form, affixes};

const SHORTEST: usize = 5;
/// It has to follow this many different modifiers.
const FEWEST_WORDS: usize = 4;
/// Only modifiers that are in some compounds already are trusted to show where it starts.
const TRUSTED_COST: f32 = 5.0;

/// Adds the ends that many of the listed words without a reading share after a sound modifier.
pub fn add_last_parts(dictionary: &mut Dictionary, lexicon: &Lexicon, unread: &[Form]) {
    let mut ends = BTreeMap::<&str, Vec<&Form>>::new();
    let suffixes: Vec<_> = affixes("noun suffixes").chain(affixes("adjective suffixes")).filter_map(Key::of).collect();
    let is_suffixed = |end: &str| suffixes.iter().any(|suffix| end.starts_with(suffix.as_str()));
    for form in unread {
        let lattice = Lattice::new(lexicon, &form.key);
        let is_sound = |edge: &&Edge| edge.class() == Class::Noun && edge.cost() < TRUSTED_COST && edge.link_cost < 1.0;
        let sound = lattice.all_edges().iter().filter(|edge| edge.start == 0 && edge.end >= 4).filter(is_sound);
        for end in sound.map(|edge| &form.key.as_str()[edge.end..]).filter(|end| end.len() >= SHORTEST) {
            let words = ends.entry(end).or_default();
            if words.last().is_none_or(|last| last.key != form.key) {
                words.push(form);
            }
        }
    }
    for (end, words) in ends.into_iter().filter(|(_, words)| words.len() >= FEWEST_WORDS) {
        if lexicon.word(end).is_some_and(|word| word.is(Traits::NOUN | Traits::ADJECTIVE)) {
            continue;
        }
        let model = words.iter().max_by(|a, b| a.uses.total_cmp(&b.uses)).expect("there are several");
        let start = model.key.len() - end.len();
        let derives =
            end.starts_with(['a', 'e', 'i', 'o', 'u']) || is_suffixed(end) || !lexicon.has_head_with_prefix(&end[..3]);
        let kind = if derives { Traits::SUFFIX } else { model.word.traits & (Traits::NOUN | Traits::ADJECTIVE) };
        lexicon.each_word_with_prefix(model.key.as_str(), |key, word| {
            let Some(spelling) = word.spelling.filter(|_| word.ending.lemma_of(key) == model.key.as_str()) else {
                return;
            };
            let ending = Ending::between(end, &key[start..]).unwrap_or_default();
            if let Some(form) = dictionary.add_form(&spelling.of_key(&key[start..]), kind, ending) {
                (form.word.genders, form.word.cells) = (word.genders, word.cells);
            }
        });
    }
}
