//! What the corpus adds to the dictionary: words, frequencies, and the nouns that German has taken from English.

use fuge::grammar::{ByLink, Class, Ending, Key, Link};
use fuge::lexicon::{Grammar, Traits};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::counts::{Count, Counts};
use crate::dictionary::{Dictionary, Lemma, zipf};
use crate::sources::Frequencies;

/// A page is worth this many uses in a billion words. That is a third of its share of the corpus, whose few
/// subjects would otherwise outweigh all others. It is worth half of this where only one source has the word.
const USES_PER_PAGE: f32 = 10.0;
/// A word has to be this frequent in English to be taken for a loan.
const LOAN_USES: f32 = 700.0;
/// A new loan has to stand beside a hyphen on this many pages.
const LOAN_PAGES: u32 = 3;

#[derive(Default)]
pub struct Attested {
    /// By key.
    pub counts: FxHashMap<String, Count>,
    /// All that stand as words, in a fixed order.
    pub words: Vec<Key>,
    /// The keys of the words that no list has.
    pub new_words: FxHashSet<String>,
}

impl Count {
    /// In a billion words. One page shows nothing.
    pub fn uses(&self) -> f32 {
        let pages = if self.pages > 1 { self.pages as f32 } else { 0.0 };
        USES_PER_PAGE * pages * if self.sources > 1 { 1.0 } else { 0.5 }
    }
}

impl Attested {
    /// Adds the words to the dictionary, even those of one page, so that mining splits them.
    pub fn add_to(dictionary: &mut Dictionary, counts: &Counts, english: &Frequencies) -> Self {
        let english: FxHashMap<_, _> = english.iter().map(|(word, uses)| (word.as_str(), *uses)).collect();
        let mut attested = Self::default();
        for (word, &count) in counts {
            let Some(key) = Key::of(word) else { continue };
            let is_new = count.pages > 0 && !dictionary.forms.contains_key(key.as_str());
            if is_new && !english.contains_key(word.as_str()) {
                dictionary.add_form(word, Traits::empty(), Ending::default());
                attested.new_words.insert(key.as_str().to_owned());
            }
            if count.pages > 0 && !attested.counts.contains_key(key.as_str()) {
                attested.words.push(key.clone());
            }
            // Of `Straße` and `Strasse`, the commoner speaks for both.
            let best = attested.counts.entry(key.as_str().to_owned()).or_insert(count);
            *best = if count.pages > best.pages { count } else { *best };
        }
        attested.add_loans(dictionary, &english);
        for (key, count) in &attested.counts {
            if let Some(form) = dictionary.forms.get_mut(key).filter(|form| !form.word.is(Traits::FOREIGN)) {
                form.uses = form.uses.max(count.uses());
            }
        }
        dictionary.count_lemmas();
        attested
    }

    fn add_loans(&self, dictionary: &mut Dictionary, english: &FxHashMap<&str, f32>) {
        let mut words: Vec<_> = english.iter().filter(|(word, uses)| word.len() > 2 && **uses >= LOAN_USES).collect();
        words.sort_unstable_by_key(|(word, _)| **word);
        for (&word, &uses) in words {
            let Some(form) = dictionary.forms.get(word).filter(|form| uses >= 0.5 * form.uses) else { continue };
            // Names have no plural.
            let is_plural =
                |plural: &String| english.get(plural.as_str()).is_some_and(|&plurals| plurals > uses / 150.0);
            let plural = ["s", "es"].map(|ending| format!("{word}{ending}")).into_iter().find(is_plural);
            let count = self.count(word);
            let is_used_as_noun = count.capitalized >= 5 && count.before_hyphen + count.after_hyphen >= LOAN_PAGES;
            let is_noun = form.word.is(Traits::NOUN);
            let is_free = !form.word.is(Traits::ADJECTIVE | Traits::VERB | Traits::SUFFIX);
            if !is_noun && (plural.is_none() || !is_used_as_noun || !is_free) {
                continue;
            }
            for form in plural.as_deref().into_iter().chain([word]) {
                let is_noun = dictionary.forms.get(form).is_some_and(|form| form.word.is(Traits::NOUN));
                let traits = if is_noun || is_used_as_noun { Traits::NOUN | Traits::LOAN } else { continue };
                dictionary.add_form(form, traits, Ending::between(word, form).unwrap_or_default());
            }
            if is_used_as_noun && let Some(form) = dictionary.forms.get_mut(word) {
                form.capitalized = form.capitalized.max(count.capitalized as f32 / 10.0 - 0.02);
                form.word.traits.remove(Traits::LOWER_CASE);
            }
            let grammar = Grammar { plural: Some(Link::S), ..Grammar::of(Class::Noun) };
            if !is_noun && let Some(lemma) = dictionary.add_lemma(word, grammar) {
                lemma.zipf = zipf(count.uses());
            }
        }
    }

    pub fn count(&self, key: &str) -> Count {
        self.counts.get(key).copied().unwrap_or_default()
    }

    /// The pages on which each form of a modifier stands before a hyphen.
    pub fn hyphenated(&self, dictionary: &Dictionary, lemma: &Lemma, possible: &ByLink) -> ByLink {
        let pages = |link: Link| {
            let form = link.apply(&lemma.key).filter(|_| possible[link] > 0.0)?;
            // `Arbeiter-` says nothing of `Arbeit`.
            let word = dictionary.forms.get(&form).map(|form| form.word).unwrap_or_default();
            let is_other_noun = link != Link::None && word.is(Traits::NOUN) && word.ending.is_none();
            let is_own = lemma.grammar.plural == Some(link) || !is_other_noun;
            is_own.then(|| self.count(&form).before_hyphen as f32)
        };
        ByLink::from_fn(|link| pages(link).unwrap_or_default())
    }
}

/// How many different compounds so many pages of hyphenated ones stand for.
pub fn as_members(pages: f32) -> f32 {
    (pages - 1.0).max(0.0).powf(0.7)
}
