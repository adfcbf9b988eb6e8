//! What the lexicon says of the distinct words of some prose.

use std::mem::take;

use rayon::prelude::*;

use super::PER_TASK;
use super::by_word::{ByWord, Renumbering};
use super::distinct::{Distinct, WordId};
use super::shape::Shape;
use super::words::is_hyphen;
use crate::grammar::Key;
use crate::lexicon::{Lexicon, Word};

#[derive(Default)]
pub struct Lookups {
    known: Vec<Option<Word>>,
    unknown: ByWord<Key>,
    hyphenated: ByWord<Option<Shape>>,
    shapes: ByWord<Shape>,
}

impl Lookups {
    pub fn of(lexicon: &Lexicon, words: &Distinct) -> Self {
        let block = |start: WordId| {
            Self::of_words(lexicon, (start..words.ids().end).take(PER_TASK).map(|id| (id, words.text(id))))
        };
        let mut blocks: Vec<_> =
            words.ids().into_par_iter().step_by(PER_TASK).with_min_len(2).with_max_len(2).map(block).collect();
        Self {
            known: blocks.iter().map(|block| block.known.as_slice()).collect::<Vec<_>>().concat(),
            unknown: ByWord::concat(blocks.iter_mut().map(|block| take(&mut block.unknown))),
            hyphenated: ByWord::concat(blocks.iter_mut().map(|block| take(&mut block.hyphenated))),
            shapes: ByWord::concat(blocks.into_iter().map(|block| block.shapes)),
        }
    }

    fn of_words<'w>(lexicon: &Lexicon, words: impl Iterator<Item = (WordId, &'w str)> + Clone) -> Self {
        let keys: Vec<_> = words.clone().map(|(_, text)| Key::of(text)).collect();
        let (known, mut block) = (lexicon.words(&keys), Self::default());
        for (((id, text), key), &known) in words.zip(keys).zip(&known) {
            if let Some(key) = key {
                block.shapes.extend(Shape::of_variant(&key, known).map(|shape| (id, shape)));
                block.unknown.extend(known.is_none().then_some((id, key)));
            } else if text.contains(is_hyphen) {
                block.hyphenated.extend([(id, Shape::of_letters(text).filter(|_| !text.ends_with(is_hyphen)))]);
            }
        }
        Self { known, ..block }
    }

    pub fn follow(&mut self, change: Renumbering, passage: &Self) {
        match change {
            Renumbering::Added { id, in_passage } => self.known.insert(id as usize, passage.known(in_passage)),
            Renumbering::Removed(id) => _ = self.known.remove(id as usize),
        }
        self.unknown.follow(change, &passage.unknown);
        self.hyphenated.follow(change, &passage.hyphenated);
        self.shapes.follow(change, &passage.shapes);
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
