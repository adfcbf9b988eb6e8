//! The ways to read the typed letters as a modifier and the start of a head.

use rustc_hash::FxHashSet;

use crate::compound::joint::Left;
use crate::compound::lattice::{Edge, Lattice};
use crate::compound::parts::NO_HEAD;
use crate::grammar::spelling::Umlauts;
use crate::grammar::{Class, Key, Link};
use crate::lexicon::Lexicon;

/// The places where the head may start that are followed up.
const CUTS: usize = 3;
/// Unasked, only a modifier that is in a few known compounds brings items.
const FAMILIAR_COST: f32 = 5.3;

/// A way to read the typed letters: a modifier, then the start of a head.
pub struct Cut<'a> {
    pub edge: Edge,
    pub cost: f32,
    /// The typed text up to the joint.
    pub text: &'a str,
    /// The key up to the joint, ending in the modifier's lemma.
    pub lemma: String,
    pub head_start: &'a str,
    /// The links that are worth looking a compound up with, the likeliest first.
    pub links: Vec<Link>,
}

impl Cut<'_> {
    pub fn left(&self) -> Left<'_> {
        Left { letters: &self.lemma, earlier: self.edge.start, modifier: self.edge.modifier }
    }

    pub fn with(&self, link: Link, head: &str) -> Option<String> {
        Some(link.apply_as_typed(&self.edge.link.undo(self.text)?, Umlauts::of(self.text))? + head)
    }
}

/// The most promising first. `joint` is where the user put a plus.
pub fn cuts<'a>(lexicon: &Lexicon, text: &'a str, key: &'a Key, joint: Option<usize>, asked: bool) -> Vec<Cut<'a>> {
    let lattice = Lattice::new(lexicon, &key.with(key.len()..key.len(), NO_HEAD));
    let least_head = if asked { 0 } else { 2 };
    // `Arbeitsz` has one letter of a head, though it could be read as two.
    let is_link = |edge: &&Edge| edge.link == Link::S && edge.link_cost < 0.1 && edge.end + 1 == key.len();
    let linked = lattice.all_edges().iter().find(is_link).filter(|_| !asked && joint.is_none());
    let fits = |edge: &&Edge| {
        edge.end + least_head <= key.len()
            && linked.is_none_or(|linked| linked.end != edge.end + 1)
            && joint.is_none_or(|joint| joint == edge.end)
            && edge.class() != Class::Prefix
            && (asked || joint.is_some() || edge.lemma_cost < FAMILIAR_COST || edge.end - edge.start > 7)
    };
    // A bare lemma is what users type, whatever link it takes.
    let link_cost = |edge: &Edge| if edge.link == Link::None { edge.link_cost.min(0.3) } else { edge.link_cost };
    // Each typed letter of the head rules out about nine heads in ten.
    let promise = |edge: &Edge, cost: f32| cost + 0.8 * (key.len() - edge.end) as f32;
    let with_cost = |edge: &Edge| (*edge, lattice.cost_before(edge.start) + edge.lemma_cost + link_cost(edge));
    let mut edges: Vec<_> = lattice.all_edges().iter().filter(fits).map(with_cost).collect();
    edges.sort_by(|a, b| promise(&a.0, a.1).total_cmp(&promise(&b.0, b.1)));
    let mut ends = FxHashSet::default();
    edges.retain(|(edge, _)| ends.insert(edge.end) && lexicon.has_head_with_prefix(&key.as_str()[edge.end..]));
    let cut = |(edge, cost): (Edge, f32)| {
        let prior = lexicon.link_costs(&edge.modifier, edge.start > 0).probabilities();
        let is_chosen = edge.link != Link::None && edge.link_cost < 1.5;
        let likely = prior.ranked().into_iter().take_while(|link| link.1 > 0.005).map(|link| link.0);
        Cut {
            edge,
            cost,
            text: &text[Key::span_in(text, 0..edge.end)],
            lemma: [&key.as_str()[..edge.start], &edge.lemma(key)].concat(),
            head_start: &key.as_str()[edge.end..],
            links: if is_chosen { vec![edge.link] } else { likely.collect() },
        }
    };
    edges.into_iter().take(CUTS).map(cut).collect()
}
