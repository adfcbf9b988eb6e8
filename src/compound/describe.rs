//! What is known about a compound, for a reader.

use super::judge::POSSIBLE;
use super::lattice::{Edge, can_head};
use super::split::reading_of;
use super::{Analyzer, Split};
use crate::grammar::spelling::{Umlauts, capitalize, is_capitalized, plain_lowercase};
use crate::grammar::{Class, Gender, Genders, Key, Link};
use crate::lexicon::{Modifier, Traits, Word};

/// A link that this share of a family has makes an accepted form of any of its compounds.
const ACCEPTED_SHARE: f32 = 0.25;

/// What is known about a compound.
#[derive(Debug, Clone)]
pub struct Description {
    pub split: Split,
    /// Empty for an adjective.
    pub genders: Vec<Gender>,
    /// Other accepted forms of the same word.
    pub variants: Vec<String>,
    /// Known compounds in which the modifier takes the same link.
    pub examples: Vec<String>,
}

impl Analyzer {
    /// `None` for a word that is no compound.
    pub fn describe(&self, word: &str) -> Option<Description> {
        let split = self.split(word)?;
        let genders = if is_capitalized(&split.head) { self.genders(word).each().collect() } else { Vec::new() };
        let mut description = Description { split, genders, variants: Vec::new(), examples: Vec::new() };
        let Some((key, reading)) =
            Key::of(word).and_then(|key| reading_of(&self.lexicon, word, &key).map(|reading| (key, reading)))
        else {
            return Some(description);
        };
        for edge in reading.modifiers.iter().filter(|edge| edge.class() != Class::Prefix) {
            let form = &word[Key::span_in(word, edge.start..edge.end)];
            description.examples.extend(self.examples(&edge.modifier, edge.link, form, &key));
            description.variants.extend(self.variants(word, &key, edge));
        }
        Some(description)
    }

    /// Those of its own entry, or else those that its head usually gives a compound.
    pub(super) fn genders(&self, noun: &str) -> Genders {
        let Some(key) = noun.rsplit('-').next().and_then(Key::of) else { return Genders::empty() };
        let head = reading_of(&self.lexicon, noun, &key).map(|reading| reading.head);
        let is_trusted = |known: &Word| known.is(Traits::NOUN) && head.is_none_or(|head| can_head(known, &head));
        self.lexicon.word(key.as_str()).filter(is_trusted).or(head).unwrap_or_default().usual_genders
    }

    /// Frequent compounds, other than `except`, that start with `form`: a modifier with this link.
    pub fn examples(&self, modifier: &Modifier, link: Link, form: &str, except: &Key) -> Vec<String> {
        let family = self.lexicon.family(modifier);
        let heads = family.branch(link).into_iter().flat_map(|branch| branch.example_heads.split_whitespace());
        let examples = heads.map(|head| capitalize(&plain_lowercase(form)) + head);
        // Mining also counts `zugreifen` for `Zug`, in which no reader sees those parts.
        let is_example = |key: Key| {
            key.as_str() != except.as_str()
                && self.lexicon.word(key.as_str()).is_none_or(|word| word.is(Traits::COMPOUND))
        };
        examples.filter(|example| Key::of(example).is_some_and(is_example)).collect()
    }

    fn variants(&self, word: &str, key: &Key, edge: &Edge) -> Vec<String> {
        let span = Key::span_in(word, edge.start..edge.end);
        let family = self.lexicon.family(&edge.modifier);
        let shares = family.members().shares();
        let known = |key: &Key| self.lexicon.word(key.as_str());
        let variant = |link: Link| {
            let form = link.apply_as_typed(&edge.link.undo(&word[span.clone()])?, Umlauts::of(word))?;
            let variant = [&word[..span.start], &form, &word[span.end..]].concat();
            let is_accepted = match (known(key), known(&Key::of(&variant)?)) {
                (own, Some(other)) => !own.unwrap_or(other).is(Traits::DISTINCT) && !other.is(Traits::DISTINCT),
                (None, None) => shares[link] >= ACCEPTED_SHARE && self.judge(&variant).probability() < POSSIBLE,
                (Some(_), None) => false,
            };
            is_accepted.then_some(variant)
        };
        family.branches.iter().map(|branch| branch.link).filter(|&link| link != edge.link).filter_map(variant).collect()
    }
}
