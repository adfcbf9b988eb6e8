//! What speaks for and against one way to cut a known word: its sound, its definition, and how rare its parts are.

use fuge::compound::lattice::{Edge, Reading, unknown_cost};
use fuge::grammar::{Class, Link};
use fuge::lexicon::{Lexicon, Traits};

use super::sound::{Fit, fit};
use crate::dictionary::{Dictionary, Form, affixes, zipf};
use crate::mine::NAME_PERCENT;

/// A part that costs this much is in hardly any other compound.
const OBSCURE_COST: f32 = 5.2;
/// Such a part is there by chance if it is short, and the whole word is this much more frequent, in powers of ten.
const OBSCURE_ZIPFS: f32 = 1.2;
const LONGEST_OBSCURE_PART: usize = 7;
const LONGEST_CHANCE_END: usize = 5;
/// Shorter parts turn up by chance.
const SHORTEST_EVIDENT_PART: usize = 4;
/// How much better than unknown letters a word has to read to be a compound by that alone: a noun, a word that may be a
/// name, and any word, whatever its sound.
const EVIDENT_NOUN: f32 = 1.0;
const EVIDENT_NAME: f32 = 4.0;
const BEYOND_DOUBT: f32 = 6.5;

pub struct Cut<'a> {
    pub dictionary: &'a Dictionary,
    pub lexicon: &'a Lexicon,
    pub form: &'a Form,
    pub reading: &'a Reading,
}

impl Cut<'_> {
    /// Not `Syn|these`. Nor `Arbeits|losigkeit`, which is made from an adjective, and commoner than its head.
    pub fn has_parts(&self) -> bool {
        let (key, head) = (self.key(), self.head());
        let mut adjectives = ["heit", "keit", "igkeit"].into_iter().filter_map(|suffix| key.strip_suffix(suffix));
        let is_derived = adjectives.any(|adjective| self.dictionary.id(adjective, Class::Adjective).is_some())
            && (self.zipf(head) < self.zipf(key) || !self.dictionary.definitions.contains_key(head));
        let is_learned = affixes("learned prefixes").any(|prefix| prefix == &key[..self.first().end]);
        self.reading.has_parts() && !is_derived && !is_learned
    }

    /// Not with a noun or verb that has the letters of a prefix: `Aus|blick`.
    pub fn starts_with_word(&self) -> bool {
        self.dictionary.id(&self.key()[..self.first().end], Class::Prefix).is_none()
    }

    pub fn fit(&self) -> Option<Fit> {
        fit(self.dictionary, self.key(), &self.key()[..self.reading.head_start], self.head())
    }

    /// Whether its parts are so familiar that they need no other witness.
    pub fn is_evident(&self) -> bool {
        let is_familiar = |edge: &Edge| edge.end - edge.start >= SHORTEST_EVIDENT_PART && edge.cost() < OBSCURE_COST;
        let is_noun = self.form.word.is(Traits::NOUN) || self.is_head_named();
        self.lead() > if is_noun { EVIDENT_NOUN } else { EVIDENT_NAME }
            && self.reading.modifiers.iter().all(is_familiar)
            && self.reading.head.head_cost.get() < OBSCURE_COST
            && !self.may_end_by_chance()
            && (self.first().class() == Class::Noun || !self.reading.head.is(Traits::SUFFIX))
    }

    /// Whether it gives a word and a noun, and nothing speaks against it.
    pub fn may_be_noun(&self) -> bool {
        self.head().len() >= SHORTEST_EVIDENT_PART
            && self.reading.head.makes_noun()
            && self.starts_with_word()
            && self.has_parts()
            && self.is_borne_out() != Some(false)
    }

    /// `None` where nothing speaks for or against it.
    pub fn is_borne_out(&self) -> Option<bool> {
        if self.lead() > BEYOND_DOUBT {
            return Some(true);
        }
        let (fit, is_first_named, is_head_named) = (self.fit(), self.is_first_named(), self.is_head_named());
        // `Re|stau|ration`, whose definition has other words that end so.
        let is_pieced = self.reading.modifiers.len() > 1 && fit.is_some_and(|fit| fit < Fit::Like);
        if is_pieced || !is_first_named && self.is_first_by_chance(fit) || !is_head_named && self.is_head_by_chance(fit)
        {
            return Some(false);
        }
        if is_head_named {
            return Some(true);
        }
        Some(match fit? {
            Fit::Unlike => false,
            Fit::Doubtful => is_first_named,
            Fit::Like | Fit::Clear => true,
        })
    }

    /// `Prot|agonist`, `Hol|land`, `Champions|hip`.
    fn is_first_by_chance(&self, fit: Option<Fit>) -> bool {
        let (first, lemma) = (self.first(), self.first().lemma(&self.form.key));
        let is_english = |key: &str| self.lexicon.word(key).is_some_and(|word| word.is(Traits::LOAN | Traits::FOREIGN));
        let has_english_parts = first.link == Link::None && is_english(&lemma) && is_english(self.head());
        let is_unclear = fit.map_or(first.link != Link::None, |fit| fit < Fit::Clear);
        self.is_obscure(&lemma, first.lemma_cost, fit)
            || self.form.word.is(Traits::NAME) && first.class() == Class::Verb
            || is_english(self.key()) && !has_english_parts && is_unclear
    }

    /// `semi|tisch`, `Nacht|rag`.
    fn is_head_by_chance(&self, fit: Option<Fit>) -> bool {
        let is_short_and_unclear = self.head().len() <= LONGEST_CHANCE_END && fit.is_some_and(|fit| fit < Fit::Clear);
        self.is_obscure(self.head(), self.reading.head.head_cost.get(), fit)
            || self.form.word.is(Traits::ADJECTIVE) && !self.reading.head.is(Traits::ADJECTIVE)
            || is_short_and_unclear && self.may_end_by_chance() && !self.is_first_named()
    }

    fn is_obscure(&self, part: &str, cost: f32, fit: Option<Fit>) -> bool {
        let is_rare = cost >= OBSCURE_COST && self.zipf(part) + OBSCURE_ZIPFS < self.zipf(self.key());
        is_rare && part.len() <= LONGEST_OBSCURE_PART && fit != Some(Fit::Clear)
    }

    /// Whether many names and unreadable words end in the head's letters.
    fn may_end_by_chance(&self) -> bool {
        let lemma = self.reading.head.ending.lemma_of(self.head());
        self.lexicon.head(&lemma).is_some_and(|head| head.name_percent > NAME_PERCENT)
    }

    fn is_first_named(&self) -> bool {
        self.is_named(&self.first().lemma(&self.form.key), self.first().class())
    }

    fn is_head_named(&self) -> bool {
        self.is_named(self.head(), Class::Noun) || self.is_named(self.head(), Class::Adjective)
    }

    /// Whether the word's definition has this lemma in it.
    fn is_named(&self, lemma: &str, class: Class) -> bool {
        let lemma = self.dictionary.id(lemma, class).map(|id| self.dictionary.lemma(id));
        lemma.is_some_and(|lemma| self.dictionary.definition_mentions(self.key(), lemma))
    }

    /// How much better it reads than unknown letters.
    fn lead(&self) -> f32 {
        unknown_cost(self.key().len()) - self.reading.cost
    }

    fn zipf(&self, key: &str) -> f32 {
        self.dictionary.forms.get(key).map_or(0.0, |form| zipf(form.uses))
    }

    fn key(&self) -> &str {
        self.form.key.as_str()
    }

    fn first(&self) -> Edge {
        self.reading.modifiers[0]
    }

    fn head(&self) -> &str {
        &self.key()[self.reading.head_start..]
    }
}
