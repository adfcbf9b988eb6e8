//! The words of a document, and the words that a user listed.

use std::hash::Hasher;

use rustc_hash::{FxHashMap, FxHashSet, FxHasher};
use smallvec::SmallVec;

use crate::grammar::Key;

/// What all inflected forms of a key share: no ending, and no umlaut.
pub(crate) fn stem(key: &str) -> String {
    let mut stem = String::with_capacity(key.len());
    for letter in key.trim_end_matches(['e', 'n', 's', 'r', 'm']).chars() {
        if letter != 'e' || !stem.ends_with(['a', 'o', 'u']) {
            stem.push(letter);
        }
    }
    stem
}

/// The stem of one word, or of several with the spaces and hyphens between them.
fn stem_of_phrase(phrase: &str) -> String {
    let phrase = phrase.split_whitespace().collect::<Vec<_>>().join(" ");
    let folded = phrase.split_inclusive([' ', '-']).map(|piece| {
        let word = piece.trim_end_matches([' ', '-']);
        Key::of(word).map_or_else(|| word.to_lowercase(), |key| key.as_str().to_owned()) + &piece[word.len()..]
    });
    stem(&folded.collect::<String>())
}

/// Words that a user listed. Matching ignores case, spelling (ß/ss, ä/ae, decomposed umlauts) and inflection.
#[derive(Debug, Clone, Default)]
pub struct WordList {
    stems: FxHashSet<String>,
    words: Vec<(Key, String)>,
}

impl<S: AsRef<str>> FromIterator<S> for WordList {
    fn from_iter<I: IntoIterator<Item = S>>(words: I) -> Self {
        let mut list = Self::default();
        for word in words {
            let word = word.as_ref();
            list.stems.insert(stem_of_phrase(word));
            list.words.extend(Key::of(word).map(|key| (key, word.to_owned())));
        }
        list
    }
}

impl WordList {
    pub fn contains(&self, word: &str) -> bool {
        !self.stems.is_empty() && self.stems.contains(&stem_of_phrase(word))
    }

    /// The single words, as they were listed.
    pub(crate) fn words(&self) -> impl Iterator<Item = (&Key, &str)> {
        self.words.iter().map(|(key, word)| (key, word.as_str()))
    }
}

/// The same for words that differ only in links and endings, and for few others.
pub(crate) fn skeleton(key: &Key) -> u64 {
    let mut hasher = FxHasher::default();
    key.as_str().bytes().filter(|letter| !b"ensrm".contains(letter)).for_each(|letter| hasher.write_u8(letter));
    hasher.finish()
}

/// The distinct words of some prose, with their counts.
#[derive(Debug, Clone, Default)]
pub struct Vocabulary {
    by_skeleton: FxHashMap<u64, SmallVec<[Counted; 1]>>,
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
    pub(crate) fn add(&mut self, key: Key, word: String, count: usize) {
        let alike = self.by_skeleton.entry(skeleton(&key)).or_default();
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

    pub(crate) fn words(&self) -> impl Iterator<Item = (&Key, &str, usize)> {
        self.by_skeleton.values().flatten().map(Counted::view)
    }

    pub(crate) fn with_skeleton(&self, skeleton: u64) -> impl Iterator<Item = (&Key, &str, usize)> {
        self.by_skeleton.get(&skeleton).into_iter().flatten().map(Counted::view)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_listed_word_matches_in_any_form() {
        let list: WordList = ["Arbeitplatz", "PV Anlage", "Größe-Angabe"].into_iter().collect();
        for word in ["ARBEITPLATZ", "Arbeitplätzen", "Arbeitplaetze", "PV\nAnlagen", "Groesse-Angaben"] {
            assert!(list.contains(word), "{word}");
        }
        assert!(!list.contains("Arbeitsplatz") && !list.contains("PV-Anlage"));
    }
}
