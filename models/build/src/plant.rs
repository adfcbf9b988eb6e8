//! Planting the slips that people make.

use fuge::compound::lattice::{Edge, Lattice, Reading, can_head};
use fuge::grammar::{Class, Key, Link, LinkKind, ends_in_schwa};
use fuge::lexicon::{Lexicon, Log, Traits, Word};

use crate::folds::chance;

/// A link that this share of a family has is a variant and no slip, unless the compound is a frequent one.
const VARIANT_SHARE: f32 = 0.05;
const SWALLOWED_VARIANT_SHARE: f32 = 0.2;
const FREQUENT_ZIPF: f32 = 2.2;
/// The weight of the commonest slip, a dropped s. A word's chance of a slip is its slips' weight over this.
const CERTAIN_WEIGHT: f32 = 20.0;

/// The word with a slip at one joint; none if chance spares it. Joints that invite a slip get more of them.
///
/// A word that `truth` does not know is taken for a compound. `attempt` varies the draw.
pub fn plant(truth: &Lexicon, key: &Key, attempt: usize) -> Option<Key> {
    let word =
        truth.word(key.as_str()).or_else(|| Some(Word { zipf: Log::default(), ..reading(truth, key, true)?.head }))?;
    let is_frequent = word.zipf.get() >= FREQUENT_ZIPF;
    let mut slips = Vec::new();
    for edge in joints(truth, key, 0, true) {
        let (lemma, next) = (edge.lemma(key), key.as_str().as_bytes()[edge.end]);
        let shares = truth.family(&edge.modifier).members_of_class(word.makes_noun()).shares();
        let costs = truth.link_costs(&edge.modifier, false);
        for link in Link::ALL.into_iter().filter(|&link| link != edge.link && costs.get(link).is_some()) {
            let most = if is_swallowed(edge.link, link, next) { SWALLOWED_VARIANT_SHARE } else { VARIANT_SHARE };
            if let Some(form) = link.apply(&lemma).filter(|_| shares[link] < most || is_frequent) {
                slips.push((key.with(edge.start..edge.end, &form), weight(&edge, &lemma, link, next)));
            }
        }
        let last = &key.as_str()[edge.end - 1..edge.end];
        if edge.link == Link::None && last.as_bytes() == [next] {
            slips.push((key.with(edge.end - 1..edge.end, ""), 3.0));
        }
        slips.push((key.with(edge.end..edge.end, last), 0.05));
        slips.push((key.with(edge.end..edge.end, &char::from(next).to_string()), 0.05));
    }
    let total: f32 = slips.iter().map(|slip| slip.1).sum();
    let mut draw = chance(&format!("slip {attempt}"), key.as_str()) * total.max(CERTAIN_WEIGHT);
    let (slip, _) = slips.into_iter().find(|(_, weight)| {
        draw -= weight;
        draw < 0.0
    })?;
    (!truth.knows(slip.as_str())).then_some(slip)
}

fn reading(truth: &Lexicon, key: &Key, may_be_new: bool) -> Option<Reading> {
    match truth.word(key.as_str()) {
        Some(word) => {
            word.is(Traits::COMPOUND).then(|| Lattice::with_heads(truth, key, |head| can_head(&word, head)).best())?
        }
        None => may_be_new.then(|| Lattice::with_heads(truth, key, Word::is_true_head).best())?,
    }
}

/// The joints of a compound and of its parts, with their places in the whole word.
fn joints(truth: &Lexicon, key: &Key, offset: usize, may_be_new: bool) -> Vec<Edge> {
    let Some(reading) = reading(truth, key, may_be_new) else { return Vec::new() };
    let mut edges = joints(truth, &key.slice(reading.head_start..key.len()), offset + reading.head_start, false);
    for edge in reading.modifiers.iter().filter(|edge| !matches!(edge.class(), Class::Prefix | Class::Name)) {
        edges.push(Edge { start: offset + edge.start, end: offset + edge.end, ..*edge });
        if edge.link.dropped().is_empty() && !edge.link.has_umlaut() {
            edges.extend(joints(
                truth,
                &key.slice(edge.start..edge.end - edge.link.added().len()),
                offset + edge.start,
                false,
            ));
        }
    }
    edges
}

/// Whether the link has lost its last letter, which the head starts with: `Amtsitz`, `Geräteintrag`.
fn is_swallowed(right: Link, written: Link, next: u8) -> bool {
    written.dropped() == right.dropped() && right.added().strip_suffix(char::from(next)) == Some(written.added())
}

/// How readily `written` is typed for the edge's link before the letter `next`.
fn weight(edge: &Edge, lemma: &str, written: Link, next: u8) -> f32 {
    let right = edge.link;
    let is_verb = edge.class() == Class::Verb;
    match (right.kind(), written) {
        _ if is_swallowed(right, written, next) => 20.0,
        (_, Link::None) if is_verb => 1.0,
        (_, Link::DropEn | Link::DropN) if is_verb => 3.0,
        (LinkKind::Genitive, Link::None) => 10.0,
        (_, Link::None) if ends_in_schwa(lemma) || edge.modifier.grammar.genitive == Some(right) => 8.0,
        // The singular in place of a plural is a choice more often than a slip: `Kategoriename`, `Kindprozess`.
        (_, Link::None) => 1.5,
        (_, Link::S) if lemma.ends_with(['s', 'z', 'x', 'e']) => 0.3,
        (LinkKind::Bare, Link::S) => 4.0,
        (_, Link::S) => 1.0,
        (_, Link::DropE) => 0.5,
        _ if edge.modifier.grammar.plural == Some(written) => 0.25,
        (_, Link::E | Link::En | Link::N | Link::Es | Link::EToS) => 0.1,
        _ => 0.01,
    }
}
