//! Turning a phrase into the parts of a compound: `Haus für Hunde` into `Hund` and `Haus`.

use super::error::JoinError;
use super::hyphens::needs_hyphen;
use super::lemma::Lemma;
use crate::compound::parts::whole_modifier;
use crate::grammar::spelling::{is_capitalized, plain_lowercase, uncapitalize};
use crate::grammar::{Cells, Class, Key};
use crate::lexicon::{Lexicon, Traits};

/// Words that only say that the next noun narrows down the one before.
const CONNECTORS: [&str; 33] = [
    "am", "an", "auf", "aus", "bei", "beim", "das", "dem", "den", "der", "des", "die", "durch", "ein", "eine", "einem",
    "einen", "einer", "eines", "für", "fuer", "fürs", "gegen", "im", "in", "mit", "nach", "über", "vom", "von", "zu",
    "zum", "zur",
];
/// Words whose meaning a compound would lose.
const MEANINGFUL: [&str; 9] = ["und", "oder", "ohne", "statt", "trotz", "nicht", "kein", "als", "wie"];
const ARTICLES: [&str; 5] = ["der", "die", "das", "ein", "eine"];

/// The words themselves if they are no phrase; else its nouns, the head last.
pub fn parts(lexicon: &Lexicon, words: Vec<String>) -> Result<Vec<String>, JoinError> {
    let is_among =
        |word: &String, list: &[&str]| !is_capitalized(word) && list.contains(&plain_lowercase(word).as_str());
    let inner = words.get(1..words.len().saturating_sub(1)).unwrap_or_default();
    let unsupported = |word: &String| JoinError::UnsupportedPhrase(word.clone());
    if let Some(word) = inner.iter().find(|word| is_among(word, &MEANINGFUL)) {
        return Err(unsupported(word));
    }
    if !inner.iter().any(|word| is_among(word, &CONNECTORS)) {
        let stray = words.iter().enumerate().find(|&(at, word)| is_stray(lexicon, word, at + 1 == words.len()));
        return stray.filter(|_| words.len() > 1).map(|(_, word)| unsupported(word)).map_or(Ok(words), Err);
    }
    let has_article = ARTICLES.contains(&words[0].to_lowercase().as_str());
    let groups =
        words[usize::from(has_article)..].split(|word| is_among(word, &CONNECTORS)).filter(|group| !group.is_empty());
    let mut nouns = Vec::new();
    for group in groups {
        let [noun] = group else {
            return Err(unsupported(group.iter().find(|word| !is_capitalized(word)).unwrap_or(&group[0])));
        };
        let key = Key::of(noun);
        let word = key.as_ref().and_then(|key| lexicon.word(key.as_str()));
        if word.is_some_and(|word| !word.is(Traits::NOUN | Traits::NAME)) && !is_capitalized(noun) {
            return Err(unsupported(noun));
        }
        let is_purpose = words.windows(2).any(|pair| pair[0] == "zum" && pair[1] == *noun);
        nouns.push(match key.filter(|_| !nouns.is_empty()) {
            Some(key) => modifier(lexicon, noun, &key, is_purpose),
            None => noun.clone(),
        });
    }
    nouns.reverse();
    Ok(nouns)
}

/// Whether this is one of the small words of a sentence, which is no part of compounds: `weil`, `der`, `ist`.
fn is_stray(lexicon: &Lexicon, word: &str, is_head: bool) -> bool {
    let Some(key) = Key::of(word).filter(|_| !needs_hyphen(word)) else { return false };
    let Some(known) =
        lexicon.word(key.as_str()).filter(|known| known.is(Traits::LOWER_CASE) && known.zipf.get() >= 5.0)
    else {
        return false;
    };
    if ARTICLES[..3].contains(&key.as_str()) {
        return true;
    }
    if is_head {
        return !(known.is(Traits::ADJECTIVE) || known.is(Traits::NOUN) && is_capitalized(word));
    }
    Lemma::listed(lexicon, key.as_str(), false).is_none_or(|lemma| lemma.modifier.cost.get() > 4.4)
        && !known.is(Traits::ADJECTIVE)
        && lexicon.modifier(key.as_str(), Class::Verb).is_none()
}

/// A noun of the phrase, without the inflection that the phrase gave it.
fn modifier(lexicon: &Lexicon, noun: &str, key: &Key, is_purpose: bool) -> String {
    if is_purpose && lexicon.modifier(key.as_str(), Class::Verb).is_some() {
        return uncapitalize(noun);
    }
    let Some(word) = lexicon.word(key.as_str()).filter(|word| word.is(Traits::NOUN)) else { return noun.to_owned() };
    // A plural that is also the usual form in compounds says more than its lemma: `Haus für Gäste`.
    let is_usual_plural = word.cells.contains(Cells::NOMINATIVE_PLURAL)
        && whole_modifier(lexicon, key).is_some_and(|edge| edge.link_cost < 1.0);
    if is_usual_plural { noun.to_owned() } else { word.ending.lemma_of(noun) }
}
