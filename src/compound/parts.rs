//! Recognising a word that stands alone as a modifier.

use super::joint::Left;
use super::lattice::{Edge, Lattice, unknown_nouns};
use super::split::reading;
use super::suspect::ESTABLISHED_COST;
use crate::grammar::{Class, Key, Link};
use crate::lexicon::{Branch, Lexicon, Modifier};

/// Letters that no lemma ends in, to stand after a modifier in place of its head.
pub const NO_HEAD: &str = "qqq";

/// People capitalize a first part as it will stand in the compound, whatever its class.
const OTHER_CASE_COST: f32 = 2.0;

/// The edges that end where `key` ends, as if a head followed, each with the cost of all that leads up to that head.
pub fn final_edges(lexicon: &Lexicon, key: &Key) -> Vec<(Edge, f32)> {
    let lattice = Lattice::new(lexicon, &key.with(key.len()..key.len(), NO_HEAD));
    let edges = lattice.all_edges().iter().filter(|edge| edge.end == key.len() && edge.class() != Class::Prefix);
    let mut edges: Vec<_> = edges.map(|&edge| (edge, lattice.cost_before(edge.start) + edge.cost())).collect();
    edges.sort_by(|a, b| a.1.total_cmp(&b.1));
    edges
}

/// The likeliest lemma and link that make all of `key`, if that link is a usual one for that lemma.
pub fn whole_modifier(lexicon: &Lexicon, key: &Key) -> Option<Edge> {
    let is_usual = |edge: &Edge| {
        let is_established = |branch: &Branch<'_>| branch.regional || branch.members >= 3 && edge.link_cost < 1.3;
        // Many a noun is also the stem of a verb that makes no compounds: `Arbeit`, `arbeiten`.
        edge.link_cost < ESTABLISHED_COST && edge.class() != Class::Verb
            || lexicon.family(&edge.modifier).branch(edge.link).is_some_and(is_established)
    };
    let mut edges = Vec::new();
    lexicon.each_modifier_at(&[key.as_str(), NO_HEAD].concat(), |end, modifier, link| {
        if end == key.len() && !matches!(modifier.grammar.class, Class::Prefix | Class::Suffix) {
            let edge = |link_cost| Edge { start: 0, end, modifier, link, lemma_cost: modifier.cost.get(), link_cost };
            edges.extend(lexicon.link_cost(&modifier, link, false).map(edge).filter(is_usual));
        }
    });
    edges.into_iter().min_by(|a, b| a.cost().total_cmp(&b.cost()))
}

/// A part that was typed for joining.
#[derive(Debug, Clone, Copy)]
pub struct Lemma {
    /// How many of its letters come before the lemma that the lexicon knows.
    pub earlier: usize,
    pub modifier: Modifier,
}

impl Lemma {
    /// The lemma with this key. Case settles the class where there are several: `Leben` and `leben`.
    pub fn listed(lexicon: &Lexicon, key: &str, is_capitalized: bool) -> Option<Self> {
        let classes = [Class::Noun, Class::Name, Class::Verb, Class::Adjective, Class::Other, Class::Prefix];
        let found = classes.into_iter().filter_map(|class| lexicon.modifier(key, class));
        let cost = |modifier: &Modifier| {
            modifier.cost.get()
                + if modifier.grammar.class.is_capitalized() == is_capitalized { 0.0 } else { OTHER_CASE_COST }
        };
        found.min_by(|a, b| cost(a).total_cmp(&cost(b))).map(|modifier| Self { earlier: 0, modifier })
    }

    /// For a word that is no listed lemma: its last part, else its suffix, else what unknown words do.
    pub fn guessed(lexicon: &Lexicon, key: &Key, is_capitalized: bool) -> Self {
        let letters = key.as_str();
        let by_last_part = reading(lexicon, key).and_then(|reading| {
            let last = Self::listed(lexicon, &letters[reading.head_start..], reading.head.makes_noun())?;
            Some(Self { earlier: reading.head_start, ..last })
        });
        let by_suffix = || unknown_nouns(lexicon, letters).find(|noun| noun.2 == key.len()).map(|noun| noun.1);
        let class = match (is_capitalized, Link::DropEn.fits(letters)) {
            (true, _) => Class::Name,
            (false, true) => Class::Verb,
            (false, false) => Class::Adjective,
        };
        by_last_part.unwrap_or_else(|| {
            let modifier = by_suffix().or_else(|| lexicon.modifier("", class));
            Self { earlier: 0, modifier: modifier.expect("the empty lemma stands for unknown words") }
        })
    }

    pub fn left(self, letters: &str) -> Left<'_> {
        Left { letters, earlier: self.earlier, modifier: self.modifier }
    }
}
