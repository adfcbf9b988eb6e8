//! The words of a document, and the words that a user listed.

use std::hint::select_unpredictable;

use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

use super::lattice::SHORTEST_PART;
use crate::grammar::Key;

fn without_ending(key: &str) -> &str {
    key.trim_end_matches(['e', 'n', 's', 'r', 'm'])
}

/// What all inflected forms of a key share: no ending, and no umlaut.
pub(crate) fn stem(key: &str) -> String {
    let stem = stem_letters(key).filter_map(|(letter, is_kept)| is_kept.then_some(letter));
    String::from_utf8(stem.collect()).expect("only an e is left out")
}

/// The bytes before the ending, and whether each is kept: all but the e of an umlaut.
fn stem_letters(key: &str) -> impl Iterator<Item = (u8, bool)> {
    without_ending(key).bytes().scan(false, |is_after_vowel, letter| {
        let is_umlaut = *is_after_vowel & (letter == b'e');
        *is_after_vowel = is_umlaut | matches!(letter, b'a' | b'o' | b'u');
        Some((letter, !is_umlaut))
    })
}

/// The stem of one word, or of several with the spaces and hyphens between them.
fn stem_of_phrase(phrase: &str) -> String {
    let mut folded = String::with_capacity(phrase.len() + 1);
    for word in phrase.split_whitespace() {
        for segment in word.split('-') {
            match Key::of(segment) {
                Some(key) => folded.push_str(key.as_str()),
                None => folded.push_str(&segment.to_lowercase()),
            }
            folded.push('-');
        }
        folded.pop();
        folded.push(' ');
    }
    stem(folded.trim_end())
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

/// Two hashes of a key, by which the forms of one compound find each other.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Shape {
    /// The same for words that differ only in endings and in links of `e`, `n` and `s`, and for few others.
    pub skeleton: u32,
    /// The same for words that differ only in endings.
    pub stem: u32,
}

impl Shape {
    pub fn of(key: &Key) -> Self {
        let add =
            |hash: u64, letter: u8| (hash.rotate_left(29) ^ u64::from(letter)).wrapping_mul(0xF135_7AEA_2E62_A9C5);
        let (start, rest) = key.as_str().split_at(key.len().min(SHORTEST_PART));
        // Adding in any case leaves the processor nothing to guess.
        let add_if = |hash: u64, letter: u8, is_added: bool| select_unpredictable(is_added, add(hash, letter), hash);
        let add_bone = |hash, letter| add_if(hash, letter, !matches!(letter, b'e' | b'n' | b's'));
        let skeleton = without_ending(rest).bytes().fold(start.bytes().fold(0, add), add_bone);
        let stem = stem_letters(key.as_str()).fold(0, |hash, (letter, is_kept)| add_if(hash, letter, is_kept));
        Self { skeleton: (skeleton >> 32) as u32, stem: (stem >> 32) as u32 }
    }
}

/// The distinct words of some prose, with their counts.
#[derive(Debug, Clone, Default)]
pub struct Vocabulary {
    by_skeleton: FxHashMap<u32, SmallVec<[Counted; 1]>>,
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

    pub(crate) fn words(&self) -> impl Iterator<Item = (&Key, &str, usize)> {
        self.by_skeleton.values().flatten().map(Counted::view)
    }

    pub(crate) fn with_skeleton(&self, skeleton: u32) -> impl Iterator<Item = (&Key, &str, usize)> {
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
