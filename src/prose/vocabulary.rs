//! The words of a document, counted.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::scan::Scan;
use super::shape::Shape;
use crate::grammar::Key;

/// The distinct words of some prose, with their counts.
#[derive(Debug, Clone, Default)]
pub struct Vocabulary {
    by_skeleton: FxHashMap<u32, SmallVec<Counted, 1>>,
}

#[derive(Debug, Clone)]
struct Counted {
    key: Key,
    /// The spelling that sorts first, so that the order of merging does not matter.
    word: String,
    count: usize,
}

impl Counted {
    fn view(&self) -> (&Key, &str, usize) {
        (&self.key, &self.word, self.count)
    }
}

impl Vocabulary {
    /// Of the words that are long enough to be compounds.
    pub fn of(prose: &str) -> Self {
        let mut vocabulary = Self::default();
        let words = Scan::of(prose).words;
        for id in words.ids() {
            let word = words.text(id);
            if let Some(key) = Key::of(word) {
                vocabulary.add(key, word.to_owned(), words.uses(id) as usize);
            }
        }
        vocabulary
    }

    fn add(&mut self, key: Key, word: String, count: usize) {
        let alike = self.by_skeleton.entry(Shape::of(&key).skeleton).or_default();
        match alike.iter_mut().find(|counted| counted.key == key) {
            Some(counted) => {
                counted.count += count;
                counted.word = word.min(std::mem::take(&mut counted.word));
            }
            None => alike.push(Counted { key, word, count }),
        }
    }

    pub fn merge(&mut self, other: Self) {
        other.by_skeleton.into_values().flatten().for_each(|Counted { key, word, count }| self.add(key, word, count));
    }

    pub(crate) fn with_skeleton(&self, skeleton: u32) -> impl Iterator<Item = (&Key, &str, usize)> {
        self.by_skeleton.get(&skeleton).into_iter().flatten().map(Counted::view)
    }
}
