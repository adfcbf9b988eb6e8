//! A word's parts, down to the simple ones.

use std::fmt;

use super::Analyzer;
use super::lattice::{Edge, Lattice, Reading, can_head, unknown_cost};
use super::parts::whole_modifier;
use crate::grammar::spelling::{capitalize, plain_lowercase};
use crate::grammar::{Class, Key, Link};
use crate::lexicon::{Lexicon, Traits, Word};

/// A modifier's lemma, and its link.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Part {
    pub lemma: String,
    pub link: Link,
}

/// A word's parts. Prints as `Arbeit +s Zimmer`, `Haus + Tür`, `Schule -e Buch` or `Buch +¨er Regal`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Split {
    pub modifiers: Vec<Part>,
    /// Inflected as in the word.
    pub head: String,
}

impl fmt::Display for Split {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.modifiers.iter().try_for_each(|part| write!(f, "{} {} ", part.lemma, part.link))?;
        f.write_str(&self.head)
    }
}

impl Split {
    /// One reading of a word, with its parts left whole.
    pub(super) fn of_reading(word: &str, key: &Key, reading: &Reading) -> Self {
        let mut split = Self { modifiers: Vec::new(), head: String::new() };
        let mut start = 0;
        // A prefix stays with the part that follows it.
        for edge in reading.modifiers.iter().filter(|edge| edge.class() != Class::Prefix) {
            split.modifiers.push(Part::of(&word[Key::span_in(word, start..edge.end)], edge.link, edge.class()));
            start = edge.end;
        }
        let is_adjective = reading.head.is(Traits::ADJECTIVE) && word.starts_with(char::is_lowercase);
        split.head = cased(&word[Key::span_in(word, start..key.len())], reading.head.makes_noun() && !is_adjective);
        split
    }
}

impl Part {
    pub(crate) fn of(form: &str, link: Link, class: Class) -> Self {
        let form = plain_lowercase(form);
        Self { lemma: cased(&link.undo(&form).unwrap_or(form), class.is_capitalized()), link }
    }
}

fn cased(word: &str, is_capitalized: bool) -> String {
    let word = plain_lowercase(word);
    if is_capitalized { capitalize(&word) } else { word }
}

/// The best reading of a compound; none for any other word.
pub fn reading(lexicon: &Lexicon, key: &Key) -> Option<Reading> {
    let known = lexicon.word(key.as_str());
    if known.is_some_and(|word| !word.is(Traits::COMPOUND)) {
        return None;
    }
    let fits = |head: &Word| head.is_true_head() && known.is_none_or(|word| can_head(&word, head));
    let mut reading = Lattice::with_heads(lexicon, key, fits).best()?;
    if known.is_some_and(|word| !word.makes_noun()) {
        reading.head.traits |= Traits::LOWER_CASE;
    }
    // A wrong link does not make it less of a compound.
    let cost = reading.cost - reading.modifiers.iter().map(|edge| (edge.link_cost - 1.0).max(0.0)).sum::<f32>();
    let has_parts = reading.modifiers.iter().any(|edge| edge.class() != Class::Prefix);
    (has_parts && (known.is_some() || cost < unknown_cost(key.len()))).then_some(reading)
}

impl Analyzer {
    /// `None` for a word that is no compound. A wrong link is shown as it was written.
    pub fn split(&self, word: &str) -> Option<Split> {
        let segments: Vec<_> = word.split('-').collect();
        let (last, before) = segments.split_last().filter(|_| segments.iter().all(|segment| !segment.is_empty()))?;
        let mut split = Split { modifiers: Vec::new(), head: (*last).to_owned() };
        for segment in before {
            let edge = Key::of(segment).and_then(|key| whole_modifier(&self.lexicon, &key));
            let as_typed = || Part { lemma: (*segment).to_owned(), link: Link::None };
            let linked = edge.filter(|edge| edge.link != Link::None);
            self.push_parts(
                &mut split.modifiers,
                linked.map_or_else(as_typed, |edge: Edge| Part::of(segment, edge.link, edge.class())),
            );
        }
        while let Some(Split { modifiers, head }) = self.split_once(&split.head) {
            modifiers.into_iter().for_each(|part| self.push_parts(&mut split.modifiers, part));
            split.head = head;
        }
        (!split.modifiers.is_empty()).then_some(split)
    }

    fn split_once(&self, word: &str) -> Option<Split> {
        let key = Key::of(word)?;
        Some(Split::of_reading(word, &key, &reading(&self.lexicon, &key)?))
    }

    fn push_parts(&self, parts: &mut Vec<Part>, part: Part) {
        // Only nouns: the parts of a verb are particles.
        match self.split_once(&part.lemma).filter(|_| part.lemma.starts_with(char::is_uppercase)) {
            Some(Split { modifiers, head }) => {
                modifiers
                    .into_iter()
                    .chain([Part { lemma: head, ..part }])
                    .for_each(|part| self.push_parts(parts, part));
            }
            None => parts.push(part),
        }
    }
}
