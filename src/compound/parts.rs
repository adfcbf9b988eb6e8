//! Recognising a word that stands alone as a modifier.

use super::lattice::{ESTABLISHED_COST, Edge, Lattice};
use crate::grammar::{Class, Key};
use crate::lexicon::{Branch, Lexicon};

/// Letters that no lemma ends in, to stand after a modifier in place of its head.
pub const NO_HEAD: &str = "qqq";

/// The edges that end where `key` ends, as if a head followed, each with the cost of all that leads up to that head.
pub fn final_edges(lexicon: &Lexicon, key: &Key) -> Vec<(Edge, f32)> {
    let lattice = Lattice::new(lexicon, &key.with(key.len()..key.len(), NO_HEAD));
    let edges = lattice.all_edges().iter().filter(|edge| edge.end == key.len() && edge.class() != Class::Prefix);
    let mut edges: Vec<_> = edges.map(|&edge| (edge, lattice.cost_before(edge.start) + edge.cost())).collect();
    edges.sort_by(|a, b| a.1.total_cmp(&b.1));
    edges
}

/// The likeliest lemma and link that make all of `key`, if that link is a usual one for that lemma.
pub fn whole_modifier(lexicon: &Lexicon, key: &Key) -> Option<Edge> {
    let is_usual = |edge: &Edge| {
        let is_established = |branch: &Branch<'_>| branch.regional || branch.members >= 3 && edge.link_cost < 1.3;
        // Many a noun is also the stem of a verb that makes no compounds: `Arbeit`, `arbeiten`.
        edge.link_cost < ESTABLISHED_COST && edge.class() != Class::Verb
            || lexicon.family(&edge.modifier).branch(edge.link).is_some_and(is_established)
    };
    let mut edges = Vec::new();
    lexicon.each_modifier_at(&[key.as_str(), NO_HEAD].concat(), |end, modifier, link| {
        if end == key.len() && !matches!(modifier.grammar.class, Class::Prefix | Class::Suffix) {
            let edge = |link_cost| Edge { start: 0, end, modifier, link, lemma_cost: modifier.cost.get(), link_cost };
            edges.extend(lexicon.link_cost(&modifier, link, false).map(edge).filter(is_usual));
        }
    });
    edges.into_iter().min_by(|a, b| a.cost().total_cmp(&b.cost()))
}
