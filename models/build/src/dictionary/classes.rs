//! Giving forms their word class, lemma and declension.

use fuge::compound::lattice::SHORTEST_PART;
use fuge::grammar::spelling::is_capitalized;
use fuge::grammar::{Cells, Class, Ending, Genders, Key, Link, NOUN_SUFFIXES};
use fuge::lexicon::{Grammar, Traits};
use rustc_hash::{FxHashMap, FxHashSet};

use super::lists::{affixes, is_among};
use super::{Dictionary, Entry};
use crate::sources::{Noun, Sources};

/// So many declined nouns that end in an infinitive's letters show that it is another noun too.
const FEWEST_WITNESSES: usize = 5;

fn key_of(word: &str) -> String {
    Key::of(word).map(|key| key.as_str().to_owned()).unwrap_or_default()
}

fn ending(lemma: &str, form: &str) -> Ending {
    Ending::between(&key_of(lemma), &key_of(form)).unwrap_or_default()
}

impl Noun {
    fn grammar(&self) -> Grammar {
        let lemma = key_of(&self.lemma);
        let link_for = |cell: Cells| {
            let form = key_of(&self.forms.iter().find(|form| form.1.contains(cell))?.0);
            Link::ALL.into_iter().find(|link| link.apply(&lemma).as_ref() == Some(&form))
        };
        let (plural, genitive) = (link_for(Cells::NOMINATIVE_PLURAL), link_for(Cells::GENITIVE));
        Grammar { class: Class::Noun, genders: self.genders, plural, genitive }
    }

    fn has_plural(&self) -> bool {
        self.forms.iter().any(|form| form.1.intersects(Cells::PLURAL))
    }
}

/// The nouns of which the tables have only the infinitive with the same letters, such as `das Wagen`. Their compounds
/// show their gender.
fn hidden_by_infinitives(sources: &Sources, nouns: &[&Noun]) -> Vec<Noun> {
    let mut genders = FxHashMap::<String, Genders>::default();
    nouns.iter().for_each(|noun| *genders.entry(noun.lemma.to_lowercase()).or_default() |= noun.genders);
    let verbs: FxHashSet<_> = sources.verbs.iter().map(|verb| verb.infinitive.as_str()).collect();
    let mut witnesses = FxHashMap::<&str, usize>::default();
    for (lemma, _) in genders.iter().filter(|(lemma, genders)| **genders == Genders::MASCULINE && lemma.ends_with("en"))
    {
        let mut ends = lemma.char_indices().skip(SHORTEST_PART).map(|(at, _)| &lemma[at..]);
        if let Some(end) = ends.find(|end| genders.contains_key(*end)).filter(|end| verbs.contains(end)) {
            *witnesses.entry(end).or_default() += usize::from(genders[end] == Genders::NEUTER);
        }
    }
    let is_hidden = |noun: &&&Noun| witnesses.get(noun.lemma.to_lowercase().as_str()) >= Some(&FEWEST_WITNESSES);
    let masculine = |noun: &&Noun| {
        let forms = noun.forms.iter().cloned().chain([(noun.lemma.clone(), Cells::PLURAL)]).collect();
        Noun { genders: Genders::MASCULINE, forms, ..(*noun).clone() }
    };
    nouns.iter().filter(is_hidden).map(masculine).collect()
}

impl Dictionary {
    pub(super) fn add_classes(&mut self, sources: &Sources) {
        let (names, nouns): (Vec<_>, Vec<_>) = sources.nouns.iter().partition(|noun| noun.is_name);
        let is_word = |word: &str| word.chars().all(char::is_alphabetic);
        let is_name = |gloss: &str| gloss.split([' ', ',', ';']).take(3).any(|word| is_among("kinds of name", word));
        let (capitalized, lower_case): (Vec<_>, Vec<_>) =
            sources.glosses.iter().filter(|entry| is_word(&entry.0)).partition(|entry| is_capitalized(&entry.0));
        let (defined_names, defined_nouns): (Vec<_>, Vec<_>) =
            capitalized.into_iter().partition(|entry| is_name(&entry.1));

        self.add_entries(&nouns, &defined_nouns.iter().map(|entry| entry.0.as_str()).collect());
        let hidden = hidden_by_infinitives(sources, &nouns);
        let nouns: Vec<_> = hidden.iter().chain(nouns).collect();
        let declined: FxHashMap<_, _> =
            nouns.iter().rev().map(|&noun| (noun.lemma.trim_start_matches('-').to_lowercase(), noun)).collect();
        let mut names: FxHashSet<&str> = names.iter().map(|name| name.lemma.as_str()).collect();
        // Many a common noun is defined as a place: `Kapitalmarkt`.
        let bare_nouns: FxHashSet<_> = sources.bare_nouns.lines().collect();
        names.extend(
            defined_names
                .iter()
                .filter(|entry| !bare_nouns.contains(entry.0.as_str()))
                .map(|entry| entry.0.as_str())
                .filter(|name| !declined.contains_key(&name.to_lowercase())),
        );
        let undeclined = sources.bare_nouns.lines().chain(defined_nouns.iter().map(|entry| entry.0.as_str()));
        let undeclined =
            undeclined.filter(|lemma| !declined.contains_key(&lemma.to_lowercase()) && !names.contains(lemma));
        let inferred: Vec<_> = undeclined.map(|lemma| self.infer_declension(lemma, &declined)).collect();
        // Abbreviations are joined with a hyphen, so they are no part of a closed compound.
        let is_plain = |noun: &&Noun| is_word(&noun.lemma) && !noun.lemma.chars().skip(1).any(char::is_uppercase);
        self.add_nouns(&nouns.iter().copied().chain(&inferred).filter(is_plain).collect::<Vec<_>>());

        let mut names: Vec<_> = names.into_iter().filter(|name| is_word(name)).collect();
        names.sort_unstable();
        for name in names {
            self.add_form(name, Traits::NAME | Traits::LISTED, Ending::default());
            self.add_lemma(name, Grammar::of(Class::Name));
        }
        sources.adjectives.iter().for_each(|adjective| self.add_adjective_lemma(adjective));
        for verb in &sources.verbs {
            self.add_verb(&verb.infinitive);
            for form in &verb.forms {
                self.add_form(form, Traits::VERB | Traits::LISTED, Ending::default());
            }
            verb.participles.iter().for_each(|form| self.add_adjective(form, Traits::PARTICIPLE | Traits::LISTED));
        }
        lower_case.into_iter().for_each(|entry| self.add_lower_case_lemma(&entry.0));
        self.add_affixes(sources, &declined);
    }

    /// Homographs stand side by side in a source, and the first source to have a noun is believed. But `der` and
    /// `die Kranke` are far apart.
    fn add_entries(&mut self, nouns: &[&Noun], defined: &FxHashSet<&str>) {
        for homographs in nouns.chunk_by(|one, other| one.lemma == other.lemma) {
            let (first, genders) = (homographs[0], homographs.iter().map(|noun| noun.genders).collect::<Genders>());
            if !genders.is_empty() || first.has_plural() {
                let new = Entry { genders, is_defined: defined.contains(first.lemma.as_str()) };
                let entry = self.entries.entry(key_of(&first.lemma)).or_insert(new);
                if first.forms.iter().any(|form| form.0.strip_suffix('r') == Some(&first.lemma)) {
                    entry.genders |= genders - Genders::NEUTER;
                }
            }
        }
    }

    fn is_listed(&self, word: &str) -> bool {
        self.forms.get(&key_of(word)).is_some_and(|form| form.word.is(Traits::LISTED))
    }

    /// A noun declines like the longest noun or suffix that it ends in.
    fn infer_declension(&self, lemma: &str, declined: &FxHashMap<String, &Noun>) -> Noun {
        let mut ends = lemma.char_indices().skip(2).map(|(at, _)| lemma.split_at(at)).filter(|(_, end)| end.len() >= 3);
        let (genders, mut forms): (_, Vec<_>) = match ends.find_map(|(start, end)| Some((start, declined.get(end)?))) {
            Some((start, head)) => {
                let inflect = |(form, cells): &(String, Cells)| {
                    (format!("{start}{}", form.trim_start_matches('-').to_lowercase()), *cells)
                };
                (head.genders, head.forms.iter().map(inflect).collect())
            }
            None => {
                (Genders::empty(), ["s", "n", "en", "e"].map(|end| (format!("{lemma}{end}"), Cells::empty())).into())
            }
        };
        forms.retain(|(form, _)| form == lemma || self.forms.contains_key(&key_of(form)));
        Noun { lemma: lemma.to_owned(), is_name: false, genders, forms }
    }

    fn add_nouns(&mut self, nouns: &[&Noun]) {
        let traits = Traits::NOUN | Traits::LISTED;
        // `Wagen` has a plural of its own and is a lemma; `Arbeiten` has none, and is mostly a form of `Arbeit`.
        for noun in nouns.iter().filter(|noun| noun.has_plural()) {
            self.add_form(&noun.lemma, traits, Ending::default());
        }
        let inflected = nouns.iter().flat_map(|noun| noun.forms.iter().map(move |(form, cells)| (noun, form, *cells)));
        let (lemmas, inflected): (Vec<_>, Vec<_>) = inflected.partition(|(noun, form, _)| noun.lemma == **form);
        let without_table = nouns.iter().map(|noun| (noun, &noun.lemma, Cells::empty()));
        for (noun, form, cells) in inflected.into_iter().chain(lemmas).chain(without_table) {
            if let Some(form) = self.add_form(form, traits, ending(&noun.lemma, form)) {
                form.word.genders |= noun.genders;
                form.word.cells |= cells;
            }
        }
        for noun in nouns {
            self.add_lemma(&noun.lemma, noun.grammar());
        }
    }

    fn add_adjective_lemma(&mut self, lemma: &str) {
        self.add_adjective(lemma, Traits::LISTED);
        self.add_lemma(lemma, Grammar::of(Class::Adjective));
    }

    pub fn add_adjective(&mut self, lemma: &str, traits: Traits) {
        let stem = lemma.strip_suffix('e').unwrap_or(lemma);
        let inflect = |end: &str| if end.is_empty() { lemma.to_owned() } else { format!("{stem}{end}") };
        let compared: Vec<_> = affixes("compared endings").map(inflect).filter(|form| self.is_listed(form)).collect();
        for form in [""].into_iter().chain(affixes("adjective endings")).map(inflect).chain(compared) {
            self.add_form(&form, Traits::ADJECTIVE | traits, ending(lemma, &form));
        }
    }

    fn add_verb(&mut self, infinitive: &str) {
        let stem = infinitive.strip_suffix("en").or(infinitive.strip_suffix('n')).unwrap_or(infinitive);
        for form in affixes("verb endings").map(|end| format!("{stem}{end}")).chain([infinitive.to_owned()]) {
            if self.is_listed(&form) {
                self.add_form(&form, Traits::VERB, Ending::default());
            }
        }
        self.add_lemma(infinitive, Grammar::of(Class::Verb));
    }

    /// Wiktionary's definitions come without a word class, but the listed forms tell it.
    fn add_lower_case_lemma(&mut self, lemma: &str) {
        let key = key_of(lemma);
        let stem = lemma.strip_suffix('e').unwrap_or(lemma);
        if [Class::Verb, Class::Adjective].into_iter().any(|class| self.id(&key, class).is_some()) {
            return;
        }
        if self.is_listed(&format!("{stem}em")) && self.is_listed(&format!("{stem}es")) {
            self.add_adjective_lemma(lemma);
        } else if lemma.ends_with('n') && self.is_listed(&format!("{lemma}d")) {
            self.add_verb(lemma);
            self.add_adjective(&format!("{lemma}d"), Traits::PARTICIPLE | Traits::LISTED);
        } else if key.len() >= 4 {
            self.add_lemma(lemma, Grammar::of(Class::Other));
        }
    }

    fn add_affixes(&mut self, sources: &Sources, declined: &FxHashMap<String, &Noun>) {
        for prefix in affixes("prefixes") {
            self.add_lemma(prefix, Grammar::of(Class::Prefix));
        }
        for first in affixes("first parts") {
            self.add_lemma(first, Grammar::of(Class::Other));
        }
        for (headword, _) in &sources.glosses {
            match (headword.strip_suffix('-'), headword.strip_prefix('-')) {
                (Some(first), None)
                    if [Class::Noun, Class::Prefix].iter().all(|&class| self.id(&key_of(first), class).is_none()) =>
                {
                    // It never stands alone, so no list has counted it.
                    if let Some(lemma) = self.add_lemma(first, Grammar::of(Class::Other)) {
                        lemma.zipf = if first.len() >= 5 { 5.0 } else { 3.5 };
                    }
                }
                (None, Some(last)) if last == "los" || last.len() >= 5 && last.ends_with("ig") => {
                    self.add_adjective(last, Traits::LISTED);
                }
                _ => {}
            }
        }
        for suffix in affixes("noun suffixes") {
            // With all forms of the noun that it may also be: `Schaft`, `Schafts`.
            let forms = declined.get(suffix).into_iter().flat_map(|noun| &noun.forms).map(|form| form.0.as_str());
            for form in forms.chain([suffix]) {
                self.add_form(form, Traits::SUFFIX, Ending::default());
            }
        }
        affixes("adjective suffixes").for_each(|suffix| self.add_adjective(suffix, Traits::SUFFIX));
        for suffix in NOUN_SUFFIXES {
            self.add_lemma(suffix, Grammar { class: Class::Suffix, ..declined["zeitung"].grammar() });
        }
        // The empty lemma stands for a word that no list has.
        for class in [Class::Name, Class::Adjective, Class::Verb] {
            self.add_lemma("", Grammar::of(class));
        }
    }
}
