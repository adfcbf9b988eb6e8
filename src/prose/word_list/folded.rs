//! The form in which listed words are compared.

use unicode_normalization::UnicodeNormalization;

use crate::grammar::Key;
use crate::grammar::spelling::is_silent;
use crate::prose::words::is_hyphen;

/// The endings of nouns and adjectives.
const ENDINGS: [&str; 21] = [
    "", "e", "n", "s", "em", "en", "er", "es", "ns", "se", "ens", "ere", "ern", "nen", "sen", "ses", "erem", "eren",
    "erer", "eres", "ers",
];

/// A word or phrase in the letters of a [`Key`], with its digits and hyphens, and one space between its words.
pub(super) fn fold(text: &str) -> String {
    if let Some(key) = Key::of(text) {
        return key.as_str().to_owned();
    }
    let mut folded = String::with_capacity(text.len());
    for character in text.nfc().filter(|&c| !is_silent(c)) {
        match Key::of(character.encode_utf8(&mut [0; 4])) {
            Some(key) => folded.push_str(key.as_str()),
            None if is_hyphen(character) => folded.push('-'),
            None if !character.is_whitespace() => folded.extend(character.to_lowercase()),
            None if folded.ends_with(' ') => {}
            None => folded.push(' '),
        }
    }
    folded
}

/// A folded word, and what is left of it without any one ending. Two forms of a word have one of these in common.
pub(super) fn bases(folded: &str) -> impl Iterator<Item = &str> {
    // `-se` only follows an s, and `-nen` an n.
    let fits = |base: &str, ending: &str| {
        !["se", "ne"].iter().any(|start| ending.starts_with(start) && !base.ends_with(&start[..1]))
    };
    ENDINGS.iter().filter_map(move |ending| folded.strip_suffix(ending).filter(|base| fits(base, ending)))
}

/// A plural may have an umlaut.
pub(super) fn without_umlauts(folded: &str) -> String {
    let mut is_after_vowel = false;
    let is_kept = |&letter: &char| {
        let is_umlaut = is_after_vowel && letter == 'e';
        is_after_vowel = is_umlaut || matches!(letter, 'a' | 'o' | 'u');
        !is_umlaut
    };
    folded.chars().filter(is_kept).collect()
}
