//! Finding the lemma of a part that was typed for joining.

use crate::compound::joint::Left;
use crate::compound::lattice::unknown_nouns;
use crate::compound::split::reading;
use crate::grammar::{Class, Key, Link};
use crate::lexicon::{Lexicon, Modifier};

/// People capitalize a first part as it will stand in the compound, whatever its class.
const OTHER_CASE_COST: f32 = 2.0;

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
