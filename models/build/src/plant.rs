//! Planting the slips that people make.

use fuge::compound::lattice::{Edge, Lattice, can_head};
use fuge::grammar::{Class, Key, Link, LinkKind};
use fuge::lexicon::{Lexicon, Traits};

use crate::folds::chance;

/// A link that this share of a family has is a variant and no slip, unless the compound is a frequent one.
const VARIANT_SHARE: f32 = 0.08;
const FREQUENT_ZIPF: f32 = 2.5;
/// The weight of the commonest slip, a dropped s. A word's chance of a slip is its slips' weight over this.
const CERTAIN_WEIGHT: f32 = 20.0;

/// The word with a slip at one joint; none if chance spares it. Joints that invite a slip get more of them.
///
/// `truth` knows the word; `attempt` varies the draw.
pub fn plant(truth: &Lexicon, key: &Key, attempt: usize) -> Option<Key> {
    let is_frequent = truth.word(key.as_str())?.zipf.get() >= FREQUENT_ZIPF;
    let mut slips = Vec::new();
    for edge in joints(truth, key, 0) {
        let (lemma, next) = (edge.lemma(key), key.as_str().as_bytes()[edge.end]);
        let shares = truth.family(&edge.modifier).members().shares();
        let costs = truth.link_costs(&edge.modifier, false);
        for link in Link::ALL.into_iter().filter(|&link| link != edge.link && costs.get(link).is_some()) {
            if let Some(form) =
                link.apply(&lemma).filter(|_| shares[link] < VARIANT_SHARE || is_frequent && is_s_slip(&edge, link))
            {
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

/// The joints of a known compound and of its parts, with their places in the whole word.
fn joints(truth: &Lexicon, key: &Key, offset: usize) -> Vec<Edge> {
    let reading = truth
        .word(key.as_str())
        .filter(|word| word.is(Traits::COMPOUND))
        .and_then(|word| Lattice::with_heads(truth, key, |head| can_head(&word, head)).best());
    let Some(reading) = reading else { return Vec::new() };
    let mut edges = joints(truth, &key.slice(reading.head_start..key.len()), offset + reading.head_start);
    for edge in reading.modifiers.iter().filter(|edge| !matches!(edge.class(), Class::Prefix | Class::Name)) {
        edges.push(Edge { start: offset + edge.start, end: offset + edge.end, ..*edge });
        if edge.link.dropped().is_empty() && !edge.link.has_umlaut() {
            edges.extend(joints(
                truth,
                &key.slice(edge.start..edge.end - edge.link.added().len()),
                offset + edge.start,
            ));
        }
    }
    edges
}

fn is_s_slip(edge: &Edge, written: Link) -> bool {
    [(Link::S, Link::None), (Link::None, Link::S)].contains(&(edge.link, written))
}

/// How readily `written` is typed for the edge's link before the letter `next`.
fn weight(edge: &Edge, lemma: &str, written: Link, next: u8) -> f32 {
    let right = edge.link;
    let is_swallowed = right.added().as_bytes().last() == Some(&next)
        && written.dropped() == right.dropped()
        && written.added() == &right.added()[..right.added().len() - 1];
    let is_verb = edge.class() == Class::Verb;
    match (right.kind(), written) {
        _ if is_swallowed => 20.0,
        (_, Link::None) if is_verb => 1.0,
        (_, Link::DropEn | Link::DropN) if is_verb => 3.0,
        (LinkKind::Genitive, Link::None) => 10.0,
        (_, Link::None) => 8.0,
        (_, Link::S) if lemma.ends_with(['s', 'z', 'x', 'e']) => 0.3,
        (LinkKind::Bare, Link::S) => 3.0,
        (_, Link::S) => 1.0,
        (_, Link::DropE) => 1.0,
        _ if edge.modifier.grammar.plural == Some(written) => 0.5,
        (_, Link::E | Link::En | Link::N | Link::Es | Link::EToS) => 0.2,
        _ => 0.01,
    }
}
