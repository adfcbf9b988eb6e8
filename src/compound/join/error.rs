//! Why some words make no compound.

use crate::grammar::MAX_LETTERS;

/// Why some words make no compound.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum JoinError {
    #[error("a compound needs two parts or more")]
    TooFewParts,
    #[error("a compound may have {MAX_LETTERS} letters at most")]
    TooLong,
    #[error("{0:?} is not a word")]
    NotAWord(String),
    #[error(
        "cannot turn a phrase with {0:?}; it takes nouns joined by an article or a preposition, as in \"Haus für Hunde\""
    )]
    UnsupportedPhrase(String),
}
