//! What the forms of one word have in common.

use std::hint::select_unpredictable;

use compact_str::CompactString;

use super::words::is_hyphen;
use crate::grammar::Key;
use crate::lexicon::{Traits, Word};

/// No link stands among a word's first letters.
const BEFORE_ANY_JOINT: usize = 3;
const SHORTEST_VARIANT: usize = 7;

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

/// Two hashes of a key, by which the forms of one compound find each other.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Shape {
    /// The same for words that differ only in endings and in links of `e`, `n` and `s`, and for few others.
    pub skeleton: u32,
    /// The same for words that differ only in endings.
    pub stem: u32,
}

impl Shape {
    /// That of a word that may be one of two forms of a compound.
    pub fn of_variant(key: &Key, known: Option<Word>) -> Option<Self> {
        let may_vary = |word: Word| word.is(Traits::COMPOUND) && !word.is(Traits::DISTINCT | Traits::NAME);
        (key.len() >= SHORTEST_VARIANT && known.is_none_or(may_vary)).then(|| Self::of(key))
    }

    /// That of the word that some parts would make, without what stands between them.
    pub fn of_letters(parts: &str) -> Option<Self> {
        let letters: CompactString = parts.chars().filter(|&c| !c.is_whitespace() && !is_hyphen(c)).collect();
        Key::of(&letters).map(|key| Self::of(&key))
    }

    pub fn of(key: &Key) -> Self {
        let add =
            |hash: u64, letter: u8| (hash.rotate_left(29) ^ u64::from(letter)).wrapping_mul(0xF135_7AEA_2E62_A9C5);
        let (start, rest) = key.as_str().split_at(key.len().min(BEFORE_ANY_JOINT));
        // Adding in any case leaves the processor nothing to guess.
        let add_if = |hash: u64, letter: u8, is_added: bool| select_unpredictable(is_added, add(hash, letter), hash);
        let add_bone = |hash, letter| add_if(hash, letter, !matches!(letter, b'e' | b'n' | b's'));
        let skeleton = without_ending(rest).bytes().fold(start.bytes().fold(0, add), add_bone);
        let stem = stem_letters(key.as_str()).fold(0, |hash, (letter, is_kept)| add_if(hash, letter, is_kept));
        Self { skeleton: (skeleton >> 32) as u32, stem: (stem >> 32) as u32 }
    }
}
