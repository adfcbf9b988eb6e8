//! Segmenting: every way to read a word as modifiers and a head, with the cost of each.
//!
//! A cost is the negated base-10 logarithm of a probability, so the costs of a reading's parts add up.

use smallvec::SmallVec;

use crate::grammar::{Class, Key, Link, NOUN_SUFFIXES};
use crate::lexicon::{Lexicon, Modifier, Word};

/// The fewest letters of a head, and of any modifier but a prefix.
pub const SHORTEST_PART: usize = 3;
/// A link that counts alone give 30% is right, whatever the network says, unless a known word has another one.
pub const ESTABLISHED_COST: f32 = 0.52;
/// A known compound may have a link that its family rarely takes, as `Stellungnahme` does.
pub const CONCEIVABLE_COST: f32 = 3.3;
/// About one compound in eight has a further part.
const FURTHER_PART_COST: f32 = 0.9;

/// Readings are not followed up where even the commonest modifier and head, which cost this, could not make them
/// about as good as the best one, or where their letters read better as unknown.
const TWO_MORE_PARTS_COST: f32 = 6.0;
const SLIP_COST: f32 = 1.5;

/// The cost of letters that are no known word.
pub fn unknown_cost(letters: usize) -> f32 {
    2.0 + 0.85 * letters as f32
}

/// Some letters of the word, read as a modifier with a link.
#[derive(Debug, Clone, Copy)]
pub struct Edge {
    pub start: usize,
    pub end: usize,
    pub modifier: Modifier,
    pub link: Link,
    /// The cost of the lemma alone.
    pub lemma_cost: f32,
    pub link_cost: f32,
}

impl Edge {
    pub fn cost(&self) -> f32 {
        self.lemma_cost + self.link_cost
    }

    pub fn class(&self) -> Class {
        self.modifier.grammar.class
    }

    /// The key of the modifier's lemma.
    pub fn lemma(&self, key: &Key) -> String {
        let form = &key.as_str()[self.start..self.end];
        self.link.undo(form).unwrap_or_else(|| form.to_owned())
    }
}

/// One way to cut a word, or the end of one, into parts.
#[derive(Debug, Clone)]
pub struct Reading {
    pub modifiers: SmallVec<Edge, 2>,
    pub head_start: usize,
    pub head: Word,
    pub cost: f32,
}

/// The best that can be made of the letters on each side of a position.
#[derive(Debug, Clone, Copy)]
struct Position {
    before: f32,
    /// The same, if the unlikely links in it are slips.
    hope: f32,
    after: f32,
    /// The rest of the word, where that is a known word.
    head: Option<Word>,
    /// The first edge of the best reading of the rest; none where that is the head alone.
    next: Option<u16>,
}

/// All readings of a word. It takes time in proportion to the edges, however many readings they combine to.
pub struct Lattice {
    edges: Vec<Edge>,
    positions: SmallVec<Position, 32>,
    /// The cost of the best reading so far.
    best: f32,
}

impl Lattice {
    pub fn new(lexicon: &Lexicon, key: &Key) -> Self {
        Self::with_heads(lexicon, key, |_| true)
    }

    /// Only the readings whose head `fits`. The whole word is never its own head.
    pub fn with_heads(lexicon: &Lexicon, key: &Key, fits: impl Fn(&Word) -> bool) -> Self {
        let unreached =
            Position { before: f32::INFINITY, hope: f32::INFINITY, after: f32::INFINITY, head: None, next: None };
        let positions = std::iter::repeat_n(unreached, key.len() + 1).collect();
        let mut lattice = Self { edges: Vec::with_capacity(16), positions, best: f32::INFINITY };
        (lattice.positions[0].before, lattice.positions[0].hope) = (0.0, 0.0);
        for start in 0..key.len().saturating_sub(SHORTEST_PART + 1) {
            let hope = lattice.positions[start].hope;
            if hope < unknown_cost(start) + 1.0 && hope + TWO_MORE_PARTS_COST < lattice.best + 1.0 {
                lattice.extend_from(lexicon, key, start, &fits);
            }
        }
        for (index, edge) in lattice.edges.iter().enumerate().rev() {
            let cost = edge.cost() + lattice.positions[edge.end].after;
            let position = &mut lattice.positions[edge.start];
            if cost < position.after {
                (position.after, position.next) = (cost, Some(index as u16));
            }
        }
        lattice
    }

    fn extend_from(&mut self, lexicon: &Lexicon, key: &Key, start: usize, fits: impl Fn(&Word) -> bool) {
        let rest = &key.as_str()[start..];
        let mut add = |length: usize, modifier: Modifier, link: Link, stem_cost: f32| {
            let end = start + length;
            let is_long_enough = length >= SHORTEST_PART || modifier.grammar.class == Class::Prefix;
            if is_long_enough
                && end + SHORTEST_PART <= key.len()
                && key.can_cut(end)
                && let Some(link_cost) = lexicon.link_cost(&modifier, link, start > 0)
            {
                let lemma_cost = modifier.cost.get() + stem_cost + if start > 0 { FURTHER_PART_COST } else { 0.0 };
                let edge = Edge { start, end, modifier, link, lemma_cost, link_cost };
                let from = self.positions[start];
                let to = &mut self.positions[end];
                if to.before.is_infinite()
                    && let Some(head) = lexicon.word(&key.as_str()[end..]).filter(&fits)
                    && let Some(cost) = head.head_cost.cost()
                {
                    (to.head, to.after) = (Some(head), cost);
                }
                to.before = to.before.min(from.before + edge.cost());
                to.hope = to.hope.min(from.hope + lemma_cost + link_cost.min(SLIP_COST));
                self.best = self.best.min(to.before + to.after);
                self.edges.push(edge);
            }
        };
        lexicon.each_modifier_at(rest, |length, modifier, link| {
            if modifier.grammar.class != Class::Suffix {
                add(length, modifier, link, 0.0);
            }
        });
        if start == 0 {
            for (stem, modifier, length) in unknown_nouns(lexicon, rest) {
                // Stems before these suffixes are far less varied than names.
                let stem_cost = unknown_cost(stem) / 2.0;
                add(length, modifier, Link::None, stem_cost);
                if rest[length..].starts_with('s') {
                    add(length + 1, modifier, Link::S, stem_cost);
                }
            }
        }
    }

    /// The edges that lie on a reading of the whole word.
    pub fn edges(&self) -> impl Iterator<Item = &Edge> {
        self.edges.iter().filter(|edge| self.positions[edge.end].after.is_finite())
    }

    /// Also the edges after which no head follows.
    pub fn all_edges(&self) -> &[Edge] {
        &self.edges
    }

    /// The cost of the best reading; infinite if there is none.
    pub fn cost(&self) -> f32 {
        self.best
    }

    /// The cost of the best modifiers that end here.
    pub fn cost_before(&self, at: usize) -> f32 {
        self.positions[at].before
    }

    /// The cost of the best reading with this edge.
    pub fn cost_through(&self, edge: &Edge) -> f32 {
        self.positions[edge.start].before + edge.cost() + self.positions[edge.end].after
    }

    /// The cost of the best reading that has no joint here.
    pub fn cost_without_joint(&self, at: usize) -> f32 {
        let across = self.edges().filter(|edge| edge.start < at && at < edge.end).map(|edge| self.cost_through(edge));
        let earlier_heads = self.positions[..at].iter().filter_map(|p| Some(p.before + p.head?.head_cost.get()));
        across.chain(earlier_heads).fold(f32::INFINITY, f32::min)
    }

    /// The best reading of the letters from `start` on.
    pub fn best_from(&self, start: usize) -> Option<Reading> {
        let mut modifiers = SmallVec::new();
        let mut at = start;
        while let Some(index) = self.positions[at].next {
            let edge = self.edges[usize::from(index)];
            modifiers.push(edge);
            at = edge.end;
        }
        Some(Reading { modifiers, head_start: at, head: self.positions[at].head?, cost: self.positions[start].after })
    }

    pub fn best(&self) -> Option<Reading> {
        self.best_from(0)
    }

    /// For each first edge, the best reading that starts with it; the best of them first.
    pub fn readings(&self) -> Vec<Reading> {
        let starting_with = |edge: &Edge| {
            let mut reading = self.best_from(edge.end)?;
            reading.modifiers.insert(0, *edge);
            reading.cost += edge.cost();
            Some(reading)
        };
        let mut readings: Vec<_> = self.edges().filter(|edge| edge.start == 0).filter_map(starting_with).collect();
        readings.sort_by(|a, b| a.cost.total_cmp(&b.cost));
        readings
    }
}

/// Where `key` starts with some stem and a noun's suffix: the stem's length, the suffix, and the length of both.
pub fn unknown_nouns<'a>(lexicon: &'a Lexicon, key: &'a str) -> impl Iterator<Item = (usize, Modifier, usize)> + 'a {
    let is_start =
        |stem: &usize| NOUN_SUFFIXES.iter().any(|suffix| suffix.as_bytes()[..2] == key.as_bytes()[*stem..stem + 2]);
    let stems = (SHORTEST_PART + 1..key.len().saturating_sub(2)).filter(is_start);
    stems.filter_map(move |stem| {
        let suffix = NOUN_SUFFIXES.into_iter().find(|suffix| key.as_bytes()[stem..].starts_with(suffix.as_bytes()))?;
        Some((stem, lexicon.modifier(suffix, Class::Suffix)?, stem + suffix.len()))
    })
}

/// Whether `head` can be the head of `word`, a compound having its head's class and gender.
pub fn can_head(word: &Word, head: &Word) -> bool {
    use crate::lexicon::Traits;
    let classes = word.traits & (Traits::NOUN | Traits::ADJECTIVE);
    let agrees = word.genders.is_empty() || head.genders.is_empty() || word.genders.intersects(head.genders);
    classes.is_empty() || head.is(Traits::SUFFIX) || head.is(classes) && agrees
}
