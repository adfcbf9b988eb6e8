//! Making a compound from its parts.

mod error;
mod hyphens;
mod lemma;
mod link_choice;
mod phrase;

pub use error::JoinError;
use hyphens::capitalize_segment;
pub(crate) use hyphens::needs_hyphen;
use lemma::Lemma;
pub use link_choice::Evidence;
pub(super) use link_choice::Right;

use super::Analyzer;
use super::lattice::Edge;
use super::parts::whole_modifier;
use crate::grammar::spelling::{Umlauts, drop_letters, is_all_caps, is_capitalized, uncapitalize};
use crate::grammar::{Class, Key, Link, MAX_LETTERS};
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
    /// The head decides the case. Abbreviations, numbers and hyphenated parts are joined with hyphens.
    pub fn join(&self, words: &str, evidence: Evidence) -> Result<Vec<Joined>, JoinError> {
        let typed: Vec<_> =
            words.split(|c: char| c.is_whitespace() || c == '+').filter(|word| !word.is_empty()).collect();
        if typed.iter().flat_map(|word| word.chars()).nth(MAX_LETTERS).is_some() {
            return Err(JoinError::TooLong);
        }
        let typed: Vec<_> = typed.into_iter().map(|word| word.trim_matches('-')).collect();
        if let Some(word) = typed.iter().find(|word| !word.split('-').all(is_word)) {
            return Err(JoinError::NotAWord((*word).to_owned()));
        }
        let is_shouted =
            typed.iter().all(|word| is_all_caps(word)) && typed.iter().any(|word| word.chars().count() > 4);
        let typed: Vec<_> =
            typed.into_iter().map(|word| if is_shouted { word.to_lowercase() } else { word.into() }).collect();
        let parts = phrase::parts(&self.lexicon, typed)?;
        let [first, .., last] = &parts[..] else { return Err(JoinError::TooFewParts) };

        let mut forms = vec![Joined { word: first.clone(), probability: 1.0 }];
        for at in 1..parts.len() {
            forms = forms.iter().flat_map(|form| self.extend(form, &parts[..at], &parts[at], evidence)).collect();
            forms.sort_by(|a, b| b.probability.total_cmp(&a.probability));
            forms.truncate(BEAM);
        }
        let is_noun = self.is_noun(last);
        for Joined { word, .. } in &mut forms {
            *word = match (is_shouted, is_noun) {
                (true, _) => word.to_uppercase(),
                (false, true) => word.split('-').map(capitalize_segment).collect::<Vec<_>>().join("-"),
                (false, false) if word.contains('-') => word.clone(),
                (false, false) => uncapitalize(word),
            };
        }
        Ok(forms)
    }

    fn is_noun(&self, head: &str) -> bool {
        let head = head.rsplit('-').next().unwrap_or(head);
        let word = Key::of(head).and_then(|key| self.lexicon.word(key.as_str()));
        match word.filter(Word::is_true_head) {
            Some(word) if !word.is(Traits::ADJECTIVE) => is_capitalized(head) || !word.is(Traits::LOWER_CASE),
            Some(word) if !word.is(Traits::NOUN) => is_capitalized(head) && !word.ending.is_none(),
            _ => is_capitalized(head),
        }
    }

    /// The ways to put `next` after a form of the `earlier` parts.
    fn extend(&self, form: &Joined, earlier: &[String], next: &str, evidence: Evidence) -> Vec<Joined> {
        let previous = &earlier[earlier.len() - 1];
        // A number and its unit are one modifier, with hyphens throughout: `3-Zimmer-Wohnung`.
        let is_unit = earlier.len() > 1 && earlier[earlier.len() - 2].ends_with(|c: char| c.is_ascii_digit());
        let has_hyphen = is_unit || needs_hyphen(previous) || needs_hyphen(next);
        let tail = if has_hyphen { format!("-{next}") } else { uncapitalize(next) };
        let (before, modifier) = form.word.split_at(form.word.rfind('-').map_or(0, |hyphen| hyphen + 1));
        let modifier_forms = match Key::of(modifier).filter(|_| !is_unit && !needs_hyphen(modifier)) {
            Some(key) => self.modifier_forms(modifier, &key, previous, &self.right(next), evidence),
            None => vec![(modifier.to_owned(), 1.0)],
        };
        let joined = |(modifier, share): (String, f32)| Joined {
            word: [before, &modifier, &tail].concat(),
            probability: form.probability * share,
        };
        modifier_forms.into_iter().map(joined).collect()
    }

    fn right(&self, part: &str) -> Right {
        let key = Key::of(part).filter(|_| !needs_hyphen(part));
        let form = key.as_ref().map_or(ANY_HEAD, Key::as_str).to_owned();
        let mut word = self.lexicon.word(&form).unwrap_or_default();
        if !word.is_true_head() {
            word.traits = if is_capitalized(part) { Traits::NOUN } else { Traits::ADJECTIVE };
        }
        Right { form, word }
    }

    /// The forms of `modifier`, which is or ends in the typed part `last`, with their probabilities.
    fn modifier_forms(
        &self,
        modifier: &str,
        key: &Key,
        last: &str,
        right: &Right,
        evidence: Evidence,
    ) -> Vec<(String, f32)> {
        let lexicon = &self.lexicon;
        let last_key = Key::of(last).unwrap_or_else(|| key.clone());
        let earlier = key.len().saturating_sub(last_key.len());
        let listed = |key: &str| Lemma::listed(lexicon, key, is_capitalized(last));
        // A part that was typed with a link of its own keeps it: `Kinder Garten`, `Arbeits Zimmer`.
        if whole_modifier(lexicon, &last_key)
            .is_some_and(|edge| edge.link != Link::None && !self.is_rather_lemma(&last_key, &edge))
        {
            return vec![(modifier.to_owned(), 1.0)];
        }
        if self.is_inflected_adjective(last_key.as_str()) {
            return vec![(drop_letters(modifier, 1).to_owned(), 1.0)];
        }
        let lemma = listed(key.as_str()).unwrap_or_else(|| {
            let last =
                listed(last_key.as_str()).unwrap_or_else(|| Lemma::guessed(lexicon, &last_key, is_capitalized(last)));
            Lemma { earlier: earlier + last.earlier, ..last }
        });
        let probabilities = self.links(&[(lemma.left(key.as_str()), right)], evidence).remove(0);
        let form = |(link, probability): (Link, f32)| {
            Some((link.apply_as_typed(modifier, Umlauts::of(modifier))?, probability))
        };
        let forms: Vec<_> =
            probabilities.ranked().into_iter().filter(|link| link.1 > NEGLIGIBLE).filter_map(form).collect();
        if forms.is_empty() { vec![(modifier.to_owned(), 1.0)] } else { forms }
    }

    /// `zentrale Säule` makes `Zentralsäule`. A noun with a family of its own, such as `Tiefe`, stays a noun.
    fn is_inflected_adjective(&self, key: &str) -> bool {
        let members = |key: &str, class| {
            self.lexicon.modifier(key, class).map_or(0.0, |lemma| self.lexicon.family(&lemma).members().total())
        };
        let own = members(key, Class::Noun) + members(key, Class::Adjective);
        key.strip_suffix('e').is_some_and(|stem| members(stem, Class::Adjective) > 10.0 * (own + 1.0))
    }

    /// Whether letters that read as a linked form are more likely meant as a lemma: `Essen` is no form of `Esse`.
    fn is_rather_lemma(&self, key: &Key, linked: &Edge) -> bool {
        Lemma::listed(&self.lexicon, key.as_str(), true)
            .is_some_and(|lemma| lemma.modifier.cost.get() < linked.cost() + 1.0 || !linked.link.dropped().is_empty())
    }
}

fn is_word(segment: &str) -> bool {
    !segment.is_empty()
        && (segment.chars().all(char::is_alphanumeric) || Key::of(segment).is_some() || is_decimal(segment))
}

fn is_decimal(segment: &str) -> bool {
    segment.split([',', '.']).all(|digits| !digits.is_empty() && digits.bytes().all(|digit| digit.is_ascii_digit()))
}
