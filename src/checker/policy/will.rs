//! The signs that a writer wants a spelling as it is.

use super::place::Place;
use crate::prose::WordList;
use crate::prose::words::is_hyphen;

const SIC_REACH: usize = 300;

/// Whether `[sic]`, `(sic!)` or `[!]` follows in the same sentence, or right after it.
pub(super) fn is_marked_sic(place: &Place<'_>) -> bool {
    let after = place.source(SIC_REACH)[1];
    let mut is_sentence_over = false;
    for token in after.split_whitespace() {
        let has_sic = token.split(|c: char| !c.is_alphabetic()).any(|word| word.eq_ignore_ascii_case("sic"));
        if has_sic || ["[!]", "(!)", "[so!]"].iter().any(|mark| token.contains(mark)) {
            return true;
        }
        if is_sentence_over {
            break;
        }
        is_sentence_over = token.trim_end_matches(['"', '“', '”', '«', '»', ')']).ends_with(['.', '!', '?']);
    }
    false
}

/// Whether the change is to a hyphenated word with an accepted part, or would not leave accepted words as they are.
pub(super) fn touches_accepted(accepted: &WordList, text: &str, suggestion: &str) -> bool {
    if accepted.is_empty() {
        return false;
    }
    let words: Vec<_> = text.split_whitespace().collect();
    let mut parts = text.split(|c: char| c.is_whitespace() || is_hyphen(c)).filter(|part| accepted.contains(part));
    if words.len() == 1 {
        return parts.next().is_some();
    }
    let mut phrases = (2..words.len()).flat_map(|length| words.windows(length));
    parts.any(|part| !suggestion.to_lowercase().contains(&part.to_lowercase()))
        || phrases.any(|phrase| accepted.contains(&phrase.join(" ")))
}
