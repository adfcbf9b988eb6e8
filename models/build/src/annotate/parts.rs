//! Settling which known words are compounds to a reader, and how they start.
//!
//! Mining wants many sure links, and is not harmed by `Mini|ster` or by a compound that it misses. A reader is.

use fuge::compound::lattice::{Lattice, Reading, SHORTEST_PART, unknown_cost};
use fuge::grammar::Class;
use fuge::lexicon::{FirstPart, Lexicon, Traits};
use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use super::cut::Cut;
use super::sound::Fit;
use crate::attested::Attested;
use crate::dictionary::{Dictionary, Form};
use crate::mine::{Compound, Mined};

/// A word that sounds like a compound may read this much worse than as unknown letters.
const ALLOWANCE: f32 = 3.0;
/// A head stands for letters that words end in by chance, once it was heard to be that so often, and mostly.
const FEWEST_CHANCE_ENDS: i32 = 3;

/// Marks the compounds and their cuts. `read` holds the lemmas in which mining found parts.
pub fn settle(dictionary: &mut Dictionary, lexicon: &Lexicon, mined: &Mined, read: &FxHashSet<String>) {
    let compounds = mined.compounds.iter().map(|compound| (compound.key.as_str(), compound)).collect();
    let reader = Reader { dictionary, lexicon, attested: &mined.attested, compounds, read };
    let lemmas = reader.lemmas();
    let cut = |(key, form): (&String, &Form)| {
        let first = lemmas.get(&form.lemma()).copied();
        let lattice = (first != Some(None)).then(|| reader.lattice(form))?;
        let reading = match first {
            Some(first) => lattice.starting_with(first?)?,
            None if read.contains(&form.lemma()) => reader.mined_reading(form, &lattice)?,
            None => reader.evident_reading(form, &lattice)?,
        };
        let first = reading.first_part();
        let is_cheapest = lattice.best().is_some_and(|best| best.first_part() == first);
        Some((key.clone(), reading.head_start, (!is_cheapest).then_some(first)))
    };
    let cuts: Vec<_> = dictionary
        .forms
        .par_iter()
        .filter(|(_, form)| (form.word.is_true_head() || reader.is_noun_or_name(form)) && !reader.is_other_word(form))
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
    attested: &'a Attested,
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
        if self.is_other_word(form) {
            return heard;
        }
        let lattice = self.lattice(form);
        if let Some(reading) = self.mined_reading(form, &lattice).filter(|_| self.read.contains(key)) {
            let is_true = self.cut(form, &reading).is_borne_out();
            heard.head = Some((&key[reading.head_start..], is_true));
            heard.first = (is_true != Some(false)).then(|| reading.first_part());
        }
        let is_clear = |reading: &Reading| {
            let cut = self.cut(form, reading);
            reading.cost < unknown_cost(key.len()) + ALLOWANCE
                && !form.word.is(Traits::PARTICIPLE)
                && reading.modifiers.len() == 1
                && cut.starts_with_word()
                && cut.has_parts()
                && cut.fit() == Some(Fit::Clear)
        };
        // `unfreiwillig` reads best with a prefix, and so is not `unfrei` and `willig`.
        let clear = || lattice.readings().into_iter().take_while(Reading::has_parts).find(is_clear);
        let evident = || self.evident_reading(form, &lattice);
        heard.first = heard.first.or_else(|| Some(clear().or_else(evident)?.first_part()));
        heard
    }

    fn is_noun_or_name(&self, form: &Form) -> bool {
        !form.word.is(Traits::ADJECTIVE | Traits::VERB | Traits::SUFFIX | Traits::FOREIGN)
            && (form.word.is(Traits::NOUN | Traits::NAME) || super::is_capitalized(self.attested, form.key.as_str()))
    }

    /// Two familiar words, which mining passes over in a name (`Ruhrgebiet`), where a prefix reads better
    /// (`Umlaufbahn`), or where the head looks like a suffix (`Kriegsende`).
    fn evident_reading(&self, form: &Form, lattice: &Lattice) -> Option<Reading> {
        let lattice = self.is_noun_or_name(form).then_some(lattice)?;
        let past_prefix = lattice.past_prefix().filter(|_| form.word.is(Traits::NOUN));
        let evident = lattice.readings().into_iter().filter(|reading| self.cut(form, reading).is_evident());
        past_prefix.into_iter().chain(evident).find(|reading| self.cut(form, reading).may_be_noun())
    }

    /// Whether it is a noun only by the way: `weiterhelfen`, `deswegen`. Or it is made from a name: `Mannheimer`.
    fn is_other_word(&self, form: &Form) -> bool {
        let is_name = |key: &str| self.dictionary.forms.get(key).is_some_and(|name| name.word.is(Traits::NAME));
        let key = form.key.as_str();
        let is_adverb =
            || self.dictionary.id(key, Class::Other).is_some() && !self.dictionary.entries.contains_key(key);
        let is_defined = self.dictionary.entries.get(key).is_some_and(|entry| entry.is_defined);
        let is_lower_case = form.word.is(Traits::LOWER_CASE) && (form.word.is(Traits::VERB) || !is_defined);
        !form.word.is(Traits::ADJECTIVE) && (is_lower_case || is_adverb())
            || key.strip_suffix("er").is_some_and(|name| is_name(name) && !self.read.contains(name))
    }

    /// With the modifier that was chosen among its homographs.
    fn mined_reading(&self, form: &Form, lattice: &Lattice) -> Option<Reading> {
        let chosen = self.compounds.get(form.lemma().as_str()).and_then(|compound| {
            let lemma = self.dictionary.lemma(compound.modifier);
            let end = compound.link.apply(&lemma.key)?.len() as u8;
            lattice.starting_with(FirstPart { end, class: lemma.grammar.class, link: compound.link })
        });
        chosen.or_else(|| lattice.best()).filter(|reading| self.cut(form, reading).has_parts())
    }

    fn cut<'c>(&'c self, form: &'c Form, reading: &'c Reading) -> Cut<'c> {
        Cut { dictionary: self.dictionary, lexicon: self.lexicon, form, reading }
    }
}
