//! Where Wiktionary's definitions name a lemma.
//!
//! A definition is kept as tokens: keys that keep a capital first letter.

use fuge::grammar::spelling::{capitalize, is_capitalized};
use fuge::grammar::{Class, Link, LinkKind};
use fuge::lexicon::Traits;

use super::{Dictionary, Lemma, affixes};

/// A noun's plural is hardly more frequent than this many times its singular. The rest of `Kosten` is no form of `Kost`.
const MOST_PLURALS: f32 = 4.0;

/// Words end in a shorter noun by chance.
const SHORTEST_SURE_HEAD: usize = 6;

/// The token of a word that can only be a verb where it stands, as in `zum Backen`.
pub fn infinitive_token(key: &str) -> String {
    format!("zu {key}")
}

impl Dictionary {
    pub(super) fn count_tokens(&mut self, definition: &[String]) {
        definition.iter().for_each(|token| *self.token_counts.entry(token.clone()).or_default() += 1.0);
        for (token, next) in definition.iter().zip(definition.iter().skip(1)) {
            if let Some(adjective) = self.forms.get(token).filter(|form| form.word.is(Traits::ADJECTIVE)) {
                let mut stems = affixes("adjective endings").filter_map(|ending| token.strip_suffix(ending));
                let lemma = stems.find(|lemma| self.id(lemma, Class::Adjective).is_some());
                self.phrases.insert((lemma.unwrap_or(adjective.key.as_str()).to_owned(), root(next)));
            }
        }
    }

    /// Whether the definition of `word` has a form of this lemma in it, or another compound that ends in it.
    pub fn definition_mentions(&self, word: &str, lemma: &Lemma) -> bool {
        let may_be_head = lemma.grammar.class == Class::Noun && lemma.key.len() >= SHORTEST_SURE_HEAD;
        let is_compound = |token: &String| may_be_head && is_capitalized(token) && token.ends_with(&lemma.key);
        self.definitions.get(word).is_some_and(|tokens| {
            self.tokens_of(lemma).iter().any(|own| tokens.contains(own)) || tokens.iter().any(is_compound)
        })
    }

    /// Whether some definition has this adjective before a word of the head's root: `feste Platten`, `laut sprechen`.
    pub fn has_phrase(&self, adjective: &Lemma, head: &str) -> bool {
        adjective.grammar.class == Class::Adjective && self.phrases.contains(&(adjective.key.clone(), root(head)))
    }

    /// How often all definitions together name a lemma. Unlike a list of frequencies, they tell `Back` from `backen`.
    pub fn mentions(&self, lemma: &Lemma) -> f32 {
        if !lemma.grammar.class.is_capitalized() {
            return self.tokens_of(lemma).iter().map(|token| self.token_count(token)).sum();
        }
        let is_singular = |singular: &&Lemma| plural(singular).as_ref() == Some(&lemma.key);
        let singulars = [Link::N, Link::En, Link::E].into_iter().filter_map(|link| link.undo(&lemma.key));
        let singulars = singulars.filter_map(|key| Some(self.lemma(self.id(&key, Class::Noun)?))).filter(is_singular);
        let as_plural: f32 = singulars.map(|singular| self.plural_count(singular)).sum();
        (self.token_count(&capitalize(&lemma.key)) - as_plural).max(0.0) + self.plural_count(lemma)
    }

    fn token_count(&self, token: &str) -> f32 {
        self.token_counts.get(token).copied().unwrap_or_default()
    }

    fn plural_count(&self, noun: &Lemma) -> f32 {
        let count = |key: &str| self.token_count(&capitalize(key));
        plural(noun).map_or(0.0, |plural| count(&plural).min(MOST_PLURALS * count(&noun.key)))
    }

    /// Leaves out the forms that belong to a word of another class as well: `hellen` is seldom the verb, and
    /// `Westen` seldom the plural of `Weste`.
    fn tokens_of(&self, lemma: &Lemma) -> Vec<String> {
        let key = lemma.key.as_str();
        let has_lemma = |key: &str, class| self.id(key, class).is_some();
        match lemma.grammar.class {
            Class::Noun | Class::Name => {
                let is_own = |plural: &String| 2.0 * self.plural_count(lemma) >= self.token_count(plural);
                let plural = plural(lemma).map(|plural| capitalize(&plural)).filter(is_own);
                let genitive = lemma.grammar.genitive.filter(|link| link.kind() == LinkKind::Genitive);
                let genitive = genitive.and_then(|link| Some(capitalize(&link.apply(key)?)));
                [capitalize(key)].into_iter().chain(plural).chain(genitive).collect()
            }
            Class::Adjective => {
                let stem = key.strip_suffix('e').unwrap_or(key);
                let forms = affixes("adjective endings").map(|ending| [stem, ending].concat());
                forms.filter(|form| !has_lemma(form, Class::Verb)).chain([key.to_owned()]).collect()
            }
            Class::Verb => {
                let stem = key.strip_suffix("en").or(key.strip_suffix('n')).unwrap_or(key);
                let finite = ["t", "et"].into_iter().flat_map(|end| [format!("{stem}{end}"), format!("ge{stem}{end}")]);
                let is_own = |form: &String| !has_lemma(form, Class::Other) && !has_lemma(form, Class::Adjective);
                let infinitive = (!has_lemma(stem, Class::Adjective)).then(|| key.to_owned());
                let derived = [infinitive_token(key), format!("ge{key}"), capitalize(&format!("{stem}ung"))];
                finite.chain(infinitive).filter(is_own).chain(derived).collect()
            }
            Class::Other | Class::Prefix | Class::Suffix => vec![key.to_owned()],
        }
    }
}

fn root(token: &str) -> String {
    token.trim_end_matches(['e', 'n', 'r']).to_lowercase()
}

/// Where it differs from the singular.
fn plural(noun: &Lemma) -> Option<String> {
    noun.grammar.plural.filter(|&link| link != Link::None)?.apply(&noun.key)
}
