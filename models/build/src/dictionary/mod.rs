//! All that the sources say about each word form and each lemma, merged by key.

mod classes;
mod lists;
mod mentions;
mod usage;

use fuge::grammar::spelling::Spelling;
use fuge::grammar::{Class, Ending, Genders, Key};
use fuge::lexicon::{Grammar, Traits, Word};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::sources::Sources;

pub use lists::affixes;

#[derive(Clone)]
pub struct Form {
    pub key: Key,
    pub word: Word,
    /// In a billion words.
    pub uses: f32,
    /// The share of its uses that have a capital, away from the start of a sentence.
    pub capitalized: f32,
    /// In the key; 0 unless mining is over and it is a compound.
    pub head_start: usize,
}

impl Form {
    pub fn lemma(&self) -> String {
        self.word.ending.lemma_of(self.key.as_str())
    }

    /// The key of a compound's head, as inflected.
    pub fn head(&self) -> Option<&str> {
        (self.head_start > 0).then(|| &self.key.as_str()[self.head_start..])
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

#[derive(Clone, Copy)]
pub struct Entry {
    /// None for a noun that has only a plural.
    pub genders: Genders,
    /// Whether Wiktionary defines it. The tables also hold any infinitive and adjective as a neuter noun.
    pub is_defined: bool,
}

pub type LemmaId = u32;

#[derive(Default)]
pub struct Dictionary {
    pub forms: FxHashMap<String, Form>,
    pub lemmas: Vec<Lemma>,
    ids: FxHashMap<(String, Class), LemmaId>,
    /// The words of each headword's definition, as keys that keep a capital first letter.
    pub definitions: FxHashMap<String, Vec<String>>,
    /// How often each of those stands in all definitions.
    token_counts: FxHashMap<String, f32>,
    /// The lemma of an adjective, and the root of a word that follows it in some definition.
    phrases: FxHashSet<(String, String)>,
    /// Of each noun that a table declines.
    pub entries: FxHashMap<String, Entry>,
    /// In IPA, with `|` between those of one key.
    pub pronunciations: FxHashMap<String, String>,
}

impl Dictionary {
    pub fn new(sources: &Sources) -> Self {
        let mut dictionary = Self::default();
        dictionary.add_word_lists(sources);
        dictionary.add_classes(sources);
        dictionary.add_usage(sources);
        dictionary.add_pronunciations(sources);
        dictionary.count_lemmas();
        dictionary
    }

    /// Gives each lemma the frequency of its form.
    pub fn count_lemmas(&mut self) {
        for lemma in &mut self.lemmas {
            let form = self.forms.get(&lemma.key);
            lemma.zipf = lemma.zipf.max(form.map_or(0.0, |form| form.zipf_as(lemma.grammar.class.is_capitalized())));
        }
    }

    fn add_pronunciations(&mut self, sources: &Sources) {
        for (word, sound) in sources.pronunciations.lines().filter_map(|line| line.split_once('\t')) {
            if let Some(key) = Key::of(word) {
                let sounds = self.pronunciations.entry(key.as_str().to_owned());
                sounds.and_modify(|sounds| sounds.extend(["|", sound])).or_insert_with(|| sound.to_owned());
            }
        }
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
        let new = || Form { key: key.clone(), word: Word::default(), uses: 0.0, capitalized: 0.5, head_start: 0 };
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
}
