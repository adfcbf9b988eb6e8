//! What the lexicon says of the distinct words of some prose.

use rayon::prelude::*;

use super::PER_TASK;
use super::distinct::{Distinct, WordId};
use super::scan::Renumbering;
use super::shape::Shape;
use super::words::is_hyphen;
use crate::grammar::Key;
use crate::lexicon::{Lexicon, Word};

/// Each list is in the order of the ids.
#[derive(Default)]
pub struct Lookups {
    known: Vec<Option<Word>>,
    unknown: Vec<(WordId, Key)>,
    hyphenated: Vec<(WordId, Option<Shape>)>,
    shapes: Vec<(WordId, Shape)>,
}

impl Lookups {
    pub fn of(lexicon: &Lexicon, words: &Distinct) -> Self {
        let block = |start: WordId| {
            Self::of_words(lexicon, (start..words.ids().end).take(PER_TASK).map(|id| (id, words.text(id))))
        };
        let blocks: Vec<_> =
            words.ids().into_par_iter().step_by(PER_TASK).with_min_len(2).with_max_len(2).map(block).collect();
        let mut all = Self { known: Vec::with_capacity(words.len()), ..Self::default() };
        all.unknown.reserve(blocks.iter().map(|block| block.unknown.len()).sum());
        all.shapes.reserve(blocks.iter().map(|block| block.shapes.len()).sum());
        for block in blocks {
            all.known.extend(block.known);
            all.unknown.extend(block.unknown);
            all.hyphenated.extend(block.hyphenated);
            all.shapes.extend(block.shapes);
        }
        all
    }

    fn of_words<'w>(lexicon: &Lexicon, words: impl Iterator<Item = (WordId, &'w str)> + Clone) -> Self {
        let keys: Vec<_> = words.clone().map(|(_, text)| Key::of(text)).collect();
        let (known, mut block) = (lexicon.words(&keys), Self::default());
        for (((id, text), key), &known) in words.zip(keys).zip(&known) {
            if let Some(key) = key {
                block.shapes.extend(Shape::of_variant(&key, known).map(|shape| (id, shape)));
                block.unknown.extend(known.is_none().then_some((id, key)));
            } else if text.contains(is_hyphen) {
                block.hyphenated.push((id, Shape::of_letters(text).filter(|_| !text.ends_with(is_hyphen))));
            }
        }
        Self { known, ..block }
    }

    pub fn renumber(&mut self, lexicon: &Lexicon, change: Renumbering<'_>) {
        fn splice<T>(list: &mut Vec<(WordId, T)>, removed: &std::ops::Range<WordId>, new: Vec<(WordId, T)>) {
            let [from, to] = [removed.start, removed.end].map(|id| list.partition_point(|entry| entry.0 < id));
            let shift = if removed.is_empty() { 1 } else { -1 };
            list[to..].iter_mut().for_each(|entry| entry.0 = entry.0.wrapping_add_signed(shift));
            list.splice(from..to, new);
        }
        let (removed, new) = match change {
            Renumbering::Added(id, word) => (id..id, Self::of_words(lexicon, [(id, word)].into_iter())),
            Renumbering::Removed(id) => (id..id + 1, Self::default()),
        };
        self.known.splice(removed.start as usize..removed.end as usize, new.known);
        splice(&mut self.unknown, &removed, new.unknown);
        splice(&mut self.hyphenated, &removed, new.hyphenated);
        splice(&mut self.shapes, &removed, new.shapes);
    }

    pub fn known(&self, id: WordId) -> Option<Word> {
        self.known[id as usize]
    }

    /// The words that have a key, but are not known.
    pub fn unknown(&self) -> impl Iterator<Item = &(WordId, Key)> {
        self.unknown.iter()
    }

    pub fn hyphenated(&self) -> impl Iterator<Item = WordId> {
        self.hyphenated.iter().map(|entry| entry.0)
    }

    /// Of the words with hyphens between their letters, as if they were closed.
    pub fn hyphenated_shapes(&self) -> impl Iterator<Item = (WordId, Shape)> {
        self.hyphenated.iter().filter_map(|&(id, shape)| Some((id, shape?)))
    }

    /// Of the words that may be one of two forms of a compound.
    pub fn shapes(&self) -> impl Iterator<Item = (WordId, Shape)> {
        self.shapes.iter().copied()
    }
}
