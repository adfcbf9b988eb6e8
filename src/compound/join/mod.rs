//! Making a compound from its parts.

mod error;
mod hyphens;
mod lemma;
mod link_choice;
mod phrase;
mod small_words;
mod typed;
mod unit;

pub use error::JoinError;
use hyphens::needs_hyphen;
use hyphens::{Tie, capitalize_segments};
use lemma::Lemma;
pub use link_choice::Evidence;
pub(super) use link_choice::Right;
use small_words::Role;
use typed::{Typed, is_number};

use super::Analyzer;
use super::lattice::Edge;
use super::parts::whole_modifier;
use crate::grammar::spelling::{Umlauts, drop_letters, is_capitalized, uncapitalize};
use crate::grammar::{Key, Link};
use crate::lexicon::{Traits, Word};

/// The forms that are carried on to the next joint.
const BEAM: usize = 8;
const NEGLIGIBLE: f32 = 1e-4;
/// Stands for a head that has no key, such as a number.
pub(crate) const ANY_HEAD: &str = "bereich";

/// One way to write a compound.
#[derive(Debug, Clone, PartialEq)]
pub struct Joined {
    pub word: String,
    pub probability: f32,
}

impl Analyzer {
    /// Joins parts (`Arbeit Zimmer`) or turns a phrase (`Haus für Hunde`). Never empty; the likeliest form comes first.
    ///
    /// The head decides the case. Names, abbreviations, numbers and hyphenated parts are joined with hyphens.
    pub fn join(&self, words: &str, evidence: Evidence) -> Result<Vec<Joined>, JoinError> {
        let Typed { words, is_shouted } = Typed::of(words)?;
        if phrase::is_chain(&self.lexicon, &words) {
            return Ok(vec![Joined { word: words.join("-"), probability: 1.0 }]);
        }
        let mut parts = phrase::parts(&self.lexicon, words)?;
        if parts.len() < 2 {
            return Err(JoinError::TooFewParts);
        }
        let ties = hyphens::ties(&self.lexicon, &parts, evidence);
        let has_unit = parts.len() > 2 && (is_number(&parts[0]) || small_words::role(&parts[0]) == Some(Role::Numeral));
        let counted = has_unit.then(|| unit::counted(&self.lexicon, &parts[1])).flatten();
        let is_counted = counted.map(|unit| parts[1] = unit).is_some();

        let mut forms = vec![Joined { word: parts[0].clone(), probability: 1.0 }];
        for (at, &tie) in ties.iter().enumerate() {
            let (previous, next) = (&parts[at], &parts[at + 1]);
            let takes_link = tie != Tie::BareHyphen && !(is_counted && at <= 1);
            let tail = if tie == Tie::Closed { uncapitalize(next) } else { format!("-{next}") };
            let extend = |form: &Joined| {
                let linked = if takes_link { self.linked(form, previous, next, evidence) } else { vec![form.clone()] };
                linked.into_iter().map(|form| Joined { word: form.word + &tail, ..form })
            };
            forms = forms.iter().flat_map(extend).collect();
            forms.sort_by(|a, b| b.probability.total_cmp(&a.probability));
            forms.truncate(BEAM);
        }
        let is_noun = self.is_noun(&parts[parts.len() - 1], &forms[0].word);
        for Joined { word, .. } in &mut forms {
            *word = match (is_shouted, is_noun) {
                (true, _) => word.to_uppercase(),
                (false, true) => capitalize_segments(word),
                (false, false) if word.contains('-') => word.clone(),
                (false, false) => uncapitalize(word),
            };
        }
        Ok(forms)
    }

    fn is_noun(&self, head: &str, compound: &str) -> bool {
        let head = head.rsplit('-').next().unwrap_or(head);
        let known = |word: &str| self.lexicon.word(Key::of(word)?.as_str());
        match known(head).filter(Word::is_true_head) {
            // A noun and an infinitive make a noun, `das Hausbauen`, unless they are a verb: `teilnehmen`.
            Some(word) if !word.is(Traits::ADJECTIVE) => {
                let is_lower_case = |word: Word| word.is(Traits::LOWER_CASE);
                let is_new_infinitive = word.is(Traits::VERB) && !known(compound).is_some_and(is_lower_case);
                is_capitalized(head) || !is_lower_case(word) || is_new_infinitive && is_capitalized(compound)
            }
            Some(word) if !word.is(Traits::NOUN) => is_capitalized(head) && !word.ending.is_none(),
            _ => is_capitalized(head),
        }
    }

    /// A form that ends in the typed part `last`, with each link that it may take before `next`.
    fn linked(&self, form: &Joined, last: &str, next: &str, evidence: Evidence) -> Vec<Joined> {
        let (before, modifier) = form.word.split_at(form.word.rfind('-').map_or(0, |hyphen| hyphen + 1));
        let Some(key) = Key::of(modifier).filter(|_| !needs_hyphen(modifier)) else { return vec![form.clone()] };
        let joined = |(modifier, share): (String, f32)| Joined {
            word: [before, &modifier].concat(),
            probability: form.probability * share,
        };
        self.modifier_forms(modifier, &key, last, next, evidence).into_iter().map(joined).collect()
    }

    fn right(&self, part: &str) -> Right {
        let key = Key::of(part).filter(|_| !needs_hyphen(part)).or_else(|| Key::of(ANY_HEAD)).unwrap_or_default();
        let mut word = self.lexicon.word(key.as_str()).unwrap_or_default();
        if !word.is_true_head() {
            word.traits = if is_capitalized(part) { Traits::NOUN } else { Traits::ADJECTIVE };
        }
        Right::new(&self.lexicon, &key, word)
    }

    /// The forms of `modifier`, which is or ends in the typed part `last`, with their probabilities.
    fn modifier_forms(
        &self,
        modifier: &str,
        key: &Key,
        last: &str,
        next: &str,
        evidence: Evidence,
    ) -> Vec<(String, f32)> {
        let lexicon = &self.lexicon;
        let last_key = Key::of(last).unwrap_or_else(|| key.clone());
        let earlier = key.len().saturating_sub(last_key.len());
        let listed = |key: &str| Lemma::listed(lexicon, key, is_capitalized(last));
        let plain = phrase::plain_adjective(lexicon, last, next);
        // A part that was typed with a link of its own keeps it: `Kinder Garten`, `Arbeits Zimmer`.
        if (plain.is_none() || is_capitalized(last))
            && whole_modifier(lexicon, &last_key)
                .is_some_and(|edge| edge.link != Link::None && !self.is_rather_lemma(&last_key, &edge))
        {
            return vec![(modifier.to_owned(), 1.0)];
        }
        if let Some(plain) = plain {
            let ending = last.chars().count() - plain.chars().count();
            return vec![(drop_letters(modifier, ending).to_owned(), 1.0)];
        }
        let lemma = listed(key.as_str()).unwrap_or_else(|| {
            let last =
                listed(last_key.as_str()).unwrap_or_else(|| Lemma::guessed(lexicon, &last_key, is_capitalized(last)));
            Lemma { earlier: earlier + last.earlier, ..last }
        });
        let probabilities = self.links(&[(lemma.left(key.as_str()), &self.right(next))], evidence).remove(0);
        let form = |(link, probability): (Link, f32)| {
            Some((link.apply_as_typed(modifier, Umlauts::of(modifier))?, probability))
        };
        let forms: Vec<_> =
            probabilities.ranked().into_iter().filter(|link| link.1 > NEGLIGIBLE).filter_map(form).collect();
        if forms.is_empty() { vec![(modifier.to_owned(), 1.0)] } else { forms }
    }

    /// Whether letters that read as a linked form are more likely meant as a lemma: `Essen` is no form of `Esse`.
    fn is_rather_lemma(&self, key: &Key, linked: &Edge) -> bool {
        Lemma::listed(&self.lexicon, key.as_str(), true)
            .is_some_and(|lemma| lemma.modifier.cost.get() < linked.cost() + 1.0 || !linked.link.dropped().is_empty())
    }
}
