//! The cheap stage before the network: a logistic regression over hashed facts about the two words beside a space.

use super::input::{Shape, TokenFacts};
use super::usage::{PairUsage, Usage};
use crate::lexicon::Traits;

pub const WEIGHTS: usize = 1 << 17;
pub const CLUES: usize = 19;
/// Which of them tells whether the lexicon has the two as one word.
const CLOSED_CLUE: usize = 16;
/// A weight is a signed byte, in these parts of a unit of log odds.
const STEPS: f32 = 24.0;

/// What the sieve sees of a space.
pub struct Glance {
    /// The last segment of the word before it.
    pub left: TokenFacts,
    /// The first segment of the word after it.
    pub right: TokenFacts,
    pub pair: PairUsage,
    /// Whether the lexicon has the two as one word.
    pub is_closed: bool,
    /// A hash of what stands before the first word, and of what follows the second.
    pub neighbours: [u32; 2],
    pub is_interface: bool,
}

impl Glance {
    /// The places of its weights.
    pub fn clues(&self) -> [u32; CLUES] {
        let Self { left, right, pair, is_closed, neighbours: [previous, next], is_interface } = self;
        let (left_kind, right_kind, genre) = (kind(left), kind(right), u32::from(*is_interface));
        let shapes = self.shapes();
        let band = |byte: u8| u32::from(byte.div_ceil(24));
        let grammar = |token: &TokenFacts| {
            token.word.map_or(0, |word| u32::from(word.genders.bits()) << 8 | u32::from(word.cells.bits()))
        };
        let frequencies = |token: &TokenFacts| {
            token.word.map_or(0, |word| 1 + (1.5 * word.zipf.get()) as u32) << 8 | band(token.usage.english)
        };
        let head_cost = right.word.map_or(0, |word| 1 + (2.0 * word.head_cost.get()) as u32);
        let clues: [[u32; 2]; CLUES] = [
            [shapes | u32::from(right.position), genre],
            [left.usage.id.into(), left.shape as u32],
            [right.usage.id.into(), right.shape as u32],
            [left.ending.into(), left.word.is_some().into()],
            [right.ending.into(), right.word.is_some().into()],
            [left_kind, right_kind],
            [*previous, (right.shape == Shape::Lower).into()],
            [*previous, grammar(left)],
            [*previous, grammar(right)],
            [*next, right.shape as u32],
            [band(left.usage.before_hyphen) << 8 | band(left.usage.before_capital), band(left.usage.pages) / 2],
            [band(right.usage.after_hyphen) << 8 | band(right.usage.after_capital), band(right.usage.pages) / 2],
            [band(left.usage.lower_case), left.shape as u32],
            [band(right.usage.lower_case), right.shape as u32],
            [head_cost, right.shape as u32],
            [band(pair.open), band(pair.hyphenated)],
            [(*is_closed).into(), shapes],
            [frequencies(left), left.shape as u32],
            [frequencies(right), right.shape as u32],
        ];
        std::array::from_fn(|clue| place(clue, clues[clue]))
    }

    fn shapes(&self) -> u32 {
        (self.left.shape as u32 * 8 + u32::from(self.left.position)) << 8 | (self.right.shape as u32 * 8)
    }
}

fn place(clue: usize, facts: [u32; 2]) -> u32 {
    let [first, second] = facts.map(u64::from);
    let mixed = ((first << 32 | second) ^ (clue as u64) << 24).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    ((mixed ^ mixed >> 32).wrapping_mul(0xF135_7AEA_2E62_A9C5) >> (64 - WEIGHTS.ilog2())) as u32
}

/// Its shape and word class.
fn kind(token: &TokenFacts) -> u32 {
    let telling = Traits::NOUN | Traits::ADJECTIVE | Traits::VERB | Traits::NAME | Traits::FOREIGN | Traits::LISTED;
    token.word.map_or(0, |word| 1 + u32::from((word.traits & telling).bits())) << 8 | token.shape as u32
}

impl Usage {
    /// Rough log odds that a space is inside a compound.
    pub fn sift(&self, clues: &[u32; CLUES]) -> f32 {
        clues.iter().map(|&at| i32::from(self.sieve[at as usize].cast_signed())).sum::<i32>() as f32 / STEPS
    }

    /// The same, were the two words not known as one, and were they.
    pub(crate) fn sift_either_way(&self, glance: &Glance) -> [f32; 2] {
        let mut clues = glance.clues();
        [0, 1].map(|is_closed| {
            clues[CLOSED_CLUE] = place(CLOSED_CLUE, [is_closed, glance.shapes()]);
            self.sift(&clues)
        })
    }
}

#[cfg(feature = "builder")]
pub(super) fn quantize(weights: &[f32]) -> Vec<u8> {
    weights.iter().map(|weight| ((weight * STEPS).round() as i8).cast_unsigned()).collect()
}
