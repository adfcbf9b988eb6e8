//! Telling which lemma a modifier's form belongs to: `Not-` is `Not` and not `Note`, but `End-` is `Ende`.

use std::collections::BTreeMap;

use fuge::compound::lattice::Edge;
use fuge::grammar::{Class, Link, LinkKind};
use rustc_hash::FxHashMap;

use crate::dictionary::{Dictionary, LemmaId};
use crate::families::first_guess;
use crate::mine::Split;

/// What frequency is worth beside the definitions, in votes.
const FREQUENCY_VOTES: f32 = 2.0;

/// The lemma and link of each compound's modifier.
///
/// A compound's definition mostly names its modifier. Where it has none, it follows the definitions of the other
/// compounds that start with the same letters.
pub fn choose(dictionary: &Dictionary, compounds: &BTreeMap<String, &Split>) -> Vec<(LemmaId, Link)> {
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
        let readiness = if lemma.grammar.class == Class::Noun { 1.0 } else { 0.2 };
        readiness * 10f32.powf(lemma.zipf.min(5.0)) * first_guess(lemma)[link]
    };
    let is_named = |key: &str, id: LemmaId| dictionary.definition_mentions(key, dictionary.lemma(id));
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
        rivals.iter().copied().max_by(|&a, &b| weight(a).total_cmp(&weight(b))).expect("a reading is its own rival")
    };
    compounds.iter().map(choose).collect()
}

/// A verb and its noun in -e share their stem: `Grenzwert` tells of `Grenze` and of `grenzen`.
pub fn kindred(dictionary: &Dictionary, id: LemmaId, link: Link) -> Option<(LemmaId, Link)> {
    let lemma = dictionary.lemma(id);
    let (key, class, link) = match (lemma.grammar.class, link) {
        (Class::Verb, Link::DropEn) => (Link::DropN.apply(&lemma.key)?, Class::Noun, Link::DropE),
        (Class::Verb, Link::DropN) => {
            (Link::DropN.apply(&lemma.key).filter(|key| key.ends_with('e'))?, Class::Noun, Link::None)
        }
        (Class::Noun, Link::DropE) => (Link::N.apply(&lemma.key)?, Class::Verb, Link::DropEn),
        (Class::Noun, Link::None) if lemma.key.ends_with('e') => (Link::N.apply(&lemma.key)?, Class::Verb, Link::DropN),
        _ => return None,
    };
    dictionary.id(&key, class).map(|kindred| (kindred, link))
}
