//! What the lexicon says of the distinct words of some prose.

use rayon::prelude::*;

use super::PER_TASK;
use super::distinct::{Distinct, WordId};
use super::shape::Shape;
use super::words::is_hyphen;
use crate::grammar::Key;
use crate::lexicon::{Lexicon, Word};

/// In the blocks in which the threads found it, since copying those together would keep all but one waiting.
pub struct Lookups(Vec<Block>);

/// For [`PER_TASK`] words.
#[derive(Default)]
struct Block {
    known: Vec<Option<Word>>,
    unknown: Vec<(WordId, Key)>,
    hyphenated: Vec<WordId>,
    shapes: Vec<(WordId, Shape)>,
}

impl Lookups {
    pub fn of(lexicon: &Lexicon, words: &Distinct) -> Self {
        let block = |start: WordId| {
            let ids = (start..words.ids().end).take(PER_TASK);
            let keys: Vec<_> = ids.clone().map(|id| Key::of(words.text(id))).collect();
            let known = lexicon.words(&keys);
            let mut block = Block::default();
            for ((id, key), &known) in ids.zip(keys).zip(&known) {
                let Some(key) = key else {
                    block.hyphenated.extend(words.text(id).contains(is_hyphen).then_some(id));
                    continue;
                };
                block.shapes.extend(Shape::of_variant(&key, known).map(|shape| (id, shape)));
                block.unknown.extend(known.is_none().then_some((id, key)));
            }
            Block { known, ..block }
        };
        Self(words.ids().into_par_iter().step_by(PER_TASK).with_min_len(2).with_max_len(2).map(block).collect())
    }

    pub fn known(&self, id: WordId) -> Option<Word> {
        self.0[id as usize / PER_TASK].known[id as usize % PER_TASK]
    }

    /// The words that have a key, but are not known.
    pub fn unknown(&self) -> impl Iterator<Item = &(WordId, Key)> {
        self.0.iter().flat_map(|block| &block.unknown)
    }

    pub fn hyphenated(&self) -> impl Iterator<Item = WordId> {
        self.0.iter().flat_map(|block| &block.hyphenated).copied()
    }

    /// Of the words that may be one of two forms of a compound.
    pub fn shapes(&self) -> impl Iterator<Item = (WordId, Shape)> {
        self.0.iter().flat_map(|block| &block.shapes).copied()
    }
}
