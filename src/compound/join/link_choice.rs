//! Choosing the link at a joint, by the network and by the compounds that are known.

use compact_str::CompactString;

use crate::compound::Analyzer;
use crate::compound::joint::{Left, joint};
use crate::compound::parts::final_edges;
use crate::compound::split::reading;
use crate::grammar::{ByLink, Class, Ending, Key, Link};
use crate::lexicon::{Lexicon, Traits, Word};

/// How much likelier a link is for each use of the compound in a billion words.
const KNOWN: f32 = 10.0;
/// And where the parts next to the joint make a known compound: `Kohlestrom` for `Kohle` and `Stromerzeugung`.
const SAME_JOINT: f32 = 2.5;
/// What declension adds to a lemma.
const ENDINGS: [&str; 6] = ["e", "en", "n", "s", "es", "er"];

/// What `join` may consult.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub enum Evidence {
    /// The network, and whether the lexicon knows the compound.
    #[default]
    All,
    /// The network alone. It still sees the modifier's family, but the compound is not looked up.
    ModelOnly,
}

/// The part after a joint.
pub(in crate::compound) struct Right {
    /// Its key, as inflected.
    pub form: String,
    pub word: Word,
    /// The key of its first modifier's lemma, if it has parts.
    first_part: Option<String>,
}

impl Right {
    pub fn new(lexicon: &Lexicon, key: &Key, word: Word) -> Self {
        let first = reading(lexicon, key).map(|reading| reading.modifiers[0]);
        let first_part = first.filter(|first| first.class() == Class::Noun).map(|first| first.lemma(key));
        Self { form: key.as_str().to_owned(), word, first_part }
    }

    pub fn lemma(&self) -> String {
        self.word.ending.lemma_of(&self.form)
    }
}

impl Analyzer {
    /// The probability of each link at each joint.
    pub(in crate::compound) fn links(&self, joints: &[(Left<'_>, &Right)], evidence: Evidence) -> Vec<ByLink> {
        let inputs: Vec<_> =
            joints.iter().map(|(left, right)| joint(&self.lexicon, *left, &right.lemma(), right.word.traits)).collect();
        let weigh = |((left, right), predicted): (&(Left<'_>, &Right), ByLink)| {
            let support = |link| if evidence == Evidence::All { self.support(left, link, right) } else { 1.0 };
            let fitting = |link: Link| link.fits(left.letters) && predicted[link] > 0.0;
            ByLink::from_fn(|link| if fitting(link) { predicted[link] * support(link) } else { 0.0 }).shares()
        };
        joints.iter().zip(self.predict(&inputs)).map(weigh).collect()
    }

    /// How much likelier a link is because the lexicon knows the compound, or one that has the same joint.
    fn support(&self, left: &Left<'_>, link: Link, right: &Right) -> f32 {
        let known = |lemma: &str, head: &str, find: &dyn Fn(&str) -> Option<Word>| {
            let form = link.apply(lemma)?;
            let word = find(&[form.as_str(), head].concat())?;
            self.is_own_form(&form, link).then(|| 10f32.powf(word.zipf.get().max(1.0)))
        };
        let ending = right.word.ending;
        if let Some(uses) = known(left.letters, &right.form, &|key| self.any_inflection(key, ending)) {
            return KNOWN * uses;
        }
        let last_part = Some(&left.letters[left.letters.len() - left.last_part()..]).filter(|part| !part.is_empty());
        let same_joint = last_part
            .and_then(|part| known(part, &right.form, &|key| self.lexicon.word_or_lemma(key, ending)))
            .or_else(|| known(left.letters, right.first_part.as_ref()?, &|key| self.lexicon.word(key)));
        same_joint.map_or(1.0, |_| SAME_JOINT)
    }

    /// The lists have many a rare compound in the plural only.
    fn any_inflection(&self, key: &str, ending: Ending) -> Option<Word> {
        let lemma = ending.lemma_of(key);
        let inflected = |suffix: &str| {
            let form = CompactString::from_iter([lemma.as_str(), suffix]);
            self.lexicon.word(&form).filter(|word| word.is(Traits::COMPOUND) && word.ending.lemma_of(&form) == lemma)
        };
        self.lexicon.word_or_lemma(key, ending).or_else(|| ENDINGS.into_iter().find_map(inflected))
    }

    /// Whether a form is best read with this link. `Arbeiterpartei` says nothing about `Arbeit` and `Partei`.
    fn is_own_form(&self, form: &str, link: Link) -> bool {
        let edges = Key::of(form).map(|key| final_edges(&self.lexicon, &key)).unwrap_or_default();
        let own = edges.iter().find(|(edge, _)| edge.link == link);
        link == Link::None || own.is_some_and(|own| own.1 < edges[0].1 + 0.7)
    }
}
