//! Changing a word's letters while keeping the way it was typed.

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

pub const DIAERESIS: char = '\u{308}';

/// Soft hyphens and joiners, which the reader does not see.
pub fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{200c}' | '\u{200d}' | '\u{2060}')
}

/// The mark in `Lehrer*innen`.
pub const fn is_gender_mark(c: char) -> bool {
    matches!(c, '*' | ':' | '_' | '·' | '/')
}

/// Stands inside a word, but is none of its letters.
pub fn is_silent(c: char) -> bool {
    is_invisible(c) || is_gender_mark(c)
}

pub fn is_all_caps(word: &str) -> bool {
    // Many writers keep `ß` in capitals.
    !word.chars().any(|c| c.is_lowercase() && c != 'ß') && word.chars().filter(|c| c.is_uppercase()).nth(1).is_some()
}

#[inline]
pub fn is_capitalized(word: &str) -> bool {
    // The same as the last arm for all, but with no branch on the case.
    match word.as_bytes().first() {
        Some(first) if first.is_ascii() => first.is_ascii_uppercase(),
        _ => word.starts_with(char::is_uppercase),
    }
}

/// The word with a capital first letter.
pub fn capitalize(word: &str) -> String {
    let mut chars = word.chars();
    chars.next().into_iter().flat_map(char::to_uppercase).chain(chars).collect()
}

pub fn uncapitalize(word: &str) -> String {
    let mut chars = word.chars();
    chars.next().into_iter().flat_map(char::to_lowercase).chain(chars).collect()
}

/// Composed, in lower case, and without what the reader does not see.
pub fn plain_lowercase(word: &str) -> String {
    word.chars().filter(|&c| !is_invisible(c)).nfc().flat_map(char::to_lowercase).collect()
}

/// The word without its last `count` letters.
pub fn drop_letters(word: &str, count: usize) -> &str {
    let mut rest = word;
    for _ in 0..count {
        let mut chars = rest.trim_end_matches(|c: char| !c.is_ascii() && is_combining_mark(c)).chars();
        chars.next_back();
        rest = chars.as_str().trim_end_matches(is_silent);
    }
    rest
}

/// How a writer types umlauts.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Umlauts {
    Composed,
    Decomposed,
    /// `ae`, `oe` and `ue`, as in keys.
    SpelledOut,
}

const UMLAUTS: [(char, char); 6] = [('a', 'ä'), ('o', 'ö'), ('u', 'ü'), ('A', 'Ä'), ('O', 'Ö'), ('U', 'Ü')];

impl Umlauts {
    pub fn of(word: &str) -> Self {
        if word.contains(DIAERESIS) {
            Self::Decomposed
        } else if word.is_ascii() && umlaut_digraphs(&word.to_ascii_lowercase()).next().is_some() {
            Self::SpelledOut
        } else {
            Self::Composed
        }
    }

    /// `Buch` gives `Büch`, and `Haus` gives `Häus`. `None` where the last such vowel has its umlaut already.
    pub fn add_to(self, word: &str) -> Option<String> {
        let at = last_back_vowel(word)?;
        let (before, vowel, after) = (&word[..at], word[at..].chars().next()?, &word[at + 1..]);
        if after.starts_with(['e', 'E', DIAERESIS]) || after.contains(['ä', 'ö', 'ü', 'Ä', 'Ö', 'Ü']) {
            return None;
        }
        let umlaut = match self {
            Self::Composed => UMLAUTS.iter().find(|pair| pair.0 == vowel)?.1.to_string(),
            Self::Decomposed => format!("{vowel}{DIAERESIS}"),
            Self::SpelledOut => format!("{vowel}{}", if is_all_caps(word) { 'E' } else { 'e' }),
        };
        Some([before, &umlaut, after].concat())
    }
}

/// Where the last `a`, `o`, `u` or `au` starts.
fn last_back_vowel(word: &str) -> Option<usize> {
    let at = word.rfind(['a', 'o', 'u', 'A', 'O', 'U'])?;
    let is_au = word[at..].starts_with(['u', 'U']) && word[..at].ends_with(['a', 'A']);
    Some(at - usize::from(is_au))
}

/// `Büch` and `Buech` give `Buch`.
pub fn remove_umlaut(word: &str) -> Option<String> {
    let mut after = None;
    word.char_indices().rev().find_map(|(at, c)| {
        let next = after.replace(c);
        let (vowel, length) = match (UMLAUTS.iter().find(|pair| pair.0 == c || pair.1 == c)?, next) {
            (&(vowel, umlaut), _) if c == umlaut => (vowel, c.len_utf8()),
            (_, Some(mark @ ('e' | 'E' | DIAERESIS))) if !word[..at].ends_with(['a', 'e']) => (c, 1 + mark.len_utf8()),
            _ => return None,
        };
        Some(format!("{}{vowel}{}", &word[..at], &word[at + length..]))
    })
}

/// Where a key has an `ae`, `oe` or `ue` that is likely to stand for an umlaut, unlike those of `Bauer` and `Quelle`.
fn umlaut_digraphs(key: &str) -> impl Iterator<Item = usize> {
    let bytes = key.as_bytes();
    (1..bytes.len()).map(|second| second - 1).filter(move |&at| match &bytes[at..at + 2] {
        b"ae" | b"oe" => true,
        b"ue" => !key[..at].ends_with(['a', 'e', 'q']),
        _ => false,
    })
}

/// What a key leaves out of a word's spelling: which of its `ae`, `oe`, `ue` and `ss` are `ä`, `ö`, `ü` and `ß`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Spelling(u8);

impl Spelling {
    /// `None` where the word cannot be had back from its key, as with an accent.
    pub fn of(word: &str, key: &str) -> Option<Self> {
        let word = word.to_lowercase();
        (0..16).map(Self).find(|spelling| spelling.of_key(key) == word)
    }

    /// The word in lower case.
    pub fn of_key(self, key: &str) -> String {
        let mut word = key.to_owned();
        let mut choices = self.0;
        for at in (1..key.len()).rev().map(|second| second - 1) {
            let letter = match word.get(at..at + 2) {
                Some("ae") => "ä",
                Some("oe") => "ö",
                Some("ue") => "ü",
                Some("ss") => "ß",
                _ => continue,
            };
            if choices & 1 == 1 {
                word.replace_range(at..at + 2, letter);
            }
            choices >>= 1;
        }
        word
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grammar::Key;

    #[test]
    fn umlauts_come_and_go_in_every_spelling() {
        for (style, plain, umlauted) in [
            (Umlauts::Composed, "Haus", "Häus"),
            (Umlauts::Composed, "ARZT", "ÄRZT"),
            (Umlauts::Decomposed, "Mutter", "Mu\u{308}tter"),
            (Umlauts::SpelledOut, "kraut", "kraeut"),
            (Umlauts::SpelledOut, "BUCH", "BUECH"),
        ] {
            assert_eq!(style.add_to(plain).as_deref(), Some(umlauted));
            assert_eq!(remove_umlaut(umlauted).as_deref(), Some(plain));
        }
        assert_eq!(Umlauts::Composed.add_to("Gerät"), None);
    }

    #[test]
    fn a_key_and_a_spelling_give_the_word_back() {
        for word in ["maßstäbe", "steuererklärung", "flussstraße", "poesie"] {
            let key = Key::of(word).unwrap();
            assert_eq!(Spelling::of(word, key.as_str()).unwrap().of_key(key.as_str()), word);
        }
        assert_eq!(Spelling::of("café", "cafe"), None);
    }
}
