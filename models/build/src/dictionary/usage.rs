//! What Wiktionary's definitions, as running text, show about how words are used.

use fuge::grammar::spelling::{capitalize, is_capitalized};
use fuge::grammar::{Class, Ending, Key};
use fuge::lexicon::Traits;
use rustc_hash::FxHashMap;

use super::Dictionary;
use super::lists::is_among;
use super::mentions::infinitive_token;
use crate::sources::Sources;

#[derive(Default)]
struct Usage {
    total: f32,
    capitalized: f32,
    without_article: f32,
    counted: f32,
    before_noun: f32,
}

impl Dictionary {
    pub(super) fn add_usage(&mut self, sources: &Sources) {
        let mut usages = FxHashMap::<String, Usage>::default();
        for (headword, gloss) in &sources.glosses {
            let mut definition = Vec::new();
            for phrase in gloss.split(|c: char| !c.is_alphabetic() && c != ' ' && c != '-') {
                let words: Vec<_> = phrase.split_whitespace().collect();
                for (at, word) in words.iter().enumerate() {
                    let Some(form) = self.add_form(word, Traits::empty(), Ending::default()) else { continue };
                    let (key, is_inflected) = (form.key.clone(), !form.word.ending.is_none());
                    let key = key.as_str();
                    let follows = |list: &str, back: usize| at >= back && is_among(list, words[at - back]);
                    let is_infinitive = follows("before infinitives", 1) && self.id(key, Class::Verb).is_some();
                    definition.extend(is_infinitive.then(|| infinitive_token(key)));
                    // `zum Backen` has nothing to do with `Backe`.
                    if !(is_infinitive && is_inflected) {
                        definition.push(if is_capitalized(word) { capitalize(key) } else { key.to_owned() });
                    }
                    let usage = usages.entry(key.to_owned()).or_default();
                    usage.total += 1.0;
                    if is_capitalized(word) {
                        usage.capitalized += 1.0;
                        usage.without_article += f32::from(follows("prepositions", 1));
                        let is_after_adjective =
                            at > 0 && !is_capitalized(words[at - 1]) && follows("indefinite articles", 2);
                        usage.counted += f32::from(follows("indefinite articles", 1) || is_after_adjective);
                        usage.before_noun += f32::from(words.get(at + 1).is_some_and(|next| is_capitalized(next)));
                    }
                }
            }
            self.count_tokens(&definition);
            if let Some(key) = Key::of(headword) {
                self.definitions.entry(key.as_str().to_owned()).or_default().extend(definition);
            }
        }
        for (key, form) in &mut self.forms {
            let word = &mut form.word;
            let usage = usages.remove(key).unwrap_or_default();
            let expected = match (word.is(Traits::NOUN | Traits::NAME), word.is(Traits::ADJECTIVE | Traits::VERB)) {
                (true, false) => 0.98,
                (false, true) => 0.02,
                _ => 0.5,
            };
            form.capitalized = (usage.capitalized + expected) / (usage.total + 1.0);
            let share = |count: f32| count / (usage.capitalized + 10.0);
            word.traits.set(Traits::LOWER_CASE, form.capitalized < 0.35);
            word.traits.set(Traits::COUNTABLE, usage.counted >= 1.0 + 2.5 * usage.without_article);
            word.traits.set(Traits::APPOSITIVE, word.is(Traits::NOUN) && share(usage.before_noun) > 0.04);
        }
    }
}
