//! Turning a phrase into the parts of a compound: `Haus für Hunde` into `Hund` and `Haus`.

use super::error::JoinError;
use super::hyphens::needs_hyphen;
use super::lemma::Lemma;
use super::small_words::{Role, role};
use crate::compound::parts::whole_modifier;
use crate::grammar::spelling::{drop_letters, is_capitalized, uncapitalize};
use crate::grammar::{Cells, Class, Key};
use crate::lexicon::{Lexicon, Traits, Word};

/// A lower-case word that is this frequent is one of the small words of a sentence, unless it starts compounds.
const COMMON_ZIPF: f32 = 5.0;
const RARE_MODIFIER_COST: f32 = 4.4;

/// The words themselves if they are no phrase; else its nouns, the head last.
pub fn parts(lexicon: &Lexicon, words: Vec<String>) -> Result<Vec<String>, JoinError> {
    let unsupported = |word: &String| JoinError::UnsupportedPhrase(word.clone());
    // With a capital, a preposition may be the start of a part: `Lohn Neben Kosten`.
    let is_small = |at: usize| !is_capitalized(&words[at]) || !is_known(lexicon, &words[at..(at + 2).min(words.len())]);
    let inner = (1..words.len().saturating_sub(1)).filter(|&at| is_small(at));
    let inner: Vec<_> =
        inner.filter_map(|at| Some((at, role(&words[at]).filter(|&role| role != Role::Numeral)?))).collect();
    if let Some(&(at, _)) = inner.iter().find(|small| small.1 == Role::Meaningful) {
        return Err(unsupported(&words[at]));
    }
    if inner.is_empty() {
        let stray = (0..words.len()).find(|&at| words.len() > 1 && is_stray(lexicon, &words, at));
        return stray.map(|at| unsupported(&words[at])).map_or(Ok(words), Err);
    }
    let has_article = role(&words[0]) == Some(Role::Article);
    let is_connector = |word: &String| inner.iter().any(|&(at, _)| words[at] == *word);
    let groups = words[usize::from(has_article)..].split(is_connector).filter(|group| !group.is_empty());
    let mut nouns = Vec::new();
    for group in groups {
        let [noun] = group else {
            return Err(unsupported(group.iter().find(|word| !is_capitalized(word)).unwrap_or(&group[0])));
        };
        let key = Key::of(noun);
        let word = key.as_ref().and_then(|key| lexicon.word(key.as_str()));
        let is_other = |word: Word| !word.is(Traits::NOUN | Traits::NAME) || word.is(Traits::SUFFIX) && is_common(word);
        // A name takes no first part: `Frankfurt am Main`.
        let is_named = nouns.is_empty() && word.is_some_and(|word| word.is(Traits::NAME) && !word.is(Traits::NOUN));
        if is_named || (word.is_some_and(is_other) || role(noun).is_some()) && !is_capitalized(noun) {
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

fn is_known(lexicon: &Lexicon, parts: &[String]) -> bool {
    let word = Key::of(&parts.concat()).and_then(|key| lexicon.word(key.as_str()));
    word.is_some_and(|word| word.is(Traits::LISTED | Traits::COMPOUND) || word.is_true_head())
}

fn is_common(word: Word) -> bool {
    word.is(Traits::LOWER_CASE) && word.zipf.get() >= COMMON_ZIPF
}

/// Whether a phrase stands before a head, and keeps its small word between hyphens (§ 44, § 50):
/// `Schritt für Schritt Anleitung`, `Otto von Guericke Universität`.
pub fn is_chain(lexicon: &Lexicon, words: &[String]) -> bool {
    let is_name = |word: &String| {
        Key::of(word).and_then(|key| lexicon.word(key.as_str())).is_some_and(|word| word.is(Traits::NAME))
    };
    let [before @ .., small, last, head] = words else { return false };
    let is_repeated = matches!(before, [first] if first == last) && role(small) == Some(Role::Connector);
    let is_person = small == "von" && !before.is_empty() && before.iter().all(is_name);
    (is_repeated || is_person) && before.iter().chain([last, head]).all(|word| is_capitalized(word))
}

/// Whether a word belongs in a sentence, and in no compound: `weil`, `der`, `bellt`, `rotes`.
fn is_stray(lexicon: &Lexicon, words: &[String], at: usize) -> bool {
    let word = &words[at];
    let Some(key) = Key::of(word).filter(|_| !needs_hyphen(word)) else { return false };
    let Some(known) = lexicon.word(key.as_str()) else { return false };
    let is_name = known.is(Traits::NAME | Traits::FOREIGN) && is_capitalized(word);
    let is_common = is_common(known) && !is_name;
    let is_verb_form = known.is(Traits::VERB) && !known.is(Traits::NOUN | Traits::ADJECTIVE) && !is_capitalized(word);
    if at + 1 == words.len() {
        let is_head = known.is(Traits::ADJECTIVE) || known.is(Traits::NOUN) && is_capitalized(word);
        let is_infinitive = lexicon.modifier(key.as_str(), Class::Verb).is_some();
        return (is_common || is_verb_form) && !is_head && !is_infinitive || role(word) == Some(Role::Article);
    }
    match role(word) {
        Some(Role::Numeral) => return false,
        Some(role) if role == Role::Article || !is_capitalized(word) => return !is_known(lexicon, &words[at..at + 2]),
        _ => {}
    }
    let lemma = Lemma::listed(lexicon, key.as_str(), false);
    if known.is(Traits::ADJECTIVE) {
        let is_inflected = !known.ending.is_none() && lemma.is_none() && !known.is(Traits::NOUN);
        return is_inflected && !is_capitalized(word) && plain_adjective(lexicon, word, &words[at + 1]).is_none();
    }
    let is_modifier = |lemma: Lemma| lemma.modifier.cost.get() <= RARE_MODIFIER_COST;
    (is_common || is_verb_form)
        && !lemma.is_some_and(is_modifier)
        && lexicon.modifier(key.as_str(), Class::Verb).is_none()
        && (is_common || whole_modifier(lexicon, &key).is_none())
}

/// An inflected adjective without its ending, where that makes a word: `soziale Politik`, `roter Wein`.
pub fn plain_adjective(lexicon: &Lexicon, word: &str, next: &str) -> Option<String> {
    let key = Key::of(word)?;
    let members =
        |key: &str, class| lexicon.modifier(key, class).map_or(0.0, |lemma| lexicon.family(&lemma).members().total());
    // A noun with a family of its own, such as `Tiefe`, stays a noun.
    let own = members(key.as_str(), Class::Noun) + members(key.as_str(), Class::Adjective);
    if key.as_str().strip_suffix('e').is_some_and(|stem| members(stem, Class::Adjective) > 10.0 * (own + 1.0)) {
        return Some(drop_letters(word, 1).to_owned());
    }
    let known = lexicon.word(key.as_str()).filter(|known| known.is(Traits::ADJECTIVE) && !is_capitalized(word))?;
    let plain = (1..=2).map(|letters| drop_letters(word, letters).to_owned());
    let is_lemma = |plain: &String| Key::of(plain).is_some_and(|key| members(key.as_str(), Class::Adjective) > 0.0);
    plain.filter(is_lemma).find(|plain| {
        let is_lemma_too = known.ending.is_none() && own > 0.0;
        !is_lemma_too && is_known(lexicon, &[plain.clone(), next.to_owned()])
    })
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
