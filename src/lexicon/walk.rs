//! Finding every modifier that a word starts with, in one walk over the FST.

use fst::raw::{Node, Output};

use super::{Lexicon, Modifier};
use crate::grammar::{Class, Link};

/// The links that satisfy a condition, one bit each.
macro_rules! links_where {
    ($link:ident => $condition:expr) => {{
        let (mut set, mut index) = (0u32, 0);
        while index < Link::COUNT {
            let $link = Link::ALL[index];
            set |= ($condition as u32) << index;
            index += 1;
        }
        set
    }};
}

const UMLAUTING: u32 = links_where!(link => link.has_umlaut());
const DROPPING: u32 = links_where!(link => !link.dropped().is_empty());
const DROPPING_E: u32 = links_where!(link => matches!(link.dropped().as_bytes(), [b'e', ..]));
/// For each letter, the links that may be there when it comes next.
const LINKS_BEFORE: [u32; 26] = {
    let (mut sets, mut letter) = ([0; 26], 0);
    while letter < 26 {
        sets[letter] =
            links_where!(link => link.added().is_empty() || link.added().as_bytes()[0] == b'a' + letter as u8);
        letter += 1;
    }
    sets
};

/// A place in the modifiers' FST, whose keys are a lemma and then one byte for its class.
#[derive(Clone, Copy)]
struct Cursor<'a> {
    lexicon: &'a Lexicon,
    node: Node<'a>,
    output: Output,
}

impl Cursor<'_> {
    fn step(&self, letter: u8) -> Option<Self> {
        let transition = self.node.transition(self.node.find_input(letter)?);
        let node = self.lexicon.modifiers.keys.node(transition.addr);
        Some(Self { lexicon: self.lexicon, node, output: self.output.cat(transition.out) })
    }

    fn follow(self, letters: &[u8]) -> Option<Self> {
        letters.iter().try_fold(self, |cursor, &letter| cursor.step(letter))
    }

    /// The lemmas that end here. Class bytes sort before letters.
    fn lemmas(self) -> impl Iterator<Item = Modifier> {
        let transitions = (0..self.node.len()).map(move |index| self.node.transition(index));
        transitions.take_while(|transition| usize::from(transition.inp) < Class::ALL.len()).map(move |transition| {
            let rest = self.lexicon.modifiers.keys.node(transition.addr).final_output();
            self.lexicon.modifiers.record(self.output.cat(transition.out).cat(rest).value())
        })
    }

    fn ends_lemma(&self) -> bool {
        !self.node.is_empty() && usize::from(self.node.transition(0).inp) < Class::ALL.len()
    }

    fn walk(mut self, key: &[u8], from: usize, umlaut: bool, visit: &mut impl FnMut(usize, Modifier, Link)) {
        for at in from..key.len().saturating_sub(1) {
            let Some(next) = self.step(key[at]) else { return };
            self = next;
            let rest = &key[at + 1..];
            if !umlaut && matches!(key[at], b'a' | b'o' | b'u') && rest[0] == b'e' {
                self.walk(key, at + 2, true, visit);
            }
            let mut links = LINKS_BEFORE.get(usize::from(rest[0].wrapping_sub(b'a'))).unwrap_or(&0)
                & if umlaut { UMLAUTING } else { !UMLAUTING };
            if !self.ends_lemma() {
                links &= DROPPING;
            }
            // Most links that drop something drop an e first, and most lemmas have none here.
            let after_e = if links & DROPPING_E != 0 { self.step(b'e') } else { None };
            if after_e.is_none() {
                links &= !DROPPING_E;
            }
            while links != 0 {
                let link = Link::ALL[links.trailing_zeros() as usize];
                links &= links - 1;
                let added = link.added().as_bytes();
                // Letter by letter, since `memcmp` is very slow on an empty slice on some processors.
                if added.len() > rest.len() || added.iter().zip(rest).any(|(a, b)| a != b) {
                    continue;
                }
                let end = match (link.dropped().as_bytes(), after_e) {
                    ([b'e', more @ ..], Some(after_e)) => after_e.follow(more),
                    (dropped, _) => self.follow(dropped),
                };
                if let Some(end) = end.filter(Self::ends_lemma) {
                    end.lemmas().for_each(|modifier| visit(at + 1 + added.len(), modifier, link));
                }
            }
        }
    }
}

impl Lexicon {
    /// Visits each lemma and link whose form `key` starts with, and the length of that form.
    pub fn each_modifier_at(&self, key: &str, mut visit: impl FnMut(usize, Modifier, Link)) {
        let root = Cursor { lexicon: self, node: self.modifiers.keys.root(), output: Output::zero() };
        root.walk(key.as_bytes(), 0, false, &mut visit);
    }
}
