//! A word's parts, down to the simple ones.

use std::fmt;

use super::Analyzer;
use super::lattice::{ESTABLISHED_COST, Edge, Lattice, Reading, SHORTEST_PART, can_head, unknown_cost};
use super::parts::whole_modifier;
use crate::grammar::spelling::{capitalize, is_capitalized, plain_lowercase};
use crate::grammar::{Class, Key, Link};
use crate::lexicon::{FirstPart, Lexicon, Traits, Word};

/// A prefix is so cheap that a reading with whole words may cost this much more, and still be the right one.
const PREFIX_ALLOWANCE: f32 = 2.5;
/// What it costs to take a listed gender for a mistake.
const WRONG_GENDER_COST: f32 = 2.5;
/// Rarer or shorter names, and rarer first parts, turn up in other names by chance.
const FAMILIAR_NAME_ZIPF: f32 = 3.4;
const SHORTEST_NAME: usize = 5;
const COMMON_MODIFIER_COST: f32 = 3.6;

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
        let head = &word[Key::span_in(word, start..key.len())];
        split.head = cased(head, is_noun(&reading.head, is_capitalized(word)));
        split
    }
}

/// Where a head is a noun and an adjective too, the case of the word decides: `Sommerfest`, `wetterfest`.
pub(super) fn is_noun(head: &Word, is_capitalized: bool) -> bool {
    let may_be_noun = head.makes_noun() || head.is(Traits::NOUN) && head.ending.is_none();
    may_be_noun && (is_capitalized || !head.is(Traits::ADJECTIVE))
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

impl Lattice {
    /// The readings with a noun or an adjective as their head, which agrees with the word if that is `known`.
    pub fn of_compound(lexicon: &Lexicon, key: &Key, known: Option<&Word>) -> Self {
        // In a noun, `Ende` and `Haft` are no suffixes of adjectives.
        let is_noun_after_all = |head: &Word| {
            head.traits.contains(Traits::NOUN | Traits::ADJECTIVE)
                && known.is_some_and(|word| !word.is(Traits::ADJECTIVE))
        };
        Self::with_heads(lexicon, key, |head| {
            (head.is_true_head() || is_noun_after_all(head)) && known.is_none_or(|word| can_head(word, head))
        })
    }

    /// Where the best reading is a prefix and a word, the one in which the prefix belongs to a first noun:
    /// `Umlauf|bahn` for `Um|laufbahn`.
    pub fn past_prefix(&self) -> Option<Reading> {
        let best = self.best().filter(|best| !best.has_parts())?;
        let goes_past = |first: Edge| first.class() == Class::Noun && first.end >= best.head_start + SHORTEST_PART;
        let mut readings = self.readings().into_iter().take_while(|other| other.cost < best.cost + PREFIX_ALLOWANCE);
        readings.find(|other| matches!(other.modifiers[..], [first] if goes_past(first)))
    }

    /// The best reading that starts so.
    pub fn starting_with(&self, first: FirstPart) -> Option<Reading> {
        self.readings().into_iter().find(|reading| reading.first_part() == first)
    }
}

impl Reading {
    /// Of the reading of a whole word.
    pub fn first_part(&self) -> FirstPart {
        let first = self.modifiers[0];
        FirstPart { end: first.end as u8, class: first.class(), link: first.link }
    }

    /// Whether more than prefixes stand before its head.
    pub fn has_parts(&self) -> bool {
        self.modifiers.iter().any(|edge| edge.class() != Class::Prefix)
    }
}

/// The best reading of a compound; none for any other word.
pub fn reading(lexicon: &Lexicon, key: &Key) -> Option<Reading> {
    let known = lexicon.word(key.as_str());
    if known.is_some_and(|word| !word.is(Traits::COMPOUND)) {
        return None;
    }
    let lattice = Lattice::of_compound(lexicon, key, known.as_ref());
    let mut reading = known.and_then(|word| lattice.starting_with(word.first_part?)).or_else(|| lattice.best())?;
    // `Arbeitslose` has no `Los` in it, and `Erfolgreich` is an adjective at the start of a sentence too.
    let is_inflected = |word: Word| !word.ending.is_none() || key.as_str().ends_with('e');
    let is_adjective = |word: Word| word.is(Traits::ADJECTIVE) && (!word.is(Traits::NOUN) || is_inflected(word));
    if reading.head.is(Traits::ADJECTIVE) && known.is_some_and(is_adjective) {
        reading.head.traits.remove(Traits::NOUN | Traits::NAME);
    }
    // `Menschenrechten` ends in the noun, however much commoner the adjective is.
    if reading.head.is(Traits::NOUN) && known.is_some_and(|word| !word.is(Traits::ADJECTIVE)) {
        reading.head.traits.remove(Traits::ADJECTIVE | Traits::LOWER_CASE | Traits::SUFFIX);
    }
    // A wrong link does not make it less of a compound.
    let cost = reading.cost - reading.modifiers.iter().map(|edge| (edge.link_cost - 1.0).max(0.0)).sum::<f32>();
    (reading.has_parts() && (known.is_some() || cost < unknown_cost(key.len()))).then_some(reading)
}

/// Like [`reading`], for a reader. A known form has the parts of its lemma, though `Habern` in `Liebhabern` is no word.
pub(super) fn reading_of(lexicon: &Lexicon, word: &str, key: &Key) -> Option<Reading> {
    let Some(known) = lexicon.word(key.as_str()) else {
        return reading(lexicon, key).or_else(|| is_capitalized(word).then(|| reading_of_new_noun(lexicon, key))?);
    };
    let of_lemma = lemma_of(lexicon, word, key, &known).and_then(|lemma| {
        reading(lexicon, &lemma).filter(|reading| key.as_str().starts_with(&lemma.as_str()[..reading.head_start]))
    });
    let own = reading(lexicon, key);
    let reading = match (own, of_lemma) {
        (Some(own), Some(of_lemma)) if own.head_start == of_lemma.head_start => Some(own),
        (own, of_lemma) => of_lemma.or(own).or_else(|| reading_of_name(lexicon, key, &known)),
    }?;
    Some(reading_against_gender(lexicon, key, &known, &reading).unwrap_or(reading))
}

/// A far better reading than the one that the listed gender forces. The lists took some genders from a wrong cut:
/// `der Prüfung|samt`.
fn reading_against_gender(lexicon: &Lexicon, key: &Key, known: &Word, forced: &Reading) -> Option<Reading> {
    forced.modifiers.iter().any(|edge| edge.link_cost > ESTABLISHED_COST).then_some(())?;
    let is_other_noun = |head: &Word| known.is(Traits::NOUN) && head.is(Traits::NOUN) && !can_head(known, head);
    let free = Lattice::with_heads(lexicon, key, is_other_noun).best()?;
    (free.has_parts() && free.cost + WRONG_GENDER_COST < forced.cost).then_some(free)
}

/// A common first part and a better known name: `Westeuropa`. No name is a head to the lexicon.
fn reading_of_name(lexicon: &Lexicon, key: &Key, known: &Word) -> Option<Reading> {
    let is_name = |word: &Word| word.is(Traits::NAME) && !word.is_true_head();
    is_name(known).then_some(())?;
    let is_better_known = |head: &Word| is_name(head) && head.zipf.get() >= known.zipf.get().max(FAMILIAR_NAME_ZIPF);
    let reading = Lattice::with_heads(lexicon, key, is_better_known).best()?;
    let [first] = reading.modifiers[..] else { return None };
    let is_common = first.class() != Class::Prefix && first.cost() < COMMON_MODIFIER_COST;
    (is_common && key.len() - reading.head_start >= SHORTEST_NAME).then_some(reading)
}

/// Of an inflected word.
fn lemma_of(lexicon: &Lexicon, word: &str, key: &Key, known: &Word) -> Option<Key> {
    // `notfalls` only looks like a form of `Notfall`.
    (is_capitalized(word) || known.is(Traits::ADJECTIVE)).then_some(())?;
    let lemma = known.ending.lemma_of(key.as_str());
    // The tables give `sehenswerte` as a noun, whose lemma has the ending.
    let is_adjective = |stem: &&str| lexicon.word(stem).is_some_and(|stem| stem.is(Traits::ADJECTIVE));
    let adjective = lemma.strip_suffix('e').filter(|_| known.is(Traits::ADJECTIVE) && !is_capitalized(word));
    Key::of(adjective.filter(is_adjective).unwrap_or(&lemma)).filter(|lemma| lemma.as_str() != key.as_str())
}

/// Only its capital shows that `Projektende` does not end in a suffix.
fn reading_of_new_noun(lexicon: &Lexicon, key: &Key) -> Option<Reading> {
    let lattice = Lattice::of_compound(lexicon, key, Some(&Word { traits: Traits::NOUN, ..Word::default() }));
    let mut reading = lattice.past_prefix().or_else(|| lattice.best())?;
    reading.head.traits &= Traits::NOUN;
    let is_after_noun = reading.modifiers.last()?.class() == Class::Noun;
    (is_after_noun && reading.cost < unknown_cost(key.len())).then_some(reading)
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
        // Any infinitive is a noun as well, but `zugreifen` has no parts.
        let is_verb = |known: Word| known.is(Traits::VERB) && !known.is(Traits::ADJECTIVE);
        if !is_capitalized(word) && self.lexicon.word(key.as_str()).is_some_and(is_verb) {
            return None;
        }
        Some(Split::of_reading(word, &key, &reading_of(&self.lexicon, word, &key)?))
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
