//! Lookup keys: every way to type a word folds to the same letters `a` to `z`.

use std::ops::Range;

use compact_str::CompactString;
use unicode_normalization::char::{decompose_canonical, is_combining_mark};
use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

use super::spelling::{DIAERESIS, is_silent};

/// Longer words are passed over. `ä`, `ö`, `ü` and `ß` count as two letters.
pub const MAX_LETTERS: usize = 100;

/// A word in lower case, with `ä` as `ae`, `ß` as `ss`, and without accents, soft hyphens or gender marks.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub struct Key {
    letters: CompactString,
    /// Bit `i` is set where letter `i` is the second half of an umlaut or `ß`.
    glued: u128,
}

impl Key {
    /// `None` for an empty or overlong word, and for one with digits, hyphens or letters of another script.
    pub fn of(word: &str) -> Option<Self> {
        let mut key = Self::default();
        let (plain, rest) = word.split_at(word.bytes().take(MAX_LETTERS).take_while(u8::is_ascii_alphabetic).count());
        key.letters = plain.into();
        key.letters.make_ascii_lowercase();
        (rest.chars().all(|c| key.push(c) && key.len() <= MAX_LETTERS) && !key.is_empty()).then_some(key)
    }

    fn push(&mut self, c: char) -> bool {
        match c {
            'a'..='z' | 'A'..='Z' => self.letters.push(c.to_ascii_lowercase()),
            'ä' | 'Ä' => self.push_pair('a', 'e'),
            'ö' | 'Ö' => self.push_pair('o', 'e'),
            'ü' | 'Ü' => self.push_pair('u', 'e'),
            'ß' | 'ẞ' => self.push_pair('s', 's'),
            DIAERESIS if self.letters.ends_with(['a', 'o', 'u']) => self.push_glued('e'),
            _ if c.is_ascii() => return is_silent(c),
            _ if is_silent(c) || is_combining_mark(c) => {}
            _ => {
                let mut base = None;
                decompose_canonical(c, |part| base = base.or(Some(part)));
                let Some(base) = base.filter(char::is_ascii_alphabetic) else { return false };
                self.letters.push(base.to_ascii_lowercase());
            }
        }
        true
    }

    fn push_pair(&mut self, first: char, second: char) {
        self.letters.push(first);
        self.push_glued(second);
    }

    fn push_glued(&mut self, letter: char) {
        self.glued |= 1 << self.len();
        self.letters.push(letter);
    }

    pub fn as_str(&self) -> &str {
        &self.letters
    }

    pub fn len(&self) -> usize {
        self.letters.len()
    }

    pub fn is_empty(&self) -> bool {
        self.letters.is_empty()
    }

    /// The same for equal keys, and as good as never for others.
    pub(crate) fn fingerprint(&self) -> u64 {
        xxh3_64_with_seed(self.letters.as_bytes(), xxh3_64(&self.glued.to_le_bytes()))
    }

    /// Whether a part may end here: not inside an umlaut or `ß`.
    pub fn can_cut(&self, at: usize) -> bool {
        self.glued >> at & 1 == 0
    }

    /// The key of a part.
    pub fn slice(&self, range: Range<usize>) -> Self {
        let glued = self.glued >> range.start & ((1 << range.len()) - 1);
        Self { letters: self.letters[range].into(), glued }
    }

    /// This key with `letters` in place of a range.
    pub fn with(&self, range: Range<usize>, letters: &str) -> Self {
        let kept = self.letters[range.clone()].bytes().zip(letters.bytes()).take_while(|(old, new)| old == new).count();
        let before = self.glued & ((1 << (range.start + kept)) - 1);
        let after = self.glued >> range.end << (range.start + letters.len());
        Self {
            letters: [&self.letters[..range.start], letters, &self.letters[range.end..]].into_iter().collect(),
            glued: before | after,
        }
    }

    /// The bytes of `word` that hold a range of its key's letters, without soft hyphens at either end.
    pub fn span_in(word: &str, letters: Range<usize>) -> Range<usize> {
        let mut key = Self::default();
        let mut span: Option<Range<usize>> = None;
        for (at, c) in word.char_indices().filter(|&(_, c)| !is_silent(c)) {
            key.push(c);
            if key.len() > letters.end {
                break;
            }
            if key.len() > letters.start {
                span.get_or_insert(at..at).end = at + c.len_utf8();
            }
        }
        span.unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_has_one_key() {
        for word in ["Größe", "GRÖSSE", "Groesse", "Gro\u{308}ße", "Grö\u{ad}ße"] {
            assert_eq!(Key::of(word).unwrap().as_str(), "groesse", "{word}");
        }
        assert_eq!(Key::of("Café").unwrap().as_str(), "cafe");
        assert_eq!(Key::of("Lehrer*innen").unwrap().as_str(), "lehrerinnen");
    }

    #[test]
    fn other_things_have_none() {
        for word in ["", "B52", "Москва", "E-Mail", &"a".repeat(MAX_LETTERS + 1), &"ä".repeat(1000)] {
            assert_eq!(Key::of(word), None, "{word}");
        }
    }

    #[test]
    fn an_umlaut_is_not_cut() {
        let key = Key::of("Fußrad").unwrap();
        assert!(!key.can_cut(3) && key.can_cut(4));
    }

    #[test]
    fn letters_map_back_to_bytes() {
        let word = "Gru\u{308}n\u{ad}fläche";
        assert_eq!(&word[Key::span_in(word, 0..5)], "Gru\u{308}n");
        assert_eq!(&word[Key::span_in(word, 5..12)], "fläche");
    }
}
