//! Telling which lemma a modifier's form belongs to: `Not-` is `Not` and not `Note`, but `End-` is `Ende`.

use std::collections::BTreeMap;

use fuge::compound::lattice::Edge;
use fuge::grammar::{Class, Link, LinkKind};
use fuge::lexicon::Traits;
use rustc_hash::FxHashMap;

use crate::dictionary::{Dictionary, LemmaId};
use crate::families::first_guess;
use crate::mine::Split;

/// What frequency is worth beside the definitions, in votes.
const FREQUENCY_VOTES: f32 = 2.0;

type Linked = (LemmaId, Link);

/// The lemma and link of each compound's modifier, and its kindred.
///
/// A compound's definition mostly names its modifier. Where it has none, it follows the definitions of the other
/// compounds that start with the same letters.
pub fn choose(dictionary: &Dictionary, compounds: &BTreeMap<String, &Split>) -> Vec<(Linked, Vec<Linked>)> {
    let rivals = |split: &Split| -> Vec<(LemmaId, Link)> {
        let rival = |edge: &Edge| Some((dictionary.id(&edge.lemma(&split.form.key), edge.class())?, edge.link));
        // `Sitz-` is no form of `das Sitzen` where the verb is there to claim it.
        let is_verb = |edge: &Edge| edge.class() == Class::Verb;
        let is_shadow = |edge: &&Edge| {
            !is_verb(edge)
                && edge.link.kind() == LinkKind::Stem
                && split.rivals.iter().any(|verb| is_verb(verb) && verb.link == edge.link)
        };
        split.rivals.iter().filter(|edge| !is_shadow(edge)).filter_map(rival).collect()
    };
    let likelihood = |(id, link): (LemmaId, Link)| {
        let lemma = dictionary.lemma(id);
        // `das Pflanzen` owes its frequency to the plural of `Pflanze`, and `blauen` to the adjective.
        let word = dictionary.forms.get(&lemma.key).map(|form| form.word).unwrap_or_default();
        let readiness = match lemma.grammar.class {
            Class::Noun if !word.ending.is_none() => 0.01,
            Class::Verb if word.is(Traits::ADJECTIVE) => 0.002,
            Class::Noun | Class::Other => 1.0,
            _ => 0.2,
        };
        readiness * 10f32.powf(lemma.zipf.min(5.0)) * first_guess(lemma)[link]
    };
    // Nearly every definition has some small words in it, such as `sondern`.
    let is_named = |key: &str, id: LemmaId| {
        let lemma = dictionary.lemma(id);
        (lemma.grammar.class == Class::Noun || lemma.zipf < 5.5) && dictionary.definition_mentions(key, lemma)
    };
    let mut votes = FxHashMap::<(LemmaId, Link), f32>::default();
    for (key, split) in compounds {
        let named: Vec<_> = rivals(split).into_iter().filter(|rival| is_named(key, rival.0)).collect();
        let total: f32 = named.iter().copied().map(likelihood).sum();
        named.into_iter().for_each(|rival| *votes.entry(rival).or_default() += likelihood(rival) / total);
    }
    let choose = |(key, split): (&String, &&Split)| {
        let rivals = rivals(split);
        let total: f32 = rivals.iter().copied().map(likelihood).sum();
        let weight = |rival: (LemmaId, Link)| {
            let votes = votes.get(&rival).unwrap_or(&0.0) + FREQUENCY_VOTES * likelihood(rival) / total;
            if is_named(key, rival.0) { 10.0 * votes } else { votes }
        };
        let chosen = rivals.iter().copied().max_by(|&a, &b| weight(a).total_cmp(&weight(b)));
        let chosen = chosen.expect("a reading is its own rival");
        (chosen, rivals.into_iter().filter(|&rival| rival != chosen && is_kindred(dictionary, chosen, rival)).collect())
    };
    compounds.iter().map(choose).collect()
}

/// Whether a compound of the chosen lemma also tells how a rival forms compounds.
fn is_kindred(dictionary: &Dictionary, (chosen, chosen_link): Linked, (rival, link): Linked) -> bool {
    let (chosen, rival) = (dictionary.lemma(chosen).grammar, dictionary.lemma(rival).grammar);
    match (chosen.class, chosen_link, rival.class, link) {
        // `Grenzwert` tells of `Grenze` and of `grenzen`.
        (Class::Verb, Link::DropEn, Class::Noun, Link::DropE)
        | (Class::Noun, Link::DropE, Class::Verb, Link::DropEn) => true,
        // `Spielplatz` tells of `Spiel` and of `spielen`, and `Reisebüro` of `Reise` and of `reisen`.
        (Class::Noun, Link::None, Class::Verb, Link::DropN) => true,
        (class, chosen_link, Class::Noun, Link::None) => class != Class::Noun || chosen_link.kind() == LinkKind::Stem,
        // `Preußenkönig` tells of `Preußen` and of `Preuße`.
        (Class::Noun | Class::Name, Link::None, Class::Noun, Link::N | Link::En) => rival.plural == Some(link),
        _ => false,
    }
}
