//! Settling which known words are compounds to a reader, and how they start.
//!
//! Mining wants many sure links, and is not harmed by `Mini|ster` or by a compound that it misses. A reader is.

use fuge::compound::lattice::{Edge, Lattice, Reading, SHORTEST_PART, unknown_cost};
use fuge::grammar::{Class, NOUN_SUFFIXES};
use fuge::lexicon::{FirstPart, Lexicon, Traits};
use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use super::sound::{Fit, fit};
use crate::dictionary::{Dictionary, Form, affixes};
use crate::mine::Compound;

/// A word that sounds like a compound may read this much worse than as unknown letters.
const ALLOWANCE: f32 = 3.0;
/// A head stands for letters that words end in by chance, once it was heard to be that so often, and mostly.
const FEWEST_CHANCE_ENDS: i32 = 3;

/// Marks the compounds and their cuts. `read` holds the lemmas in which mining found parts.
pub fn settle(dictionary: &mut Dictionary, lexicon: &Lexicon, compounds: &[Compound], read: &FxHashSet<String>) {
    let compounds = compounds.iter().map(|compound| (compound.key.as_str(), compound)).collect();
    let reader = Reader { dictionary, lexicon, compounds, read };
    let lemmas = reader.lemmas();
    let cut = |(key, form): (&String, &Form)| {
        let lattice = || reader.lattice(form);

        let reading = match lemmas.get(&form.lemma()) {
            Some(first) => lattice().starting_with((*first)?)?,
            None => reader.mined_reading(form, &read.contains(&form.lemma()).then(lattice)?)?,
        };
        let first = reading.first_part();
        let is_cheapest = lattice().best().is_some_and(|best| best.first_part() == first);
        Some((key.clone(), reading.head_start, (!is_cheapest).then_some(first)))
    };
    let cuts: Vec<_> = dictionary
        .forms
        .par_iter()
        .filter(|(_, form)| form.word.is_true_head() && !reader.is_other_word(form))
        .filter_map(cut)
        .collect();
    for (key, head_start, first_part) in cuts {
        let form = dictionary.forms.get_mut(&key).expect("it was just read");
        form.word.traits |= Traits::COMPOUND;
        (form.head_start, form.word.first_part) = (head_start, first_part);
    }
}

struct Reader<'a> {
    dictionary: &'a Dictionary,
    lexicon: &'a Lexicon,
    compounds: FxHashMap<&'a str, &'a Compound>,
    read: &'a FxHashSet<String>,
}

/// What was made of a lemma.
struct Heard<'a> {
    key: &'a str,
    /// The head that mining found, and whether the word's sound or definition bears it out.
    head: Option<(&'a str, Option<bool>)>,
    first: Option<FirstPart>,
}

impl<'a> Reader<'a> {
    fn lattice(&self, form: &Form) -> Lattice {
        Lattice::of_compound(self.lexicon, &form.key, Some(&form.word))
    }

    /// For each lemma, how it starts if it is a compound.
    fn lemmas(&self) -> FxHashMap<String, Option<FirstPart>> {
        let is_lemma = |form: &&Form| {
            form.word.is_true_head() && form.word.ending.is_none() && form.key.len() >= 2 * SHORTEST_PART
        };
        let forms = self.dictionary.forms.par_iter().map(|(_, form)| form).filter(is_lemma);
        let heard: Vec<_> = forms.map(|form| self.hear(form)).collect();
        let mut chance_ends = FxHashMap::<&str, i32>::default();
        for (head, is_true) in heard.iter().filter_map(|heard| heard.head) {
            *chance_ends.entry(head).or_default() += is_true.map_or(0, |is_true| if is_true { -1 } else { 1 });
        }
        let settle = |Heard { key, head, first }: Heard<'_>| {
            let is_chance = matches!(head, Some((head, None)) if chance_ends[head] >= FEWEST_CHANCE_ENDS);
            (key.to_owned(), first.filter(|_| !is_chance))
        };
        heard.into_iter().map(settle).collect()
    }

    fn hear(&self, form: &'a Form) -> Heard<'a> {
        let key = form.key.as_str();
        let mut heard = Heard { key, head: None, first: None };
        let is_read = self.read.contains(key);
        if !(is_read || self.dictionary.pronunciations.contains_key(key)) || self.is_other_word(form) {
            return heard;
        }
        let lattice = self.lattice(form);
        if let Some(reading) = self.mined_reading(form, &lattice).filter(|_| is_read) {
            let is_true = self.is_borne_out(form, &reading);
            heard.head = Some((&key[reading.head_start..], is_true));
            heard.first = (is_true != Some(false)).then(|| reading.first_part());
        }
        let is_clear = |reading: &Reading| {
            reading.cost < unknown_cost(key.len()) + ALLOWANCE
                && !form.word.is(Traits::PARTICIPLE)
                && matches!(reading.modifiers[..], [first] if self.is_word(form, &first))
                && self.has_parts(form, reading)
                && self.fit(form, reading) == Some(Fit::Clear)
        };
        // `unfreiwillig` reads best with a prefix, and so is not `unfrei` and `willig`.
        let clear = || lattice.readings().into_iter().take_while(Reading::has_parts).find(is_clear);
        heard.first = heard.first.or_else(|| Some(clear()?.first_part()));
        heard
    }

    /// Whether it is a noun only by the way: `weiterhelfen`, `deswegen`. Or it is made from a name: `Mannheimer`.
    fn is_other_word(&self, form: &Form) -> bool {
        let is_name = |key: &str| self.dictionary.forms.get(key).is_some_and(|name| name.word.is(Traits::NAME));
        let key = form.key.as_str();
        let is_adverb =
            || self.dictionary.id(key, Class::Other).is_some() && !self.dictionary.entries.contains_key(key);
        !form.word.is(Traits::ADJECTIVE) && (form.word.is(Traits::LOWER_CASE) || is_adverb())
            || key.strip_suffix("er").is_some_and(|name| is_name(name) && !self.read.contains(name))
    }

    /// Not a noun or verb that has the letters of a prefix: `Aus|blick`.
    fn is_word(&self, form: &Form, first: &Edge) -> bool {
        self.dictionary.id(&form.key.as_str()[..first.end], Class::Prefix).is_none()
    }

    /// A head that is no word, and ends like one derived from an adjective, derives the whole: `Arbeits|losigkeit`.
    fn has_parts(&self, form: &Form, reading: &Reading) -> bool {
        let head = &form.key.as_str()[reading.head_start..];
        let is_derived = |suffix: &&str| suffix.ends_with("eit") && head.ends_with(suffix);
        let first = &form.key.as_str()[..reading.modifiers[0].end];
        reading.has_parts()
            && !affixes("learned prefixes").any(|prefix| prefix == first)
            && (reading.head.is(Traits::LISTED) || self.read.contains(head) || !NOUN_SUFFIXES.iter().any(is_derived))
    }

    /// With the modifier that was chosen among its homographs.
    fn mined_reading(&self, form: &Form, lattice: &Lattice) -> Option<Reading> {
        let chosen = self.compounds.get(form.lemma().as_str()).and_then(|compound| {
            let lemma = self.dictionary.lemma(compound.modifier);
            let end = compound.link.apply(&lemma.key)?.len() as u8;
            lattice.starting_with(FirstPart { end, class: lemma.grammar.class, link: compound.link })
        });
        chosen.or_else(|| lattice.best()).filter(|reading| self.has_parts(form, reading))
    }

    fn fit(&self, form: &Form, reading: &Reading) -> Option<Fit> {
        let (modifier, head) = form.key.as_str().split_at(reading.head_start);
        fit(self.dictionary, form.key.as_str(), modifier, head)
    }

    /// `None` where nothing speaks for or against it.
    fn is_borne_out(&self, form: &Form, reading: &Reading) -> Option<bool> {
        let key = form.key.as_str();
        let is_named = |lemma: &str, class| {
            let lemma = self.dictionary.id(lemma, class).map(|id| self.dictionary.lemma(id));
            lemma.is_some_and(|lemma| self.dictionary.definition_mentions(key, lemma))
        };
        let head = &key[reading.head_start..];
        if is_named(head, Class::Noun) || is_named(head, Class::Adjective) {
            return Some(true);
        }
        let first = reading.modifiers[0];
        Some(match self.fit(form, reading)? {
            Fit::Unlike => false,
            Fit::Doubtful => is_named(&first.lemma(&form.key), first.class()),
            Fit::Like | Fit::Clear => true,
        })
    }
}
