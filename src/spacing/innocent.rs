//! Two words that are right side by side, of kinds that the corpus has too few of for the network to learn them.

use std::sync::LazyLock;

use rustc_hash::FxHashSet;

use super::observe::{Observed, Observer};
use crate::grammar::spelling::{is_all_caps, is_capitalized};
use crate::grammar::{Cells, Key};
use crate::lexicon::Traits;
use crate::prose::Genre;
use crate::prose::tokens::Token;

const LONGEST_ABBREVIATION: usize = 5;
/// A shorter word does not read as a compound at first sight.
const SHORTEST_COMPOUND: usize = 10;

static NAMED_THINGS: LazyLock<FxHashSet<Key>> = LazyLock::new(|| {
    include_str!("named_things.txt").lines().filter(|line| !line.starts_with('#')).filter_map(Key::of).collect()
});

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Innocent {
    /// `HINWEIS Sicherung`
    Caption,
    /// `3 Server-Instanzen`
    Count,
    /// `Dialog Drucker`
    NamedThing,
    /// `Hintergrundfarbe Kopfbereich`
    TerseLabel,
}

impl Innocent {
    pub fn of(observer: &Observer<'_>, left: &str, right: &str) -> Option<Self> {
        let last_of = |word| observer.observe(Token::last_of(word));
        let has = |word: &Observed, traits| word.facts.word.is_some_and(|word| word.traits.contains(traits));
        if left.bytes().all(|byte| byte.is_ascii_digit()) {
            let cells = last_of(right).facts.word?.cells;
            return (!cells.is_empty() && !cells.intersects(Cells::SINGULAR)).then_some(Self::Count);
        }
        if is_all_caps(left) {
            let may_be_caption = left.len() > LONGEST_ABBREVIATION && !is_all_caps(right);
            return (may_be_caption && has(&last_of(left), Traits::NOUN | Traits::LISTED)).then_some(Self::Caption);
        }
        let pair = || observer.pair(&last_of(left), &observer.observe(Token::first_of(right)));
        if Key::of(left).is_some_and(|key| NAMED_THINGS.contains(&key)) {
            return (is_capitalized(right) && pair().closed.is_none()).then_some(Self::NamedThing);
        }
        let is_compound = |word| {
            let observed = last_of(word);
            observed.letters().len() >= SHORTEST_COMPOUND && has(&observed, Traits::NOUN | Traits::COMPOUND)
        };
        let is_terse = observer.genre == Genre::Interface && is_compound(left) && is_compound(right);
        (is_terse && pair().closed.is_none()).then_some(Self::TerseLabel)
    }

    pub fn description(self) -> &'static str {
        match self {
            Self::Caption => "the first word may be a caption",
            Self::Count => "the number may count the noun",
            Self::NamedThing => "the second word may be the name of the first",
            Self::TerseLabel => "two compounds may make a terse label",
        }
    }
}
