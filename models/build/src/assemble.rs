//! Putting words and families together as the lexicon's files.

use fuge::grammar::{ByLink, Class, Link, Links, RegionalLink};
use fuge::lexicon::{Branch, Contents, Family, Head, Lexicon, LinkCosts, Log, ModifierRow, Traits, Word};
use rayon::prelude::*;
use rustc_hash::FxHashMap;

use crate::attested::{Attested, as_members};
use crate::dictionary::{Dictionary, Form, Lemma, LemmaId, zipf};
use crate::families::Families;
use crate::mine::{Compound, Mined};

/// About the number of known compounds: a part that is in `n` of them has a probability of `n` in this.
const COMPOUNDS: f32 = 500_000.0;
const EXAMPLES: usize = 3;

/// What a lexicon is to hold. Evaluation and training leave things out, to see them as new.
pub struct Selection<'a> {
    pub compounds: Vec<&'a Compound>,
    pub has_form: &'a (dyn Fn(&Form) -> bool + Sync),
    pub has_lemma: &'a (dyn Fn(LemmaId) -> bool + Sync),
}

impl<'a> Selection<'a> {
    pub fn all(mined: &'a Mined) -> Self {
        Self { compounds: mined.compounds.iter().collect(), has_form: &|_| true, has_lemma: &|_| true }
    }
}

pub fn lexicon(dictionary: &Dictionary, mined: &Mined, selection: &Selection<'_>) -> Lexicon {
    Lexicon::from_bytes(files(dictionary, mined, selection).map(|file| file.1)).expect("it reads what it wrote")
}

pub fn files(dictionary: &Dictionary, mined: &Mined, selection: &Selection<'_>) -> [(&'static str, Vec<u8>); 3] {
    let families = Families::count(dictionary, mined, &selection.compounds);
    let mut heads = families.heads(&selection.compounds);
    let forms =
        dictionary.forms.par_iter().filter(|(key, form)| (selection.has_form)(form) && !mined.unproven.contains(*key));
    let words = forms.map(|(key, form)| (key.as_str(), word(dictionary, &mined.attested, form, &heads))).collect();
    // Completion offers these, though no known compound ends in them.
    for lemma in dictionary.lemmas.iter().filter(|lemma| lemma.grammar.class == Class::Noun && lemma.zipf >= 2.0) {
        heads
            .entry(&lemma.key)
            .or_insert_with(|| Head { name_percent: mined.name_percent(&lemma.key, 0), ..Head::default() });
    }
    let examples = examples(dictionary, &families);
    let is_wanted = |&id: &LemmaId| {
        let lemma = dictionary.lemma(id);
        (selection.has_lemma)(id) && (lemma.grammar.class != Class::Noun || dictionary.forms.contains_key(&lemma.key))
    };
    let row = |id: LemmaId| {
        let lemma = dictionary.lemma(id);
        let Lemma { key, grammar, .. } = lemma;
        let members = families.members(id);
        let compounds = families.compounds.get(&id).map_or(&[][..], Vec::as_slice);
        let regional =
            RegionalLink::of_lemma(key).fold(Links::default(), |links, regional| links | regional.link.into());
        let is_regional = |link: Link| regional.contains(link);
        let branch = |link: Link| {
            let count = |has: fn(&Compound) -> bool| {
                compounds.iter().filter(|compound| has(compound) && compound.link_for(id) == link).count() as u16
            };
            let (nouns, listed) = (count(|compound| compound.is_noun), count(|compound| compound.is_listed));
            let example_heads = examples.get(&(id, link)).map_or("", String::as_str);
            Branch {
                link,
                members: members[link] as u16,
                nouns,
                listed,
                in_corpus: count(|compound| compound.pages > 0),
                regional: is_regional(link),
                example_heads,
            }
        };
        // Where kindred lemmas share their compounds, the one that was chosen for them gives the better reading.
        let borrowed = compounds.iter().filter(|compound| compound.modifier != id).count();
        let family = Family {
            costs: LinkCosts::of(&families.prior(id)),
            inner_costs: LinkCosts::of(&families.inner_prior(id, &ByLink::default())),
            branches: Link::ALL
                .into_iter()
                .filter(|&link| members[link] > 0.0 || is_regional(link))
                .map(branch)
                .collect(),
            descendants: rounded(&families.descendants(id), 10.0),
            hyphenated: rounded(&mined.attested.hyphenated(dictionary, lemma, &families.prior(id)), 1.0),
        };
        let last_part = families.last_part(id).map_or(0, |part| dictionary.lemma(part).key.len() as u8);
        ModifierRow {
            lemma: key.as_str(),
            grammar: *grammar,
            cost: modifier_cost(lemma, members.total() + families.members_as_loan(id) - 0.5 * borrowed as f32),
            last_part,
            family,
        }
    };
    let modifiers = (0..dictionary.lemmas.len() as LemmaId).into_par_iter().filter(is_wanted).map(row).collect();
    Contents { words, modifiers, heads: heads.into_iter().collect(), notice: include_str!("../../../NOTICE") }.write()
}

fn rounded(values: &ByLink, factor: f32) -> Vec<(Link, u16)> {
    values.ranked().into_iter().map(|(link, value)| (link, (factor * value).round() as u16)).collect()
}

/// How many compounds a word would be expected in, by its frequency. Short words turn up in other words by chance,
/// so they have to prove themselves.
fn expected_members(key: &str, zipf: f32) -> f32 {
    let trust = [0.001, 0.001, 0.005, 0.02, 0.2, 0.6].get(key.len()).unwrap_or(&1.0);
    trust * 10f32.powf(0.55 * (zipf.min(5.0) - 3.5))
}

fn cost(members: f32) -> Log {
    Log::coarse((COMPOUNDS / members).log10().min(10.0))
}

fn modifier_cost(lemma: &Lemma, members: f32) -> Log {
    let expected = expected_members(&lemma.key, lemma.zipf);
    match lemma.grammar.class {
        Class::Prefix => cost(1000.0),
        Class::Suffix => cost(300.0),
        Class::Noun => cost(members + expected),
        Class::Verb | Class::Adjective | Class::Name | Class::Other => cost(members + 0.2 * expected),
    }
}

fn word(dictionary: &Dictionary, attested: &Attested, form: &Form, heads: &FxHashMap<&str, Head>) -> Word {
    let (key, word) = (form.key.as_str(), form.word);
    let members = if word.is(Traits::SUFFIX) {
        500.0
    } else if word.is_true_head() {
        let lemma_key = form.lemma();
        let lemma = dictionary.forms.get(&lemma_key).unwrap_or(form);
        let zipf = lemma.zipf_as(word.makes_noun()).max(form.zipf_as(word.makes_noun()));
        let known = heads.get(lemma_key.as_str()).map_or(0.0, |head| head.members.into());
        let as_loan =
            if word.is(Traits::LOAN) { as_members(attested.count(&lemma_key).after_hyphen as f32) } else { 0.0 };
        let form_share = if word.ending.is_none() { 1.0 } else { (form.uses / lemma.uses.max(1.0)).clamp(0.03, 0.6) };
        (known + as_loan + expected_members(key, zipf)) * form_share
    } else if word.is(Traits::VERB | Traits::NAME) {
        0.1 * expected_members(key, zipf(form.uses))
    } else {
        0.0
    };
    let head_cost = if members > 0.0 { cost(members) } else { Log::NEVER };
    Word { zipf: Log::coarse(zipf(form.uses)), head_cost, ..word }
}

/// The heads of the most frequent compounds of each modifier and link.
fn examples(dictionary: &Dictionary, families: &Families<'_>) -> FxHashMap<(LemmaId, Link), String> {
    let mut examples = FxHashMap::<_, Vec<String>>::default();
    for (&id, compounds) in &families.compounds {
        let mut compounds: Vec<_> = compounds
            .iter()
            .filter(|compound| compound.is_noun && (compound.is_listed || compound.uses > 100.0))
            .collect();
        compounds.sort_by(|a, b| b.uses.total_cmp(&a.uses));
        for compound in compounds {
            let heads = examples.entry((id, compound.link_for(id))).or_default();
            if heads.len() < EXAMPLES
                && let Some(head) = dictionary.forms.get(&compound.head).filter(|head| head.word.makes_noun())
            {
                heads.extend(head.word.spelling.map(|spelling| spelling.of_key(&compound.head)));
            }
        }
    }
    examples.into_iter().map(|(branch, heads)| (branch, heads.join(" "))).collect()
}
