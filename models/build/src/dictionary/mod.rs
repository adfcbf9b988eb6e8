//! All that the sources say about each word form and each lemma, merged by key.

mod classes;
mod usage;

use fuge::grammar::spelling::Spelling;
use fuge::grammar::{Class, Ending, Key};
use fuge::lexicon::{Grammar, Traits, Word};
use rustc_hash::FxHashMap;

use crate::sources::Sources;

pub use classes::affixes;

#[derive(Clone)]
pub struct Form {
    pub key: Key,
    pub word: Word,
    /// In a billion words.
    pub uses: f32,
    /// The share of its uses that have a capital, away from the start of a sentence.
    pub capitalized: f32,
}

impl Form {
    pub fn lemma(&self) -> String {
        self.word.ending.lemma_of(self.key.as_str())
    }

    /// How frequent it is as a word of a class that has a capital, or of one that has none.
    pub fn zipf_as(&self, is_capitalized: bool) -> f32 {
        zipf(self.uses * if is_capitalized { self.capitalized } else { 1.0 - self.capitalized })
    }
}

pub fn zipf(uses: f32) -> f32 {
    uses.max(1.0).log10()
}

#[derive(Clone)]
pub struct Lemma {
    pub key: String,
    /// In lower case.
    pub spelled: String,
    pub grammar: Grammar,
    pub zipf: f32,
}

pub type LemmaId = u32;

#[derive(Default)]
pub struct Dictionary {
    pub forms: FxHashMap<String, Form>,
    pub lemmas: Vec<Lemma>,
    ids: FxHashMap<(String, Class), LemmaId>,
    /// The words of each headword's definition, as keys that keep a capital first letter.
    pub definitions: FxHashMap<String, Vec<String>>,
}

impl Dictionary {
    pub fn new(sources: &Sources) -> Self {
        let mut dictionary = Self::default();
        dictionary.add_word_lists(sources);
        dictionary.add_classes(sources);
        dictionary.add_usage(sources);
        for lemma in &mut dictionary.lemmas {
            let form = dictionary.forms.get(&lemma.key);
            lemma.zipf = lemma.zipf.max(form.map_or(0.0, |form| form.zipf_as(lemma.grammar.class.is_capitalized())));
        }
        dictionary
    }

    fn add_word_lists(&mut self, sources: &Sources) {
        for word in sources.listed.lines().chain(sources.glosses.iter().map(|(word, _)| word.as_str())) {
            self.add_form(word, Traits::LISTED, Ending::default());
        }
        for word in sources.news.lines() {
            self.add_form(word, Traits::empty(), Ending::default());
        }
        for (word, uses) in &sources.german {
            if let Some(form) = self.add_form(word, Traits::empty(), Ending::default()) {
                form.uses += uses;
            }
        }
        for (word, uses) in sources.foreign.iter().flatten() {
            let german_uses = Key::of(word).and_then(|key| Some(self.forms.get(key.as_str())?.uses));
            // Rarer ones would mostly cost room. Passages in these languages are recognised by their frequent words.
            if *uses > german_uses.map_or(150.0, |german| 6.0 * german) {
                self.add_form(word, Traits::FOREIGN, Ending::default());
            }
        }
    }

    /// The first source to make a form a noun or adjective settles its lemma and spelling.
    pub fn add_form(&mut self, spelled: &str, traits: Traits, ending: Ending) -> Option<&mut Form> {
        let key = Key::of(spelled).filter(|_| spelled.chars().all(char::is_alphabetic))?;
        let new = || Form { key: key.clone(), word: Word::default(), uses: 0.0, capitalized: 0.5 };
        let form = self.forms.entry(key.as_str().to_owned()).or_insert_with(new);
        let declines = Traits::NOUN | Traits::ADJECTIVE;
        if traits.intersects(declines) && !form.word.is(declines) {
            (form.word.ending, form.word.spelling) = (ending, Spelling::of(spelled, key.as_str()));
            form.key = key;
        }
        form.word.traits |= traits;
        Some(form)
    }

    /// The first source to list a lemma settles its grammar.
    pub fn add_lemma(&mut self, spelled: &str, grammar: Grammar) -> Option<&mut Lemma> {
        let key = if spelled.is_empty() { String::new() } else { Key::of(spelled)?.as_str().to_owned() };
        let id = *self.ids.entry((key.clone(), grammar.class)).or_insert_with(|| {
            self.lemmas.push(Lemma { key, spelled: spelled.to_lowercase(), grammar, zipf: 0.0 });
            self.lemmas.len() as LemmaId - 1
        });
        self.lemmas.get_mut(id as usize)
    }

    pub fn id(&self, key: &str, class: Class) -> Option<LemmaId> {
        self.ids.get(&(key.to_owned(), class)).copied()
    }

    pub fn lemma(&self, id: LemmaId) -> &Lemma {
        &self.lemmas[id as usize]
    }

    /// Whether the definition of `word` has this lemma in it, in the singular or the plural.
    pub fn definition_mentions(&self, word: &str, lemma: &Lemma) -> bool {
        // `Westen` is no mention of `Weste`.
        let is_unambiguous = |plural: &String| {
            self.forms.get(plural).is_some_and(|form| !form.word.ending.is_none())
                && !self.definitions.contains_key(plural)
        };
        let plural = lemma.grammar.plural.and_then(|link| link.apply(&lemma.key)).filter(is_unambiguous);
        let is_mention = |token: &String| {
            token.starts_with(char::is_uppercase) == lemma.grammar.class.is_capitalized()
                && [Some(&lemma.key), plural.as_ref()].into_iter().flatten().any(|key| key.eq_ignore_ascii_case(token))
        };
        self.definitions.get(word).is_some_and(|tokens| tokens.iter().any(is_mention))
    }
}
