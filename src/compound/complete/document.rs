//! The words of the document that is being written, to be looked up by their first letters.

use crate::grammar::Key;
use crate::prose::Scan;

/// The long and the capitalized words of some prose, with their counts.
#[derive(Debug, Clone, Default)]
pub struct DocumentWords {
    /// In the order of their keys, each key once.
    words: Vec<DocumentWord>,
    total: u32,
}

#[derive(Debug, Clone)]
pub(super) struct DocumentWord {
    pub key: Key,
    /// The commonest of its spellings.
    pub spelled: String,
    pub uses: u32,
}

impl DocumentWords {
    pub fn of(prose: &str) -> Self {
        let distinct = Scan::of(prose).words;
        let word = |id| {
            let spelled = distinct.text(id);
            Some(DocumentWord { key: Key::of(spelled)?, spelled: spelled.to_owned(), uses: distinct.uses(id) })
        };
        let mut words: Vec<_> = distinct.ids().filter_map(word).collect();
        words.sort_by(|a, b| a.key.as_str().cmp(b.key.as_str()).then(b.uses.cmp(&a.uses)));
        words.dedup_by(|rarer, kept| {
            let is_same = rarer.key.as_str() == kept.key.as_str();
            kept.uses += if is_same { rarer.uses } else { 0 };
            is_same
        });
        Self { total: words.iter().map(|word| word.uses).sum(), words }
    }

    /// The uses of all its words.
    pub(super) fn total(&self) -> u32 {
        self.total
    }

    pub(super) fn starting_with(&self, letters: &str) -> &[DocumentWord] {
        let rest = &self.words[self.words.partition_point(|word| word.key.as_str() < letters)..];
        &rest[..rest.partition_point(|word| word.key.as_str().starts_with(letters))]
    }

    pub(super) fn uses(&self, key: &str) -> u32 {
        self.starting_with(key).first().filter(|word| word.key.as_str() == key).map_or(0, |word| word.uses)
    }
}
