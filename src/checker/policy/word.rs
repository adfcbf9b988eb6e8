//! Innocent readings that only the words around a hit show.

use super::place::Place;
use crate::grammar::Key;
use crate::lexicon::Lexicon;

/// Whether the hit is the end of a longer word that was written apart: `zur Verfügungstellung`, `in Betriebnahme`.
pub(super) fn continues_last_word(lexicon: &Lexicon, place: &Place<'_>) -> bool {
    let last = place.block()[0].split_whitespace().next_back().unwrap_or_default();
    !last.is_empty() && Key::of(&[last, place.text()].concat()).is_some_and(|whole| lexicon.knows(whole.as_str()))
}

/// Whether the correction stands in the same sentence, which then is about the spelling: `nicht W, sondern …`.
pub(super) fn is_set_against(place: &Place<'_>, suggestion: &str) -> bool {
    let ([before, after], ends_sentence) = (place.line(), ['.', '!', '?']);
    let sentence = [before.rsplit(ends_sentence).next(), after.split(ends_sentence).next()];
    sentence.into_iter().flatten().any(|side| side.split(|c: char| !c.is_alphanumeric()).any(|word| word == suggestion))
}
