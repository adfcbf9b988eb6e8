//! Finding the guilty readings of an unknown word: those that a slip at one joint would explain.

use std::ops::Range;

use smallvec::SmallVec;

use crate::compound::lattice::{
    CONCEIVABLE_COST, ESTABLISHED_COST, Edge, Lattice, Reading, SHORTEST_PART, unknown_cost,
};
use crate::grammar::{Class, Key, Link};
use crate::lexicon::Lexicon;

/// A link is proposed for a new compound only from 3% up, and only if it is five times as likely as the written one.
const PLAUSIBLE_COST: f32 = 1.5;
const LEAST_GAIN: f32 = 0.7;
/// How much worse than the best reading one may be that leads to a known word.
const BEAM: f32 = 3.0;

/// What went wrong at a joint.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Slip {
    /// Another link than this one was written.
    Link(Link),
    /// One letter was typed for the modifier's last and the head's first: `Fahrad`.
    MissingLetter,
    /// A letter at the joint was typed twice: `Hauptttor`.
    DoubledLetter,
}

/// A reading of a word as a slip for its twin.
#[derive(Debug, Clone)]
pub struct Suspect {
    /// The modifier, with the link as written.
    pub edge: Edge,
    pub slip: Slip,
    pub twin: Key,
    /// What follows the joint.
    pub rest: Reading,
    /// Where that starts.
    pub rest_start: usize,
}

impl Suspect {
    /// The link that the twin has.
    pub fn right_link(&self) -> Link {
        if let Slip::Link(link) = self.slip { link } else { self.edge.link }
    }

    pub fn has_lost_s(&self) -> bool {
        (self.edge.link, self.slip) == (Link::None, Slip::Link(Link::S))
    }

    /// Whether the twin's link ends in the letter that the next part starts with: `Amtsitz`, `Geräteintrag`.
    pub fn is_swallowed(&self, key: &Key) -> bool {
        self.right_link().added().as_bytes().last() == Some(&key.as_str().as_bytes()[self.rest_start])
    }

    /// The letters of the part after the joint.
    pub fn next_part(&self, key: &Key) -> Range<usize> {
        self.rest_start..self.rest.modifiers.first().map_or(key.len(), |next| next.end)
    }
}

/// One suspect for each twin that deserves a closer look. Most words have none.
pub fn suspects(lexicon: &Lexicon, key: &Key, lattice: &Lattice) -> Vec<Suspect> {
    let mut found = Vec::new();
    for edge in lattice.edges() {
        if !matches!(edge.class(), Class::Name | Class::Prefix) {
            relink(lexicon, key, lattice, edge, &mut found);
        }
    }
    for edge in lattice.all_edges() {
        if edge.link_cost < ESTABLISHED_COST && matches!(edge.class(), Class::Noun | Class::Verb | Class::Adjective) {
            retype(lexicon, key, lattice, edge, &mut found);
        }
    }
    let cost = |suspect: &Suspect| {
        let Suspect { edge, rest, .. } = suspect;
        let link_cost = lexicon.link_cost(&edge.modifier, suspect.right_link(), edge.start > 0).unwrap_or_default();
        let is_typo = !matches!(suspect.slip, Slip::Link(_));
        lattice.cost_before(edge.start) + edge.lemma_cost + link_cost + rest.cost + if is_typo { BEAM } else { 0.0 }
    };
    found.sort_by(|a, b| a.twin.as_str().cmp(b.twin.as_str()).then_with(|| cost(a).total_cmp(&cost(b))));
    found.dedup_by(|later, first| later.twin.as_str() == first.twin.as_str());
    found
}

fn relink(lexicon: &Lexicon, key: &Key, lattice: &Lattice, edge: &Edge, found: &mut Vec<Suspect>) {
    let handicap = lattice.cost_through(edge) - edge.link_cost - lattice.cost();
    // `Handwerker-` is a noun of its own, and no `Handwerk` with a wrong link.
    let is_other_noun = |other: &Edge| {
        (other.start, other.end, other.link, other.class()) == (edge.start, edge.end, Link::None, Class::Noun)
            && other.link_cost < ESTABLISHED_COST
            && other.cost() + 1.0 < edge.cost()
    };
    if handicap > BEAM || edge.link == Link::Er && lattice.edges().any(is_other_noun) {
        return;
    }
    let Some(rest) = lattice.best_from(edge.end).filter(|rest| rest.head.is_true_head()) else { return };
    let costs = lexicon.link_costs(&edge.modifier, edge.start > 0);
    let mut lemma = None;
    let links = costs.each().filter(|&(link, cost)| link != edge.link && cost < CONCEIVABLE_COST);
    let twin = |(link, cost): (Link, f32)| {
        let twin = key.with(edge.start..edge.end, &link.apply(lemma.get_or_insert_with(|| edge.lemma(key)))?);
        lexicon.prefetch_word(twin.as_str());
        Some((link, cost, twin))
    };
    for (link, cost, twin) in links.filter_map(twin).collect::<SmallVec<_, 4>>() {
        let is_likelier = edge.link_cost > ESTABLISHED_COST.max(cost + LEAST_GAIN) && cost < PLAUSIBLE_COST;
        let next_end = rest.modifiers.first().map_or(key.len(), |next| next.end);
        let twin_end = next_end + twin.len() - key.len();
        let has_known_twin = || {
            lexicon.word_or_lemma(twin.as_str(), rest.head.ending).is_some()
                || (edge.start > 0 || next_end < key.len())
                    && lexicon.knows(&twin.as_str()[edge.start..twin_end])
                    && !lexicon.knows(&key.as_str()[edge.start..next_end])
        };
        let is_readable = lattice.cost() + handicap + cost < unknown_cost(key.len());
        if is_likelier && is_readable && handicap + cost < LEAST_GAIN && !is_free_choice(lattice, edge)
            || has_known_twin()
        {
            found.push(Suspect { edge: *edge, slip: Slip::Link(link), twin, rest: rest.clone(), rest_start: edge.end });
        }
    }
}

/// Whether any writer may coin a compound with this form: a plural, or a name or an infinitive with an s.
fn is_free_choice(lattice: &Lattice, edge: &Edge) -> bool {
    let is_free = |edge: &Edge| match (edge.link, edge.class()) {
        (Link::None, _) => false,
        (Link::S, class) => matches!(class, Class::Verb | Class::Name),
        (link, _) => edge.modifier.grammar.plural == Some(link),
    };
    lattice.edges().any(|other| {
        (other.start, other.end) == (edge.start, edge.end) && is_free(other) && other.lemma_cost < edge.lemma_cost + 0.3
    })
}

fn retype(lexicon: &Lexicon, key: &Key, lattice: &Lattice, edge: &Edge, found: &mut Vec<Suspect>) {
    let (letters, end) = (key.as_str().as_bytes(), edge.end);
    // Two letters for three was the rule until 1996: `Schiffahrt`.
    let may_be_missing = letters[end - 1] != letters[end - 2] && key.can_cut(end - 1);
    let may_be_doubled = (letters[end] == letters[end - 1] || letters[end] == letters[end + 1]) && key.can_cut(end + 1);
    for (is_possible, slip, rest_start) in
        [(may_be_missing, Slip::MissingLetter, end - 1), (may_be_doubled, Slip::DoubledLetter, end + 1)]
    {
        let cost_before = lattice.cost_before(edge.start) + edge.cost();
        if is_possible
            && cost_before + BEAM < lattice.cost()
            && key.len() - rest_start >= SHORTEST_PART
            && let Some(head) = lexicon.word(&key.as_str()[rest_start..]).filter(|head| head.is_true_head())
            && let Some(cost) = head
                .head_cost
                .cost()
                .filter(|cost| cost_before + cost + LEAST_GAIN < lattice.cost().min(unknown_cost(key.len())))
        {
            let twin = match slip {
                Slip::MissingLetter => key.with(end..end, &key.as_str()[rest_start..end]),
                _ => key.with(end..rest_start, ""),
            };
            let rest = Reading { modifiers: Default::default(), head_start: rest_start, head, cost };
            found.push(Suspect { edge: *edge, slip, twin, rest, rest_start });
        }
    }
}
