//! Adding to the dictionary what mining has shown about its words.

mod cut;
mod genders;
mod parts;
mod sound;

use fuge::grammar::Class;
use fuge::grammar::spelling::{Spelling, Umlauts};
use fuge::lexicon::{Traits, Word};
use rustc_hash::{FxHashMap, FxHashSet};

pub use self::genders::settle as settle_genders;
use crate::assemble::{self, Selection};
use crate::attested::Attested;
use crate::dictionary::Dictionary;
use crate::mine::{Compound, Mined, Split};

/// Two definitions tell of one thing if they share this much of the shorter one's nouns.
const SAME_MEANING: f32 = 0.5;
/// A word without a class is taken for a noun or a name if so many of ten uses have a capital.
const CAPITALIZED_USES: u32 = 8;

pub fn annotate(dictionary: &mut Dictionary, mined: &Mined, splits: &[Split]) {
    let compounds = || splits.iter().filter(|split| split.is_compound());
    let lemmas: FxHashSet<_> = compounds()
        .filter(|split| split.speaks_for_lemma(dictionary) && !is_verb_form(split))
        .map(Split::lemma)
        .collect();
    for split in compounds().filter(|split| !split.form.word.is_true_head()) {
        let word = inherit(dictionary, &mined.attested, split);
        dictionary.forms.entry(split.form.key.as_str().to_owned()).and_modify(|form| form.word = word);
    }
    let lexicon = assemble::lexicon(dictionary, mined, &Selection::all(mined));
    parts::settle(dictionary, &lexicon, mined, &lemmas);
    settle_genders(dictionary);
    let distinct = distinct_twins(dictionary, &mined.compounds);
    for form in dictionary.forms.values_mut().filter(|form| form.word.is_true_head()) {
        form.word.traits.set(Traits::DISTINCT, distinct.contains(form.lemma().as_str()));
    }
}

fn is_capitalized(attested: &Attested, key: &str) -> bool {
    attested.count(key).capitalized >= CAPITALIZED_USES
}

/// `festgelegt` has no `Fest` in it, nor `überholt` any `üben`. But `irreführend` has its parts.
fn is_verb_form(split: &Split) -> bool {
    split.form.word.is(Traits::PARTICIPLE)
        && (split.reading.modifiers[0].class() == Class::Verb || !split.lemma().ends_with("nd"))
}

/// A compound that no table declines has its head's class and declension.
fn inherit(dictionary: &Dictionary, attested: &Attested, split: &Split) -> Word {
    let (key, head) = (&split.form.key, split.reading.head);
    let modifiers = split.reading.modifiers.iter().map(|edge| {
        let lemma = dictionary.lemma(dictionary.id(&edge.lemma(key), edge.class())?);
        edge.link.apply_as_typed(&lemma.spelled, Umlauts::Composed)
    });
    let last = head.spelling.map(|spelling| spelling.of_key(&key.as_str()[split.reading.head_start..]));
    let spelled: Option<String> = modifiers.chain([last]).collect();
    // Its head alone would make `Zugriffsrecht` an adjective.
    let is_noun = head.makes_noun() || head.is(Traits::NOUN) && is_capitalized(attested, key.as_str());
    let class = if is_noun { Traits::NOUN } else { head.traits & (Traits::ADJECTIVE | Traits::PARTICIPLE) };
    Word {
        traits: split.form.word.traits | class,
        spelling: spelled.and_then(|spelled| Spelling::of(&spelled, key.as_str())),
        ..head
    }
}

/// The compounds that differ from another only in their link, and that Wiktionary defines as something else.
fn distinct_twins<'a>(dictionary: &Dictionary, compounds: &'a [Compound]) -> FxHashSet<&'a str> {
    let mut twins = FxHashMap::<_, Vec<(&str, &Vec<String>)>>::default();
    for compound in compounds {
        if let Some(definition) = dictionary.definitions.get(&compound.key) {
            twins.entry((compound.modifier, &compound.head)).or_default().push((&compound.key, definition));
        }
    }
    let nouns = |words: &[String]| -> FxHashSet<String> {
        words.iter().filter(|word| word.starts_with(char::is_uppercase)).map(|word| word.to_lowercase()).collect()
    };
    let means_the_same = |(one, defined): (&str, &Vec<String>), (other, other_defined): (&str, &Vec<String>)| {
        let (nouns, other_nouns) = (nouns(defined), nouns(other_defined));
        let shared = nouns.intersection(&other_nouns).count() as f32;
        nouns.contains(other)
            || other_nouns.contains(one)
            || shared >= SAME_MEANING * nouns.len().min(other_nouns.len()) as f32
    };
    let groups = twins.values().filter(|group| group.len() > 1);
    let alone = groups.flat_map(|group| {
        group.iter().filter(|&&one| !group.iter().any(|&other| other.0 != one.0 && means_the_same(one, other)))
    });
    alone.map(|twin| twin.0).collect()
}
