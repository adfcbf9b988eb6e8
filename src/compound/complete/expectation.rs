//! How often a word is to be expected here, in uses per billion words: by German text at large, and by the document.

use rustc_hash::FxHashMap;

use super::CompletionContext;
use super::document::{DocumentWord, DocumentWords};
use crate::compound::lattice::unknown_cost;
use crate::grammar::Key;
use crate::lexicon::{Lexicon, Traits, Word};
use crate::prose::stem;

/// What the probability of a reading is worth: for a compound that the lexicon lacks, and for unknown letters.
const NEW_COMPOUNDS: f32 = 2e8;
const NEW_WORDS: f32 = 1e9;
/// Of a known word that was never counted.
const UNCOUNTED: f32 = 5.0;
/// Of all words that repeat one of the document's. A short document is taken to have `SHORTEST_DOCUMENT` more words.
const REPEATS: f32 = 5e7;
const SHORTEST_DOCUMENT: f32 = 500.0;
/// How many times likelier a compound is if the document has another form of it, or has its head.
const OTHER_FORM: f32 = 30.0;
const HEAD_IN_DOCUMENT: f32 = 4.0;
/// What is left of a word's uses if it was begun in the other case.
const OTHER_CASE: f32 = 0.01;
/// And of a noun's, if its head is mostly an adjective or a verb: `Lustige`, `Warten`.
const SELDOM_A_NOUN: f32 = 0.1;
/// Who asks is looking for a word, and is served better by many words than by many forms of one.
const INFLECTED_IF_ASKED: f32 = 0.02;

pub struct Expectation<'a> {
    lexicon: &'a Lexicon,
    pub typed: &'a Key,
    pub is_capitalized: bool,
    pub is_asked: bool,
    document: &'a DocumentWords,
}

impl<'a> Expectation<'a> {
    pub fn new(lexicon: &'a Lexicon, typed: &'a Key, is_capitalized: bool, context: CompletionContext<'a>) -> Self {
        Self { lexicon, typed, is_capitalized, is_asked: context.asked, document: context.document }
    }

    /// The document's words with these first letters, but for what was typed a moment ago.
    pub fn in_document(&self, letters: &str) -> impl Iterator<Item = &'a DocumentWord> + use<'a> {
        let typed = self.typed.as_str();
        self.document.starting_with(letters).iter().filter(move |word| !typed.starts_with(word.key.as_str()))
    }

    /// What the document makes of a compound's uses elsewhere, for each stem of a head with these first letters.
    /// `modifier` is the key of all that comes before it.
    pub fn boosts(&self, modifier: &str, head_start: &str) -> impl Fn(&str) -> f32 + use<> {
        let mut boosts = FxHashMap::default();
        if head_start.len() >= 2 {
            boosts.extend(self.in_document(head_start).map(|head| (stem(head.key.as_str()), HEAD_IN_DOCUMENT)));
        }
        let compounds = self.in_document(&[modifier, head_start].concat());
        boosts.extend(compounds.map(|compound| (stem(&compound.key.as_str()[modifier.len()..]), OTHER_FORM)));
        move |head| if boosts.is_empty() { 1.0 } else { boosts.get(&stem(head)).copied().unwrap_or(1.0) }
    }

    pub fn of_known(&self, word: &Word) -> f32 {
        10f32.powf(word.zipf.get()).max(UNCOUNTED)
    }

    /// `cost` is that of its reading.
    pub fn of_new(&self, cost: f32) -> f32 {
        NEW_COMPOUNDS * 10f32.powf(-cost)
    }

    pub fn of_repeated(&self, key: &str) -> f32 {
        REPEATS * self.document.uses(key) as f32 / (self.document.total() as f32 + SHORTEST_DOCUMENT)
    }

    fn of_case(&self, is_noun: bool) -> f32 {
        if is_noun == self.is_capitalized { 1.0 } else { OTHER_CASE }
    }

    /// A factor for a noun, or any other word, with this head.
    pub fn of_head(&self, head: &Word, is_noun: bool) -> f32 {
        let is_seldom_noun = head.is(Traits::LOWER_CASE) && (head.is(Traits::ADJECTIVE) || !head.ending.is_none());
        self.of_case(is_noun)
            * if is_noun && is_seldom_noun { SELDOM_A_NOUN } else { 1.0 }
            * if self.is_asked && !head.ending.is_none() { INFLECTED_IF_ASKED } else { 1.0 }
    }

    /// Of all words that start with the typed letters, but for new compounds.
    pub fn of_all_continuations(&self) -> f32 {
        let typed = self.typed.as_str();
        let mut uses = NEW_WORDS * 10f32.powf(-unknown_cost(typed.len()));
        self.lexicon.each_word_with_prefix(typed, |_, word| {
            let has_class = word.is(Traits::NOUN | Traits::NAME | Traits::ADJECTIVE | Traits::VERB);
            let is_noun = word.makes_noun() && !word.is(Traits::LOWER_CASE);
            uses += self.of_known(&word) * if has_class { self.of_case(is_noun) } else { 1.0 };
        });
        uses + self.in_document(typed).map(|word| self.of_repeated(word.key.as_str())).sum::<f32>()
    }
}
