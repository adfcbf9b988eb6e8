//! Turning a phrase into the parts of a compound: `Haus für Hunde` into `Hund` and `Haus`.

use super::join::JoinError;
use super::parts::whole_modifier;
use crate::grammar::spelling::{is_capitalized, plain_lowercase, uncapitalize};
use crate::grammar::{Cells, Class, Key};
use crate::lexicon::{Lexicon, Traits};

/// Words that only say that the next noun narrows down the one before.
const CONNECTORS: [&str; 32] = [
    "am", "an", "auf", "aus", "bei", "beim", "das", "dem", "den", "der", "des", "die", "durch", "ein", "eine", "einem",
    "einen", "einer", "eines", "für", "fuer", "fürs", "gegen", "im", "in", "mit", "nach", "über", "vom", "von", "zum",
    "zur",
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
        let dangling = words.last().filter(|word| words.len() > 1 && is_among(word, &CONNECTORS));
        return dangling.map(unsupported).map_or(Ok(words), Err);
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
