//! What the words before two nouns show about them.

use std::ops::Range;

use super::agreement::{Determiner, Slots};
use crate::grammar::Key;
use crate::grammar::spelling::is_capitalized;
use crate::lexicon::{Lexicon, Traits};
use crate::prose::words::{is_space, words_before};

const REACH: usize = 160;
const MOST_ADJECTIVES: usize = 3;
const PREPOSITIONS: [&str; 22] = [
    "an", "auf", "aus", "bei", "durch", "fuer", "gegen", "hinter", "in", "mit", "nach", "neben", "ohne", "seit",
    "ueber", "um", "unter", "von", "vor", "wegen", "zu", "zwischen",
];
const SUBJECTS: [&str; 6] = ["ich", "du", "er", "wir", "man", "sie"];
/// Verbs that take two accusatives: `Sie lässt die Kinder Bücher lesen`.
const DOUBLE_OBJECT_STEMS: [&str; 10] =
    ["lass", "laess", "liess", "nenn", "nannt", "lehr", "kost", "sah", "sieh", "hoer"];

/// The article and adjectives before a noun.
#[derive(Debug, Clone, Copy)]
pub struct Opening {
    /// The nouns that they can belong to.
    pub slots: Slots,
    /// Whether they surely belong to a noun after them.
    pub is_reliable: bool,
    pub has_preposition: bool,
    /// Whether they start the sentence, where only one phrase may stand before the verb.
    pub starts_sentence: bool,
    /// Whether the clause has its subject already, and a verb with one object.
    pub follows_subject: bool,
}

struct Before {
    key: Key,
    is_capitalized: bool,
}

impl Opening {
    /// Of the noun that starts at `start`, if it has one.
    pub fn before(lexicon: &Lexicon, prose: &str, start: usize) -> Option<Self> {
        if !may_end_in_opening(lexicon, &prose[..start]) {
            return None;
        }
        let (clause, boundary) = clause_before(prose, start);
        let starts_sentence = |length: usize| length == clause.len() && boundary.contains(['.', '!', '?', '\n']);
        let is_after_comma = |length: usize| length == clause.len() && boundary.contains([',', '(', '–']);
        let is_preposition = |at: usize| clause.get(at).is_some_and(|word| PREPOSITIONS.contains(&word.key.as_str()));
        let determiner = |at: usize| {
            let is_relative = is_after_comma(at + 1) || is_preposition(at + 1) && is_after_comma(at + 2);
            Determiner::of(clause.get(at)?.key.as_str(), is_relative)
        };
        let is_adjective = |&at: &usize| {
            let word = lexicon.word(clause[at].key.as_str());
            let is_inflected = is_inflected_adjective(lexicon, clause[at].key.as_str());
            let may_be_verb = word.is_some_and(|word| word.is(Traits::VERB))
                && determiner(at + 1).is_none()
                && !is_preposition(at + 1);
            is_inflected
                && !may_be_verb
                && determiner(at).is_none()
                && (!clause[at].is_capitalized || starts_sentence(at + 1))
        };
        let adjectives = (0..clause.len().min(MOST_ADJECTIVES)).take_while(is_adjective).count();
        let determiner = determiner(adjectives);
        let declined =
            clause[..adjectives].iter().map(|word| Slots::of_adjective(word.key.as_str(), determiner.is_some()));
        let slots = declined.fold(determiner.map_or(Slots::ALL, |determiner| determiner.slots), |all, one| all & one);
        let length = adjectives + usize::from(determiner.is_some());
        let rest = &clause[length..];
        let has_subject = rest.iter().any(|word| SUBJECTS.contains(&word.key.as_str()))
            || matches!(rest, [verb, first] if verb.key.as_str() == "ist" && ["das", "dies", "es"].contains(&first.key.as_str()));
        let has_two_objects =
            rest.iter().any(|word| DOUBLE_OBJECT_STEMS.iter().any(|stem| word.key.as_str().starts_with(stem)));
        (length > 0 && slots.any()).then(|| Self {
            slots,
            is_reliable: determiner
                .is_some_and(|determiner| adjectives > 0 || !determiner.may_stand_alone || starts_sentence(1)),
            has_preposition: is_preposition(length) || determiner.is_some_and(|determiner| determiner.is_contracted),
            starts_sentence: starts_sentence(length + usize::from(is_preposition(length))),
            follows_subject: has_subject && !has_two_objects,
        })
    }
}

/// A quick test, which most text fails.
pub fn may_end_in_opening(lexicon: &Lexicon, text: &str) -> bool {
    let text = text.trim_end();
    let is_opener =
        |key: Key| Determiner::of(key.as_str(), false).is_some() || is_inflected_adjective(lexicon, key.as_str());
    let last_word = || {
        let length = text.bytes().rev().take(REACH).take_while(u8::is_ascii_alphabetic).count();
        let (before, word) = text.split_at(text.len() - length);
        before.ends_with(' ').then(|| Key::of(word))?
    };
    // Every article and every inflected adjective ends so.
    text.ends_with(['e', 'm', 'n', 'r', 's']) && last_word().is_none_or(is_opener)
}

/// Also where the form is a noun's lemma too: `Große`, `Nationale`.
pub fn is_inflected_adjective(lexicon: &Lexicon, key: &str) -> bool {
    let is_adjective = |key: &str| lexicon.word(key).filter(|word| word.is(Traits::ADJECTIVE));
    let has_stem =
        || ["e", "er", "es", "en", "em"].iter().any(|end| key.strip_suffix(end).and_then(is_adjective).is_some());
    is_adjective(key).is_some_and(|word| !word.ending.is_none() || has_stem())
}

/// The words before `end`, nearest first, back to the last punctuation; and that punctuation.
fn clause_before(prose: &str, mut end: usize) -> (Vec<Before>, &str) {
    let mut clause = Vec::new();
    let is_near_start = end <= REACH;
    for Range { start, end: word_end } in words_before(prose, end, REACH) {
        let (word, gap) = (&prose[start..word_end], &prose[word_end..end]);
        // A line end before a capital may be the end of a heading, and so of a sentence.
        if !is_space(gap) || gap != " " && clause.last().is_some_and(|next: &Before| next.is_capitalized) {
            return (clause, gap);
        }
        clause.push(Before { key: Key::of(word).unwrap_or_default(), is_capitalized: is_capitalized(word) });
        end = start;
    }
    (clause, if is_near_start { "." } else { "" })
}
