//! Giving each noun the genders to show for it as a compound, or for a compound that ends in it.
//!
//! A compound has those of its own entry, or else its head's. A head has those that its compounds have in their
//! entries: `Steuer` is feminine, whatever a ship's is.

use fuge::grammar::Genders;
use fuge::lexicon::Traits;
use rustc_hash::FxHashMap;

use crate::dictionary::{Dictionary, Form};

/// A head has a second gender if this share of its compounds have that too.
const SECOND_GENDER_SHARE: f32 = 0.7;
/// The last letters that tell the gender of a noun without an entry.
const ENDINGS: [usize; 4] = [5, 4, 3, 2];

/// The genders of some entries, counted.
#[derive(Default)]
struct Votes(Vec<Genders>);

impl Votes {
    fn usual(&self) -> Genders {
        let count = |gender: Genders| self.0.iter().filter(|genders| genders.contains(gender)).count();
        let most = Genders::all().iter().max_by_key(|&gender| count(gender)).expect("there are three");
        let plural_only = self.0.iter().filter(|genders| genders.is_empty()).count();
        let is_usual =
            |&gender: &Genders| gender == most || count(gender) as f32 >= SECOND_GENDER_SHARE * self.0.len() as f32;
        Genders::all().iter().filter(is_usual).filter(|_| plural_only <= count(most)).collect()
    }
}

struct Ballot<'a> {
    dictionary: &'a Dictionary,
    by_head: FxHashMap<&'a str, Votes>,
    by_ending: FxHashMap<&'a str, Votes>,
}

pub fn settle(dictionary: &mut Dictionary) {
    let ballot = Ballot::of(dictionary);
    let nouns = dictionary.forms.iter().filter(|(_, form)| form.word.is(Traits::NOUN));
    let usual: Vec<_> = nouns.map(|(key, form)| (key.clone(), ballot.usual(form))).collect();
    for (key, genders) in usual {
        dictionary.forms.entry(key).and_modify(|form| form.word.usual_genders = genders);
    }
}

fn endings(key: &str) -> impl Iterator<Item = &str> {
    ENDINGS.into_iter().filter_map(|letters| key.get(key.len().checked_sub(letters)?..))
}

impl<'a> Ballot<'a> {
    fn of(dictionary: &'a Dictionary) -> Self {
        let mut ballot = Self { dictionary, by_head: FxHashMap::default(), by_ending: FxHashMap::default() };
        for (key, entry) in dictionary.entries.iter().filter(|(_, entry)| entry.is_defined) {
            if let Some(head) = dictionary.forms.get(key).and_then(Form::head) {
                ballot.by_head.entry(head).or_default().0.push(entry.genders);
            }
            endings(key).for_each(|ending| ballot.by_ending.entry(ending).or_default().0.push(entry.genders));
        }
        ballot
    }

    fn usual(&self, form: &Form) -> Genders {
        let key = form.key.as_str();
        let of_shorter = |other: &str| {
            let other = self.dictionary.forms.get(other).filter(|other| other.key.len() < key.len())?;
            other.word.is(Traits::NOUN).then(|| self.usual(other))
        };
        let entry = self.dictionary.entries.get(key).map(|entry| entry.genders);
        let found = match form.head() {
            Some(head) => entry.or_else(|| of_shorter(&form.lemma())).or_else(|| of_shorter(head)),
            None => of_shorter(&form.lemma()).or_else(|| Some(self.by_head.get(key)?.usual())).or(entry),
        };
        let by_ending = || Some(endings(key).find_map(|ending| self.by_ending.get(ending))?.usual());
        found.or(Some(form.word.genders).filter(|genders| !genders.is_empty())).or_else(by_ending).unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_second_gender_needs_most_of_the_votes() {
        let (m, n, none) = (Genders::MASCULINE, Genders::NEUTER, Genders::empty());
        assert_eq!(Votes(vec![m, m, n]).usual(), m);
        assert_eq!(Votes(vec![n, n, m | n]).usual(), n);
        assert_eq!(Votes(vec![m | n, m | n, m | n, n]).usual(), m | n);
        assert_eq!(Votes(vec![none, none, n]).usual(), none);
    }
}
