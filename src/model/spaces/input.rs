//! The input of the network for spaces. The builder writes the training set with this same encoding.

use xxhash_rust::xxh3::xxh3_64;

use super::usage::{PairUsage, WordUsage};
use crate::grammar::Key;
use crate::lexicon::{Traits, Word};

/// Raised whenever the encoding changes.
pub const ENCODING_VERSION: u32 = 1;

/// The tokens that the network reads on each side of a space.
pub const BEFORE: usize = 7;
pub const AFTER: usize = 6;
pub const TOKENS: usize = BEFORE + AFTER;

/// The embedding's rows: the commonest words, then endings, then shapes.
pub const VOCABULARY: usize = 8192;
const ENDINGS: usize = 1024;
const POSITIONS: usize = 5;
#[cfg(feature = "builder")]
pub const SYMBOLS: usize = VOCABULARY + ENDINGS + (Shape::Nothing as usize + 1) * POSITIONS;

pub const TOKEN_SYMBOLS: usize = 3;
pub const TOKEN_FEATURES: usize = 36;
pub const PAIR_FEATURES: usize = 12;

const TRAITS: [Traits; 12] = [
    Traits::NOUN,
    Traits::ADJECTIVE,
    Traits::LISTED,
    Traits::COMPOUND,
    Traits::VERB,
    Traits::PARTICIPLE,
    Traits::NAME,
    Traits::FOREIGN,
    Traits::LOWER_CASE,
    Traits::SUFFIX,
    Traits::COUNTABLE,
    Traits::APPOSITIVE,
];

/// How a token is typed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    Lower,
    Capitalized,
    Initial,
    Abbreviation,
    /// More capitals than an abbreviation has, and no small letter.
    Shouted,
    Mixed,
    RomanNumber,
    Number,
    Year,
    LettersAndDigits,
    Mark,
    /// Beyond the end of the paragraph.
    Nothing,
}

impl Shape {
    pub fn of(text: &str) -> Self {
        let (mut upper, mut lower, mut digits) = (0, 0, 0);
        for c in text.chars() {
            upper += usize::from(c.is_uppercase());
            lower += usize::from(c.is_lowercase());
            digits += usize::from(c.is_ascii_digit());
        }
        match (upper, lower, digits) {
            (0, 0, 0) => Self::Mark,
            (0, 0, 4) => Self::Year,
            (0, 0, _) => Self::Number,
            (_, _, 1..) => Self::LettersAndDigits,
            (0, ..) => Self::Lower,
            (1, 0, _) => Self::Initial,
            (_, 0, _) if text.bytes().all(|letter| b"IVX".contains(&letter)) => Self::RomanNumber,
            (..6, 0, _) => Self::Abbreviation,
            (_, 0, _) => Self::Shouted,
            (1, ..) if text.starts_with(char::is_uppercase) => Self::Capitalized,
            _ => Self::Mixed,
        }
    }
}

/// What is known about one token.
#[derive(Debug, Clone, Copy)]
pub struct TokenFacts {
    pub shape: Shape,
    /// Where it stands in a hyphenated word; below 5.
    pub position: u8,
    pub letters: u8,
    /// See [`ending`].
    pub ending: u16,
    pub word: Option<Word>,
    /// Whether `word` is only the noun or adjective that it ends in.
    pub is_guessed: bool,
    pub usage: WordUsage,
}

/// A hash of the last three letters.
pub fn ending(key: &Key) -> u16 {
    (xxh3_64(&key.as_str().as_bytes()[key.len().saturating_sub(3)..]) % ENDINGS as u64) as u16
}

/// What is known about the two tokens beside a space, taken together.
#[derive(Debug, Clone, Copy, Default)]
pub struct PairFacts {
    pub usage: PairUsage,
    /// The closed compound, with whichever link the lexicon has it.
    pub closed: Option<Word>,
    /// How unlikely the first token is as a modifier, if it is a usual form of one.
    pub modifier_cost: Option<f32>,
    /// Whether that form has a link.
    pub is_linked: bool,
    /// Whether the first token may be the genitive of a name: `Goethes`.
    pub is_possessive: bool,
    /// Where an article stands before the first word: whether it cannot be that word's, and the second's.
    pub ruled_out: Option<[bool; 2]>,
    pub is_interface: bool,
}

/// Features are bytes; see [`scale`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct EncodedToken {
    pub symbols: [u16; TOKEN_SYMBOLS],
    pub features: [u8; TOKEN_FEATURES],
}

/// One row of the network's inputs.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Window {
    pub tokens: [EncodedToken; TOKENS],
    pub pair: [u8; PAIR_FEATURES],
}

/// A feature as the network takes it.
pub(super) fn scale(feature: u8) -> f32 {
    f32::from(feature) / 128.0
}

fn flag(is_set: bool) -> u8 {
    if is_set { u8::MAX } else { 0 }
}

/// For a Zipf value or a cost.
fn byte(logarithm: f32) -> u8 {
    (32.0 * logarithm) as u8
}

impl TokenFacts {
    pub const NOTHING: Self = Self {
        shape: Shape::Nothing,
        position: 0,
        letters: 0,
        ending: 0,
        word: None,
        is_guessed: false,
        usage: WordUsage {
            id: 0,
            pages: 0,
            english: 0,
            lower_case: 0,
            before_hyphen: 0,
            after_hyphen: 0,
            before_capital: 0,
            after_capital: 0,
        },
    };

    /// Whether it is as much at home in English as in German, or has no German reading.
    pub fn is_foreign(&self) -> bool {
        let english = f32::from(self.usage.english) / 32.0;
        let is_loan = |word: Word| word.is(Traits::FOREIGN) || english > 0.0 && english >= word.zipf.get() - 0.1;
        self.word.is_none_or(|word| if self.is_guessed { english > 0.0 } else { is_loan(word) })
    }

    /// The length comes first and the corpus's seven numbers last, so that training can hide what is known of a word.
    pub fn encode(&self) -> EncodedToken {
        let (word, usage) = (self.word.unwrap_or_default(), &self.usage);
        let is_known = self.word.is_some() && !self.is_guessed;
        let mut features = [0; TOKEN_FEATURES];
        let (first, rest) = features.split_at_mut(6);
        first.copy_from_slice(&[
            self.letters.saturating_mul(12),
            flag(is_known),
            flag(self.is_guessed),
            byte(word.zipf.get()) & flag(is_known),
            byte(7.0 - word.head_cost.get()) & flag(self.word.is_some()),
            flag(!word.ending.is_none()),
        ]);
        let (traits, rest) = rest.split_at_mut(TRAITS.len());
        traits.copy_from_slice(&TRAITS.map(|each| flag(word.is(each))));
        let (grammar, rest) = rest.split_at_mut(11);
        let bits = u16::from(word.genders.bits()) << 8 | u16::from(word.cells.bits());
        grammar.iter_mut().enumerate().for_each(|(bit, feature)| *feature = flag(bits >> bit & 1 == 1));
        rest.copy_from_slice(&[
            usage.english,
            usage.pages,
            usage.lower_case,
            usage.before_hyphen,
            usage.after_hyphen,
            usage.before_capital,
            usage.after_capital,
        ]);
        let shape = VOCABULARY + ENDINGS + self.shape as usize * POSITIONS + usize::from(self.position);
        EncodedToken { symbols: [usage.id, VOCABULARY as u16 + self.ending, shape as u16], features }
    }
}

impl PairFacts {
    /// The corpus's two come first, then the closed form's three, so that training can hide either group.
    pub fn encode(&self) -> [u8; PAIR_FEATURES] {
        let closed = self.closed.unwrap_or_default();
        [
            self.usage.open.saturating_mul(2),
            self.usage.hyphenated.saturating_mul(2),
            flag(self.closed.is_some()),
            byte(closed.zipf.get()),
            flag(closed.is(Traits::NAME)),
            self.modifier_cost.map_or(0, |cost| byte(8.0 - cost)),
            flag(self.is_linked),
            flag(self.is_possessive),
            flag(self.ruled_out == Some([true, false])),
            flag(self.ruled_out == Some([false, false])),
            flag(self.ruled_out.is_some_and(|[_, second]| second)),
            flag(self.is_interface),
        ]
    }
}
